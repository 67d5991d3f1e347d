"""What makes a building of the areas that are indoors: outer walls, furnishings and lamplight."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pygame
import shapely
from pygame import Vector2
from shapely.geometry.base import BaseGeometry

from game.core.board import Barrier, Board
from game.ui.scenery import decorations
from game.ui.scenery.canvas import INK, Canvas
from game.ui.scenery.decorations import shade
from game.ui.scenery.structures import footprint

_WALLS = {"wood": "wooden-wall", "stone": "wall"}
_DYES = ((132, 44, 36), (46, 74, 104), (62, 88, 58), (108, 54, 84))
_BRAID = (204, 168, 104)
_IRON = (74, 72, 76)


def walled_in(board: Board) -> Board:
    """With a wall wherever a room gives on to nothing, and none was drawn."""
    if not any(area.indoors for area in board.areas.values()):
        return board
    shapes = {key: shapely.Polygon(area.outline) for key, area in board.areas.items()}
    land = shapely.union_all(shapely.buffer(list(shapes.values()), 4, join_style="mitre"))
    drawn = [shapely.LineString(barrier.line) for barrier in board.barriers]
    edge = land.buffer(-4, join_style="mitre").boundary
    near = edge.intersection(shapely.union_all(shapely.buffer(drawn, 9, cap_style="flat")))
    # A wall that only meets the edge leaves no gap in it.
    built = [part for part in shapely.get_parts(shapely.line_merge(near)) if part.length > 26]
    bare = edge.difference(shapely.union_all(shapely.buffer(built, 1, cap_style="flat")))
    walls = []
    for material, kind in _WALLS.items():
        rooms = [shapes[key] for key, area in board.areas.items() if area.indoors == material]
        along = bare.intersection(shapely.union_all(shapely.buffer(rooms, 1, join_style="mitre")))
        for line in shapely.get_parts(shapely.line_merge(along)):
            if line.length > 16:
                walls.append(Barrier(kind, tuple(line.simplify(2).coords)))
    return replace(board, barriers=(*board.barriers, *walls))


def furnish(canvas: Canvas) -> None:
    """Only what lies flat or stands in a corner, so that nothing is taken for an obstacle."""
    walls, ways = _walls(canvas), _ways(canvas)
    for area in canvas.board.areas.values():
        if area.indoors and area.kind in ("ground", "hut", "tower"):
            room = canvas.shapes[area.id]
            if area.indoors == "wood" and canvas.rng.random() < 0.6:
                _lay_rug(canvas, room)
            _stack_barrels(canvas, room, walls, ways)
    _lay_thresholds(canvas)


def light_lamps(canvas: Canvas) -> None:
    """A torch on a wall of each room, in its own pool of light."""
    walls, ways, unit = _walls(canvas), _ways(canvas), canvas.unit
    flames = []
    for area in canvas.board.areas.values():
        if area.indoors:
            edge = shapely.orient_polygons(canvas.shapes[area.id]).exterior
            places = [
                (start, (end - start).normalize().rotate(90))
                for start, end in canvas.along(edge, 20)
                if _is_near(walls, start, 9) and not _is_near(ways, start, 30 * unit)
            ]
            middle = Vector2(area.centre) * canvas.scale
            if places:
                flames.append(min(places, key=lambda place: place[0].distance_to(middle)))
    if not flames:
        return
    pools = [
        (shapely.Point(*(at + inward * 34 * unit)).buffer(44 * unit), 1) for at, inward in flames
    ]
    rooms = [(canvas.shapes[it.id], 1) for it in canvas.board.areas.values() if it.indoors]
    glow = canvas.blurred(canvas.coarse(pools), 70) * canvas.coarse(rooms)
    warmth = canvas.enlarged(0.36 * glow, 0.2 * glow, 0.04 * glow, np.ones_like(glow))
    canvas.surface.blit(warmth, special_flags=pygame.BLEND_RGB_ADD)
    for at, inward in flames:
        flame = at + inward * 18 * unit
        canvas.block(at + inward * 6 * unit, flame, 5, _IRON)
        for colour, radius in ((INK, 7.5), (_IRON, 6.5), ((240, 120, 30), 5), ((255, 236, 160), 3)):
            pygame.draw.aacircle(canvas.surface, colour, flame, radius * unit)


def _walls(canvas: Canvas) -> shapely.STRtree:
    solid = [it for it in canvas.board.barriers if it.kind in _WALLS.values()]
    return shapely.STRtree([footprint(canvas, barrier) for barrier in solid])


def _ways(canvas: Canvas) -> shapely.STRtree:
    """Where models cross from one area to the next."""
    lines = [
        shapely.LineString(canvas.scaled(passage.line))
        for kinds in canvas.board.passages.values()
        for kind, passage in kinds.items()
        if kind not in _WALLS.values()
    ]
    return shapely.STRtree(lines)


def _is_near(shapes: shapely.STRtree, point: Vector2, reach: float) -> bool:
    return bool(shapes.query(shapely.Point(*point), "dwithin", reach).size)


def _lay_rug(canvas: Canvas, room: BaseGeometry) -> None:
    a, b, c = map(Vector2, shapely.get_coordinates(room.oriented_envelope)[:3].tolist())
    short, long = sorted((b - a, c - b), key=Vector2.length)
    middle, dye = Vector2(room.centroid.coords[0]), canvas.rng.choice(_DYES)
    long, short = long * 0.24, short * 0.2

    def corners(inset: float) -> list[Vector2]:
        x, y = (side - side.normalize() * inset * canvas.unit for side in (long, short))
        return [middle - x - y, middle + x - y, middle + x + y, middle - x + y]

    if short.length() < 22 * canvas.unit or not room.contains(shapely.Polygon(corners(-14))):
        return
    for share in np.linspace(-1, 1, round(short.length() / 1.6)).tolist():
        fringe = long + long.normalize() * 5 * canvas.unit
        ends = (middle + short * share + fringe * way for way in (-1, 1))
        pygame.draw.aaline(canvas.surface, shade(_BRAID, 0.85), *ends)
    bands = (INK, -1), (shade(dye, 0.7), 0), (_BRAID, 5), (shade(dye, 0.6), 7), (dye, 12)
    for colour, inset in bands:
        pygame.draw.polygon(canvas.surface, colour, corners(inset))
        pygame.draw.aalines(canvas.surface, colour, True, corners(inset))
    for along, size in ((-0.56, 0.26), (0.56, 0.26), (0, 0.5), (0, 0.26)):
        centre, across = middle + long * along, short * size
        lozenge = [centre + across.rotate(turn) for turn in (0, 90, 180, 270)]
        pygame.draw.polygon(canvas.surface, shade(dye, 0.62), lozenge)
        pygame.draw.aalines(canvas.surface, _BRAID, True, lozenge)


def _stack_barrels(
    canvas: Canvas, room: BaseGeometry, walls: shapely.STRtree, ways: shapely.STRtree
) -> None:
    unit, rng = canvas.unit, canvas.rng
    inner = room.buffer(-25 * unit, join_style="mitre").simplify(8 * unit)
    if inner.area < (90 * unit) ** 2 or not isinstance(inner, shapely.Polygon):
        return
    corners = list(map(Vector2, inner.exterior.coords))
    for corner, beside in pairwise(corners):
        is_nook = _is_near(walls, corner, 30 * unit) and not _is_near(ways, corner, 60 * unit)
        if is_nook and rng.random() < 0.55:
            for step in range(rng.randint(1, 2)):
                place = corner.move_towards(beside, 27 * unit * step)
                barrel = decorations.barrel(canvas.pixels(14 - 2 * step), canvas.variety())
                canvas.put(decorations.shadow(barrel), place + Vector2(3 * unit))
                canvas.put(barrel, place)


def _lay_thresholds(canvas: Canvas) -> None:
    """A sill where the floor changes."""
    areas = canvas.board.areas
    for (one, other), kinds in canvas.board.passages.items():
        if "open" in kinds and areas[one].indoors != areas[other].indoors:
            line = shapely.LineString(canvas.scaled(kinds["open"].line))
            for start, end in canvas.along(line, 34):
                canvas.block(start, end, 9, shade((150, 142, 128), canvas.rng.uniform(0.85, 1.1)))
