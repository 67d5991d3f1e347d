"""The bosses' and minions' emblems. Each is upright, centred and about 90 units tall."""

from sprites.painter.brushes import Canvas
from sprites.painter.hellboy.agents import FLAME
from sprites.painter.hellboy.ink import (
    ASH,
    BILE,
    BONE,
    EMBER,
    FOAM,
    INK,
    MOSS,
    NIGHT,
    OCHRE,
    RED,
    SLATE,
    TAN,
    TEAL,
    UMBER,
    YELLOW,
    body,
    dim,
    flat,
    flick,
    pale,
    pocks,
)
from sprites.painter.shapes import Shape, along, box, flipped, limb, oval, pair, placed, whole


def fangs(c: Canvas, gum: Shape, count: int, length: float, colour: str = BONE) -> None:
    """Teeth on the right of a line: hanging from one drawn eastward, rising from one drawn west."""
    for x, y, heading in along(gum, count):
        tooth = f"M-2.2 0 L2.2 0 L0 {length * c.between(0.75, 1.2):.1f}Z"
        flat(c, placed(tooth, x, y, 1, heading), colour, 0.4)


def skull(c: Canvas, eyes: str = INK) -> None:
    body(c, whole("M0 16 L19 12 L17 29 L9 37 L0 38Z"), BONE, depth=4)
    c.fill(box(-14, 14, 14, 28), INK)
    dome = whole("M0 -35 L14 -33 L25 -23 L28 -8 L24 1 L27 9 L16 15 L14 22 L0 23Z")
    body(c, dome, BONE, 1.3, 7)
    c.fill(pair("M4 -5 L9 -11 L21 -12 L22 0 L15 6 L6 3Z"), INK)
    c.fill(whole("M0 3 L4.5 13 L0 12Z"), INK)
    c.line("M-9 17 L-9 22 M-3 17 L-3 23 M3 17 L3 23 M9 17 L9 22", INK, 1.1)
    c.line("M-7 28 L-7 31 M0 28 L0 32 M7 28 L7 31 M-5 -34 L-3 -27 L-8 -23 L-6 -18", INK, 1.1)
    pocks(c, box(-20, -30, 20, -15), 3, 0.8)
    c.fill(pair(oval(13.5, -3, 3.4)), eyes)


def bone(c: Canvas) -> None:
    end = "M0 -45 L4 -49 L9 -46 L9 -40 L4 -33 L3.2 0 L4 33 L9 40 L9 46 L4 49 L0 45Z"
    body(c, whole(end), BONE, depth=2.2)


def bell(c: Canvas) -> None:
    body(c, oval(0, -36, 7), OCHRE)
    c.fill(oval(0, -37, 3), INK)
    body(c, oval(4, 29, 6.5), ASH)
    metal = whole("M0 -32 L12 -30 L19 -20 L22 4 L26 15 L34 22 L34 27 L0 27Z")
    body(c, metal, OCHRE, 1.3, 9)
    c.line("M-19 -17 L19 -17 M-25 13 L25 13 M-31 20 L31 20 M-9 27 L-6 17 L-11 9 L-8 1", INK, 1.2)
    pocks(c, metal, 7, 0.9)


def baba_yaga(c: Canvas) -> None:
    skin = "b9b79a"
    scarf = "M-13 -36 L4 -43 L24 -37 L37 -19 L39 6 L31 26 L42 52 L-12 56 L-4 30Z"
    body(c, scarf, RED, 1.3)
    for x, y in ((12, -33), (24, -25), (28, -10), (28, 6), (20, 22), (24, 38), (8, 42)):
        c.fill(placed("M0 -3 L2.4 0 L0 3 L-2.4 0Z", x, y), BONE)
    c.fill("M-15 -33 L4 -32 L19 -16 L21 8 L9 30 L-6 36Z", INK)
    flick(c, "M2 -29 Q18 -10 12 22 M6 -24 Q20 -2 17 14 M8 0 Q14 20 4 40", 2, ASH)
    face = (
        "M-14 -30 L0 -28 L9 -14 L10 6 L3 22 L-12 33 L-27 36 L-32 29 L-22 25 L-8 15 L-21 9 L-22 4 "
        "L-33 5 L-41 13 L-44 3 L-37 -9 L-20 -17 L-21 -22Z"
    )
    c.fill("M-22 7 L-4 10 L-4 18 L-23 26Z", INK)
    body(c, face, skin, 1.3, 4.5)
    c.fill("M-21 -19 L-10 -16 L2 -21 L2 -11 L-7 -5 L-16 -9Z", INK)
    c.fill("M-14 -13 L-2 -16 L-4 -10 L-9 -9Z", YELLOW)
    c.fill("M-22 8 L-9 9 L2 5 L-3 17 L-21 25Z", INK)
    fangs(c, "M-20 9 L-5 9", 4, 7, "c4d0d8")
    fangs(c, "M-8 19 L-20 25", 3, 7, "c4d0d8")
    flick(c, "M-14 -25 L-2 -25 M-16 -4 Q-9 3 2 -2 M-29 2 Q-26 -4 -21 1 M5 3 Q7 13 -3 23", 1.5)
    flat(c, oval(-33, -8, 2.2), skin, 0.7)
    flick(c, "M-28 34 L-33 40 M-24 35 L-25 42", 1.1)


def drowned_lord(c: Canvas) -> None:
    skin = "86a88c"
    flat(c, whole("M0 20 L26 16 L46 32 L46 58 L0 58Z"), NIGHT)
    body(c, whole("M0 30 L29 8 L24 32 L9 56 L0 56Z"), BONE, depth=3)
    flat(c, whole("M0 36 L6 36 L4 42 L7 54 L0 58Z"), RED)
    head = whole("M0 -20 L19 -18 L24 0 L25 16 L17 31 L0 36Z")
    body(c, head, skin, 1.3, 6)
    c.fill("M-23 -16 L23 -16 L25 3 L13 8 L3 1 L-3 1 L-13 7 L-24 2Z", INK)
    c.fill(pair(oval(13, -2, 5)), YELLOW)
    c.fill(pair(oval(13, -2, 1.1, 3.4)), INK)
    c.fill(whole("M0 12 Q14 11 21 26 Q10 23 0 27Z"), INK)
    fangs(c, "M-14 16 Q0 9 14 16", 7, 6)
    hat = "M-21 -45 L19 -47 L17 -19 L33 -21 L29 -13 L-30 -11 L-34 -19 L-17 -18Z"
    body(c, hat, SLATE, 1.3, 8)
    flat(c, "M-18 -25 L17 -26 L17 -20 L-17 -19Z", RED, 0.7)
    for weed in ("M-27 -16 Q-34 -2 -30 6 Q-28 12 -33 20", "M27 -17 Q33 -6 30 2 L33 12"):
        flat(c, limb(weed, 5, 3, 4, 0.5), BILE, 0.8)
    pocks(c, box(-18, -44, 0, -28), 3, 1.1, FOAM)


def sexton(c: Canvas) -> None:
    with c.at(26, 4, 1, 14):
        flat(c, box(-2, -20, 2, 50), UMBER)
        body(c, whole("M0 -36 L8 -29 L9 -10 L0 -10Z"), ASH)
    flat(c, "M-20 0 L16 0 L36 34 L34 58 L-42 58 L-40 32Z", INK)
    flick(c, "M-24 18 L-34 44 M22 22 L28 46", 2.4, SLATE)
    with c.at(-3, 15, 0.68):
        skull(c, RED)
    with c.at(-3, -17, 0.86, -7), c.inside(box(-40, -50, 40, 28)):
        bell(c)
    flick(c, "M-27 36 Q-3 54 21 36", 3.4, TAN)


def bog_whelp(c: Canvas) -> None:
    for side in (1, -1):
        body(c, oval(20 * side, -24, 12), BILE, 1.3)
    head = whole("M0 -26 L22 -21 L36 -7 L41 9 L34 28 L18 39 L0 41Z")
    body(c, head, BILE, 1.3, 8)
    pocks(c, head, 16, 1.1, dim(MOSS))
    flat(c, pair(oval(20, -25, 7)), YELLOW)
    c.fill(pair(box(14.5, -26.6, 25.5, -23.2, 1.5)), INK)
    c.fill(whole("M0 -6 Q20 -8 35 3 Q28 31 0 32Z"), INK)
    c.fill(whole("M0 19 Q10 12 17 25 Q8 31 0 31Z"), RED)
    fangs(c, "M-29 0 Q0 -12 29 0", 9, 10)
    fangs(c, "M26 19 Q0 43 -26 19", 8, 7)
    c.fill(pair(oval(4, -14, 1.4)), INK)


def marsh_wisp(c: Canvas) -> None:
    light = (
        "M0 40 C-26 40 -34 18 -27 0 Q-23 -10 -27 -22 Q-15 -16 -14 -8 C-16 -28 6 -28 4 -47 "
        "C22 -34 14 -22 18 -12 Q25 -15 26 -25 C38 0 34 40 0 40Z"
    )
    flat(c, light, "58b4c0", 1.3)
    c.fill(placed(light, 0, 7, 0.76), "dcf6ee")
    c.fill(pair("M4 10 L17 1 L16 13 L9 16Z"), INK)
    c.fill(oval(0, 26, 4.5, 7), INK)
    for x, y, size in ((-36, -10, 2.4), (-18, -33, 3), (30, -31, 2), (40, 8, 1.8)):
        c.fill(oval(x, y, size), FOAM)


def fen_hound(c: Canvas) -> None:
    coat = "3b3a3c"
    c.fill("M0 0 L38 0 L32 20 L0 16Z", dim(RED, 0.2))
    head = (
        "M-42 44 L-33 6 L-26 -14 L-31 -41 L-14 -25 L-9 -41 L0 -22 L11 -18 L16 -11 L41 -7 L43 0 "
        "L38 5 L12 4 L3 9 L14 16 L34 19 L32 25 L8 27 L-1 32 L2 56 L-30 56Z"
    )
    body(c, head, coat, 1.3, 8)
    fangs(c, "M14 4 L36 5", 5, 7)
    fangs(c, "M31 19 L15 16", 4, 6)
    c.fill("M-6 -15 L12 -12 L10 -5 L0 -6Z M35 -8 L43 -7 L43 1 L37 0Z", INK)
    c.fill("M-2 -13 L10 -10 L3 -7Z", YELLOW)
    flick(c, "M16 -6 L20 -1 M21 -6 L25 -1 M-20 -6 Q-20 8 -10 14 M-26 -32 L-20 -18", 1.8)
    flat(c, "M-37 14 L1 29 L0 39 L-40 24Z", RED)
    for x, y, _ in along("M-33 21 L-5 32", 4):
        flat(c, oval(x, y, 2), BONE, 0.5)


def drowned_butler(c: Canvas) -> None:
    skin = "a9b4c6"
    flat(c, whole("M0 14 L28 16 L48 30 L48 58 L0 58Z"), INK)
    flat(c, whole("M0 18 L20 18 L8 56 L0 56Z"), BONE)
    head = whole("M0 -42 L13 -39 L21 -27 L23 -12 L30 3 L28 17 L15 27 L0 29Z")
    body(c, head, skin, 1.3, 8)
    flat(c, pair("M21 -24 L28 -20 L33 -4 L26 -6Z"), MOSS)
    flick(c, "M-18 -30 Q-2 -42 15 -33 M-17 -25 Q-2 -36 17 -28", 1.6)
    c.fill(pair("M3 -16 L18 -19 L20 -7 L13 1 L6 -7Z"), INK)
    c.fill(pair(oval(11.5, -11, 3.4, 2.8)), BONE)
    c.fill("M-4 0 L5 -1 L1 4Z M-12 14 Q0 5 12 14 L0 13Z", INK)
    flick(c, "M-16 19 Q0 28 16 19 M-14 3 Q-20 9 -18 15", 1.5)
    flick(c, "M8 13 Q10 22 8 29", 3, TEAL)
    flat(c, whole("M0 34 L14 28 L14 42 L0 37Z"), RED)
    pocks(c, head, 5, 0.8, TEAL)


def rattlebones(c: Canvas) -> None:
    for turn in (-48, 48):
        with c.at(0, 1, 0.93, turn):
            bone(c)
    with c.at(0, -2, 0.88, 9):
        skull(c)


def skull_lantern(c: Canvas) -> None:
    flat(c, placed(FLAME, 0, -8, 0.92), EMBER)
    c.fill(placed(flipped(FLAME), 0, -8, 0.74), YELLOW)
    body(c, "M-5 20 L5 20 L6 58 L-6 58Z", UMBER)
    with c.at(0, 6, 0.7):
        skull(c, YELLOW)
        c.fill(pair("M13 -5 L70 4 L64 22 L12 -1Z"), YELLOW)


def grey_wolf(c: Canvas) -> None:
    ruff = whole("M0 -26 L11 -27 L28 -42 L32 -17 L42 -2 L35 0 L41 14 L30 14 L31 28 L19 27 L0 46Z")
    body(c, ruff, ASH, 1.3, 8)
    c.fill(pair("M17 -25 L26 -34 L27 -18Z"), INK)
    c.fill(pair("M8 6 L30 1 L24 10 L27 18 L14 22Z"), pale(ASH, 0.7))
    c.fill(whole("M0 -24 L7 -22 L4 -8 L0 2Z"), SLATE)
    c.fill(pair("M4 -4 L12 -12 L26 -14 L19 -2 L9 1 L8 8Z"), INK)
    c.fill(pair("M9 -4 L21 -10 L17 -4Z"), YELLOW)
    c.fill(whole("M0 18 L13 17 L10 34 L0 39Z"), INK)
    c.fill(oval(0, 33, 4.5, 4), RED)
    fangs(c, "M-9 23 L9 23", 4, 9)
    body(c, whole("M0 2 L6 3 L12 17 L9 24 L0 22Z"), pale(ASH, 0.7), 0.8, 2.4)
    c.fill(whole("M0 11 L6.5 11 L5 17 L0 20Z"), INK)


def leshy(c: Canvas) -> None:
    for flip in (False, True):
        with c.at(flip=flip):
            for tine in ("M22 -24 L20 -34 L23 -43", "M30 -22 L42 -14", "M31 -24 L32 -36"):
                flat(c, limb(tine, 4.5, 3, 1), TAN)
            flat(c, limb("M10 -14 L22 -23 L32 -22 L39 -28", 8, 5, 2), TAN)
    trunk = (
        "M-19 -24 L-13 -37 L-7 -29 L-1 -42 L6 -30 L13 -36 L19 -22 L21 14 L34 56 L-34 56 L-21 14Z"
    )
    body(c, trunk, "8a6540", 1.3, 8)
    flick(c, "M-12 -28 L-10 -15 M-2 -32 L-3 -14 M7 -26 L6 -15", 1.6)
    c.fill(pair("M2 -8 L20 -15 L19 0 L9 4Z"), INK)
    c.fill(pair("M7 -5 L16 -8 L14 -2 L10 -1Z"), "d6f06a")
    beard = whole("M0 8 L12 8 L26 4 L24 16 L29 24 L19 27 L19 39 L10 36 L0 50Z")
    body(c, beard, "6f8a3e", depth=5)
    body(c, whole("M0 -8 L3 -6 L6 10 L0 13Z"), "8a6540", 0.8)
    c.fill("M-11 22 L-7 16 L-2 19 L3 16 L11 21 L5 27 L0 24 L-5 27Z", INK)
    flick(c, "M-18 13 L-17 26 M-8 29 L-5 39 M2 30 L1 43 M16 14 L16 26", 1.4)
