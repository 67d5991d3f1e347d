"""The Overlord's people: Bossonians, Kushites and Picts."""

from sprites.painter import props
from sprites.painter.brushes import Canvas
from sprites.painter.emblems import faces
from sprites.painter.emblems.faces import BLACK_HAIR, DARK, PALE, RUDDY, TANNED
from sprites.painter.palette import (
    BLOOD,
    BONE,
    BRONZE,
    GOLD,
    INK,
    IRON,
    LEATHER,
    STEEL,
    VENOM,
    VIOLET,
    WOOD,
    darker,
    lighter,
)
from sprites.painter.shapes import along, limb, oval, pair, placed, polar, spiral, whole


def _pauldrons(c: Canvas, metal: str) -> None:
    for flip in (False, True):
        with c.at(flip=flip):
            c.metal("M17 34 Q28 20 46 30 L46 50 L22 50Z", metal)


def bossonian_guards(c: Canvas) -> None:
    c.form(faces.SHOULDERS, darker(BLOOD, 0.2))
    _pauldrons(c, IRON)
    c.fill(oval(0, 14, 20, 24), INK)
    helm = whole("M0 -46 C6 -36 26 -33 27 -8 L26 12 L29 26 L9 39 L0 34Z")
    c.metal(helm, STEEL, 1.1)
    slit = whole("M0 -3 L21.5 -5 L20 4.5 L7.5 8 L8 39 L0 35Z")
    c.line(placed(slit, 0.5, 0.7), "ffffff", 1.4, 0.6)
    c.fill(slit, INK)
    c.fill(pair("M7 2.6 Q11 -1.4 16 0 Q12 4 7 2.6Z"), "f6e4c0")
    c.fill(pair(oval(11, 1, 1.4)), INK)
    c.metal(whole("M0 -10 L27.4 -15 L27.6 -7 L0 -3Z"), BRONZE, 0.7)
    c.metal(whole("M0 -47 L3 -38 L3.4 14 L0 19Z"), lighter(STEEL, 0.2), 0.7)
    for flip in (False, True):
        with c.at(flip=flip):
            props.studs(c, "M8 -7.8 L23 -10.4", 3, 1.3, STEEL)
            props.studs(c, "M13 30 L23 23", 3, 1.2, BRONZE)


def bossonian_archers(c: Canvas) -> None:
    cloth = "5c9440"
    for turn in (26, 38, 50):
        with c.at(0, 0, 0.98, 180 + turn):
            props.arrow(c)
    c.form(faces.SHOULDERS, LEATHER)
    c.form(whole("M0 -44 C14 -40 28 -22 29 2 Q30 16 35 29 L22 33 L18 41 L8 40 L0 48Z"), cloth)
    cowl = whole("M0 -23 Q16 -18 20.5 0 Q20 22 0 34Z")
    c.line(cowl, lighter(cloth, 0.3), 4)
    c.fill(cowl, INK)
    with c.inside(cowl):
        faces.head(c, faces.GAUNT, PALE)
        c.fill(whole("M0 12 Q10 12 18 6 L12 32 L0 32Z"), "5a3a20", 0.45, 0.8)
        c.line(placed(cowl, 0, 2), INK, 8, 0.85, 2.4)
        faces.eyes(c, "5a8a40")
        faces.grim_mouth(c, PALE)
    c.line(cowl, INK, 1.2)
    c.line("M-24 -38 L-24 38", BONE, 0.9)
    c.form(limb("M-22 -41 C-26 -30 -42 -22 -40 0 C-42 22 -26 30 -22 41", 2, 5.4, 5.4, 2), "d09a50")
    with c.at(-40, 0):
        props.grip(c, -7, 7, 3.2)


def captain(c: Canvas) -> None:
    for turn in (*range(-84, 0, 12), *range(84, -1, -12)):
        with c.at(0, -9, turn=turn):
            c.form(limb("M0 -14 L0 -35", 4, 9), "d8342c", 0.5, depth=1.4)
    c.form(faces.SHOULDERS, BLOOD)
    _pauldrons(c, GOLD)
    with c.at(0, 7, 0.95):
        faces.head(c, faces.SQUARE, TANNED)
        faces.eyes(c, "6a7a88")
        faces.grim_mouth(c, TANNED)
        faces.locks(c, "9a9490", 4.6, "M0.6 12.6 Q9 11 11 24")
        c.metal(pair("M16 -10 L24 -12 L25 16 L15 29 L13 12 L17.5 3Z"), GOLD, depth=2)
        c.metal(whole("M0 -35 C16 -35 24 -25 24 -10 L0 -8Z"), GOLD)
        c.metal(
            whole("M0 -22 L8 -15 L26 -16 L26 -9 L3 -7 L2 4 L0 6Z"), lighter(GOLD, 0.25), 0.7, 1.4
        )
        props.jewel(c, 0, -13, 2.8, BLOOD)


def afari(c: Canvas) -> None:
    linen = "f0e8d8"
    with c.at(-32, 5, 0.68, -2, flip=True):
        props.scimitar(c)
    with c.at(0, 5):
        faces.bust(c, DARK, "7a2f86")
        faces.ears(c, DARK, hoops=True)
        faces.head(c, faces.GAUNT, DARK)
        faces.eyes(c, "b07820")
        c.form(whole("M0 22 L8 21 Q7 33 0 41Z"), BLACK_HAIR, 0.5, 0.2)
        faces.grim_mouth(c, DARK)
        faces.locks(c, BLACK_HAIR, 3, "M0.6 13 Q9 16 15 11")
        c.form(oval(0, -29, 23, 15), darker(linen, 0.12))
        for rise, flip in (
            (-14, False),
            (-14, True),
            (-7, False),
            (-7, True),
            (0, False),
            (0, True),
        ):
            with c.at(0, rise, 1 + rise / 200, flip=flip):
                c.form(limb("M22 -13 Q14 -14 -2 -23", 9, 11, 6), linen, 0.5, depth=1.8)
        with c.at(0, -24, turn=10):
            props.feather(c, BLOOD, GOLD, 28)
        c.metal(oval(0, -22, 6, 7), GOLD, 0.6)
        props.jewel(c, 0, -22, 3.8, BLOOD)


def ghayoor(c: Canvas) -> None:
    faces.bust(c, DARK, "d8a040", 16)
    for _ in range(46):
        spot = oval(c.random.choice((-1, 1)) * c.between(17, 36), c.between(35, 48), 1.2)
        c.fill(spot, INK, 0.8)
    with c.at(0, 2):
        mail = whole("M0 -18 L23 -18 Q32 4 32 26 L18 30 L0 20Z")
        c.form(mail, IRON)
        with c.inside(mail):
            for row in range(-14, 32, 4):
                for x in range(-34 + row % 8 // 2, 34, 4):
                    c.line(placed("M-2 0 Q0 4 2 0", x, row), lighter(IRON, 0.5), 0.7)
        faces.head(c, faces.SQUARE, DARK)
        faces.eyes(c, "5a3414")
        beard = whole("M0 12 Q7 11 10 15 Q17 12 20 2 Q23 24 12 36 L8 35 L5 42 L0 40Z")
        c.form(beard, BLACK_HAIR, 0.7, 0.2)
        props.strands(c, beard, "3c3c50", (0, -20), 6, 700)
        c.fill(oval(0, 18.4, 6.4, 2.8), DARK)
        faces.grim_mouth(c, DARK)
        c.metal(whole("M0 -49 L2.4 -38 C8 -31 22 -30 23 -13 L0 -12Z"), BRONZE)
        c.line(pair("M1.5 -36 Q9 -28 10 -16 M4 -34 Q17 -27 18 -16"), INK, 0.6, 0.6)
        c.metal(limb("M-23 -13 Q0 -16 23 -13", 6, 6.6, 6), GOLD, 0.7)
        props.studs(c, "M-18 -13.6 Q0 -15.4 18 -13.6", 5, 1.7, BLOOD)


def shafiah(c: Canvas) -> None:
    silk = "e8742c"
    faces.shouldered(c, props.scimitar, 0.64)
    c.form(whole("M0 -39 C19 -39 27 -24 27 -6 Q27 14 38 34 L30 50 L0 50Z"), silk)
    c.fill(pair(limb("M21 -12 Q22 16 31 36", 0, 3, 0)), darker(silk, 0.6), 0.7)
    window = whole("M0 -22 Q14 -20 19.5 -6 L18 20 L0 27Z")
    with c.inside(window):
        faces.head(c, faces.FINE, lighter(DARK, 0.1), 0.2)
    c.line(window, INK, 1.4)
    c.fill(pair(oval(10, -5.6, 6, 2.4)), GOLD, 0.6, 0.8)
    faces.eyes(c, "d8a020", scowl=0.45)
    c.form(whole("M0 3 Q10 6.5 21 3 Q21 28 0 43Z"), "2c2438", shine=0.3)
    c.line(pair("M5 12 Q5 26 2 37 M12 12 Q12 24 8 32"), "6a5a88", 0.8, 0.7)
    for edge in ("M-19 6 Q-9 9 0 5.6 Q9 9 19 6", "M-19 -12 Q0 -29 19 -12"):
        props.studs(c, edge, 9, 1.9)
    props.jewel(c, 0, -15, 2.8, "20b8a8")


def shubba(c: Canvas) -> None:
    c.glow(0, -4, 50, VIOLET, 0.7)
    faces.bust(c, DARK, "2c2040")
    headcloth = whole("M0 -37 Q18 -38 25 -27 L39 10 L26 22 L24 44 L13 44 L12 20 L0 20Z")
    c.form(headcloth, "7a3cc8")
    with c.inside(headcloth):
        for y in range(-36, 46, 8):
            c.line(pair(f"M8 {y + 4} L42 {y - 4}"), GOLD, 2.8, 0.9)
        c.line(faces.GAUNT, INK, 9, 0.7, 3)
    c.line(headcloth, INK, 1.4)
    faces.head(c, faces.GAUNT, darker(DARK, 0.05))
    c.line(pair("M9 2 L9 12 M13 1.4 L13 7"), BONE, 1.2, 0.9)
    faces.eyes(c, "d890ff", burning=True)
    faces.grim_mouth(c, DARK)
    props.grip(c, 27, 41, 3.2, GOLD)
    c.form(whole("M0 -36 Q20 -36 21.5 -14 L0 -15Z"), "7a3cc8")
    c.metal(limb("M-20.5 -14 Q0 -18 20.5 -14", 4.6, 5, 4.6), GOLD, 0.7)
    c.metal(whole("M0 -44 C9 -43 9 -32 3 -25 L2 -13 L0 -11Z"), GOLD, 0.7)
    props.jewel(c, 0, -35, 2.6, VENOM)


def pict_hunters(c: Canvas) -> None:
    with c.at(-33, 14, 0.85, -2):
        props.spear(c, "a8a49a")
    with c.at(3, 7, 0.96):
        wolf = "9a9488"
        c.form(pair("M10 -33 L24 -49 L26 -24Z"), wolf)
        c.fill(pair("M16 -33 L22.6 -42 L23.4 -29Z"), INK, 0.8)
        pelt = whole("M0 -39 Q24 -39 27 -16 L31 2 L28 2 L33 20 L29 19 L34 44 L0 44Z")
        c.form(pelt, wolf)
        props.strands(c, pelt, wolf, (0, -30), 8, 500)
        c.form(whole("M0 10 L12 10 L14 44 L0 46Z"), darker(RUDDY, 0.25))
        faces.head(c, faces.GAUNT, RUDDY)
        c.line(pair(placed(spiral(0.4, 4.4, 1.7), 12, 7)), BONE, 1.3)
        faces.eyes(c, "4a2a10")
        faces.grim_mouth(c, RUDDY)
        c.form(pair("M6 -17 L12 -18 L9 -9Z"), BONE, 0.5)
        c.form(whole("M0 -38 Q22 -38 24 -14 Q14 -20 8 -16 Q5 -11 0 -11Z"), lighter(wolf, 0.2))
        c.fill(pair("M6 -25 L16 -30 Q14 -22 6 -25Z"), INK)
        c.fill(pair(oval(11.6, -26, 1.2)), GOLD)
        c.form(whole("M0 -19 Q6 -19 4.4 -15 L0 -11.6Z"), "221c20", 0.4)
        props.studs(c, "M-12 31 Q0 42 12 31", 7, 2, BONE)


def pict_warriors(c: Canvas) -> None:
    paint = "3a86d8"
    with c.at(0, 12):
        faces.shouldered(c, props.stone_axe, 0.74)
    with c.at(0, 5):
        faces.bust(c, RUDDY, "5a4430", 16)
        faces.ears(c, RUDDY)
        faces.head(c, faces.SQUARE, RUDDY)
        with c.inside(faces.SQUARE):
            c.fill(whole("M0 -32 L22 -32 L22 4 L16 13 L14 4 L10 11 L7 3 L0 2Z"), paint, 0.8)
            c.line(faces.SQUARE, INK, 4, 0.4, 1.6)
        faces.eyes(c, "c8a020")
        faces.snarl(c, 4)
        for turn in (-34, 34, -17, 17, 0):
            with c.at(0, -17, turn=turn):
                c.form(limb(f"M0 0 L0 {abs(turn) / 4 - 35}", 4, 9, 6, 0.5), "d8402a", 0.6)
        for x, y, heading in along("M-20 28 Q0 42 20 28", 7):
            c.form(placed("M-2 0 L2 0 Q2 5 0 8Z", x, y, 1, heading), BONE, 0.5)


def pict_archers(c: Canvas) -> None:
    ochre = "f0c43c"
    for turn in (-30, -43, -56):
        with c.at(*polar(10, turn - 90), 0.78, 180 + turn):
            props.arrow(c)
    with c.at(-1, 6, 0.96):
        c.form(whole("M0 -34 C20 -34 26 -20 25 0 L24 20 L0 24Z"), BLACK_HAIR, shine=0.3)
        faces.bust(c, RUDDY, RUDDY, 12)
        c.form("M-30 30 L-22 28 L14 52 L2 54Z", LEATHER)
        faces.head(c, faces.GAUNT, RUDDY)
        with c.inside(faces.GAUNT):
            c.fill(whole("M0 -12 L22 -12 L22 4 L0 2Z"), ochre, 0.85)
            c.line("M-4 23 L-4 31 M0 23 L0 31 M4 23 L4 31", ochre, 1.6)
            c.line(faces.GAUNT, INK, 4, 0.4, 1.6)
        faces.eyes(c, "4a2a10")
        faces.grim_mouth(c, RUDDY)
        c.form(limb("M-10 11 Q0 12.4 10 11", 0.6, 2.4, 0.6), BONE, 0.4)
        with c.at(3, -30, turn=14):
            props.feather(c, ochre, INK, 26)
        faces.locks(c, BLACK_HAIR, 10, "M0.5 -32 Q20 -32 22 -6")
        for x, y, _ in along("M22 -4 Q24 14 21 32", 8):
            c.form(pair(oval(x, y, 3.4, 3)), BLACK_HAIR, 0.5, 0.5)
        c.form(limb("M-22 -16 Q0 -22 22 -16", 4.6, 5, 4.6), BONE, 0.6)
        props.studs(c, "M-17 -17.4 Q0 -20.6 17 -17.4", 5, 1.4, BLOOD)
    c.line("M29 -33 L29 33", BONE, 0.9)
    c.form(limb("M28 -36 Q54 0 28 36", 2, 5.4, 5.4, 2), WOOD)
    with c.at(41, 0):
        props.grip(c, -7, 7, 3.2, BONE)


def zogar_sag(c: Canvas) -> None:
    with c.at(0, 7, 0.95):
        faces.bust(c, RUDDY, "2c3a28", 11)
    zogar_sags_head(c, alive=True)


def zogar_sags_head(c: Canvas, alive: bool) -> None:
    for index, turn in enumerate((-110, 110, -88, 88, -66, 66, -44, 44, -22, 22, 0)):
        with c.at(*polar(10, turn - 90, 0, 0), turn=turn):
            props.feather(c, "3aa860" if index // 2 % 2 else "1f7a58", "e8502c", 39)
    with c.at(0, 7, 0.95):
        faces.ears(c, RUDDY, hoops=True)
        faces.head(c, faces.GAUNT, "ddd6c0")
        c.fill(pair("M3 -4 L17 -11 Q20 2 12 5 L10 13 L8 4 Q3 3 3 -4Z"), INK)
        c.fill(whole("M0 3 L4 10.6 L0 9.6Z"), INK)
        if alive:
            faces.eyes(c, VENOM, burning=True)
        faces.snarl(c, 1)
        c.line("M-4 24 L-3.6 28 M0 24 L0 30 M4 24 L3.6 28", BLOOD, 1.5)
        c.form(whole("M0 -34 Q21 -34 21.5 -13 L0 -16Z"), WOOD)
        for flip in (False, True):
            with c.at(flip=flip):
                c.form(limb("M14 -22 Q33 -22 28 -42", 8, 5.4, 0.6), BONE, depth=1.5)
        with c.at(0, -24, 0.3):
            props.skull(c)
