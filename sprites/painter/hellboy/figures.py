"""People, beasts and buildings for the cards. Each is centred and about 90 units tall."""

from sprites.painter.brushes import Canvas
from sprites.painter.hellboy import horrors, things
from sprites.painter.hellboy.agents import FLAME
from sprites.painter.hellboy.ink import (
    ASH,
    BILE,
    BONE,
    EMBER,
    INK,
    OCHRE,
    RED,
    SLATE,
    TAN,
    UMBER,
    YELLOW,
    body,
    bough,
    dim,
    flat,
    flick,
    pale,
    pocks,
)
from sprites.painter.shapes import along, box, limb, oval, pair, placed, union, whole


def stranger(c: Canvas) -> None:
    """Someone in a long coat."""
    flat(c, pair("M2 20 L10 20 L9 42 L14 46 L3 46Z"), INK, 0.5)
    coat = (
        "M-6 -31 L6 -31 L16 -25 L21 4 L16 6 L20 29 L3 26 "
        "L0 16 L-4 27 L-23 24 L-16 5 L-20 3 L-16 -25Z"
    )
    body(c, coat, TAN, depth=7)
    c.line("M-7 -30 L0 -14 L7 -30 M0 -14 L0 16 M-12 -2 L12 -2 M-12 -18 L-14 4", INK, 1.2)
    flat(
        c, union(oval(0, -35, 5.5, 6), "M-13 -37 L-6 -40 L-5 -47 L6 -46 L7 -40 L13 -38Z"), INK, 0.4
    )


def claw(c: Canvas) -> None:
    fingers = (
        "M-10 4 L-24 -12 L-27 -28",
        "M-4 -2 L-11 -22 L-8 -38",
        "M4 -2 L6 -23 L13 -37",
        "M10 4 L21 -13 L30 -22",
        "M8 18 L24 14 L33 5",
    )
    for finger in fingers:
        x, y, heading = along(finger, 2)[-1]
        flat(c, placed("M-1 -2.4 Q7 -3 12 3 L-1 2.4Z", x, y, 1, heading), BONE, 0.8)
    hand = union(
        "M-14 2 L0 -5 L14 2 L14 18 L7 30 L9 70 L-9 70 L-7 30 L-14 16Z",
        *(limb(finger, 8, 5, 7, 4, 4.4) for finger in fingers),
    )
    body(c, hand, "a9ad8c", depth=2.6)
    flick(c, "M-9 5 L-4 24 M-2 1 L-1 24 M5 2 L2 24", 1.3)
    pocks(c, hand, 14, 0.7)


def frog(c: Canvas) -> None:
    body(c, pair(oval(27, 20, 14, 17)), dim(BILE, 0.2), 1.5)
    back = union(whole("M0 -24 L22 -20 L31 -4 L25 14 L20 36 L0 38Z"), pair(oval(17, -23, 10)))
    body(c, back, BILE, 1.5)
    c.fill(oval(-1, 12, 16, 12), pale(BILE, 0.7))
    flat(c, pair("M12 16 L20 14 L20 34 L30 40 L8 40 L13 34Z"), BILE, 1.2)
    flat(c, pair(oval(17, -24, 6.5)), YELLOW)
    c.fill(pair(box(12, -25.6, 22, -22.4, 1)), INK)
    flick(c, "M-28 -1 Q0 -14 28 -1", 3.4)


def rider(c: Canvas, colour: str) -> None:
    for leg in ("M-22 8 L-36 20 L-50 20", "M18 8 L33 12 L29 25"):
        flat(c, limb(leg, 11, 4.4, 4), dim(colour))
    flat(
        c, "M0 -32 L-20 -36 L-44 -30 L-33 -26 L-40 -18 L-24 -19 L-24 -11 L-2 -12Z", dim(colour, 0.2)
    )
    horse = union(
        limb("M-22 3 L18 2", 21, 18, 23),
        "M10 -6 L22 -22 L31 -26 L31 -33 L36 -26 L50 -12 L46 -7 L34 -14 L28 6Z",
        limb("M-24 6 L-28 24 L-43 35", 14, 5, 4.4),
        limb("M20 6 L38 4 L52 13", 11, 5, 4.4),
        limb("M-30 -2 Q-42 -14 -58 -3", 3, 8, 0.5),
    )
    body(c, horse, colour, depth=3)
    horseman = union(
        limb("M3 -28 L-3 -8 L7 0 L2 12", 12, 11, 6, 5),
        limb("M4 -27 L12 -18 L21 -17", 6, 4),
        oval(6, -38, 5.6, 6.4),
    )
    flat(c, limb("M6 -45 Q-2 -54 -14 -44", 2, 6, 0.5), EMBER, 0.8)
    body(c, horseman, colour, depth=2)
    flat(c, "M-1 -39 Q0 -47 7 -46 Q12 -45 13 -40Z", OCHRE, 0.8)
    flat(c, oval(-3, -17, 8), OCHRE)
    flat(c, oval(-3, -17, 2.4), colour, 0.7)
    flick(c, "M28 -25 L17 -25 M24 -22 L13 -19 M20 -17 L10 -12", 3)
    flat(c, "M35 -21 L40 -18 L36 -17Z", YELLOW, 0.4)


def cat(c: Canvas) -> None:
    fur = union(
        "M-14 -10 L8 -10 Q30 12 24 44 L-16 44 L-12 16Z",
        whole("M0 -32 L8 -33 L19 -46 L21 -22 L12 -8 L0 -5Z"),
        limb("M20 41 C50 44 30 10 42 0", 6, 5, 3),
    )
    flat(c, fur, INK)
    c.fill(pair("M3 -20 Q8 -29 16 -25 Q12 -16 3 -20Z"), YELLOW)
    c.fill(pair(oval(9.5, -22.5, 1.1, 4)), INK)
    c.line(pair("M6 -13 L30 -16 M6 -11 L28 -7"), BONE, 0.5)
    flick(c, "M2 4 Q10 4 15 10 M1 11 Q11 11 17 18 M2 18 Q11 18 17 26 M-5 16 L-6 42", 1.8, SLATE)


def cabin(c: Canvas) -> None:
    for y in range(22, -16, -7):
        body(c, box(-30, y, 30, y + 7, 3.5), "86603c", depth=2)
    flat(c, "M0 -40 L28 -12 L-28 -12Z", dim(UMBER))
    body(c, whole("M0 -47 L40 -10 L34 -5 L0 -37Z"), RED, depth=2)
    flat(c, pair(box(12, -4, 23, 9)), YELLOW)
    c.line(pair("M17.5 -4 L17.5 9 M12 2 L23 2"), INK, 1.2)
    with c.at(0, -22, 0.2):
        horrors.skull(c)


def hut(c: Canvas) -> None:
    for x, turn in ((-13, 14), (14, -22)):
        with c.at(x, 24, 0.5, turn, flip=x < 0):
            things.hens_leg(c)
    with c.at(0, -17, 0.72, -5):
        cabin(c)


def manor(c: Canvas) -> None:
    c.fill(
        "M-50 44 L-50 0 L-40 -14 L-36 -9 L-36 -20 L-31 -20 L-31 -4 L-18 -4 L-18 -22 L-9 -48 L0 -22 "
        "L0 -10 L14 -10 L25 -26 L32 -15 L32 -26 L37 -26 L37 -8 L50 4 L50 44Z",
        INK,
    )
    for x, y in (
        (-42, 4),
        (-30, 6),
        (-11, -18),
        (-11, 0),
        (8, 2),
        (22, -10),
        (22, 6),
        (37, 8),
        (-42, 20),
        (37, 22),
    ):
        c.fill(placed(whole("M0 -2 L2.6 1 L2.6 8 L0 8Z"), x + 2, y), YELLOW)
    c.fill(placed(whole("M0 0 L6 5 L6 24 L0 24Z"), -2, 18), RED)


def mortar(c: Canvas) -> None:
    """Baba Yaga in flight."""
    with c.at(22, 6, 0.8, -58):
        things.broom(c)
    with c.at(-3, -20, 0.55), c.inside(box(-50, -50, 50, 50)):
        horrors.baba_yaga(c)
    bowl = whole("M0 4 L25 4 L23 11 Q22 28 12 34 L18 44 L0 44Z")
    body(c, bowl, ASH)
    c.line("M-22 12 L22 12", INK, 1.2)
    pocks(c, bowl, 6, 0.8)


def cauldron(c: Canvas) -> None:
    for x, turn in ((-12, -24), (16, 30)):
        with c.at(x, -18, 0.45, turn):
            horrors.bone(c)
    body(c, whole("M0 -10 L30 -10 C46 16 30 34 20 36 L24 44 L14 39 L0 40Z"), SLATE, 1.3)
    body(c, box(-36, -15, 36, -7, 4), ASH)
    flat(c, "M-28 -15 Q-20 -24 -8 -17 Q4 -26 12 -17 Q22 -22 28 -15 L10 -13 L8 4 L3 -12Z", BILE)


def stump(c: Canvas) -> None:
    for side in (-1, 1):
        bough(c, 14 * side, 4, 24, -90 + 62 * side, 9)
    wood = (
        "M-17 -24 L-10 -32 L-5 -25 L4 -38 L9 -26 L17 -30 L19 24 "
        "L38 44 L12 39 L2 46 L-10 39 L-38 44 L-19 24Z"
    )
    body(c, wood, "86603c", 1.3, 8)
    flick(c, "M-10 10 L-14 36 M0 22 L1 40 M-4 -24 L-4 -12", 1.8)
    c.fill(pair("M2 -5 L14 -12 L12 1Z"), INK)
    c.fill(pair(oval(9.5, -5, 1.8)), YELLOW)
    c.fill(oval(0, 12, 4, 8), INK)


def crown(c: Canvas) -> None:
    flat(c, placed(FLAME, 0, -12, 0.72), RED)
    gold = whole("M0 -16 L8 6 L17 -12 L22 8 L36 -12 L28 34 L0 37Z")
    body(c, gold, OCHRE, 1.3, 6)
    c.line("M-29 22 Q0 28 29 22", INK, 1.4)
    for x in (-17, 0, 17):
        flat(c, placed("M0 -4 L3 0 L0 4 L-3 0Z", x, 16), RED, 0.8)
    pocks(c, gold, 6, 0.8)


def doorway(c: Canvas, within: str = INK) -> None:
    arch = whole("M0 -44 Q26 -38 26 -10 L26 52 L0 52Z")
    c.line(arch, INK, 17)
    c.line(arch, ASH, 14)
    for x, y, heading in along("M-26 50 L-26 -10 Q-26 -38 0 -44 Q26 -38 26 -10 L26 50", 20):
        c.line(placed("M0 -7 L0 7", x, y, 1, heading), INK, 1.2)
    flat(c, arch, within)


def door(c: Canvas) -> None:
    leaf = "M-26 -22 L-2 -32 L-2 58 L-26 52Z"
    body(c, leaf, "86603c", depth=3)
    c.line("M-18 -25 L-18 54 M-10 -28 L-10 56", INK, 0.9)
    c.line("M-26 -8 L-8 -12 M-26 34 L-8 36", INK, 3)
    flat(c, oval(-7, 12, 2.4), OCHRE)


def steps(c: Canvas) -> None:
    for step in range(6):
        half, top = 12 + 5 * step, 2 + step * (5 + 0.7 * step)
        flat(c, box(-half, top, half, top + 3 + step), dim(ASH, 0.85 - 0.16 * step), 0.8)


def paw_print(c: Canvas) -> None:
    c.fill(whole("M0 0 Q12 2 24 28 Q14 38 0 32Z"), RED)
    for turn in (-48, -17, 17, 48):
        c.fill(placed(whole("M0 -62 L3 -48 Q14 -30 0 -24Z"), 0, 18, 1, turn), RED)


def tub(c: Canvas) -> None:
    for x in (-20, 0, 20):
        c.fill(limb(f"M{x} 0 C{x - 18} -18 {x + 18} -26 {x - 2} -48", 3, 10, 0.5), BONE)
    body(c, whole("M0 2 L28 2 L28 -8 L38 -8 L31 42 L0 44Z"), "94603a", 1.3)
    c.line(pair("M6 3 L5 43 M18 3 L16 43 M28 2 L25 42"), INK, 1)
    flat(c, "M-36 10 L36 10 L35 15 L-35 15Z M-33 31 L33 31 L32 36 L-32 36Z", ASH)


def ribbon(c: Canvas) -> None:
    body(c, pair("M0 0 L30 -20 L34 8Z M0 0 L26 40 L16 34 L10 44Z"), RED, 2, 3)
    flat(c, oval(0, 0, 6), RED, 2)


def burning_woman(c: Canvas) -> None:
    hair = whole("M0 -30 C12 -30 14 -18 14 -10 Q16 -2 25 -5 Q20 4 8 4 L0 4Z")
    c.fill(union(hair, whole("M0 0 L15 7 Q20 10 26 50 L20 50 L13 22 L9 34 L15 60 L0 60Z")), INK)
    c.fill("M-7 -16 L3 -24 L7 -15 Q7 -5 0 -2 Q-7 -6 -7 -16Z", EMBER)
    c.fill(pair("M1.5 -13 L6 -15 L5 -12Z"), BONE)
    flick(c, "M-2 -6 L2 -6", 1)
