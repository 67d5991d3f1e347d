"""The makings of a plan: a trip to somewhere, and a deed to do there."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.conan.orders import END, Order, order
from game.conan.routes import routes
from game.conan.rules import casting
from game.conan.rules.movement import buyable_points, free_points, immobility
from game.conan.rules.shifting import hops
from game.conan.state import Model, State
from game.conan.tactics.blows import wounding
from game.conan.tactics.distances import FALL_WOUND
from game.conan.tactics.outlook import Outlook
from game.conan.telling.previews import fall_odds
from game.conan.terrain import FALLS
from game.core.odds import mean
from game.core.plans import Plan

SLIGHT = 0.05
"""A gain too small to act for."""


class Trip(NamedTuple):
    area: str
    orders: tuple[Order, ...] = ()
    gems: int = 0
    points: int = 0
    """Movement points used."""
    fall: float = 0.0
    """What the leap that ends it is likely to cost."""
    final: bool = False
    """Whether it rolls dice or reveals something, so that nothing can be planned beyond it."""


class Deed(NamedTuple):
    orders: tuple[Order, ...]
    gems: int
    benefit: float
    """Before the gems are paid for."""
    text: str
    stake: float | None = None
    """The part of the benefit that rides on dice or a card."""
    chance: float | None = None
    """Of what the text ends with."""

    @property
    def spell(self) -> str:
        return self.orders[0].spell


class Idea(NamedTuple):
    gain: float
    cost: float
    trip: Trip
    deed: Deed | None
    purpose: str
    price: float = 0.0
    """Of the deed's gems."""

    @property
    def orders(self) -> tuple[Order, ...]:
        return self.trip.orders + (self.deed.orders if self.deed else ())

    def plan(self, state: State, model: Model) -> Plan:
        trip, deed = self.trip, self.deed
        steps, stake = [], None
        if trip.orders:
            verb = (
                "leap down" if trip.fall else "go" if trip.orders[-1].verb == "move" else "teleport"
            )
            steps.append(f"{verb} to {state.setup.label(trip.area)}")
        if deed:
            steps.append(deed.text if deed.chance is None else deed.text.format(deed.chance))
            stake = None if deed.stake is None else deed.stake - self.price
        elif trip.final:
            stake = -trip.fall
        text = " and ".join(steps) + ("" if deed else f", to {self.purpose}")
        return Plan(
            self.orders, f"{model.sheet.name}: {text}.", self.gain, self.cost, stake, actor=model.id
        )


def trips(outlook: Outlook, model: Model) -> list[Trip]:
    """Staying put, and the ways to each area in reach this turn."""
    state = outlook.state
    found = [Trip(model.area)]
    if free_points(model) or buyable_points(state, model):
        secret = [area for areas in state.suspects.values() for area in areas if model.sheet.hero]
        ways = list(routes(state, model).values())
        if any(way.effect == FALLS for route in ways for way in route.ways):
            ways += [r for r in routes(state, model, False).values() if r not in ways]
        for route in ways:
            stops = [way for way in route.ways if way.effect == FALLS or way.area in secret]
            if not route.ways or (stops and stops[0] is not route.ways[-1]):
                continue
            area, fall = route.ways[-1].area, 0.0
            if route.ways[-1].effect == FALLS:
                # Distances count a leap as a detour, so a cheaper fall would pass for progress.
                damages = fall_odds(state, model, area)
                fall = max(wounding(outlook, model, damages), FALL_WOUND * mean(damages))
            orders = route.orders(model)
            found.append(Trip(area, orders, route.gems(model), route.points, fall, bool(stops)))
    for spell in model.sheet.spells:
        if spell.effect == "teleport" and not immobility(model):
            walked = {trip.area: trip.gems for trip in found if not trip.fall}
            most = min(4, casting.budget(state, model, spell) // spell.cost)
            for area, distance in hops(state, model, most).items():
                gems = distance * spell.cost
                if gems < walked.get(area, gems + 1):
                    jump = order("cast", model.id, spell.id, area, gems=gems)
                    unknown = model.sheet.hero and any(area in a for a in state.suspects.values())
                    gems += casting.surcharge(model)
                    found.append(Trip(area, (jump,), gems, final=unknown))
    return found


@contextmanager
def arrived(state: State, model: Model, trip: Trip) -> Iterator[None]:
    """Stand a model at the end of a trip, poorer by its gems, and then put it back."""
    home, held_by = model.area, model.held_by
    purse = state.purses[model.sheet.payer]
    state.place(model, trip.area)
    purse.tire(trip.gems)
    try:
        yield
    finally:
        purse.recover(trip.gems)
        state.place(model, home)
        model.held_by = held_by


def best_few(ideas: list[Idea], most: int) -> list[Idea]:
    """The best, and the one that a player careless of the cost would like best."""
    ideas = sorted(ideas, key=lambda idea: -idea.gain)
    rash = max(ideas, key=lambda idea: idea.gain + idea.cost, default=None)
    kept: dict[tuple[str, ...], Idea] = {}
    for idea in ideas:
        if len(kept) == most:
            break
        deed = idea.deed.orders[0] if idea.deed else END
        kept.setdefault((idea.trip.area, deed.verb, deed.spell, deed.target), idea)
    few = list(kept.values())
    return [*few, rash] if rash and not any(idea is rash for idea in few) else few
