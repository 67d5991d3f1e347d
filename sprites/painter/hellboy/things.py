"""Objects that the cards and tokens share. Each is centred and about 90 units across."""

from sprites.painter.brushes import Canvas
from sprites.painter.hellboy.ink import (
    BILE,
    BONE,
    INK,
    MOSS,
    RED,
    UMBER,
    YELLOW,
    body,
    dim,
    flat,
    pocks,
)
from sprites.painter.shapes import box, oval, pair, whole


def eye(c: Canvas, iris: str = RED) -> None:
    lids = "M-44 0 Q0 -42 44 0 Q0 38 -44 0Z"
    flat(c, lids, BONE, 3)
    with c.inside(lids):
        flat(c, oval(0, -2, 18), iris, 2)
    c.fill(oval(0, -2, 6, 13), INK)
    c.fill(oval(-8, -9, 3), BONE)


def frog_from_above(c: Canvas) -> None:
    legs = pair("M8 16 L30 8 L22 30 L33 36 M10 -8 L24 -10 L27 -25")
    c.line(legs, INK, 11)
    c.line(legs, BILE, 7)
    back = whole("M0 -34 L11 -28 L15 -14 L17 4 L11 21 L0 27Z")
    body(c, back, BILE, 2)
    pocks(c, back, 6, 2, dim(MOSS))
    flat(c, pair(oval(10, -25, 4.6)), YELLOW, 1.8)


def chair(c: Canvas) -> None:
    flat(c, pair("M16 10 L23 10 L25 42 L20 42Z"), UMBER, 1.6)
    body(c, whole("M0 -44 L9 -38 L20 -41 L18 8 L0 8Z"), UMBER, 1.6)
    body(c, box(-11, -31, 11, -2, 4), RED, 1.2)
    body(c, whole("M0 4 L19 4 L27 14 L0 14Z"), RED, 1.6)
    flat(c, box(-27, 14, 27, 20), UMBER, 1.6)
