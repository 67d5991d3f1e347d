"""What stands in each area of Marrow Hall. The origin is the middle of the area."""

from functools import partial

from sprites.painter.boards.scene import Scene
from sprites.painter.hellboy import horrors, things
from sprites.painter.hellboy.boards import props
from sprites.painter.hellboy.boards.floors import puddle, ripples, rug
from sprites.painter.hellboy.boards.shadows import lamplight, raised, stand
from sprites.painter.hellboy.ink import (
    ASH,
    BONE,
    EMBER,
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
    box,
    limb,
    oval,
    placed,
    polar,
    polygon,
    ring,
    spiral,
    star,
    whole,
)

_CARPET = "2e3a4c"
"""Not red, on which the enemies' red rings would be lost."""


def _boat(s: Scene, x: float, y: float, turn: float) -> None:
    with s.at(x, y, 1, turn):
        hull = whole("M0 -84 Q42 -36 31 40 L24 72 L0 74Z")
        slab(s, hull, TAN, 9, 2)
        flat(s, placed(hull, scale=0.82), dim(UMBER))
        for thwart in (-26, 12, 46):
            slab(s, box(-27, thwart, 27, thwart + 11), TAN, 5)
        slab(s, limb("M-14 50 L38 -52", 4, 4, 4, 11), pale(TAN), 3, 1.3)


def jetty(s: Scene) -> None:
    for row in range(-11, 12):
        half, y = 104 * (1 - (row / 12) ** 2) ** 0.5, row * 9 - 60
        x = s.between(-14, 14) - 410
        flick(s, f"M{x - half * 1.15:.0f} {y} L{x + half * 1.15:.0f} {y}", s.between(7, 13), RED)
    _boat(s, -50, -172, 82)
    _boat(s, -268, 52, -16)
    for x in (-185, -60, 65, 190):
        for y in (-106, 104):
            props.vessel(s, x, y, 13, UMBER, TAN)
    s.line("M-185 -106 Q-150 -130 -120 -166 M-185 104 Q-240 60 -284 -16", TAN, 2.4)
    with s.at(130, -66):
        s.line(spiral(3, 21, 3.5), INK, 7)
        s.line(spiral(3, 21, 3.5), pale(TAN), 3.4)
    for x, y, size, turn in ((-270, -190, 1.05, -10), (110, -178, 0.7, 8)):
        ripples(s, x, y + 40 * size, 40, TEAL)
        stand(s, things.tentacle, x, y, 90 * size, turn, 4)
    puddle(s, -110, 30, 34)
    props.block(s, placed(box(-24, -18, 24, 18), 128, 64, 1, 12), UMBER)
    props.weed(s, -130, 108, 56, -80)
    props.flame(s, -60, -106, 120)


def porch(s: Scene) -> None:
    for step in range(3, 0, -1):
        reach = 62 + 26 * step
        props.block(
            s, box(5 - reach, -130, 5 + reach, -118 + 21 * step, 3), dim(ASH, 0.08 * step), 6
        )
    s.fill("M-40 -125 L50 -125 L120 90 L-110 90Z", YELLOW, 0.17)
    puddle(s, 130, 56, 44)
    for x, y in ((-210, -96), (220, -96), (-210, 106), (-70, 112), (70, 112), (205, 62)):
        props.block(s, box(x - 21, y - 21, x + 21, y + 21), ASH, 14)
        body(s, star(x, y, 16, 14, 12), pale(ASH, 0.5), 1.4)
    for x in (-150, 160):
        props.flame(s, x, -98, 100)
    props.weed(s, 150, 132, 70, -130)


def vestibule(s: Scene) -> None:
    rug(s, -110, 26, 110, 104, dim(TEAL, 0.3))
    puddle(s, -190, 10, 50)
    puddle(s, 124, 30, 30)
    props.table(s, 190, -6, 270, 32, UMBER)
    stand(s, things.watch, 232, 12, 44)
    slab(s, oval(-284, -34, 32), OCHRE, 12)
    for radius in (25, 16, 6):
        s.line(oval(-284, -34, radius), dim(OCHRE, 0.7), 2)
    for x in (-205, 205):
        props.vessel(s, x, 92, 17, TEAL, NIGHT)
        props.weed(s, x, 92, 40, -90)


def hall_west(s: Scene) -> None:
    for step in range(6, 0, -1):
        props.block(s, box(-150, -125, -128 + 27 * step, -62), dim(TAN, 0.55 - 0.09 * step), 7)
    slab(s, box(-152, -64, 40, -56, 3), UMBER, 8)
    props.seat(s, -120, 104, 250, 1.25)


def hall_east(s: Scene) -> None:
    with s.at(-175, 40):
        lamplight(s, 0, 0, 280)
        rug(s, -190, -92, 190, 112, _CARPET)
        for turn in (20, 140, 250):
            props.weed(s, *polar(44, turn), 52, turn)
        with raised(s, 0, 0, 80, 6):
            flat(s, ring(0, 0, 36, 32), OCHRE, 1.4)
            for turn in range(0, 360, 45):
                flat(s, placed(limb("M0 0 C24 -22 40 22 64 0", 5, 3), turn=turn), OCHRE, 1.4)
                flat(s, oval(*polar(64, turn), 10), OCHRE, 1.4)
            body(s, star(0, 0, 16, 11, 8), OCHRE, 1.4)
        for turn in range(0, 360, 45):
            props.flame(s, *polar(64, turn), 20)
    props.table(s, 90, -116, 152, -78, UMBER)
    props.flame(s, 120, -96)
    props.block(s, polygon(s.blob(120, 110, 14, 5, 0.3)), ASH, 5)
    puddle(s, 70, 96, 36)


def stacks(s: Scene) -> None:
    lamplight(s, -10, 10, 170)
    for x, y, length, turn in (
        (-10, -166, 270, 0),
        (-10, 166, 270, 180),
        (112, 70, 150, 90),
        (-52, -96, 150, 0),
        (-60, 100, 130, 172),
    ):
        props.shelf(s, x, y, length, turn)
    for _ in range(9):
        cover = placed(box(-9, -12, 9, 12), *s.near(40, 70, 50), 1, s.between(0, 180))
        slab(s, cover, s.random.choice((TEAL, dim(RED), PLUM, MOSS)), 4, 1.3)


def reading_bay(s: Scene) -> None:
    rug(s, -50, -76, 120, 96, dim(TEAL, 0.1))
    props.seat(s, -158, 12, -90, 1.3)
    props.table(s, -136, -54, -66, 80, UMBER)
    stand(s, things.book, -101, 18, 66, -84, 3)
    props.flame(s, -100, -34, 150)
    props.shelf(s, 50, 160, 170, 180)
    props.vessel(s, -70, -112, 22, OCHRE, TEAL)
    for _ in range(6):
        flat(s, placed(box(-7, -9, 7, 9), *s.near(-40, 110, 44), 1, s.between(0, 90)), BONE)


def nave(s: Scene) -> None:
    rug(s, -60, -200, 30, 70, _CARPET)
    for left, right in ((-218, -92), (62, 186)):
        for y in (-86, -36, 14, 64) if left < 0 else (-88, 78):
            with s.at((left + right) / 2, y, 1, s.between(-5, 5)):
                slab(s, box(-56, -9, 56, 12), "86603c", 9)
                slab(s, box(-60, -14, 60, -7, 2), TAN, 3)
    puddle(s, 110, 0, 44)


def altar(s: Scene) -> None:
    for index, colour in enumerate((RED, OCHRE, TEAL, OCHRE, RED)):
        pane = placed("M-9 50 L9 50 L22 250 L-22 250Z", 0, -190, 1, 17 * index - 34)
        s.fill(pane, colour, 0.36)
    props.block(s, box(-100, -112, 100, -22, 10), dim(ASH, 0.15), 7)
    props.block(s, box(-68, -100, 68, -48), BONE, 14)
    flat(s, "M-22 -101 L22 -101 L22 -34 L0 -24 L-22 -34Z", RED, 1.4)
    s.line("M0 -90 L0 -46 M-13 -76 L13 -76", OCHRE, 5)
    for x, y in ((-48, -72), (48, -72), (-126, 10), (126, 10), (-116, 30), (130, 34)):
        props.flame(s, x, y, 56)
    props.vessel(s, 116, 98, 24, ASH, TEAL)


def _gallery(s: Scene, walls: tuple[int, ...], first: int) -> None:
    for index, x in enumerate(walls):
        lamplight(s, x, -66, 62)
        marrow = partial(things.portrait, throat=(first + index) / 8)
        stand(s, marrow, x, -84, 64, s.between(-7, 7))


def west_gallery(s: Scene) -> None:
    rug(s, -205, -30, 615, 50, _CARPET)
    _gallery(s, (-185, -115, -45, 25), 0)
    for x in (-140, 10, 160):
        props.block(s, box(x - 17, 76, x + 17, 110), ASH)
        stand(s, horrors.skull, x, 91, 30, height=3)


def east_gallery(s: Scene) -> None:
    _gallery(s, (-160, -85, -10, 65, 140), 4)
    puddle(s, 120, 66, 42)
    props.weed(s, 178, 110, 56, -140)
    props.seat(s, 20, 92, 170, 1.2)


def long_table(s: Scene) -> None:
    rug(s, -110, -128, 330, 30, dim(SLATE, 0.05))
    places = range(-50, 290, 62)
    for x in places:
        props.seat(s, x, -108, s.between(-12, 12))
        props.seat(s, x, -2, s.between(160, 200))
    props.block(s, box(-84, -94, 292, -16, 8), pale(TAN, 0.6), 14)
    flat(s, box(-84, -62, 292, -48), RED, 0.8)
    for x in places:
        for y in (-77, -33):
            props.vessel(s, x, y, 11, BONE, MOSS)
    for x in (-20, 228):
        props.flame(s, x, -54, 110)
    props.vessel(s, 104, -55, 20, ASH, MOSS)
    stand(s, things.tentacle, 110, -26, 64, 170, 4)
    stand(s, things.frog_from_above, 42, -54, 32, 100, 3)
    props.table(s, 60, 108, 190, 142, UMBER)
    for x in (84, 122, 164):
        props.vessel(s, x, 123, 10, OCHRE, dim(RED))


def hearth(s: Scene) -> None:
    props.block(s, box(86, -72, 158, 72), ASH, 8)
    flat(s, box(100, -50, 156, 50), INK)
    for turn in (70, 110):
        props.log(s, 126, 10, 66, turn, 7)
    props.blaze(s, 124, -4, 62)
    props.seat(s, 34, 92, 232, 1.6)


def cooking_range(s: Scene) -> None:
    props.block(s, box(-124, 76, 70, 140), SLATE)
    for x, holds in ((-88, EMBER), (-28, MOSS), (34, EMBER)):
        props.vessel(s, x, 106, 23, "b8703c" if holds == MOSS else NIGHT, holds)
    lamplight(s, -28, 84, 170, EMBER)
    for x, turn in ((-84, 62), (86, -24)):
        slab(s, placed(box(-44, -7, 44, 7), x, -106, 1, turn), TAN, 6)
    props.table(s, -126, -50, -76, 44)
    stand(s, things.axe, -102, -4, 56, 20, 3)
    props.remains(s, 100, 96, 16, 3, 1)


def scullery(s: Scene) -> None:
    props.block(s, box(58, -120, 118, 30), pale(ASH))
    for y in (-82, -8):
        flat(s, box(68, y - 28, 108, y + 28, 8), dim(TEAL, 0.2), 1.5)
        ripples(s, 88, y, 16)
    puddle(s, 26, 30, 48)
    for x, y in ((86, 146), (34, 154), (88, 92)):
        props.vessel(s, x, y, 25, "86603c", dim(TAN))
    props.table(s, -110, -176, 40, -136)
    for x, colour in zip(range(-90, 30, 27), (TEAL, RED, OCHRE, MOSS, PLUM), strict=True):
        stand(s, partial(things.jar, colour=colour), x, -156, 34, height=3)
    stand(s, things.broom, -70, 140, 90, 64, 4)
    props.flame(s, -100, -120, 130)


def fernery(s: Scene) -> None:
    for x, y, radius in (
        (-190, 86, 56),
        (-120, 104, 40),
        (-40, 100, 44),
        (200, 30, 60),
        (164, 92, 44),
        (208, -70, 50),
        (-190, -92, 44),
    ):
        props.fern(s, x, y, radius)
    for x, y in ((-84, 74), (176, -24), (-140, -104)):
        props.vessel(s, x, y, 12, "a85a38", dim(UMBER))


def lily_pond(s: Scene) -> None:
    slab(s, oval(0, 10, 140), ASH, 8, 2)
    for turn in range(0, 360, 15):
        s.line(placed("M120 0 L140 0", 0, 10, 1, turn), INK, 2)
    flat(s, oval(0, 10, 122), INK)
    s.fill(oval(4, 15, 115), dim(TEAL, 0.2))
    ripples(s, 0, 14, 74, pale(TEAL, 0.15))
    things.chain(s, "M120 -90 Q70 -60 30 -10", 11, 1.2)
    for index, turn in enumerate(range(0, 300, 27)):
        props.lily(s, *polar(s.between(78, 106), turn, 0, 10), s.between(14, 27), index % 3 == 0)
    for turn in (170, 205, 240, 275, 310, 350):
        props.fern(s, *polar(178, turn, 0, 30), s.between(34, 46))


def ossuary(s: Scene) -> None:
    for y in range(-70, 90, 30):
        props.remains(s, -112, y, 16, 3, 2)
    for x in range(-60, 110, 32):
        props.remains(s, x, -118, 12, 2, 2)
    coffin = placed(whole("M0 -58 L16 -58 L27 -30 L17 58 L0 58Z"), 20, 104, 1, 84)
    props.block(s, coffin, ASH)
    s.line("M-14 108 L60 100 M36 88 L39 117", INK, 4)
    props.flame(s, -56, -62, 100)


def crypt_stair(s: Scene) -> None:
    for step in range(5):
        top = 56 + 22 * step
        props.block(
            s, box(-104 + 7 * step, top, 62 - 7 * step, top + 22), dim(ASH, 0.5 - 0.1 * step), 2
        )
    for x in (-70, 70):
        props.block(s, box(x - 30, -156, x + 30, -56, 3), ASH, 16)
        effigy = whole("M0 -24 L18 -20 L14 10 L7 42 L0 42Z")
        body(s, placed(effigy, x, -104), pale(ASH), 1.4)
        s.line(placed("M-14 -14 L9 2 M14 -14 L-9 2 M0 10 L0 40", x, -104), INK, 1.6)
        stand(s, horrors.skull, x, -137, 27, height=2)
    puddle(s, 60, 4, 40)
    props.flame(s, 0, -120, 120)


def black_pool(s: Scene) -> None:
    lamplight(s, 10, -2, 170, RED)
    for turn in range(0, 360, 18):
        props.rock(s, *polar(118, turn, 10, -2), 19, dim(ASH, 0.2))
    s.fill(oval(10, -2, 108), INK)
    for radius in (46, 96):
        ripples(s, 10, -2, radius, dim(RED, 0.2))
    for x, y, turn in ((-66, -70, -40), (92, 44, 60)):
        stand(s, things.tentacle, x, y, 96, turn, 5)


FURNISHERS = (
    jetty,
    porch,
    vestibule,
    hall_west,
    hall_east,
    stacks,
    reading_bay,
    nave,
    altar,
    west_gallery,
    east_gallery,
    long_table,
    hearth,
    cooking_range,
    scullery,
    fernery,
    lily_pond,
    ossuary,
    crypt_stair,
    black_pool,
)
