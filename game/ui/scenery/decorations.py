"""Small pictures that are scattered over a painted board: rocks, posts and bushes."""

import math
import random
from functools import lru_cache

import numpy as np
import pygame

from game.ui.scenery.textures import Field, Rgb, coloured, noise

VARIETIES = 6


def shade(colour: Rgb, light: float) -> Rgb:
    red, green, blue = colour
    return min(255, int(red * light)), min(255, int(green * light)), min(255, int(blue * light))


def _grid(radius: int) -> tuple[Field, Field]:
    """Coordinates that run from -1 to 1 across a prop."""
    line = np.linspace(-1, 1, 2 * radius + 2, dtype=np.float32)
    return line[:, None], line[None, :]


def _cut_out(tone: Field, depth: Field, ramp: list[Rgb]) -> pygame.Surface:
    """A prop with an inked rim. ``depth`` is how many pixels inside the outline each one is."""
    ink = np.clip(2.2 - depth, 0, 1)
    grit = noise(1)[: len(tone), : len(tone)]
    prop = coloured((tone + 0.05 * grit) * (1 - ink) - ink, ramp)
    pygame.surfarray.pixels_alpha(prop)[:] = np.clip(depth * 255, 0, 255).astype(np.uint8)
    return prop


@lru_cache(maxsize=512)
def rock(radius: int, variety: int) -> pygame.Surface:
    """A flat top among sloping faces, each lit by the way that it leans."""
    rng = np.random.default_rng(variety)
    x, y = _grid(radius)
    angles = (np.arange(7) + rng.uniform(-0.35, 0.35, 7)) * math.tau / 7 + variety
    reach = x[..., None] * np.cos(angles) + y[..., None] * np.sin(angles)
    inside = rng.uniform(0.66, 0.88, 7) - reach
    slopes = inside * rng.uniform(0.7, 1.6, 7)
    lit = -0.42 * (np.cos(angles) + np.sin(angles)) - 0.08
    tone = np.where(slopes.min(axis=2) > 0.36, 0.28 - 0.15 * (x + y), lit[slopes.argmin(axis=2)])
    depth = np.minimum(inside.min(axis=2), 1 - np.hypot(x, y)) * radius + 0.5
    return _cut_out(
        tone + rng.uniform(-0.15, 0.1), depth, [(34, 32, 32), (118, 116, 110), (204, 200, 186)]
    )


@lru_cache(maxsize=128)
def post(radius: int, variety: int) -> pygame.Surface:
    """The sawn end of a log."""
    x, y = _grid(radius)
    out = np.hypot(x, y)
    rings = 0.12 * np.sin(np.hypot(x + 0.1, y + variety / 30) * 13)
    tone = np.where(out < 0.62, 0.42 + rings - 0.15 * (x + y), -0.3 - 0.4 * (x + y))
    ramp = [(34, 20, 12), (128, 84, 44), (226, 180, 116)]
    return _cut_out(tone - variety / 22, (1 - out) * radius + 0.5, ramp)


@lru_cache(maxsize=64)
def barrel(radius: int, variety: int) -> pygame.Surface:
    """A planked lid within a hoop."""
    x, y = _grid(radius)
    out, across = np.hypot(x, y), x * math.cos(variety) + y * math.sin(variety)
    lid = 0.3 + 0.12 * (x + y) - 0.6 * (np.abs((across * 2.6 + 0.5) % 1 - 0.5) > 0.4)
    tone = np.where(out < 0.6, lid, np.where(out < 0.72, -0.85, 0.15 - 0.4 * (x + y)))
    ramp = [(34, 20, 12), (128, 84, 44), (216, 170, 108)]
    return _cut_out(tone, (1 - out) * radius + 0.5, ramp)


def shadow(prop: pygame.Surface) -> pygame.Surface:
    dark = prop.copy()
    dark.fill((0, 0, 0, 110), special_flags=pygame.BLEND_RGBA_MULT)
    return dark


@lru_cache(maxsize=64)
def bush(radius: int, variety: int) -> pygame.Surface:
    """Leaves from the rim inwards, so that the crown lies on top and catches the light."""
    rng = random.Random(variety)
    large = 2 * radius
    crown = pygame.Surface((2 * large, 2 * large), pygame.SRCALPHA)
    green = (46 + 5 * variety, 84 + 2 * variety, 42 - variety)
    crown.fill((*shade(green, 0.3), 0))
    pygame.draw.circle(crown, shade(green, 0.6), (large, large), large * 0.6)
    leaves = 90
    for index in range(leaves):
        angle, out = index * 2.4 + rng.uniform(-0.4, 0.4), math.sqrt(1 - index / leaves)
        outward = pygame.Vector2(math.cos(angle), math.sin(angle))
        stem = outward * (out - 0.2) * large * rng.uniform(0.65, 0.85) + (large, large)
        tip = outward.rotate(rng.uniform(-40, 40)) * large * 0.31
        side = tip.rotate(90) * 0.33
        left, right = ([stem + tip * 0.2 + way, stem + tip * 0.62 + way] for way in (side, -side))
        light = 1.25 - 0.5 * out - 0.25 * out * (outward.x + outward.y) + rng.uniform(-0.1, 0.1)
        outline = [stem, *left, stem + tip, *reversed(right)]
        pygame.draw.polygon(crown, shade(green, light), outline)
        pygame.draw.polygon(crown, shade(green, light * 0.86), outline[:4])
        pygame.draw.polygon(crown, shade(green, light * 0.5), outline, 1)
    return pygame.transform.smoothscale(crown, (large, large))
