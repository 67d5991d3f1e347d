"""Paints a board that has no art, from its area kinds and barriers: the floors and the light."""

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray
from pygame import Vector2
from shapely.geometry.base import BaseGeometry

from game.core.board import Area, Board
from game.ui.scenery import decorations
from game.ui.scenery.canvas import COARSE, INK, Canvas
from game.ui.scenery.interiors import furnish, light_lamps, walled_in
from game.ui.scenery.structures import build_barriers, build_stairs, footprint, thatch_huts
from game.ui.scenery.textures import Field, spread

_RIMS = {"water": (168, 200, 190), "rock-slide": (104, 94, 80)}
_STOREY = 20
"""One level, in the units of the height plan."""
_STANDS = {"wall": 24, "wooden-wall": 20, "boulders": 20, "flap": 8, "parapet": 6, "ledge": 2}


def paint_board(board: Board, size: tuple[int, int]) -> pygame.Surface:
    """The same board always gives the same picture."""
    canvas = Canvas(walled_in(board))
    land = shapely.union_all([shape.buffer(4, quad_segs=2) for shape in canvas.shapes.values()])
    wilds = 1 - canvas.coarse([(shape, 1) for shape in canvas.shapes.values()])
    has_outdoors = not all(area.indoors for area in board.areas.values())
    if has_outdoors:
        spread(canvas.surface, "ground")
        _overlay(canvas, "dirt", _trodden(canvas))
        _overlay(canvas, "undergrowth", canvas.blurred(wilds, 22) * 1.7 - 0.4)
        _scatter_grass(canvas)
    else:
        spread(canvas.surface, "bedrock")
    _lay_floors(canvas)
    furnish(canvas)
    canvas.surface.blit(_light(canvas, wilds), special_flags=pygame.BLEND_RGB_MULT)
    if has_outdoors:
        _plant_wilds(canvas, land)
    build_stairs(canvas)
    thatch_huts(canvas)
    build_barriers(canvas)
    light_lamps(canvas)
    spread(canvas.surface, "grain", flags=pygame.BLEND_RGB_MULT)
    if canvas.surface.size == size:
        return canvas.surface
    return pygame.transform.smoothscale(canvas.surface, size)


def _overlay(canvas: Canvas, name: str, cover: Field) -> None:
    white = np.ones_like(cover)
    patch = canvas.enlarged(white, white, white, cover)
    spread(patch, name, flags=pygame.BLEND_RGB_MULT)
    canvas.surface.blit(patch)


def _trodden(canvas: Canvas) -> Field:
    """Paths wear along the ways that models can walk, and banks form beside water."""
    board = canvas.board
    ways: list[tuple[BaseGeometry, int]] = []
    for (one, other), passages in board.passages.items():
        if passage := passages.get("flap") or passages.get("open"):
            way = [board.areas[one].centre, passage.middle, board.areas[other].centre]
            ways.append((shapely.LineString(canvas.scaled(way)), 1))
    bare = [(canvas.shapes[area.id], 1) for area in board.areas.values() if area.kind != "ground"]
    worn = 3 * canvas.blurred(canvas.coarse(ways), 34) + canvas.blurred(canvas.coarse(bare), 26)
    ragged = 0.17 * canvas.clouds(18) + 0.1 * canvas.clouds(5) + 0.05 * canvas.clouds(1)
    return np.asarray((worn + ragged - 0.16) * 1.25).clip(0, 0.92)


def _scatter_grass(canvas: Canvas) -> None:
    rng = canvas.rng
    for area in canvas.board.areas.values():
        if area.kind != "ground" or area.indoors:
            continue
        for root in canvas.over(canvas.shapes[area.id], 34):
            if rng.random() < 0.12:
                canvas.put(
                    decorations.rock(rng.randint(2, canvas.pixels(5)), canvas.variety()), root
                )
                continue
            green = decorations.shade((112, 126, 56), rng.uniform(0.55, 1.3))
            for lean in (-4, -1, 2, 5):
                tip = root + Vector2(lean, rng.uniform(-10, -5)) * canvas.unit
                pygame.draw.aaline(canvas.surface, green, (root.x + lean / 3, root.y), tip)


def _floors_of(area: Area) -> tuple[str, ...]:
    """Indoors, a pool or a heap of rubble lies on the floor, and a gallery keeps its own stone."""
    if not area.indoors:
        return (area.kind,)
    return (
        (area.indoors, area.kind)
        if area.kind in ("water", "rock-slide", "wall")
        else (area.indoors,)
    )


def _lay_floors(canvas: Canvas) -> None:
    areas = canvas.board.areas.values()
    for kind in ("wood", "stone", "water", "rock-slide", "hut", "tower", "wall"):
        shapes = [canvas.shapes[area.id] for area in areas if kind in _floors_of(area)]
        grown = shapely.buffer(shapes, 2, join_style="mitre")
        joined: BaseGeometry = shapely.union_all(grown).buffer(-1.5)
        if kind == "water":
            joined = _with_a_shore(canvas, joined)
        for floor in shapely.get_parts(joined):
            if not floor.is_empty:
                _lay_floor(canvas, floor, kind)
        if kind == "rock-slide":
            foot = joined.boundary.buffer(6 * canvas.unit, quad_segs=2)
            heaps = (foot, 10, 3, 7), (joined, 22, 4, 8), (joined, 50, 9, 16)
            for heap, spacing, least, most in heaps:
                for point in canvas.over(heap, spacing):
                    radius = canvas.pixels(canvas.rng.uniform(least, most))
                    canvas.put(decorations.rock(radius, canvas.variety()), point)


def _with_a_shore(canvas: Canvas, water: BaseGeometry) -> BaseGeometry:
    """Rounds a pool's corners and makes its edge wander."""
    unit = canvas.unit
    bend = min(26 * unit, water.area / (water.length + 1) / 2)
    pool = water.buffer(-bend).buffer(bend + unit).segmentize(6 * unit)

    def wander(points: NDArray[np.float64]) -> NDArray[np.float64]:
        phase = points @ np.array([[0.4, 1], [1, -0.3]]) / unit
        return np.asarray(points + unit * (2.6 * np.sin(phase / 17) + 1.2 * np.sin(phase / 6.1)))

    return shapely.transform(pool, wander)


def _lay_floor(canvas: Canvas, floor: shapely.Polygon, kind: str) -> None:
    left, top, right, bottom = floor.bounds
    box = pygame.Rect(left, top, right - left + 2, bottom - top + 2).clip(canvas.surface.get_rect())
    patch = pygame.Surface(box.size, pygame.SRCALPHA)
    rings = [shapely.get_coordinates(ring) for ring in shapely.get_rings(floor)]
    for index, ring in enumerate(rings):
        inside = (255, 255, 255, 0 if index else 255)
        pygame.draw.polygon(patch, inside, (ring - box.topleft).tolist())
    spread(patch, kind, box.topleft, pygame.BLEND_RGB_MULT)
    if kind == "water":
        _shallows(canvas, patch, floor, box)
    canvas.surface.blit(patch, box)
    for ring in rings:
        pygame.draw.aalines(canvas.surface, _RIMS.get(kind, INK), True, ring.tolist())


def _shallows(
    canvas: Canvas, patch: pygame.Surface, pool: shapely.Polygon, box: pygame.Rect
) -> None:
    glow = pygame.Surface(box.size, depth=32)
    for step in range(1, 9):
        for ring in shapely.get_rings(pool):
            for point in shapely.get_coordinates(ring) - box.topleft:
                pale = decorations.shade((62, 66, 34), (step / 8) ** 2)
                pygame.draw.circle(glow, pale, point.tolist(), (9 - step) * 3.5 * canvas.unit + 2)
    patch.blit(glow, special_flags=pygame.BLEND_RGB_ADD)


def _light(canvas: Canvas, wilds: Field) -> pygame.Surface:
    """Sun from the top left: higher ground is brighter, and casts a shadow as long as its drop."""
    board = canvas.board
    lowest = min(0, *(area.level for area in board.areas.values()))

    def height(level: int, kind: str) -> int:
        return min(10, level - lowest) * _STOREY + (0 if kind == "water" else 8)

    plan = [(canvas.shapes[it.id], height(it.level, it.kind)) for it in board.areas.values()]
    floors = canvas.coarse(plan, ground=height(0, "ground"))
    standing = canvas.coarse([(footprint(canvas, it), _STANDS[it.kind]) for it in board.barriers])
    heights = floors + standing

    shadow: Field = np.zeros_like(heights)
    fall = 1.05 * COARSE / canvas.unit
    for step in range(1, min(24, int(np.ptp(heights) / fall) + 1, *heights.shape)):
        over = heights[:-step, :-step] - step * fall - heights[step:, step:]
        np.maximum(shadow[step:, step:], over, out=shadow[step:, step:])
    shadow = canvas.blurred(np.clip(shadow / 5, 0, 1), 4)
    nooks = np.clip((canvas.blurred(heights, 20) - floors) / 26, 0, 0.4)

    x, y = (np.linspace(-1, 1, side, dtype=np.float32) ** 2 for side in canvas.coarse_size)
    light = (0.98 + 0.04 * canvas.clouds(40, seed=1)) * (1 - 0.1 * (x[:, None] + y) ** 1.5)
    light *= (1 - nooks) * (1 - 0.5 * canvas.blurred(wilds, 40))
    light *= 1 + np.clip((floors - np.median(floors)) / _STOREY * 0.07, -0.2, 0.2)
    rooms = canvas.coarse([(canvas.shapes[it.id], 1) for it in board.areas.values() if it.indoors])
    light *= 1 - 0.12 * rooms
    warmth = 0.035 * canvas.clouds(40)
    return canvas.enlarged(
        light * (1.04 + warmth - 0.52 * shadow),
        light * (1 - 0.47 * shadow),
        light * (0.96 - warmth - 0.34 * shadow),
        np.ones_like(light),
    )


def _plant_wilds(canvas: Canvas, land: BaseGeometry) -> None:
    """Thicket fills whatever is no area, so that nobody takes it for ground."""
    page = shapely.box(0, 0, *canvas.surface.size).buffer(20 * canvas.unit)
    for radius, spacing in ((24, 40), (46, 62)):
        room = page.difference(land.buffer(radius * 0.75 * canvas.unit, quad_segs=2))
        for point in canvas.over(room, spacing):
            canvas.put(decorations.bush(canvas.pixels(radius), canvas.variety()), point)
