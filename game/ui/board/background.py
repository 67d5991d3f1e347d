"""The planks that a board lies on, where it does not fill its part of the window."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.ui.kit import Colour
from game.ui.kit.cache import kept

_WIDTH, _HEIGHT = 1280, 840
_PLANK = 120


@kept
def tabletop(w: int, h: int, colour: Colour) -> Surface:
    wood = _wood(colour)
    part = pygame.Rect(0, 0, w, h).fit(wood.get_rect()).clip(wood.get_rect())
    return pygame.transform.smoothscale(wood.subsurface(part), (w, h))


@lru_cache(maxsize=1)  # It outlasts a change of the window's size.
def _wood(colour: Colour) -> Surface:
    chance = np.random.default_rng(4)
    planks = np.hstack([_plank(chance) for _ in range(_HEIGHT // _PLANK)])
    x, y = (np.linspace(-1, 1, side, dtype=np.float32) ** 2 for side in planks.shape)
    lit = planks * (1.5 - 0.8 * x)[:, None] * (1 - 0.4 * y)
    pixels = np.dstack([np.clip(lit * channel, 0, 255).astype(np.uint8) for channel in colour[:3]])
    return pygame.surfarray.make_surface(pixels).convert()


def _plank(chance: np.random.Generator) -> NDArray[np.float32]:
    """Its brightness: growth rings that wander, fibres, and a dark joint below a lit edge."""
    rings = (np.arange(_PLANK) / 11 + _noise(chance, 7, 4) * 5 + _noise(chance, 40, 9) * 0.5) % 1
    fibres = _noise(chance, 30, _PLANK) + 0.7 * _noise(chance, 260, _PLANK)
    shade = chance.uniform(0.76, 0.96) + 0.24 * fibres - 0.26 * rings**2
    shade[:, :4] *= (0.2, 0.3, 1.3, 1.12)
    return np.asarray(shade, np.float32)


def _noise(chance: np.random.Generator, across: int, down: int) -> NDArray[np.float64]:
    coarse = pygame.image.frombytes(chance.bytes(across * down * 4), (across, down), "RGBA")
    smooth = pygame.transform.smoothscale(coarse, (_WIDTH, _PLANK))
    return np.asarray(pygame.surfarray.pixels_red(smooth) / 255, np.float64)
