"""The state machine: carry out a command, then run on until somebody must decide."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from game.conan import events as e
from game.conan.orders import Order
from game.conan.rules import activation, attacks, handling, manipulation, movement, spells
from game.conan.rules.strikes import strike_from_beyond
from game.conan.schema.script import Condition
from game.conan.script.steps import Script
from game.conan.script.triggers import HAPPENINGS, scripts_for
from game.conan.script.victory import judge
from game.conan.setup import Setup
from game.conan.state import State
from game.core.errors import Fault, RunawayRule
from game.core.events import Appeared, Died, Event

DEEPEST_STACK = 400
MOST_STEPS = 20_000


class Action(NamedTuple):
    perform: Callable[[State, Order], None]
    objection: Callable[[State, Order], str | None]
    """Asked only about a command that is not legal."""


_ATTACK = Action(attacks.attack, attacks.object_to_attack)
_MANIPULATE = Action(manipulation.manipulate, manipulation.object_to_manipulating)
ACTIONS = {
    "move": Action(movement.move, movement.object_to_move),
    "flee": Action(movement.flee, movement.object_to_fleeing),
    "struggle": Action(movement.struggle, movement.object_to_struggling),
    **dict.fromkeys(("melee", "shoot", "web"), _ATTACK),
    **dict.fromkeys(("unlock", "pick", "work", "throw"), _MANIPULATE),
    "take": Action(handling.take, handling.object_to_taking),
    "give": Action(handling.give, handling.object_to_giving),
    "drop": Action(handling.drop, handling.object_to_dropping),
    "use": Action(handling.use, handling.object_to_using),
    "cast": Action(spells.cast, spells.object_to_casting),
    "lead": Action(activation.lead, activation.object_to_leading),
    "dredge": Action(activation.dredge, activation.object_to_dredging),
}

_FATEFUL = {e.Began, Died, e.Destroyed, e.Fled, Appeared, e.Reinforced, e.EventChosen}
_DECIDED_BY_FATE = {"dead", "killed", "fled", "carried_off", "heroes_left"}


def _decided_by_fate(condition: Condition) -> bool:
    inner = [*(condition.all or ()), *(condition.any or ()), *filter(None, [condition.not_])]
    keys = {key for key, _ in condition.parts} - {"all", "any", "not_"}
    return keys <= _DECIDED_BY_FATE and all(map(_decided_by_fate, inner))


class Machine:
    def __init__(self, setup: Setup) -> None:
        # Most events can neither end the game nor set off a rule, and need no second look.
        scenario = setup.scenario
        self._decisive: set[type[Event]] = set(_FATEFUL)
        if not all(_decided_by_fate(condition) for _, condition in scenario.victory.entries):
            self._decisive |= {*HAPPENINGS, e.Threw, e.Placed, e.Removed, e.Affected}
        self._watched = self._decisive | set(HAPPENINGS if scenario.rules else ())

    def apply(self, state: State, order: Order) -> list[Event]:
        state.events = []
        frame, verb = state.stack[-1], order.verb
        if verb in frame.declines:
            frame.decline(state)
        elif verb in frame.answers:
            frame.choose(state, order)
        else:
            ACTIONS[verb].perform(state, order)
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
