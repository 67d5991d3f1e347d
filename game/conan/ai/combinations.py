"""Plans that take a search through the turn: wins, getaways, and stopping the other side's."""

from dataclasses import replace
from itertools import takewhile

from game.conan import constants as w
from game.conan.ai import endgame, trials, vetting, wariness
from game.conan.ai.analysis import Analysis
from game.conan.ai.endgame import QUICK, THOROUGH, Effort, Threat
from game.conan.ai.evaluation import VICTORY
from game.conan.ai.turn_search import Breadth, Dice, Found
from game.conan.ai.wording import line
from game.conan.commands import END
from game.conan.rules.turns import HeroesTurn, OverlordsTurn, Stances
from game.conan.state import State
from game.core.chance import Chance
from game.core.tactics import Plan, greediest

_GETAWAY = 25.0
_PARRY = 22.0
_DETAINING = 10.0
"""To stop a getaway, or a win that needs luck, is not worth any price."""
_SAMPLES = 16
_LIKELY = 0.65
"""A line that wins so often is played, whatever it costs if it fails."""
_MOST_CHECKED = 4
_AGAIN = THOROUGH._replace(positions=600)
"""Once the turn is under way. The search at its start found nothing, and less is left to try."""
_WITH_BLOWS = THOROUGH._replace(positions=3000, harm=0.0)
"""Sure harm comes of special rules, which a guess at the damage would overlook."""
_CHECKING = THOROUGH._replace(positions=120)
_FIGHTING = THOROUGH._replace(positions=600, breadth=Breadth.LIKELY)
_MENDING = _FIGHTING._replace(positions=200)
_CAUTIOUS = THOROUGH._replace(positions=400)
_LONGEST_TURN = 80


def quick(analysis: Analysis) -> list[Plan]:
    """Empty if nothing is at stake. Otherwise the usual plans too, for those who would miss it."""
    state, side = analysis.state, analysis.state.side
    frame = state.stack[-1]
    if state.seat != side or _is_midway(analysis):
        return []
    plan = _win(analysis, QUICK, Dice.NONE) or _getaway(analysis, QUICK)
    if plan is None and isinstance(frame, OverlordsTurn) and frame.activations:
        threat = endgame.threat(analysis, w.HEROES, QUICK, getaways=False)
        plan = _parry(analysis, threat, QUICK, Dice.NONE)
    if plan is None:
        return []
    plans = vetting.vetted(analysis, analysis.mind.answers(analysis))
    return [_with_its_deeds(plan, plans), *plans]


def thorough(analysis: Analysis, plans: list[Plan]) -> list[Plan]:
    state, side = analysis.state, analysis.state.side
    is_free = trials.has_the_move(state, side) or isinstance(state.stack[-1], Stances)
    best = greediest(plans)
    is_settled = best.gain >= VICTORY or (best.answer and not is_free)
    is_spent = all(each.verb in ("end", "dredge") for each in analysis.facts.rules.legal(state))
    if state.seat != side or _is_midway(analysis) or is_settled or is_spent:
        return plans
    effort = THOROUGH if isinstance(state.stack[-1], Stances | OverlordsTurn) else _AGAIN
    sure = _WITH_BLOWS if effort is THOROUGH and analysis.facts.has_sure_harm else effort
    if plan := _win(analysis, sure, Dice.WORST) or _likely_win(analysis):
        return [plan]
    if plan := _getaway(analysis, effort):
        return [plan, *plans]
    is_begun = not isinstance(state.stack[-1], Stances | HeroesTurn | OverlordsTurn)
    # An activation was searched before it began, and a getaway is not worth a long search.
    watch = _CHECKING if is_begun else endgame.WATCHFUL
    threat = endgame.threat(analysis, w.OPPONENT[side], watch, getaways=not is_begun)
    if threat is None:
        return [*_precautions(analysis), *_without_blunders(analysis, plans)]
    efforts = {Dice.NONE: THOROUGH, Dice.FAIR: _FIGHTING}
    if threat.runner or is_begun:
        efforts = {Dice.NONE: _MENDING if is_begun else _FIGHTING}
    for dice, effort in efforts.items():
        if plan := _parry(analysis, threat, effort, dice):
            if plan.commands[0] == END and is_begun:
                return _in_place(plans)
            is_forced = dice is Dice.NONE and not threat.runner
            return [replace(_with_its_deeds(plan, plans), decisive=is_forced), *plans]
    return wariness.too_late(analysis, plans, threat) if threat.runner else plans


def _precautions(analysis: Analysis) -> list[Plan]:
    """Against a win that takes only fair dice. ``wariness`` does this for the Overlord's wards."""
    side = analysis.state.side
    if analysis.wards and side == w.OVERLORD:
        return []
    threat = endgame.threat(analysis, w.OPPONENT[side], _CHECKING, Dice.FAIR, getaways=False)
    plan = _parry(analysis, threat, _CAUTIOUS, Dice.NONE)
    return [plan] if plan else []


def _is_midway(analysis: Analysis) -> bool:
    """Through the stances. It has looked already, when the first was chosen."""
    frame = analysis.state.stack[-1]
    return isinstance(frame, Stances) and len(frame.undecided) < len(analysis.heroes)


def _in_place(plans: list[Plan]) -> list[Plan]:
    """Those that leave every model where it stands."""
    return [plan for plan in plans if not plan.commands[0].startswith("move")] or plans


def _with_its_deeds(plan: Plan, plans: list[Plan]) -> Plan:
    """A tile that is played to bar the way will also do whatever else it can."""
    same = [each.gain for each in plans if each.commands == plan.commands[:1]]
    return replace(plan, gain=plan.gain + max([0.0, *same]))


def _plan(state: State, found: Found, gain: float, why: str) -> Plan:
    said = line(state, found.commands) or "End the turn"
    reason = f"{said[0].upper()}{said[1:]}. {why}"
    commands = found.commands[: max(1, found.certain)]
    return Plan(commands, reason, gain, searched=True, decisive=gain >= VICTORY)


def _win(analysis: Analysis, effort: Effort, dice: Dice) -> Plan | None:
    found = endgame.finish(analysis, analysis.state.side, effort, dice)
    return found and _plan(analysis.state, found, 3 * VICTORY, "That wins.")


def _getaway(analysis: Analysis, effort: Effort) -> Plan | None:
    state = analysis.state
    escape = endgame.getaway(analysis, effort, Dice.NONE) if state.side == w.HEROES else None
    return escape and _plan(state, escape[1], _GETAWAY, f"Then {state.name(escape[0])} is safe.")


def _parry(analysis: Analysis, threat: Threat | None, effort: Effort, dice: Dice) -> Plan | None:
    state = analysis.state
    found = threat and endgame.parry(analysis, state.side, threat, effort, dice)
    if not (threat and found):
        return None
    enemy = state.defs.side_name(w.OPPONENT[state.side])
    peril = f"{state.name(threat.runner)} gets away" if threat.runner else f"{enemy} can win"
    gain = _DETAINING if threat.dice is Dice.FAIR else _PARRY
    if threat.runner:
        after = trials.followed(analysis.facts.rules, state, found.commands)
        gain = _DETAINING + analysis.ambush() - analysis.within(after).ambush()
        if gain <= 0:
            return None
    plan = _plan(state, found, gain, f"Otherwise {peril} next turn.")
    # The models that bar the way may as well strike, so their activation is not ended yet.
    moves = tuple(takewhile(lambda command: command != END, plan.commands))
    return replace(plan, commands=moves or plan.commands)


def _likely_win(analysis: Analysis) -> Plan | None:
    state = analysis.state
    found = endgame.finish(analysis, state.side, _FIGHTING, Dice.FAIR)
    if not found:
        return None
    chance = sum([_wins(analysis, found, seed) for seed in range(_SAMPLES)]) / _SAMPLES
    is_last = not analysis.horizon and state.defs.out_of_time != state.side
    if chance < (0.2 if is_last else _LIKELY):
        return None
    return _plan(state, found, VICTORY, f"That wins about {round(chance * 10)} times in 10.")


def _wins(analysis: Analysis, found: Found, seed: int) -> bool:
    """With real dice, and veterans to answer questions and to finish the turn."""
    rules, state, side = analysis.facts.rules, analysis.state.copy(), analysis.state.side
    state.chance, waiting = Chance.seeded(seed), list(found.commands)
    for _ in range(_LONGEST_TURN):
        if not state.seat or state.side != side:
            break
        if waiting and waiting[0] in rules.legal(state):
            command = waiting.pop(0)
        elif waiting and not trials.is_asked(state):
            del waiting[0]
            continue
        else:
            plans = analysis.mind.answers(Analysis(analysis.mind, state))
            command = trials.best_command(rules, state, plans)
        if not trials.applied(rules, state, command):
            return False
    return trials.winner(state) == side


def _without_blunders(analysis: Analysis, plans: list[Plan]) -> list[Plan]:
    """The enemy has no sure win now. Marks down the plans that would give it one."""
    state, enemy = analysis.state, w.OPPONENT[analysis.state.side]
    if not endgame.is_near(analysis, enemy):
        return plans
    ranked = sorted(plans, key=lambda plan: -plan.gain)
    found = [plan for plan in ranked[_MOST_CHECKED:] if plan.commands == (END,)]
    for plan in ranked[:_MOST_CHECKED]:
        risk = 0.0
        for height in (trials.GOOD, trials.BEST) if plan.stake is not None else (trials.FAIR,):
            after = trials.followed(analysis.facts.rules, state, plan.commands, height)
            if after.seat and endgame.threat(
                analysis.within(after), enemy, _CHECKING, getaways=False
            ):
                risk = _PARRY * (0.3 if height == trials.BEST else 1.0)
                break
        found.append(replace(plan, gain=plan.gain - risk) if risk else plan)
    return found
