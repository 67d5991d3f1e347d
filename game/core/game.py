"""A game in progress: a state, the rules that move it, and the history that led to it."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Generic, NamedTuple

from game.core.commands import Command
from game.core.errors import ContentError, IllegalCommand, Problem, RunawayRule
from game.core.events import Event
from game.core.names import unknown
from game.core.ruleset import Outcome, Ruleset, S
from game.core.source import Json, Source
from game.core.storage import PathLike

SANDBOX = "sandbox"
RESHUFFLE = "reshuffle"
CHECKPOINT_STEPS = 64
"""How often the position is kept, and so the most steps that an undo replays."""


class Step(NamedTuple):
    """One entry of the history."""

    seat: str
    """Who decided, or ``SANDBOX`` for an edit, or ``RESHUFFLE``."""
    command: str
    rolled: tuple[int, ...] = ()
    revealed: bool = False


class _Checkpoint(NamedTuple, Generic[S]):
    """A past position. It never changes, so copies of a game share it and all before it."""

    step_count: int
    state: S
    steps: tuple[Step, ...]
    """Those that led here from the previous checkpoint, or from the start."""
    previous: "_Checkpoint[S] | None"


class ReplayMismatch(Exception):
    """The history does not lead where it did, as happens when a rule has been corrected."""

    def __init__(self, number: int, step: Step, reason: str) -> None:
        super().__init__(number, step, reason)
        self.number = number

    def __str__(self) -> str:
        number, step, reason = self.args
        return f'step {number} ("{step.command}") no longer replays: {reason}'


class Game(Generic[S]):
    """Made by ``game.new`` or ``game.load``.

    The members that docs/python.md does not list serve the client, the bots and the lab.
    They are no part of the public interface.
    """

    __slots__ = (
        "_checkpoint",
        "_history",
        "_legal",
        "_recent",
        "_undone",
        "opening",
        "rules",
        "seed",
        "source",
        "state",
    )

    def __init__(self, rules: Ruleset[S], source: Source, seed: int) -> None:
        self.rules = rules
        self.source = source
        self.seed = seed
        try:
            self.state, self.opening = rules.start(seed)
        except RunawayRule as error:
            raise self._content_error(error) from None
        # Undo replays from a checkpoint, so that ordinary play seldom pays for a copy.
        self._checkpoint: _Checkpoint[S] = _Checkpoint(0, self.state.copy(), (), None)
        self._recent: list[Step] = []
        """The steps since the checkpoint."""
        self._history: list[Step] | None = []
        """All the steps. A copy lists them only when asked to."""
        self._undone: tuple[Step, ...] = ()
        self._legal: Sequence[Command] | None = None

    @classmethod
    def resumed(
        cls, rules: Ruleset[S], source: Source, seed: int, state: S, history: Iterable[Step]
    ) -> "Game[S]":
        """A saved game. If the history does not lead to the state, undo stops at the state."""
        game = cls(rules, source, seed)
        game.state = state
        game.history = list(history)
        with suppress(ReplayMismatch):
            again = game._replayed()
            game._checkpoint, game._recent = again._checkpoint, again._recent
        return game

    def __repr__(self) -> str:
        now = self.outcome.reason if self.outcome else f"{self.seat} to decide"
        return f"<Game {self.source.name}, seed {self.seed}, turn {self.state.turn}: {now}>"

    @property
    def seat(self) -> str | None:
        """Who must decide, or None when the game is over."""
        return self.state.seat

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def history(self) -> list[Step]:
        if self._history is None:
            self._history = self.last_steps(self.step_count)
        return self._history

    @history.setter
    def history(self, steps: list[Step]) -> None:
        """Accept these steps without replaying them. Undo then stops at this position."""
        self._checkpoint = _Checkpoint(len(steps), self.state.copy(), tuple(steps), None)
        self._recent, self._history = [], steps

    @property
    def step_count(self) -> int:
        return self._checkpoint.step_count + len(self._recent)

    def last_steps(self, most: int) -> list[Step]:
        """The end of the history, at a cost that does not grow with the game."""
        return list(islice(self._steps_backwards(), most))[::-1]

    def legal(self) -> list[Command]:
        """Never empty until the game is over."""
        if self._legal is None:
            self._legal = self.rules.legal(self.state)
        return list(self._legal)

    def play(self, command: str) -> list[Event]:
        """Carry out a command or its notation, or raise IllegalCommand and change nothing."""
        state = self.state
        legal = self._legal
        if legal is None:
            legal = self._legal = self.rules.legal(state)
        seat = state.seat
        if seat is None:
            raise IllegalCommand("the game is over")
        try:
            chosen = legal[legal.index(command)]
        except ValueError:
            chosen = self.rules.parse(state, str(command))
        if state.chance.rigged:
            # A rigged face may prove impossible halfway through the command.
            state = state.copy()
        try:
            events = self.rules.apply(state, chosen)
        except RunawayRule as error:
            self._rewind(self.step_count)
            raise self._content_error(error) from None
        self._record(state, seat, chosen)
        return events

    def edit(self, notation: str) -> list[Event]:
        """Change the position in the sandbox. The history keeps the edit, so it replays."""
        state = self.state.copy()
        try:
            events = self.rules.edit(state, notation)
        except RunawayRule as error:
            raise self._content_error(error) from None
        self._record(state, SANDBOX, notation)
        return events

    def reshuffle(self, seat: str, seed: int) -> None:
        """Other dice from here on, and a fresh deal of all that the seat cannot know."""
        self._record(self.rules.resample(self.state, seat, seed), RESHUFFLE, f"{seat} {seed}")

    def rig(self, faces: Iterable[int]) -> None:
        """Make the next dice, rerolls too, show these faces. Replaces any earlier rig."""
        rigged = tuple(faces)
        if any(type(face) is not int for face in rigged):
            raise IllegalCommand(f"dice show whole numbers, not {list(rigged)}")
        self.state.chance.rigged = rigged

    def view(self, seat: str) -> Json:
        """The position as that seat sees it, in plain dicts and lists."""
        if seat not in self.rules.about.sides:
            raise ValueError(unknown("seat", seat, self.rules.about.sides))
        return self.rules.view(self.state, seat)

    @property
    def can_undo(self) -> bool:
        """Undo stops at a roll, a reveal, or a decision of the other seat."""
        if not self._recent and not self._checkpoint.previous:
            return False
        [last] = self.last_steps(1)
        return not last.revealed and last.seat in (self.state.seat, SANDBOX)

    def undo(self) -> None:
        if not self.can_undo:
            raise IllegalCommand("undo stops at a roll, a reveal or the other side's decision")
        self._undone += (*self.last_steps(1),)
        self._rewind(self.step_count - 1)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> list[Event]:
        if not self._undone:
            raise IllegalCommand("nothing has been undone")
        *rest, step = self._undone
        events = self._take(step)
        self._undone = tuple(rest)
        return events

    def copy(self) -> "Game[S]":
        """An independent game in the same position, with the same dice to come."""
        twin: Game[S] = object.__new__(Game)
        twin.rules = self.rules
        twin.source = self.source
        twin.seed = self.seed
        twin.state = self.state.copy()
        twin.opening = self.opening
        twin._checkpoint = self._checkpoint
        twin._recent = self._recent.copy()
        twin._history = None
        twin._undone = self._undone
        twin._legal = self._legal
        return twin

    __copy__ = copy

    def __deepcopy__(self, _: object) -> "Game[S]":
        return self.copy()

    def at(self, step_count: int) -> "Game[S]":
        """A copy as it stood after so many steps, all of which must still replay."""
        twin = self.copy()
        twin._rewind(step_count)
        twin._undone = ()
        return twin

    def save(self, path: PathLike) -> None:
        """Write the game to a file. A failed write leaves an earlier save as it was."""
        from game.core.saves import write_save  # saves needs this module's names

        write_save(self, path)

    def replay(self) -> Iterator[tuple["Game[S]", list[Event]]]:
        """Play the history again. Yields one game, at the start and then after each step.

        Copy that game to keep a moment, or to play on from it. Raises ReplayMismatch.
        """
        again = Game(self.rules, self.source, self.seed)
        yield again, again.opening
        for step in self.history:
            yield again, again.repeat(step)

    def repeat(self, step: Step) -> list[Event]:
        """Play a recorded step with its dice. Raises ReplayMismatch."""
        number = self.step_count + 1
        self.rig(step.rolled)
        try:
            events = self._take(step)
        except (IllegalCommand, ContentError) as error:
            raise ReplayMismatch(number, step, str(error)) from None
        if self.last_steps(1)[0].rolled != step.rolled:
            raise ReplayMismatch(number, step, "it rolls another number of dice")
        return events

    def verify(self) -> None:
        """Raise ReplayMismatch unless the history leads to the present position."""
        self._replayed()

    def _replayed(self) -> "Game[S]":
        [(again, _)] = deque(self.replay(), maxlen=1)
        again.rig(self.state.chance.rigged)
        if self.rules.snapshot(again.state) != self.rules.snapshot(self.state):
            last = self.history[-1] if self.history else Step(SANDBOX, "setup")
            raise ReplayMismatch(len(self.history), last, "it ends in another position")
        return again

    def _steps_backwards(self) -> Iterator[Step]:
        yield from reversed(self._recent)
        checkpoint: _Checkpoint[S] | None = self._checkpoint
        while checkpoint:
            yield from reversed(checkpoint.steps)
            checkpoint = checkpoint.previous

    def _record(self, state: S, seat: str, command: str) -> None:
        chance, recent = state.chance, self._recent
        # Every command comes this way, and Step(...) takes twice as long.
        step = tuple.__new__(Step, (seat, command, chance.rolled, chance.revealed))
        chance.rolled = ()
        chance.revealed = False
        recent.append(step)
        if self._history is not None:
            self._history.append(step)
        if len(recent) == CHECKPOINT_STEPS:
            self._checkpoint = _Checkpoint(
                self.step_count, state.copy(), tuple(recent), self._checkpoint
            )
            recent.clear()
        self.state = state
        self._legal = None
        self._undone = ()

    def _take(self, step: Step) -> list[Event]:
        if step.seat == RESHUFFLE:
            seat, _, seed = step.command.partition(" ")
            if not (seed.isdecimal() and len(seed) < 20):
                raise IllegalCommand("a reshuffle takes a seat and a seed")
            self.reshuffle(seat, int(seed))
            return []
        return self.edit(step.command) if step.seat == SANDBOX else self.play(step.command)

    def _rewind(self, step_count: int) -> None:
        undone, rigged = self._undone, self.state.chance.rigged
        checkpoint, steps = self._checkpoint, tuple(self._recent)
        while checkpoint.step_count > step_count and checkpoint.previous:
            checkpoint, steps = checkpoint.previous, checkpoint.steps
        if self._history:
            del self._history[checkpoint.step_count :]
        self._checkpoint, self._recent = checkpoint, []
        self.state = checkpoint.state.copy()
        self._legal = None
        for step in steps[: step_count - checkpoint.step_count]:
            self.repeat(step)
        self._undone = undone
        self.rig(rigged)

    def _content_error(self, error: RunawayRule) -> ContentError:
        unplaced = (self.source.name, None)
        return ContentError(
            *(
                Problem(*self.source.lines.get(f.trail[1:], unplaced), f.message)
                for f in error.faults
            )
        )
