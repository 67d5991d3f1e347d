"""A canvas, and brushes that shade whatever they paint by one light from the top left."""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

import skia

from sprites.painter.palette import BLACK, INK, WHITE, darker, lighter, rgba
from sprites.painter.shapes import Point, Shape, oval, path

Painting: TypeAlias = Callable[["Canvas"], None]


def linear(start: Point, end: Point, colours: Sequence[str]) -> skia.Shader:
    return skia.GradientShader.MakeLinear([start, end], [rgba(colour) for colour in colours])


def radial(centre: Point, radius: float, colours: Sequence[str]) -> skia.Shader:
    return skia.GradientShader.MakeRadial(centre, radius, [rgba(colour) for colour in colours])


class Canvas:
    """A picture whose origin is its centre and whose height is ``span`` units."""

    def __init__(self, width: int, height: int, seed: str, span: float = 100) -> None:
        self.surface = skia.Surface(width, height)
        self.skia = self.surface.getCanvas()
        self.skia.translate(width / 2, height / 2)
        self.skia.scale(height / span, height / span)
        self.random = random.Random(seed)

    def between(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    @contextmanager
    def at(
        self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False
    ) -> Iterator[None]:
        with skia.AutoCanvasRestore(self.skia):
            self.skia.translate(x, y)
            self.skia.rotate(turn)
            self.skia.scale(-scale if flip else scale, scale)
            yield

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        with skia.AutoCanvasRestore(self.skia):
            self.skia.clipPath(path(shape), doAntiAlias=True)
            yield

    @contextmanager
    def layer(self, halo: str = "", spread: float = 2, alpha: float = 1) -> Iterator[None]:
        """Paint a group apart, then lay it down with a glow or shadow around its silhouette."""
        paint = skia.Paint(Alphaf=alpha)
        if halo:
            paint.setImageFilter(skia.ImageFilters.DropShadow(0, 0, spread, spread, rgba(halo)))
        self.skia.saveLayer(None, paint)
        yield
        self.skia.restore()

    def fill(
        self, shape: Shape, colour: "str | skia.Shader", alpha: float = 1, blur: float = 0
    ) -> None:
        self.skia.drawPath(path(shape), _paint(colour, alpha, blur))

    def line(
        self, shape: Shape, colour: str = INK, width: float = 1, alpha: float = 1, blur: float = 0
    ) -> None:
        paint = _paint(colour, alpha, blur)
        paint.setStyle(skia.Paint.kStroke_Style)
        paint.setStrokeWidth(width)
        paint.setStrokeCap(skia.Paint.kRound_Cap)
        paint.setStrokeJoin(skia.Paint.kRound_Join)
        self.skia.drawPath(path(shape), paint)

    def wash(self, colour: "str | skia.Shader", alpha: float = 1) -> None:
        self.skia.drawPaint(_paint(colour, alpha))

    def tint(self, colour: "str | skia.Shader", alpha: float = 1) -> None:
        """A wash that takes only on what this layer already holds."""
        paint = _paint(colour, alpha)
        paint.setBlendMode(skia.BlendMode.kSrcATop)
        self.skia.drawPaint(paint)

    def form(
        self, shape: Shape, colour: str, ink: float = 0.9, shine: float = 0.45, depth: float = 0
    ) -> None:
        """A solid body: cast shadow, ink outline, a shaded far side and a lit near edge."""
        outline = path(shape)
        bounds = outline.computeTightBounds()
        depth = depth or max(0.7, min(bounds.width(), bounds.height()) * 0.15)
        cast = _paint(BLACK, 0.5, 1.1)
        cast.setBlendMode(skia.BlendMode.kSrcATop)
        self.skia.drawPath(self.shifted(outline, 1.3), cast)
        if ink:
            self.line(outline, INK, 2 * ink)
        self.fill(outline, colour)
        with self.inside(outline):
            self._crescent(outline, -depth * 1.5, darker(colour, 0.6), 0.7, depth * 0.9)
            self._crescent(outline, -depth * 0.8, darker(colour, 0.6), 0.4, 0.15)
            self._crescent(outline, depth, lighter(colour, 0.5), shine, depth * 0.7)
            self._crescent(outline, min(depth * 0.4, 0.9), lighter(colour, 0.8), shine * 1.2, 0.2)

    def metal(self, shape: Shape, colour: str, ink: float = 0.9, depth: float = 0) -> None:
        """A form with the banded reflections of polished metal."""
        self.form(shape, colour, ink, 0.8, depth)
        bounds = path(shape).computeTightBounds()
        bands = ("ffffff00", "ffffff78", "ffffff00", "00000040", "ffffff18", "00000020")
        lean = min(bounds.width(), bounds.height()) * 0.3
        start, end = (bounds.left(), bounds.centerY()), (bounds.right(), bounds.centerY() + lean)
        self.fill(shape, linear(start, end, bands))

    def glow(self, x: float, y: float, radius: float, colour: str, alpha: float = 1) -> None:
        falloff = [colour + opacity for opacity in ("ff", "90", "40", "14", "00")]
        paint = _paint(radial((x, y), radius, falloff), alpha)
        paint.setBlendMode(skia.BlendMode.kScreen)
        self.skia.drawPath(oval(x, y, radius), paint)

    def radiant(self, shape: Shape, colour: str, spread: float = 2) -> None:
        """A shape that gives off light: a pale core within a coloured bloom."""
        self.line(shape, colour, spread * 1.5, 0.8, spread)
        self.line(shape, colour, spread * 0.4)
        self.fill(shape, lighter(colour, 0.75))

    def mist(self, colour: str, size: float, alpha: float, stretch: float = 1) -> None:
        """Clouds of one colour, about ``size`` units tall."""
        tone = skia.Color4f(rgba(colour))
        matrix = [0.0] * 20
        matrix[4], matrix[9], matrix[14] = tone.fR, tone.fG, tone.fB
        matrix[18], matrix[19] = 3.0, -1.25
        paint = _paint(self._noise(size * stretch, size, 5), 1)
        paint.setColorFilter(skia.ColorFilters.Matrix(matrix))
        with self.layer(alpha=alpha):
            self.skia.drawPaint(paint)

    def grain(self, size: float = 2, strength: float = 0.2) -> None:
        """Mottle everything painted so far, leaving what is transparent alone."""
        paint = _paint(self._noise(size, size, 3), 1)
        paint.setColorFilter(skia.ColorFilters.Matrix([0, 1, 0, 0, 0] * 3 + [0, 0, 0, 0, strength]))
        paint.setBlendMode(skia.BlendMode.kOverlay)
        mottled = skia.Surface(self.surface.width(), self.surface.height())
        with mottled as copy:
            copy.drawImage(self.surface.makeImageSnapshot(), 0, 0)
            copy.setMatrix(self.skia.getTotalMatrix())
            copy.drawPaint(paint)
        with skia.AutoCanvasRestore(self.skia):
            self.skia.resetMatrix()
            atop = skia.Paint(BlendMode=skia.BlendMode.kSrcATop)
            self.skia.drawImage(mottled.makeImageSnapshot(), 0, 0, paint=atop)

    def save(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        encoding = skia.kJPEG if file.suffix == ".jpg" else skia.kPNG
        file.write_bytes(self.surface.makeImageSnapshot().encodeToData(encoding, 92).bytes())

    def _noise(self, across: float, down: float, octaves: int) -> skia.Shader:
        # Skia samples noise on whole units, so it is made large and scaled down.
        zoom = 32
        noise = skia.PerlinNoiseShader.MakeFractalNoise(
            1 / (across * zoom), 1 / (down * zoom), octaves, self.random.randrange(1000)
        )
        return noise.makeWithLocalMatrix(skia.Matrix.Scale(1 / zoom, 1 / zoom))

    def shifted(self, outline: skia.Path, distance: float) -> skia.Path:
        """Moved away from the light, however the canvas is turned or flipped."""
        inverse = skia.Matrix()
        self.skia.getTotalMatrix().invert(inverse)
        away = inverse.mapVector(0.75, 0.66)
        away.normalize()
        moved = skia.Path(outline)
        moved.offset(away.x() * distance, away.y() * distance)
        return moved

    def _crescent(
        self, outline: skia.Path, shift: float, colour: str, alpha: float, blur: float
    ) -> None:
        """Colour the part of the clip that a shifted copy of the outline leaves uncovered."""
        eraser = _paint(WHITE, 1, blur)
        eraser.setBlendMode(skia.BlendMode.kDstOut)
        with self.layer(alpha=min(alpha, 1)):
            self.wash(colour)
            self.skia.drawPath(self.shifted(outline, shift), eraser)


def _paint(colour: "str | skia.Shader", alpha: float, blur: float = 0) -> skia.Paint:
    paint = skia.Paint(AntiAlias=True)
    if isinstance(colour, str):
        paint.setColor(rgba(colour))
    else:
        paint.setShader(colour)
    paint.setAlphaf(paint.getAlphaf() * alpha)
    if blur:
        paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
    return paint
