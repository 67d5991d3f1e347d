"""What one action or one test can be expected to gain, before its cubes are counted."""

from dataclasses import replace

from game.core.odds import Odds
from game.hellboy.frames import Trial
from game.hellboy.orders import ROLL, Order, order
from game.hellboy.previews import stakes
from game.hellboy.rules import actions, gear, pools
from game.hellboy.state import Agent, State
from game.hellboy.tactics.errands import Errands
from game.hellboy.tactics.worth import CUBE, ITEM, TRACK_STEP, WOUND, Worth

_WARINESS = 1.3
"""How fast a door loses its worth as the team spends the cubes that would meet what is inside."""
_LAST_CUBE = 3.0
"""An agent who spends every cube on Defence is never rid of the attacker."""


def of_test(state: State, worth: Worth, trial: Trial, scores: Odds) -> float:
    agent, total = state.agents[trial.agent], 0.0
    for stake in stakes(state, trial, scores):
        match trial.purpose:
            case "defend":
                total -= sum(chance * worth.hurt(agent, n) for n, chance in enumerate(stake.odds))
            case "examine":
                total += stake.expected * worth.information(state)
            case "interact":
                total += stake.decisive * worth.point(state, trial.target, agent)
            case _:
                enemy = state.enemies[stake.subject]
                total += worth.damage(state, enemy, stake.odds)
                total += (1 - stake.decisive) * _affliction(state, worth, trial.action, enemy.id)
    return total


def _affliction(state: State, worth: Worth, action: str, target: str) -> float:
    deed, enemy = state.book.deeds[action], state.enemies[target]
    if target == state.boss:
        return 0.0
    if deed.removes:
        return worth.burden(state, enemy)
    return worth.stun(enemy) * (deed.stuns and not enemy.stunned)


def of_action(state: State, worth: Worth, errands: Errands, command: Order) -> float:
    """The state must be a copy."""
    agent = state.agents[command.agent]
    trial = actions.trial_for(state, command)
    tested = of_test(state, worth, trial, pools.odds(state, trial)) if trial else 0.0
    match command.verb:
        case verb if verb in actions.DEEDS:
            return tested + _side_effects(state, worth, agent, command)
        case "explore":
            door = errands.doors[agent.area, command.target]
            return door.worth * _readiness(state, command.target)
        case "interact" if not trial:
            return worth.point(state, command.target, agent)
        case "reload":
            return 0.6 + 0.7 * _rank(state, agent, "shoot")
        case "clear":
            return errands.swarm() if command.target == "swarm" else WOUND
        case "trade":
            return CUBE * _suits_better(state, agent, state.agents[command.target], command.means)
    return tested


def _side_effects(state: State, worth: Worth, agent: Agent, command: Order) -> float:
    deed = state.book.deeds[command.action]
    struck = pools.victims(state, command.action, command.target)
    total = -TRACK_STEP * deed.costs
    if deed.then:
        total += worth.effects(state, deed.then, agent, struck[0].area if struck else "")
    if not deed.skill:
        total += sum(_affliction(state, worth, command.action, enemy.id) for enemy in struck)
    if command.action in agent.carries:
        total -= ITEM * (0.3 if state.confrontation else 1)
    return total


def _readiness(state: State, room: str) -> float:
    """A door is best opened with cubes in hand, and with the last fight over."""
    book, agents = state.book, state.standing()
    fresh = sum(agent.cubes for agent in agents) / (book.numbers.cubes * len(agents))
    loose = [e for e in state.enemies.values() if state.room_of(e) in state.explored]
    near = sum(any(state.ways.between(a.area, e.area) <= 2 for a in agents) for e in loose)
    if room == book.lair_room:
        lair = book.case.confrontation.lair
        together = all(state.all_ways.between(lair, agent.area) <= 3 for agent in agents)
        urgent = book.case.doom - state.doom <= 2
        return float(urgent or (fresh >= 0.8 and together and not near))
    return max(0.0, 1 - _WARINESS * (1 - fresh) - 1.5 * near / len(agents))


def _rank(state: State, agent: Agent, skill: str) -> int:
    return state.book.colours.index(state.book.pool(agent.id, skill, 0)[0])


def _suits_better(state: State, giver: Agent, friend: Agent, name: str) -> bool:
    item = state.book.parts.items[name]
    skills = [skill for skill in item.upgrades if skill != "defence"]
    if item.gun and name in gear.guns(state, giver)[1:]:
        skills.append("shoot")
    return any(_rank(state, friend, skill) > _rank(state, giver, skill) for skill in skills)


def best_boosts(
    state: State, worth: Worth, trial: Trial, prices: dict[str, float]
) -> tuple[list[Order], Trial, float]:
    """Spend cubes on a test while each gains more than its price. The state must be a copy.

    Returns the commands up to the roll, the test as it is then, and what the cubes gain.
    """
    cubes = {helper.id: helper.cubes for helper in pools.helpers(state, trial)}
    commands: list[Order] = []
    start = value = of_test(state, worth, trial, pools.odds(state, trial))
    while payers := [name for name, left in cubes.items() if left]:
        if pools.at_best(state, trial, pools.net_shift(state, trial)):
            break
        payer = min(payers, key=prices.__getitem__)
        boosted = replace(trial, boosts=trial.boosts + 1)
        better = of_test(state, worth, boosted, pools.odds(state, boosted))
        last = trial.purpose == "defend" and cubes[payer] == 1
        if better - value <= prices[payer] * (_LAST_CUBE if last else 1):
            commands.append(ROLL)
            break
        commands.append(order("boost", payer))
        cubes[payer] -= 1
        trial, value = boosted, better
    return commands, trial, value - start
