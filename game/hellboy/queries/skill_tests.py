"""The dice that a test would roll, why those, and who could pay for better."""

from dataclasses import dataclass, replace

from game.core.dice import Pool
from game.core.odds import mean
from game.hellboy.commands import Command
from game.hellboy.constants import Skill
from game.hellboy.rules import actions, dice_pools, skill_tests
from game.hellboy.rules.skill_tests import SkillTest
from game.hellboy.state import Enemy, State


@dataclass(frozen=True, slots=True)
class PendingTest:
    agent: str
    skill: Skill
    purpose: str
    """``attack``, ``examine``, ``interact``, ``act`` or ``defend``."""
    target: str
    """The enemy or area attacked, the point of interest, or the attacker."""
    struck: tuple[str, ...]
    """The enemies that it may damage."""
    pool: Pool
    modifiers: dict[str, int]
    """Upgrades, and downgrades as negative numbers, by their cause."""
    average: float
    against: int
    bonus: int
    """Damage added to the score."""
    bonuses: dict[str, int]
    """That damage by its cause."""
    guards: dict[str, int]
    """What rules add to the Resilience of its one target, by their name."""
    effort: int
    """What the cubes spent on it add to the score."""
    payers: tuple[str, ...]
    """Whose cube each further useful upgrade would take: the agent's own first, then friends'."""
    faces: tuple[int, ...] | None
    """The coloured dice, while a reroll is on offer."""

    @property
    def dice(self) -> tuple[str, ...]:
        return tuple(die.id for die in self.pool)


def describe(state: State, test: SkillTest, owed: int = 0) -> PendingTest:
    """``owed`` are the agent's cubes that the action itself has yet to take."""
    purses = [
        helper.id
        for helper in dice_pools.helpers(state, test)
        for _ in range(helper.cubes - owed * (helper.id == test.agent))
    ]
    shift = dice_pools.net_shift(state, test)
    useful = (who for n, who in enumerate(purses) if not dice_pools.at_best(state, test, shift + n))
    struck = dice_pools.victims(state, test.action, test.target)
    return PendingTest(
        test.agent,
        test.skill,
        test.purpose,
        test.target,
        tuple(enemy.id for enemy in struck),
        dice_pools.pool(state, test),
        {cause: steps for cause, steps in dice_pools.modifiers(state, test).items() if steps},
        mean(dice_pools.odds(state, test)),
        skill_tests.against(state, test),
        skill_tests.bonus(state, test),
        _bonuses(state, test, struck[0]) if struck else {},
        _guards(state, test, struck[0]) if len(struck) == 1 else {},
        dice_pools.effort(state, test),
        tuple(useful),
        test.faces,
    )


def _bonuses(state: State, test: SkillTest, enemy: Enemy) -> dict[str, int]:
    card, means = state.defs.actions_by_id[test.action], (test.action, test.gun)
    rules = state.causes(state.agents[test.agent], "damage", card.damage, means, (enemy.id,))
    return {cause: amount for cause, amount in {card.name: card.damage, **rules}.items() if amount}


def _guards(state: State, test: SkillTest, enemy: Enemy) -> dict[str, int]:
    return state.causes(enemy, "resilience", None, (test.action, test.gun), (test.agent,))


def called_for(state: State, command: Command, boosts: int = 0) -> PendingTest | None:
    """The test that a legal command starts or goes on with, after so many more upgrades."""
    owed = 0
    if isinstance(frame := state.stack[-1], SkillTest):
        test = frame
    elif command.verb == "search":
        state = state.copy()
        state.agents[command.model].area = command.area
        test = SkillTest(command.model, "examine", "examine")
    elif command.verb in actions.VERBS and (started := actions.test_for(state, command)):
        test, owed = started, actions.price(state, command)
    else:
        return None
    return describe(state, replace(test, boosts=test.boosts + boosts), owed)


def unaided(state: State, agent: str, skill: Skill) -> PendingTest:
    """A skill with injuries and items counted, but nothing that depends on the place."""
    return describe(state, SkillTest(agent, skill, "defend"))
