"""What one action or one test can be expected to gain, before its cubes are counted."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from game.core.odds import Odds
from game.hellboy.ai.objectives import Objectives
from game.hellboy.ai.values import CUBE, TRACK_STEP, WOUND, Values
from game.hellboy.commands import ROLL, Command, make_command
from game.hellboy.dice import PLUS_ONE, score_odds
from game.hellboy.rules import actions, dice_pools, inventory, investigation, skill_tests
from game.hellboy.rules.skill_tests import SkillTest
from game.hellboy.state import Agent, Enemy, State

Payoffs = Sequence[float]
"""What each score is worth, from 0 up. The last stands for any higher too."""

_WARINESS = 1.3
"""How fast a door loses its worth as the team spends the cubes that would meet what is inside."""
_LAST_CUBE = 2.0
"""An agent who spends every cube on Defence is never rid of the attacker."""
_MOST_BOOSTS = 8
_HIGHEST_SCORE = 40
"""Past it, the payoffs of an attack are taken to be level."""


def expected(payoffs: Payoffs, scores: Odds, bonus: int = 0) -> float:
    best = payoffs[-1]
    return best + sum([(pay - best) * p for pay, p in zip(payoffs[bonus:], scores, strict=False)])


def payoffs(state: State, worth: Values, test: SkillTest) -> Payoffs:
    """For an attack, just its damage and what befalls a minion: see ``rehearsed``."""
    agent = state.agents[test.agent]
    match test.purpose:
        case "defend":
            return [-worth.hurt(agent, amount) for amount in range(test.strength, -1, -1)]
        case "examine":
            each, best = worth.information(state), max(state.defs.numbers.clue_scores)
            return [each * investigation.information_for(state, n) for n in range(best + 1)]
        case "interact" | "act":
            needed = skill_tests.against(state, test)
            failure = _scoring(state, worth, test, 0) * worth.choosiness(state, test.target)
            return [*[failure] * needed, _scoring(state, worth, test, needed)]
    tables = [
        _against(state, worth, test, enemy)
        for enemy in dice_pools.victims(state, test.action, test.target)
    ]
    if len(tables) == 1:
        return tables[0]
    scores = range(max(map(len, tables), default=1))
    return [sum(table[min(score, len(table) - 1)] for table in tables) for score in scores]


def _against(state: State, worth: Values, test: SkillTest, enemy: Enemy) -> Payoffs:
    *wounds, kill = worth.damage(state, enemy)
    margin, action = dice_pools.margin(state, test, enemy), state.defs.actions_by_id[test.action]
    fate = 0.0
    if enemy.id != state.boss and action.removes:
        return [kill]
    if enemy.id != state.boss and action.stuns and not enemy.stunned:
        fate = worth.stun(state, enemy)
    scores = range(min(len(wounds) - margin, _HIGHEST_SCORE))
    table = [wounds[max(0, score + margin)] + fate for score in scores]
    return table if len(table) == _HIGHEST_SCORE else [*table, kill]


def rehearsed(state: State, worth: Values, test: SkillTest) -> Payoffs:
    """The payoffs, with whatever the case's rules add to an attack that kills or fails to."""
    table = payoffs(state, worth, test)
    if test.purpose != "attack":
        return table
    *short, kill = table
    if len(table) < _HIGHEST_SCORE:
        kill = _scoring(state, worth, test, len(short))
    score = min(len(short) - 1, 1 + skill_tests.against(state, test))
    extra = _scoring(state, worth, test, score) - short[score] if short else 0.0
    return [*(pay + extra for pay in short), kill]


def _scoring(state: State, worth: Values, test: SkillTest, score: int) -> float:
    return worth.change(state, lambda there: skill_tests.settle(there, test, score, PLUS_ONE))


def curve(state: State, test: SkillTest, table: Payoffs, cubes: int) -> list[float]:
    """What a test is worth with no more cubes spent on it, and with each of up to so many."""
    defs, shift = state.defs, dice_pools.net_shift(state, test)
    found = []
    for more in range(min(cubes, _MOST_BOOSTS) + 1):
        scores = score_odds(defs.pool(test.agent, test.skill, shift + more), defs.effect_die)
        found.append(expected(table, scores, dice_pools.effort(state, test, more)))
        if dice_pools.at_best(state, test, shift + more):
            break
    return found


class Boosts(NamedTuple):
    commands: list[Command]
    """Up to the roll."""
    test: SkillTest
    """As it is then."""
    worth: float
    price: float
    """Of the cubes."""


def best_boosts(
    state: State, worth: Values, test: SkillTest, table: Payoffs, prices: Mapping[str, float]
) -> Boosts:
    """The cheapest cubes, as many as gain most. Several may pay where one alone would not."""
    purse = sorted(
        (prices[payer.id] * (_LAST_CUBE if test.purpose == "defend" and not n else 1), payer.id)
        for payer in worth.payers(state, test)
        for n in range(payer.cubes)
    )
    worths = curve(state, test, table, len(purse))
    costs = list(accumulate((price for price, _ in purse), initial=0.0))
    number = max(range(len(worths)), key=lambda n: worths[n] - costs[n])
    commands = [make_command("boost", payer) for _, payer in purse[:number]]
    boosted = replace(test, boosts=test.boosts + number)
    cubes = sum(helper.cubes for helper in dice_pools.helpers(state, test))
    if cubes > number and not dice_pools.at_best(state, test, dice_pools.net_shift(state, boosted)):
        commands.append(ROLL)
    return Boosts(commands, boosted, worths[number], costs[number])


def of_action(state: State, worth: Values, objectives: Objectives, command: Command) -> float:
    """Besides its test, if it has one."""
    agent, rolls = state.agents[command.model], actions.test_for(state, command)
    match command.verb:
        case verb if verb in actions.DEEDS and rolls:
            action = state.defs.actions_by_id[command.action_id]
            used_up = worth.item(state) if command.action_id in agent.carries else 0.0
            return -TRACK_STEP * action.costs - used_up
        case "explore":
            door = objectives.doors[agent.area, command.target]
            return door.worth * _readiness(state, command.target)
        case "reload":
            return 0.6 + 0.7 * _rank(state, agent, "shoot")
        case "clear":
            return objectives.swarm() if command.target == "swarm" else WOUND
        case "trade":
            return CUBE * _suits_better(state, agent, state.agents[command.target], command.means)
    return 0.0 if rolls else objectives.of_doing(command)


def _readiness(state: State, room: str) -> float:
    """A door is best opened with cubes in hand, and with the last fight over."""
    defs, agents = state.defs, state.standing()
    fresh = sum(agent.cubes for agent in agents) / (defs.numbers.cubes * len(agents))
    loose = [e for e in state.enemies.values() if state.room_of(e) in state.explored]
    near = sum(any(state.ways.between(a.area, e.area) <= 2 for a in agents) for e in loose)
    if room == defs.lair_room:
        together = all(state.all_ways.between(defs.lair, agent.area) <= 3 for agent in agents)
        urgent = defs.case.doom - state.doom <= 2
        return float(urgent or (fresh >= 0.6 and together and not near))
    return max(0.0, 1 - _WARINESS * (1 - fresh) - near / len(agents))


def _rank(state: State, agent: Agent, skill: str) -> int:
    return state.defs.colours.index(state.defs.pool(agent.id, skill, 0)[0])


def _suits_better(state: State, giver: Agent, friend: Agent, name: str) -> bool:
    item = state.defs.parts.items[name]
    skills = [skill for skill in item.upgrades if skill != "defence"]
    if item.gun and name in inventory.guns(state, giver)[1:]:
        skills.append("shoot")
    return any(_rank(state, friend, skill) > _rank(state, giver, skill) for skill in skills)
