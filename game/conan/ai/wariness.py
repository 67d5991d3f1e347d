"""How master keeps the Overlord's wards alive: those whom the heroes must kill.

A veteran spends the gems that should guard them, and veteran heroes seldom punish that.
"""

import math
from dataclasses import replace

from game.conan import constants as w
from game.conan.ai import endgame, trials
from game.conan.ai.analysis import Analysis
from game.conan.ai.endgame import Threat
from game.conan.ai.evaluation import evaluate
from game.conan.commands import END
from game.conan.rules.turns import OverlordsTurn
from game.core.tactics import Plan, greediest, rivals

_HEED = 0.5
"""The share of an ambush that counts against one plan. The rest of the turn may yet avert it."""
_MOST_TRIED = 8
_TRUST = 0.1
"""The weight of a plan's own gain, beside that of the turn that it leads to."""
_LONGEST_TURN = 80


def wary(analysis: Analysis, plans: list[Plan]) -> list[Plan]:
    """Each with what it does to the chance of an ambush."""
    state, rules = analysis.state, analysis.facts.rules
    if not (_is_his(analysis) and analysis.wards and len(plans) > 1):
        return plans

    def risk(plan: Plan) -> float:
        after = state if plan.commands[0] == END else trials.followed(rules, state, plan.commands)
        return analysis.within(after).ambush() - now if after.seat else 0.0

    now = analysis.ambush()
    return [replace(plan, gain=plan.gain - _HEED * risk(plan)) for plan in plans]


def at_bay(analysis: Analysis, plans: list[Plan]) -> list[Plan]:
    """When he has only his wards left to play for, the one plan that lets the turn end best."""
    has_prey = any(analysis.part(hero) == "ward" for hero in analysis.heroes)
    if not (_is_his(analysis) and analysis.is_at_bay) or has_prey:
        return plans
    return _best_ending(analysis, plans, None)


def too_late(analysis: Analysis, plans: list[Plan], getaway: Threat) -> list[Plan]:
    """The same when his prey is about to get away, so that wounds short of death are wasted."""
    if not (_is_his(analysis) and analysis.wards):
        return plans
    return _best_ending(analysis, plans, getaway)


def _best_ending(analysis: Analysis, plans: list[Plan], getaway: Threat | None) -> list[Plan]:
    tried = rivals(plans)[:_MOST_TRIED]
    if len(tried) == 1:
        return tried
    return [max(tried, key=lambda plan: _TRUST * plan.gain + _ending(analysis, plan, getaway))]


def _is_his(analysis: Analysis) -> bool:
    return analysis.state.seat == analysis.state.side == w.OVERLORD


def _ending(analysis: Analysis, plan: Plan, getaway: Threat | None) -> float:
    """The best at which he could stop, if veterans played on and the dice fell fairly."""
    rules, state, best = analysis.facts.rules, analysis.state.copy(), -math.inf
    for _ in range(_LONGEST_TURN):
        if plan.commands[0] == END and isinstance(state.stack[-1], OverlordsTurn):
            break
        trials.play(rules, state, trials.best_command(rules, state, [plan]))
        for command in plan.commands[1:]:
            if command in (legal := rules.legal(state)):
                trials.play(rules, state, legal[legal.index(command)])
        if not state.seat or state.side != w.OVERLORD:
            return math.inf if trials.winner(state) == w.OVERLORD else best
        now = Analysis(analysis.mind, state)
        if isinstance(state.stack[-1], OverlordsTurn):
            best = max(best, _standing(now, getaway))
        plan = greediest(analysis.mind.answers(now))
    return max(best, _standing(Analysis(analysis.mind, state), getaway))


def _standing(analysis: Analysis, getaway: Threat | None) -> float:
    value, state = -evaluate(analysis, w.OVERLORD) - analysis.ambush(), analysis.state
    if getaway and (runner := state.models[getaway.runner]).area:
        later = trials.next_turn(analysis.facts.rules, state, w.HEROES)
        if endgame.still_works(analysis, later, w.HEROES, getaway):
            lives = analysis.lives(runner)
            value -= lives[-1] - lives[state.life(runner)]
    return value
