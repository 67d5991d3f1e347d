"""The heroes and their friends."""

from sprites.painter import props
from sprites.painter.brushes import Canvas
from sprites.painter.emblems import faces
from sprites.painter.emblems.faces import BLACK_HAIR, DARK, PALE, TANNED
from sprites.painter.palette import (
    BLOOD,
    BONE,
    BRONZE,
    GOLD,
    INK,
    JADE,
    SKY,
    STEEL,
    SUNLIGHT,
    darker,
    lighter,
    mix,
)
from sprites.painter.shapes import along, limb, oval, pair, placed, polar, union, whole


def yogah(c: Canvas) -> None:
    crease = darker(JADE, 0.7)
    for flip in (False, True):
        with c.at(flip=flip):
            ear = "M12 -24 C24 -40 44 -32 46 -12 Q47 -2 42 3 Q41 12 35 14 Q32 23 25 22 L13 6Z"
            c.form(ear, darker(JADE, 0.14))
            hollow = "M18 -17 C27 -30 40 -24 40 -11 Q39 4 27 15 L17 3Z"
            c.fill(hollow, darker(mix(JADE, "2a7a78", 0.6), 0.3), 0.85, 1.2)
            for vein in ("M20 -10 Q27 -21 35 -22", "M20 -6 Q30 -11 39 -8", "M20 -1 Q28 0 32 8"):
                c.fill(limb(vein, 1.8, 1, 0), JADE, 0.6)
    skull = whole("M0 -34 C8 -40 21 -35 21.5 -20 Q20 -13 22 -6 C23 4 18 14 10 19 L0 20Z")
    c.form(skull, JADE, depth=4)
    c.fill(pair("M6 -11 L21 -15 L20 -3 Q12 2 7 -3Z"), crease, 0.55, 1.2)
    for flip in (False, True):
        with c.at(flip=flip):
            c.form(limb("M13 10 C14 26 22 34 33 28", 7, 6, 4.4, 2), BONE, depth=1.5)
            c.metal(limb("M10.6 14.5 L16.6 13", 3, 3), GOLD, 0.6)
            props.jewel(c, 33, 28, 3, GOLD)
    spine = "M0 -4 C0 14 -2 26 -1 35 C0 45 11 45 12 37"
    trunk = limb(spine, 17, 14.5, 11, 8.5, 6.5, 5)
    with c.inside("M-30 3 L30 3 L30 50 L-30 50Z"):
        c.form(trunk, lighter(JADE, 0.08), depth=2.4)
    c.fill(oval(-1, 2, 6.5, 6), lighter(JADE, 0.14), blur=1.4)
    with c.inside(trunk):
        for x, y, heading in along(spine, 14)[1:]:
            c.line(placed("M-1.4 -7 Q1.6 0 -1.4 7", x, y, 1, heading), crease, 0.7, 0.6)
    eye = pair("M8.5 -4.5 Q12 -11 18.5 -8.6 Q16 -2.4 8.5 -4.5Z")
    c.line(eye, INK, 2)
    c.fill(eye, "ffc23a")
    c.fill(pair(oval(13.3, -6.6, 1.5, 2)), INK)
    c.fill(pair(limb("M6 -7 Q11 -14 20 -12", 0.6, 2.2, 0.5)), crease)
    c.line(pair("M10 -1 Q15 1 19 -3"), crease, 0.7, 0.7)
    c.metal(whole("M0 -27 Q10 -25 20.5 -28 L21.4 -23 Q12 -20 6 -20 L0 -12Z"), GOLD, 0.7, 1.2)
    c.metal(whole("M0 -37 L7 -24 L0 -14Z"), GOLD, 0.7)
    props.jewel(c, 0, -24, 4, "e8283c")


def conan(c: Canvas) -> None:
    with c.at(25, 14, 0.9, 190):
        props.sword(c)
    mane = whole("M0 -38 C20 -38 29 -26 29 -8 L33 24 L27 22 L26 30 L0 30Z")
    c.form(mane, BLACK_HAIR, shine=0.3)
    faces.bust(c, TANNED, TANNED, 15)
    pelt = pair("M17 28 L23 29 L26 25 L30 29 L36 27 L48 36 L44 54 L14 54 L17 46 L13 42 L18 37Z")
    c.form(pelt, "80603f")
    props.strands(c, pelt, "80603f", (0, 10), 7, 420)
    faces.head(c, faces.SQUARE, TANNED)
    faces.eyes(c, "2f9bea")
    faces.grim_mouth(c, TANNED)
    c.line("M-15 1 L-11 11 M-15 5 L-12 4 M-13.6 8.4 L-10.6 7.4", "8a3428", 0.8)
    faces.locks(c, BLACK_HAIR, 8, "M14 -30 Q30 -14 28 26", "M10 -32 Q26 -18 20 22")
    crown = whole("M0 -37 C16 -37 24 -28 24 -14 L15 -13 L13 -17 L10 -12 L5 -13 L3 -17 L0 -12Z")
    c.form(crown, BLACK_HAIR, 0.6, 0.3)
    props.strands(c, crown, "55608a", (0, -44), 9, 420)
    c.metal(limb("M-23.5 -18 Q0 -24 23.5 -18", 4.4, 5, 4.4), BRONZE, 0.6)
    props.studs(c, "M-17 -19.4 Q0 -22.6 17 -19.4", 5, 1.5)
    for x, y, heading in along("M-12 34 Q0 44 12 34", 5):
        c.form(placed("M-1.7 0 L1.7 0 L0 7.5Z", x, y, 1, heading), BONE, 0.5)


def hadrathus(c: Canvas) -> None:
    robe, beard = "3f58b8", "e6e6ea"
    c.form(faces.SHOULDERS, darker(robe, 0.2))
    c.form(whole("M0 -47 C14 -42 31 -26 33 2 Q36 22 24 33 L0 44Z"), robe)
    cowl = whole("M0 -35 C14 -30 25 -16 25.5 4 Q26 22 12 36 L0 40Z")
    c.line(cowl, INK, 5)
    c.line(cowl, GOLD, 3)
    c.fill(cowl, "100d24")
    with c.inside(cowl):
        faces.head(c, faces.GAUNT, PALE)
        c.line(cowl, "100d24", 7, 0.8, 2.4)
    faces.eyes(c, "5a78c8", beard, 0.6)
    whiskers = whole("M0 15 Q10 14 17.5 6 C19 24 9 38 0 48Z")
    c.form(whiskers, beard, 0.6)
    props.strands(c, whiskers, "c4c6d4", (0, -70), 11, 520)
    c.fill(oval(0, 18, 4, 1.5), "5a2420")
    faces.locks(c, beard, 4.4, "M1 12.6 Q10 12 11.5 27")
    c.radiant("M-6 -19 Q0 -25 6 -19 Q0 -13.6 -6 -19Z", SKY, 2)
    c.fill(oval(0, -19.2, 1.9), "1c3c8c")


def shevatas(c: Canvas) -> None:
    scarf = "d03a34"
    faces.shouldered(c, props.dagger, 0.62)
    faces.bust(c, TANNED, "35404a", 11)
    faces.ears(c, TANNED, hoops=True)
    faces.head(c, faces.GAUNT, lighter(TANNED, 0.1))
    c.fill(oval(-7, -25, 6, 3), "fff4dc", 0.6, 1.5)
    c.fill(whole("M0 -6 L19.5 -11 L19.2 0 Q10 5 0 0Z"), "1c1820", 0.8, 0.5)
    faces.eyes(c, "58a848", scowl=0.8)
    c.line("M10 -24 L13 -12", "8a3428", 0.9)
    c.form(whole("M0 24 L17 20 Q26 28 22 36 Q10 46 0 47Z"), darker(scarf, 0.25))
    mask = whole("M0 2.6 Q8 7 20 4.5 Q19 22 0 40Z")
    c.form(mask, scarf)
    for fold in ("M-16 10 Q-2 19 15 11", "M-13 18 Q0 28 12 19", "M-8 27 Q0 34 7 27"):
        c.fill(limb(fold, 0, 2, 0), darker(scarf, 0.6), 0.8)
        c.fill(limb(placed(fold, 0, -1.6), 0, 1.2, 0), lighter(scarf, 0.4), 0.6)


def long_haired(c: Canvas, hair: str, gown: str, iris: str, mouth: str) -> None:
    c.form(whole("M0 -37 C22 -38 30 -20 30 -2 Q38 14 33 34 L0 40Z"), darker(hair, 0.25))
    faces.bust(c, PALE, gown, 8)
    faces.head(c, faces.FINE, lighter(PALE, 0.15), 0.15)
    c.fill(pair(oval(11.5, 8, 4, 3)), "e0605a", 0.3, 2)
    faces.eyes(c, iris, darker(hair, 0.5), 0.1)
    faces.lips(c, mouth)
    waves = (
        "M10 -32 C36 -24 24 0 36 14 Q40 22 34 30",
        "M18 -16 C30 4 18 16 27 28 Q30 36 22 43",
        "M1 -33 C24 -34 24 -10 23 2 Q20 16 17 30",
        "M0.5 -31 Q14 -28 20 -6",
    )
    faces.locks(c, hair, 9, *waves)


def belit(c: Canvas) -> None:
    long_haired(c, BLACK_HAIR, BLOOD, "7a4a20", "c81e30")
    c.metal(limb("M-9 31 Q0 41 9 31", 3, 6, 3), GOLD, 0.6)
    for x in (-20, 20):
        c.metal(placed(whole("M0 -5 L4.4 5 L0 11Z"), x, 11), GOLD, 0.6)
    tiara = "M0 -42 L5 -28 L12 -35 L14 -25 L23 -29 L21.5 -15 Q10 -22 0 -14Z"
    c.metal(whole(tiara), GOLD, 0.7, 1.6)
    props.jewel(c, 0, -23, 3.6, "20b8a8")
    props.studs(c, "M-13 -22.6 L13 -22.6", 2, 1.7, BLOOD)


def yselda(c: Canvas) -> None:
    long_haired(c, "ecc15a", "8ab8ec", "3f8fd8", "d86a70")
    c.metal(limb("M-20 -21 Q-8 -22 0 -17 Q8 -22 20 -21", 2, 3, 2), lighter(STEEL, 0.5), 0.5)
    props.jewel(c, 0, -16.5, 2.8, SKY)
    props.studs(c, "M-9 32 Q0 42 9 32", 7, 1.4, BONE)
    for x, y, size in ((-21, -25, 7), (-26, -16, 5)):
        petals = (oval(*polar(size * 0.58, turn, x, y), size * 0.44) for turn in range(0, 360, 72))
        c.form(union(*petals), "ffe4ec", 0.5)
        props.jewel(c, x, y, size * 0.28, SUNLIGHT)


def belits_guards(c: Canvas) -> None:
    cloth = "20a8a0"
    with c.at(30, 4, 0.72, 2):
        props.scimitar(c)
    faces.bust(c, DARK, DARK, 14)
    c.form("M-27 30 L-19 28 L18 52 L4 54Z", cloth)
    faces.ears(c, DARK, hoops=True)
    faces.head(c, faces.SQUARE, DARK)
    faces.eyes(c, "5a3414")
    faces.snarl(c)
    c.line("M-19 -13 L19 4", INK, 1.6)
    c.form("M3 -6 L16 -5 Q16 4 9.5 4 Q3 3 3 -6Z", "26222a", 0.5)
    for tail in ("M-20 -16 Q-34 -14 -38 2", "M-20 -16 Q-30 -6 -28 8"):
        c.form(limb(tail, 3, 8, 0.5), darker(cloth, 0.15))
    scarf = whole("M0 -35 C15 -35 23 -26 22 -10 Q10 -16 0 -15Z")
    c.form(scarf, cloth)
    with c.inside(scarf):
        c.line("M-24 -16 Q0 -25 24 -16 M-24 -24 Q0 -33 24 -24", BONE, 2.4, 0.85)
