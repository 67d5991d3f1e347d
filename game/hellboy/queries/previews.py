"""Knowing before acting: what a command costs, and the exact odds of what it leads to."""

from dataclasses import dataclass, replace

from game.core.dice import Pool
from game.core.odds import Odds, at_least, certain, mean, shifted, surplus
from game.hellboy.commands import Command
from game.hellboy.dice import reroll_odds
from game.hellboy.frames import SkillTest
from game.hellboy.rules import actions, dice_pools, investigation, movement, skill_tests
from game.hellboy.state import State


@dataclass(frozen=True, slots=True)
class Stake:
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
    pool: Pool
    modifiers: dict[str, int]
    """Upgrades, and downgrades as negative numbers, by their cause."""
    scores: Odds
    against: int
    bonus: int
    """Damage added to the score."""
    stakes: tuple[Stake, ...]


@dataclass(frozen=True, slots=True)
class Preview:
    cubes: int = 0
    forecast: Forecast | None = None
    path: tuple[str, ...] = ()
    """Of a move, without the area where it starts."""
    clingers: tuple[str, ...] = ()
    """The enemies that a move leaves behind, each to be suffered, lured or distracted."""


def preview(state: State, command: Command, boosts: int = 0) -> Preview:
    """For a legal command. ``boosts`` imagines so many more cubes spent on its test."""
    frame = state.stack[-1]
    if isinstance(frame, SkillTest):
        paid = command.verb == "boost"
        after = replace(frame, boosts=frame.boosts + paid + boosts * (frame.faces is None))
        return Preview(int(paid), forecast(state, after, command.dice))
    if command.verb == "move":
        agent = state.agents[command.agent]
        path = movement.destinations(state, agent)[command.area]
        left = (enemy.id for a in (agent.area, *path[:-1]) for enemy in movement.clingers(state, a))
        return Preview(1, None, path, tuple(left))
    if command.verb in actions.VERBS:
        test = actions.test_for(state, command)
        ahead = forecast(state, replace(test, boosts=boosts)) if test else None
        return Preview(actions.price(state, command), ahead)
    if command.verb == "search":
        there = state.copy()
        there.agents[command.agent].area = command.area
        return Preview(
            0, forecast(there, SkillTest(command.agent, "examine", "examine", boosts=boosts))
        )
    return Preview(int(command.verb == "distract"))


def forecast(state: State, test: SkillTest, again: tuple[int, ...] = ()) -> Forecast:
    """Before the roll or, once dice lie on the table, if those numbered ``again`` are rerolled."""
    pool = dice_pools.pool(state, test)
    scores = (
        dice_pools.odds(state, test) if test.faces is None else reroll_odds(pool, test.faces, again)
    )
    causes = {cause: shift for cause, shift in dice_pools.modifiers(state, test).items() if shift}
    against, bonus = skill_tests.against(state, test), dice_pools.bonus(state, test)
    return Forecast(test, pool, causes, scores, against, bonus, stakes(state, test, scores))


def stakes(state: State, test: SkillTest, scores: Odds) -> tuple[Stake, ...]:
    match test.purpose:
        case "defend":
            taken = surplus(certain(test.strength), scores)
            out = at_least(taken, state.endurance(state.agents[test.agent]))
            return (Stake(test.agent, "damage", taken, out),)
        case "examine":
            gained = [0.0] * (len(state.defs.numbers.clue_scores) + 1)
            for score, chance in enumerate(scores):
                gained[investigation.information_for(state, score)] += chance
            return (Stake("clue", "information", tuple(gained), 1 - gained[0]),)
        case "interact":
            passed = at_least(scores, skill_tests.against(state, test))
            return (Stake(test.target, "success", (1 - passed, passed), passed),)
    found = []
    for enemy in dice_pools.victims(state, test.action, test.target):
        dealt = shifted(scores, dice_pools.margin(state, test, enemy))
        kill = at_least(dealt, state.health(enemy) - enemy.damage)
        found.append(Stake(enemy.id, "damage", dealt, kill))
    return tuple(found)
