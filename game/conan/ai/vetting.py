"""A last look at the best plans: that they are legal, and that no special rule ruins them."""

from dataclasses import replace

from game.conan import constants as w
from game.conan.ai import trials
from game.conan.ai.analysis import Analysis
from game.conan.ai.appraisal import STEP
from game.conan.ai.evaluation import VICTORY
from game.conan.rules.defence import Defence
from game.conan.rules.rolls import Roll
from game.conan.state import State
from game.core.tactics import Plan

_MOST_LOOKS = 6


def vetted(analysis: Analysis, plans: list[Plan]) -> list[Plan]:
    state, rules = analysis.state, analysis.facts.rules
    legal = rules.legal(state)
    plans = [plan for plan in plans if plan.commands[0] in legal]
    plans = plans or [Plan((trials.idle_answer(rules, state),), "There is no better choice.", 0.0)]
    is_bent = any(agenda.plot.rules for agenda in analysis.mind.agendas.values())
    if not is_bent or len(plans) == 1 or isinstance(state.stack[-1], Roll | Defence):
        return plans
    plans.sort(key=lambda plan: -plan.gain)
    best = -2 * VICTORY
    for number, plan in enumerate(plans[:_MOST_LOOKS]):
        if plan.gain <= best:
            break
        if harm := _harm(analysis, plan):
            plans[number] = plan = replace(plan, gain=plan.gain - harm)
        best = max(best, plan.gain)
    return plans


def _harm(analysis: Analysis, plan: Plan) -> float:
    """What it would cost if it went as well as it could."""
    side = analysis.state.seat or ""
    after = trials.followed(analysis.facts.rules, analysis.state, plan.commands, trials.GOOD)
    if after.outcome:
        is_lost = after.outcome.winner == w.OPPONENT[side] and not trials.is_out_of_time(after)
        return VICTORY if is_lost else 0.0
    is_settled = trials.has_the_move(after, side) and not after.chance.revealed
    is_blow = plan.commands[-1].startswith(("melee", "shoot"))
    return _setback(analysis, after, side) if is_settled or is_blow else 0.0


def _setback(analysis: Analysis, after: State, side: str) -> float:
    agenda, needs = analysis.mind.agendas[side], analysis.needs_of(side)
    if not agenda.goals.ways or agenda.plot.stage(after) == agenda.plot.stage(analysis.state):
        return 0.0
    if needs.gaps:
        return 0.0  # It has no plan to spoil.
    later = analysis.within(after, analysis.may_plan).needs_of(side)
    if later.gaps:
        return 2 * STEP
    return STEP * max(0, min(2, (later.steps or 0) - (needs.steps or 0) - 1))
