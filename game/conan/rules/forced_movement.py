"""Where a spell can take a model."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from game.conan.definitions import Gait
from game.conan.rules.movement import cross, is_immobile, packed_huts, traps, ways_out
from game.conan.state import Frame, Model, State
from game.conan.terrain import FALLS, WRECKS, Terrain, Way
from game.core.board import Board
from game.engine.records import AreaId, ModelId


class Walks(dict[str, tuple[Way, ...]]):
    """The ways to each area. Never changed once made, so it hashes by identity."""

    __hash__ = object.__hash__  # type: ignore[assignment]


_NOWHERE = Walks()


def hops(state: State, model: Model, most: int) -> Mapping[str, int]:
    """Teleportation: how many areas away each one in range is, through anything but a crowd."""
    if is_immobile(state, model):
        return {}
    return _hops(state.defs.board, model.area, state.closed_to(model), most)


@lru_cache(maxsize=4096)
def _hops(board: Board, origin: str, full: frozenset[str], most: int) -> dict[str, int]:
    found, edge = {origin: 0}, [origin]
    for distance in range(1, most + 1):
        touching = {area: None for here in edge for area in board.areas[here].borders}
        edge = [area for area in touching if area not in found and area not in full]
        found |= dict.fromkeys(edge, distance)
    del found[origin]
    return found


def forced_walks(state: State, model: Model, most: int) -> Walks:
    """Mind Control: the shortest harmless walk to each area in range."""
    if is_immobile(state, model):
        return _NOWHERE
    gait, full = state.gait(model), state.full[model.sheet.size]
    held, packed = traps(state, model, most), packed_huts(state, model)
    return harmless_walks(state.terrain, model.area, gait, full, held, packed, most)


@lru_cache(maxsize=1 << 14)
def harmless_walks(
    terrain: Terrain,
    origin: str,
    gait: Gait,
    full: frozenset[str],
    held: tuple[str, ...],
    packed: tuple[str, ...],
    most: int,
) -> Walks:
    found: dict[str, tuple[Way, ...]] = {origin: ()}
    edge = [origin]
    for _ in range(most):
        walks = [
            (*found[here], way)
            for here in edge
            if here not in held
            for way in terrain.ways(here, gait)
            if way.area not in found and way.effect != FALLS and way.area not in full
            if way.effect != WRECKS or here not in packed
        ]
        edge = []
        # Of equally short walks, take the one that leaves most doors and walls standing.
        for walk in sorted(walks, key=lambda walk: len([way for way in walk if way.effect])):
            if found.setdefault(walk[-1].area, walk) is walk:
                edge.append(walk[-1].area)
    del found[origin]
    return _interned(tuple(found.items()))


@lru_cache(maxsize=1 << 13)
def _interned(walks: tuple[tuple[str, tuple[Way, ...]], ...]) -> Walks:
    return Walks(walks)


@dataclass(slots=True)
class ForcedWalk(Frame):
    """One border at a time, so that a scenario's traps catch the model on its way."""

    tag = "forced-walk"

    model: ModelId
    steps: tuple[tuple[AreaId, str], ...]
    """Each area ahead, and the kind of border into it."""

    def advance(self, state: State) -> None:
        model = state.models[self.model]
        state.stack.pop()
        for way in ways_out(state, model) if model.area and self.steps else ():
            if (way.area, way.via) == self.steps[0] and state.has_room(way.area, model):
                if rest := self.steps[1:]:
                    state.stack.append(ForcedWalk(self.model, rest))
                cross(state, model, way)
                return
