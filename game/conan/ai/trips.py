"""The ways in which a model could get somewhere in this turn, and what each would cost."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from game.conan.ai.analysis import Analysis
from game.conan.ai.attack_value import wounding
from game.conan.ai.distances import FALL_WOUND, FAR
from game.conan.ai.hazards import Hazard
from game.conan.ai.traits import is_jump
from game.conan.commands import Command, make_command
from game.conan.queries.odds import fall_odds
from game.conan.queries.routes import Route, routes
from game.conan.rules import casting
from game.conan.rules.forced_movement import hops
from game.conan.rules.movement import buyable_points, free_points, is_immobile
from game.conan.state import Model, State
from game.conan.terrain import FALLS
from game.core.odds import mean

_LONGEST_JUMP = 4


class Trip(NamedTuple):
    area: str
    commands: tuple[Command, ...] = ()
    gems: int = 0
    points: int = 0
    """Movement points used."""
    fall: float = 0.0
    """What the leap that ends it is likely to cost."""
    final: bool = False
    """Whether it rolls dice or reveals something, so that nothing can be planned beyond it."""
    toll: float = 0.0
    """What special rules are likely to cost it on the way and there, less what they would here."""


def trips(analysis: Analysis, model: Model) -> list[Trip]:
    """Staying put, and the ways to each area in reach this turn."""
    hazard = analysis.hazard(model)
    found = _walks(analysis, model, hazard)
    if model.sheet.spells:
        found += _jumps(analysis.state, model, found)
    if hazard.entering or hazard.staying:
        entering, staying = dict(hazard.entering), dict(hazard.staying)
        here = staying.get(model.area, 0.0)
        found = [
            trip._replace(toll=entering.get(trip.area, 0.0) + staying.get(trip.area, 0.0) - here)
            for trip in found
        ]
    return [Trip(model.area), *found]


def _walks(analysis: Analysis, model: Model, hazard: Hazard) -> list[Trip]:
    state, found = analysis.state, list[Trip]()
    if not (free_points(state, model) or buyable_points(state, model)):
        return found
    risky = [area for area, _ in hazard.entering]
    tables = [routes(state, model, avoid=risky)]
    may_fall = FALLS in [way.effect for route in tables[0].values() for way in route.ways]
    if may_fall:
        tables.append(routes(state, model, False, avoid=risky))
    if risky:
        deadly = [area for area, toll in hazard.entering if toll >= FAR]
        tables.append(routes(state, model, avoid=deadly))
    eventful = [*_suspects(state, model), *risky, *hazard.stirring]
    for area, route in merged(tables):
        ways = route.ways if may_fall or eventful else ()
        stops = ways and [way for way in ways if way.effect == FALLS or way.area in eventful]
        if stops and stops[0] is not route.ways[-1]:
            continue
        fall = 0.0
        if route.ways[-1].effect == FALLS:
            if any(item.life for item in model.kit.items):
                continue
            # Distances count a leap as a detour, so a cheaper fall would pass for progress.
            damages = fall_odds(state, model, area)
            fall = max(wounding(analysis, model, damages), FALL_WOUND * mean(damages))
        gems = route.gems(state, model)
        found.append(Trip(area, route.commands, gems, route.points, fall, bool(stops)))
    return found


def merged(tables: list[Mapping[str, Route]]) -> Iterator[tuple[str, Route]]:
    """Each of their routes that goes anywhere, once."""
    for number, table in enumerate(tables):
        earlier = tables[:number]
        for area, route in table.items():
            if route.ways and not (earlier and any(t.get(area) == route for t in earlier)):
                yield area, route


def _jumps(state: State, model: Model, walks: list[Trip]) -> list[Trip]:
    """To the areas that are cheaper to reach so than on foot."""
    found: list[Trip] = []
    for spell in casting.spells_of(state, model):
        if not is_jump(spell) or is_immobile(state, model):
            continue
        prices = {trip.area: trip.gems for trip in (*walks, *found) if not trip.fall}
        most = min(_LONGEST_JUMP, casting.budget(state, model, spell) // max(1, spell.cost))
        for area, distance in hops(state, model, most).items():
            gems = distance * spell.cost
            if area != model.area and gems < prices.get(area, gems + 1):
                jump = make_command("cast", model.id, spell.id, area, gems=gems)
                gems += casting.surcharge(state, model)
                found.append(Trip(area, (jump,), gems, final=area in _suspects(state, model)))
    return found


def _suspects(state: State, model: Model) -> list[str]:
    """The areas in which it might come upon a secret."""
    return [area for areas in state.suspects.values() for area in areas if model.sheet.hero]


@contextmanager
def arrived(state: State, model: Model, trip: Trip) -> Iterator[None]:
    """Stand a model at the end of a trip, poorer by its gems, and then put it back."""
    home = model.area
    purse = state.purse_of(model)
    state.place(model, trip.area)
    purse.tire(trip.gems)
    try:
        yield
    finally:
        purse.recover(trip.gems)
        state.place(model, home)
