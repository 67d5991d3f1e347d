"""Light in hard steps, whose edges are feathered with pen strokes."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import shapely
import skia
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from sprites.painter.boards.fields import Field, ramp
from sprites.painter.boards.plan import Plan
from sprites.painter.boards.scene import Scene
from sprites.painter.brushes import Painting
from sprites.painter.hellboy.ink import INK, NIGHT, YELLOW, nibbed, pale
from sprites.painter.palette import rgba
from sprites.painter.shapes import box, oval

_STROKE_GAP = 11
_TONES = ((0.94, 0.03, NIGHT, 0.3), (0.8, 0.07, NIGHT, 0.42), (0.63, 0.13, INK, 1))
"""The light below which a tone falls, how far its edge is feathered, its colour and opacity."""


def _hatching(s: Scene) -> Field:
    """Ridges from -1 to 1 that run down to the right, as the light does."""
    y, x = np.ogrid[: s.shape[0], : s.shape[1]]
    phase = (x - y).astype(np.float32) / (_STROKE_GAP * 1.4 * s.scale) + s.noise(60, 0.1) * 0.25
    return np.asarray(np.abs(phase % 1 - 0.5) * 4 - 1, np.float32)


def gloom(s: Scene, plan: Plan, floor: BaseGeometry, ragged: float) -> None:
    """Darken the floor toward every wall, most of all on the side away from the light."""
    walls = shapely.union_all(plan.lines("wall")).buffer(16)
    doorways = shapely.MultiPoint([gap.middle for *_, gap in plan.openings()]).buffer(50)
    light = s.mask(translate(floor - walls, 12, 14), 34) + s.noise(110, 0.1) * ragged
    light += s.mask(doorways, 22) * 0.25
    strokes, within = _hatching(s), s.mask(floor)
    for level, feather, colour, alpha in _TONES:
        s.stain(colour, ramp(level - light + strokes * feather, -0.012, 0.012) * within, alpha)


def fall_to_black(s: Scene, plan: Plan) -> None:
    """Hatch the picture's margin away, sparing the areas and their walls."""
    light = s.mask(plan.frame.buffer(-42), 24) + _hatching(s) * 0.2
    spared = s.mask(plan.region(*plan.areas).buffer(20))
    s.stain(INK, (1 - ramp(light, 0.44, 0.5)) * (1 - spared))


def lamplight(s: Scene, x: float, y: float, radius: float, colour: str = YELLOW) -> None:
    paint = skia.Paint(
        AntiAlias=True, Color=rgba(pale(colour, 0.45) + "48"), BlendMode=skia.BlendMode.kOverlay
    )
    for share in (1, 0.66, 0.36):
        s.skia.drawPath(nibbed(oval(x, y, radius * share), 1.3), paint)


@contextmanager
def raised(s: Scene, x: float, y: float, reach: float, height: float) -> Iterator[None]:
    """Whatever is painted within ``reach`` of a place throws one solid shadow."""
    shadow, step = None, height
    while step > 1:
        step /= 2
        shadow = skia.ImageFilters.DropShadow(step, step, 0, 0, rgba(INK), shadow)
    with s.inside(box(x - reach, y - reach, x + reach + height, y + reach + height)):
        s.skia.saveLayer(None, skia.Paint(ImageFilter=shadow))
        yield
        s.skia.restore()


def stand(
    s: Scene, thing: Painting, x: float, y: float, size: float, turn: float = 0, height: float = 7
) -> None:
    """Set down one of the cards' objects, about ``size`` units across."""
    with raised(s, x, y, size * 0.75, height), s.at(x, y, size / 90, turn):
        thing(s)
