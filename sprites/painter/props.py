"""Objects that appear in several pictures. Each stands upright, centred, about 100 units long."""

from sprites.painter.brushes import Canvas, radial
from sprites.painter.palette import (
    BLACK,
    BLOOD,
    BONE,
    GOLD,
    INK,
    IRON,
    LEATHER,
    STEEL,
    WHITE,
    WOOD,
    darker,
    lighter,
    mix,
)
from sprites.painter.shapes import (
    Shape,
    along,
    box,
    flipped,
    limb,
    oval,
    pair,
    placed,
    polar,
    polygon,
    star,
    union,
    whole,
)

SKULL = whole("M0 -34 C18 -34 28 -22 27 -6 Q26 0 24 3 Q28 10 22 14 L15 16 L13 24 L0 25Z")
HEART = whole("M0 -18 C8 -40 40 -34 38 -8 C36 10 14 24 0 38Z")
HAND = union(
    "M-14 -4 L14 -6 Q17 12 9 26 L9 38 L-9 38 L-9 26 Q-16 14 -14 -4Z",
    limb("M-10.6 0 Q-14 -16 -15 -29", 7.4, 6.4, 5),
    limb("M-3 -2 Q-4 -20 -3.6 -35", 7.4, 6.6, 5),
    limb("M4.4 -2 Q6.4 -18 8 -31", 7.2, 6.2, 5),
    limb("M11 1 Q16 -10 19 -20", 6.6, 5.6, 4.4),
    limb("M-7 19 Q-20 14 -26 -1", 12, 8, 5.4),
)
FLAME_TONGUES = (
    "M0 30 C-22 30 -28 10 -19 -8 Q-17 0 -12 2 C-16 -16 -2 -24 -3 -44 C10 -34 13 -22 11 -10 "
    "Q17 -12 18 -21 C30 -2 26 30 0 30Z"
)


def jewel(c: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    """A polished stone, lit through."""
    stone = oval(x, y, radius)
    c.line(stone, INK, min(1.4, radius * 0.5))
    tones = (lighter(colour, 0.55), colour, darker(colour, 0.6))
    c.fill(stone, radial((x + radius * 0.25, y + radius * 0.35), radius * 1.35, tones))
    c.fill(oval(x - radius * 0.35, y - radius * 0.4, radius * 0.28, radius * 0.22), WHITE, 0.9)


def cut_gem(c: Canvas, rim: list[tuple[float, float]], colour: str, ink: float = 5) -> None:
    """A faceted stone about the origin, whose facets are lit by the way that they face."""
    table = [(x * 0.52, y * 0.52) for x, y in rim]
    c.line(polygon(rim), darker(colour, 0.85), ink)
    for index, (x, y) in enumerate(rim):
        last_x, last_y = rim[index - 1]
        facing = complex(x + last_x, y + last_y)
        lit = -(facing.real * 0.6 + facing.imag * 0.8) / abs(facing)
        facet = polygon([rim[index - 1], rim[index], table[index], table[index - 1]])
        c.fill(facet, lighter(colour, lit * 0.55) if lit > 0 else darker(colour, -lit * 0.55))
        c.line(facet, lighter(colour, 0.6), ink * 0.16, 0.5)
    c.fill(polygon(table), radial((10, 12), 40, (lighter(colour, 0.6), colour, colour)))


def glint(c: Canvas, x: float, y: float, size: float, colour: str = WHITE) -> None:
    c.glow(x, y, size, colour, 0.8)
    c.fill(star(x, y, size, size * 0.13, 4), WHITE)


def studs(c: Canvas, spine: Shape, count: int, radius: float, colour: str = GOLD) -> None:
    for x, y, _ in along(spine, count):
        jewel(c, x, y, radius, colour)


def strands(
    c: Canvas, mass: Shape, colour: str, source: tuple[float, float], length: float, count: int
) -> None:
    """Hair or fur within a shape, combed away from one point."""
    with c.inside(mass):
        for _ in range(count):
            x, y = c.between(-50, 50), c.between(-50, 50)
            away = complex(x - source[0], y - source[1])
            reach = away / abs(away) * length * c.between(0.6, 1.2)
            bend = f"{x + reach.real * 0.65:.2f} {y + reach.imag * 0.4:.2f}"
            hair = f"M{x:.2f} {y:.2f} Q{bend} {x + reach.real:.2f} {y + reach.imag:.2f}"
            tone = c.random.choice((lighter(colour, 0.3), darker(colour, 0.55)))
            c.fill(limb(hair, 0, 1.1, 0), tone, 0.7)


def mane(c: Canvas, y: float, reach: float, colour: str) -> None:
    """Rings of shaggy locks about a head, lighter towards the middle."""
    for length, tone, offset in ((reach, darker(colour, 0.3), 0), (reach * 0.83, colour, 9)):
        for turn in range(180 - offset, -1, -18):
            for flip in (False, True):
                with c.at(0, y, flip=flip), c.at(turn=turn):
                    lock = f"M0 -12 Q-6 {-length * 0.7} 3 {-length * c.between(0.95, 1.03):.1f}"
                    c.form(limb(lock, 9, 14, 11, 0.4), tone, 0.5, 0.35, 1.8)
                    c.fill(limb(lock, 0, 1.6, 1, 0), lighter(tone, 0.4), 0.6)


def feather(c: Canvas, colour: str, tip: str, length: float = 30) -> None:
    """A feather that grows upward from the origin."""
    with c.at(scale=length / 30):
        vane = whole("M0 0 C5 -6 6.5 -20 0 -30Z")
        c.form(vane, colour, 20 / length)
        with c.inside(vane):
            c.fill("M-7 -23 L0 -19 L7 -23 L7 -32 L-7 -32Z", tip, 0.9)
            for y in range(-22, -2, 3):
                c.line(pair(f"M0 {y} L5 {y - 4}"), INK, 0.3, 0.4)
        c.line("M0 2 L0 -26", lighter(colour, 0.6), 0.5)


def wing(c: Canvas, tones: tuple[str, str, str, str]) -> None:
    """The right wing, raised, in rows of feathers that hang from its leading edge."""
    edge = "M8 6 C22 4 20 -14 33 -21"
    for reach, count, tone in zip((25, 17, 10.5, 5.6), (21, 22, 24, 28), tones, strict=True):
        for index, (x, y, _) in enumerate(along(edge, count)):
            share = index / (count - 1)
            turn = 178 - 58 * share - 88 * share**5 + c.between(-2, 2)
            length = reach * c.between(0.94, 1.06) * (1.1 - 0.25 * share**3)
            with c.at(x, y, length / 90, turn):
                plume = whole("M0 0 C9 -20 13 -70 0 -90Z")
                c.form(plume, mix(tone, "284888", c.between(0, 0.3)), 0.5, 0.4)
                c.line("M0 0 L0 -80", lighter(tone, 0.5), 0.6, 0.6)
                for barb in range(-76, -10, 5):
                    c.line(pair(f"M0 {barb} L6 {barb - 7}"), INK, 0.3, 0.25)

    c.fill(limb(edge, 2.4, 2, 1.4, 0.2), tones[-1])


def blade(c: Canvas, half: Shape, colour: str = STEEL) -> None:
    """A double-edged blade from its right half, ridged down the middle."""
    c.metal(whole(half), colour, 0.7)
    c.fill(half, darker(colour, 0.7), 0.4)
    c.fill(flipped(half), WHITE, 0.25)


def grip(c: Canvas, top: float, bottom: float, radius: float = 2.4, colour: str = LEATHER) -> None:
    c.form(box(-radius, top, radius, bottom, 1), colour, 0.6)
    for x, y, _ in along(f"M0 {top + 1.5} L0 {bottom - 1.5}", int((bottom - top) / 2.2)):
        c.line(f"M{x - radius} {y + 0.6} L{x + radius} {y - 0.6}", INK, 0.45, 0.8)


def shaft(c: Canvas, top: float, bottom: float, radius: float = 1.8) -> None:
    c.form(box(-radius, top, radius, bottom, radius), WOOD, 0.6)


def sword(c: Canvas) -> None:
    blade(c, "M0 -54 L5 -43 L5.8 22 L0 22Z")
    c.fill(limb("M0 20 L0 -30", 2.6, 2, 0.4), darker(STEEL, 0.55))
    grip(c, 25, 43)
    c.metal(whole("M0 18 Q5 22 12 21 L17 17 Q19 25 12 26 L0 27Z"), GOLD, 0.7)
    c.metal(oval(0, 46, 5), GOLD, 0.7)
    jewel(c, 0, 46, 2.2, BLOOD)
    jewel(c, 0, 23.3, 2, BLOOD)


def scimitar(c: Canvas) -> None:
    edge = "M-3 24 C-5 0 -3 -28 12 -52 L11 -38 L15 -35 C6 -18 4 2 3 24Z"
    c.metal(edge, lighter(STEEL, 0.2), 0.7)
    grip(c, 26, 42)
    c.metal(limb("M-9 27 Q0 24 9 22", 3, 4, 3), GOLD, 0.7)
    c.metal(oval(1, 44, 3.6), GOLD, 0.7)


def dagger(c: Canvas) -> None:
    blade(c, "M0 -48 Q8 -26 7 12 L0 12Z")
    grip(c, 15, 38, 3.4)
    c.metal(box(-13, 10, 13, 16, 2.5), IRON, 0.7)
    c.metal(whole("M0 36 L4 36 L7 42 L0 48Z"), IRON, 0.7)


def spear(c: Canvas, head: str = STEEL) -> None:
    shaft(c, -26, 70)
    blade(c, "M0 -54 Q9 -36 6 -30 L2 -23 L0 -23Z", head)
    grip(c, -25, -17, 2.4, BLOOD)


def stone_axe(c: Canvas) -> None:
    shaft(c, -48, 50, 2.4)
    c.form("M-8 -42 L4 -43 L17 -49 L21 -38 L18 -26 L4 -33 L-9 -35Z", "9a9a94")
    c.line("M-3 -44 L3 -32 M3 -44 L-3 -32", BONE, 1.4)


def arrow(c: Canvas) -> None:
    c.form(whole("M0 26 L5.5 33 L5.5 47 L0 42Z"), BLOOD, 0.6)
    c.form(box(-1.1, -38, 1.1, 47, 1), "d8b678", 0.6)
    blade(c, "M0 -49 L5.5 -33 L0 -36Z")


def skull(c: Canvas, colour: str = BONE, eyes: str = "") -> None:
    jaw = whole("M0 20 L14 18 L20 10 L18 27 Q12 37 0 37Z")
    c.form(jaw, darker(colour, 0.12))
    c.fill(box(-13, 18, 13, 29, 3), INK)
    c.form(SKULL, colour)
    c.fill(pair("M4 -3 L19 -11 Q24 -4 20 4 Q12 9 6 4Z"), INK)
    c.line(pair("M3 -6 Q12 -11 21 -15"), darker(colour, 0.5), 1.2, 0.7)
    c.fill(whole("M0 4 L4.5 13 L2 15 L0 13Z"), INK)
    c.line("M6 -33 L8 -26 L4 -22 L7 -17 M8 -26 L13 -24", INK, 0.7, 0.7)
    for x in (-10, -6, -2, 2, 6, 10):
        c.form(box(x - 1.7, 27, x + 1.7, 31, 1), colour, 0.35)
        c.form(box(x - 1.7, 19.5, x + 1.7, 25.6, 1.3), colour, 0.35)
    if eyes:
        c.radiant(pair(oval(13, -1, 2.6)), eyes, 3)


def mirror(c: Canvas) -> None:
    """A tall glass in a gilt frame, with something stirring in it."""
    gilt, glass = darker(GOLD, 0.1), oval(0, -4, 21, 31)
    c.metal(whole("M0 26 L5 28 Q6 38 23 41 L23 46 L0 46Z"), gilt, 1.1)
    c.metal(pair(limb("M8 32 C40 30 26 4 31 -12 Q37 -20 38 -11", 5, 5, 4, 1)), gilt, 1.1, 1.4)
    c.metal(whole("M0 -49 L5 -41 L14 -44 L13 -34 L0 -32Z"), gilt, 1.1)
    c.metal(oval(0, -4, 27, 37), GOLD, 1.1, 2.4)
    c.line(glass, INK, 2)
    c.fill(glass, radial((-6, -16), 52, ("e4f8ff", "68a8d8", "3c3478", "181030")))
    with c.inside(glass):
        c.mist("8858d0", 14, 0.6)
        c.fill("M-24 2 L14 -40 L24 -38 L-24 16Z M-24 22 L24 -31 L24 -27 L-24 26Z", WHITE, 0.4)
    studs(c, oval(0, -4, 24.2, 34.2), 13, 1.5, BLOOD)
    glint(c, -10, -22, 10)


def fire(c: Canvas) -> None:
    outer, middle, core = "e0401a", "ff9a24", "fff0a8"
    c.glow(0, 4, 58, middle, 0.7)
    c.fill(FLAME_TONGUES, outer, blur=0.6)
    c.fill(placed(flipped(FLAME_TONGUES), 0, 8, 0.72), middle, blur=0.8)
    c.fill(placed(FLAME_TONGUES, 0, 17, 0.42), core, blur=0.8)


def rays(c: Canvas, x: float, y: float, reach: float, colour: str, count: int = 18) -> None:
    light = radial((x, y), reach, (colour + "b0", colour + "48", colour + "00"))
    for index in range(count):
        angle, width = index * 360 / count + c.between(-4, 4), c.between(1.5, 5)
        edges = [polar(reach, angle + side, x, y) for side in (-width, width)]
        c.fill(polygon([(x, y), *edges]), light, blur=reach / 150)


def scaled_body(c: Canvas, spine: Shape, colour: str, *widths: float) -> None:
    """A length of serpent, with diamonds down its back."""
    body = limb(spine, *widths)
    girth = max(widths)
    c.form(body, colour, depth=girth * 0.22)
    with c.inside(body):
        for x, y, heading in along(spine, 16):
            diamond = placed("M-3 0 L0 -3.4 L3 0 L0 3.4Z", x, y, girth / 13, heading)
            c.fill(diamond, BLACK, 0.45)
            c.line(diamond, lighter(colour, 0.6), girth / 26, 0.6)
