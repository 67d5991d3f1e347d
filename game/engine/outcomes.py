"""What some commands can lead to, and how likely each end is, found by running the real machine.

A command is played once for each way that its dice and cards could fall. It runs on a copy whose
secrets are dealt afresh, so the answer tells a seat nothing that it may not know.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from heapq import heappop, heappush
from itertools import count
from typing import Generic, NamedTuple, TypeVar

from game.core.chance import Chance
from game.core.commands import Command
from game.core.errors import RunawayRule
from game.core.events import Event
from game.core.odds import Odds, tally
from game.core.ruleset import Ruleset, S
from game.engine.machine import MOST_ECHOES

T = TypeVar("T")

MOST_RUNS = 1500
"""Past so many, the lines that are left are played once each with random dice."""
MOST_SAMPLES = 400
"""How many of those lines are kept. It halves with each further ``MOST_RUNS``."""
_MOST_HALVINGS = 5
_EVENTS_TO_A_RUN = 20
"""A command that sets off a long chain of rules counts as several runs."""
_MOST_ANSWERS = 200


class Explorer(Chance):
    """Chance that follows a given path of results, then takes the first and notes the others.

    Die by die, a big pool has too many paths. A game that knows a pool's odds asks for its
    ``result`` instead, and reports that as the one face of its ``Rolled``.
    """

    __slots__ = ("others", "past_horizon", "path", "sampling", "seat", "share", "taken")

    def __init__(self, value: int, seat: str, path: Sequence[int], sampling: bool) -> None:
        super().__init__(value)
        self.seat, self.path, self.sampling = seat, path, sampling
        self.past_horizon: Callable[[], bool] = lambda: False
        self.taken: list[int] = []
        self.share = 1.0
        """The chance of the turnings taken since the path ran out."""
        self.others: list[tuple[tuple[int, ...], float]] = []
        """The path to each result that it passed over, with its chance."""

    def fork(self, choices: Sequence[tuple[T, float]]) -> T:
        """One of several results, each given with its chance."""
        self.revealed = True
        if self.past_horizon():
            return choices[0][0]
        if len(self.taken) < len(self.path):
            turning = self.path[len(self.taken)]
        elif self.sampling:
            turning = self._sample([chance for _, chance in choices])
        else:
            turning = 0
            for other, (_, chance) in enumerate(choices[1:], 1):
                self.others.append(((*self.taken, other), self.share * chance))
            self.share *= choices[0][1]
        self.taken.append(turning)
        return choices[turning][0]

    def result(self, odds: Odds) -> int:
        return self.fork([(result, chance) for result, chance in enumerate(odds) if chance])

    def pick(self, choices: Sequence[T]) -> T:
        return self.fork([(each, n / len(choices)) for each, n in Counter(choices).items()])

    def roll(self, faces: Sequence[int]) -> int:
        return self.pick(faces)

    def draw(self, deck: tuple[T, ...]) -> tuple[T, tuple[T, ...]]:
        at = deck.index(self.pick(deck))
        return deck[at], deck[:at] + deck[at + 1 :]

    def uncover(self, secret: T, possible: Sequence[T], keeper: str) -> T:
        self.revealed = True
        return secret if keeper == self.seat else self.pick(possible)

    def _sample(self, chances: list[float]) -> int:
        left = self.below(2**32) / 2**32
        for turning, chance in enumerate(chances):
            if (left := left - chance) < 0:
                return turning
        return len(chances) - 1


class Branch(NamedTuple, Generic[S]):
    """One way that things can go."""

    chance: float
    state: S
    events: tuple[Event, ...]
    unplayed: tuple[str, ...]
    """The commands that it never came to, as when a trap kills a model halfway along a walk."""


@dataclass(frozen=True, slots=True)
class Outcomes(Generic[S]):
    branches: tuple[Branch[S], ...]
    exact: bool
    """False if there were too many to play them all, so that the chances are estimates."""
    reveals: bool
    """Whether anything may be rolled or turned up, which no undo takes back."""

    def __iter__(self) -> Iterator[Branch[S]]:
        return iter(self.branches)

    def chance(self, test: Callable[[Branch[S]], object]) -> float:
        return sum(branch.chance for branch in self.branches if test(branch))

    def odds(self, measure: Callable[[Branch[S]], int]) -> Odds:
        """The chance of each amount, from 0 up."""
        return tally([(measure(branch), branch.chance) for branch in self.branches])

    def certain(self) -> list[Event]:
        """The events that happen however the dice fall."""
        first, *others = self.branches
        return [event for event in first.events if all(event in each.events for each in others)]


Answer = Callable[[S, Sequence[Command]], Command | None]
"""Given a position and its legal commands, what to assume; or None to stop there."""


def declining(state: object, legal: Sequence[Command]) -> Command | None:
    """Assumes that every optional offer is passed over."""
    return next((command for command in legal if command == "accept"), None)


class _Line(NamedTuple, Generic[S]):
    """A branch that is still being played."""

    state: S
    events: tuple[Event, ...]
    waiting: tuple[str, ...]
    answers: int = 0
    command: Command | None = None
    path: tuple[int, ...] = ()
    """The turnings that its next command must take."""


def outcomes(
    rules: Ruleset[S],
    state: S,
    commands: Iterable[str],
    answer: Answer[S] | None = declining,
    seat: str | None = None,
    horizon: Callable[[S], bool] | None = None,
) -> Outcomes[S]:
    """Play the commands in order, as that seat foresees them: by default, the one deciding.

    Whenever the next command is not legal, and after the last, ``answer`` settles what is asked.
    Once ``horizon`` holds of the position, the rest of a command is of no interest, and is played
    in just one way.
    """
    seat = seat or state.seat or ""
    order = count()
    lines = [(-1.0, next(order), _Line(rules.resample(state, seat, 0), (), tuple(commands)))]
    branches: list[Branch[S]] = []
    runs, effort, exact, reveals = 0, 0, True, False
    while lines:
        if effort >= MOST_RUNS:
            samples = max(1, MOST_SAMPLES >> min(_MOST_HALVINGS, effort // MOST_RUNS - 1))
            if len(lines) > samples:
                lines, exact = _thinned(lines, samples), False
        weight, _, line = heappop(lines)
        if line.command is None:
            line = _with_next_command(rules, line, answer)
        if line.command is None:
            branches.append(Branch(-weight, line.state, line.events, line.waiting))
            continue
        runs += 1
        after = line.state.copy()
        after.chance = explorer = Explorer(runs, seat, line.path, sampling=effort >= MOST_RUNS)
        if horizon:
            explorer.past_horizon = partial(horizon, after)
        try:
            happened = rules.apply(after, line.command)
        except RunawayRule:  # playing it reports the rule
            effort += MOST_ECHOES // _EVENTS_TO_A_RUN
            branches.append(Branch(-weight, line.state, line.events, line.waiting))
            continue
        effort += 1 + len(happened) // _EVENTS_TO_A_RUN
        events = [event for event in happened if event.visible_to(seat)]
        after.chance = Chance.seeded(runs)
        reveals = reveals or explorer.revealed
        exact = exact and not (explorer.sampling and len(explorer.taken) > len(line.path))
        for path, share in explorer.others:
            heappush(lines, (weight * share, next(order), line._replace(path=path)))
        onward = _Line(after, (*line.events, *events), line.waiting, line.answers)
        heappush(lines, (weight * explorer.share, next(order), onward))
    return Outcomes(tuple(branches), exact, reveals)


def _thinned(lines: list[tuple[float, int, T]], samples: int) -> list[tuple[float, int, T]]:
    """An even sample by weight, which keeps the whole weight. It is a heap, being sorted."""
    stride = sum(weight for weight, _, _ in lines) / samples
    kept, passed = [], 0.5
    for weight, number, line in lines:
        strides, passed = divmod(passed + weight / stride, 1)
        if strides:
            kept.append((strides * stride, number, line))
    return sorted(kept, key=lambda each: each[:2])


def _with_next_command(rules: Ruleset[S], line: _Line[S], answer: Answer[S] | None) -> _Line[S]:
    if not (answer or line.waiting):
        return line  # which spares listing the legal commands of every end
    legal = rules.legal(line.state)
    for command in legal if line.waiting else ():
        if command == line.waiting[0]:
            return line._replace(command=command, waiting=line.waiting[1:])
    if not (answer and legal) or line.answers >= _MOST_ANSWERS:
        return line
    return line._replace(command=answer(line.state, legal), answers=line.answers + 1)
