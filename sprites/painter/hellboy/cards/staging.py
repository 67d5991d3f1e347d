"""Backdrops and weather, and the means to compose a card from them and from the figures.

A card is 125 units wide and 100 tall, with its origin at the centre.
"""

from contextlib import nullcontext
from typing import TypeAlias

from sprites.painter.brushes import Canvas, Painting
from sprites.painter.hellboy.ink import (
    FOAM,
    INK,
    TEAL,
    YELLOW,
    body,
    bough,
    dim,
    flat,
    flick,
    nibbed,
    pale,
    pocks,
    silhouette,
)
from sprites.painter.shapes import (
    Shape,
    box,
    limb,
    oval,
    pair,
    placed,
    polar,
    polygon,
    spiral,
    star,
)

Panel: TypeAlias = tuple[str, list[Painting]]
"""The colour of the paper, and what is painted on it from back to front."""

FRAME = box(-62.5, -50, 62.5, 50)


def put(
    painting: Painting,
    x: float = 0,
    y: float = 0,
    scale: float = 1,
    turn: float = 0,
    *,
    flip: bool = False,
    tone: str = "",
) -> Painting:
    """A figure in its place, as a silhouette if it is given a tone."""

    def paint(c: Canvas) -> None:
        with silhouette(c, tone) if tone else nullcontext(), c.at(x, y, scale, turn, flip):
            painting(c)

    return paint


def crowd(painting: Painting, *places: tuple[float, float, float]) -> Painting:
    """The same figure at each x, y and scale."""

    def paint(c: Canvas) -> None:
        for x, y, scale in places:
            put(painting, x, y, scale, c.between(-6, 6))(c)

    return paint


def mark(shape: Shape, colour: str) -> Painting:
    return lambda c: c.fill(shape, colour)


def strokes(spines: str, colour: str, width: float = 3) -> Painting:
    return lambda c: flick(c, spines, width, colour)


def moon(colour: str, x: float = 0, y: float = 0, radius: float = 42) -> Painting:
    def paint(c: Canvas) -> None:
        disc = nibbed(oval(x, y, radius), 0.25)
        c.fill(disc, colour)
        pocks(c, disc, 14, 0.8, dim(colour, 0.2))

    return paint


def burst(colour: str, x: float = 0, y: float = 0, radius: float = 56) -> Painting:
    def paint(c: Canvas) -> None:
        reaches = (
            radius * (c.between(0.4, 0.55) if ray % 2 else c.between(0.75, 1.25))
            for ray in range(30)
        )
        c.fill(polygon(polar(reach, 12 * ray, x, y) for ray, reach in enumerate(reaches)), colour)

    return paint


def rays(colour: str, x: float = 0, y: float = 0) -> Painting:
    return mark(star(x, y, 220, 20, 18), colour)


def peals(colour: str, x: float = 0, y: float = 0) -> Painting:
    """Rings of sound."""

    def paint(c: Canvas) -> None:
        for radius in range(22, 100, 13):
            c.line(nibbed(oval(x, y, radius), 0.3), colour, 5 - radius / 24)

    return paint


def whirl(colour: str) -> Painting:
    return mark(limb(spiral(2, 84, 4), 1, 7, 12), colour)


def rush(colour: str) -> Painting:
    def paint(c: Canvas) -> None:
        for y in range(-46, 50, 5):
            start = c.between(-90, 20)
            flick(c, f"M{start:.0f} {y} L{start + c.between(40, 90):.0f} {y}", 2, colour)

    return paint


def waves(level: float, colour: str = TEAL, swell: float = 6) -> Painting:
    def paint(c: Canvas) -> None:
        for row, y in enumerate(range(int(level), 62, 11)):
            starts = range(-90 + c.random.randrange(20), 70, 22)
            crests = "".join(f"Q{x + 16} {y + swell} {x + 22} {y - swell}" for x in starts)
            water = f"M-90 60 L-90 {y} {crests} L90 60Z"
            flat(c, water, pale(colour, 0.5), 0.8)
            c.fill(placed(water, 0.6, 1.8), dim(colour, min(0.9, 0.2 * row)))

    return paint


def ground(level: float) -> Painting:
    def paint(c: Canvas) -> None:
        c.fill(nibbed(f"M-70 {level + 4} Q0 {level - 5} 70 {level + 3} L70 60 L-70 60Z", 0.5), INK)
        for _ in range(16):
            x = c.between(-62, 62)
            flick(c, f"M{x:.0f} {level + 5} L{x + c.between(-3, 3):.0f} {level - 6}", 1.6)

    return paint


def woods(c: Canvas) -> None:
    for x, lean in ((-58, 4), (-44, -5), (46, 6), (59, -4)):
        bough(c, x, 56, c.between(44, 60), -90 + lean, 9, 4)


def floorboards(c: Canvas) -> None:
    for y in range(-52, 50, 13):
        plank = box(-70, y, 70, y + 13)
        body(c, plank, dim("94603a", c.between(0, 0.3)), 0.7, 1.4)
        pocks(c, plank, 4, 0.6)


def eyes(c: Canvas) -> None:
    c.fill(pair("M8 8 L44 -14 L34 14Z"), YELLOW)


def bubbles(c: Canvas) -> None:
    for _ in range(22):
        c.line(oval(c.between(-58, 58), c.between(-48, 48), c.between(0.8, 3.4)), FOAM, 0.7)


def drips(colour: str) -> Painting:
    def paint(c: Canvas) -> None:
        c.fill(box(-70, -60, 70, -44), colour)
        for x in range(-60, 64, 8):
            c.fill(limb(f"M{x} -48 L{x} {c.between(-42, -8):.0f}", 10, 2.4, 2, 3.6), colour)

    return paint


def shards(colour: str) -> Painting:
    def paint(c: Canvas) -> None:
        for turn in range(0, 360, 24):
            chip = placed(
                "M-4 -2 L3 -3 L5 2 L-2 3Z",
                *polar(c.between(40, 60), turn),
                c.between(0.4, 1.1),
                turn * 3,
            )
            flat(c, chip, colour, 0.7)

    return paint
