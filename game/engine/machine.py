"""The state machine: carry out a command, then run on until somebody must decide."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence, Set
from typing import Any, ClassVar, Generic, NamedTuple

from game.core.errors import IllegalCommand, RunawayRule
from game.core.events import Ended, Event
from game.core.names import listed, unknown
from game.core.references import Known
from game.core.source import Json
from game.engine import snapshot
from game.engine.commands import C, Grammar
from game.engine.frames import Frame
from game.engine.state import S

MOST_ECHOES = 2_500
"""How often one rule may set off others within one command: more than any counter's range."""
_STEPS = range(300_000)
"""The pieces of work that one command may take."""
_MOST_LISTED = 8


class Action(NamedTuple):
    """A verb that several frames may offer."""

    perform: Callable[[Any, Any], None]
    refusal: Callable[[Any, Any], str | None]
    """Asked only about a command that is not legal."""


class Machine(Generic[S, C]):
    """The part of a ``Ruleset`` that is the same for every game."""

    grammar: Grammar[C]
    state_type: type[S]
    frames: ClassVar[Mapping[str, type[Frame[Any, Any]]]] = Frame.kinds
    actions: ClassVar[Mapping[str, Action]] = {}
    watched: Set[type[Event]] | None = frozenset()
    """The kinds of event that ``react`` must see, or None for all. Most need no second look."""

    def legal(self, state: S) -> Sequence[C]:
        return state.stack[-1].options(state) if state.seat else ()

    def prompt(self, state: S) -> str:
        return state.outcome.reason if state.outcome else state.stack[-1].prompt(state)

    def apply(self, state: S, command: Any) -> list[Event]:
        state.events = []
        frame, verb = state.stack[-1], command.verb
        if verb in frame.declines:
            frame.decline(state)
        elif verb in frame.actions:
            self.actions[verb].perform(state, command)
        else:
            frame.choose(state, command)
        return self.run(state)

    def begin(self, state: S) -> tuple[S, list[Event]]:
        """Run a new game up to its first decision."""
        events = self.run(state)
        state.chance = state.chance.copy()  # what the set-up turned up is no part of a command
        return state, events

    def run(self, state: S) -> list[Event]:
        """Work until a seat must decide or the game ends. Raises RunawayRule.

        After each piece of work, the rules that its events set off are stacked up. Victory is
        judged once no such rule is waiting.
        """
        events, stack, watched = state.events, state.stack, self.watched
        handled, unjudged = 0, False
        script: Any = None  # the last frame to run a designer's rule
        echoes: Counter[str] | None = None  # made only if needed, for speed
        for _ in _STEPS:
            if len(events) > handled:
                fresh, handled = events[handled:], len(events)
                if watched is None or not watched.isdisjoint(map(type, fresh)):
                    depth = len(stack)
                    unjudged |= self.react(state, fresh)
                    if script and len(stack) > depth:
                        echoes = echoes or Counter()
                        echoes[script.script] += 1
                        if echoes[script.script] > MOST_ECHOES:
                            break
            if state.urgent:
                state.push(*state.urgent)
                state.urgent = ()
            if unjudged and not state.outcome and not stack[-1].scripted:
                unjudged = False
                self.judge(state)
            if state.outcome:
                stack.clear()
                state.seat = None
                events.append(Ended(state.outcome.winner, state.outcome.reason))
                return events
            frame = stack[-1]
            if seat := frame.advance(state):
                state.seat = seat
                return events
            if frame.scripted:
                script = frame
        raise RunawayRule([script.runaway(state)])

    def react(self, state: S, events: list[Event]) -> bool:
        """Stack up what these events set off. Returns whether they may have decided the game."""
        return False

    def judge(self, state: S) -> None:
        """Finish the game if it is decided."""

    def names(self, state: S) -> Mapping[str, tuple[str, Collection[str]]]:
        """For the parts of a command that name something: what that is called, and all of them."""
        return {}

    def usual_form(self, state: S, verb: str, parts: dict[str, Any]) -> C:
        """The command that was typed, as ``legal`` would spell it."""
        return self.grammar.write(verb, **parts)

    def parse(self, state: S, notation: str) -> C:
        verb, parts = self.grammar.read(notation)
        names = self.names(state)
        for part, name in parts.items():
            if part in names and name not in names[part][1]:
                raise IllegalCommand(unknown(names[part][0], name, names[part][1]))
        legal, declines = self.legal(state), state.stack[-1].declines
        asked = self.usual_form(state, verb, parts)
        if asked.verb in declines and (ways_out := [c for c in legal if c.verb in declines]):
            return ways_out[0]
        if asked in legal:
            return legal[legal.index(asked)]
        fitting = [each for each in legal if self._completes(each, asked)]
        if len(fitting) > 1 and self.grammar.abbreviated:
            raise IllegalCommand(f"say which: {_some(fitting)}")
        if not fitting:
            raise IllegalCommand(self.refusal(state, asked))
        return fitting[0]

    def refusal(self, state: S, command: C) -> str:
        """Why a command that is not legal is not."""
        if state.outcome:
            return "the game is over"
        frame, syntax = state.stack[-1], self.grammar.verbs[command.verb]
        lacking = any(getattr(command, part) == "" for part in syntax.words[: syntax.fewest])
        if lacking and command.verb in (*frame.actions, *frame.answers):
            return syntax.usage(command.verb)
        reason = reason_against(state, command, self.actions)
        return reason or f'"{command}" is not possible now. {self.wanted(state)}'

    def wanted(self, state: S) -> str:
        """What could be done in place of a command that is out of place."""
        legal = self.legal(state)
        choices = f" Choose {_some(legal)}." if len(legal) <= _MOST_LISTED else ""
        return f"{self.prompt(state)}{choices}"

    def snapshot(self, state: S) -> Json:
        saved: Json = snapshot.encode(state)
        return saved

    def restore(self, saved: Json, /) -> S:
        state = snapshot.decode(self.state_type, saved, {**self.known(), "frame": self.frames})
        self.complete(state)
        if bool(state.stack) == bool(state.outcome):
            raise snapshot.damaged(("stack",), "only a finished game has nothing left to do")
        for number, frame in enumerate(state.stack):
            if not frame.fits(state):
                raise snapshot.damaged(("stack", number), f"this {frame.tag} does not fit")
        trial = state.copy()
        if state.seat != (trial.stack[-1].advance(trial) if trial.stack else None):
            raise snapshot.damaged(("seat",), "it is not this seat's decision")
        if state.stack and not state.seat:
            raise snapshot.damaged(("stack",), "it must end in a decision")
        return state

    @staticmethod
    def upgrade_components(components: Json, shipped: Json) -> Json:
        return components

    def upgrade_snapshot(self, saved: Json, replayed: Json, /) -> Json:
        return saved

    def known(self) -> Known:
        """The ids of each kind that a snapshot may hold."""
        return {}

    def complete(self, state: S) -> None:
        """Fill in a restored state's derived fields. Raises FaultyData if it makes no sense."""

    def _completes(self, legal: C, asked: C) -> bool:
        grammar = self.grammar
        guessed = grammar.blanks if grammar.abbreviated else grammar.verbs[asked.verb].guessed
        return legal.verb == asked.verb and all(
            getattr(legal, part) == getattr(asked, part)
            or (part in guessed and not getattr(asked, part))
            for part in grammar.blanks
        )


def reason_against(state: Any, command: Any, actions: Mapping[str, Action]) -> str | None:
    """Why a command is not legal, if there is more to say than that this is not its moment."""
    frame: Frame[Any, Any] = state.stack[-1]
    if command.verb in frame.actions:
        return frame.refusal(state, command) or actions[command.verb].refusal(state, command)
    return frame.refusal(state, command) if command.verb in frame.answers else None


def _some(commands: Sequence[str]) -> str:
    shown = [f'"{command}"' for command in commands[:_MOST_LISTED]]
    return listed([*shown, "others"] if len(commands) > _MOST_LISTED else shown, "or")
