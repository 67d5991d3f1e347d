"""The agents' emblems. Each is upright, centred and about 90 units tall."""

from sprites.painter.brushes import Canvas
from sprites.painter.hellboy.ink import (
    ASH,
    BONE,
    EMBER,
    FOAM,
    INK,
    OCHRE,
    RED,
    TAN,
    TEAL,
    YELLOW,
    body,
    dim,
    flat,
    flick,
    pocks,
)
from sprites.painter.props import HAND
from sprites.painter.shapes import box, flipped, oval, pair, placed, whole

FLAME = (
    "M0 42 L-17 38 L-29 25 L-33 6 L-28 -14 L-23 -2 L-18 0 L-20 -18 L-11 -33 L-10 -20 L-5 -17 "
    "L-2 -33 L8 -47 L8 -31 L16 -17 L17 -7 L23 -13 L25 -27 L33 -4 L33 14 L26 30 L15 39Z"
)
GHOST = (
    "M-15 -4 C-17 -28 17 -28 15 -4 C14 8 4 10 6 17 Q8 23 15 22 Q2 32 -6 20 C-10 12 -14 8 -15 -4Z"
)


def stone_fist(c: Canvas, colour: str = RED) -> None:
    cuff = "M-21 24 L21 24 L25 58 L-25 58Z"
    body(c, cuff, colour, 1.4)
    c.line("M-22 35 L-8 35 L-8 42 L6 42 L6 35 L22 35 M-14 42 L-14 52 M13 41 L14 52", INK, 1.4)
    body(c, "M-27 -14 L28 -14 L29 7 L18 25 L-17 25 L-28 9Z", colour, 1.4)
    c.fill("M-20 -10 L29 -10 L28 1 L15 4 L9 13 L-6 13 L-9 20 L-16 18Z", INK)
    for left, top, bottom in ((15, -28, -2), (1, -35, -3), (-14, -38, -6), (-29, -33, -8)):
        finger = (
            f"M{left} {top + 4} L{left + 4} {top} L{left + 11} {top} L{left + 14} {top + 4} "
            f"L{left + 14} {bottom - 3} L{left + 11} {bottom} L{left + 1} {bottom}Z"
        )
        body(c, finger, colour, 1.3, 3.2)
        flick(c, f"M{left + 1} {top + 12} L{left + 10} {top + 11}", 1.5)
        pocks(c, finger, 2, 0.8)
    body(c, "M-34 -3 L-25 -10 L4 -6 L8 0 L4 7 L-14 7 L-14 18 L-22 20 L-32 9Z", colour, 1.4, 4)
    c.line("M-12 -7 L-13 0 M-28 2 L-23 5 L-24 11 M14 12 L10 17 L12 23", INK, 1.1)
    body(c, box(-24, 23, 24, 30, 1.5), colour, 1.3, 2.4)
    pocks(c, cuff, 7, 0.9)


def finned_head(c: Canvas) -> None:
    skin = "6fae9c"
    body(c, whole("M0 10 L12 10 L14 31 L38 42 L40 58 L0 58Z"), dim(skin, 0.2))
    fin = "M15 -14 L39 -29 L35 -15 L46 -9 L37 -1 L43 10 L31 10 L31 23 L12 16Z"
    for side in (fin, flipped(fin)):
        body(c, side, OCHRE, depth=3)
    c.line(pair("M18 -8 L38 -28 M19 -3 L45 -9 M18 3 L42 10 M16 8 L30 22"), INK, 1.1)
    body(c, whole("M0 -48 L5 -36 L6 -26 L0 -26Z"), OCHRE)
    head = whole("M0 -36 C15 -36 23 -24 22 -8 L20 7 L12 22 L6 28 L0 29Z")
    c.fill("M-13 20 L13 20 L15 34 L2 40Z", INK)
    body(c, head, skin, 1.3, 6)
    flick(c, "M0 -35 L0 -14 M-8 -33 Q-10 -25 -6 -17 M8 -33 Q10 -25 6 -17", 3.4, dim(TEAL))
    c.fill(pair("M3 -3 L9 -12 L22 -14 L20 0 L11 4Z"), INK)
    c.fill(pair("M7 -3 L11 -8 L19 -10 L17 -2 L11 0Z"), "d6f4ee")
    c.line(pair("M2 7 L3 9 M13 9 L17 7 M11 13 L15 12 M8 36 L13 33 M8 41 L17 37"), INK, 1.2)
    flick(c, "M-9 19 Q0 14 9 19", 2.4)


def fire(c: Canvas) -> None:
    flat(c, FLAME, EMBER, 1.3)
    c.fill(placed(flipped(FLAME), 0, 9, 0.72), YELLOW)
    c.fill(placed(FLAME, 0, 22, 0.38), BONE)


def burning_hand(c: Canvas) -> None:
    fire(c)
    c.fill(placed(HAND, 2, 20, 0.7), INK)
    c.fill(placed(FLAME, 2, 26, 0.13), YELLOW)
    for x, y in ((-31, -27), (21, -36), (-39, -6), (39, -14)):
        c.fill(placed("M0 -4 L2 0 L0 3 L-2 0Z", x, y), YELLOW)


def spirit(c: Canvas) -> None:
    c.fill(GHOST, "e4f4ea")
    c.fill(pair(oval(6, -8, 3, 4.4)), dim(TEAL))


def domed_suit(c: Canvas) -> None:
    body(c, whole("M0 18 L22 18 L42 31 L46 58 L0 58Z"), TAN, 1.3)
    c.line(pair("M27 23 L25 50 M33 33 L42 38"), INK, 1.2)
    dome = whole("M0 -43 C20 -43 27 -28 26 -12 C25 2 20 8 18 14 L0 14Z")
    body(c, dome, "5c9a96", 1.4, 4)
    with c.at(0, -12, 0.95):
        spirit(c)
    flick(c, "M-21 -12 Q-22 -32 -8 -38", 3.2, BONE)
    flick(c, "M21 -20 Q22 -10 18 -2", 1.6, FOAM)
    body(c, box(-24, 11, 24, 23, 2), ASH, 1.3, 3)
    c.fill(pair(oval(18, 16, 1.5)), INK)
    body(c, oval(0, 25, 11), OCHRE, 1.3, 2.4)
    c.line("M-5 21 L5 21 M-6.5 25 L6.5 25 M-5 29 L5 29", INK, 1.9)
