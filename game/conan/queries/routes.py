"""Walks of several borders, priced by the same rules as a single step."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from game.conan.commands import Command
from game.conan.constants import OPPONENT
from game.conan.definitions import Gait
from game.conan.rules.movement import (
    buyable_points,
    free_points,
    hindering_cost,
    is_immobile,
    packed_huts,
    step_command,
    traps,
    ways_out,
)
from game.conan.state import Model, State
from game.conan.terrain import FALLS, WRECKS, Terrain, Way


class Route(NamedTuple):
    points: int
    """Movement points, hindering included."""
    ways: tuple[Way, ...]
    hindering: int
    commands: tuple[Command, ...]

    def gems(self, state: State, model: Model) -> int:
        return max(0, self.points - free_points(state, model))

    @property
    def harmless(self) -> bool:
        """Whether it takes no fall, and leaves every door and wall standing."""
        return not any(way.effect for way in self.ways)

    @property
    def leaps_midway(self) -> bool:
        return any(way.effect == FALLS for way in self.ways[:-1])


def routes(
    state: State,
    model: Model,
    shortcuts: bool = True,
    points: int | None = None,
    avoid: Collection[str] = (),
) -> Mapping[str, Route]:
    """The cheapest route to each area in reach, its own included.

    Without shortcuts, only harmless routes count. ``points`` defaults to all it can spend now.
    """
    if points is None:
        points = free_points(state, model) + buyable_points(state, model)
    if is_immobile(state, model):
        points = 0
    kit, areas = model.kit, state.defs.board.areas
    crowds = state.heads[OPPONENT[model.side]]
    hindered = areas if state.defs.adds_hindering else [a for a, heads in crowds.items() if heads]
    going = _Going(
        model.id,
        kit.gait,
        () if kit.steady else tuple([(area, state.gait(model, area)) for area in areas]),
        tuple([(area, hindering_cost(state, model, area)) for area in hindered]),
        traps(state, model, points),
        packed_huts(state, model),
        state.full[model.sheet.size].union(avoid),
    )
    return _routes(state.terrain, going, model.area, points, shortcuts)


class _Going(NamedTuple):
    """All that a model's routes depend on, besides the terrain."""

    model: str
    gait: Gait
    gaits: tuple[tuple[str, Gait], ...]
    """By area, if that matters."""
    delays: tuple[tuple[str, int], ...]
    traps: tuple[str, ...]
    packed: tuple[str, ...]
    shut: frozenset[str]


@lru_cache(maxsize=256)  # More would seldom be asked for again, and slow the garbage collector.
def _routes(
    terrain: Terrain, going: _Going, origin: str, points: int, shortcuts: bool
) -> dict[str, Route]:
    gaits, delays = dict(going.gaits), dict(going.delays)
    found: dict[str, Route] = {}
    queue = [(0, 0, origin, Route(0, (), 0, ()))]
    while queue:
        _, damage, here, route = heappop(queue)
        if here in found:
            continue
        found[here] = route
        if route.points >= points or here in going.traps:
            continue
        delay = delays.get(here, 0)
        for way in terrain.ways(here, gaits.get(here, going.gait)):
            cost = route.points + way.cost + delay
            if cost > points or way.area in found or way.area in going.shut:
                continue
            if way.effect == WRECKS and here in going.packed:
                continue
            if shortcuts or not way.effect:
                commands = (*route.commands, step_command(going.model, way))
                onward = Route(cost, (*route.ways, way), route.hindering + delay, commands)
                heappush(queue, (cost, damage + bool(way.effect), way.area, onward))
    return found


def single_steps(state: State, model: Model) -> list[Route]:
    """Every way across one border, whether or not the model can afford it."""
    delay = hindering_cost(state, model)
    ways = ways_out(state, model)
    return [Route(way.cost + delay, (way,), delay, (step_command(model.id, way),)) for way in ways]
