"""The odds of a test by arithmetic alone, which is quick enough for a hint's reason."""

from dataclasses import dataclass

from game.core.odds import Odds, at_least, certain, mean, shifted, surplus
from game.hellboy.dice import reroll_odds
from game.hellboy.rules import dice_pools, investigation, skill_tests
from game.hellboy.rules.skill_tests import SkillTest
from game.hellboy.state import State


@dataclass(frozen=True, slots=True)
class Estimate:
    """One thing that hangs on a test."""

    subject: str
    """The enemy or agent who may be damaged, the point of interest, or ``clue``."""
    unit: str
    """``damage``, ``information`` or ``success``."""
    odds: Odds
    """The chance of each amount, from 0 up."""
    decisive: float
    """The chance of a kill, a knock-out, or any success."""

    @property
    def expected(self) -> float:
        return mean(self.odds)


@dataclass(frozen=True, slots=True)
class Forecast:
    test: SkillTest
    scores: Odds
    estimates: tuple[Estimate, ...]


def forecast(state: State, test: SkillTest, again: tuple[int, ...] = ()) -> Forecast:
    """Before the roll or, once dice lie on the table, if those numbered ``again`` are rerolled."""
    pool = dice_pools.pool(state, test)
    if test.faces is None:
        scores = dice_pools.odds(state, test)
    else:
        scores = shifted(reroll_odds(pool, test.faces, again), dice_pools.effort(state, test))
    return Forecast(test, scores, _estimates(state, test, scores))


def _estimates(state: State, test: SkillTest, scores: Odds) -> tuple[Estimate, ...]:
    match test.purpose:
        case "defend":
            taken = surplus(certain(test.strength), scores)
            out = at_least(taken, state.endurance(state.agents[test.agent]))
            return (Estimate(test.agent, "damage", taken, out),)
        case "examine":
            gained = [0.0] * (len(state.defs.numbers.clue_scores) + 1)
            for score, chance in enumerate(scores):
                gained[investigation.information_for(state, score)] += chance
            return (Estimate("clue", "information", tuple(gained), 1 - gained[0]),)
        case "interact" | "act":
            passed = at_least(scores, skill_tests.against(state, test))
            return (Estimate(test.target, "success", (1 - passed, passed), passed),)
    found = []
    for enemy in dice_pools.victims(state, test.action, test.target):
        dealt = shifted(scores, dice_pools.margin(state, test, enemy))
        kill = at_least(dealt, state.life(enemy))
        found.append(Estimate(enemy.id, "damage", dealt, kill))
    return tuple(found)
