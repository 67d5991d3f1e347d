"""Straight segments in bulk. A set of segments is an array of shape (count, 2 ends, 2 axes)."""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from game.core.board import Point

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

SLACK = 4.0
"""The gap or overlap, in pixels, that a hand-drawn map is forgiven."""
_EPSILON = 1e-7


def spot(point: Sequence[float] | Floats) -> str:
    """A place as Tiled's status bar shows it."""
    return f"({round(point[0])}, {round(point[1])})"


def rounded(points: ArrayLike) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in (np.round(np.asarray(points), 3) + 0.0).tolist())


def simplified(line: Floats) -> Floats:
    """Without the points that make no visible difference."""
    return shapely.get_coordinates(
        shapely.simplify(shapely.linestrings(line), 0.25, preserve_topology=False)
    )


def segments_of(line: ArrayLike) -> Floats:
    points = np.asarray(line, dtype=float)
    return np.stack([points[:-1], points[1:]], axis=1)


def gathered(lines: Iterable[tuple[int, ArrayLike]]) -> tuple[Floats, Indices]:
    """The segments of many numbered lines, and the number that each came from."""
    parts = [(owner, segments_of(line)) for owner, line in lines]
    if not parts:
        return np.empty((0, 2, 2)), np.empty(0, dtype=np.intp)
    owners = np.repeat([owner for owner, _ in parts], [len(part) for _, part in parts])
    return np.concatenate([part for _, part in parts]), owners


def nearest(points: Floats, segments: Floats) -> Floats:
    """For each point, the closest place on any of the segments."""
    across, down = (segments[:, 1] - segments[:, 0]).T
    x, y = points[:, :1] - segments[:, 0, 0], points[:, 1:] - segments[:, 0, 1]
    share = ((x * across + y * down) / (across**2 + down**2 + _EPSILON)).clip(0, 1)
    x, y = x - share * across, y - share * down
    best = np.arange(len(points)), (x * x + y * y).argmin(axis=1)
    closest: Floats = points - np.array([x[best], y[best]]).T
    return closest


def crossed(origin: Floats, targets: Floats, segments: Floats) -> tuple[Indices, Indices]:
    """Every (target, segment) where the line from the origin to the target meets the segment.

    With the targets sorted by bearing, each segment is tested only against those behind or
    before it, so the work follows the number of hits rather than targets times segments.
    """
    rays, ends = targets - origin, segments - origin
    bearings = np.arctan2(rays[:, 1], rays[:, 0])
    order = np.argsort(bearings)
    turns = np.concatenate([bearings[order] + turn * 2 * np.pi for turn in (-1, 0, 1)])

    angles: Floats = np.arctan2(ends[..., 1], ends[..., 0])
    low, high = np.minimum(angles[:, 0], angles[:, 1]), np.maximum(angles[:, 0], angles[:, 1])
    wraps = high - low > np.pi
    low, high = np.where(wraps, high, low), np.where(wraps, low + 2 * np.pi, high)
    first: Indices = np.searchsorted(turns, low - _EPSILON)
    counts: Indices = np.searchsorted(turns, high + _EPSILON) - first

    segment = np.repeat(np.arange(len(segments)), counts)
    places = np.arange(len(segment)) + np.repeat(first - np.cumsum(counts) + counts, counts)
    target = np.tile(order, 3)[places]

    # The bearing is right, so they meet unless the target is on the origin's side.
    along = ends[:, 1] - ends[:, 0]
    origin_side = _cross(along, -ends[:, 0])[segment]
    target_side = origin_side + _cross(along[segment], rays[target])
    hit = (origin_side * target_side <= 0) & (np.abs(origin_side - target_side) > _EPSILON)
    return target[hit], segment[hit]


def _cross(one: Floats, other: Floats) -> Floats:
    return one[:, 0] * other[:, 1] - one[:, 1] * other[:, 0]
