"""What stands on a painted board: barriers, thatch and stairs."""

import math
from collections.abc import Callable

import pygame
import shapely
from pygame import Vector2
from shapely import LineString, Polygon

from game.core.board import Barrier
from game.ui.scenery import decorations
from game.ui.scenery.canvas import INK, Canvas
from game.ui.scenery.decorations import shade

Footprint = LineString | Polygon

_STONE = (140, 138, 132)
_PALE_STONE = (178, 172, 158)
_STRAW = (206, 164, 78)
_BEAM = (84, 54, 32)
_PLASTER = (214, 198, 164)
_HIDE = (176, 66, 42)


def footprint(canvas: Canvas, barrier: Barrier) -> Footprint:
    return (Polygon if barrier.filled else LineString)(canvas.scaled(barrier.line))


def build_barriers(canvas: Canvas) -> None:
    for kind, build in _BUILDERS.items():
        for barrier in canvas.board.barriers:
            if barrier.kind == kind:
                build(canvas, footprint(canvas, barrier))


def _edge(shape: Footprint) -> LineString:
    return LineString(shape.exterior) if isinstance(shape, Polygon) else shape


def _sides(shape: Footprint) -> shapely.MultiLineString:
    """The edge, broken at sharp corners so that no stone cuts across one."""
    points = [Vector2(point) for point in _edge(shape).simplify(0.5).coords]
    sides = [[points[0]]]
    for before, here, after in zip(points, points[1:], points[2:], strict=False):
        sides[-1].append(here)
        if math.cos(math.radians((here - before).angle_to(after - here))) < 0.75:
            sides.append([here])
    sides[-1].append(points[-1])
    return shapely.MultiLineString([[(x, y) for x, y in side] for side in sides])


def _fill(canvas: Canvas, shape: Footprint, colour: tuple[int, int, int]) -> None:
    if isinstance(shape, Polygon):
        pygame.draw.polygon(canvas.surface, colour, list(shape.exterior.coords))


def _masonry(canvas: Canvas, shape: Footprint, length: float, breadth: float) -> None:
    for start, end in canvas.along(_sides(shape), length):
        lap = (end - start).normalize()
        stone = shade(_STONE, canvas.rng.uniform(0.8, 1.15))
        canvas.block(start - lap, end + lap, breadth * canvas.rng.uniform(0.92, 1.08), stone)


def _wall(canvas: Canvas, shape: Footprint) -> None:
    _fill(canvas, shape, shade(_STONE, 0.6))
    if isinstance(shape, Polygon):
        for point in canvas.over(shape, 14):
            canvas.put(decorations.rock(canvas.pixels(10), canvas.variety()), point)
        _masonry(canvas, shape, 12, 7)
    else:
        _masonry(canvas, shape, 20, 16)


def _parapet(canvas: Canvas, shape: Footprint) -> None:
    _masonry(canvas, shape, 26, 8)
    for start, end in canvas.along(_sides(shape), 28):
        stone = shade(_PALE_STONE, canvas.rng.uniform(0.9, 1.1))
        canvas.block(start.lerp(end, 0.22), start.lerp(end, 0.78), 14, stone)


def _ledge(canvas: Canvas, shape: Footprint) -> None:
    for start, end in canvas.along(_edge(shape), 8):
        pygame.draw.line(canvas.surface, INK, start, end, canvas.pixels(7))
    _stones(canvas, shape, 5, 7)


def _stones(canvas: Canvas, shape: Footprint, least: float, most: float) -> None:
    rng = canvas.rng
    points = [start.lerp(end, 0.5) for start, end in canvas.along(_edge(shape), least * 1.5)]
    if isinstance(shape, Polygon):
        points += canvas.over(shape, least * 1.3)
    rng.shuffle(points)
    for point in points:
        nudge = Vector2(least * canvas.unit / 3, 0).rotate(rng.uniform(0, 360))
        radius = canvas.pixels(rng.uniform(least, most))
        canvas.put(decorations.rock(radius, canvas.variety()), point + nudge)


def _boulders(canvas: Canvas, shape: Footprint) -> None:
    _fill(canvas, shape, shade(_STONE, 0.35))
    _stones(canvas, shape, 15, 24)


def _palisade(canvas: Canvas, shape: Footprint) -> None:
    points = canvas.over(shape, 10) if isinstance(shape, Polygon) else []
    steps = list(canvas.along(_edge(shape), 12))
    _fill(canvas, shape, INK)
    for point in [*points, *(start for start, _ in steps), *(end for _, end in steps[-1:])]:
        radius = canvas.pixels(canvas.rng.uniform(6.4, 8.2))
        canvas.put(decorations.post(radius, canvas.variety()), point)


def _timbers(canvas: Canvas, shape: Footprint) -> None:
    """Plaster in a frame of beams."""
    _fill(canvas, shape, shade(_PLASTER, 0.7))
    bays = list(canvas.along(_sides(shape), 62))
    for start, end in bays:
        canvas.block(start, end, 17, shade(_BEAM, canvas.rng.uniform(0.9, 1.1)))
        canvas.block(start, end, 7, shade(_PLASTER, canvas.rng.uniform(0.92, 1.04)))
    for start, end in bays:
        half = (end - start).normalize() * 9.5 * canvas.unit
        for post in (start, end):
            canvas.block(post - half, post + half, 20, shade(_BEAM, 1.2))


def _wooden_wall(canvas: Canvas, shape: Footprint) -> None:
    edge = _edge(shape)
    is_built_in = canvas.indoors.intersection(edge).length > edge.length / 2
    (_timbers if is_built_in else _palisade)(canvas, shape)


def _flap(canvas: Canvas, shape: Footprint) -> None:
    """A hide, hung in folds between two posts."""
    _fill(canvas, shape, shade(_HIDE, 0.8))
    folds = list(canvas.along(_edge(shape), 7))
    for index, (start, end) in enumerate(folds):
        canvas.block(start, end, 12 + 3 * (index % 2), shade(_HIDE, 0.88 + 0.24 * (index % 2)))
    for point in (folds[0][0], folds[-1][1]) if folds else ():
        canvas.put(decorations.post(canvas.pixels(9), 0), point)


_BUILDERS: dict[str, Callable[[Canvas, Footprint], None]] = {
    "ledge": _ledge,
    "parapet": _parapet,
    "wooden-wall": _wooden_wall,
    "wall": _wall,
    "boulders": _boulders,
    "flap": _flap,
}


def thatch_huts(canvas: Canvas) -> None:
    """What is left of a cut-away roof: a fringe of straw inside each hut's wooden walls."""
    board, rng = canvas.board, canvas.rng
    walls = [footprint(canvas, each) for each in board.barriers if each.kind == "wooden-wall"]
    huts = [
        canvas.shapes[it.id] for it in board.areas.values() if it.kind == "hut" and not it.indoors
    ]
    walled = shapely.union_all(shapely.buffer(walls, 9, cap_style="flat"))
    for hut in huts:
        eaves = shapely.line_merge(shapely.orient_polygons(hut).exterior.intersection(walled))
        depth = min(27 * canvas.unit, hut.area / hut.length / 2)
        for start, end in canvas.along(eaves, 3.5):
            inward = (end - start).normalize().rotate(90)
            for light, reach in ((0.45, 1.1), (0.75, 1), (0.95, 0.9), (1.15, 0.65)):
                root = start.lerp(end, rng.random())
                tip = root + inward.rotate(rng.uniform(-9, 9)) * depth * reach * rng.uniform(0.8, 1)
                lit = light * (rng.uniform(0.85, 1.1) + 0.1 * (inward.x + inward.y))
                pygame.draw.line(
                    canvas.surface, shade(_STRAW, lit), root, tip, 5 if light < 0.5 else 2
                )


def build_stairs(canvas: Canvas) -> None:
    """Steps on each open border between levels. A rock slide is its own way up."""
    for ends, passages in canvas.board.passages.items():
        low, high = sorted((canvas.board.areas[end] for end in ends), key=lambda area: area.level)
        passage = passages.get("open")
        if not passage or low.level == high.level or "rock-slide" in (low.kind, high.kind):
            continue
        middle = Vector2(passage.middle) * canvas.scale
        half = min(30 * canvas.unit, LineString(passage.line).length * canvas.scale / 2)
        along = Vector2(1, 0).rotate(passage.angle)
        down = along.rotate(90) * 8 * canvas.unit
        if shapely.contains_xy(canvas.shapes[high.id], *(middle + down)):
            down = -down
        for step in (2, 1, 0, -1):
            centre = middle + down * step
            stone = shade(_PALE_STONE, 0.95 - 0.1 * step)
            canvas.block(centre - along * half, centre + along * half, 8, stone)
