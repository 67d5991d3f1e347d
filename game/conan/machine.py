"""The state machine: carry out a command, then run on until somebody must decide."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from game.conan import events as e
from game.conan.commands import Command
from game.conan.compile import Definitions
from game.conan.effects.steps import Script
from game.conan.effects.triggers import HAPPENINGS, scripts_for
from game.conan.effects.victory import judge
from game.conan.rules import activation, attacks, inventory, manipulation, movement, spells
from game.conan.rules.strikes import strike_from_beyond
from game.conan.schema.script import Condition
from game.conan.state import State
from game.core.errors import Fault, RunawayRule
from game.core.events import Appeared, Died, Event

DEEPEST_STACK = 400
MOST_STEPS = 20_000


class Action(NamedTuple):
    perform: Callable[[State, Command], None]
    refusal: Callable[[State, Command], str | None]
    """Asked only about a command that is not legal."""


_ATTACK = Action(attacks.attack, attacks.attack_refusal)
_MANIPULATE = Action(manipulation.manipulate, manipulation.manipulation_refusal)
ACTIONS = {
    "move": Action(movement.move, movement.move_refusal),
    "flee": Action(movement.flee, movement.flee_refusal),
    "struggle": Action(movement.struggle, movement.struggle_refusal),
    **dict.fromkeys(("melee", "shoot", "web"), _ATTACK),
    **dict.fromkeys(("unlock", "pick", "work", "throw"), _MANIPULATE),
    "take": Action(inventory.take, inventory.take_refusal),
    "give": Action(inventory.give, inventory.give_refusal),
    "drop": Action(inventory.drop, inventory.drop_refusal),
    "use": Action(inventory.use, inventory.use_refusal),
    "cast": Action(spells.cast, spells.cast_refusal),
    "lead": Action(activation.lead, activation.lead_refusal),
    "dredge": Action(activation.dredge, activation.dredge_refusal),
}

_FATEFUL = {e.Began, Died, e.Destroyed, e.Fled, Appeared, e.Reinforced, e.EventChosen}
_DECIDED_BY_FATE = {"dead", "killed", "fled", "carried_off", "heroes_left"}


def _decided_by_fate(condition: Condition) -> bool:
    inner = [*(condition.all or ()), *(condition.any or ()), *filter(None, [condition.not_])]
    keys = {key for key, _ in condition.parts} - {"all", "any", "not_"}
    return keys <= _DECIDED_BY_FATE and all(map(_decided_by_fate, inner))


class Machine:
    def __init__(self, defs: Definitions) -> None:
        # Most events can neither end the game nor set off a rule, and need no second look.
        scenario = defs.scenario
        self._decisive: set[type[Event]] = set(_FATEFUL)
        if not all(_decided_by_fate(condition) for _, condition in scenario.victory.entries):
            self._decisive |= {*HAPPENINGS, e.Threw, e.Placed, e.Removed, e.Affected}
        self._watched = self._decisive | set(HAPPENINGS if scenario.rules else ())

    def apply(self, state: State, command: Command) -> list[Event]:
        state.events = []
        frame, verb = state.stack[-1], command.verb
        if verb in frame.declines:
            frame.decline(state)
        elif verb in frame.answers:
            frame.choose(state, command)
        else:
            ACTIONS[verb].perform(state, command)
        return self.run(state)

    def run(self, state: State) -> list[Event]:
        events, stack, watched = state.events, state.stack, self._watched
        handled, unjudged = 0, False
        for _ in range(MOST_STEPS):
            if handled < len(events):
                fresh = events[handled:]
                handled = len(events)
                if not watched.isdisjoint(map(type, fresh)):
                    unjudged = unjudged or not self._decisive.isdisjoint(map(type, fresh))
                    _react(state, fresh)
            # The rules that an event sets off have their say before victory is judged.
            if unjudged and not state.outcome and not isinstance(stack[-1], Script):
                unjudged = False
                judge(state)
            if state.outcome:
                state.seat = None
                return events
            if seat := stack[-1].advance(state):
                state.seat = seat
                return events
        raise _runaway(state)


def _react(state: State, events: list[Event]) -> None:
    for event in reversed(events):
        if isinstance(event, Died):
            strike_from_beyond(state, event)
    for event in reversed(events):
        state.stack += reversed(scripts_for(state, event))
    if len(state.stack) > DEEPEST_STACK:
        raise _runaway(state)


def _runaway(state: State) -> RunawayRule:
    scripts = [frame for frame in state.stack if isinstance(frame, Script)]
    begun = Counter((each.kind, each.number) for each in scripts if each.begun)
    culprit = max(scripts, key=lambda each: begun[each.kind, each.number])
    trail = ("rules",) if culprit.kind == "rule" else ("overlord", "events")
    message = (
        f'"{culprit.title(state)}" sets itself off for ever; give it "once: true",'
        ' or an "if" that stops it'
    )
    return RunawayRule([Fault(("scenario", *trail, culprit.number - 1), message)])
