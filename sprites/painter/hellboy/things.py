"""Objects that the cards and tokens share. Each is centred and about 90 units across."""

from sprites.painter.brushes import Canvas
from sprites.painter.hellboy.agents import FLAME
from sprites.painter.hellboy.ink import (
    ASH,
    BILE,
    BONE,
    INK,
    MOSS,
    OCHRE,
    RED,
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
from sprites.painter.shapes import (
    Shape,
    along,
    box,
    limb,
    oval,
    pair,
    placed,
    polar,
    ring,
    star,
    union,
    whole,
)

TRACK = whole("M0 -46 L6 -26 L5 0 L22 -18 L37 -26 L30 -10 L9 14 L4 40 L0 46Z")
"""The print of a hen's foot."""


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


def candle(c: Canvas) -> None:
    flat(c, placed(FLAME, 0, -27, 0.3), YELLOW)
    body(c, "M-9 -10 L-2 -12 L9 -8 L9 30 L15 38 L-15 38 L-9 30 L-9 8 L-12 4Z", BONE)
    flick(c, "M-3 -10 L-3 8 M0 -11 L0 -20", 1.8)


def book(c: Canvas) -> None:
    flat(c, box(-44, -26, 44, 31, 2), RED, 1.4)
    flat(c, whole("M0 -23 Q18 -34 40 -27 L40 26 Q18 20 0 29Z"), BONE, 1.2)
    c.fill("M0 -23 L8 -27 L8 25 L0 29Z", TAN)
    c.line("M0 -23 L0 29", INK, 1.4)
    for y in range(-18, 20, 6):
        flick(c, f"M-35 {y} Q-22 {y - 4} {c.between(-14, -5):.0f} {y}", 1.7)
    c.line(oval(23, -3, 12), RED, 1.4)
    c.line(star(23, -3, 12, 4, 7), INK, 1)


def wheel(c: Canvas, colour: str = RED) -> None:
    for turn in range(0, 360, 60):
        flat(c, placed(box(-3, -46, 3, 0, 2), turn=turn), dim(colour, 0.2), 1.3)
    rim = ring(0, 0, 38, 28)
    body(c, rim, colour, 1.3, 3)
    pocks(c, rim, 30)
    body(c, oval(0, 0, 10), ASH, 1.3)


def chain(c: Canvas, spine: Shape, links: int, size: float = 1) -> None:
    for index, (x, y, heading) in enumerate(along(spine, links)):
        link = box(-6, -0.4, 6, 0.4) if index % 2 else box(-6, -3.4, 6, 3.4, 3.4)
        c.line(placed(link, x, y, size, heading), INK, 4.4 * size)
        c.line(placed(link, x, y, size, heading), ASH, 2 * size)


def axe(c: Canvas) -> None:
    flat(c, limb("M0 -42 Q4 10 -2 46", 6, 6, 8), TAN, 1.5)
    body(c, "M-8 -39 L8 -38 L26 -45 L30 -30 L25 -14 L8 -25 L-8 -26Z", pale(ASH), 1.5)


def cross(c: Canvas) -> None:
    bars = box(-24, -22, 24, -13), box(-12, -37, 12, -30), "M-15 6 L15 15 L15 22 L-15 13Z"
    wood = union(box(-5, -47, 5, 46), *bars)
    body(c, wood, pale(ASH, 0.45), 1.4, 2.6)
    pocks(c, wood, 14)


def birch(c: Canvas) -> None:
    lean = c.between(-5, 5)
    boughs = [
        limb(f"M0 {y} Q{x * 0.7} {y - 7} {x} {y - 24}", 3, 2, 0.6)
        for x, y in ((17, -8), (-16, -20), (10, -30))
    ]
    trunk = union(limb(f"M0 46 Q{lean:.1f} 0 0 -54", 9, 6.5, 5.5, 2), *boughs)
    flat(c, trunk, BONE, 1)
    with c.inside(trunk):
        c.line(f"M4 46 Q{lean + 3.4:.1f} 0 1.6 -54", ASH, 2.4)
        for y in range(-46, 46, 7):
            side = c.random.choice((-8, 8))
            c.fill(f"M{side} {y - 2.4} L{-side / 4} {y} L{side} {y + 2.4}Z", INK)


def portrait(c: Canvas, throat: float = 0.5) -> None:
    """One of the Marrows, between a man at 0 and a frog at 1."""
    body(c, box(-34, -44, 34, 44), OCHRE, 1.6, 4)
    flat(c, box(-26, -36, 26, 36), dim(RED, 0.55))
    c.fill(whole("M0 8 L22 18 L26 36 L0 36Z"), INK)
    jowl = 7 + 15 * throat
    body(c, whole(f"M0 -27 L12 -22 L14 -6 L{jowl} 10 L0 20Z"), pale(MOSS, 1 - 0.8 * throat))
    flat(c, pair(oval(5 + 5 * throat, -11, 1 + 3 * throat)), YELLOW)
    c.line(f"M{-jowl * 0.7} 6 Q0 0 {jowl * 0.7} 6", INK, 2)


def doll(c: Canvas) -> None:
    flat(c, box(-32, -8, 32, 1, 4), BONE)
    body(c, whole("M0 -12 L9 -12 L10 6 L25 43 L0 45Z"), RED)
    body(c, whole("M0 8 L7 8 L13 36 L0 37Z"), BONE)
    c.line("M-9 29 L-6 25 L-3 29 L0 25 L3 29 L6 25 L9 29", RED, 1.3)
    body(c, whole("M0 -46 L14 -38 L18 -22 L8 -9 L14 -2 L0 -8Z"), RED)
    body(c, oval(0, -24, 11.5, 12.5), BONE)
    flat(c, pair(oval(5, -26, 2.6)), YELLOW, 0.8)
    c.line("M-5 -18 L5 -18 M-3 -20 L-3 -16 M0 -20 L0 -16 M3 -20 L3 -16", INK, 0.7)


def jar(c: Canvas, colour: str = TEAL) -> None:
    body(c, whole("M0 -28 L14 -28 L14 -20 L25 -8 L25 26 L18 36 L0 36Z"), colour, 1.5)
    flat(c, box(-17, -36, 17, -26, 2), TAN, 1.5)
    flat(c, box(-15, 0, 11, 20), BONE)
    flick(c, "M-11 7 L7 6 M-11 13 L3 13", 1.8)


def broom(c: Canvas) -> None:
    flat(c, box(-1.8, -50, 1.8, 14), UMBER)
    flat(c, "M-4 10 L4 10 L16 46 L8 41 L5 50 L0 43 L-6 49 L-8 41 L-15 45Z", OCHRE)
    flick(c, "M-2 18 L-7 40 M1 18 L1 40 M3 18 L9 38", 1.2)
    flat(c, box(-5, 12, 5, 17), RED, 0.8)


def hens_leg(c: Canvas) -> None:
    """From a feathered thigh at the top to three toes at the bottom."""
    toes = ("M0 14 Q-12 18 -25 32", "M0 14 Q2 28 0 42", "M0 14 Q14 16 26 30", "M0 12 L13 2")
    for toe in toes:
        x, y, heading = along(toe, 2)[-1]
        flat(c, placed("M-1 -2.6 L11 1 L-1 2.6Z", x, y, 1, heading), BONE, 0.7)
    shank = "M2 -44 L-3 -20 L0 14"
    leg = union(limb(shank, 12, 10, 8, 10), *(limb(toe, 8, 7, 5) for toe in toes))
    body(c, leg, OCHRE, 0.9, 2.2)
    with c.inside(leg):
        for spine, count in ((shank, 14), *((toe, 6) for toe in toes)):
            for x, y, heading in along(spine, count)[1:]:
                c.line(placed("M-1 -4 Q2 0 -1 4", x, y, 1, heading), INK, 0.6)
    body(
        c,
        "M-17 -52 L20 -52 L16 -36 L12 -40 L9 -27 L4 -34 "
        "L-2 -24 L-5 -34 L-12 -28 L-12 -39 L-17 -36Z",
        UMBER,
        0.9,
    )


def toadstool(c: Canvas) -> None:
    body(c, oval(0, 0, 42), RED, 5)
    for turn in range(0, 360, 72):
        c.fill(oval(*polar(c.between(14, 27), turn, -4, -4), 6), BONE)


def watch(c: Canvas) -> None:
    flat(c, ring(0, -40, 8, 4.5), OCHRE)
    body(c, oval(0, 4, 38), OCHRE, 1.4, 5)
    flat(c, oval(0, 4, 30), BONE)
    for hour in range(12):
        c.line(placed("M0 -22 L0 -27", 0, 4, 1, hour * 30), INK, 1.2 if hour % 3 else 2.6)
    flick(c, "M0 4 L-8 -19 M0 4 L1 -13", 3.6)
    c.line("M28 -4 L16 4 L12 16 L2 22 L0 33 M16 4 L22 16", INK, 0.8)
    flat(c, oval(0, 4, 2), RED)


def tentacle(c: Canvas) -> None:
    spine = "M-4 42 C-22 14 22 4 20 -22 C18 -44 -14 -44 -12 -26 Q-10 -16 -1 -22"
    arm = limb(spine, 22, 17, 12, 7, 1)
    with c.inside("M-50 -50 L50 -50 L50 40 L-50 40Z"):
        body(c, arm, "5c9a86", 1.3, 4)
    for index, (x, y, heading) in enumerate(along(spine, 16)[1:12]):
        size = 3.2 - index * 0.2
        flat(c, oval(*polar(size * 2, heading - 90, x, y), size), BONE, 0.8)


def key(c: Canvas) -> None:
    bit = "M2 22 L17 22 L17 29 L10 29 L10 33 L17 33 L17 41 L2 41Z"
    iron = union(ring(0, -29, 15, 8), box(-3.4, -16, 3.4, 45), box(-7, -13, 7, -8), bit)
    body(c, iron, OCHRE, 1.3, 2)


def gong(c: Canvas) -> None:
    flat(c, pair(box(39, -42, 44, 52)), UMBER)
    flat(c, box(-50, -44, 50, -38), UMBER)
    c.line(pair("M16 -38 L14 -22"), INK, 1.6)
    body(c, oval(0, 6, 32), OCHRE, 1.3, 5)
    c.line(oval(0, 6, 23), INK, 1)
    body(c, oval(0, 6, 9), YELLOW)


def comb(c: Canvas) -> None:
    """Teeth up."""
    teeth = [limb(f"M{x} 10 L{x} -22", 4.6, 3.6, 1) for x in range(-32, 33, 8)]
    body(c, union(*teeth, whole("M0 6 L37 6 Q38 26 0 28Z")), BONE, 1.1, 2.4)
    for x in (-18, 0, 18):
        c.fill(star(x, 16, 4.4, 2, 4), RED)


def pine(c: Canvas) -> None:
    boughs = "M0 -50 L11 -26 L5 -27 L18 -2 L9 -4 L25 26 L4 22 L4 46 L0 46Z"
    body(c, whole(boughs), dim(MOSS, 0.2), 1.4, 6)


def shovel(c: Canvas) -> None:
    """A baker's, pointing east."""
    body(c, union(box(-70, -2.4, 4, 2.4), oval(22, 0, 26, 8)), TAN, depth=2)


def bricks(c: Canvas) -> None:
    for row, y in enumerate(range(-52, 52, 13)):
        for x in range(-78 + 13 * (row % 2), 66, 26):
            brick = box(x, y, x + 26, y + 13)
            body(c, brick, dim("a5503a", c.between(0, 0.4)), 0.8, 1.6)
            pocks(c, brick, 1, 0.6)


def tureen(c: Canvas) -> None:
    body(c, oval(0, 30, 46, 6), ASH)
    body(c, whole("M0 -4 L34 -4 Q32 22 12 24 L15 30 L0 30Z"), BONE, 1.3, 5)
    c.line("M-31 6 L31 6", TEAL, 2.4)


def seeds(c: Canvas) -> None:
    """A heap."""
    heap = "M-40 30 Q-14 -6 0 -14 Q14 -6 40 30 Q0 38 -40 30Z"
    body(c, heap, ASH, 1.1, 4)
    pocks(c, heap, 150, 0.8)


def standing_toadstool(c: Canvas) -> None:
    body(c, whole("M0 -10 L9 -10 Q8 20 15 40 L0 42Z"), BONE, 2, 4)
    cap = whole("M0 -42 Q36 -40 44 -2 Q20 4 0 3Z")
    body(c, cap, RED, 2, 7)
    for x, y, size in ((-22, -16, 6), (0, -29, 7), (20, -17, 5), (-2, -10, 4)):
        c.fill(oval(x, y, size, size * 0.75), BONE)
