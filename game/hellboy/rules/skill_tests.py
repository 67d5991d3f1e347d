"""Taking a test: spending cubes, rolling, rerolling, and what the score then does."""

from dataclasses import replace
from itertools import combinations

from game.core.events import Rerolled, Rolled
from game.engine.outcomes import Explorer
from game.hellboy.commands import ACCEPT, ROLL, Command, make_command
from game.hellboy.dice import BADGE, EFFECTS, REROLL, SKULL, reroll_odds, result_odds, score
from game.hellboy.events import Boosted, Scored
from game.hellboy.frames import SkillTest
from game.hellboy.rules import attacks, dice_pools, inventory, investigation
from game.hellboy.rules.damage import hurt_agent
from game.hellboy.rules.tracks import change_cubes
from game.hellboy.state import State


def options(state: State, test: SkillTest) -> list[Command]:
    if test.faces is not None:
        numbers = [str(n + 1) for n in range(len(test.faces))]
        picks = (pick for n in range(len(numbers)) for pick in combinations(numbers, n + 1))
        return [ACCEPT, *(make_command("reroll", *pick) for pick in picks)]
    payers = [helper for helper in dice_pools.helpers(state, test) if helper.cubes]
    if not payers or dice_pools.at_best(state, test, dice_pools.net_shift(state, test)):
        return [ROLL]
    return [ROLL, *(make_command("boost", payer.id) for payer in payers)]


def answer(state: State, test: SkillTest, command: Command) -> None:
    if command.verb == "boost":
        change_cubes(state, state.agents[command.agent], -1)
        state.emit(Boosted(test.agent, command.agent))
        state.push(replace(test, boosts=test.boosts + 1))
    elif test.faces is None:
        _roll(state, test)
    else:
        _reroll(state, test, list(test.faces), command.dice)


def against(state: State, test: SkillTest) -> int:
    """What the score is measured against."""
    match test.purpose:
        case "defend":
            return test.strength
        case "examine":
            return min(state.defs.numbers.clue_scores)
        case "interact":
            return state.defs.case.points[test.target].score
    struck = dice_pools.victims(state, test.action, test.target)
    return min((state.defs.enemies[enemy.kind].resilience for enemy in struck), default=0)


def _roll(state: State, test: SkillTest) -> None:
    dice = (*dice_pools.pool(state, test), state.defs.effect_die)
    if isinstance(state.chance, Explorer):  # one fork for the test, and not one for each die
        total, effect = state.chance.fork(result_odds(dice[:-1], dice[-1]))
        state.emit(Rolled(test.agent, test.skill, tuple(die.id for die in dice), (total,)))
        _conclude(state, test, total, effect)
        return
    *faces, effect = rolled = tuple(state.chance.roll(die.faces) for die in dice)
    state.emit(Rolled(test.agent, test.skill, tuple(die.id for die in dice), rolled))
    if effect == REROLL:
        state.push(replace(test, faces=tuple(faces)))
    else:
        _conclude(state, test, score(faces, effect), effect)


def _reroll(state: State, test: SkillTest, faces: list[int], numbers: tuple[int, ...]) -> None:
    dice = dice_pools.pool(state, test)
    if numbers and isinstance(state.chance, Explorer):
        total = state.chance.result(reroll_odds(dice, tuple(faces), numbers))
        _conclude(state, test, total, REROLL)
        return
    for index in (number - 1 for number in numbers):
        before, faces[index] = faces[index], state.chance.roll(dice[index].faces)
        state.emit(Rerolled(test.agent, index, dice[index].id, before, faces[index], True))
    _conclude(state, test, score(faces, REROLL), REROLL)


def _conclude(state: State, test: SkillTest, total: int, effect: int) -> None:
    agent = state.agents[test.agent]
    needed, bonus = against(state, test), dice_pools.bonus(state, test)
    state.emit(Scored(agent.id, test.skill, test.purpose, total, EFFECTS[effect], needed, bonus))
    if effect == SKULL and test.gun:
        inventory.empty(state, agent, test.gun)
    own_action = state.phase == "agent" and test.purpose != "defend"
    if effect == BADGE and own_action and not agent.badge_used:
        agent.badge_used = True
        state.resolve(f"agents/{agent.id}/badge", agent.id, agent.area)
    match test.purpose:
        case "defend":
            hurt_agent(state, agent, needed - total, test.target or None)
        case "examine":
            investigation.read_clue(state, agent, total)
        case "interact" if total >= needed:
            investigation.use_point(state, agent, test.target)
        case "attack":
            attacks.land(state, test, total)
