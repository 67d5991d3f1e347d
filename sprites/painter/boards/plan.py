"""A map's areas and barriers as geometry to paint over, and ways to measure along them."""

import math
from collections.abc import Iterator
from pathlib import Path

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from game.content.maps import compile_board, read_map
from game.core.board import Passage
from sprites.painter.shapes import Point, polar

Pose = tuple[float, float, float]
"""A place, and a heading in degrees clockwise from east."""


class Plan:
    def __init__(self, file: Path) -> None:
        self.board = compile_board(read_map(file).shapes, str(file))
        self.frame = shapely.box(0, 0, self.board.width, self.board.height)
        self.areas = {area.id: Polygon(area.outline) for area in self.board.areas.values()}

    def of_kind(self, kind: str) -> list[str]:
        return [area.id for area in self.board.areas.values() if area.kind == kind]

    def region(self, *ids: str) -> BaseGeometry:
        """The areas as one shape, with the seams between them closed."""
        grown = [self.areas[each].buffer(1, join_style="mitre") for each in ids]
        return shapely.union_all(grown).buffer(-1, join_style="mitre")

    def lines(self, kind: str, height: int | None = None) -> list[LineString]:
        return [
            LineString(barrier.line)
            for barrier in self.board.barriers
            if (barrier.kind, barrier.height, barrier.filled) == (kind, height, False)
        ]

    def passages(self, kind: str) -> Iterator[tuple[str, str, Passage]]:
        for (one, other), by_kind in self.board.passages.items():
            if kind in by_kind:
                yield one, other, by_kind[kind]

    def openings(self) -> Iterator[tuple[str, str, Passage]]:
        """Gates and doorways: the open borders that are gaps in a wall."""
        for one, other, passage in self.passages("open"):
            if "wall" in self.board.areas[one].borders[other]:
                yield one, other, passage

    def middle(self, area: str) -> Point:
        return centre(self.areas[area])

    def beside_edge(self, area: str, bearing: float, inset: float) -> Pose:
        """A place just within the area's edge, on a bearing from its middle, facing along it."""
        middle = self.middle(area)
        ray = LineString([middle, polar(self.board.width, bearing, *middle)])
        reach = ray.intersection(self.areas[area].exterior).distance(shapely.Point(middle))
        return *polar(reach - inset, bearing, *middle), bearing + 90


def centre(shape: BaseGeometry) -> Point:
    return shape.centroid.x, shape.centroid.y


def heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def pose_at(line: LineString, distance: float) -> Pose:
    behind, here, ahead = (
        line.interpolate(min(max(distance + step, 0), line.length)) for step in (-8, 0, 8)
    )
    return here.x, here.y, heading((behind.x, behind.y), (ahead.x, ahead.y))


def paced(line: LineString, step: float) -> list[Pose]:
    """Poses about a step apart, from one end of the line to the other."""
    count = max(1, round(line.length / step))
    return [pose_at(line, line.length * index / count) for index in range(count + 1)]


def strands(shape: BaseGeometry) -> list[LineString]:
    """The unbroken lines in a shape."""
    lines = [part for part in shapely.get_parts(shape) if isinstance(part, LineString)]
    merged = shapely.line_merge(shapely.MultiLineString([line for line in lines if line.length]))
    return [line for line in shapely.get_parts(merged) if line.length > 4]


def pieces(shape: BaseGeometry) -> list[Polygon]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and part.area]


def curve(start: Point, pull: Point, end: Point) -> LineString:
    """A quadratic Bézier curve."""
    weights = [((1 - step / 16) ** 2, (step / 16) ** 2) for step in range(17)]
    return LineString(
        [
            [start[i] * first + pull[i] * (1 - first - last) + end[i] * last for i in (0, 1)]
            for first, last in weights
        ]
    )
