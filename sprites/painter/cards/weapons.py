"""Weapons, shown along the card's diagonal."""

from sprites.painter import props
from sprites.painter.brushes import Canvas, Painting
from sprites.painter.palette import (
    BLOOD,
    BONE,
    BRONZE,
    GOLD,
    INK,
    IRON,
    JADE,
    LEATHER,
    SKY,
    STEEL,
    WHITE,
    WOOD,
    darker,
)
from sprites.painter.shapes import along, box, limb, oval, pair, ring, star, whole


def _slanted(c: Canvas, weapon: Painting, scale: float = 1.1, turn: float = 44) -> None:
    with c.at(scale=scale, turn=turn):
        weapon(c)


def _honed(c: Canvas, head: str, edge: str) -> None:
    c.metal(head, darker(STEEL, 0.15))
    with c.inside(head):
        c.line(edge, INK, 9, 0.35)
        c.line(edge, "eef4fa", 8, 0.9)


def sword(c: Canvas) -> None:
    with c.at(2, -2):
        _slanted(c, props.sword, 1.13)
    props.glint(c, 22, -29, 9)


def dagger(c: Canvas) -> None:
    _slanted(c, props.dagger, 1, 222)


def halberd(c: Canvas) -> None:
    with c.at(-2, 6, 1.08, 34):
        props.shaft(c, -22, 80, 2.4)
        props.blade(c, "M0 -58 L4.6 -38 L2.4 -28 L0 -28Z")
        c.metal("M2 -24 Q14 -24 25 -12 Q13 -16 2 -13Z", STEEL)
        edge = "M-22 -40 Q-40 -18 -24 8"
        _honed(c, f"{edge} Q-18 -10 -2 -11 L-2 -25 Q-16 -24 -22 -40Z", edge)
        c.fill(star(-14, -18, 3.4, 1.4, 4), INK)
        c.metal(box(-3.6, -30, 3.6, -2, 1.5), BRONZE, 0.6)
        props.studs(c, "M0 -25 L0 -7", 3, 1.3, STEEL)
        for x in (9, 6, 3):
            c.form(limb(f"M2 0 Q{x + 4} 4 {x + 6} {22 - x}", 2, 4, 0.5), BLOOD, 0.5)
        props.grip(c, 26, 46, 3)


def battle_axe(c: Canvas) -> None:
    with c.at(0, 2, 1, 30):
        props.shaft(c, -38, 46, 3)
        for flip in (False, True):
            with c.at(flip=flip):
                edge = "M20 -42 Q44 -18 20 8"
                _honed(c, f"{edge} Q18 -10 2 -11 L2 -25 Q18 -24 20 -42Z", edge)
                c.line("M8 -18 L13 -21 L18 -18 L13 -15 L8 -18", GOLD, 0.9)
        c.metal(box(-4.6, -29, 4.6, -7, 2), GOLD, 0.7)
        props.jewel(c, 0, -18, 2.6, BLOOD)
        props.grip(c, 16, 42, 3.6)
        c.metal(oval(0, 45, 5), IRON)


def parrying_dagger(c: Canvas) -> None:
    with c.at(scale=1.05, turn=-40):
        props.blade(c, "M0 -52 L3.6 -36 L5 14 L0 14Z")
        props.grip(c, 18, 39, 3, "2c3c70")
        c.metal(pair(limb("M0 16 C18 19 22 8 15 -14", 5, 4.4, 3, 0.8)), GOLD, 0.7, 1.2)
        c.metal(ring(0, 16, 8, 4), GOLD, 0.7, 1.2)
        props.jewel(c, 0, 16, 3.6, SKY)
        c.metal(oval(0, 42, 5), GOLD, 0.7)


def kris(c: Canvas) -> None:
    spine = "M0 16 C-8 6 7 0 1 -9 C-7 -18 6 -23 1 -31 C-4 -39 3 -44 1 -54"
    with c.at(scale=1.05, turn=42):
        c.metal(limb(spine, 13, 10, 8, 6, 0.4), STEEL, 0.7, 2)
        c.fill(limb(spine, 3, 2, 0), darker(STEEL, 0.6))
        c.form(limb("M0 18 Q-2 38 10 43", 6, 7, 9), JADE)
        c.metal("M-11 13 L9 13 L17 8 L13 19 L-9 21Z", GOLD, 0.7)
        props.jewel(c, 9, 42, 2.2, BLOOD)


def throwing_knives(c: Canvas) -> None:
    for turn in (-32, 32, 0):
        with c.at(0, 46, turn=turn), c.at(0, -48, 0.84):
            props.blade(c, "M0 -48 L8.4 -14 L3 8 L0 8Z")
            props.grip(c, 7, 29, 2.6, BLOOD)
            c.metal(ring(0, 34, 6, 3.4), STEEL, 0.7, 1)


def ornamental_spear(c: Canvas) -> None:
    with c.at(-6, 6, 1.15, 42):
        c.form(box(-2.2, -10, 2.2, 80), "8c2a2a", 0.6)
        for x, colour in ((17, BONE), (11, SKY), (6, BLOOD)):
            with c.at(2, 4, turn=190 - x * 4.5):
                props.feather(c, colour, GOLD, 26)
        props.blade(c, "M0 -56 Q13 -32 9 -22 L3 -12 L0 -12Z", GOLD)
        c.metal(pair(limb("M0 -6 Q13 -5 14 -17", 4.4, 3.4, 0.6)), GOLD, 0.6, 1)
        for y in (-9, 1, 20, 26, 44):
            c.metal(box(-3.6, y, 3.6, y + 4, 1.5), GOLD, 0.6)
        props.jewel(c, 0, -26, 3.4, "20b8a8")


def javelin(c: Canvas) -> None:
    for x, y, scale in ((-14, -20, 0.7), (18, 24, 0.7), (0, 2, 1.05)):
        with c.at(x, y, scale, 58):
            c.fill(limb("M5 -10 L5 60", 0, 1.2, 0), WHITE, 0.4)
            props.shaft(c, -20, 66, 1.7)
            c.metal(box(-1.1, -42, 1.1, -16), IRON, 0.6)
            props.blade(c, "M0 -56 L5.4 -36 L0 -40Z")
            props.grip(c, 6, 22, 2.4, BONE)


def tribal_mace(c: Canvas) -> None:
    with c.at(scale=1.05, turn=36):
        c.form(limb("M0 46 Q-2 10 0 -16", 7, 5.6, 10), WOOD)
        c.form(star(0, -24, 25, 12, 8), BONE)
        c.form(oval(0, -24, 16, 17), "7c7c78")
        c.line("M-12 -35 Q2 -26 9 -10 M12 -35 Q-2 -26 -9 -10", INK, 4.4)
        c.line("M-12 -35 Q2 -26 9 -10 M12 -35 Q-2 -26 -9 -10", "b07840", 3)
        for turn in (118, 146):
            with c.at(3, 0, turn=turn):
                props.feather(c, BONE, BLOOD, 27)
        props.grip(c, -7, 3, 4.8, BLOOD)
        props.grip(c, 22, 42, 3.8)


def bossonian_bow(c: Canvas) -> None:
    with c.at(0, 0, 1, 48):
        c.line("M-50 0 L0 26 L50 0", BONE, 0.9)
        c.form(pair(limb("M0 -20 C26 -21 34 -2 48 1 L54 -2", 6, 5.4, 4, 2)), "c08844", depth=1.4)
        with c.at(0, -20, turn=90):
            props.grip(c, -8, 8, 3.8, "3c7038")
        with c.at(0, -12, 0.85):
            props.arrow(c)


def crossbow(c: Canvas) -> None:
    with c.at(scale=1, turn=40):
        c.metal(ring(0, -38, 8, 5.4), IRON, 0.7, 1)
        c.form(whole("M0 -33 L4.6 -33 L5 14 L4 24 L8 48 L0 50Z"), WOOD)
        c.line("M-40 -10 L0 12 L40 -10", BONE, 1.1)
        c.metal(pair(limb("M0 -27 Q26 -28 41 -10", 6.4, 5, 2.4)), STEEL, 0.8, 1.4)
        props.grip(c, -32, -21, 5.6, LEATHER)
        c.metal(box(-5.6, 9, 5.6, 18, 2), BRONZE, 0.7)
        with c.at(0, -16, 0.6):
            props.arrow(c)
        props.studs(c, "M0 28 L0 43", 3, 1.4)


def axe(c: Canvas) -> None:
    with c.at(4, 6, 0.94, 24):
        c.form(limb("M0 -42 C3 -10 -4 20 3 46", 6, 5.4, 5.4, 7.4), WOOD)
        edge = "M-29 -44 Q-41 -24 -27 0"
        _honed(c, f"{edge} L-21 -2 Q-20 -20 -2 -22 L-2 -36 Q-18 -35 -29 -44Z", edge)
        c.metal(box(-5, -38, 10, -20, 2), IRON, 0.7)
        props.studs(c, "M2 -33 L2 -25", 2, 1.4, BRONZE)
        with c.at(-0.2, 0, turn=-1):
            props.grip(c, 16, 36, 3.6)


def zingaran_bow(c: Canvas) -> None:
    with c.at(0, 2, 1, -42):
        c.line("M-41 6 L0 25 L41 6", BONE, 0.9)
        stave = "M0 -12 C14 -30 30 -16 36 0 Q42 12 50 0"
        c.form(pair(limb(stave, 6, 6.4, 5, 3.6, 2)), "8c2430", depth=1.4)
        for x, y, _ in along(stave, 7)[1:]:
            for side in (-x, x):
                props.jewel(c, side, y, 1.5, GOLD)
        c.metal(box(-6, -18, 6, -9, 3), GOLD, 0.7)
        with c.at(0, -13, 0.85):
            props.arrow(c)


def pirate_saber(c: Canvas) -> None:
    with c.at(0, 1, 1.0, 44):
        edge = "M4 20 C8 -6 10 -32 -9 -56"
        c.metal(f"{edge} L-8 -40 L-5 -37 C-1 -20 -3 0 -4 20Z", STEEL, 0.7)
        c.fill(limb("M-0.6 16 C2 -4 3 -20 -1 -34", 2, 1.8, 0.3), darker(STEEL, 0.55))
        for tail in ("M0 43 Q-12 40 -19 48", "M0 43 Q-10 32 -21 36"):
            c.form(limb(tail, 2, 5, 0.5), BLOOD, 0.5)
        props.grip(c, 22, 41, 3)
        c.metal(limb("M-11 17 Q-4 23 9 21 C21 24 16 42 1 43", 2.4, 5, 6, 4, 3), GOLD, 0.7, 1.2)
        c.metal(oval(0, 43, 3.8), GOLD, 0.7)
    props.glint(c, 22, -20, 8)


def sacrificial_dagger(c: Canvas) -> None:
    with c.at(0, -1, 1.02, 204):
        stone = "M0 -50 L6 -39 L7 -31 L11 -22 L10 -13 L11.6 -5 L7 10 L0 10Z"
        props.blade(c, stone, "4c4460")
        with c.inside(whole(stone)):
            c.fill("M-12 -24 Q-6 -16 -3 -27 Q2 -18 5 -30 L12 -28 L0 -54Z", BLOOD, 0.9)
        props.grip(c, 12, 30, 3.6, BONE)
        c.metal(pair(limb("M0 11 Q16 13 17 0", 6, 5, 0.8)), GOLD, 0.7, 1.2)
        props.jewel(c, 0, 11, 3.2, BLOOD)
        with c.at(0, 37, 0.33, 180):
            props.skull(c, eyes="ff3820")


def black_staff(c: Canvas) -> None:
    ebony, light = "34303e", "b878ff"
    with c.at(-4, 4, 1.08, 32):
        props.rays(c, 0, -30, 46, light)
        c.form(limb("M0 -14 C-4 6 4 24 -1 44 L0 72", 8, 5.4, 6, 5), ebony, shine=0.7)
        c.glow(0, -30, 26, light)
        props.jewel(c, 0, -30, 9.5, light)
        c.form(pair(limb("M0 -13 C19 -20 17 -40 5 -47", 6, 5, 3.4, 0.4)), ebony, shine=0.7)
        for y in (-13, -6, 34):
            c.metal(box(-5, y, 4.4, y + 4, 1.5), STEEL, 0.6)
        props.glint(c, -3, -33, 8)
