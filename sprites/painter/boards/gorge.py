"""The gorge beyond the village: cliffs that drop by ledges to a river."""

import math
from itertools import pairwise

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from sprites.painter.boards import plants, stone
from sprites.painter.boards.plan import heading, paced, strands
from sprites.painter.boards.props import offset
from sprites.painter.boards.scene import Scene, stroke, sunward, traced
from sprites.painter.brushes import linear
from sprites.painter.palette import INK, darker, lighter, mix
from sprites.painter.shapes import Point, oval, polar, polygon

DEPTH = 88
_DOWN = -42
"""The bearing in which a cliff's face is seen to fall."""
_SANDSTONE = ("a8926e", "968468", "8c8474")
_GLOOM = "1c282e"
_TURF = ("5f8240", "436a38")
_FOAM = "d4ecec"
# From the foot up: how far each ledge juts, how long its face looks, and how far down it lies.
_LEDGES = ((188, 26, 0.72), (112, 40, 0.42), (0, 78, 0))


def paint(scene: Scene, gorge: BaseGeometry, view: BaseGeometry) -> None:
    lip = gorge.boundary & view
    _river(scene, gorge & view, lip)
    for jut, face, depth in _LEDGES:
        for edge in strands(shapely.orient_polygons(gorge.buffer(-jut - 14)).boundary & view):
            brink = _buttressed(scene, edge)
            _face(scene, brink, face, depth)
            _ledge(scene, LineString(brink), depth)


def _buttressed(scene: Scene, edge: LineString) -> list[Point]:
    phase = scene.between(0, math.tau)
    return [
        scene.near(*polar(10 + 13 * math.sin(phase + index * 1.15), _DOWN, x, y), 10)
        for index, (x, y, _) in enumerate(paced(edge, 25))
    ]


def _river(scene: Scene, bed: BaseGeometry, lip: BaseGeometry) -> None:
    scene.solid(traced(bed), "2c646c", -DEPTH, 0, 0.3, ink=0)
    for distance in range(210, 480, 4):
        froth = max(0.12, 1 - (distance - 245) / 60)
        for current in strands(lip.buffer(distance).boundary & bed):
            for pose in paced(current, 26):
                bends = (offset(pose, ahead, scene.between(-3, 3)) for ahead in (-20, -7, 7, 20))
                colour = _FOAM if scene.chance(froth * 0.6) else scene.varied("488c90", "163c48")
                scene.line(stroke(*bends), colour, scene.between(0.8, 3), scene.between(0.1, 0.6))
    for place in scene.scatter(bed.difference(lip.buffer(250)), 46):
        radius = scene.between(6, 17)
        scene.line(oval(*place, radius + 2), _FOAM, 6, 0.7, 3)
        stone.rock(scene, *place, radius, scene.varied("6c7478"), 10 - DEPTH)


def _face(scene: Scene, brink: list[Point], length: float, depth: float) -> None:
    """Columns of rock under the brink, streaked along the fall and banded across it."""
    for start, end in pairwise(brink):
        drop = scene.about(length, 0.25) + 14
        foot = [polar(drop, _DOWN, *corner) for corner in (start, end)]
        column = polygon([start, end, *foot[::-1]])
        lit = sunward(heading(start, end) + 90)
        tone = darker(mix(scene.varied(*_SANDSTONE), _GLOOM, depth * 0.5), 0.24 - 0.24 * lit)
        scene.solid(column, tone, -DEPTH * depth - 14, 0, 0.9, ink=0.7)
        with scene.inside(column):
            for _ in range(22):
                top = polar(scene.between(0, drop), _DOWN, *scene.near(*start, 24))
                streak = stroke(top, polar(scene.between(12, 50), _DOWN, *top))
                shade = lighter(tone, 0.3) if scene.chance(0.4) else INK
                scene.line(streak, shade, scene.between(0.6, 2.2), 0.3)
            for _ in range(int(drop / 30)):
                band = scene.between(8, drop)
                ends = [polar(scene.about(band), _DOWN, *each) for each in (start, end)]
                scene.line(stroke(*ends), lighter(tone, 0.3), 3.5, 0.5)
                stone.crack(scene, polar(3, _DOWN, *ends[0]), polar(3, _DOWN, *ends[1]))
        scene.fill(column, linear(start, foot[0], [_GLOOM + "00", _GLOOM + "50", _GLOOM + "e0"]))


def _ledge(scene: Scene, brink: LineString, depth: float) -> None:
    top = 3 - DEPTH * depth
    behind = [polar(-44, _DOWN, x, y) for x, y in brink.coords]
    shelf = Polygon([*brink.coords, *behind[::-1]]).buffer(0)
    colours = [mix(colour, _GLOOM, depth * 0.35) for colour in _SANDSTONE]
    scene.solid(traced(shelf), mix("3c4a2c", _GLOOM, depth), top - 2, 0, ink=0)
    for cell in stone.crazy(scene, shelf, 44):
        if cell.distance(brink) < 12:
            stone.pave(scene, [cell], shelf, colours, top)
    plants.grass(scene, scene.scatter(shelf.difference(brink.buffer(20)), 9000), _TURF, 10)
    for x, y, _ in paced(brink, 40):
        if scene.chance(0.4):
            green = mix(scene.varied("4c7434"), _GLOOM, depth * 0.5)
            plants.fern(
                scene, *polar(-14, _DOWN, x, y), scene.about(24 - 12 * depth), green, top + 8
            )
