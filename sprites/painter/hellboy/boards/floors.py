"""What is underfoot. Floors keep their contrast low, so that tokens read on them."""

from collections.abc import Iterator

import numpy as np
from shapely.geometry.base import BaseGeometry

from sprites.painter.boards.plan import Plan
from sprites.painter.boards.scene import Scene, traced
from sprites.painter.hellboy.ink import (
    FOAM,
    INK,
    OCHRE,
    TEAL,
    dim,
    flat,
    flick,
    nibbed,
    pale,
    pocks,
)
from sprites.painter.shapes import Shape, box, oval, placed, polygon, star


def room(plan: Plan, name: str) -> BaseGeometry:
    return plan.region(*(area.id for area in plan.board.areas.values() if area.room == name))


def weathered(s: Scene, colour: str, spread: float = 0.09) -> str:
    return s.random.choice((dim, dim, pale))(colour, s.between(0, spread))


def _courses(s: Scene, region: BaseGeometry, length: float, width: float) -> Iterator[Shape]:
    left, top, right, bottom = region.bounds
    for y in np.arange(top, bottom, width):
        x = left - s.between(0, length)
        while x < right:
            start, x = x, x + s.about(length, 0.35)
            yield box(start, y, x, y + width)


def planks(s: Scene, region: BaseGeometry, colour: str, width: float = 24) -> None:
    with s.inside(traced(region)):
        for plank in _courses(s, region, 190, width):
            s.fill(plank, weathered(s, colour, 0.13))
            s.line(nibbed(plank, 0.7), dim(colour, 0.8), 2)
        for x, y in s.scatter(region, int(region.area / 900)):
            flick(
                s, f"M{x:.0f} {y:.0f} L{x + s.between(14, 60):.0f} {y:.0f}", 1.8, dim(colour, 0.5)
            )


def flags(s: Scene, region: BaseGeometry, colour: str, size: float = 52) -> None:
    with s.inside(traced(region)):
        for stone in _courses(s, region, size * 1.4, size):
            s.fill(stone, weathered(s, colour, 0.14))
            s.line(nibbed(stone, 1.1), dim(colour, 0.7), 2.2)
    wear(s, region, colour)


def chequer(s: Scene, region: BaseGeometry, colour: str, other: str, size: float) -> None:
    """Tiles laid corner to corner."""
    left, top, right, bottom = region.bounds
    with s.inside(traced(region)):
        s.wash(other)
        for y in np.arange(top, bottom + size, size):
            for x in np.arange(left, right + size, size):
                tile = star(x, y, size / 2, size / 8**0.5, 4)
                s.fill(tile, weathered(s, colour))
                s.line(nibbed(tile, 0.6), dim(other, 0.5), 1.4)
    wear(s, region, other)


def wear(s: Scene, region: BaseGeometry, colour: str) -> None:
    pocks(s, traced(region), int(region.area / 2600), 2, dim(colour, 0.7))
    for x, y in s.scatter(region, int(region.area / 16000)):
        crack = nibbed(polygon([(x, y), s.near(x, y, 55)], closed=False), 1.6)
        flick(s, crack, 2.6, dim(colour, 0.85))


def turf(s: Scene, region: BaseGeometry, colour: str, litter: str) -> None:
    """Open ground, with patches, tufts and fallen leaves."""
    with s.inside(traced(region)):
        s.wash(colour)
        for x, y in s.scatter(region, int(region.area / 2600)):
            patch = polygon(s.blob(x, y, s.between(14, 48), 9, 0.4))
            s.fill(nibbed(patch, 1.2), weathered(s, colour, 0.12))
        for x, y in s.scatter(region, int(region.area / 1100)):
            tuft = "M-7 0 L-10 -10 L-3 -2 L-1 -15 L2 -2 L9 -11 L6 0Z"
            s.fill(placed(tuft, x, y, s.between(0.4, 1), s.between(-15, 15)), dim(colour, 0.5))
        for x, y in s.scatter(region, int(region.area / 4000)):
            for _ in range(5):
                leaf = placed("M-5 0 L0 -2.6 L5 0 L0 2.6Z", *s.near(x, y, 24), 1, s.between(0, 180))
                s.fill(leaf, litter)


def ripples(s: Scene, x: float, y: float, radius: float, colour: str = FOAM) -> None:
    for share in (0.35, 0.68, 1):
        for turn in range(0, 360, 120):
            arc = placed(
                "M10 0 Q10 7.5 2.6 9.7", x, y, radius * share / 10, turn + s.between(0, 70)
            )
            flick(s, arc, 2.4, colour)


def puddle(s: Scene, x: float, y: float, radius: float, colour: str = dim(TEAL, 0.25)) -> None:
    corners = s.blob(x, y, radius, 9, 0.4)
    ahead = zip(corners, [*corners[1:], corners[0]], strict=True)
    curves = [(*a, (a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in ahead]
    start = "M{:.1f} {:.1f}".format(*curves[-1][2:])
    water = start + "".join("Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*each) for each in curves) + "Z"
    flat(s, water, INK, 1)
    with s.inside(water):
        s.fill(placed(water, 3, 4), colour)
        ripples(s, x, y, radius * 0.55, pale(colour, 0.25))
    for _ in range(3):
        flat(s, oval(*s.near(x, y, radius * 1.5), s.between(2, 5)), colour, 0.8)


def rug(s: Scene, left: float, top: float, right: float, bottom: float, colour: str) -> None:
    cloth = nibbed(box(left, top, right, bottom), 1)
    flat(s, cloth, colour, 2)
    s.line(box(left + 8, top + 8, right - 8, bottom - 8), dim(OCHRE, 0.3), 3)
    s.line(box(left + 15, top + 15, right - 15, bottom - 15), dim(colour, 0.6), 2)
    columns, rows = (max(1, int((extent - 30) / 38)) for extent in (right - left, bottom - top))
    for x in np.linspace(left + 15, right - 15, 2 * columns + 1)[1::2]:
        for y in np.linspace(top + 15, bottom - 15, 2 * rows + 1)[1::2]:
            s.fill(star(x, y, 15, 7, 4), dim(colour, 0.4))
    pocks(s, cloth, int((right - left) * (bottom - top) / 2000), 2.2)
