"""Plans for every question but the Agent phase's own."""

from game.core.plans import Plan
from game.hellboy import frames
from game.hellboy.orders import Order
from game.hellboy.previews import forecast, preview
from game.hellboy.rules import flow, pools
from game.hellboy.rules.targets import distance_to_agents
from game.hellboy.state import State
from game.hellboy.tactics import benefits
from game.hellboy.tactics.errands import Errands
from game.hellboy.tactics.reasons import prospects
from game.hellboy.tactics.turn import cube_prices
from game.hellboy.tactics.worth import CUBE, KNOCK_OUT, Worth
from game.hellboy.telling.prompts import label, lowered

_OF_A_LULL = ("take-time", "press-on")


def plans(state: State, worth: Worth) -> list[Plan]:
    state = state.copy()
    frame, legal = state.stack[-1], flow.legal(state)
    match frame:
        case frames.Trial(faces=None):
            return _before_the_roll(state, worth, frame, legal)
        case frames.Trial():
            return [_reroll(state, worth, frame, command) for command in legal]
        case frames.Parting():
            return [_parting(state, worth, frame, command) for command in legal]
        case frames.Lull():
            return [_lull(state, worth, command) for command in legal]
        case frames.Respite():
            errands = Errands(state, worth)
            return [_respite(state, worth, errands, command) for command in legal]
    return [_place(state, frame, command) for command in legal]


def _offer(state: State, command: Order, why: str, gain: float) -> Plan:
    return Plan(
        (command,), f"{label(state, command)}: {why}.", gain, answer=command.verb not in _OF_A_LULL
    )


def _before_the_roll(
    state: State, worth: Worth, trial: frames.Trial, legal: list[Order]
) -> list[Plan]:
    payers = [helper for helper in pools.helpers(state, trial) if helper.cubes]
    if state.phase == "agent":
        prices = cube_prices(state, worth, payers)
    else:
        prices = {payer.id: CUBE * (state.phase not in frames.SPENT_PHASES) for payer in payers}
    found = [_offer(state, legal[0], prospects(state, forecast(state, trial)), 0.0)]
    commands, boosted, gain = benefits.best_boosts(state, worth, trial, prices)
    if boosted.boosts > trial.boosts:
        reason = f"{label(state, commands[0])}: {prospects(state, forecast(state, boosted))}."
        defends = trial.purpose == "defend"
        found.append(Plan(tuple(commands), reason, gain, answer=True, defends=defends))
    return found


def _reroll(state: State, worth: Worth, trial: frames.Trial, command: Order) -> Plan:
    ahead = forecast(state, trial, command.dice)
    gain = benefits.of_test(state, worth, trial, ahead.scores) - 0.001 * len(command.dice)
    kept = benefits.of_test(state, worth, trial, forecast(state, trial).scores)
    return _offer(state, command, prospects(state, ahead), gain - kept)


def _parting(state: State, worth: Worth, frame: frames.Parting, command: Order) -> Plan:
    agent = state.agents[frame.agent]
    if command.verb == "distract":
        return _offer(state, command, "nobody is hurt, and it stays behind", -CUBE)
    if command.verb == "suffer":
        cost = worth.hurt(agent, state.book.numbers.leaving_damage)
        return _offer(state, command, "it would get in the way", -cost)
    # Whoever walks away from an enemy has a better use for its cubes, which a follower would spoil.
    return _offer(state, command, "that costs no wound", -2 * CUBE if agent.cubes else -0.3)


def _place(state: State, frame: frames.Frame, command: Order) -> Plan:
    if isinstance(frame, frames.Arrival):
        explored = state.book.layout.room_of[command.area] in state.explored
        why = "it can be reached there" if explored else "it is shut in there"
        return _offer(state, command, why, float(explored))
    burning = command.area in state.tokens["inferno"]
    away = min(distance_to_agents(state, command.area), 1)
    why = "it will burn there" if burning else "it is out of the way there"
    return _offer(state, command, why, 0.5 * burning + 0.3 * away)


def _lull(state: State, worth: Worth, command: Order) -> Plan:
    if command.verb == "press-on":
        return _offer(state, command, "a rest is not worth the doom", 0.0)
    book, errands = state.book, Errands(state, worth)
    best = max(map(errands.appeal, state.ways.areas))
    clues = len(state.tokens["clue"])
    gain = 0.5 * len(state.unloaded) - worth.doom(state) * book.numbers.rest_doom
    for agent in sorted(state.agents.values(), key=lambda agent: agent.damage):
        healing = worth.healing(agent, book.numbers.rest_healing)
        searching = 0.7 * worth.information(state) * (clues > 0)
        clues -= searching > healing
        gain += max(healing, searching) + KNOCK_OUT * agent.out
        gain += (best - errands.appeal(agent.area)) / len(state.agents)
    if state.doom + book.numbers.rest_doom + 2 > book.case.doom > state.doom + 1:
        gain -= KNOCK_OUT  # It would leave no round in which to find the boss.
    return _offer(state, command, "healing and regrouping are worth the doom", gain)


def _respite(state: State, worth: Worth, errands: Errands, command: Order) -> Plan:
    agent, gain = state.agents[command.agent], errands.appeal(command.area)
    errand = errands.best(command.area)
    why = f"close to {errand.purpose}" if errand else "with nothing else to do"
    if ahead := preview(state, command).forecast:
        gain += benefits.of_test(state, worth, ahead.trial, ahead.scores)
        why = prospects(state, ahead)
    else:
        gain += worth.healing(agent, state.book.numbers.rest_healing)
    reason = f"{state.book.name(agent.id)}: {lowered(label(state, command))}, {why}."
    return Plan((command,), reason, gain, answer=True)
