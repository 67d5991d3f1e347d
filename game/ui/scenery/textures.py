"""Seamless squares of grass, stone and water, lit from the top left."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

Field = NDArray[np.floating]
Rgb = tuple[int, int, int]

SIDE = 320


@cache
def noise(grain: float, seed: int = 0) -> Field:
    """Clouds about ``grain`` pixels across, with a mean of 0 and a spread of 1."""
    white = np.random.default_rng([seed, round(grain * 10)]).standard_normal((SIDE, SIDE))
    frequency = np.hypot(np.fft.fftfreq(SIDE)[:, None], np.fft.rfftfreq(SIDE))
    field = np.fft.irfft2(np.fft.rfft2(white) / (1 + (frequency * grain * 2) ** 2))
    return np.asarray((field - field.mean()) / field.std(), dtype=np.float32)


def relief(height: Field) -> Field:
    """Positive on slopes that face the light."""
    return np.roll(height, (-1, -1), (0, 1)) - np.roll(height, (1, 1), (0, 1))


def coloured(tone: Field, ramp: Sequence[Rgb]) -> pygame.Surface:
    """Tones from -1 to 1, shown in a ramp of colours."""
    stops, shades = np.linspace(-1, 1, len(ramp)), np.linspace(-1, 1, 256)
    palette = np.column_stack([np.interp(shades, stops, channel) for channel in np.transpose(ramp)])
    indices = np.clip(tone * 127.5 + 127.5, 0, 255).astype(np.uint8)
    surface = pygame.Surface((tone.shape[0], tone.shape[1]), pygame.SRCALPHA)
    surface.fill((0, 0, 0, 255))
    pygame.surfarray.pixels3d(surface)[:] = palette.astype(np.uint8).take(indices, axis=0)
    return surface


@cache
def _cobbles(count: int) -> tuple[Field, Field]:
    """Irregular cells: the distance to the nearest joint, and a tone for each cell."""
    rng = np.random.default_rng(count)
    seeds = rng.uniform(0.12, 0.88, (2, count, count)).astype(np.float32)
    tones = rng.uniform(-1, 1, (count, count)).astype(np.float32)
    step = SIDE // count
    within = np.tile(np.arange(step, dtype=np.float32) / step, count)
    first = second = np.full((SIDE, SIDE), 9, dtype=np.float32)
    tone = np.zeros_like(first)
    for dx in (-1, 0, 1):
        for dy in (-1, 0, 1):
            x, y, shade = (
                np.roll(part, (-dx, -dy), (0, 1)).repeat(step, 0).repeat(step, 1)
                for part in (*seeds, tones)
            )
            distance = np.sqrt((x + dx - within[:, None]) ** 2 + (y + dy - within) ** 2)
            tone = np.where(distance < first, shade, tone)
            second = np.minimum(second, np.maximum(first, distance))
            first = np.minimum(first, distance)
    return (second - first) * step / 2, tone


def _paving(joint: Field, tone: Field) -> Field:
    worn = np.clip((joint + 0.3 * noise(5)) / 2.2, 0, 1)
    grit = 0.07 * noise(18) + 0.05 * relief(noise(5)) + 0.03 * noise(1)
    return np.asarray(0.17 * tone + 0.75 * (worn - 1) + 0.3 * relief(worn) + grit)


def _grass() -> pygame.Surface:
    tone = 0.16 * noise(18) + 0.12 * noise(5) + 0.1 * noise(1)
    return coloured(tone, [(48, 62, 30), (98, 110, 50), (160, 156, 78)])


def _dirt() -> pygame.Surface:
    tone = 0.13 * noise(18) + 0.07 * relief(noise(5)) + 0.08 * noise(1)
    return coloured(tone, [(110, 80, 46), (172, 138, 86), (218, 190, 132)])


def _undergrowth() -> pygame.Surface:
    return coloured(0.25 * noise(18) + 0.2 * noise(5), [(10, 18, 12), (26, 42, 24), (50, 70, 36)])


def _boards() -> pygame.Surface:
    rng, breadth = np.random.default_rng(3), 16
    x, y = np.indices((SIDE, SIDE))
    plank = y // breadth
    along = (x + rng.integers(0, SIDE, SIDE)[plank]) % SIDE
    joint = np.minimum(np.minimum(y % breadth, along % (SIDE // 2)), 2) / 2
    figure = sum(np.roll(noise(1), shift, axis=0) for shift in range(0, 24, 2)) / 4
    tone = rng.uniform(-0.2, 0.2, (2, SIDE))[along * 2 // SIDE, plank] + 0.1 * figure
    tone += 0.7 * (joint - 1) + 0.12 * relief(joint) + 0.06 * noise(18)
    return coloured(tone, [(48, 30, 18), (126, 86, 50), (182, 136, 84)])


def _ashlar() -> pygame.Surface:
    rng, long, broad = np.random.default_rng(4), 40, 20
    x, y = np.indices((SIDE, SIDE))
    course = y // broad
    x = (x + rng.integers(-6, 6, SIDE)[course] + course * long // 2) % SIDE
    joint = np.minimum(np.minimum(x % long, -x % long), np.minimum(y % broad, -y % broad))
    tone = rng.uniform(-1, 1, (SIDE // long, SIDE // broad))[x // long, course]
    return coloured(_paving(joint + 0.6, tone), [(66, 64, 62), (152, 148, 138), (214, 208, 192)])


def _flagstones() -> pygame.Surface:
    return coloured(_paving(*_cobbles(10)), [(36, 38, 44), (102, 106, 112), (166, 168, 166)])


def _slabs() -> pygame.Surface:
    rng, side = np.random.default_rng(5), 40
    x, y = np.indices((SIDE, SIDE))
    x = (x + y // side * side // 2) % SIDE
    joint = np.minimum(np.minimum(x % side, -x % side), np.minimum(y % side, -y % side))
    tone = rng.uniform(-1, 1, (SIDE // side, SIDE // side))[x // side, y // side]
    return coloured(_paving(joint + 0.7, tone), [(48, 42, 40), (122, 112, 100), (182, 170, 148)])


def _bedrock() -> pygame.Surface:
    tone = 0.2 * noise(18) + 0.35 * relief(noise(18)) + 0.1 * relief(noise(5))
    return coloured(tone, [(14, 12, 14), (38, 34, 36), (72, 66, 64)])


def _scree() -> pygame.Surface:
    joint, tone = _cobbles(32)
    lumps = np.sqrt(np.clip(joint / 3, 0, 1))
    tone = 0.2 * tone + 0.45 * (lumps - 0.7) + 0.3 * relief(lumps) + 0.12 * noise(18)
    return coloured(tone, [(52, 46, 40), (122, 112, 98), (190, 180, 160)])


def _water() -> pygame.Surface:
    swell = noise(40) + 0.25 * noise(18, seed=1)
    glints = np.clip(1 - np.abs(np.sin(swell * 2.5)) * 2.5, 0, 1) * np.clip(noise(18), 0, 1)
    tone = 0.1 * noise(40, seed=1) + 0.16 * relief(noise(18)) + 0.28 * glints
    return coloured(tone, [(14, 44, 62), (40, 96, 112), (150, 200, 198)])


def _grain() -> pygame.Surface:
    return coloured(0.3 * noise(1, seed=1) + 0.2 * noise(5), [(216, 214, 210), (255, 255, 255)])


_RECIPES: dict[str, Callable[[], pygame.Surface]] = {
    "ground": _grass,
    "hut": _boards,
    "wall": _ashlar,
    "tower": _flagstones,
    "rock-slide": _scree,
    "water": _water,
    "wood": _boards,
    "stone": _slabs,
    "bedrock": _bedrock,
    "dirt": _dirt,
    "undergrowth": _undergrowth,
    "grain": _grain,
}


@cache
def texture(name: str) -> pygame.Surface:
    """By kind of area or material, or one of the few others in ``_RECIPES``."""
    return _RECIPES[name]()


def spread(
    surface: pygame.Surface, name: str, at: tuple[int, int] = (0, 0), flags: int = 0
) -> None:
    """Covers a surface that lies ``at`` on the board, so that neighbouring patches line up."""
    tile = texture(name)
    for x in range(-(at[0] % SIDE), surface.width, SIDE):
        for y in range(-(at[1] % SIDE), surface.height, SIDE):
            surface.blit(tile, (x, y), special_flags=flags)
