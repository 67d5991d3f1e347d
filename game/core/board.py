"""The compiled board: areas, the borders between them, and who sees whom."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

Point = tuple[float, float]
Pair = tuple[str, str]


def pair(one: str, other: str) -> Pair:
    """Names a border or a sight line the same way from both ends."""
    return (one, other) if one < other else (other, one)


@dataclass(frozen=True, slots=True)
class Area:
    id: str
    label: str
    kind: str
    level: int
    capacity: int
    room: str | None
    centre: Point
    """The sight point."""
    outline: tuple[Point, ...]
    sees: tuple[str, ...]
    """Other areas in sight when no door is closed, in the map's order."""
    borders: Mapping[str, tuple[str, ...]]
    """Every touching area, with the kinds of border that lie between."""
    indoors: str | None = None
    """What it is built of, if it is part of a building. Only the picture heeds it."""


@dataclass(frozen=True, slots=True)
class Barrier:
    """A wall, flap, parapet or the like, as it was drawn."""

    kind: str
    line: tuple[Point, ...]
    filled: bool = False
    height: int | None = None


@dataclass(frozen=True, slots=True)
class Passage:
    """The longest stretch of one kind of border between two areas."""

    line: tuple[Point, ...]
    middle: Point
    """Where a model crosses, and where a door or a gap is drawn."""
    angle: float
    """The border's direction there, in degrees clockwise from east."""


@dataclass(frozen=True, eq=False)
class Board:
    width: float
    height: float
    areas: Mapping[str, Area]
    barriers: tuple[Barrier, ...]
    passages: Mapping[Pair, Mapping[str, Passage]]
    """By touching pair, then by kind of border."""
    crossings: Mapping[Pair, frozenset[Pair]]
    """For each sight line, the open borders that it runs across. A door on one blocks it."""
    origin: Point = (0, 0)
    """Where the top left corner lies in Tiled, for a map drawn above or left of its origin."""
    _distances: dict[str, dict[str, int]] = field(default_factory=dict, repr=False)

    def passage(self, one: str, other: str, via: str = "") -> Passage:
        """Where two neighbours' border is crossed: by that kind, or else by the easiest."""
        kinds = self.passages[pair(one, other)]
        return next(kinds[kind] for kind in (via, "open", "flap", *kinds) if kind in kinds)

    def areas_along(self, origin: str, area: str) -> tuple[str, ...]:
        """Those that the line between two sight points runs over, in order, without its ends."""
        return _areas_along(self, origin, area)

    def distances(self, origin: str) -> Mapping[str, int]:
        """How many areas away everything is, counting any two that touch, through walls too."""
        if origin not in self._distances:
            found = {origin: 0}
            queue = deque([origin])
            while queue:
                here = queue.popleft()
                for there in self.areas[here].borders:
                    if there not in found:
                        found[there] = found[here] + 1
                        queue.append(there)
            self._distances[origin] = found
        return self._distances[origin]


@lru_cache(maxsize=4096)
def _areas_along(board: Board, origin: str, area: str) -> tuple[str, ...]:
    import shapely  # slow to import, and seldom needed

    start, end = board.areas[origin].centre, board.areas[area].centre
    line, keys = shapely.linestrings([start, end]), list(board.areas)
    index = _outlines(board)
    near = [n for n in index.query(line, "intersects") if keys[n] not in (origin, area)]
    stretches = shapely.intersection(line, index.geometries[near])
    lengths, distances = (
        shapely.length(stretches),
        shapely.distance(stretches, shapely.points(start)),
    )
    crossed = sorted(
        (away, n) for n, length, away in zip(near, lengths, distances, strict=True) if length
    )
    return tuple(keys[n] for _, n in crossed)


@lru_cache(maxsize=8)
def _outlines(board: Board) -> Any:
    import shapely

    return shapely.STRtree([shapely.Polygon(area.outline) for area in board.areas.values()])
