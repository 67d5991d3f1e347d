"""The surface that a board is painted on, and the strokes that every part of it uses."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

import numpy as np
import pygame
import shapely
from pygame import Vector2
from shapely.geometry.base import BaseGeometry

from game.core.board import Board, Point
from game.ui.scenery.decorations import VARIETIES, shade
from game.ui.scenery.textures import SIDE, Field, Rgb, noise

COARSE = 4
"""Light and shadow are soft, so they are worked out at one pixel in this many."""
INK = (30, 24, 20)

_LARGEST = 2400
_USUAL_AREA = 210
"""The side, in pixels, of an area that suits the textures and props at their natural size."""


class Canvas:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.scale = min(1, _LARGEST / max(board.width, board.height))
        size = [max(COARSE, round(side * self.scale)) for side in (board.width, board.height)]
        self.surface = pygame.Surface(size, depth=32)
        self.coarse_size = math.ceil(size[0] / COARSE), math.ceil(size[1] / COARSE)
        self.shapes = {
            area.id: shapely.Polygon(self.scaled(area.outline)) for area in board.areas.values()
        }
        typical = math.sqrt(median(shape.area for shape in self.shapes.values()))
        self.unit = min(1.5, max(0.5, typical / _USUAL_AREA))
        """Scales props to the size of this board's areas."""
        rooms = [self.shapes[area.id] for area in board.areas.values() if area.indoors]
        self.indoors = shapely.union_all(shapely.buffer(rooms, 9))
        """The buildings, with their walls."""
        self.rng = random.Random(len(board.areas))

    def scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self.scale, y * self.scale) for x, y in points]

    def pixels(self, units: float) -> int:
        return max(2, round(units * self.unit))

    def variety(self) -> int:
        return self.rng.randrange(VARIETIES)

    def put(self, prop: pygame.Surface, centre: Vector2) -> None:
        self.surface.blit(prop, prop.get_rect(center=centre))

    def along(self, line: BaseGeometry, spacing: float) -> Iterator[tuple[Vector2, Vector2]]:
        """The ends of equal steps, of about this many units, along whatever of a line shows."""
        for part in shapely.get_parts(self._showing(line)):
            if isinstance(part, shapely.LineString) and part.length:
                count = max(1, round(part.length / (spacing * self.unit)))
                marks = shapely.line_interpolate_point(part, np.linspace(0, part.length, count + 1))
                points = map(Vector2, shapely.get_coordinates(marks).tolist())
                yield from ((start, end) for start, end in pairwise(points) if start != end)

    def over(self, shape: BaseGeometry, spacing: float) -> list[Vector2]:
        """Points about this many units apart all over a shape, in no order."""
        if (shape := self._showing(shape)).is_empty:
            return []
        step = spacing * self.unit
        left, top, right, bottom = shape.bounds
        grid = np.mgrid[left : right + step : step, top : bottom + step : step].reshape(2, -1).T
        rng = np.random.default_rng(self.rng.getrandbits(32))
        grid = rng.permutation(grid + rng.uniform(-0.45, 0.45, grid.shape) * step)
        return list(map(Vector2, grid[shapely.contains_xy(shape, grid)].tolist()))

    def block(self, start: Vector2, end: Vector2, breadth: float, colour: Rgb) -> None:
        """An inked slab from one point to another, with a lit edge and a shaded one."""
        ahead = (end - start).normalize()
        side = ahead.rotate(90) * breadth * self.unit / 2
        corners = [start - side, end - side, end + side, start + side]
        pygame.draw.polygon(self.surface, colour, corners)
        for one, other in pairwise([*corners, corners[0]]):
            inward = (other - one).normalize().rotate(90)
            bevel = shade(colour, 1 + 0.24 * (inward.x + inward.y))
            pygame.draw.line(self.surface, bevel, one + inward, other + inward, 2)
        pygame.draw.aalines(self.surface, shade(colour, 0.3), True, corners)

    def coarse(self, shapes: Sequence[tuple[BaseGeometry, int]], ground: int = 0) -> Field:
        """A coarse plan of shapes, each drawn over the last with its value from 0 to 255."""
        plan = pygame.Surface(self.coarse_size, depth=32)
        plan.fill((ground, 0, 0))
        for shape, value in shapes:
            points = (shapely.get_coordinates(shape) / COARSE - 0.3).round().tolist()
            if isinstance(shape, shapely.Polygon):
                pygame.draw.polygon(plan, (value, 0, 0), points)
            else:
                width = max(1, round(13 * self.unit / COARSE))
                pygame.draw.lines(plan, (value, 0, 0), False, points, width)
        return pygame.surfarray.array_red(plan).astype(np.float32)

    def clouds(self, grain: float, seed: int = 0) -> Field:
        """Coarse noise over the whole board."""
        across, down = (np.arange(side) % SIDE for side in self.coarse_size)
        return noise(grain, seed)[across][:, down]

    def blurred(self, field: Field, units: float) -> Field:
        radius = max(1, round(units * self.unit / COARSE / 2))
        for _ in range(4):  # Twice along each axis.
            sums = np.pad(field, ((radius + 1, radius), (0, 0)), "edge").cumsum(axis=0)
            field = (sums[2 * radius + 1 :] - sums[: -2 * radius - 1]).T / (2 * radius + 1)
        return field

    def enlarged(self, *channels: Field) -> pygame.Surface:
        """Coarse red, green, blue and alpha, each from 0 to 1, at the board's size."""
        packed = (np.clip(np.stack(channels), 0, 1) * 255).astype(np.uint8).T
        small = pygame.Surface(self.coarse_size, pygame.SRCALPHA)
        small.blit(pygame.image.frombuffer(packed.tobytes(), self.coarse_size, "RGBA"))
        return pygame.transform.smoothscale(small, self.surface.size)

    def _showing(self, shape: BaseGeometry) -> BaseGeometry:
        margin = 30 * self.unit
        width, height = self.surface.size
        return shapely.clip_by_rect(shape, -margin, -margin, width + margin, height + margin)
