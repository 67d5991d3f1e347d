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

_MOST_LOOKS = 12
_MOST_QUESTIONS = 6


def vetted(analysis: Analysis, plans: list[Plan]) -> list[Plan]:
    state, rules = analysis.state, analysis.facts.rules
    legal = rules.legal(state)
    plans = [plan for plan in plans if plan.commands[0] in legal]
    plans = plans or [Plan((trials.idle_answer(rules, state),), "There is no better choice.", 0.0)]
    has_rules = any(agenda.plot.rules for agenda in analysis.mind.agendas.values())
    has_rules = has_rules or analysis.facts.briefs[state.side].can_blunder
    is_special = has_rules or analysis.needs_of(state.side).steps is not None
    if not is_special or len(plans) == 1 or isinstance(state.stack[-1], Roll | Defence):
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
    """How much to take off its gain, judged by playing it with good dice."""
    state, side = analysis.state, analysis.state.seat or ""
    after, veto = _played(analysis, plan, trials.GOOD), max(0.0, plan.gain) + STEP
    if after.outcome:
        return VICTORY + veto if _is_lost(after, side) else 0.0
    agenda = analysis.mind.agendas[side]
    is_blow = plan.commands[-1].startswith(("melee", "shoot"))
    if is_blow:
        lucky = _played(analysis, plan, trials.BEST)
        if _is_unscathed(state, lucky, side) and _is_same_stage(analysis, lucky, side):
            return veto
        if _is_overkill(analysis, lucky, side, plan.actor):
            return veto
    if not _is_same_stage(analysis, after, side):
        is_settled = trials.has_the_move(after, side) and not after.chance.revealed
        return _setback(analysis, after, side, plan.actor) if is_settled or is_blow else 0.0
    is_backward = agenda.goals.needs(after).gaps > agenda.goals.needs(state).gaps
    return veto if is_backward or _spends_savings(analysis, after, side) else 0.0


def _is_lost(state: State, side: str) -> bool:
    return trials.winner(state) == w.OPPONENT[side] and not trials.is_out_of_time(state)


def _is_same_stage(analysis: Analysis, after: State, side: str) -> bool:
    plot = analysis.mind.agendas[side].plot
    return plot.stage(after) == plot.stage(analysis.state)


def _is_overkill(analysis: Analysis, after: State, side: str, actor: str) -> bool:
    """Whether it has killed a model that was needed alive, with a blow that no errand asks for."""
    dead = after.slain.keys() - analysis.state.slain.keys()
    asked = [each for each in analysis.needs_of(side).errands() if each.subject in dead]
    if not dead or any(not each.doers or actor in each.doers for each in asked):
        return False
    if after.outcome:
        return _is_lost(after, side)
    return _has_a_way(analysis, side) and _steps(analysis, after, side) is None


def _played(analysis: Analysis, plan: Plan, height: float) -> State:
    """A copy after the plan, with no die rerolled and the enemy declining what it is asked."""
    rules, side = analysis.facts.rules, analysis.state.seat
    after = trials.followed(rules, analysis.state, plan.commands, height)
    for _ in range(_MOST_QUESTIONS):
        if trials.is_asked(after) and (after.seat != side or isinstance(after.stack[-1], Roll)):
            trials.play(rules, after, trials.idle_answer(rules, after), height)
            after.chance.revealed = True
    return after


def _has_a_way(analysis: Analysis, side: str) -> bool:
    agenda, needs = analysis.mind.agendas[side], analysis.needs_of(side)
    is_open = needs.steps is not None or agenda.is_open(analysis.state, needs)
    return bool(agenda.goals.ways) and is_open


def _steps(analysis: Analysis, after: State, side: str) -> int | None:
    return analysis.mind.agendas[side].steps_from(after, analysis.may_plan)


def _setback(analysis: Analysis, after: State, side: str, actor: str) -> float:
    """For a plan that moves the plot on: the steps that it adds to the side's way to victory."""
    if not _has_a_way(analysis, side):
        return 0.0
    if (steps := _steps(analysis, after, side)) is None:
        return 2 * STEP
    needs = analysis.needs_of(side)
    is_busy = not actor or any(actor in each.doers for each in needs.errands())
    # Two plans may differ by a step for no good reason, but an idle model has no cause to risk it.
    leeway = 1 if is_busy or after.slain != analysis.state.slain else 0
    return STEP * max(0, min(2, steps - (needs.steps or 0) - leeway))


def _is_unscathed(before: State, after: State, side: str) -> bool:
    """Whether the side's enemies, and all doors and objects, are just as they were."""
    pairs = [(before.models[key], after.models[key]) for key in before.sides[w.OPPONENT[side]]]
    if not trials.has_the_move(after, side) or before.battered != after.battered:
        return False
    return all(
        (before.life(was), was.area, was.statuses) == (after.life(now), now.area, now.statuses)
        for was, now in pairs
    )


def _spends_savings(analysis: Analysis, after: State, side: str) -> bool:
    """Whether it spends gems while a model waits for enough to pay for a step of the plan."""
    state = analysis.state
    income = state.recovery if side == w.OVERLORD else analysis.refill
    for errand in analysis.needs_of(side).errands():
        for key in errand.doers if errand.price > income else ():
            was, now = state.models[key], after.models[key]
            if was.area in errand.areas and after.funds(now) < min(errand.price, state.funds(was)):
                return True
    return False
