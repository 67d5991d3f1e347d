"""The colours and brushes of the inked look. Nothing here blurs or blends."""

from collections.abc import Iterator
from contextlib import contextmanager

import skia

from sprites.painter.brushes import Canvas
from sprites.painter.palette import mix
from sprites.painter.shapes import Shape, limb, oval, path, placed, polar, polygon

INK = "0b0a0d"
BONE = "e6dcc0"
RED = "c8281e"
OCHRE = "c9973a"
YELLOW = "f4d35e"
EMBER = "e2762b"
UMBER = "6b4a32"
TAN = "a88a5e"
MOSS = "5d6b3c"
BILE = "9aa650"
TEAL = "3f6b66"
FOAM = "a5cfc0"
SLATE = "3d4a57"
ASH = "8d9296"
PLUM = "54405a"
NIGHT = "1c232e"


def dim(colour: str, share: float = 0.35) -> str:
    return mix(colour, "10121e", share)


def pale(colour: str, share: float = 0.3) -> str:
    return mix(colour, BONE, share)


def nibbed(shape: Shape, tremor: float) -> skia.Path:
    """The outline as a pen would draw it, in short strokes that stray a little."""
    pen = skia.Paint(PathEffect=skia.DiscretePathEffect.Make(tremor * 14, tremor))
    drawn = skia.Path()
    pen.getFillPath(path(shape), drawn)
    return drawn


@contextmanager
def outside(c: Canvas, shape: Shape) -> Iterator[None]:
    with skia.AutoCanvasRestore(c.skia):
        c.skia.clipPath(path(shape), skia.ClipOp.kDifference, True)
        yield


@contextmanager
def silhouette(c: Canvas, colour: str = INK, alpha: float = 1) -> Iterator[None]:
    """Whatever is painted within comes out in one flat colour."""
    with c.layer(alpha=alpha):
        yield
        c.tint(colour)


def flat(c: Canvas, shape: Shape, colour: str, ink: float = 1) -> None:
    c.line(shape, INK, 2 * ink)
    c.fill(shape, colour)


def body(c: Canvas, shape: Shape, colour: str, ink: float = 1.1, depth: float = 0) -> None:
    """A solid thing: a lit rim, a flat colour, a hard half-tone, and black on the far side."""
    outline = path(shape)
    bounds = outline.computeTightBounds()
    depth = depth or min(bounds.width(), bounds.height()) * 0.17
    flat(c, outline, colour, ink)
    tones = ((0.2, pale(colour, 0.35)), (-1.3, dim(colour)), (-0.5, INK))
    with c.inside(outline):
        for shift, tone in tones:
            with outside(c, nibbed(c.shifted(outline, depth * shift), max(0.15, depth * 0.06))):
                c.wash(tone)
    c.line(outline, INK, ink)


def slab(c: Canvas, shape: Shape, colour: str, height: float, ink: float = 1.6) -> None:
    """A thing seen from above, with the hard shadow that its height throws."""
    for step in range(1, int(height) + 1):
        c.fill(c.shifted(path(shape), step), INK)
    flat(c, shape, colour, ink)


def flick(c: Canvas, spine: Shape, width: float = 1.4, colour: str = INK) -> None:
    """Brush strokes that swell and taper, one for each part of the path data."""
    parts = [f"M{part}" for part in spine.split("M")[1:]] if isinstance(spine, str) else [spine]
    for part in parts:
        c.fill(limb(part, width * 0.15, width, width * 0.7, width * 0.1), colour)


def bough(
    c: Canvas, x: float, y: float, length: float, toward: float, width: float, forks: int = 3
) -> None:
    """A bare black branch, which forks and forks again."""
    end = polar(length, toward, x, y)
    c.fill(limb(polygon([(x, y), end], closed=False), width, width * 0.6), INK)
    if forks:
        for side in (-1, 1):
            turn = toward + side * c.between(8, 44)
            bough(c, *end, length * c.between(0.5, 0.85), turn, width * 0.56, forks - 1)


def pocks(c: Canvas, shape: Shape, count: int, size: float = 1, colour: str = INK) -> None:
    """The clustered chips and nicks that make a surface look old."""
    bounds = path(shape).computeTightBounds()
    with c.inside(shape):
        for _ in range(count):
            x = c.between(bounds.left(), bounds.right())
            y = c.between(bounds.top(), bounds.bottom())
            chip = placed("M-1 -.6 L.8 -.9 L1.1 .5 L-.5 .9Z", x, y, size, c.between(0, 360))
            c.fill(chip, colour)
            for _ in range(c.random.randrange(3)):
                near = x + c.between(-3.5, 3.5) * size, y + c.between(-3.5, 3.5) * size
                c.fill(oval(*near, size * 0.42), colour)
