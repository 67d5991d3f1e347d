"""What the agents carry. Each is centred and about 90 units long; guns point east."""

from sprites.painter.brushes import Canvas
from sprites.painter.hellboy.agents import FLAME
from sprites.painter.hellboy.ink import (
    ASH,
    BONE,
    EMBER,
    FOAM,
    INK,
    MOSS,
    OCHRE,
    RED,
    SLATE,
    TAN,
    UMBER,
    YELLOW,
    body,
    flat,
    flick,
    pale,
    pocks,
)
from sprites.painter.shapes import along, box, limb, oval, pair, placed, ring, stroked, union, whole

_STEEL = "a9b2b8"
_WALNUT = "94603a"
_DROP = "M0 -13 C14 4 8 12 0 12 C-8 12 -14 4 0 -13Z"


def _trigger(c: Canvas, x: float, y: float) -> None:
    flat(c, ring(x, y, 9, 7), ASH, 0.9)
    flick(c, f"M{x} {y - 8} Q{x - 3} {y} {x + 2} {y + 4}", 2.6)


def revolver(c: Canvas) -> None:
    _trigger(c, -10, 6)
    flat(c, "M41 -18 L44 -24 L47 -18Z M-27 -14 L-36 -25 L-29 -25 L-21 -18Z", ASH)
    body(c, box(0, -19, 48, -10), _STEEL)
    body(c, "M-31 -5 L-19 0 L-24 12 L-25 30 L-44 28 Q-42 6 -31 -5Z", _WALNUT)
    body(c, "M-31 -6 L-22 -21 L7 -21 L7 -3 L0 2 L-21 3Z", _STEEL, depth=2)
    body(c, box(-17, -19, 2, -2, 2), ASH, depth=2)
    c.line("M-10 -14 L2 -14 M-10 -8 L2 -8", INK, 2)
    flat(c, oval(-33, 13, 1.6), OCHRE, 0.6)


def pistol(c: Canvas) -> None:
    _trigger(c, -4, 1)
    body(c, "M-31 -9 L28 -9 L26 -3 L-10 -2 L-17 32 L-38 31 L-29 0 L-37 -5Z", SLATE, depth=2)
    body(c, "M-26 2 L-15 2 L-20 27 L-33 26Z", _WALNUT)
    flat(c, box(38, -19, 45, -12), ASH)
    body(c, "M-34 -20 L-29 -24 L-27 -22 L35 -22 L37 -25 L40 -22 L40 -9 L-34 -8Z", _STEEL)
    c.line("M-27 -19 L-28 -11 M-23 -19 L-24 -11 M-19 -19 L-20 -11 M0 -18 L12 -18", INK, 1.3)


def hand_cannon(c: Canvas) -> None:
    _trigger(c, -14, 10)
    body(c, "M-34 -6 L-19 4 L-26 16 L-25 33 L-46 33 Q-47 6 -34 -6Z", _WALNUT)
    flat(c, "M-28 -18 L-40 -30 L-31 -30 L-22 -22Z", ASH)
    for top in (-27, -19, -11, -3):
        body(c, box(-8, top, 46, top + 8, 2), ASH, depth=2)
        flat(c, oval(46, top + 4, 2, 3.4), INK, 0.6)
    breech = "M-35 -6 L-25 -26 L-5 -29 L-5 8 L-24 8Z"
    for brass in (breech, box(28, -29, 34, 7, 1)):
        body(c, brass, OCHRE, depth=2.4)
    pocks(c, breech, 5, 0.9)


def shotgun(c: Canvas) -> None:
    with c.at(-16, 5, 0.6):
        _trigger(c, 0, 0)
    body(c, "M-14 -5 L-26 -2 L-54 0 L-54 17 L-30 6 L-24 7 L-14 2Z", _WALNUT)
    body(c, box(-4, -1, 24, 5, 3), _WALNUT)
    for top in (-8, -4):
        body(c, box(-8, top, 56, top + 4), _STEEL, 0.9)
    body(c, box(-19, -8, -5, 3, 2), OCHRE)


def cartridge(c: Canvas) -> None:
    body(c, box(-13, -38, 13, 20, 3), RED, 2)
    body(c, union(box(-14, 16, 14, 36), box(-17, 33, 17, 39)), OCHRE, 2)


def poker(c: Canvas) -> None:
    iron = union(
        limb("M0 34 L0 -40 L0 -54", 4.4, 4.4, 4, 0.5), limb("M0 -32 Q16 -32 13 -46", 4, 3, 0.5)
    )
    body(c, union(iron, ring(0, 44, 10, 6)), _STEEL, depth=1.4)
    for y in range(6, 34, 5):
        flat(c, placed(oval(0, 0, 4.6, 2.2), 0, y, 1, -25), ASH, 0.8)


def horseshoe(c: Canvas) -> None:
    bend = "M-20 -34 C-52 20 -20 34 0 34 C20 34 52 20 20 -34"
    iron = union(limb(bend, 11, 16, 18, 16, 11), pair(box(13, -42, 30, -32, 1)))
    body(c, iron, _STEEL, 1.3, 4)
    pocks(c, iron, 14, 0.7, UMBER)
    for x, y, heading in along(bend, 10)[1:-1]:
        c.fill(placed(box(-2.4, -1.4, 2.4, 1.4), x, y, 1, heading), INK)


def lantern(c: Canvas) -> None:
    flat(c, stroked("M-21 -16 C-26 -58 26 -58 21 -16", 1.6), ASH, 0.8)
    flat(c, stroked("M-20 30 L-23 -14 L-10 -24 L10 -24 L23 -14 L20 30", 4), RED)
    flat(c, whole("M0 -19 L9 -19 Q23 6 11 24 L0 24Z"), YELLOW)
    c.fill(placed(FLAME, 0, 8, 0.3), EMBER)
    c.line("M-14 -6 L13 18 M14 -6 L-13 18", INK, 1.1)
    body(c, whole("M0 -35 L8 -34 L8 -27 L14 -18 L0 -18Z"), RED)
    body(c, whole("M0 23 L13 23 L23 30 L25 42 L0 42Z"), RED)


def dressing(c: Canvas) -> None:
    flat(c, "M20 14 Q40 34 8 34 Q-20 32 -40 42 L-44 30 Q-20 20 0 23Z", BONE)
    tin = box(-38, -32, 26, 16, 5)
    body(c, tin, MOSS, 1.3, 5)
    flat(c, oval(-7, -9, 17), BONE)
    c.fill(placed(_DROP, -7, -9), RED)
    body(c, oval(27, 16, 17), BONE)
    for radius in (3, 7, 11):
        c.line(oval(26, 15, radius), INK, 0.8)


def grenade(c: Canvas) -> None:
    flat(c, ring(-17, -29, 11, 8.6), OCHRE, 0.9)
    body(c, box(-8, -38, 8, -16), ASH)
    shell = whole("M0 -22 C30 -22 34 36 8 41 L0 41Z")
    body(c, shell, "7c8a48", 1.3)
    with c.inside(shell):
        c.line(pair("M4 -22 Q12 10 4 42 M12 -22 Q28 10 12 42"), INK, 2)
        for y in range(-10, 40, 12):
            c.line(f"M-28 {y} Q0 {y + 6} 28 {y}", INK, 2)
    body(c, "M-9 -43 L11 -43 Q36 -18 33 18 L28 18 Q28 -16 8 -36 L-9 -36Z", _STEEL, depth=1.6)


def flask(c: Canvas) -> None:
    body(c, box(-6, -46, 6, -32, 1), TAN)
    glass = whole("M0 -36 L10 -36 L7 -30 L7 -16 C38 -4 34 36 14 41 L0 41Z")
    flat(c, glass, pale(FOAM, 0.6), 1.3)
    with c.inside(glass):
        body(c, "M-32 -6 Q-12 -12 0 -6 Q14 -1 32 -8 L28 41 L-32 41Z", "58b4c0", 0.8, 7)
    flat(c, union(box(-3, 2, 3, 33), box(-11, 10, 11, 16)), BONE, 0.9)
    flick(c, "M-17 -2 Q-26 12 -19 28", 3, BONE)


def harpoon(c: Canvas) -> None:
    flat(c, stroked("M0 40 C-34 30 -30 -6 -14 0 C0 8 -30 40 -44 10", 1.6), BONE, 0.7)
    body(c, box(-2.2, -26, 2.2, 60), TAN)
    body(c, whole("M0 -56 L12 -32 L4 -37 L10 -20 L2 -26 L2 -14 L0 -14Z"), _STEEL, depth=2.4)


def sledgehammer(c: Canvas) -> None:
    body(c, limb("M0 -30 L0 54", 7, 6, 8), _WALNUT, depth=2)
    for y in range(28, 50, 5):
        c.line(f"M-3.6 {y} L3.6 {y + 2}", INK, 1)
    head = "M-24 -42 L-19 -46 L19 -46 L24 -42 L24 -22 L19 -18 L-19 -18 L-24 -22Z"
    body(c, head, _STEEL, 1.3, 5)
    c.line(pair("M17 -45 L17 -19"), INK, 1)
    pocks(c, head, 7, 0.7)


def bullet(c: Canvas) -> None:
    body(c, whole("M0 -44 Q13 -32 12 -8 L0 -8Z"), pale(_STEEL, 0.6), 1.6, 4)
    body(c, union(box(-13, -9, 13, 34), box(-16, 34, 16, 41)), OCHRE, 1.6, 5)
    c.line("M0 2 L0 24 M-6 9 L6 9", INK, 2.2)


def vest(c: Canvas) -> None:
    cloth = whole("M0 -20 Q12 -22 14 -42 L28 -39 Q24 -14 35 -8 L33 38 Q16 43 0 42Z")
    body(c, cloth, MOSS, 1.4, 6)
    c.line("M0 -20 L0 42", INK, 1.6)
    for left in (-27, 7):
        body(c, box(left, 14, left + 20, 33, 2), TAN, depth=2.4)
        c.line(f"M{left} 21 L{left + 20} 21", INK, 1)
    flick(c, "M-26 -12 L-12 6 M-21 -17 L-7 1 M-16 -21 L-4 -6", 2.6)
    flat(c, oval(16, -3, 5.5), RED)


def medal(c: Canvas) -> None:
    flat(c, stroked("M-26 -60 L0 -22 L26 -60", 5), RED)
    flat(c, ring(0, -22, 6, 3), OCHRE)
    body(c, oval(0, 12, 26, 30), OCHRE, 1.3, 4)
    c.line(oval(0, 12, 20, 24), INK, 1)
    flat(c, ring(0, 0, 11, 8.5), YELLOW, 0.6)
    c.fill(union(oval(0, 1, 5), whole("M0 6 Q12 8 12 28 L0 33Z")), INK)
    flat(c, oval(11, 20, 4.5), UMBER)


def doctors_bag(c: Canvas) -> None:
    flat(c, stroked("M-15 -18 C-17 -42 17 -42 15 -18", 5), UMBER)
    bag = whole("M0 -20 L30 -20 Q44 6 40 34 L0 34Z")
    body(c, bag, _WALNUT, 1.3, 6)
    body(c, box(-32, -23, 32, -16, 2), _STEEL, depth=1.6)
    flat(c, oval(0, 9, 14), BONE)
    c.fill(placed(_DROP, 0, 9, 0.8), RED)
    pocks(c, bag, 8, 0.6)


def flare_pistol(c: Canvas) -> None:
    _trigger(c, -6, 8)
    body(c, "M-28 -6 L-14 0 L-19 14 L-20 32 L-40 30 Q-38 8 -28 -6Z", UMBER)
    body(c, union(box(-28, -21, 26, 2, 3), box(24, -24, 33, 5, 2)), EMBER, 1.3, 4)
    flat(c, "M-26 -20 L-35 -30 L-28 -30 L-19 -21Z", ASH)
    c.line("M-8 -21 L-8 2", INK, 1.4)


def mug(c: Canvas) -> None:
    flat(c, stroked("M20 -6 C46 -10 46 26 18 24", 6), BONE)
    body(c, whole("M0 -14 L25 -14 L23 32 Q22 39 14 39 L0 39Z"), BONE, 1.3, 6)
    flat(c, oval(0, -14, 25, 7), BONE)
    c.fill(oval(0, -13.4, 21, 4.6), INK)
    c.fill(limb("M-12 -8 L-12 10", 5, 2, 3.4), UMBER)
    flick(c, "M-10 -22 C-20 -32 0 -36 -9 -48 M6 -22 C-4 -32 18 -38 8 -50", 3.4, BONE)


def notebook(c: Canvas) -> None:
    flat(c, box(-27, -36, 33, 42), TAN)
    flat(c, box(-31, -40, 29, 38), BONE)
    for y in range(-32, 36, 9):
        flat(c, ring(-31, y, 3.4, 2), ASH, 0.6)
    for y in range(6, 34, 7):
        flick(c, f"M-21 {y} Q-8 {y - 4} 0 {y} Q6 {y + 3} {c.between(10, 22):.0f} {y}", 1.8)
    c.line(oval(0, -17, 17, 9), INK, 1.6)
    c.fill(oval(0, -17, 5), INK)
    c.line(oval(1, -17, 23, 16), RED, 1.8)
