"""Rocks, rubble, paving and masonry."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from sprites.painter.boards.plan import centre, pieces, strands
from sprites.painter.boards.scene import Scene, facet, stroke, traced
from sprites.painter.palette import INK, darker, lighter
from sprites.painter.shapes import Point, polar, polygon

MORTAR = "26262a"


def rock(scene: Scene, x: float, y: float, radius: float, colour: str, top: float) -> None:
    corners = 5 if radius < 6 else scene.random.randint(6, 9)
    faceted(scene, scene.blob(x, y, radius, corners, 0.2), colour, top, 0.55)


def faceted(scene: Scene, rim: Sequence[Point], colour: str, top: float, flat: float) -> None:
    """A stone whose sides slope up to a top that is ``flat`` times as wide as its foot."""
    x, y = np.mean(rim, axis=0).tolist()
    radius = math.dist((x, y), rim[0])
    scene.solid(polygon(rim), colour, top - radius * 0.25, radius / 6, 1, min(1.1, radius / 8))
    x, y = scene.near(x, y, radius * 0.3)
    shares = [min(0.92, scene.about(flat, 0.25)) for _ in rim]
    crown = [(x + (a - x) * s, y + (b - y) * s) for (a, b), s in zip(rim, shares, strict=True)]
    for (foot, head), (next_foot, next_head) in pairwise(
        zip([*rim, rim[0]], [*crown, crown[0]], strict=True)
    ):
        scene.fill(polygon([foot, next_foot, next_head, head]), facet(colour, foot, next_foot))
    scene.fill(polygon(crown), lighter(colour, 0.07))
    if radius > 9:
        scene.lift(polygon(crown), top, radius / 5, 1)
        scene.line(polygon(crown), lighter(colour, 0.4), 0.7, 0.35)
    if radius > 18:
        crack(scene, crown[0], (x, y))


def fallen_block(scene: Scene, x: float, y: float, size: float, colour: str, top: float) -> None:
    turn, spread = scene.between(0, 360), scene.between(26, 40)
    corners = (-spread, spread, 180 - spread, 180 + spread)
    rim = [polar(scene.about(size, 0.1), turn + corner, x, y) for corner in corners]
    faceted(scene, rim, colour, top, 0.76)


def pebbles(scene: Scene, places: Iterable[Point], colours: Sequence[str], largest: float) -> None:
    for place in places:
        radius = 1.4 + (largest - 1.4) * scene.random.random() ** 4
        rock(scene, *place, radius, scene.varied(*colours, spread=0.25), radius * 1.1)


def crack(scene: Scene, start: Point, end: Point) -> None:
    wander = math.dist(start, end) / 9
    between = (scene.near(x, y, wander) for x, y in np.linspace(start, end, 6)[1:].tolist())
    scene.line(stroke(start, *between), INK, scene.between(0.6, 1.2), 0.6)


def slab(
    scene: Scene, cell: BaseGeometry, colour: str, top: float, joint: float = 1, worn: float = 3
) -> None:
    """One dressed stone, chipped at its corners and sometimes cracked."""
    for piece in pieces(cell.buffer(-joint - worn).buffer(worn, quad_segs=1)):
        edge = shapely.get_coordinates(piece.segmentize(11))[:-1].tolist()
        rim = [scene.near(x, y, 0.9) for x, y in edge]
        scene.solid(polygon(rim), colour, top, 2.6, scene.between(0.35, 0.9), ink=0.5)
        if piece.area > 500 and scene.chance(0.2):
            corner = scene.random.randrange(len(rim))
            crack(scene, rim[corner], rim[corner - len(rim) // 2])


def pave(
    scene: Scene,
    cells: Iterable[BaseGeometry],
    region: BaseGeometry,
    colours: Sequence[str],
    top: float,
) -> None:
    shapely.prepare(region)
    for cell in cells:
        if region.intersects(cell):
            tone = scene.varied(*colours, spread=0.13)
            slab(scene, cell.intersection(region), tone, top + scene.between(0, 1.4), 0.8)


def coursed(scene: Scene, region: BaseGeometry, size: float) -> Iterator[Polygon]:
    """Flagstones of mixed sizes, fitted together on a grid."""
    left, top, right, bottom = region.bounds
    xs, ys = np.arange(left, right + 4 * size, size), np.arange(top, bottom + 4 * size, size)
    grid = [[scene.near(x, y, size * 0.09) for x in xs] for y in ys]
    taken = np.zeros((len(ys), len(xs)), bool)
    for row, column in np.ndindex(len(ys) - 3, len(xs) - 3):
        if taken[row, column]:
            continue
        tall, wide = scene.random.choice([(2, 2), (2, 3), (2, 3), (3, 2), (1, 2), (2, 1), (2, 2)])
        while taken[row : row + tall, column : column + wide].any():
            wide -= 1
        taken[row : row + tall, column : column + wide] = True
        corners = ((0, 0), (0, wide), (tall, wide), (tall, 0))
        yield Polygon([grid[row + down][column + across] for down, across in corners])


def concentric(
    scene: Scene, middle: Point, inner: int, outer: int, width: int
) -> Iterator[Polygon]:
    for radius in range(inner, outer, width):
        count, start = max(5, round(4.4 * (radius + width / 2) / width)), scene.between(0, 360)
        joints = [start + (n + scene.between(-0.2, 0.2)) * 360 / count for n in range(count)]
        for first, last in pairwise([*joints, joints[0] + 360]):
            arc = np.linspace(first, last, 4).tolist()
            near = [polar(radius, turn, *middle) for turn in arc]
            yield Polygon([*near, *(polar(radius + width, turn, *middle) for turn in arc[::-1])])


def crazy(scene: Scene, region: BaseGeometry, size: float) -> list[Polygon]:
    """Irregular stones."""
    left, top, right, bottom = region.buffer(size).bounds
    rows, columns = np.arange(top, bottom, size), np.arange(left, right, size)
    seeds = [scene.near(x, y, size * 0.5) for y in rows for x in columns]
    return pieces(shapely.voronoi_polygons(shapely.MultiPoint(seeds)))


def blocks(scene: Scene, line: LineString, width: float, length: float) -> Iterator[Polygon]:
    """One course of blocks along a line."""
    count = max(1, round(line.length / length))
    joints = [0, *((n + scene.between(-0.25, 0.25)) / count for n in range(1, count)), 1]
    for start, end in pairwise(joints):
        stretch = substring(line, start, end, normalized=True)
        yield stretch.buffer(width / 2, cap_style="flat", join_style="mitre")


def wall(
    scene: Scene,
    line: LineString,
    width: float,
    colours: Sequence[str],
    top: float,
    decay: float = 0,
) -> None:
    """Two courses side by side. With ``decay``, the top dips by up to that much."""
    scene.solid(
        traced(line.buffer(width / 2, cap_style="flat")), MORTAR, top - decay - 4, 0, ink=1.6
    )
    for side in (-1, 1):
        for course in strands(line.offset_curve(side * width / 4, join_style="mitre")):
            for block in blocks(scene, course, width / 2 + 1, width * 0.8):
                x, y = centre(block)
                dip = (0.5 + 0.3 * math.sin((x + y) / 31) + scene.between(-0.2, 0.2)) * decay
                tone = darker(scene.varied(*colours, spread=0.18), dip / 90)
                slab(scene, block, tone, top - dip + scene.between(-1, 1), 0.4)
