"""What a command would lead to, read off every way that the real machine can play it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core import commands as core
from game.core.events import Attacked, Damaged, Died, Event, Moved, Rolled
from game.core.odds import Odds, mean, tally
from game.core.ruleset import Ruleset
from game.engine.outcomes import Branch, outcomes
from game.hellboy import events
from game.hellboy.commands import LURE, ROLL, SUFFER, Command, make_command
from game.hellboy.queries import actions
from game.hellboy.queries.decision import ChooseAction, decision
from game.hellboy.queries.skill_tests import PendingTest, called_for
from game.hellboy.rules.actions import AgentPhase
from game.hellboy.state import State
from game.hellboy.text.log import foretell

_UNTOLD = (
    events.Acted,
    events.ActionTaken,
    Attacked,
    events.Boosted,
    events.Scored,
    events.Injured,
)
"""The action itself, and what only the dice can say."""
_SAID_BY_THE_VERB = {
    "reload": events.Reloaded,
    "trade": events.ItemGained,
    "clear": events.TokenRemoved,
    "interact": events.PointUsed,
    "distract": events.Distracted,
}


@dataclass(frozen=True, slots=True)
class TargetOdds:
    """What a test may do to one of those whom it concerns."""

    target: str
    """The enemy or agent who may be damaged, the point of interest, or ``clue``."""
    unit: str
    """``damage``, ``information`` or ``success``."""
    odds: Odds
    """The chance of each amount, from 0 up."""
    decisive: float
    """The chance of a kill, a knock-out, or any success."""
    useful: float
    """What is expected, without damage beyond a kill."""

    @property
    def expected(self) -> float:
        return mean(self.odds)


@dataclass(frozen=True, slots=True)
class Forecast:
    test: PendingTest
    targets: tuple[TargetOdds, ...]
    exact: bool


@dataclass(frozen=True, slots=True)
class Preview:
    """It ends at a second test, or where a card or a room is turned up, since those are secret."""

    forecast: Forecast | None
    certain: tuple[Event, ...]
    knock_outs: dict[str, float]
    """The chance for each agent who runs any risk."""
    always: tuple[str, ...]
    """In the log's sentences, whatever else is sure to happen."""
    if_decisive: tuple[str, ...]
    """What is also sure to happen after a kill, a knock-out or a success."""
    otherwise: tuple[str, ...]


class _Seen(NamedTuple):
    """As much of a branch as the players may know."""

    chance: float
    events: tuple[Event, ...]
    then: str
    """The card, the test or the question that comes next."""


def preview(rules: Ruleset[State], state: State, command: Command, boosts: int = 0) -> Preview:
    """For a legal command and up to so many upgrades of its test. Minions follow if they can."""
    commands = with_roll(state, command, boosts)
    answer = _luring if command.verb == "move" else None
    found = outcomes(rules, _alone(state), commands, answer, horizon=_tested)
    seen = [_seen(rules, branch) for branch in found]
    test = called_for(state, command, boosts)
    measures = _measures(state, test) if test else []
    covered = _covered(state, command, test, [measure.target for measure in measures])

    def sure(branches: Sequence[_Seen], but: Sequence[str] = ()) -> tuple[str, ...]:
        told = [
            [*(rules.narrate(event) for event in each.events if not covered(event)), each.then]
            for each in branches
        ]
        common = (line for line in told[0] if all(line in other for other in told)) if told else ()
        return tuple(line for line in common if line and line not in but)

    always = sure(seen)
    verdicts = [[measure.settled(each.events) for measure in measures] for each in seen]
    risks = {
        name: sum(each.chance for each in seen if _dies(each.events, name)) for name in state.agents
    }
    return Preview(
        Forecast(test, tuple(m.over(seen) for m in measures), found.exact) if test else None,
        tuple(event for event in seen[0].events if all(event in each.events for each in seen)),
        {name: chance for name, chance in risks.items() if chance},
        always,
        sure([each for each, own in zip(seen, verdicts, strict=True) if all(own)], always),
        sure([each for each, own in zip(seen, verdicts, strict=True) if not any(own)], always),
    )


def with_roll(state: State, command: Command, boosts: int) -> tuple[Command, ...]:
    """The command, up to so many upgrades of its test, and the roll if that is then asked for."""
    test = called_for(state, command)
    if not test or test.faces is not None:
        return (command,)
    if command.verb == "boost":
        return (command, ROLL) if test.payers[1:] else (command,)
    paid = [make_command("boost", name) for name in test.payers[:boosts]]
    start = () if command == ROLL else (command,)
    return (*start, *paid, ROLL) if test.payers[boosts:] else (*start, *paid)


def after_move(rules: Ruleset[State], state: State, move: Command) -> State | None:
    """The position that it leads to, unless something is asked or turned up on the way."""
    found = outcomes(rules, state, [move], None, horizon=_tested)
    there = found.branches[0].state
    return there if not found.reveals and decision(there) == ChooseAction() else None


def public(happened: Sequence[Event]) -> tuple[Event, ...]:
    """Those before anything face down is turned up."""
    turned = (events.CardDrawn, events.RoomExplored)
    ends = (n for n, event in enumerate(happened) if isinstance(event, turned))
    return tuple(happened[: next(ends, None)])


def past_secret(state: State) -> bool:
    return len(public(state.events)) < len(state.events)


def damage_to(happened: Sequence[Event], model: str) -> int:
    return sum(e.amount for e in happened if isinstance(e, Damaged) and e.model == model)


def _alone(state: State) -> State:
    """Without what waits behind the decision, such as the next attack, which is no part of it."""
    there = state.copy()
    if decision(state) not in (None, ChooseAction()):
        there.stack = [AgentPhase(), state.stack[-1]]
    return there


def _tested(state: State) -> bool:
    return past_secret(state) or any(isinstance(event, events.Scored) for event in state.events)


def _one_test(happened: tuple[Event, ...]) -> tuple[Event, ...]:
    scored = False
    for n, event in enumerate(happened):
        if scored and isinstance(event, Rolled):
            return happened[:n]
        scored = scored or isinstance(event, events.Scored)
    return happened


def _luring(state: State, legal: Sequence[core.Command]) -> core.Command | None:
    return next((command for command in (LURE, SUFFER) if command in legal), None)


def _seen(rules: Ruleset[State], branch: Branch[State]) -> _Seen:
    known = _one_test(public(branch.events))
    if hidden := branch.events[len(known) :]:
        then = foretell(branch.state.defs, hidden[0]) or ""
    elif branch.state.outcome or decision(branch.state) == ChooseAction():
        then = ""
    else:
        then = rules.prompt(branch.state)
    return _Seen(branch.chance, known, then)


def _dies(happened: Sequence[Event], model: str) -> bool:
    return any(isinstance(event, Died) and event.model == model for event in happened)


class _Measure(NamedTuple):
    """How to read one target's result off a branch."""

    target: str
    unit: str
    most: int | None = None
    """Of the damage, as much as is of any use."""

    def amount(self, happened: Sequence[Event]) -> int:
        if self.unit == "damage":
            return damage_to(happened, self.target)
        if self.unit == "information":
            return sum(e.amount for e in happened if isinstance(e, events.InformationGathered))
        return any(isinstance(e, events.Scored) and e.score >= e.against for e in happened)

    def settled(self, happened: Sequence[Event]) -> bool:
        return _dies(happened, self.target) if self.unit == "damage" else self.amount(happened) > 0

    def over(self, seen: Sequence[_Seen]) -> TargetOdds:
        odds = tally([(max(0, self.amount(each.events)), each.chance) for each in seen])
        decisive = sum(each.chance for each in seen if self.settled(each.events))
        useful = sum(min(n, self.most or n) * chance for n, chance in enumerate(odds))
        return TargetOdds(self.target, self.unit, odds, decisive, useful)


def _measures(state: State, test: PendingTest) -> list[_Measure]:
    match test.purpose:
        case "defend":
            return [_Measure(test.agent, "damage")]
        case "examine":
            return [_Measure("clue", "information")]
        case "interact" | "act":
            return [_Measure(test.target, "success")]
    struck = (state.enemies[name] for name in test.struck)
    return [_Measure(enemy.id, "damage", state.life(enemy)) for enemy in struck]


def _covered(
    state: State, command: Command, test: PendingTest | None, targets: Sequence[str]
) -> Callable[[Event], bool]:
    """Whether an event goes without saying, beside the command's own words and its figures."""
    untold: tuple[type[Event], ...] = _UNTOLD
    if command.verb in _SAID_BY_THE_VERB:
        untold += (_SAID_BY_THE_VERB[command.verb],)
    if test and test.purpose == "examine":
        untold += (events.InformationGathered,)
    walker = command.model if command.verb in ("move", "rest", "search") else ""
    left = actions.left_behind(state, command) if command.verb == "move" else ()

    def covered(event: Event) -> bool:
        if isinstance(event, Damaged | Died):
            return event.model in targets or event.by in left
        if isinstance(event, Moved):
            return event.model in (walker, *left)
        return isinstance(event, untold)

    return covered
