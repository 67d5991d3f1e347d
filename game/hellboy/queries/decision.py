"""What the players are being asked, as a plain value."""

from dataclasses import dataclass
from itertools import takewhile

from game.hellboy import frames
from game.hellboy.queries.skill_tests import PendingTest, describe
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
        case frames.AgentPhase():
            return ChooseAction()
        case frames.SkillTest() as test:
            return describe(state, test)
        case frames.Disengage(agent=agent, enemy=enemy):
            left = takewhile(lambda each: isinstance(each, frames.Disengage), reversed(state.stack))
            return BreakAway(agent, enemy, len(list(left)))
        case frames.Hurl(enemy=enemy):
            return PlaceHurled(enemy)
        case frames.ThreatArrival(threat=threat):
            return PlaceThreat(state.defs.parts.threats[threat].boss)
        case frames.RestChoice():
            return ChooseRest()
        case frames.Resting(agent=agent):
            return PlaceResting(agent)
    return None
