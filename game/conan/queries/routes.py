"""Walks of several borders, priced by the same rules as a single step."""

from collections.abc import Collection
from heapq import heappop, heappush
from typing import NamedTuple

from game.conan.commands import Command
from game.conan.rules.movement import (
    buyable_points,
    free_points,
    hindering_cost,
    is_blocked,
    is_immobile,
    step_command,
)
from game.conan.state import Model, State
from game.conan.terrain import FALLS, Way


class Route(NamedTuple):
    points: int
    """Movement points, hindering included."""
    ways: tuple[Way, ...]
    hindering: int

    def gems(self, state: State, model: Model) -> int:
        return max(0, self.points - free_points(state, model))

    def commands(self, model: Model) -> tuple[Command, ...]:
        return tuple([step_command(model, way) for way in self.ways])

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
) -> dict[str, Route]:
    """The cheapest route to each area in reach, its own included.

    Without shortcuts, only harmless routes count. ``points`` defaults to all it can spend now.
    """
    if points is None:
        points = free_points(state, model) + buyable_points(state, model)
    if is_immobile(state, model):
        points = 0
    found: dict[str, Route] = {}
    queue = [(0, 0, model.area, Route(0, (), 0))]
    while queue:
        _, damage, here, route = heappop(queue)
        if here in found:
            continue
        found[here] = route
        if route.points >= points or is_blocked(state, model, here):
            continue
        delay = hindering_cost(state, model, here)
        for way in state.terrain.ways(here, state.gait(model, here)):
            cost = route.points + way.cost + delay
            if cost > points or way.area in found or (way.effect and not shortcuts):
                continue
            if state.has_room(way.area, model) and way.area not in avoid:
                onward = Route(cost, (*route.ways, way), route.hindering + delay)
                heappush(queue, (cost, damage + bool(way.effect), way.area, onward))
    return found


def single_steps(state: State, model: Model) -> list[Route]:
    """Every way across one border, whether or not the model can afford it."""
    delay = hindering_cost(state, model)
    ways = state.terrain.ways(model.area, state.gait(model))
    return [Route(way.cost + delay, (way,), delay) for way in ways]
