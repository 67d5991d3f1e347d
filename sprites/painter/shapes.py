"""Outlines: SVG path data, and the figures that are tedious to write as path data."""

import math
import re
from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
import skia

Point: TypeAlias = tuple[float, float]
Shape: TypeAlias = "str | skia.Path"

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_NUMBER = re.compile(r"-?\d*\.?\d+")
_VERBS = {"M": ("moveTo", 2), "L": ("lineTo", 2), "Q": ("quadTo", 4), "C": ("cubicTo", 6)}


def path(shape: Shape) -> skia.Path:
    """A skia path from SVG path data that uses the absolute commands M, L, Q, C and Z."""
    if not isinstance(shape, str):
        return shape
    outline = skia.Path()
    for command, arguments in _COMMAND.findall(shape):
        if command == "Z":
            outline.close()
            continue
        if command not in _VERBS:
            raise ValueError(f"unsupported path command {command} in {shape!r}")
        verb, arity = _VERBS[command]
        numbers = [float(number) for number in _NUMBER.findall(arguments)]
        if not numbers or len(numbers) % arity:
            raise ValueError(f"{command} takes numbers in groups of {arity} in {shape!r}")
        for start in range(0, len(numbers), arity):
            getattr(outline, verb)(*numbers[start : start + arity])
            verb = "lineTo" if command == "M" else verb
    return outline


def placed(shape: Shape, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Shape:
    """Scaled and turned clockwise (in degrees) about the origin, then moved."""
    moved = skia.Path(path(shape))
    moved.transform(skia.Matrix().setRotate(turn).postScale(scale, scale).postTranslate(x, y))
    return moved


def flipped(shape: Shape) -> Shape:
    image = skia.Path(path(shape))
    image.transform(skia.Matrix.Scale(-1, 1))
    return image


def pair(shape: Shape) -> Shape:
    """A shape beside its mirror image: eyes, ears, wings."""
    both = skia.Path(path(shape))
    both.addPath(flipped(shape))
    return both


def whole(half: Shape) -> Shape:
    """A symmetrical shape from its right half, which starts and ends on x = 0."""
    overlapping = placed(half, -0.05)
    return union(overlapping, flipped(overlapping))


def union(*shapes: Shape) -> Shape:
    joined = skia.Path()
    for shape in shapes:
        joined = skia.Op(joined, path(shape), skia.PathOp.kUnion_PathOp)
    return joined


def minus(shape: Shape, *holes: Shape) -> Shape:
    return skia.Op(path(shape), union(*holes), skia.PathOp.kDifference_PathOp)


def stroked(spine: Shape, width: float) -> Shape:
    """The area that a round pen covers along a curve."""
    pen = skia.Paint(Style=skia.Paint.kStroke_Style, StrokeWidth=width)
    pen.setStrokeCap(skia.Paint.kRound_Cap)
    pen.setStrokeJoin(skia.Paint.kRound_Join)
    covered = skia.Path()
    pen.getFillPath(path(spine), covered, None, 8)
    return covered


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def polygon(points: Iterable[Point], closed: bool = True) -> Shape:
    return skia.Path().addPoly([skia.Point(*point) for point in points], closed)


def oval(x: float, y: float, across: float, down: float | None = None) -> Shape:
    """An ellipse by its centre and radii; a circle if only one radius is given."""
    down = across if down is None else down
    return skia.Path().addOval(skia.Rect(x - across, y - down, x + across, y + down))


def box(left: float, top: float, right: float, bottom: float, corner: float = 0) -> Shape:
    return skia.Path().addRoundRect(skia.Rect(left, top, right, bottom), corner, corner)


def ring(x: float, y: float, outer: float, inner: float) -> Shape:
    return minus(oval(x, y, outer), oval(x, y, inner))


def star(x: float, y: float, outer: float, inner: float, rays: int, turn: float = -90) -> Shape:
    return polygon(
        polar(inner if index % 2 else outer, turn + index * 180 / rays, x, y)
        for index in range(2 * rays)
    )


def along(spine: Shape, count: int) -> list[tuple[float, float, float]]:
    """Evenly spaced places on a curve, each as x, y and the heading in degrees."""
    measure = skia.PathMeasure(path(spine), False, 8)
    places = (measure.getPosTan(at) for at in np.linspace(0, measure.getLength(), count))
    return [(at.x(), at.y(), math.degrees(math.atan2(to.y(), to.x()))) for at, to in places]


def limb(spine: Shape, *widths: float) -> Shape:
    """A body around a curve, swelling through the given widths: a tusk, a lock of hair, a snake."""
    steps = max(48, int(skia.PathMeasure(path(spine), False).getLength() / 3))
    profile = np.interp(np.linspace(0, 1, steps), np.linspace(0, 1, len(widths)), widths)
    profile[1:-1] = np.convolve(profile, np.ones(3) / 3, "valid")
    sections = list(zip(along(spine, steps), profile / 2, strict=True))

    def bank(side: int) -> list[Point]:
        return [polar(reach, heading + side, x, y) for (x, y, heading), reach in sections]

    def cap(end: int, side: int) -> list[Point]:
        (x, y, heading), reach = sections[end]
        return [polar(reach, heading + side + turn, x, y) for turn in range(20, 180, 20)]

    return polygon([*bank(-90), *cap(-1, -90), *reversed(bank(90)), *cap(0, 90)])


def spiral(inner: float, outer: float, turns: float, start: float = 0) -> Shape:
    steps = np.linspace(0, 1, int(90 * turns))
    return polygon(
        (polar(inner + (outer - inner) * step, start + 360 * turns * step) for step in steps), False
    )
