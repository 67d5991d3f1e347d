"""What the players are being asked, as a plain value."""

from dataclasses import dataclass
from itertools import takewhile

from game.hellboy.queries.skill_tests import PendingTest, describe
from game.hellboy.rules.actions import AgentPhase
from game.hellboy.rules.attacks import Hurl
from game.hellboy.rules.doom import ThreatArrival
from game.hellboy.rules.movement import Disengage
from game.hellboy.rules.rest import RestChoice, Resting
from game.hellboy.rules.skill_tests import SkillTest
from game.hellboy.state import State


@dataclass(frozen=True, slots=True)
class ChooseAction:
    """The Agent phase, between actions."""


@dataclass(frozen=True, slots=True)
class BreakAway:
    agent: str
    enemy: str
    waiting: int
    """How many enemies, this one too, are still to be answered for."""


@dataclass(frozen=True, slots=True)
class PlaceHurled:
    enemy: str


@dataclass(frozen=True, slots=True)
class PlaceThreat:
    boss: str


@dataclass(frozen=True, slots=True)
class ChooseRest:
    """Take Time, or press on."""


@dataclass(frozen=True, slots=True)
class PlaceResting:
    agent: str


Decision = (
    ChooseAction | PendingTest | BreakAway | PlaceHurled | PlaceThreat | ChooseRest | PlaceResting
)


def decision(state: State) -> Decision | None:
    """None once the case is over, or if only the prompt and the legal commands describe it."""
    match state.stack[-1] if state.stack else None:
        case AgentPhase():
            return ChooseAction()
        case SkillTest() as test:
            return describe(state, test)
        case Disengage(agent=agent, enemy=enemy):
            left = takewhile(lambda each: isinstance(each, Disengage), reversed(state.stack))
            return BreakAway(agent, enemy, len(list(left)))
        case Hurl(enemy=enemy):
            return PlaceHurled(enemy)
        case ThreatArrival(threat=threat):
            return PlaceThreat(state.defs.parts.threats[threat].boss)
        case RestChoice():
            return ChooseRest()
        case Resting(agent=agent):
            return PlaceResting(agent)
    return None
