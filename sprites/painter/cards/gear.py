"""Armor, treasure and whatever else a hero may carry off."""

from sprites.painter import props
from sprites.painter.brushes import Canvas, linear, radial
from sprites.painter.emblems import heroes, soldiers
from sprites.painter.palette import (
    BLOOD,
    BONE,
    BRONZE,
    FLAME,
    GOLD,
    INK,
    IRON,
    LEATHER,
    SKY,
    STEEL,
    SUNLIGHT,
    VENOM,
    WHITE,
    WOOD,
    darker,
    lighter,
)
from sprites.painter.shapes import (
    box,
    limb,
    minus,
    oval,
    pair,
    placed,
    ring,
    spiral,
    star,
    union,
    whole,
)


def leather_armor(c: Canvas) -> None:
    hide = "a4602e"
    for x in (-20, 20, -10, 10, 0):
        c.form(placed(whole("M0 0 L5 0 L5 17 L0 21Z"), x, 23, 1, -x / 2), LEATHER)
        props.jewel(c, x * 1.14, 37, 1.4, GOLD)
    c.form(oval(0, -32, 15, 7), darker(hide, 0.7))
    c.form(whole("M0 -26 Q10 -26 13 -37 L27 -33 Q22 -16 28 -8 Q20 8 23 24 L0 26Z"), hide)
    c.form(pair("M1 -21 Q14 -24 22 -17 Q25 -4 14 -2 Q6 -1 1 -5Z"), lighter(hide, 0.1), 0.4)
    for y in (4, 11):
        c.line(f"M-19 {y} Q0 {y + 5} 19 {y}", darker(hide, 0.7), 0.9)
    for y in range(-20, 12, 5):
        c.line(pair(f"M-2.6 {y} L2.6 {y + 4}"), "f0d8a8", 0.8)
    for flip in (False, True):
        with c.at(flip=flip):
            c.form("M25 -26 Q38 -28 41 -10 L29 -9Z", LEATHER)
            c.form("M17 -37 Q36 -41 39 -20 L25 -19Z", hide)
            props.studs(c, "M26 -23 L35 -23", 3, 1.2)
    c.form(box(-24, 18, 24, 26, 2), darker(LEATHER, 0.4))
    c.metal(ring(0, 22, 6, 3), GOLD, 0.7, 1)


def chain_mail(c: Canvas) -> None:
    c.form(oval(0, -33, 14, 6), darker(IRON, 0.7))
    shirt = whole("M0 -24 Q9 -26 13 -37 L29 -32 L44 -6 L31 2 L24 -11 L22 14 L27 40 L0 43Z")
    c.form(shirt, darker(IRON, 0.45))
    with c.inside(shirt):
        for row, y in enumerate(range(45, -40, -3)):
            for x in range(-48 + row % 2 * 2, 48, 4):
                c.line(oval(x + 0.3, y + 0.5, 2), INK, 1)
                c.line(oval(x, y, 2), lighter(STEEL, c.between(0, 0.6)), 0.7)
        c.line(placed(shirt, -2, -1), INK, 9, 0.55, 3)
        c.glow(-9, -14, 24, WHITE, 0.45)
    c.metal(limb("M-13 -36 Q0 -13 13 -36", 4, 4), BRONZE, 0.6, 1)
    c.form(box(-23, 11, 23, 18, 2), LEATHER)
    c.metal(minus(box(-5, 9, 5, 20, 2), box(-2.4, 12, 2.4, 17)), GOLD, 0.6, 1)


def shield(c: Canvas) -> None:
    face = whole("M0 -44 Q16 -34 34 -36 C38 4 24 32 0 45Z")
    c.metal(face, STEEL)
    field = placed(face, 0, -1, 0.84)
    c.form(field, "a82824", 0.6)
    c.metal(star(0, -5, 23, 11, 12), GOLD, 0.6)
    c.metal(oval(0, -5, 9), GOLD, 0.6)
    for flip in (False, True):
        with c.at(flip=flip):
            props.studs(c, "M0 -40.6 Q15 -32 31.4 -33 C34.6 3 22 29 0 41", 10, 1.2, IRON)
    c.line("M-20 8 L-8 22 M-17 5 L-9 14 M14 -27 L23 -20", "f0c8b0", 0.6, 0.6)


def buckler(c: Canvas) -> None:
    c.form(oval(0, 0, 36), WOOD)
    with c.inside(oval(0, 0, 36)):
        for x in range(-30, 36, 12):
            c.line(f"M{x} -40 L{x} 40", INK, 0.9, 0.8)
        props.strands(c, oval(0, 0, 36), WOOD, (0, -400), 14, 160)
    for turn in range(45, 360, 90):
        c.metal(placed(whole("M0 -8 L3 -8 L6 -33 L0 -33Z"), turn=turn), BRONZE, 0.6)
    c.metal(ring(0, 0, 38, 31), BRONZE, depth=1.6)
    props.studs(c, oval(0, 0, 34.5), 17, 1.5, STEEL)
    c.metal(oval(0, 0, 15), BRONZE)
    props.jewel(c, 0, 0, 10.5, IRON)


def life_potion(c: Canvas) -> None:
    flask = union(oval(0, 14, 28), box(-8, -32, 8, 0))
    c.glow(0, 16, 52, "ff4050")
    c.form(box(-6.5, -43, 6.5, -28, 2), "c09860")
    c.line(flask, INK, 2)
    c.fill(flask, "cfe8f0", 0.35)
    with c.inside(oval(0, 14, 25.6)):
        c.fill(box(-30, 1, 30, 44), radial((3, 22), 30, ("ffb08a", "f02c40", "700c24")))
        c.fill(oval(0, 1, 22, 3.4), "ff7880")
        for _ in range(12):
            c.line(oval(c.between(-16, 16), c.between(7, 32), c.between(0.6, 2)), WHITE, 0.4, 0.7)
    c.line(flask, "e8f8ff", 0.8, 0.8)
    c.fill(limb("M-10 -7 Q-25 2 -22 20", 0.5, 4, 0.5), WHITE, 0.75)
    c.metal(box(-11, -34, 11, -29, 2), GOLD, 0.7)
    c.metal(box(-9.5, -19, 9.5, -14, 2), GOLD, 0.7)
    props.glint(c, -16, -1, 8)


def xuthals_crown(c: Canvas) -> None:
    green = "30d890"
    props.rays(c, 0, -4, 70, green)
    c.form("M-34 14 L-27 -18 L-18 -2 L-10 -24 L0 -4 L10 -24 L18 -2 L27 -18 L34 14Z", "7a5418")
    front = whole("M0 -36 Q3 -12 11 -2 Q18 -8 21 -25 Q24 -6 30 0 Q37 -6 42 -20 L34 22 L0 28Z")
    c.metal(front, GOLD, depth=3)
    c.metal(limb("M-34 21 Q0 33 34 21", 10, 11, 10), lighter(GOLD, 0.15), depth=2)
    props.studs(c, "M-30 22.4 Q0 31.6 30 22.4", 7, 2.5, BLOOD)
    for x, y, radius in ((0, -36, 3.4), (21, -25, 2.8), (42, -20, 2.6), (22, 7, 4)):
        for side in (-x, x):
            props.jewel(c, side, y, radius, green)
    props.jewel(c, 0, 7, 8, green)
    props.glint(c, -3, 3, 10)


def stygian_artifact(c: Canvas) -> None:
    orb = oval(0, -4, 31)
    props.rays(c, 0, -4, 74, SKY, 22)
    c.line(orb, SKY, 6, 0.9, 4)
    c.fill(orb, radial((8, 6), 42, ("2874e8", "12286c", "05060f")))
    with c.inside(orb):
        c.mist("48b0ff", 12, 0.45, 2)
        for start in (0, 120, 240):
            c.radiant(limb(placed(spiral(2, 28, 0.7, start), 2, -1), 0.2, 0.9, 0), SKY, 1.2)
        c.line(orb, "02030c", 12, 0.8, 4)
    c.line(orb, "9fe0ff", 0.7)
    c.fill(limb("M-24 -12 Q-20 -27 -5 -30", 0, 3.6, 0), WHITE, 0.7, 0.5)
    c.metal(pair(limb("M4 34 Q30 32 30 10", 7, 6, 0.6)), darker(GOLD, 0.3), depth=1.6)
    c.metal(whole("M0 14 L6 32 L20 41 L20 45 L0 45Z"), darker(GOLD, 0.3))
    props.glint(c, -15, -21, 14, SKY)
    props.glint(c, 14, 6, 6, SKY)


def explosive_orb(c: Canvas) -> None:
    orb = oval(-3, 10, 29)
    c.line("M10 -18 Q14 -36 27 -30", INK, 3.6)
    c.line("M10 -18 Q14 -36 27 -30", "d8c090", 2.2)
    c.form(orb, "3c3438", shine=0.6)
    with c.inside(orb):
        for crack in (
            "M8 -18 L3 -6 L7 2 L-3 11 L-1 21 L-11 29 L-10 38",
            "M-3 11 L-14 7 L-19 12 L-31 6",
            "M7 2 L15 8 L17 18 L26 22",
            "M-14 7 L-15 -3 L-21 -9",
        ):
            c.radiant(limb(crack, 1.2, 2.2, 0.3), "ff6010", 2)
        c.glow(-1, 12, 24, FLAME)
    c.metal(placed(box(-8, -4, 8, 4, 2), 9, -17, 1, 24), BRONZE)
    c.radiant(star(28, -30, 11, 3, 9), FLAME, 3)


def iron_key(c: Canvas) -> None:
    with c.at(scale=1.08, turn=-48):
        bit = minus(box(0, 22, 19, 44, 1), box(9, 27, 22, 31), box(13, 35, 22, 39))
        c.metal(bit, lighter(IRON, 0.2), depth=1.6)
        c.metal(box(-3.4, -16, 3.4, 48, 3), lighter(IRON, 0.2))
        lobes = ((0, -39), (-10, -25), (10, -25))
        bow = union(*(oval(x, y, 11) for x, y in lobes))
        c.metal(minus(bow, *(oval(x, y, 5.6) for x, y in lobes)), lighter(IRON, 0.2), depth=1.6)
        for y in (-13, -6):
            c.metal(box(-6, y, 6, y + 4, 2), BRONZE, 0.6)


def sacred_treasure(c: Canvas) -> None:
    """A squat golden idol, among its offerings."""
    props.rays(c, 0, -8, 72, SUNLIGHT)
    c.metal(star(0, -19, 29, 20, 11), darker(GOLD, 0.25), depth=2)
    c.metal(whole("M0 -4 L15 -4 Q24 8 21 24 L0 26Z"), GOLD)
    c.metal(pair(limb("M4 29 Q34 30 22 20", 10, 11, 9)), GOLD, depth=2)
    c.metal(pair(limb("M17 2 Q27 16 7 15", 8, 7, 6)), lighter(GOLD, 0.1), depth=1.6)
    c.metal(whole("M0 -35 L14 -35 Q19 -18 13 -4 Q6 1 0 1Z"), lighter(GOLD, 0.15))
    c.line("M-13 -25 L-3 -23 L-3.6 -13 L3.6 -13 L3 -23 L13 -25", darker(GOLD, 0.7), 1.1)
    c.fill(box(-7, -9, 7, -5, 2), INK)
    props.studs(c, "M-8.4 -19 L8.4 -19", 2, 3, "20b8a8")
    props.jewel(c, 0, 13, 6, BLOOD)
    c.form(box(-30, 33, 30, 42, 2), "6c6860")
    for x, y in ((-38, 40), (-31, 43), (-41, 35), (36, 41), (43, 38), (28, 44)):
        c.metal(oval(x, y, 5.4, 3), GOLD, 0.6)
    props.glint(c, -12, -32, 9)


def pictish_fetish(c: Canvas) -> None:
    c.form(limb("M0 52 Q-3 20 0 -30", 6, 5, 6), WOOD)
    for turn in (-40, 40, -20, 20, 0):
        with c.at(0, -16, turn=turn):
            props.feather(c, "3aa860", "e8502c", 32)
    c.form(limb("M-36 4 Q0 13 36 4", 3.4, 5, 3.4), WOOD)
    for flip in (False, True):
        with c.at(flip=flip):
            c.line("M30 5 L30 20 M17 8 L17 26", BONE, 0.9)
            props.studs(c, "M30 11 L30 16", 2, 2.2, BLOOD)
            props.studs(c, "M17 15 L17 25", 3, 2, SKY)
            with c.at(30, 18, turn=180):
                props.feather(c, BONE, INK, 23)
            c.form(limb("M17 28 Q19 34 16 39", 4, 3, 0.3), BONE, 0.5)
    props.grip(c, 8, 24, 4, BLOOD)
    with c.at(0, -8, 0.56):
        props.skull(c, eyes=VENOM)
        c.fill(pair(limb("M5 -31 L4 -14", 4, 3, 0.5)), BLOOD, 0.9)


def heart_of_ahriman(c: Canvas) -> None:
    """A great jewel with a fire of its own."""
    props.rays(c, 0, 0, 76, "ff6030", 24)
    c.glow(0, 0, 56, FLAME)
    right = [(11, -32), (26, -30), (35, -15), (30, 6), (16, 23)]
    rim = [(0.0, -22.0), *right, (0, 39), *((-x, y) for x, y in reversed(right))]
    props.cut_gem(c, rim, "e01c34", 2.4)
    with c.at(0, 2, 0.3):
        props.fire(c)
    props.glint(c, -20, -22, 13)
    props.glint(c, 21, 10, 6)


def elixir(c: Canvas) -> None:
    with c.at(turn=16):
        vial = whole("M0 -30 L6 -30 L6 -14 L21 0 L13 36 L0 45Z")
        c.glow(0, 14, 50, VENOM, 0.9)
        c.line(vial, INK, 2)
        c.fill(vial, "cfe8f0", 0.35)
        with c.inside(placed(vial, 0, 1, 0.9)):
            c.fill(
                "M-24 4 L24 -8 L24 46 L-24 46Z", radial((2, 16), 28, ("f0ffa0", VENOM, "1c6420"))
            )
            for _ in range(10):
                c.line(oval(c.between(-10, 10), c.between(4, 32), c.between(0.6, 2)), WHITE, 0.4)
        c.line(vial, "e8f8ff", 0.8, 0.8)
        c.line(pair("M3 -14 L9 2 L5 38"), WHITE, 0.6, 0.5)
        c.fill(limb("M-16 1 L-10 30", 3, 0.5), WHITE, 0.7)
        c.metal(whole("M0 -47 L7 -39 L4 -30 L0 -30Z"), STEEL, 0.7)
        c.metal(box(-9, -32, 9, -27, 2), STEEL, 0.7)
        c.form(box(-7.4, -20, 7.4, -16, 2), BLOOD, 0.6)
        props.glint(c, -14, -2, 8)


def stone(c: Canvas) -> None:
    granite = "94908a"
    c.fill(oval(4, 32, 42, 8), INK, 0.7, 3)
    rock = "M-36 12 L-29 -14 L-10 -32 L15 -30 L33 -11 L37 14 L22 32 L-19 33Z"
    c.form(rock, granite, depth=4)
    with c.inside(rock):
        c.fill("M-29 -14 L-10 -32 L15 -30 L12 -11 L-11 -3Z", lighter(granite, 0.5), 0.6)
        c.fill("M12 -11 L33 -11 L37 14 L22 32 L9 17Z", darker(granite, 0.6), 0.5)
        c.fill("M-36 12 L-14 16 L9 17 L22 32 L-19 33Z", darker(granite, 0.6), 0.35)
        c.mist(darker(granite, 0.6), 5, 0.35)
        c.mist("6c8c3c", 18, 0.4)
    c.line("M15 -30 L12 -11 L17 -2 L13 6 M12 -11 L3 -7 M-19 33 L-14 16 L-19 9", INK, 0.8, 0.8)
    for x, y, size in ((-40, 33, 1), (39, 35, 0.8), (29, 40, 0.55)):
        c.form(placed("M-7 2 L-3 -5 L5 -4 L7 3 L0 5Z", x, y, size), granite, 0.7)


def mirror(c: Canvas) -> None:
    props.rays(c, 0, -4, 70, "b890ff")
    with c.at(0, 1, 0.96):
        props.mirror(c)


def yselda(c: Canvas) -> None:
    with c.at(0, 2, 1.08):
        heroes.yselda(c)


def zogar_sags_head(c: Canvas) -> None:
    with c.at(0, -3, 0.9, -12):
        props.shaft(c, 20, 70, 3)
        soldiers.zogar_sags_head(c, alive=False)


def unknown(c: Canvas) -> None:
    """A tied sack, for whatever a scenario invents."""
    cloth = "b89868"
    c.form("M-8 -18 L-19 -36 L-8 -33 L0 -40 L8 -33 L19 -37 L8 -18Z", cloth)
    c.form(whole("M0 -20 L8 -20 C26 -8 38 14 32 32 Q26 42 0 41Z"), cloth)
    c.fill(pair(limb("M5 -17 Q16 -6 19 8", 2.4, 1.6, 0)), darker(cloth, 0.6), 0.7)
    c.form(limb("M4 -19 Q22 -22 26 -8", 2.6, 2.6), BLOOD, 0.6)
    c.form(box(-11, -22, 11, -16, 3), BLOOD)
    c.fill(star(0, 16, 14, 5, 4), linear((0, 0), (0, 30), (SUNLIGHT, BRONZE)))
    c.line(star(0, 16, 14, 5, 4), INK, 0.8)
