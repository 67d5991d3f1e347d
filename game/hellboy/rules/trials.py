"""Taking a test: spending cubes, rolling, rerolling, and what the score then does."""

from dataclasses import replace
from itertools import combinations

from game.core.events import Rerolled, Rolled
from game.hellboy.dice import BADGE, EFFECTS, REROLL, SKULL, score
from game.hellboy.events import Boosted, Scored
from game.hellboy.frames import Trial
from game.hellboy.orders import ACCEPT, ROLL, Order, order
from game.hellboy.rules import attacks, gear, investigation, pools
from game.hellboy.rules.harm import hurt_agent
from game.hellboy.rules.tracks import change_cubes
from game.hellboy.state import State


def options(state: State, trial: Trial) -> list[Order]:
    if trial.faces is not None:
        numbers = [str(n + 1) for n in range(len(trial.faces))]
        picks = (pick for n in range(len(numbers)) for pick in combinations(numbers, n + 1))
        return [ACCEPT, *(order("reroll", *pick) for pick in picks)]
    payers = [helper for helper in pools.helpers(state, trial) if helper.cubes]
    if not payers or pools.at_best(state, trial, pools.net_shift(state, trial)):
        return [ROLL]
    return [ROLL, *(order("boost", payer.id) for payer in payers)]


def answer(state: State, trial: Trial, command: Order) -> None:
    if command.verb == "boost":
        change_cubes(state, state.agents[command.agent], -1)
        state.emit(Boosted(trial.agent, command.agent))
        state.push(replace(trial, boosts=trial.boosts + 1))
    elif trial.faces is None:
        _roll(state, trial)
    else:
        _reroll(state, trial, list(trial.faces), command.dice)


def against(state: State, trial: Trial) -> int:
    """What the score is measured against."""
    match trial.purpose:
        case "defend":
            return trial.strength
        case "examine":
            return min(state.book.numbers.clue_scores)
        case "interact":
            return state.book.case.points[trial.target].score
    struck = pools.victims(state, trial.action, trial.target)
    return min((state.book.enemies[enemy.kind].resilience for enemy in struck), default=0)


def _roll(state: State, trial: Trial) -> None:
    dice = (*pools.pool(state, trial), state.book.effect_die)
    *faces, effect = rolled = tuple(state.chance.roll(die.faces) for die in dice)
    state.emit(Rolled(trial.agent, trial.skill, tuple(die.id for die in dice), rolled))
    if effect == REROLL:
        state.push(replace(trial, faces=tuple(faces)))
    else:
        _conclude(state, trial, score(faces, effect), effect)


def _reroll(state: State, trial: Trial, faces: list[int], numbers: tuple[int, ...]) -> None:
    dice = pools.pool(state, trial)
    for index in (number - 1 for number in numbers):
        before, faces[index] = faces[index], state.chance.roll(dice[index].faces)
        state.emit(Rerolled(trial.agent, index, dice[index].id, before, faces[index], True))
    _conclude(state, trial, score(faces, REROLL), REROLL)


def _conclude(state: State, trial: Trial, total: int, effect: int) -> None:
    agent = state.agents[trial.agent]
    needed, bonus = against(state, trial), pools.bonus(state, trial)
    state.emit(Scored(agent.id, trial.skill, trial.purpose, total, EFFECTS[effect], needed, bonus))
    if effect == SKULL and trial.gun:
        gear.empty(state, agent, trial.gun)
    own_action = state.phase == "agent" and trial.purpose != "defend"
    if effect == BADGE and own_action and not agent.badge_used:
        agent.badge_used = True
        state.resolve(f"agents/{agent.id}/badge", agent.id, agent.area)
    match trial.purpose:
        case "defend":
            hurt_agent(state, agent, needed - total, trial.target or None)
        case "examine":
            investigation.read_clue(state, agent, total)
        case "interact" if total >= needed:
            investigation.use_point(state, agent, trial.target)
        case "attack":
            attacks.land(state, trial, total)
