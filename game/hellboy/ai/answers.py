"""Plans for every question but the Agent phase's own."""

from game.core.tactics import Plan
from game.hellboy.ai import action_value
from game.hellboy.ai.agent_phase import cube_prices
from game.hellboy.ai.forecast import forecast
from game.hellboy.ai.objectives import Objectives
from game.hellboy.ai.reasons import prospects
from game.hellboy.ai.values import CUBE, KNOCK_OUT, Values
from game.hellboy.commands import Command
from game.hellboy.constants import SPENT_PHASES
from game.hellboy.rules import dice_pools
from game.hellboy.rules.doom import ThreatArrival
from game.hellboy.rules.movement import Disengage
from game.hellboy.rules.rest import RestChoice, Resting
from game.hellboy.rules.skill_tests import SkillTest
from game.hellboy.rules.targeting import distance_to_agents
from game.hellboy.state import State
from game.hellboy.text.prompts import label, lowered

_OF_A_LULL = ("take-time", "press-on")


def plans(state: State, worth: Values) -> list[Plan]:
    state = state.copy()
    frame = state.stack[-1]
    legal = list(frame.options(state))
    match frame:
        case SkillTest(faces=None):
            return _before_the_roll(state, worth, frame, legal)
        case SkillTest():
            return _rerolls(state, worth, frame, legal)
        case Disengage():
            return [_parting(state, worth, frame, command) for command in legal]
        case RestChoice():
            return [_lull(state, worth, command) for command in legal]
        case Resting():
            objectives = Objectives(state, worth)
            return [_respite(state, worth, objectives, command) for command in legal]
    return [_place(state, frame, command) for command in legal]


def _offer(state: State, command: Command, why: str, gain: float) -> Plan:
    return Plan(
        (command,), f"{label(state, command)}: {why}.", gain, answer=command.verb not in _OF_A_LULL
    )


def _before_the_roll(
    state: State, worth: Values, test: SkillTest, legal: list[Command]
) -> list[Plan]:
    payers = worth.payers(state, test)
    if state.phase == "agent":
        prices = cube_prices(state, worth, payers)
    else:
        price = 0.0 if state.phase in SPENT_PHASES else worth.spare_cube(state)
        prices = dict.fromkeys(state.agents, price)
    found = [_offer(state, legal[0], prospects(state, forecast(state, test)), 0.0)]
    table = action_value.rehearsed(state, worth, test)
    commands, boosted, tested, _ = action_value.best_boosts(state, worth, test, table, prices)
    if boosted.boosts > test.boosts:
        reason = f"{label(state, commands[0])}: {prospects(state, forecast(state, boosted))}."
        gain = tested - action_value.expected(table, dice_pools.odds(state, test))
        defends = test.purpose == "defend"
        found.append(Plan(tuple(commands), reason, gain, answer=True, defends=defends))
    return found


def _rerolls(state: State, worth: Values, test: SkillTest, legal: list[Command]) -> list[Plan]:
    table = action_value.rehearsed(state, worth, test)
    kept = action_value.expected(table, forecast(state, test).scores)
    found = []
    for command in legal:
        ahead = forecast(state, test, command.dice)
        gain = action_value.expected(table, ahead.scores) - kept - 0.001 * len(command.dice)
        found.append(_offer(state, command, prospects(state, ahead), gain))
    return found


def _parting(state: State, worth: Values, frame: Disengage, command: Command) -> Plan:
    agent = state.agents[frame.agent]
    if command.verb == "distract":
        return _offer(state, command, "nobody is hurt, and it stays behind", -CUBE)
    if command.verb == "suffer":
        cost = worth.hurt(agent, state.defs.numbers.leaving_damage)
        return _offer(state, command, "it would get in the way", -cost)
    # Whoever walks away from an enemy has a better use for its cubes, which a follower would spoil.
    return _offer(state, command, "that costs no wound", -2 * CUBE if agent.cubes else -0.3)


def _place(state: State, frame: object, command: Command) -> Plan:
    if isinstance(frame, ThreatArrival):
        explored = state.defs.layout.room_of[command.area] in state.explored
        why = "it can be reached there" if explored else "it is shut in there"
        return _offer(state, command, why, float(explored))
    burning = command.area in state.tokens["inferno"]
    away = min(distance_to_agents(state, command.area), 1)
    why = "it will burn there" if burning else "it is out of the way there"
    return _offer(state, command, why, 0.5 * burning + 0.3 * away)


def _lull(state: State, worth: Values, command: Command) -> Plan:
    if command.verb == "press-on":
        return _offer(state, command, "a rest is not worth the doom", 0.0)
    defs, objectives = state.defs, Objectives(state, worth)
    best = max(map(objectives.appeal, state.ways.areas))
    clues = len(state.tokens["clue"])
    gain = 0.5 * len(state.unloaded) - worth.doom(state) * defs.numbers.rest_doom
    for agent in sorted(state.agents.values(), key=lambda agent: agent.damage):
        healing = worth.healing(agent, defs.numbers.rest_healing)
        searching = 0.7 * worth.information(state) * (clues > 0)
        clues -= searching > healing
        gain += max(healing, searching) + KNOCK_OUT * agent.out
        gain += (best - objectives.appeal(agent.area)) / len(state.agents)
    if state.doom + defs.numbers.rest_doom + 2 > defs.case.doom > state.doom + 1:
        gain -= KNOCK_OUT  # It would leave no round in which to find the boss.
    return _offer(state, command, "healing and regrouping are worth the doom", gain)


def _respite(state: State, worth: Values, objectives: Objectives, command: Command) -> Plan:
    agent, gain = state.agents[command.model], objectives.appeal(command.area)
    objective = objectives.best(command.area)
    why = f"close to {objective.purpose}" if objective else "with nothing else to do"
    if command.verb == "search":
        there = state.copy()
        there.agents[agent.id].area = command.area
        ahead = forecast(there, SkillTest(agent.id, "examine", "examine"))
        gain += action_value.expected(action_value.payoffs(state, worth, ahead.test), ahead.scores)
        why = prospects(state, ahead)
    else:
        gain += worth.healing(agent, state.defs.numbers.rest_healing)
    reason = f"{state.defs.name(agent.id)}: {lowered(label(state, command))}, {why}."
    return Plan((command,), reason, gain, answer=True)
