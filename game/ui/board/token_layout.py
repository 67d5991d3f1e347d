"""Where tokens stand: spread out in their area, keeping their places and never overlapping."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from statistics import median
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.board import Area, Board, Point
from game.ui.kit import Colour
from game.ui.kit.game_pieces import Shape
from game.ui.kit.hot_spots import TipSource

Floats = NDArray[np.float32]

_GRID = 38
_HALF_WALL = 9
_SHRINK = 0.92
_ELBOW_ROOM = 1.16


@dataclass(frozen=True, slots=True)
class Token:
    """A model or, given a picture, a marker such as a chest."""

    id: str
    area: str
    emblem: str = ""
    colour: Colour = (200, 190, 170)
    shape: Shape | None = None
    size: float = 1
    life: int | None = None
    """Shown on a badge."""
    picture: str = ""
    tip: TipSource = field(default=None, compare=False)


class Place(NamedTuple):
    point: Point
    radius: float


def encloses(outline: Sequence[Point], point: Point) -> bool:
    x, y = point
    inside = False
    for (ax, ay), (bx, by) in zip(outline, (*outline[1:], outline[0]), strict=True):
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            inside = not inside
    return inside


def _surface_of(area: Area) -> float:
    x, y = np.array(area.outline).T
    return float(abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2)


def _segments(line: Sequence[Point], closed: bool) -> Floats:
    """A row of x, y, across and down for each."""
    corners = np.array((*line, line[0]) if closed else line, dtype=np.float32)
    return np.hstack([corners[:-1], np.diff(corners, axis=0)])


def _distances(points: Floats, segments: Floats) -> Floats:
    x, y, across, down = segments.T
    dx, dy = points[:, :1] - x, points[:, 1:] - y
    along = np.clip((dx * across + dy * down) / np.maximum(across**2 + down**2, 1e-6), 0, 1)
    nearest: Floats = np.sqrt(((dx - along * across) ** 2 + (dy - along * down) ** 2).min(1))
    return nearest


def _inside(points: Floats, segments: Floats) -> NDArray[np.bool_]:
    x, y, across, down = segments.T
    dx, dy = points[:, :1] - x, points[:, 1:] - y
    straddles = (dy < 0) != (points[:, 1:] < np.roll(y, -1))
    crossings = straddles & ((dx * down < dy * across) == (down > 0))
    odd: NDArray[np.bool_] = crossings.sum(1) % 2 == 1
    return odd


@lru_cache(maxsize=2)
def _barriers(board: Board) -> list[tuple[Floats, bool]]:
    return [(_segments(b.line, b.filled), b.filled) for b in board.barriers if len(b.line) > 1]


class _Floor:
    """Places to stand in one area, and the room that each has."""

    def __init__(self, board: Board, area: Area) -> None:
        outline = _segments(area.outline, closed=True)
        low, high = outline[:, :2].min(0), outline[:, :2].max(0)
        grid = np.meshgrid(*(np.linspace(low[i], high[i], _GRID) for i in (0, 1)))
        points = np.stack(grid, -1).reshape(-1, 2)
        self.points = np.vstack([points[_inside(points, outline)], [area.centre]], dtype=np.float32)
        self.room = _distances(self.points, outline)
        for segments, filled in _barriers(board):
            starts, ends = segments[:, :2], segments[:, :2] + segments[:, 2:]
            near = (np.minimum(starts, ends) < high + 8) & (np.maximum(starts, ends) > low - 8)
            if near.all(1).any():
                clear = _distances(self.points, segments[near.all(1)]) - _HALF_WALL
                if filled:
                    clear[_inside(self.points, segments)] = 0
                clear = np.minimum(self.room, clear)
                # An area that lies mostly under a barrier is still stood in.
                if clear.max() > self.room.max() / 2:
                    self.room = clear
        # The sight point may lie near an edge, so tokens gather where the floor is widest.
        off_centre = np.hypot(*(self.points - self.points.mean(0)).T)
        heart = self.points[(self.room - off_centre / 2).argmax()]
        self.remoteness = np.hypot(*(self.points - heart).T)

    def gaps(self, places: Iterable[Place]) -> Floats:
        room = self.room
        for place in places:
            room = np.minimum(room, np.hypot(*(self.points - place.point).T) - place.radius)
        return room

    def find(self, radius: float, taken: Iterable[Place], cost: Floats) -> Place | None:
        free = self.gaps(taken) >= radius * _ELBOW_ROOM
        if not free.any():
            return None
        x, y = self.points[np.where(free, cost, np.inf).argmin()]
        return Place((float(x), float(y)), radius)


@lru_cache(maxsize=512)
def _floor(board: Board, area: str) -> _Floor:
    return _Floor(board, board.areas[area])


def survey(board: Board) -> None:
    """Find where tokens can stand before any frame has to."""
    for area in board.areas:
        _floor(board, area)


class TokenLayout:
    def __init__(self, board: Board) -> None:
        self.board = board
        typical = math.sqrt(median(map(_surface_of, board.areas.values())))
        self.radius = min(typical / 5.2, max(board.width, board.height * 1.6) / 54)
        """Of a token of size 1 that has all the room it needs, in board pixels."""
        self.places: dict[str, Place] = {}
        self._company: dict[str, list[Token]] = {}
        self._free: dict[str, Point] = {}

    def arrange(self, tokens: Iterable[Token]) -> None:
        company: dict[str, list[Token]] = defaultdict(list)
        for token in tokens:
            company[token.area].append(token)
        places: dict[str, Place] = {}
        for area, here in company.items():
            before = self._company.get(area, [])
            staying = {token.id: self.places[token.id] for token in before}
            if {(t.id, t.size) for t in before} == {(t.id, t.size) for t in here}:
                places |= staying
            else:
                places |= self._seat(area, here, staying)
        if places != self.places:
            self._free = {}
        self.places, self._company = places, company

    def free_point(self, area: str) -> Point:
        """Where a label hides the least."""
        if area not in self._free:
            floor = _floor(self.board, area)
            gaps = floor.gaps(self.places[token.id] for token in self._company.get(area, []))
            worth = np.minimum(gaps, self.radius * 1.25) - floor.remoteness * 0.03
            x, y = floor.points[worth.argmax()]
            self._free[area] = (float(x), float(y))
        return self._free[area]

    def _seat(self, area: str, tokens: list[Token], before: dict[str, Place]) -> dict[str, Place]:
        """At the largest size that fits: first with nobody moved, then packed afresh."""
        floor = _floor(self.board, area)
        order = sorted(tokens, key=lambda t: (t.id not in before, not t.picture, -t.size))
        by_size = sorted(tokens, key=lambda t: -t.size)
        radius = self.radius
        while radius > 0.4:
            for share in (1, _SHRINK, _SHRINK**2):
                if places := self._pack(floor, order, radius * share, before, floor.remoteness):
                    return places
                if not before:
                    break
            for cost in (floor.remoteness, floor.room + floor.points[:, 1] * 0.05):
                if places := self._pack(floor, by_size, radius, {}, cost):
                    return places
            radius *= _SHRINK
        return {token.id: Place(self.board.areas[area].centre, radius) for token in tokens}

    def _pack(
        self, floor: _Floor, tokens: list[Token], unit: float, kept: dict[str, Place], cost: Floats
    ) -> dict[str, Place] | None:
        places: dict[str, Place] = {}
        for token in tokens:
            wish = cost
            if token.id in kept:
                wish = np.hypot(*(floor.points - kept[token.id].point).T)
            elif token.picture:
                # Markers stand back, and leave the middle to the models.
                wish = np.abs(floor.remoteness - unit * 2.2) + floor.points[:, 1] * 0.2
            place = floor.find(unit * token.size, places.values(), wish)
            if place is None:
                return None
            places[token.id] = place
        return places
