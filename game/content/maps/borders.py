"""Which areas touch, and what lies between them.

A shared edge is walked in steps of about a pixel. Another line *runs along* a step if it is close
and its nearest point keeps pace. That is false of a line that only meets the edge or has ended.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import LineString, Polygon, STRtree

from game.content.maps.geometry import (
    SLACK,
    Floats,
    Mask,
    nearest,
    rounded,
    segments_of,
    simplified,
)
from game.content.maps.shapes import OPEN, BarrierShape
from game.core.board import Passage

SHORTEST = 16.0
"""The least edge that makes a border, or a kind of border."""
BARRIER_REACH = 8.0
NEAR_MISS = 12.0
"""Areas closer than this were probably meant to touch."""

_ROUNDING = 0.05
_ENOUGH = SHORTEST - 0.5
"""Lengths are measured to the nearest step."""
_MOST_STEPS = 600
_EDGE_PACE = math.cos(math.radians(45)) ** 2
_BARRIER_PACE = math.cos(math.radians(28)) ** 2


@dataclass(frozen=True, slots=True)
class Border:
    passages: dict[str, Passage]
    edges: list[Floats]
    """All that the two areas share, of whatever kind."""


@dataclass(frozen=True, slots=True)
class NearMiss:
    where: Floats
    shared: float
    gap: float


class BorderFinder:
    """Measures the edges between areas against the map's barriers."""

    def __init__(self, areas: Sequence[Polygon], barriers: Sequence[BarrierShape]) -> None:
        self._areas = areas
        self._barriers = barriers
        self._drawn = [(Polygon if each.filled else LineString)(each.line) for each in barriers]
        self._tree = STRtree(self._drawn)
        self._segments = [segments_of(shapely.get_coordinates(each)) for each in self._drawn]
        self._outlines = [segments_of(shapely.get_coordinates(area)) for area in areas]
        self._margins = {
            reach: shapely.buffer(shapely.boundary(areas), reach + _ROUNDING, quad_segs=3)
            for reach in (SLACK, NEAR_MISS)
        }

    def neighbours(self) -> list[tuple[int, int]]:
        """The pairs that are close enough to touch, or nearly to."""
        found = STRtree(self._areas).query(self._areas, "dwithin", NEAR_MISS)
        return sorted((one, other) for one, other in found.T.tolist() if one < other)

    def border(self, one: int, other: int) -> Border | None:
        edges = list(self._shared(one, other, SLACK))
        if sum(map(_length, edges)) < _ENOUGH:
            return None
        stretches: dict[str, list[Floats]] = {}
        for edge in edges:
            for kind, steps in self._kinds(edge).items():
                stretches.setdefault(kind, []).extend(_runs(edge, steps))
        longest = {kind: max(runs, key=_length) for kind, runs in stretches.items() if runs}
        lengths = {
            kind: _length(run) if kind == OPEN else sum(map(_length, stretches[kind]))
            for kind, run in longest.items()
        }
        kinds = [kind for kind, length in lengths.items() if length >= _ENOUGH]
        # An edge too short or too broken for any one kind takes the commonest.
        kinds = sorted(kinds) or [max(lengths, key=lengths.__getitem__)]
        return Border({kind: _passage(longest[kind]) for kind in kinds}, edges)

    def near_miss(self, one: int, other: int) -> NearMiss | None:
        """Why two areas that look like neighbours are not."""
        touching = list(self._shared(one, other, SLACK))
        near = list(self._shared(one, other, NEAR_MISS))
        for edges, least in ((near, 2 * SHORTEST), (touching, SHORTEST / 2)):
            if sum(map(_length, edges)) >= least:
                edge = max(edges, key=_length)
                middle = np.array(_passage(edge).middle)
                gap = 2 * self._areas[one].exterior.distance(shapely.Point(middle))
                return NearMiss(middle, sum(map(_length, touching)), round(gap, 1))
        return None

    def _shared(self, one: int, other: int, reach: float) -> Iterator[Floats]:
        """The lines midway between two outlines, wherever they run together."""
        close = self._areas[one].exterior.intersection(self._margins[reach][other])
        for part in shapely.get_parts(shapely.line_merge(close)):
            if part.length >= 1:
                points = _walk(shapely.get_coordinates(part))
                facing = nearest(points, _within(self._outlines[other], points, reach))
                steps = _keeps_pace(points, facing, _EDGE_PACE)
                yield from _runs((points + facing) / 2, steps)

    def _kinds(self, edge: Floats) -> dict[str, Mask]:
        """For each kind of border, the steps of the edge that are of that kind."""
        kinds: dict[str, Mask] = {}
        bare = np.ones(len(edge) - 1, dtype=bool)
        for index in sorted(self._tree.query(LineString(edge), "dwithin", BARRIER_REACH)):
            barrier = self._barriers[index]
            facing = nearest(edge, _within(self._segments[index], edge, BARRIER_REACH))
            close = np.hypot(*(facing - edge).T) <= BARRIER_REACH + _ROUNDING
            steps = close[1:] & close[:-1] & _keeps_pace(edge, facing, _BARRIER_PACE)
            for start, stop in _gaps(steps):
                # Around the outside of a corner, the nearest point waits at that corner.
                steps[start:stop] = math.dist(facing[start], facing[stop]) <= SLACK
            if barrier.filled:
                steps |= shapely.contains_xy(self._drawn[index], (edge[1:] + edge[:-1]) / 2)
            kinds[barrier.kind] = kinds.get(barrier.kind, False) | steps
            bare &= ~steps
        return {kind: _mended(steps) for kind, steps in kinds.items()} | {OPEN: bare}


def _steps(line: Floats) -> Floats:
    lengths: Floats = np.hypot(*(line[1:] - line[:-1]).T)
    return lengths


def _length(line: Floats) -> float:
    return float(_steps(line).sum())


def _travelled(line: Floats) -> Floats:
    return np.concatenate([[0], _steps(line).cumsum()])


def _points_at(line: Floats, travelled: Floats, marks: Floats) -> Floats:
    return np.array([np.interp(marks, travelled, axis) for axis in line.T]).T


def _walk(line: Floats) -> Floats:
    """The line's own corners, with points about a pixel apart between them."""
    travelled = _travelled(line)
    stride = max(1.0, travelled[-1] / _MOST_STEPS)
    marks = np.unique(np.concatenate([np.arange(0, travelled[-1], stride), travelled]).round(3))
    return _points_at(line, travelled, marks)


def _within(segments: Floats, points: Floats, reach: float) -> Floats:
    """Drops the segments that are plainly too far from all the points to matter."""
    if len(segments) <= 8:
        return segments
    low, high = points.min(axis=0) - reach - 1, points.max(axis=0) + reach + 1
    starts, ends = segments[:, 0], segments[:, 1]
    close = ((np.maximum(starts, ends) >= low) & (np.minimum(starts, ends) <= high)).all(axis=1)
    return segments[close] if close.any() else segments


def _keeps_pace(points: Floats, facing: Floats, pace: float) -> Mask:
    step, echo = points[1:] - points[:-1], facing[1:] - facing[:-1]
    keeps: Mask = (step * echo).sum(axis=1) >= pace * (step * step).sum(axis=1)
    return _mended(keeps)


def _spans(steps: Mask) -> list[list[int]]:
    """The start and stop of each unbroken run of steps."""
    padded = np.concatenate([[False], steps, [False]])
    spans: list[list[int]] = np.flatnonzero(padded[1:] != padded[:-1]).reshape(-1, 2).tolist()
    return spans


def _gaps(steps: Mask) -> list[list[int]]:
    """The start and stop of each break between two runs."""
    return [span for span in _spans(~steps) if span[0] > 0 and span[1] < len(steps)]


def _mended(steps: Mask) -> Mask:
    """Fills the few steps that are lost at a bend, or between two barriers laid end to end."""
    mended = steps.copy()
    for start, stop in _gaps(steps):
        mended[start:stop] = stop - start <= SLACK
    return mended


def _runs(line: Floats, steps: Mask) -> list[Floats]:
    return [line[start : stop + 1] for start, stop in _spans(steps)]


def _passage(stretch: Floats) -> Passage:
    travelled = _travelled(stretch)
    marks = travelled[-1] / 2 + np.array([-SHORTEST, 0, SHORTEST])
    before, middle, after = rounded(_points_at(stretch, travelled, marks))
    angle = math.degrees(math.atan2(after[1] - before[1], after[0] - before[0]))
    return Passage(rounded(simplified(stretch)), middle, round(angle, 1) % 180)
