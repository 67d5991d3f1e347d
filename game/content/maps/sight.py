"""Who sees whom, and across which borders."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import shapely
from shapely import LineString, Polygon, STRtree

from game.content.maps.borders import Border
from game.content.maps.geometry import SLACK, Floats, Indices, Mask, crossed, gathered, simplified
from game.content.maps.shapes import OPEN, SEE_THROUGH, AreaShape, BarrierShape, Shapes
from game.core.board import Pair, Point, pair

_CLEAR_OF_THE_EDGE = 24.0


def sight_point(area: AreaShape, outline: Polygon) -> Point:
    """The designer's choice; else the centroid; else, if that is poor, the deepest point."""
    if area.sight_point:
        return area.sight_point
    point = outline.centroid
    depth = outline.exterior.distance(point) if outline.contains(point) else 0
    if depth < _CLEAR_OF_THE_EDGE:
        radius = shapely.maximum_inscribed_circle(outline)
        if depth < radius.length / 2:
            point = shapely.Point(radius.coords[0])
    return (float(round(point.x)), float(round(point.y)))


def sight_table(shapes: Shapes, outlines: Sequence[Polygon], points: Floats) -> Mask:
    """A symmetric table by the areas' places in the map, with the overrides applied."""
    levels = np.array([area.level for area in shapes.areas])
    opaque = [barrier for barrier in shapes.barriers if barrier.kind not in SEE_THROUGH]
    walls, heights = _walls(opaque)
    buried = _buried(opaque, points)
    cliffs, owners = gathered(_high_ground(outlines, levels))

    table = np.zeros((len(points), len(points)), dtype=bool)
    for viewer, origin in enumerate(points[:-1]):
        others = np.arange(viewer + 1, len(points))
        top = np.maximum(levels[viewer], levels[others])
        clear = top >= np.maximum(buried[viewer], buried[others])
        target, wall = crossed(origin, points[others], walls)
        clear[target[top[target] < heights[wall]]] = False

        others, top = others[clear], top[clear]
        table[viewer, others] = True
        target, cliff = crossed(origin, points[others], cliffs)
        third, seen = owners[cliff], others[target]
        # Between equals it takes higher ground to block; otherwise the higher end's is enough.
        blocks = levels[third] >= top[target] + (levels[seen] == levels[viewer])
        table[viewer, seen[blocks & (third != viewer) & (third != seen)]] = False
    table |= table.T

    place = {area.id: index for index, area in enumerate(shapes.areas)}
    for viewer, area in enumerate(shapes.areas):
        for names, verdict in ((area.sees, True), (area.unseen, False)):
            others = np.array([place[name] for name in names], dtype=np.intp)
            table[viewer, others] = table[others, viewer] = verdict
    np.fill_diagonal(table, False)
    return table


def _height(barrier: BarrierShape) -> float:
    return np.inf if barrier.height is None else barrier.height


def _walls(barriers: Sequence[BarrierShape]) -> tuple[Floats, Floats]:
    """The segments that block sight, and their heights. Small gaps between barriers are closed."""
    lines = [LineString(each.line + each.line[:1] * each.filled) for each in barriers]
    heights = [_height(barrier) for barrier in barriers]
    if lines:
        ends = np.concatenate([shapely.get_point(lines, 0), shapely.get_point(lines, -1)])
        for end, other in STRtree(lines).query(ends, "dwithin", SLACK).T.tolist():
            if (chink := shapely.shortest_line(ends[end], lines[other])).length:
                lines.append(chink)
                heights.append(min(heights[end % len(barriers)], heights[other]))
    segments, owners = gathered(enumerate(map(shapely.get_coordinates, lines)))
    return segments, np.array(heights)[owners]


def _buried(barriers: Sequence[BarrierShape], points: Floats) -> Floats:
    """The height of whatever filled barrier stands on each sight point."""
    heights = np.full(len(points), -np.inf)
    for barrier in barriers:
        if barrier.filled:
            under = shapely.contains_xy(Polygon(barrier.line), points)
            heights[under] = np.maximum(heights[under], _height(barrier))
    return heights


def _high_ground(outlines: Sequence[Polygon], levels: Indices) -> Iterator[tuple[int, Floats]]:
    """The rims of raised areas: a line may graze their foot, but not slip between two."""
    grown = shapely.buffer(outlines, SLACK / 4, join_style="mitre")
    tree = STRtree(grown)
    for index in np.flatnonzero(levels > levels.min()).tolist():
        near = tree.query(grown[index], "intersects")
        plateau = shapely.union_all(grown[near[levels[near] >= levels[index]]])
        rim = grown[index].intersection(plateau.buffer(-SLACK * 0.75, quad_segs=2))
        for ring in shapely.get_rings(shapely.get_parts(rim)):
            yield index, shapely.get_coordinates(ring)


class Crossings(Mapping[Pair, frozenset[Pair]]):
    """The open borders under each sight line, worked out a viewer at a time when first wanted.

    A large open map has hundreds of thousands of lines, and only doors ever ask.
    """

    def __init__(
        self, ids: Sequence[str], points: Floats, table: Mask, borders: Mapping[Pair, Border]
    ) -> None:
        self._ids, self._points, self._table = ids, points, table
        self._place = {name: index for index, name in enumerate(ids)}
        self._open = [key for key, border in borders.items() if OPEN in border.passages]
        self._edges, self._owners = gathered(
            (index, _lengthened(edge))
            for index, key in enumerate(self._open)
            for edge in borders[key].edges
        )
        self._rows: dict[str, dict[str, frozenset[Pair]]] = {}

    def __getitem__(self, line: Pair) -> frozenset[Pair]:
        viewer, seen = line
        if viewer not in self._rows:
            self._rows[viewer] = self._row(viewer)
        return self._rows[viewer][seen]

    def __iter__(self) -> Iterator[Pair]:
        for one, other in np.argwhere(np.triu(self._table)).tolist():
            yield pair(self._ids[one], self._ids[other])

    def __len__(self) -> int:
        return int(self._table.sum()) // 2

    def _row(self, viewer: str) -> dict[str, frozenset[Pair]]:
        place = self._place[viewer]
        visible = np.flatnonzero(self._table[place]).tolist()
        seen = [index for index in visible if self._ids[index] > viewer]
        found: list[list[Pair]] = [[] for _ in seen]
        targets, edges = crossed(self._points[place], self._points[seen], self._edges)
        for target, owner in zip(targets.tolist(), self._owners[edges].tolist(), strict=True):
            found[target].append(self._open[owner])
        row = {self._ids[index]: frozenset(keys) for index, keys in zip(seen, found, strict=True)}
        # Two neighbours' sight points may be joined by a line that misses their own border.
        for key in self._open:
            if key[0] == viewer and key[1] in row:
                row[key[1]] |= {key}
        return row


def _lengthened(edge: Floats) -> Floats:
    """An edge made a little longer at both ends, so that no line slips past a door's frame."""
    line = simplified(edge)
    for end, inner in ((0, 1), (-1, -2)):
        outward = line[end] - line[inner]
        line[end] += outward * SLACK / 2 / max(np.hypot(*outward), 0.01)
    return line
