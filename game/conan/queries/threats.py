"""Who could reach and hit a hero in the Overlord's next turn, at the River's present prices.

Each model is weighed by itself, with everyone else standing still. Reinforcements are not counted.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.conan import constants as w
from game.conan.commands import make_command
from game.conan.queries.previews import damage_odds
from game.conan.queries.routes import routes
from game.conan.rules import activation, attacks, casting, spells
from game.conan.rules.forced_movement import hops
from game.conan.rules.movement import buyable_points, free_points
from game.conan.rules.river import open_events
from game.conan.rules.strikes import Attack
from game.conan.rules.targeting import enemies_in, melee_targets, ranged_targets
from game.conan.state import Model, State
from game.core.odds import mean


class Threat(NamedTuple):
    model: str
    tile: str
    gems: int
    """The least that it costs: activations, movement and spells."""
    area: str
    """Where it would attack from."""
    wounds: float
    """Expected, with no guard."""
    twice: bool
    """Whether it takes both activations."""


def next_reserve(state: State) -> int:
    """The gems that the Overlord's next turn would start with."""
    purse = state.purses[w.OVERLORD]
    return purse.reserve + min(state.recovery, purse.life - purse.reserve)


def threats(state: State, hero: str, area: str = "") -> list[Threat]:
    """Against a hero where it stands, or in another area. The cheapest come first."""
    future = state.copy()
    purse = future.purses[w.OVERLORD]
    purse.spent, purse.reserve = {}, next_reserve(state)
    future.place(future.models[hero], area or state.models[hero].area)
    for model in future.models.values():
        if model.side == w.OVERLORD and model.effects:
            future.relieve(model, w.YIELDING)

    found: dict[str, Threat] = {}
    for tile, price in sorted(_prices(future).items(), key=lambda each: each[1]):
        for key in future.defs.tiles[tile].models:
            if key not in found and future.models[key].area and price <= purse.reserve:
                ways = _ways(future.copy(), key, hero, tile, price)
                if cheapest := min(ways, key=lambda way: (way.gems, -way.wounds), default=None):
                    found[key] = cheapest
    return sorted(found.values(), key=lambda threat: (threat.gems, -threat.wounds))


def _prices(state: State) -> dict[str, int]:
    """A tile costs its place, or that of the event tile if Forced March can take it."""
    prices = {tile: place for place, tile in enumerate(state.river, 1)}
    tiles, events = state.defs.tiles, state.defs.scenario.overlord.events
    chosen = [events[number - 1] for number in open_events(state)]
    groups = {step.march for event in chosen for step in (event, *event.do)}
    raven = min((price for tile, price in prices.items() if tiles[tile].unit == w.EVENT), default=0)
    return {
        tile: min(price, raven) if raven and not groups.isdisjoint(tiles[tile].groups) else price
        for tile, price in prices.items()
    }


def _ways(state: State, key: str, hero: str, tile: str, price: int) -> Iterator[Threat]:
    model, purse = state.models[key], state.purses[w.OVERLORD]
    budget, again = purse.reserve, len(state.river)
    activation.ready(state, model)
    purse.reserve = budget - price
    first = {area: price + gems for area, gems in _stands(state, model).items()}
    activation.stand_down(state, model)
    stands = {area: (gems, False) for area, gems in first.items()}
    for start, spent in first.items():
        if spent + again <= budget:
            state.place(model, start)
            purse.reserve = budget - spent - again
            for area, gems in _stands(state, model).items():
                option = (spent + again + gems, True)
                stands[area] = min(stands.get(area, option), option)
    for area, (spent, twice) in stands.items():
        state.place(model, area)
        purse.reserve = budget - spent
        for gems, attack in _attacks(state, model, hero):
            yield Threat(key, tile, spent + gems, area, mean(damage_odds(state, attack)), twice)


def _stands(state: State, model: Model) -> dict[str, int]:
    """The gems that it takes to be in each area within one activation."""
    points = free_points(model) + buyable_points(state, model)
    stands = {area: way.gems(model) for area, way in routes(state, model, points=points).items()}
    for spell in model.sheet.spells:
        if spell.effect == "teleport":
            most = casting.budget(state, model, spell) // spell.cost
            for area, distance in hops(state, model, most).items():
                gems = distance * spell.cost + casting.surcharge(model)
                stands[area] = min(stands.get(area, gems), gems)
    return stands


def _attacks(state: State, model: Model, hero: str) -> Iterator[tuple[int, Attack]]:
    """Each attack that the model could make from where it stands, with its price."""
    dice = model.sheet.dice
    if dice[w.MELEE] and hero in melee_targets(state, model):
        yield 0, attacks.attack_for(state, make_command("melee", model.id, hero))
    if dice[w.RANGED] and hero in ranged_targets(state, model):
        yield 0, attacks.attack_for(state, make_command("shoot", model.id, hero))
    sight = state.terrain.sight(model.area)
    for spell in model.sheet.spells:
        aimed = spell.effect == "attack" and hero in enemies_in(state, model, sight, w.SPELL)
        spread = spell.effect == "area-attack" and state.models[hero].area in sight
        if (aimed or spread) and casting.budget(state, model, spell) >= spell.cost:
            yield spell.cost + casting.surcharge(model), spells.spell_attack(model, spell, hero)
