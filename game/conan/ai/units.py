"""Plans for an activation: the models of a tile, or an ally."""

from collections.abc import Hashable

from game.conan import constants as w
from game.conan import stats
from game.conan.ai import abilities, attacks
from game.conan.ai.analysis import Analysis
from game.conan.ai.candidates import SLIGHT, Candidate, Option, best_few
from game.conan.ai.danger import Danger, shoots
from game.conan.ai.positioning import Positioning
from game.conan.ai.trials import as_side
from game.conan.ai.trips import Trip, arrived, trips
from game.conan.commands import END, make_command
from game.conan.rules import movement
from game.conan.rules.activation import Activation, acting_refusal, ready
from game.conan.rules.orders import OnOrders, Orders, give_orders
from game.conan.state import Model
from game.core.tactics import Plan

_KEPT = 3
_ZEAL = 1.15
"""A blow also costs its target the turns that it will spend on recovering."""
_SECOND_DEED = 0.7


def activation(analysis: Analysis, frame: Activation) -> list[Plan]:
    state, positioning = analysis.state, Positioning(analysis)
    danger = Danger.of(analysis) if frame.side == w.HEROES else None
    models = [state.models[key] for key in frame.models if state.models[key].area]
    models = [model for model in models if not acting_refusal(state, model, frame.side)]
    every = {m.id: _within(frame, ideas(analysis, positioning, danger, m)) for m in models}
    options = {key: best_few(found, _KEPT) for key, found in every.items()}
    # The first attack ends everyone's free movement, so those who mean to walk go first.
    walkers = {
        model.id: best.gain
        for model in models
        for best in options[model.id][:1]
        if best.trip.points and best.gain > SLIGHT and movement.free_points(state, model)
    }
    found = [Plan((END,), f"{state.name(frame.tile)} can do no more good.", SLIGHT)]
    for model in models:
        waiting = sum([gain for key, gain in walkers.items() if key != model.id])
        for idea in options[model.id]:
            plan = idea.plan(state, model)
            if waiting and idea.option and idea.trip.commands:
                plan.commands, plan.stake = idea.trip.commands, None
            elif waiting and idea.option:
                plan.gain, plan.cost = min(plan.gain, 0.0), 0.0
            found.append(plan)
    return found


def _within(frame: Activation | None, found: list[Candidate]) -> list[Candidate]:
    """Those that any orders allow."""
    if not isinstance(frame, OnOrders):
        return found
    return [idea for idea in found if not idea.option or frame.allows(idea.option.commands[-1])]


def ideas(
    analysis: Analysis, positioning: Positioning, danger: Danger | None, model: Model
) -> list[Candidate]:
    state, prices = analysis.state, analysis.prices(model)
    reserve, found = len(prices) - 1, []
    now = positioning.appeal(model, model.area, reserve)[0]
    targets = {other.area for other in state.models.values() if other.side != model.side}
    targets |= analysis.breakables
    crowded = [hero.area for hero in analysis.heroes if not state.has_room(hero.area, model)]
    remote = shoots(model.sheet) or state.stat(model, stats.REACH) or state.stat(model, stats.WEB)
    is_gifted = (
        model.sheet.spells or model.kit.actions or model.id in analysis.unit_errands(model.side)
    )
    for trip in trips(analysis, model):
        appeal, why = positioning.appeal(model, trip.area, reserve - trip.gems)
        better = appeal - now - trip.fall - trip.toll - 0.02 * len(trip.commands)
        # A trial of a walk that gains nothing would walk back, and seem none the worse.
        if trip.commands and better > prices[trip.gems] / 2:
            price = prices[trip.gems]
            found.append(Candidate(better - price - SLIGHT, price, trip, None, why))
        near = trip.area in targets or not trip.commands
        near = near or any(area in state.terrain.adjoining(trip.area) for area in crowded)
        near = near or (remote and not targets.isdisjoint(state.terrain.sight(trip.area)))
        if trip.final or not (is_gifted or (near and not model.attacked)):
            continue
        with arrived(state, model, trip):
            deeds = list(attacks.attacks(analysis, danger, model)) if not model.attacked else []
            if is_gifted:
                deeds += abilities.options(analysis, danger, model, not trip.commands)
        for option in deeds:
            price = prices[min(reserve, trip.gems + option.gems)]
            gain = better + _ZEAL * option.benefit - price
            if option.gems and analysis.is_ward(model):
                left = max(0, reserve - trip.gems - option.gems)
                gain += positioning.appeal(model, trip.area, left)[0] - appeal
            found.append(Candidate(gain, price, trip, option, why, price - prices[trip.gems]))
    if movement.can_struggle(state, model) and movement.free_points(state, model):
        struggle = Option((make_command("struggle", model.id),), 0, 1.0, "struggle free of the web")
        found.append(Candidate(struggle.benefit, 0.0, Trip(model.area), struggle, ""))
    return found


def promise(
    analysis: Analysis,
    positioning: Positioning,
    danger: Danger | None,
    models: list[Model],
    price: int,
    side: str,
    frame: Activation | None = None,
) -> float:
    """What these models would achieve if the side activated them now, for so many gems."""
    state, total = analysis.state, 0.0
    if not models:
        return 0.0
    if any(model.side != side for model in models):
        return _on_loan(analysis, models, side)
    purse = state.purse_of(models[0])
    paid = purse.tire(price)
    twins: dict[Hashable, list[Candidate]] = {}
    for model in [model for model in models if model.area]:
        before = (model.walked, model.bought, model.halted, model.attacked)
        statuses = model.statuses
        if frame is None:
            ready(state, model)
        unique = model.id in analysis.unit_errands(model.side) or model.id in analysis.quarry
        key = (
            model.sheet.kind,
            model.area,
            model.damage,
            model.statuses,
            purse.reserve,
            unique and model.id,
        )
        if (found := twins.get(key)) is None:
            found = _within(frame, ideas(analysis, positioning, danger, model))
            found = twins[key] = sorted(found, key=lambda idea: -idea.gain)
        if found and found[0].gain > SLIGHT:
            total += found[0].gain + _second(found)
            paid += purse.tire(found[0].trip.gems)
        model.walked, model.bought, model.halted, model.attacked = before
        if model.statuses != statuses:
            model.statuses = statuses
            state.refit(model)
    purse.recover(paid)
    return total


def _on_loan(analysis: Analysis, models: list[Model], side: str) -> float:
    """They change sides while they are played, so that has to be done for real."""
    state = analysis.state.copy()
    lent = [state.models[model.id] for model in models]
    give_orders(state, Orders(as_side(side)), lent)
    inner = analysis.within(state)
    return promise(inner, Positioning(inner), None, [m for m in lent if m.side == side], 0, side)


def _second(found: list[Candidate]) -> float:
    """A caster can do more than one thing in the same place."""
    best = found[0]
    if best.option is None:
        return 0.0
    for idea in found:
        if idea.option and idea.trip is best.trip and idea.option.spell != best.option.spell:
            return _SECOND_DEED * max(0.0, idea.option.benefit - idea.price)
    return 0.0
