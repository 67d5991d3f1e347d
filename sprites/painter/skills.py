"""Glyphs for the skills and the six actions: one pale colour, so that the client can tint them."""

from sprites.painter import SPRITES
from sprites.painter.brushes import Canvas
from sprites.painter.palette import BONE
from sprites.painter.props import FLAME_TONGUES, HAND, SKULL
from sprites.painter.shapes import (
    Shape,
    along,
    box,
    limb,
    minus,
    oval,
    pair,
    placed,
    polar,
    polygon,
    ring,
    spiral,
    star,
    stroked,
    union,
    whole,
)

SWORD = whole("M0 -50 L7 -38 L6 18 L18 18 L18 26 L4 26 L4 39 L7 44 L0 50Z")
ARROW = whole("M0 -48 L13 -24 L3.4 -27 L3.4 20 L11 28 L11 46 L0 38Z")
SHIELD = whole("M0 -44 Q16 -33 35 -35 C38 4 24 32 0 45Z")
EYE = minus("M-46 0 Q0 -52 46 0 Q0 52 -46 0Z", oval(0, 0, 19))
BUST = union(oval(0, -20, 15), whole("M0 -1 Q27 -1 28 34 L0 34Z"))
BOOT = "M-14 -40 L16 -40 L13 6 Q22 16 38 20 Q44 26 42 36 L4 36 L0 31 L-2 36 L-18 36 Q-20 18 -12 6Z"
DROP = whole("M0 -45 C10 -24 30 -6 30 14 C30 33 15 44 0 44Z")
WAVE = "M-42 0 Q-31 -10 -21 0 Q-10 10 0 0 Q10 -10 21 0 Q31 10 42 0"
DEATHS_HEAD = minus(
    union(SKULL, box(-13, 18, 13, 33, 3)),
    pair(oval(12, -3, 8)),
    "M0 6 L5 16 L-5 16Z",
    pair(box(3, 24, 6, 36)),
)
SIGHTS = union(
    ring(0, 0, 36, 29), *(placed(box(-3.5, -46, 3.5, -20), turn=turn) for turn in range(0, 360, 90))
)


def _over(front: Shape, back: Shape) -> Shape:
    """One shape before another, with a gap to part them."""
    return union(minus(back, stroked(front, 8), front), front)


def _pointer(spine: Shape, width: float = 9) -> Shape:
    """A curve with an arrowhead at its end."""
    x, y, heading = along(spine, 2)[-1]
    head = placed("M-0.2 -1.5 L2 0 L-0.2 1.5Z", x, y, width, heading)
    return union(stroked(spine, width), head)


def _bricks() -> Shape:
    rows = (
        (-38, (-42, -13, 16)),
        (-18, (-56, -27, 2, 31)),
        (2, (-42, -13, 16)),
        (22, (-56, -27, 2, 31)),
    )
    return union(
        *(box(max(x, -42), y, min(x + 25, 41), y + 16, 1) for y, lefts in rows for x in lefts)
    )


def _web() -> Shape:
    spokes = range(0, 360, 45)
    threads = [polygon([(0, 0), polar(45, turn)], False) for turn in spokes]
    threads += [star(0, 0, reach, reach * 0.84, 8) for reach in (19, 36)]
    return union(*(stroked(thread, 4) for thread in threads))


def _actions() -> dict[str, Shape]:
    bow = union(limb("M-44 6 Q0 -50 44 6", 4, 10, 4), stroked("M-44 6 L44 6", 3))
    return {
        "melee": placed(SWORD, scale=1.12, turn=45),
        "ranged": placed(_over(ARROW, bow), turn=45),
        "guard": minus(SHIELD, placed("M0 -44 Q16 -33 35 -35 C38 4 24 32 0 45Z", 0, 0, 0.74)),
        "move": union(BOOT, *(stroked(f"M-42 {y} L-26 {y}", 5) for y in (-22, -6, 10))),
        "manipulation": placed(HAND, 3, 0, 1.18),
        "reroll": union(
            _pointer(spiral(35, 35, 0.76, -20), 8),
            minus(placed(box(-16, -16, 16, 16, 5), turn=15), oval(-5, -8, 4), oval(5, 8, 4)),
        ),
    }


def _fighting() -> dict[str, Shape]:
    return {
        "ambidextrous": _over(placed(SWORD, turn=42), placed(SWORD, turn=-42)),
        "attack-from-beyond": _over(placed(DEATHS_HEAD, -17, 0, 1), placed(SWORD, 31, 0, 0.92)),
        "circular-strike": _over(
            placed(SWORD, scale=0.6, turn=40), _pointer(spiral(37, 37, 0.8, -20), 7)
        ),
        "constriction": union(
            *(limb(f"M-26 {y + 8} Q0 {y + 12} 26 {y}", 11, 14, 11) for y in (-12, 6, 24)),
            limb("M-28 -18 C-34 -40 -4 -24 6 -34", 9, 10, 10),
            minus("M0 -38 Q14 -52 32 -36 Q16 -22 2 -29Z", oval(17, -38, 2.6)),
        ),
        "counterattack": union(placed(SWORD, -25, 0, 0.9), _pointer("M6 32 C52 32 52 -22 16 -22")),
        "elite-shooter": union(
            *(placed(placed(ARROW, 0, -44, 0.86), 0, 46, 1, turn) for turn in (-27, 0, 27))
        ),
        "precision-shot": union(SIGHTS, oval(0, 0, 9)),
        "precision-strike": _over(
            placed(SWORD, 13, -13, 0.8, 225), union(ring(-12, 12, 33, 26), ring(-12, 12, 18, 11))
        ),
        "reach": union(
            placed(whole("M0 -50 Q15 -28 3.4 -18 L3.4 44 L0 44Z"), 0, -14, 1, 90),
            _pointer("M0 24 L28 24", 7),
            _pointer("M0 24 L-28 24", 7),
        ),
        "web-projection": _web(),
    }


def _defending() -> dict[str, Shape]:
    return {
        "blocking": union(
            *(placed(whole("M0 -44 L7 -32 L7 42 L0 42Z"), x) for x in (-30, -10, 10, 30)),
            box(-44, -16, 44, -7),
            box(-44, 18, 44, 27),
        ),
        "bodyguard": _over(placed(SHIELD, 18, 14, 0.66), placed(BUST, -14, -2, 1.05)),
        "protected": union(
            stroked("M-41 38 L-41 2 C-41 -54 41 -54 41 2 L41 38", 7), placed(BUST, 0, 11, 0.88)
        ),
        "sacrifice": minus(SHIELD, placed(DROP, 0, -2, 0.56)),
        "untouchable": union(
            limb("M24 -44 Q50 0 24 44", 4, 14, 4), _pointer("M-40 -32 L20 0 L-24 24", 7)
        ),
        "support": _over(placed(BUST, -15, 8), placed(BUST, 18, -6, 0.92)),
        "leadership": union(
            box(-32, -44, -24, 46, 3),
            minus(
                "M-20 -38 Q0 -46 14 -36 Q28 -30 44 -34 L30 -12 L44 10 Q26 16 12 8 Q-2 2 -20 10Z",
                star(4, -15, 14, 6, 5),
            ),
        ),
    }


def _moving() -> dict[str, Shape]:
    toes = ((-31, -6), (-12, -28), (12, -28), (31, -6))
    return {
        "climb": union(
            "M-46 42 L-46 28 L-22 28 L-22 6 L2 6 L2 -16 L24 -16 L24 -40 L44 -40 L44 42Z",
            _pointer("M-40 2 L-14 -26", 8),
        ),
        "evasive": union(
            _pointer("M-34 40 C-50 -10 -10 -22 0 0 C10 22 42 14 31 -26", 8),
            oval(-17, 14, 8),
            oval(12, -18, 8),
        ),
        "feline-grace": union(
            whole("M0 -4 C14 -4 14 10 24 18 C34 32 20 44 0 35Z"),
            *(oval(x, y, 10, 13) for x, y in toes),
        ),
        "flying": union(
            limb("M-36 36 C-44 -10 -10 -22 44 -40", 12, 20, 14, 1),
            limb("M-28 8 Q8 4 42 -14", 14, 13, 1),
            limb("M-32 22 Q2 22 32 10", 12, 12, 1),
            limb("M-34 34 Q-8 38 16 31", 10, 11, 1),
        ),
        "intangible": minus(
            whole("M0 -44 C24 -44 32 -26 32 -4 L36 42 L22 30 L12 43 L0 30Z"),
            pair(oval(12, -14, 6, 9)),
            oval(0, 9, 5, 8),
        ),
        "leap": union(
            _pointer("M-36 18 C-30 -50 22 -50 32 2", 8), box(-46, 28, -16, 42), box(16, 28, 46, 42)
        ),
        "swimming": union(*(stroked(placed(WAVE, 0, y), 9) for y in (-26, 0, 26))),
        "wall-wrecker": minus(_bricks(), star(0, 0, 40, 18, 7)),
    }


def _crafts() -> dict[str, Shape]:
    flask = whole("M0 -44 L15 -44 L15 -36 L10 -36 L10 -14 L36 32 Q38 43 26 43 L0 43Z")
    horseshoe = stroked("M-30 38 L-20 38 C-50 -10 -30 -36 0 -36 C30 -36 50 -10 20 38 L30 38", 14)
    padlock = union(box(-36, -6, 22, 42, 7), stroked("M-24 -6 C-30 -48 16 -48 10 -6", 9))
    return {
        "alchemy": minus(
            flask, "M-4 -12 L4 -12 L16 12 L-16 12Z", oval(-10, 28, 5), oval(10, 24, 3.6)
        ),
        "concentration": union(
            stroked("M0 -40 L43 35 L-43 35Z", 6), placed(union(EYE, oval(0, 0, 11)), 0, 13, 0.5)
        ),
        "fascination": union(
            EYE, stroked(spiral(1, 15, 1.6), 4), pair(stroked("M0 -33 L0 -43 M22 -28 L28 -37", 5))
        ),
        "horror": union(placed(DEATHS_HEAD, 0, 9), pair(limb("M20 -12 Q46 -16 35 -44", 14, 9, 1))),
        "jinx": minus(
            horseshoe,
            "M-6 -48 L6 -48 L0 -38 L8 -24 L-2 -24 L-9 -37Z",
            *(pair(oval(x, y, 2.8)) for x, y in ((23, -26), (33, -6), (29, 16))),
        ),
        "lock-picking": _over(
            stroked("M-4 18 L30 18 L36 10 L44 10", 5),
            minus(padlock, oval(-7, 14, 10), box(-11, 14, -3, 33)),
        ),
        "poison": minus(DROP, placed(DEATHS_HEAD, 0, 13, 0.66)),
        "spell-caster": minus(placed(FLAME_TONGUES, 0, 8, 1.2), star(1, 21, 19, 6, 4)),
    }


def paint_all() -> None:
    for name, glyph in (_actions() | _fighting() | _defending() | _moving() | _crafts()).items():
        c = Canvas(96, 96, name, span=104)
        c.fill(glyph, BONE)
        c.save(SPRITES / "skills" / f"{name}.png")
