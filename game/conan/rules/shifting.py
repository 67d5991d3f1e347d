"""Where a spell can take a model."""

from collections.abc import Mapping
from functools import lru_cache

from game.conan.rules.movement import blocker, immobility
from game.conan.state import Model, State
from game.conan.terrain import FALLS, Gait, Terrain, Way
from game.conan.words import BLOCKING
from game.core.board import Board


def _full_areas(state: State, model: Model) -> frozenset[str]:
    return frozenset([area for area in state.crowd if not state.has_room(area, model)])


def hops(state: State, model: Model, most: int) -> Mapping[str, int]:
    """Teleportation: how many areas away each one in range is, through anything but a crowd."""
    if immobility(model):
        return {}
    return _hops(state.setup.board, model.area, model.sheet.size, _full_areas(state, model), most)


@lru_cache(maxsize=2048)
def _hops(board: Board, origin: str, size: int, full: frozenset[str], most: int) -> dict[str, int]:
    found, edge = {origin: 0}, [origin]
    for distance in range(1, most + 1):
        touching = {area: None for here in edge for area in board.areas[here].borders}
        edge = [
            area
            for area in touching
            if area not in found and area not in full and board.areas[area].capacity >= size
        ]
        found |= dict.fromkeys(edge, distance)
    del found[origin]
    return found


def forced_walks(state: State, model: Model, most: int) -> Mapping[str, tuple[Way, ...]]:
    """Mind Control: the shortest harmless walk to each area in range."""
    if immobility(model):
        return {}
    traps = frozenset(
        [
            other.area
            for other in state.models.values()
            if other.side != model.side
            and (BLOCKING in other.kit.skills or other.id == model.held_by)
            and other.area
            and blocker(state, model, other.area)
        ]
    )
    full = _full_areas(state, model)
    return _walks(state.terrain, model.area, model.kit.gait, model.sheet.size, full, traps, most)


@lru_cache(maxsize=2048)
def _walks(
    terrain: Terrain,
    origin: str,
    gait: Gait,
    size: int,
    full: frozenset[str],
    traps: frozenset[str],
    most: int,
) -> dict[str, tuple[Way, ...]]:
    found: dict[str, tuple[Way, ...]] = {origin: ()}
    edge = [origin]
    for _ in range(most):
        walks = [
            (*found[here], way)
            for here in edge
            if here not in traps
            for way in terrain.ways(here, gait)
            if way.effect != FALLS
            and way.area not in full
            and terrain.board.areas[way.area].capacity >= size
        ]
        edge = []
        # Of equally short walks, take the one that leaves most doors and walls standing.
        for walk in sorted(walks, key=lambda walk: sum(bool(way.effect) for way in walk)):
            if found.setdefault(walk[-1].area, walk) is walk:
                edge.append(walk[-1].area)
    del found[origin]
    return found
