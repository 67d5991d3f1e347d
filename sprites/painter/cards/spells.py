"""The spells."""

from sprites.painter import props
from sprites.painter.brushes import Canvas, linear, radial
from sprites.painter.cards.grounds import motes
from sprites.painter.emblems import beasts, faces, heroes, soldiers
from sprites.painter.palette import (
    BLOOD,
    BONE,
    FLAME,
    GOLD,
    INK,
    SKY,
    STEEL,
    SUNLIGHT,
    VENOM,
    WHITE,
    darker,
    lighter,
)
from sprites.painter.shapes import (
    Point,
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
    union,
    whole,
)

SHADE = "1a1424"
FIGURE = union(
    whole(
        "M0 -41 Q7 -38 7.4 -28 L6 -24 Q14 -23 15.6 -15 L24 6 L19 15 L11.6 -4 L10 4 "
        "Q12 24 18 40 L9 38.6 L5 41 L0 39.6Z"
    ),
    pair(limb("M21 7 L25 13", 4, 3)),
)


def _backlit(c: Canvas, shape: Shape, light: str) -> None:
    c.line(shape, light, 4, 0.9, 2.5)
    c.line(shape, lighter(light, 0.7), 1.2)
    c.fill(shape, SHADE)


def _hand(c: Canvas, skin: str = faces.TANNED) -> None:
    c.form(props.HAND, skin, depth=2.4)
    c.line("M-11 2 Q0 7 12 0 M-9 8 Q-1 12 -2 22", darker(skin, 0.6), 0.7, 0.7)
    c.metal(box(-11, 27, 11, 35, 2), GOLD)
    c.form("M-12 35 L12 35 L17 70 L-17 70Z", "34305c")


def _bolt(c: Canvas, start: Point, end: Point, width: float, colour: str) -> None:
    spine = along(polygon([start, end], False), 9)
    kinks = [polar(c.between(-6, 6), heading + 90, x, y) for x, y, heading in spine[1:-1]]
    c.radiant(limb(polygon([start, *kinks, end], False), width, width * 0.7, 0.2), colour, width)
    if width > 1.5:
        for x, y in kinks[1:6:2]:
            _bolt(c, (x, y), (x + c.between(-26, 26), y + 22), width * 0.3, colour)


def _serpent_head(c: Canvas, colour: str) -> None:
    """In profile, facing right."""
    c.line("M12 1 L21 2 L25 -1 M21 2 L25 5", BLOOD, 1.1)
    c.form("M-8 -4 Q0 -11 9 -6 L15 -1 Q15 3 8 5 Q-2 8 -8 4Z", colour)
    c.line("M14 1 Q7 3 1 1", INK, 0.7)
    c.radiant("M2 -4.6 L8 -2.6 Q4 -0.6 2 -4.6Z", SUNLIGHT, 0.8)


def sets_possession(c: Canvas) -> None:
    green = "58b840"
    with c.at(0, 4, 1.1):
        for y in (-12, 4, 20):
            props.scaled_body(c, f"M-20 {y} Q0 {y - 4} 20 {y + 8}", darker(green, 0.5), 7, 7)
        _backlit(c, FIGURE, VENOM)
        c.radiant(pair(oval(2.6, -31, 1.1)), VENOM, 1)
        props.scaled_body(c, "M20 28 Q8 42 -30 36", green, 7, 6, 0.5)
        for y in (12, -4):
            props.scaled_body(c, f"M20 {y} Q6 {y + 14} -20 {y + 8}", green, 7, 9, 7)
        props.scaled_body(c, "M-20 -12 C-4 -2 40 -10 31 -31", green, 7, 9, 7)
        with c.at(27, -33, 0.85, -14, flip=True):
            _serpent_head(c, green)


def mitras_healing(c: Canvas) -> None:
    props.rays(c, 0, -20, 84, SUNLIGHT, 24)
    c.radiant(star(0, -24, 17, 10, 12), SUNLIGHT, 4)
    c.metal(whole("M0 16 L4 16 Q2 32 16 39 L16 43 L0 44Z"), GOLD)
    c.metal(whole("M0 -5 L25 -5 Q24 19 0 21Z"), GOLD)
    c.metal(oval(0, -5, 25.5, 5), lighter(GOLD, 0.3), 0.7)
    c.radiant(oval(0, -5, 21, 2.8), "a0f0e0", 2.4)
    c.metal(oval(0, 26, 6.5, 3), GOLD, 0.7)
    props.studs(c, "M-14 7 Q0 13 14 7", 3, 2.8, SKY)
    motes(c, SUNLIGHT, 22)


def boris_rage(c: Canvas) -> None:
    with c.at(-8, -6, 1.35, -48):
        props.fire(c)
    with c.at(2, 2, 1, 132):
        props.grip(c, 0, 48, 3.2)
        c.metal(whole("M0 -24 L14 -24 L24 -28 L24 2 L14 -2 L0 -2Z"), darker(STEEL, 0.3))
        for x in (-12, 12):
            c.line(star(x, -13, 7, 3.4, 4), INK, 1)
        props.jewel(c, 0, -13, 4.6, FLAME)
        c.glow(0, -22, 26, FLAME, 0.6)
    motes(c, FLAME, 30)


def mind_control(c: Canvas) -> None:
    for start in (0, 120, 240):
        c.fill(limb(spiral(10, 76, 0.8, start), 1, 7, 12), "d8a0ff", 0.25, 0.8)
    eye = "M-42 0 Q0 -42 42 0 Q0 38 -42 0Z"
    for turn in range(-50, 51, 25):
        c.metal(placed("M-3 -18 L0 -37 L3 -18Z", 0, 4, 1.1, turn), GOLD, 0.6)
    c.line(eye, INK, 7)
    c.line(eye, GOLD, 4.4)
    c.form(eye, "f4e8f0")
    with c.inside(eye):
        props.jewel(c, 0, -1, 19, "7028c8")
        c.line(placed(spiral(1, 17, 3), 0, -1), "f0c8ff", 1.5)
    c.fill(oval(0, -1, 4), INK)
    props.glint(c, -7, -9, 8)


def gift_of_life(c: Canvas) -> None:
    props.rays(c, 0, -14, 70, "ff9098")
    for flip in (False, True):
        with c.at(flip=flip), c.at(-25, 24, 0.68, -8, flip=True):
            _hand(c)
    heart = placed(props.HEART, 0, -16, 0.62)
    c.glow(0, -14, 44, "ff5060")
    c.form(heart, "f03048", shine=0.9)
    c.glow(0, -16, 18, SUNLIGHT)
    props.glint(c, -10, -27, 9)


def teleportation(c: Canvas) -> None:
    cyan = "50e0f0"
    c.fill(oval(6, 0, 30, 42), radial((6, 0), 44, (WHITE, cyan, "1c3c98")))
    with c.inside(oval(6, 0, 30, 42)):
        for start in range(0, 360, 60):
            c.fill(limb(placed(spiral(4, 46, 0.6, start), 6), 0, 3, 5), "143080", 0.45, 0.8)
    c.radiant(minus(oval(6, 0, 31, 43), oval(6, 0, 29.6, 41)), cyan, 3)
    for x, alpha in ((-36, 0.2), (-20, 0.4)):
        c.fill(placed(FIGURE, x, 0, 0.84), cyan, alpha, 0.6)
    _backlit(c, placed(FIGURE, 6, 0, 0.84), WHITE)
    motes(c, cyan, 40)


def lightning_storm(c: Canvas) -> None:
    c.glow(0, 36, 50, SKY)
    hills = "M-70 34 L-44 26 L-26 36 L-6 39 L18 36 L42 24 L70 34 L70 60 L-70 60Z"
    c.fill(hills, SHADE)
    for start, end, width in ((-26, -34, 1.4), (28, 34, 1.4), (4, -2, 3.4)):
        _bolt(c, (start, -30), (end, 39 - abs(end) / 4), width, "88c0ff")
    for y, tone in ((-29, "8898c8"), (-35, "4c5480"), (-44, "282c4c")):
        puffs = [oval(x, y + c.between(-4, 4), c.between(9, 14), 9) for x in range(-66, 70, 12)]
        c.fill(union(*puffs), linear((0, y - 8), (0, y + 12), (darker(tone, 0.6), tone)), blur=0.8)
    props.glint(c, -2, 38, 14, SKY)


def energy_drain(c: Canvas) -> None:
    with c.at(-22, 25, 0.46, -14):
        props.cut_gem(c, [polar(44, 60 * corner - 90) for corner in range(6)], SKY, 3)
        c.fill(limb("M8 -42 L-4 -14 L8 2 L-6 30", 5, 4, 0), INK)
    with c.at(22, -20, 0.85, 222):
        _hand(c, "9aa090")
    for bend in (-22, -9, 7, 20):
        stream = f"M-20 20 C{bend - 14} {bend + 2} {8 - bend} {6 - bend} 20 -17"
        c.radiant(limb(stream, 0.2, 1.5, 0.2), SKY if bend < 0 else "ff5070", 1.6)
    c.glow(20, -17, 18, "ff4060")


def mitras_halo(c: Canvas) -> None:
    props.rays(c, 0, 0, 80, SUNLIGHT, 30)
    c.fill(oval(0, 0, 40), radial((0, 0), 40, ("fff8d8f0", "ffd97070", "ffd97030", "ffe9a0c0")))
    c.radiant(ring(0, 0, 41, 39.4), SUNLIGHT, 3)
    for x, y, _ in along(oval(0, 0, 40), 9):
        props.glint(c, x, y, 6, SUNLIGHT)
    _backlit(c, placed(FIGURE, 0, 0, 0.8), SUNLIGHT)


def sets_halo(c: Canvas) -> None:
    c.glow(0, 0, 52, VENOM)
    _backlit(c, placed(FIGURE, 0, 0, 0.62), VENOM)
    props.scaled_body(c, spiral(36, 36, 0.95, -76), "2f8858", 1, 7, 10, 11, 9)
    with c.at(-4, -35, 1.15, 4):
        _serpent_head(c, "2f8858")


def sets_bite(c: Canvas) -> None:
    with c.at(0, 16, 1.45):
        beasts.giant_snake(c)
    c.tint(linear((0, 0), (0, 50), ("10040c00", "10040cc0")))
    for x, y in ((-10, 33), (10, 36), (-10, 43)):
        c.radiant(placed(whole("M0 -4 Q4 2 0 3Z"), x, y), VENOM, 1.5)


def pestilential_swarm(c: Canvas) -> None:
    for x, y, heading in along(spiral(22, 60, 2.2), 70):
        with c.at(x + c.between(-6, 6), y + c.between(-6, 6), c.between(0.07, 0.2), heading + 90):
            _fly(c)
    with c.at(0, 2, 1, 24):
        _fly(c)


def _fly(c: Canvas) -> None:
    c.line(pair("M5 -8 L15 -17 L17 -27 M6 -3 L21 -5 L28 -12 M5 2 L15 16 L15 28"), INK, 1.7)
    c.form(oval(0, 13, 9, 16), "4a5428")
    c.line("M-8 10 Q0 14 8 10 M-8 17 Q0 21 8 17 M-5 24 Q0 26 5 24", "d0c840", 1.6)
    wings = pair("M3 -7 C22 -6 38 14 29 21 C20 26 6 8 3 -7Z")
    c.fill(wings, "e8f4d8", 0.6)
    c.line(wings, INK, 0.7)
    c.line(pair("M4 -6 Q18 4 28 19 M4 -6 Q12 8 20 18"), INK, 0.4)
    c.form(oval(0, -6, 8, 9), "2c3424")
    c.form(oval(0, -17, 6), "2c3424")
    props.studs(c, "M-5 -19 L5 -19", 2, 4, BLOOD)


def kiss_of_death(c: Canvas) -> None:
    props.rays(c, 0, 0, 84, "ff58b0")
    heroes.long_haired(c, faces.BLACK_HAIR, SHADE, "d83898", "a01030")
    with (
        c.inside("M1 -24 L-2 -12 L2 -2 L-1 10 L1 30 L12 27 L20 6 L19 -10 L10 -21Z"),
        c.at(0, -1, 0.72),
    ):
        props.skull(c, eyes="ff48a0")
    motes(c, "ff70c0", 18)


def borne_by_the_wind(c: Canvas) -> None:
    for x, y, scale in ((24, -28, 1), (34, 14, 0.8), (6, 36, 0.7)):
        gust = "M-90 10 C-50 -4 -20 16 4 8 C18 2 12 -14 1 -10 C-5 -7 -2 1 4 -1"
        c.fill(limb(placed(gust, x, y, scale), 0, 1.5, 3, 0.6), WHITE, 0.7, 0.3)
    with c.at(-38, 3, 1.22, 8):
        props.wing(c, ("a8c0dc", "ccdcec", "eef0f0", "fffdf4"))


def magical_dizziness(c: Canvas) -> None:
    c.fill(limb(spiral(4, 80, 4), 1, 5, 8), "ff98e0", 0.22, 0.6)
    for side in (-1, 1):
        with c.layer(alpha=0.35), c.at(side * 22, 12, 0.85, side * 24):
            soldiers.shubba(c)
    with c.at(0, 12, 0.9, -8):
        soldiers.shubba(c)
        orbit = oval(0, -33, 38, 10)
        c.line(orbit, SUNLIGHT, 0.8, 0.8)
        for index, (x, y, _) in enumerate(along(orbit, 6)[1:]):
            c.radiant(star(x, y, 5.4, 2.3, 5, index * 20), GOLD, 1.6)


def telekinesis(c: Canvas) -> None:
    with c.at(-8, 30, 0.74, 10):
        _hand(c)
    c.glow(2, -20, 42, SKY)
    for y, across in ((-2, 16), (-9, 25), (-17, 34)):
        c.radiant(minus(oval(0, y, across, 5), oval(0, y - 0.9, across, 5)), SKY, 1.4)
    with c.layer(SKY, 2.5), c.at(2, -28, 0.74, 76):
        props.dagger(c)
    for x, y, size in ((-34, -6, 4), (33, 2, 5), (24, 18, 3), (-30, 16, 2.6)):
        rock = polygon(polar(size * c.between(0.8, 1.2), turn, x, y) for turn in range(0, 360, 60))
        c.form(rock, darker(BONE, 0.3), 0.6)


def withering(c: Canvas) -> None:
    """A rose, struck dead."""
    blight, dead = "b8d040", "7c5c34"
    for start in (0, 120, 240):
        c.radiant(limb(spiral(20, 50, 0.55, start), 0, 1.6, 0), blight, 1.6)
    stem = "M-10 52 C-20 10 -22 -36 2 -36 Q14 -35 16 -20"
    for x, y, heading in along(stem, 10)[1:7]:
        c.form(placed("M-2 0 L1 -7 L2 0Z", x, y, 1, heading + 180 * (y > 0)), dead, 0.5)
    c.form(limb(stem, 5, 4, 3), dead, 0.7)
    for x, y, turn in ((-15, 16, 130), (-17, -2, -140)):
        with c.at(x, y, turn=turn):
            c.form("M0 0 Q9 -6 7 -14 L4 -15 L5 -20 L-2 -27 Q-9 -12 0 0Z", "94803c", 0.7)
            c.line("M0 0 Q1 -14 -2 -25", INK, 0.6)
    petal = whole("M0 0 C12 4 13 22 5 27 L3 24 L0 28Z")
    for turn, tone in ((-42, 0.5), (32, 0.5), (-22, 0.3), (14, 0.3), (-4, 0.1)):
        c.form(placed(petal, 16, -21, 1, turn), darker("a83448", tone), 0.7)
    c.form(placed(star(0, 0, 10, 3.4, 5), 16, -21), dead, 0.6)
    for x, y, turn in ((27, 17, -50), (15, 25, 30), (33, 35, -100)):
        c.form(placed(petal, x, y, 0.4, turn), "6c3038", 0.6)
    motes(c, blight, 14)


def eel_skin(c: Canvas) -> None:
    slick, water = "3c8c9c", "90f0ff"
    for radius in (30, 39, 48):
        c.line(oval(0, 0, radius * 1.15, radius), water, 0.8, 0.4, 0.4)
    spine = "M16 -28 C-40 -44 -42 -2 -2 0 C40 2 34 44 -34 32"
    with c.layer(water, 2.5):
        c.form(limb(spine, 0, 20, 22, 21, 17, 12, 0.5), "d8c060", 0.6)
        for x, y, heading in along(spine, 50)[5:-4]:
            c.line(placed("M1 -7 L-1 0 L1 7", x, y, 1.2, heading), INK, 0.3, 0.5)
        c.form(limb(spine, 14, 15, 14, 13, 10, 6, 0.5), slick, shine=0.8, depth=3)
        c.form("M10 -37 Q26 -37 38 -24 L25 -24 L34 -17 Q18 -15 8 -23Z", slick, shine=0.8)
    c.fill(limb(placed(spine, -1, -2.4), 0, 2.4, 1, 2.4, 1, 0), WHITE, 0.6, 0.4)
    props.jewel(c, 22, -29.6, 2.4, SUNLIGHT)
    c.fill(oval(22.3, -29.6, 1), INK)
    for _ in range(12):
        c.line(oval(c.between(28, 48), c.between(-44, 8), c.between(0.7, 2.4)), water, 0.5, 0.8)
    props.glint(c, -22, -25, 8)
