"""Lights a painted scene by its relief: one light from the top left, and every fire."""

from dataclasses import dataclass

import numpy as np
import skia
from shapely.geometry.base import BaseGeometry

from sprites.painter.boards.fields import Field, blurred, ramp
from sprites.painter.boards.scene import Fire, Scene
from sprites.painter.palette import FLAME, SUNLIGHT
from sprites.painter.shapes import limb, oval, polar

Tint = tuple[float, float, float]
_FIRELIGHT: Tint = (2.7, 1.15, 0.2)
_TABLE = "08080a"
# A broad light, as a few rays: how far each runs east for a step south, and how fast it falls.
_RAYS = ((1.0, 1.15), (1.12, 1.36), (1.24, 1.1), (1.06, 1.0), (1.18, 1.25))


@dataclass(frozen=True)
class Sky:
    key: Tint
    """The sun or the moon."""
    ambient: Tint


def light(scene: Scene, sky: Sky) -> None:
    height, rounding, rough = scene.relief()
    surface = blurred(rounding, 0.6 * scene.scale) * 7 + scene.noise(14, 0.25) * rough * 0.75
    south, east = np.gradient(surface * scene.scale)
    facing = np.clip(1 + (east * 0.75 + south * 0.66) / np.sqrt(1 + east**2 + south**2), 0.15, 2)
    sheltered = _shelter(height, scene.scale)
    key = facing * _unshadowed(height, scene.scale) * (0.3 + 0.7 * sheltered)
    ambient = sheltered * (0.65 + 0.35 * facing)
    firelight = np.zeros_like(height)
    for fire in scene.fires:
        _add_firelight(firelight, height, fire, scene.scale)
    firelight *= ambient
    mottle = 1 + scene.noise(5, 0.7) * (0.035 + 0.05 * rough) + scene.noise(70, 0.55) * 0.07

    pixels = scene.surface.toarray(colorType=skia.kRGBA_8888_ColorType)
    for channel in range(3):
        falling = key * sky.key[channel] + ambient * sky.ambient[channel]
        falling += firelight * _FIRELIGHT[channel]
        lit = (pixels[..., channel] / np.float32(255)) ** 2 * falling * np.maximum(mottle, 0)
        pixels[..., channel] = 255 * np.sqrt(np.tanh(lit))
    with skia.AutoCanvasRestore(scene.skia):
        scene.skia.resetMatrix()
        scene.skia.drawImage(skia.Image.fromarray(pixels, skia.kRGBA_8888_ColorType), 0, 0)


def kindle(scene: Scene) -> None:
    """Flames, sparks and smoke, which give light and so are painted after it."""
    for fire in scene.fires:
        x, y, size = fire.x, fire.y, fire.size
        for drift in range(10):
            puff = scene.near(*polar(size * (1 + drift * 0.55), -35, x, y), size * 0.4)
            scene.fill(oval(*puff, size * (0.5 + drift * 0.09)), "b9b0a8", 0.05, size * 0.3)
        scene.glow(x, y, size * 4.2, "ff6a1c", 0.42)
        for colour, reach in (("d83a10", 1.25), (FLAME, 1), ("ffc23c", 0.72), ("fff3c0", 0.42)):
            for _ in range(8 + int(size / 2)):
                turn = scene.between(0, 360)
                root = scene.near(x, y, size * reach * 0.35)
                bend = polar(size * reach * 0.5, turn + scene.between(-40, 40), *root)
                tip = polar(size * reach * 0.4, -55, *polar(size * reach * 0.75, turn, *root))
                spine = skia.Path().moveTo(*root).quadTo(*bend, *tip)
                tongue = limb(spine, size * reach * 0.4, size * reach * 0.3, 0)
                scene.fill(tongue, colour, 0.7, size * 0.025)
        scene.glow(x, y, size * 1.5, SUNLIGHT, 0.6)
        for _ in range(int(size * 1.3)):
            spark = polar(scene.between(1, 4) * size, scene.random.gauss(-40, 38), x, y)
            scene.fill(oval(*spark, scene.between(0.5, 1.4)), "ffc060", scene.between(0.4, 1), 0.4)


def fade_edges(scene: Scene, frame: BaseGeometry) -> None:
    """Let the picture sink into the dark of the table."""
    core = frame.buffer(-330).buffer(250)
    scene.stain(_TABLE, 1 - scene.mask(core, 90), 0.42)
    inside = scene.mask(frame.buffer(-110).buffer(84), 24)
    scene.stain(_TABLE, ramp(inside * (1 + scene.noise(90) * 0.12 * (1 - inside)), 1, 0.2))


def _unshadowed(height: Field, scale: float) -> Field:
    """Sweeps down the rows, carrying the top of the shadow along each ray."""
    lit = np.zeros_like(height)
    for slant, fall in _RAYS:
        ceiling = height[0].copy()
        for row in range(1, len(height)):
            ceiling = np.roll(ceiling, round(row * slant) - round((row - 1) * slant))
            ceiling[:2] = height[row, :2]
            ceiling = np.maximum(ceiling - fall / scale, height[row])
            lit[row] += np.maximum(0, 1 - (ceiling - height[row]) / 4)
    return blurred(np.divide(lit, len(_RAYS), dtype=np.float32), 1.3 * scale)


def _shelter(height: Field, scale: float) -> Field:
    """How much sky each place sees: little in cracks and at the foot of walls."""
    hidden = np.zeros_like(height)
    for radius, weight in ((2.7, 0.07), (9, 0.034), (30, 0.02)):
        hidden += np.clip((blurred(height, radius * scale) - height) * weight, 0, 0.5)
    return np.asarray(np.exp(-hidden), np.float32)


def _add_firelight(total: Field, height: Field, fire: Fire, scale: float) -> None:
    """Looks outward along spokes, so that whatever stands near the fire throws a shadow."""
    x, y, reach, spokes = fire.x * scale, fire.y * scale, int(fire.reach * scale), 1440
    rows, columns = height.shape
    turns, steps = np.linspace(-np.pi, np.pi, spokes)[:, None], np.arange(1, reach + 1)
    down = np.clip(y + np.sin(turns) * steps, 0, rows - 1).astype(int)
    across = np.clip(x + np.cos(turns) * steps, 0, columns - 1).astype(int)
    rise = height[down, across] - fire.height
    horizon = np.maximum.accumulate(rise / steps, axis=1) * steps
    seen = np.clip(1 - (horizon - rise) / 14, 0, 1)

    window = np.s_[
        max(0, int(y) - reach) : min(rows, int(y) + reach),
        max(0, int(x) - reach) : min(columns, int(x) + reach),
    ]
    south, east = np.ogrid[window]
    distance = np.hypot(south - y, east - x)
    spoke = ((np.arctan2(south - y, east - x) / np.pi + 1) / 2 * (spokes - 1)).astype(int)
    visible = seen[spoke, np.minimum(distance, reach - 1).astype(int)].astype(np.float32)
    falloff = np.maximum(0, 1 - distance / reach) ** 2.2
    total[window] += (0.08 + 0.92 * blurred(visible, 3 * scale)) * falloff
