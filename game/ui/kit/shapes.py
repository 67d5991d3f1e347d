"""Antialiased shapes in pixels: drawn large, shrunk once and kept."""

import math
import random
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.ui.kit.box import Point
from game.ui.kit.cache import kept
from game.ui.kit.theme import Colour

_FINE = 4


def clear(size: Point, hue: Colour = (0, 0, 0)) -> Surface:
    """A transparent surface. Its hue is what shrinking will mix into the edges."""
    surface = Surface((max(1, round(size[0])), max(1, round(size[1]))), pygame.SRCALPHA)
    surface.fill((*hue[:3], 0))
    return surface


def _fineness(w: float, h: float) -> int:
    return _FINE if w * h < 40_000 else 2 if w * h < 1_500_000 else 1


def _rounded(
    w: int, h: int, radius: int, fill: Colour | None, edge: Colour | None, thickness: float
) -> Surface:
    """Only the corners are drawn large; the sides are stretched from them."""
    corner = max(1, min(max(radius, math.ceil(thickness)), (min(w, h) - 1) // 2))
    side = 2 * corner + 1
    large = clear((side * _FINE, side * _FINE), edge or fill or (0, 0, 0))
    rect, curve = large.get_rect(), min(radius, corner) * _FINE
    if edge:
        pygame.draw.rect(large, edge, rect, border_radius=curve)
        rim = round(thickness * _FINE)
        rect, curve = rect.inflate(-2 * rim, -2 * rim), max(0, curve - rim)
    pygame.draw.rect(large, fill or (*(edge or (0, 0, 0))[:3], 0), rect, border_radius=curve)
    return _stretched(smoothscale(large, (side, side)), w, h)


rounded = kept(_rounded)


def _stretched(nine: Surface, w: int, h: int) -> Surface:
    corner = nine.width // 2
    surface = Surface((w, h), pygame.SRCALPHA)

    def spans(length: int) -> list[tuple[int, int, int, int]]:
        middle = (corner, 1, corner, max(0, length - 2 * corner))
        return [(0, corner, 0, corner), middle, (corner + 1, corner, length - corner, corner)]

    for x, across, left, wide in spans(w):
        for y, down, top, high in spans(h):
            part = pygame.transform.scale(nine.subsurface(x, y, across, down), (wide, high))
            surface.blit(part, (left, top), special_flags=pygame.BLEND_RGBA_MAX)
    return surface


@cache
def _grain() -> Surface:
    chance = random.Random(7)
    specks = bytes(level for _ in range(128 * 128) for level in [chance.randrange(5)] * 3)
    return pygame.image.frombytes(specks, (128, 128), "RGB").convert()


@kept
def plate(w: int, h: int, radius: int, fill: Colour, edge: Colour, thickness: float) -> Surface:
    """A rounded rectangle with grain, lit from above."""
    surface = _rounded(w, h, radius, fill, edge, thickness)
    # Every channel loses the same, or dark colours would band in different hues.
    sink = 3 + max(fill[:3]) // 8
    light = Surface((1, 2), pygame.SRCALPHA)
    light.set_at((0, 0), (0, 0, 0))
    light.set_at((0, 1), (sink, sink, sink))
    shade = pygame.transform.scale(smoothscale(light, (1, h)), (w, h))
    surface.blit(shade, special_flags=pygame.BLEND_RGB_SUB)
    tiles = [(_grain(), (x, y)) for x in range(0, w, 128) for y in range(0, h, 128)]
    surface.fblits(tiles, pygame.BLEND_RGB_ADD)
    return surface


@kept
def shadow(w: int, h: int, spread: int, colour: Colour) -> Surface:
    """A soft rectangle that reaches ``spread`` beyond the size given."""
    small = clear((33, 33), colour)
    pygame.draw.rect(small, colour, (8, 8, 17, 17), border_radius=4)
    corner = max(1, min(2 * spread, spread + (min(w, h) - 1) // 2))
    nine = smoothscale(pygame.transform.gaussian_blur(small, 4), (2 * corner + 1,) * 2)
    return _stretched(nine, w + 2 * spread, h + 2 * spread)


@kept
def disc(size: int, fill: Colour | None, edge: Colour | None, thickness: float) -> Surface:
    fine = _fineness(size, size)
    large = clear((size * fine, size * fine), edge or fill or (0, 0, 0))
    radius = size * fine / 2
    if edge:
        pygame.draw.circle(large, edge, (radius, radius), radius)
    inner = radius - thickness * fine if edge else radius
    pygame.draw.circle(large, fill or (*(edge or (0, 0, 0))[:3], 0), (radius, radius), inner)
    return smoothscale(large, (size, size))


@kept
def dashed_ring(size: int, colour: Colour, thickness: float) -> Surface:
    large = clear((size * 2, size * 2), colour)
    circle = regular((size, size), size - thickness - 1, 72)
    for start in range(0, 72, 6):
        _stroke(large, circle[start : start + 4], colour, thickness * 2)
    return smoothscale(large, (size, size))


@cache
def _falloff() -> Surface:
    small = clear((48, 48), (255, 255, 255))
    for x in range(48):
        for y in range(48):
            near = min(1, max(0, 1 - math.hypot(x - 23.5, y - 23.5) / 23.5) * 1.7)
            small.set_at((x, y), (255, 255, 255, round(255 * near * near * (3 - 2 * near))))
    return small


@kept
def glow(size: int, colour: Colour) -> Surface:
    small = _falloff().copy()
    small.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return smoothscale(small, (size, size))


@kept
def gradient(w: int, h: int, start: Colour, end: Colour, across: bool) -> Surface:
    ends = Surface((2, 1) if across else (1, 2), pygame.SRCALPHA)
    ends.set_at((0, 0), start)
    ends.set_at((1, 0) if across else (0, 1), end)
    return pygame.transform.scale(smoothscale(ends, (w, 1) if across else (1, h)), (w, h))


def _stroke(surface: Surface, points: Sequence[Point], colour: Colour, thickness: float) -> None:
    half = thickness / 2
    for start, end in pairwise(map(pygame.Vector2, points)):
        if start != end:
            side = (end - start).normalize().rotate(90) * half
            pygame.draw.polygon(
                surface, colour, [start + side, end + side, end - side, start - side]
            )
    for point in points:
        pygame.draw.circle(surface, colour, point, half)


@kept
def figure(
    points: tuple[Point, ...], fill: Colour | None, edge: Colour | None, thickness: float
) -> Surface:
    """A polygon, or with no fill an open line. The points keep ``thickness`` clear of 0."""
    w = math.ceil(max(x for x, _ in points) + thickness + 1)
    h = math.ceil(max(y for _, y in points) + thickness + 1)
    fine = _fineness(w, h)
    large = clear((w * fine, h * fine), edge or fill or (0, 0, 0))
    scaled = [(x * fine, y * fine) for x, y in points]
    if fill:
        pygame.draw.polygon(large, fill, scaled)
        scaled.append(scaled[0])
    if edge:
        _stroke(large, scaled, edge, thickness * fine)
    return smoothscale(large, (w, h))


@kept
def region(
    outline: tuple[Point, ...], scale: float, fill: Colour, edge: Colour, thickness: float
) -> Surface:
    """A polygon scaled from its own corner, with its edge inside it so that neighbours differ."""
    left, top = min(x for x, _ in outline), min(y for _, y in outline)
    w = math.ceil((max(x for x, _ in outline) - left) * scale) + 1
    h = math.ceil((max(y for _, y in outline) - top) * scale) + 1
    fine = min(2, _fineness(w, h))
    large = clear((w * fine, h * fine), edge)
    ring = [((x - left) * scale * fine, (y - top) * scale * fine) for x, y in outline]
    ring.append(ring[0])
    pygame.draw.polygon(large, fill, ring)
    if thickness:
        _stroke(large, ring, edge, (2 * thickness + 3) * fine)
        _stroke(large, ring, (*edge[:3], 0), 3 * fine)
        inside = clear(large.size, (255, 255, 255))
        pygame.draw.polygon(inside, (255, 255, 255, 255), ring)
        large.blit(inside, special_flags=pygame.BLEND_RGBA_MIN)
    return smoothscale(large, (w, h))


def regular(centre: Point, radius: float, sides: int, turn: float = -90) -> list[Point]:
    angles = (math.radians(turn + 360 * i / sides) for i in range(sides))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


def star(centre: Point, outer: float, inner: float, points: int, turn: float = -90) -> list[Point]:
    tips = regular(centre, outer, points, turn)
    dips = regular(centre, inner, points, turn + 180 / points)
    return [corner for pair in zip(tips, dips, strict=True) for corner in pair]
