"""Conan and Belit in other days, and those who went with them."""

from sprites.painter import props
from sprites.painter.brushes import Canvas
from sprites.painter.emblems import faces
from sprites.painter.emblems.faces import BLACK_HAIR, PALE, TANNED
from sprites.painter.palette import (
    BLOOD,
    BONE,
    BRONZE,
    GOLD,
    INK,
    IRON,
    LEATHER,
    STEEL,
    VIOLET,
    darker,
    lighter,
)
from sprites.painter.shapes import along, limb, oval, pair, placed, polar, star, whole


def _cimmerian(c: Canvas, skin: str) -> None:
    """Conan's own face, scar and all."""
    faces.head(c, faces.SQUARE, skin)
    faces.eyes(c, "2f9bea")
    c.line("M-15 1 L-11 11 M-15 5 L-12 4 M-13.6 8.4 L-10.6 7.4", "8a3428", 0.8)


def amra(c: Canvas) -> None:
    """Under the skin of the beast that he is named for."""
    mane, fur, skin = "b8642a", "e2b05c", darker(TANNED, 0.06)
    props.mane(c, 1, 46, mane)
    with c.at(0, 10, 0.92):
        faces.bust(c, skin, skin, 15)
        faces.locks(c, BLACK_HAIR, 8, "M18 -18 Q28 0 25 28", "M16 -18 Q23 0 18 26")
        _cimmerian(c, skin)
        faces.grim_mouth(c, skin)
        props.studs(c, "M-14 32 Q0 42 14 32", 7, 2.1)
        c.form(pair(oval(21, -41, 7.5)), fur)
        c.fill(pair(oval(21.4, -41, 4)), darker(mane, 0.6), blur=0.5)
        c.form(pair(limb("M14.4 -16 Q16 -11 14.6 -6", 4.4, 3.4, 0.3)), BONE, 0.5, depth=0.8)
        scalp = whole("M0 -48 Q20 -49 25 -32 L27 -12 Q20 -18 12 -16 L0 -17Z")
        c.form(scalp, fur)
        props.strands(c, scalp, fur, (0, -22), 5, 420)
        c.fill(pair("M6 -32 L19 -38 Q17 -29 6 -32Z"), INK)
        c.fill(pair(oval(13, -33.6, 1.3)), GOLD)
        c.form(whole("M0 -27 Q13 -29 14 -19 Q8 -11 0 -16Z"), lighter(fur, 0.55), 0.6)
        c.line("M0 -22 L0 -16", INK, 0.9)
        c.form(whole("M0 -29 L7 -28 Q5 -23 0 -21Z"), "4a2824", 0.4)


def conan_warlord(c: Canvas) -> None:
    cloak = "3a3440"
    with c.at(0, 5):
        c.form(whole("M0 -30 C20 -30 28 -18 28 -4 L32 26 L0 30Z"), BLACK_HAIR, shine=0.3)
        faces.bust(c, TANNED, IRON, 15)
        for flip in (False, True):
            with c.at(flip=flip):
                c.form("M15 27 Q30 20 48 30 L44 54 L12 50Z", cloak)
                props.jewel(c, 19, 33, 4, GOLD)
        c.metal(limb("M-15 34 Q0 44 15 34", 5, 6, 5), STEEL, 0.6)
        _cimmerian(c, TANNED)
        faces.snarl(c, 1)
        faces.locks(c, BLACK_HAIR, 8, "M19 -16 Q30 0 28 25", "M18 -16 Q24 2 19 24")
        for flip in (False, True):
            with c.at(flip=flip):
                horn = "M17 -24 C38 -22 42 -32 27 -44"
                c.form(limb(horn, 13, 10, 6, 0.5), BONE, depth=2)
                for x, y, heading in along(horn, 8)[2:5]:
                    c.line(placed("M-1 -4 Q1 0 -1 4", x, y, 1, heading), darker(BONE, 0.6), 0.6)
                c.metal(limb("M22 -31 L24 -17", 4, 4), BRONZE, 0.6)
        c.metal(whole("M0 -42 C14 -41 23 -30 23 -13 L0 -12Z"), darker(STEEL, 0.2))
        c.metal(limb("M-23 -14 Q0 -15 23 -14", 6, 6.4, 6), BRONZE, 0.7)
        c.metal(whole("M0 -47 L3.4 -40 L3 -12 L2 2 L0 5Z"), BRONZE, 0.7)
        for band in ("M-19 -14 L-8 -14.4", "M19 -14 L8 -14.4"):
            props.studs(c, band, 3, 1.3, STEEL)
        props.jewel(c, 0, -15, 2.8, BLOOD)


def balthus(c: Canvas) -> None:
    hair, buckskin, skin = "b07a34", "b8905c", lighter(TANNED, 0.3)
    for turn in (-46, -34):
        with c.at(*polar(10, turn - 90), 0.78, 180 + turn):
            props.arrow(c)
    with c.at(0, 3):
        c.form(whole("M0 -34 C20 -34 27 -20 26 -4 L28 16 L0 20Z"), darker(hair, 0.3))
        faces.bust(c, skin, buckskin, 12)
        c.form(pair("M12 23 L22 28 L14 41 L5 39Z"), lighter(buckskin, 0.25), 0.7)
        c.line("M-5 39 L5 44 M5 39 L-5 44", darker(LEATHER, 0.4), 1)
        c.form("M-32 31 L-25 29 L-4 52 L-14 54Z", LEATHER)
        faces.head(c, faces.SQUARE, skin, 0.45)
        faces.eyes(c, "5a9a58", darker(hair, 0.5), 0.55)
        faces.grim_mouth(c, skin)
        for _ in range(9):
            c.fill(pair(oval(c.between(7, 15), c.between(3, 8), 0.45)), darker(hair, 0.3), 0.7)
        faces.locks(c, hair, 8, "M14 -28 Q29 -12 26 14", "M12 -28 Q24 -16 20 6")
        for lock in (
            "M-2 -36 Q18 -38 24 -16",
            "M-4 -35 Q-24 -36 -24 -14",
            "M-4 -35 Q12 -32 16 -12",
            "M-4 -35 Q-17 -30 -16 -13",
            "M-4 -35 Q5 -28 6 -13",
            "M-4 -35 Q-9 -26 -5 -14",
        ):
            c.form(limb(lock, 5, 11, 8, 0.4), hair, 0.5, 0.4, 1.8)
            c.fill(limb(lock, 0, 1.6, 0.3, 0), lighter(hair, 0.55), 0.7)
        with c.at(23, -14, turn=24):
            props.feather(c, BONE, "3c7038", 30)


def savage_belit(c: Canvas) -> None:
    skin, pelt = lighter(TANNED, 0.3), "e0a844"
    faces.shouldered(c, props.scimitar, 0.66)
    c.form(whole("M0 -38 C22 -39 29 -20 28 -2 Q34 14 30 34 L0 40Z"), darker(BLACK_HAIR, 0.25))
    faces.bust(c, skin, pelt, 8)
    for _ in range(30):
        spot = oval(c.random.choice((-1, 1)) * c.between(11, 30), c.between(35, 48), 1.1)
        c.fill(spot, INK, 0.8)
    faces.head(c, faces.FINE, skin, 0.2)
    with c.inside(faces.FINE):
        c.fill(pair("M2 -7 L20 -11 L20 1 L14 13 L13 2 L9 9 L8 1 L3 0Z"), BLOOD, 0.85, 0.3)
    faces.eyes(c, "c89020", scowl=0.6)
    faces.lips(c, "8c1424")
    wild = (
        "M8 -33 C30 -36 28 -12 37 -6",
        "M16 -20 C32 0 20 14 31 28",
        "M1 -33 C24 -34 24 -6 18 28",
    )
    faces.locks(c, BLACK_HAIR, 9, *wild, "M0.5 -31 Q14 -28 20 -8")
    for turn in (-22, 22, 0):
        with c.at(0, -21, turn=turn):
            props.feather(c, BONE, BLOOD, 27)
    c.form(limb("M-22 -15 Q0 -26 22 -15", 5, 6, 5), BLOOD, 0.7)
    props.studs(c, "M-18 -17 Q0 -24 18 -17", 7, 1.5, BONE)
    for x, y, heading in along("M-11 31 Q0 41 11 31", 5):
        c.form(placed("M-1.7 0 L1.7 0 L0 7.5Z", x, y, 1, heading), BONE, 0.5)


def pelias(c: Canvas) -> None:
    robe, hair = "1f7a6c", "d4d4dc"
    collar = whole("M0 10 L20 -4 L43 -17 Q36 6 38 22 L20 40 L0 40Z")
    c.form(collar, darker(robe, 0.3))
    c.line(pair("M24 -3 L39 -12 Q33 6 35 21"), GOLD, 1.6)
    with c.at(0, 3):
        c.form(whole("M0 -30 C20 -30 26 -18 25 0 L27 28 L0 30Z"), darker(hair, 0.4))
        faces.bust(c, PALE, robe, 10)
        faces.head(c, faces.GAUNT, PALE)
        faces.eyes(c, VIOLET, "70707c", 0.5)
        c.line("M-10 -16 Q0 -18 10 -16", darker(PALE, 0.45), 0.6)
        c.form(whole("M0 22 L4.6 22 Q4 33 0 41Z"), hair, 0.5)
        faces.grim_mouth(c, PALE)
        faces.locks(c, hair, 7, "M17 -22 Q28 -2 26 30", "M16 -22 Q22 -4 19 24")
        cap = whole("M0 -47 L17 -43 Q22 -32 21.5 -18 Q10 -24 0 -19Z")
        c.form(cap, robe)
        c.metal(limb("M-21 -19 Q-10 -25 0 -20 Q10 -25 21 -19", 3.6, 4, 3.6), GOLD, 0.6)
        c.metal(star(0, -33, 9, 3.6, 8), GOLD, 0.5)
        props.jewel(c, 0, -33, 3, VIOLET)
        for x in (-14, 14):
            props.jewel(c, x, 37, 2.6, GOLD)
