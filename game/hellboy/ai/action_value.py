"""What one action or one test can be expected to gain, before its cubes are counted."""

from dataclasses import replace

from game.core.odds import Odds
from game.hellboy.ai.forecast import estimates
from game.hellboy.ai.objectives import Objectives
from game.hellboy.ai.values import CUBE, ITEM, TRACK_STEP, WOUND, Values
from game.hellboy.commands import ROLL, Command, make_command
from game.hellboy.rules import actions, dice_pools, inventory
from game.hellboy.rules.skill_tests import SkillTest
from game.hellboy.state import Agent, State

_WARINESS = 1.3
"""How fast a door loses its worth as the team spends the cubes that would meet what is inside."""
_LAST_CUBE = 3.0
"""An agent who spends every cube on Defence is never rid of the attacker."""


def of_test(state: State, worth: Values, test: SkillTest, scores: Odds) -> float:
    agent, total = state.agents[test.agent], 0.0
    for estimate in estimates(state, test, scores):
        match test.purpose:
            case "defend":
                total -= sum(
                    chance * worth.hurt(agent, n) for n, chance in enumerate(estimate.odds)
                )
            case "examine":
                total += estimate.expected * worth.information(state)
            case "interact":
                total += estimate.decisive * worth.point(state, test.target, agent)
            case _:
                enemy = state.enemies[estimate.subject]
                total += worth.damage(state, enemy, estimate.odds)
                total += (1 - estimate.decisive) * _affliction(state, worth, test.action, enemy.id)
    return total


def _affliction(state: State, worth: Values, action: str, target: str) -> float:
    deed, enemy = state.defs.actions_by_id[action], state.enemies[target]
    if target == state.boss:
        return 0.0
    if deed.removes:
        return worth.burden(state, enemy)
    return worth.stun(enemy) * (deed.stuns and not enemy.stunned)


def of_action(state: State, worth: Values, objectives: Objectives, command: Command) -> float:
    """The state must be a copy."""
    agent = state.agents[command.model]
    test = actions.test_for(state, command)
    tested = of_test(state, worth, test, dice_pools.odds(state, test)) if test else 0.0
    match command.verb:
        case verb if verb in actions.DEEDS:
            return tested + _side_effects(state, worth, agent, command)
        case "explore":
            door = objectives.doors[agent.area, command.target]
            return door.worth * _readiness(state, command.target)
        case "interact" if not test:
            return worth.point(state, command.target, agent)
        case "reload":
            return 0.6 + 0.7 * _rank(state, agent, "shoot")
        case "clear":
            return objectives.swarm() if command.target == "swarm" else WOUND
        case "trade":
            return CUBE * _suits_better(state, agent, state.agents[command.target], command.means)
    return tested


def _side_effects(state: State, worth: Values, agent: Agent, command: Command) -> float:
    deed = state.defs.actions_by_id[command.action_id]
    struck = dice_pools.victims(state, command.action_id, command.target)
    total = -TRACK_STEP * deed.costs
    if deed.then.steps:
        total += worth.effects(state, deed.then, agent, struck[0].area if struck else "")
    if not deed.skill:
        total += sum(_affliction(state, worth, command.action_id, enemy.id) for enemy in struck)
    if command.action_id in agent.carries:
        total -= ITEM * (0.3 if state.confrontation else 1)
    return total


def _readiness(state: State, room: str) -> float:
    """A door is best opened with cubes in hand, and with the last fight over."""
    defs, agents = state.defs, state.standing()
    fresh = sum(agent.cubes for agent in agents) / (defs.numbers.cubes * len(agents))
    loose = [e for e in state.enemies.values() if state.room_of(e) in state.explored]
    near = sum(any(state.ways.between(a.area, e.area) <= 2 for a in agents) for e in loose)
    if room == defs.lair_room:
        lair = defs.case.confrontation.lair
        together = all(state.all_ways.between(lair, agent.area) <= 3 for agent in agents)
        urgent = defs.case.doom - state.doom <= 2
        return float(urgent or (fresh >= 0.8 and together and not near))
    return max(0.0, 1 - _WARINESS * (1 - fresh) - 1.5 * near / len(agents))


def _rank(state: State, agent: Agent, skill: str) -> int:
    return state.defs.colours.index(state.defs.pool(agent.id, skill, 0)[0])


def _suits_better(state: State, giver: Agent, friend: Agent, name: str) -> bool:
    item = state.defs.parts.items[name]
    skills = [skill for skill in item.upgrades if skill != "defence"]
    if item.gun and name in inventory.guns(state, giver)[1:]:
        skills.append("shoot")
    return any(_rank(state, friend, skill) > _rank(state, giver, skill) for skill in skills)


def best_boosts(
    state: State, worth: Values, test: SkillTest, prices: dict[str, float]
) -> tuple[list[Command], SkillTest, float]:
    """Spend cubes on a test while each gains more than its price. The state must be a copy.

    Returns the commands up to the roll, the test as it is then, and what the cubes gain.
    """
    cubes = {helper.id: helper.cubes for helper in dice_pools.helpers(state, test)}
    commands: list[Command] = []
    start = value = of_test(state, worth, test, dice_pools.odds(state, test))
    while payers := [name for name, left in cubes.items() if left]:
        if dice_pools.at_best(state, test, dice_pools.net_shift(state, test)):
            break
        payer = min(payers, key=prices.__getitem__)
        boosted = replace(test, boosts=test.boosts + 1)
        better = of_test(state, worth, boosted, dice_pools.odds(state, boosted))
        last = test.purpose == "defend" and cubes[payer] == 1
        if better - value <= prices[payer] * (_LAST_CUBE if last else 1):
            commands.append(ROLL)
            break
        commands.append(make_command("boost", payer))
        cubes[payer] -= 1
        test, value = boosted, better
    return commands, test, value - start
