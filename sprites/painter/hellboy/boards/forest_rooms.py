"""What stands in each area of the forest. The origin is the middle of the area."""

from functools import partial

from sprites.painter.boards.scene import Scene
from sprites.painter.hellboy import horrors, things
from sprites.painter.hellboy.boards import props
from sprites.painter.hellboy.boards.floors import puddle, rug
from sprites.painter.hellboy.boards.shadows import lamplight, stand
from sprites.painter.hellboy.ink import (
    ASH,
    BILE,
    BONE,
    EMBER,
    FOAM,
    INK,
    MOSS,
    NIGHT,
    OCHRE,
    PLUM,
    RED,
    SLATE,
    TAN,
    TEAL,
    UMBER,
    YELLOW,
    body,
    dim,
    flat,
    flick,
    pale,
    slab,
)
from sprites.painter.shapes import (
    along,
    box,
    limb,
    oval,
    pair,
    placed,
    polar,
    polygon,
    spiral,
    star,
    union,
    whole,
)

_BOG = "24403f"


def _stump(s: Scene, x: float, y: float, radius: float) -> None:
    props.block(s, star(x, y, radius * 1.5, radius, 6, s.between(0, 60)), UMBER, 7)
    flat(s, oval(x, y, radius * 0.9), pale(TAN), 1.3)
    s.line(placed(spiral(1, radius * 0.75, 3), x, y), UMBER, 1.2)


def _birch(s: Scene, x: float, y: float, size: float) -> None:
    """Drawn standing, with its foot at the place and its shadow lying away from it."""
    s.fill(placed(limb("M0 0 L58 34", 11, 7, 1), x, y, size / 110), INK)
    stand(s, things.birch, x, y - size / 2, size, s.between(-6, 6), 3)
    for _ in range(22):
        leaf = placed(
            "M-6 0 L0 -4 L6 0 L0 4Z", *s.near(x, y - size * 0.92, size * 0.26), 1, s.between(0, 180)
        )
        flat(s, leaf, s.random.choice((OCHRE, YELLOW)), 0.9)


def milestone(s: Scene) -> None:
    props.block(s, "M-122 10 L-120 -58 L-100 -78 L-76 -62 L-70 12Z", pale(ASH), 20)
    s.fill(placed(things.TRACK, -97, -30, 0.42), RED)
    for x, y, radius in ((-132, 16, 13), (-64, 18, 9), (60, 124, 18), (90, 112, 11)):
        props.rock(s, x, y, radius)
    stand(s, partial(things.wheel, colour=TAN), -84, 112, 76, 10)
    props.fern(s, 40, -124, 40)


def forest_edge(s: Scene) -> None:
    props.log(s, -10, 112, 170, 6, 14)
    stand(s, things.doll, -92, -84, 50, -30, 4)
    props.fern(s, 104, -104, 38)
    props.fern(s, -110, 100, 34)
    for x in (30, 48, 60):
        stand(s, things.toadstool, x, s.between(84, 98), 15, height=3)


def white_birches(s: Scene) -> None:
    for x, y, size in (
        (-100, -56, 104),
        (-48, -96, 96),
        (-74, 140, 110),
        (-16, 158, 92),
        (48, 140, 116),
        (112, 104, 90),
    ):
        _birch(s, x, y, size)


def weeping_birch(s: Scene) -> None:
    _birch(s, 10, 142, 150)
    for reach in (-84, -62, -40, 44, 66, 88):
        withy = f"M10 30 Q{10 + reach} -16 {10 + reach * 1.1:.0f} {s.between(80, 120):.0f}"
        s.line(withy, INK, 2)
        for x, y, toward in along(withy, 12)[2:]:
            flat(
                s,
                placed("M0 0 L5 -3 L13 0 L5 3Z", x, y, 1, toward + s.between(-40, 40)),
                OCHRE,
                0.9,
            )
    props.rock(s, 70, -128, 17)


def fairy_ring(s: Scene) -> None:
    lamplight(s, 0, 4, 130, FOAM)
    for turn in range(0, 360, 15):
        stand(
            s, things.toadstool, *polar(s.about(104, 0.07), turn, 0, 4), s.between(13, 27), height=4
        )
    _birch(s, -150, -20, 100)
    _birch(s, 160, -10, 110)


def woodpile(s: Scene) -> None:
    for row in range(5):
        props.log(s, 96 + 7 * row, -84 + 19 * row, s.about(96, 0.1), s.between(-14, -6))
    for x, y in ((-96, 96), (110, 76), (-40, -116)):
        _stump(s, x, y, 21)
        stand(s, things.axe, x - 6, y + 8, 62, s.between(20, 90), 5)


def cold_campfire(s: Scene) -> None:
    with s.at(-44, 34):
        s.fill(polygon(s.blob(0, 0, 46, 12, 0.2)), dim(ASH, 0.5))
        for turn in (10, 70, 130):
            flat(s, placed(box(-26, -4, 26, 4), turn=turn), NIGHT, 1.4)
        for turn in range(0, 360, 36):
            props.rock(s, *polar(38, turn), 11)
        for turn in (20, 110, 170, 290):
            props.vessel(s, *polar(70, turn), 10, TAN, BONE)
    props.log(s, 50, 118, 110, -12, 11)
    with s.at(-84, -92, 1, -28):
        slab(s, box(-50, -34, 50, 34), pale(TAN, 0.45), 16)
        flat(s, "M-50 0 L50 0 L50 34 L-50 34Z", dim(TAN, 0.2), 1.4)
        flat(s, "M50 -34 L66 0 L50 34 L42 0Z", INK)
        flat(s, box(-30, -24, -12, -10), RED)
    stand(s, things.axe, 118, -84, 60, -50, 4)


def _grave(s: Scene, x: float, y: float) -> None:
    with s.at(x, y, 1, s.between(-12, 12)):
        props.block(s, polygon(s.blob(26, 14, 19, 8, 0.2)), UMBER, 5)
        flat(s, box(-19, -14, 19, 48), dim(TAN), 1.5)
        s.fill(box(-19, -14, 14, 43), INK)
    stand(s, things.cross, x, y - 40, 70, s.between(-24, 24), 9)


def leaning_crosses(s: Scene) -> None:
    for x, y in ((-136, 36), (-96, -72), (-70, 84), (96, -84), (104, 84)):
        _grave(s, x, y)


def ruined_shrine(s: Scene) -> None:
    lamplight(s, 0, -70, 170, FOAM)
    props.block(s, box(-76, -140, 80, -44), dim(ASH, 0.25), 6)
    for x, y in (
        (-76, -140),
        (-76, -110),
        (-76, -80),
        (-46, -146),
        (50, -146),
        (80, -140),
        (80, -108),
    ):
        props.block(s, placed(box(-15, -14, 15, 14), x, y, 1, s.between(-8, 8)), pale(ASH), 14)
    dome = whole("M0 -48 C4 -24 36 -20 32 6 Q30 22 18 26 L18 36 L0 36Z")
    with s.at(116, -10, 1.1, 40):
        slab(s, union(box(-2.5, -78, 2.5, -40), box(-12, -68, 12, -63)), OCHRE, 4)
        props.block(s, dome, OCHRE)
        s.line(pair("M0 -44 C2 -20 20 -10 10 26"), INK, 1.3)
        flat(s, box(-20, 25, 20, 37), TEAL, 1.4)
    flat(s, whole("M0 -164 L24 -140 L24 -88 L0 -88Z"), RED, 2)
    flat(s, oval(0, -128, 15), OCHRE)
    stand(s, horrors.skull, 0, -126, 26, height=2)
    for x in (-34, 36):
        props.flame(s, x, -72, 50)
    for _ in range(8):
        props.rock(s, *s.near(100, 36, 44), s.between(5, 12))
    _grave(s, -142, 10)
    _grave(s, -70, 96)


def stepping_stones(s: Scene) -> None:
    puddle(s, 36, 44, 116, _BOG)
    for x, y, _ in along("M-110 50 Q20 100 190 10", 7):
        props.rock(s, x, y, 21, dim(ASH, 0.15))
    for sweep in range(6):
        flick(s, placed("M-40 0 Q0 -22 44 -2", -10, -118 + 9 * sweep), 2.6, pale(TEAL, 0.2))
    props.reeds(s, 30, 168, 56)


def black_reeds(s: Scene) -> None:
    puddle(s, 10, 26, 112, _BOG)
    for _ in range(7):
        props.lily(s, *s.near(50, 70, 70), s.between(8, 15), s.chance(0.3))
    for x, y in (
        (120, -60),
        (150, 0),
        (168, 66),
        (130, 120),
        (70, 156),
        (0, 160),
        (-70, 146),
        (-130, 130),
        (-110, -76),
    ):
        props.reeds(s, x, y, 70, SLATE)
    stand(s, things.frog_from_above, -70, 60, 34, 40, 3)


def bathhouse(s: Scene) -> None:
    lamplight(s, 96, -76, 220, EMBER)
    flat(s, oval(96, -76, 52), RED, 3)
    s.fill(oval(96, -76, 30), YELLOW)
    for count, radius in ((11, 44), (5, 19)):
        for index in range(count):
            props.rock(s, *polar(radius, index * 360 / count, 96, -76), 12, dim(ASH))
    props.table(s, -160, -64, -112, 96)
    props.vessel(s, 116, 70, 38, "86603c", TEAL)
    props.vessel(s, 62, 118, 15, "86603c", TEAL)
    props.fern(s, -136, 10, 26)
    for x, y in ((40, -100), (10, -60), (130, -10)):
        s.fill(placed(limb(spiral(3, 26, 1.5, s.between(0, 360)), 2, 9, 1), x, y), BONE, 0.4)


def hollow_oak(s: Scene) -> None:
    with s.at(-104, -20):
        roots = (
            placed("M20 0 C50 -16 60 16 92 4", turn=turn, scale=s.about(0.95))
            for turn in range(0, 360, 52)
        )
        props.block(
            s, union(oval(0, 0, 48), *(limb(root, 30, 13, 2) for root in roots)), "86603c", 10
        )
        body(s, star(0, 0, 47, 40, 11), TAN, 1.6, 5)
        s.fill(polygon(s.blob(0, 0, 31, 9, 0.15)), INK)
        s.fill(pair("M4 2 L17 -5 L13 5Z"), YELLOW)
    for index, (x, y, _) in enumerate(along("M60 96 L140 10", 5)):
        shoes = placed(pair(oval(6, 0, 4.4, 10)), x, y, 1, -40)
        slab(s, shoes, RED if index % 2 == 0 else TAN, 3, 1.2)


def wolf_den(s: Scene) -> None:
    with s.at(62, -92):
        s.fill(oval(0, 0, 74, 52), INK)
        for turn in range(160, 390, 25):
            props.rock(s, *polar(66, turn, 0, 8), s.between(21, 29))
        for x, y in ((-20, 0), (22, 14)):
            s.fill(placed(pair("M3 2 L14 -4 L11 4Z"), x, y), YELLOW)
    things.chain(s, "M140 36 Q110 90 50 70", 12)
    props.vessel(s, 140, 36, 9, ASH, SLATE)
    props.remains(s, 76, -14, 44, 5, 1)


def skull_fence(s: Scene) -> None:
    props.remains(s, -96, -108, 40, 9, 4)
    props.remains(s, -20, 140, 30, 4, 0)
    for rib in range(5):
        slab(
            s,
            placed(limb("M-26 14 Q0 -22 26 14", 1, 6, 1), 110, -120 + 13 * rib, 1 - rib * 0.09),
            BONE,
            4,
            1.2,
        )
    slab(s, box(107, -138, 113, -58, 3), BONE, 3, 1.2)


def bone_gate(s: Scene) -> None:
    stand(s, things.hens_leg, -40, -82, 230, 8, 16)
    props.remains(s, 100, 70, 30, 3, 0)


def hens_legs(s: Scene) -> None:
    stand(s, things.hens_leg, -125, -28, 230, -6, 16)
    for step in range(3):
        props.log(s, 30, -128 + 19 * step, 90, s.between(-4, 4), 7)
    for _ in range(9):
        feather = placed("M-14 0 Q0 -8 14 0 Q0 6 -14 0Z", *s.near(60, 60, 90), 1, s.between(0, 180))
        flat(s, feather, TAN, 1)


def stove(s: Scene) -> None:
    props.block(s, box(-130, -142, 20, -30), BONE, 18)
    s.line(polygon([(x, -126 + 9 * (x % 2)) for x in range(-120, 14, 11)], closed=False), RED, 3)
    flat(s, "M-98 -30 L-98 -70 Q-55 -124 -12 -70 L-12 -30Z", INK)
    props.blaze(s, -55, -58, 62)
    props.vessel(s, -86, 92, 38, SLATE, BILE)
    stand(s, horrors.bone, -80, 86, 56, 40, 3)
    for row in range(3):
        props.log(s, 84, -126 + 17 * row, 80, s.between(-6, 6), 8)
    stand(s, things.broom, 50, 124, 110, 82, 5)


def loom(s: Scene) -> None:
    rug(s, -110, -6, 110, 84, SLATE)
    props.block(s, box(-84, -140, 84, -44), UMBER)
    s.fill(box(-72, -130, 72, -54), INK)
    for y in range(-126, -54, 5):
        s.line(f"M-72 {y} L72 {y}", BONE, 1.3)
    flat(s, box(-72, -130, 4, -54), RED)
    for x in (-54, -18):
        for y in (-110, -74):
            s.fill(star(x, y, 14, 6, 4), BONE)
    slab(s, box(10, -146, 19, -38), TAN, 5)
    props.table(s, -90, 108, 90, 142)
    for x, colour in zip(range(-66, 70, 44), (TEAL, PLUM, MOSS, RED), strict=True):
        stand(s, partial(things.jar, colour=colour), x, 123, 34, height=3)
    props.flame(s, 110, -100, 130)


def threshold(s: Scene) -> None:
    props.vessel(s, 84, 70, 42, ASH, NIGHT)
    slab(s, limb("M84 74 L124 -6", 22, 11, 14), TAN, 9)
    slab(s, box(6, -140, 128, -56), INK, 12)
    for x in range(28, 120, 20):
        s.fill(placed(pair(oval(3.6, 0, 2.6)), x - 11, s.between(-120, -76)), BONE)
    for x in range(6, 130, 20):
        flat(s, box(x - 2, -142, x + 2, -54), TAN, 1)
    rug(s, -100, 20, 10, 130, MOSS)
    props.table(s, -120, -138, -30, -84)
    props.vessel(s, -92, -111, 16, BONE, RED)
    props.flame(s, -52, -110, 130)


FURNISHERS = (
    milestone,
    forest_edge,
    white_birches,
    weeping_birch,
    fairy_ring,
    woodpile,
    cold_campfire,
    leaning_crosses,
    ruined_shrine,
    stepping_stones,
    black_reeds,
    bathhouse,
    hollow_oak,
    wolf_den,
    skull_fence,
    bone_gate,
    hens_legs,
    stove,
    loom,
    threshold,
)
