"""Plans for an activation: the models of a tile, or an ally."""

from game.conan import words as w
from game.conan.orders import END, order
from game.conan.rules import movement
from game.conan.rules.activation import Activation
from game.conan.state import Model
from game.conan.tactics import combat, magic
from game.conan.tactics.danger import Danger, Ground, shoots
from game.conan.tactics.ideas import SLIGHT, Deed, Idea, Trip, arrived, best_few, trips
from game.conan.tactics.outlook import Outlook
from game.core.plans import Plan

_KEPT = 3
_SECOND_DEED = 0.7


def activation(outlook: Outlook, frame: Activation) -> list[Plan]:
    state, ground = outlook.state, Ground(outlook)
    danger = Danger(outlook) if frame.side == w.HEROES else None
    models = [state.models[key] for key in frame.models if state.models[key].area]
    options = {m.id: best_few(ideas(outlook, ground, danger, m), _KEPT) for m in models}
    # The first attack ends everyone's free movement, so those who mean to walk go first.
    walkers = {
        model.id: best.gain
        for model in models
        for best in options[model.id][:1]
        if best.trip.points and best.gain > SLIGHT and movement.free_points(model)
    }
    found = [Plan((END,), f"{state.name(frame.tile)} can do no more good.", SLIGHT)]
    for model in models:
        waiting = sum([gain for key, gain in walkers.items() if key != model.id])
        for idea in options[model.id]:
            plan = idea.plan(state, model)
            if waiting and idea.deed and idea.trip.orders:
                plan.commands, plan.stake = idea.trip.orders, None
            elif waiting and idea.deed:
                plan.gain, plan.cost = min(plan.gain, 0.0), 0.0
            found.append(plan)
    return found


def ideas(outlook: Outlook, ground: Ground, danger: Danger | None, model: Model) -> list[Idea]:
    state, prices = outlook.state, outlook.prices(model)
    reserve, found = len(prices) - 1, []
    now = ground.appeal(model, model.area, reserve)[0]
    targets = {other.area for other in state.models.values() if other.side != model.side}
    remote = shoots(model.sheet) or model.sheet.spells or state.setup.has_living_things
    remote = remote or not model.kit.skills.isdisjoint((w.REACH, w.WEB_PROJECTION))
    for trip in trips(outlook, model):
        appeal, why = ground.appeal(model, trip.area, reserve - trip.gems)
        better = appeal - now - trip.fall - 0.02 * len(trip.orders)
        if trip.orders:
            price = prices[trip.gems]
            found.append(Idea(better - price - SLIGHT, price, trip, None, why))
        near = trip.area in targets or not trip.orders or _beside_a_crowd(outlook, model, trip)
        if trip.final or not (near or remote) or (model.attacked and not model.sheet.spells):
            continue
        with arrived(state, model, trip):
            deeds = list(combat.attacks(outlook, danger, model))
            if model.sheet.spells:
                deeds += magic.castings(outlook, danger, model, not trip.orders)
        for deed in deeds:
            price = prices[min(reserve, trip.gems + deed.gems)]
            gain = better + deed.benefit - price
            found.append(Idea(gain, price, trip, deed, why, price - prices[trip.gems]))
    if w.WEBBED in model.effects and w.ROOTED not in model.effects and movement.free_points(model):
        struggle = Deed((order("struggle", model.id),), 0, 1.0, "struggle free of the web")
        found.append(Idea(struggle.benefit, 0.0, Trip(model.area), struggle, ""))
    return found


def _beside_a_crowd(outlook: Outlook, model: Model, trip: Trip) -> bool:
    state = outlook.state
    return any(
        not state.has_room(hero.area, model) and hero.area in state.terrain.adjoining(trip.area)
        for hero in outlook.heroes
    )


def promise(
    outlook: Outlook, ground: Ground, danger: Danger | None, models: list[Model], price: int
) -> float:
    """What these models would achieve if they were activated now, for so many gems."""
    state, total = outlook.state, 0.0
    purse = state.purses[models[0].sheet.payer]
    paid = purse.tire(price)
    for model in [model for model in models if model.area]:
        before = (model.walked, model.bought, model.halted, model.attacked, model.effects)
        model.freshen()
        if w.POSSESSED in model.effects:
            model.effects += (w.ROOTED,)
        found = sorted(ideas(outlook, ground, danger, model), key=lambda idea: -idea.gain)
        if found and found[0].gain > SLIGHT:
            total += found[0].gain + _second(found)
            paid += purse.tire(found[0].trip.gems)
        model.walked, model.bought, model.halted, model.attacked, model.effects = before
    purse.recover(paid)
    return total


def _second(found: list[Idea]) -> float:
    """A caster can do more than one thing in the same place."""
    best = found[0]
    if best.deed is None:
        return 0.0
    for idea in found:
        if idea.deed and idea.trip is best.trip and idea.deed.spell != best.deed.spell:
            return _SECOND_DEED * max(0.0, idea.deed.benefit - idea.price)
    return 0.0
