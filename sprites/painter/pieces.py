"""What lies on the table: furniture, markers, dice, gems and particles."""

from functools import partial

from sprites.painter import SPRITES, props
from sprites.painter.brushes import Canvas, Painting, linear, radial
from sprites.painter.palette import (
    BLACK,
    BLOOD,
    BONE,
    BRONZE,
    GOLD,
    INK,
    IRON,
    SKY,
    STEEL,
    WHITE,
    WOOD,
    darker,
    lighter,
)
from sprites.painter.shapes import (
    Point,
    Shape,
    box,
    limb,
    oval,
    placed,
    polar,
    polygon,
    ring,
    star,
    union,
    whole,
)

SHADOW = "000000c0"
HEXAGON = [polar(44, 60 * corner - 90) for corner in range(6)]
KITE: list[Point] = [(0, -46), (30, -22), (38, 0), (0, 46), (-38, 0), (-30, -22)]


def _plank(c: Canvas, left: float, top: float, right: float, bottom: float) -> None:
    board = box(left, top, right, bottom, 1.5)
    c.form(board, lighter(WOOD, c.between(0, 0.16)), 1.2, depth=2)
    with c.inside(board):
        for _ in range(int((right - left) / 7)):
            x, y = c.between(left - 20, right), c.between(top, bottom)
            c.fill(limb(f"M{x} {y:.1f} L{x + 34} {y + 0.6:.1f}", 0, 1.2, 0), INK, 0.35)


def chest(c: Canvas) -> None:
    with c.layer(SHADOW, 3):
        for top in (18, 4):
            _plank(c, -40, top, 40, top + 14)
        c.fill(box(-40, 4, 40, 32), BLACK, 0.3)
        lid = box(-42, -32, 42, 5, 7)
        c.line(lid, INK, 3)
        with c.inside(lid):
            for top in (-8, -20, -32):
                _plank(c, -42, top, 42, top + 13)
            c.wash(linear((0, -32), (0, 5), ("00000030", "ffe0a050", "00000000", "00000060")))
        for x in (-28, 28):
            c.metal(box(x - 5, -33, x + 5, 33, 2), GOLD, 1.2)
            props.studs(c, f"M{x} -26 L{x} 26", 5, 1.7, BRONZE)
        c.metal(box(-43, 1, 43, 7, 2), GOLD, 1.2)
        c.metal(whole("M0 -5 L10 -5 L10 13 L0 22Z"), lighter(GOLD, 0.2), 1.2)
        _keyhole(c, 4, 0.5)


def _keyhole(c: Canvas, y: float, scale: float) -> None:
    c.fill(placed(union(oval(0, 0, 6.5), "M-2 0 L2 0 L5 19 L-5 19Z"), 0, y, scale), INK)


def door(c: Canvas) -> None:
    with c.layer(SHADOW, 6):
        for top in (8, -9, -26):
            _plank(c, -122, top, 122, top + 18)
        for x in (-78, 78):
            c.metal(box(x - 10, -28, x + 10, 28, 2), IRON, 2)
            props.studs(c, f"M{x} -17 L{x} 17", 3, 4, STEEL)
        c.line("M0 -26 L0 26", INK, 4)
        for x in (-19, 19):
            c.metal(ring(x, 0, 13, 7.5), GOLD, 1.8, 2)
        for x in (-126, 126):
            c.form(box(x - 14, -36, x + 14, 36, 5), darker(WOOD, 0.3), 2.4)


def gap(c: Canvas) -> None:
    c.fill(box(-112, -34, 112, 34, 30), "75593a", blur=7)
    with c.layer(SHADOW, 3):
        for _ in range(16):
            with c.at(
                c.between(-80, 80), c.between(-24, 24), c.between(0.25, 0.5), c.between(0, 360)
            ):
                splinter(c)
        for flip in (False, True):
            for y in (18, 0, -18):
                reach = c.between(84, 106)
                with c.at(0, y, flip=flip):
                    stump = f"M142 -9 L{reach + 6} -9 L{reach + 16} -4 L{reach - 6} 0 "
                    stump += f"L{reach + 14} 4 L{reach + 4} 9 L142 9Z"
                    c.form(stump, WOOD, 1.8)
                    with c.inside(stump):
                        c.wash(linear((reach + 8, 0), (reach + 30, 0), ("f0d098", "f0d09800")))


def _medallion(c: Canvas, colour: str, rim: str) -> None:
    with c.layer(SHADOW, 2):
        c.form(oval(0, 0, 42), colour, 1.6, 0.25)
        c.metal(ring(0, 0, 43, 36), rim, 1.2, 2)


def exit_sign(c: Canvas) -> None:
    _medallion(c, "1e5236", "8fd89c")
    c.form("M-23 24 L-23 -8 Q-23 -27 -6 -27 Q11 -27 11 -8 L11 24Z", "0c2016", 0, 0)
    c.line("M-23 23 L-23 -8 Q-23 -27 -6 -27 Q8 -27 10.6 -14", "8fd89c", 4)
    c.form("M-12 -2 L10 -2 L10 -12 L31 5 L10 22 L10 12 L-12 12Z", "eaffe4", 1.4)


def reinforcement(c: Canvas) -> None:
    _medallion(c, "5a1a1a", "d8604c")
    c.form(box(-19, -27, -14, 29, 2), BONE, 1.2)
    c.form("M-14 -24 Q0 -29 10 -23 Q18 -19 27 -21 L19 -6 L28 8 Q16 12 8 7 Q-2 3 -14 8Z", BONE, 1.2)
    c.line("M-7 -17 L0 -9 L-7 -1 M4 -16 L11 -8 L4 0", BLOOD, 3.6)


def token(c: Canvas) -> None:
    _medallion(c, darker(BRONZE, 0.4), GOLD)
    c.metal(star(0, 0, 23, 9, 4, 45), BRONZE, 1)
    c.metal(star(0, 0, 32, 9, 4), GOLD, 1)
    props.jewel(c, 0, 0, 6, SKY)


def face_down(c: Canvas) -> None:
    """The back of a token, which gives nothing away."""
    _medallion(c, "342c50", STEEL)
    c.line(star(0, 0, 34, 28, 16), "5c5088", 1.4)
    hook = limb("M-12 -11 C-12 -28 15 -28 13 -11 C12 -3 0 -3 0 9", 6, 8, 8, 6)
    c.metal(hook, GOLD, 1.4, 1.6)
    c.metal(oval(0, 21, 4.8), GOLD, 1.4)


def mirror(c: Canvas) -> None:
    with c.layer(SHADOW, 3), c.at(scale=0.94):
        props.mirror(c)


def lever(c: Canvas) -> None:
    with c.layer(SHADOW, 3):
        with c.at(0, 22, turn=28):
            c.metal(box(-4, -56, 4, 0, 2), STEEL, 1.4)
            props.jewel(c, 0, -58, 10, BLOOD)
        c.metal(whole("M0 2 Q24 3 26 28 L0 28Z"), BRONZE, 1.4)
        props.jewel(c, 0, 18, 5, STEEL)
        c.form(box(-38, 26, 38, 40, 3), "8a8578", 1.4)


def brazier(c: Canvas) -> None:
    with c.layer(SHADOW, 3):
        for leg in ("M-12 22 Q-14 38 -26 42", "M12 22 Q14 38 26 42", "M0 22 L0 43"):
            c.metal(limb(leg, 7, 5, 5), IRON, 1.2)
    with c.at(0, -12, 0.72):
        props.fire(c)
    c.metal(whole("M0 6 L32 6 Q28 28 0 29Z"), BRONZE, 1.4)
    c.metal(box(-35, 3, 35, 10, 3), GOLD, 1.2)


def beacon(c: Canvas) -> None:
    """A pyre that waits for its torch."""
    with c.layer(SHADOW, 3):
        for leg in ("M-13 22 L-24 43", "M13 22 L24 43", "M0 22 L0 44"):
            c.metal(limb(leg, 7, 5), IRON, 1.2)
        for lean, length in ((-30, 54), (30, 54), (-15, 62), (15, 60), (0, 64)):
            with c.at(lean / 5, 24, turn=lean):
                c.form(box(-5.5, -length, 5.5, 0, 3), lighter(WOOD, c.between(0, 0.2)), 1.4)
                c.form(oval(0, 1 - length, 5.5, 3.6), "e8c890", 1.2)
        for bar in (
            "M-31 -6 Q-28 20 -12 26",
            "M31 -6 Q28 20 12 26",
            "M-11 -6 L-6 26",
            "M11 -6 L6 26",
        ):
            c.metal(limb(bar, 4.5, 4.5), IRON, 1.2)
        c.metal(box(-20, 22, 20, 29, 3), IRON, 1.2)
        c.metal(box(-35, -8, 35, 0, 3), lighter(IRON, 0.15), 1.2)
        props.studs(c, "M-28 -4 L28 -4", 5, 1.7, STEEL)


def bell(c: Canvas) -> None:
    with c.layer(SHADOW, 3):
        c.metal(oval(0, 35, 8), IRON, 1.4)
        c.metal(ring(0, -33, 10, 5), BRONZE, 1.4, 2)
        c.metal(whole("M0 -30 C16 -30 20 -20 21 -6 C22 10 28 20 37 27 L0 27Z"), BRONZE, 1.6)
        c.fill(limb("M-9 -21 Q-14 -2 -18 15", 1, 5, 1), WHITE, 0.45, 1)
        c.metal(box(-22, -13, 22, -8, 2), GOLD, 1)
        c.metal(box(-40, 23, 40, 32, 4), GOLD, 1.4)


def lock(c: Canvas) -> None:
    with c.layer(SHADOW, 3):
        c.metal(limb("M-19 0 L-19 -16 C-19 -43 19 -43 19 -16 L19 0", 10, 10), STEEL, 1.6, 2)
        c.metal(whole("M0 -8 L32 -8 L32 22 Q28 40 0 43Z"), GOLD, 1.6)
        _keyhole(c, 10, 1)
        props.studs(c, "M-24 0 L24 0", 2, 2.6, BRONZE)


def arrow(c: Canvas) -> None:
    with c.at(scale=3.9, turn=90):
        props.arrow(c)


def skull(c: Canvas) -> None:
    with c.layer(SHADOW, 3), c.at(0, -2, 1.15):
        props.skull(c)


def die(colour: str, corner: Shape, corners: int, c: Canvas) -> None:
    """A blank face. The number or shape of its corner marks tells it apart without colour."""
    c.form(box(-47, -47, 47, 47, 17), darker(colour, 0.12), 2, 0.7, 5)
    face = radial((-18, -22), 84, (lighter(colour, 0.28), colour, darker(colour, 0.16)))
    c.fill(box(-41, -41, 40, 40, 14), face, blur=1)
    for turn in (0, 180, 90, 270)[:corners]:
        mark = placed(corner, turn=turn)
        c.line(mark, INK, 2.6, 0.85)
        c.fill(mark, "fff8e8")


def pip(c: Canvas) -> None:
    """A success."""
    burst = "M0 -44 Q9 -9 44 0 Q9 9 0 44 Q-9 9 -44 0 Q-9 -9 0 -44Z"
    mark = union(burst, oval(0, 0, 23))
    c.line(mark, "fff8e8", 10)
    c.fill(mark, INK)


def gem(rim: list[Point], colour: str, c: Canvas) -> None:
    props.cut_gem(c, rim, colour)
    props.glint(c, -14, -17, 17)


def fatigue_gem(c: Canvas) -> None:
    props.cut_gem(c, HEXAGON, "66788a")
    c.line("M-13 0 L13 0", "222c38", 8)


def wound_gem(c: Canvas) -> None:
    drop = whole("M0 -45 C10 -24 33 -6 33 13 C33 33 16 44 0 44Z")
    c.form(drop, "a81c28", 2.6, 0.6)
    c.fill(limb("M6 -26 L-5 -4 L9 8 L-4 24 L2 42", 2, 7, 6, 2), INK)
    c.fill(limb("M-14 -6 Q-25 8 -22 22", 1, 6, 1), WHITE, 0.6)


def bound_gem(c: Canvas) -> None:
    props.cut_gem(c, HEXAGON, "8f5cd8")
    for turn in (-35, 35):
        c.metal(placed(box(-44, -6, 44, 6, 4), turn=turn), GOLD, 2)
    props.jewel(c, 0, 0, 10, GOLD)


def empty_socket(c: Canvas) -> None:
    socket = polygon(HEXAGON)
    c.fill(socket, linear((-30, -30), (30, 40), ("060404", "221a14")))
    c.line(socket, "6a5438", 5)


def spark(c: Canvas) -> None:
    props.glint(c, 0, 0, 48)


def smoke(c: Canvas) -> None:
    for _ in range(16):
        x, y = polar(c.between(4, 21), c.between(0, 360))
        c.fill(oval(x, y, c.between(9, 17)), WHITE, 0.3, 4.5)


def splinter(c: Canvas) -> None:
    c.form("M-44 3 L-18 -8 L20 -7 L44 -2 L22 1 L32 7 L-12 8Z", "c89858", 2.4)
    c.line("M-24 1 L14 -1", WOOD, 2)


def slash(c: Canvas) -> None:
    for arc, width in (("M-40 38 Q-18 -24 42 -38", 12), ("M-24 38 Q-6 -6 38 -22", 4)):
        c.fill(limb(arc, 0, width * 1.6, 0), WHITE, 0.5, 2.5)
        c.fill(limb(arc, 0, width, 0), WHITE)


def glow(c: Canvas) -> None:
    c.glow(0, 0, 50, WHITE)


_BRACKET = limb("M-39 -16 Q-42 -42 -16 -39", 1, 7, 1)
_LARGE: dict[str, Painting] = {
    "chest": chest,
    "exit": exit_sign,
    "reinforcement": reinforcement,
    "token": token,
    "face-down": face_down,
    "mirror": mirror,
    "lever": lever,
    "brazier": brazier,
    "beacon": beacon,
    "bell": bell,
    "lock": lock,
    "skull": skull,
    "slash": slash,
    "die-y": partial(die, "f0d444", _BRACKET, 1),
    "die-o": partial(die, "f08626", _BRACKET, 2),
    "die-r": partial(die, "d03428", _BRACKET, 3),
    "die-black": partial(die, "504e5a", "M-38 -38 L-25 -38 L-38 -25Z", 4),
    "die-blue": partial(die, "3a80dc", limb("M-12 -40 L12 -40", 4, 4), 4),
}
_SMALL: dict[str, Painting] = {
    "pip": pip,
    "gem-hero": partial(gem, HEXAGON, "30a8f0"),
    "gem-overlord": partial(gem, KITE, "e8342c"),
    "gem-fatigue": fatigue_gem,
    "gem-wound": wound_gem,
    "gem-bound": bound_gem,
    "gem-empty": empty_socket,
    "spark": spark,
    "smoke": smoke,
    "splinter": splinter,
    "glow": glow,
}
_BY_SIZE: dict[tuple[int, int], dict[str, Painting]] = {
    (128, 128): _LARGE,
    (64, 64): _SMALL,
    (192, 64): {"door": door, "gap": gap},
    (192, 48): {"arrow": arrow},
}


def paint_all() -> None:
    for size, paintings in _BY_SIZE.items():
        for name, painting in paintings.items():
            c = Canvas(*size, name)
            painting(c)
            c.save(SPRITES / "pieces" / f"{name}.png")
