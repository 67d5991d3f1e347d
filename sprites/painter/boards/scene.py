"""A canvas in a map's own units, which keeps a relief of whatever is painted on it."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
import skia
from shapely.geometry.base import BaseGeometry

from sprites.painter.boards.fields import Field, blurred, fractal
from sprites.painter.boards.plan import heading, pieces
from sprites.painter.brushes import Canvas
from sprites.painter.palette import INK, darker, lighter, mix, rgba
from sprites.painter.shapes import Point, Shape, path, polar, polygon

GROUND = 90
"""The relief's value for level ground. Heights are measured from it, so a gorge can lie below."""
_SUN = 222
_JPEG_QUALITY = 86


@dataclass(frozen=True)
class Fire:
    x: float
    y: float
    height: float
    size: float
    reach: float


class Scene(Canvas):
    """The relief's red is height, its green the rounding of edges and its blue roughness."""

    def __init__(self, width: float, height: float, scale: float, seed: str) -> None:
        self.shape = (round(height * scale), round(width * scale))
        super().__init__(self.shape[1], self.shape[0], seed, span=height)
        self.skia.translate(-width / 2, -height / 2)
        self.scale = scale
        self.fires: list[Fire] = []
        self._relief_surface = skia.Surface(self.shape[1], self.shape[0])
        self._relief = self._relief_surface.getCanvas()
        self._relief.scale(scale, scale)
        self._relief.clear(_relief_colour(0, 0, 0.55))

    def chance(self, odds: float) -> bool:
        return self.random.random() < odds

    def about(self, value: float, share: float = 0.2) -> float:
        return value * self.between(1 - share, 1 + share)

    def near(self, x: float, y: float, radius: float) -> Point:
        return polar(radius * self.random.random() ** 0.5, self.between(0, 360), x, y)

    def varied(self, *colours: str, spread: float = 0.12) -> str:
        """Some blend of the colours, a little lighter or darker."""
        blend = mix(self.random.choice(colours), self.random.choice(colours), self.random.random())
        return shaded(blend, self.between(-spread, spread * 0.6))

    def blob(self, x: float, y: float, radius: float, corners: int, wobble: float) -> list[Point]:
        start = self.between(0, 360)
        turns = (start + (n + self.between(-0.3, 0.3)) * 360 / corners for n in range(corners))
        return [polar(self.about(radius, wobble), turn, x, y) for turn in turns]

    def scatter(self, region: BaseGeometry, count: int, odds: Field | None = None) -> list[Point]:
        """``count`` tries at places within the region's bounds, thinned by a field of odds."""
        left, top, right, bottom = region.bounds
        dice = np.random.default_rng(self.random.getrandbits(32))
        x, y = dice.uniform(left, right, count), dice.uniform(top, bottom, count)
        kept = shapely.contains_xy(region, x, y)
        if odds is not None:
            rows = np.clip(y * self.scale, 0, self.shape[0] - 1).astype(int)
            columns = np.clip(x * self.scale, 0, self.shape[1] - 1).astype(int)
            kept &= dice.random(count) < odds[rows, columns]
        return list(zip(x[kept].tolist(), y[kept].tolist(), strict=True))

    def noise(self, size: float, rough: float = 0.4, stretch: float = 1) -> Field:
        return fractal(self.shape, size * self.scale, rough, self.random.getrandbits(32), stretch)

    def mask(self, region: BaseGeometry, blur: float = 0) -> Field:
        pixels = np.zeros(self.shape, np.uint8)
        with skia.Surface(pixels, colorType=skia.kAlpha_8_ColorType) as stencil:
            stencil.scale(self.scale, self.scale)
            stencil.drawPath(traced(region), skia.Paint(AntiAlias=True))
        field = np.divide(pixels, 255, dtype=np.float32)
        return blurred(field, blur * self.scale) if blur else field

    def stain(self, colour: str, where: Field, alpha: float = 1) -> None:
        opacity = np.ascontiguousarray(np.clip(where * (255 * alpha), 0, 255), np.uint8)
        stencil = skia.Image.fromarray(opacity, colorType=skia.kAlpha_8_ColorType)
        with skia.AutoCanvasRestore(self.skia):
            self.skia.resetMatrix()
            self.skia.drawImage(stencil, 0, 0, paint=skia.Paint(Color=rgba(colour)))

    def lift(self, shape: Shape, height: float, bevel: float = 0, rough: float = 0.2) -> None:
        """Set the shape's height, rounding its edge over a width of ``bevel``."""
        outline = path(shape)
        paint = skia.Paint(AntiAlias=True, Color=_relief_colour(height, 0, rough))
        self._relief.drawPath(outline, paint)
        if bevel:
            paint.setColor(_relief_colour(height, min(1, bevel / 10), rough))
            paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kInner_BlurStyle, bevel / 2))
            self._relief.drawPath(outline, paint)

    def solid(
        self,
        shape: Shape,
        colour: str,
        height: float,
        bevel: float = 3,
        rough: float = 0.3,
        ink: float = 1.1,
    ) -> None:
        """An inked body that stands at a height, and so catches light and casts a shadow."""
        if ink:
            self.line(shape, INK, 2 * ink, 0.8)
        self.fill(shape, colour)
        self.lift(shape, height, bevel, rough)

    def relief(self) -> tuple[Field, Field, Field]:
        """Height, rounding and roughness."""
        pixels = self._relief_surface.toarray(colorType=skia.kRGBA_8888_ColorType)
        red, green, blue = (pixels[..., channel].astype(np.float32) for channel in range(3))
        return red - GROUND, green / 255, blue / 255

    def save(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        self.surface.makeImageSnapshot().save(str(file), skia.kJPEG, _JPEG_QUALITY)


def sunward(bearing: float) -> float:
    """1 for something that faces the light, and -1 for something that faces away."""
    return math.cos(math.radians(bearing - _SUN))


def shaded(colour: str, shift: float) -> str:
    """Lighter for a positive shift, darker for a negative one."""
    return lighter(colour, shift) if shift > 0 else darker(colour, -shift)


def facet(colour: str, start: Point, end: Point) -> str:
    """The tone of a slope whose foot runs clockwise from ``start`` to ``end``."""
    facing = sunward(heading(start, end) - 90)
    return shaded(colour, facing * (0.2 if facing > 0 else 0.55))


def traced(region: BaseGeometry) -> Shape:
    outline = skia.Path()
    outline.setFillType(skia.PathFillType.kEvenOdd)
    for piece in pieces(region):
        for ring in (piece.exterior, *piece.interiors):
            outline.addPath(polygon(shapely.get_coordinates(ring).tolist()))
    return outline


def stroke(*points: Point) -> Shape:
    return polygon(points, closed=False)


def _relief_colour(height: float, rounding: float, rough: float) -> int:
    level = min(255, max(0, round(GROUND + height)))
    return int(skia.Color(level, round(255 * rounding), round(255 * rough)))
