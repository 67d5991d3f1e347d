"""Furniture and plants as seen from above, in a map's units."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from shapely import LineString

from sprites.painter.boards.plan import Plan, paced
from sprites.painter.boards.scene import Scene, traced
from sprites.painter.hellboy import agents, horrors
from sprites.painter.hellboy.boards.floors import ripples, room, weathered
from sprites.painter.hellboy.boards.shadows import lamplight, stand
from sprites.painter.hellboy.ink import (
    ASH,
    BILE,
    BONE,
    EMBER,
    INK,
    MOSS,
    OCHRE,
    PLUM,
    RED,
    TAN,
    TEAL,
    UMBER,
    YELLOW,
    body,
    dim,
    flat,
    flick,
    pale,
    pocks,
    slab,
)
from sprites.painter.shapes import (
    Shape,
    along,
    box,
    limb,
    minus,
    oval,
    placed,
    polygon,
    star,
)

Furnisher = Callable[[Scene], None]


def furnish(s: Scene, plan: Plan, furnishers: Iterable[Furnisher]) -> None:
    """Run each furnisher with the origin at the middle of the area that it is named after."""
    for furnisher in furnishers:
        area = plan.board.areas[furnisher.__name__.replace("_", "-")]
        # Lamplight stays indoors, or it would betray a hidden room.
        reach = room(plan, area.room) if area.room and area.kind == "hut" else plan.frame
        with s.inside(traced(reach)), s.at(*plan.middle(area.id)):
            furnisher(s)


def block(s: Scene, shape: Shape, colour: str, height: float = 12) -> None:
    slab(s, shape, colour, height)
    body(s, shape, colour, 1.6, 4)
    pocks(s, shape, 4, 1.4, dim(colour, 0.75))


def rock(s: Scene, x: float, y: float, radius: float, colour: str = ASH) -> None:
    stone = polygon(s.blob(x, y, radius, 6, 0.2))
    slab(s, stone, colour, min(9, radius / 2))
    body(s, stone, weathered(s, colour, 0.25), 1.4)


def table(
    s: Scene, left: float, top: float, right: float, bottom: float, colour: str = TAN
) -> None:
    block(s, box(left, top, right, bottom, 2), colour, 14)
    for y in range(int(top) + 14, int(bottom) - 6, 14):
        flick(s, f"M{left + 3} {y} L{right - 3} {y}", 1.8, dim(colour, 0.7))


def seat(s: Scene, x: float, y: float, turn: float, size: float = 1) -> None:
    """A chair that faces south until it is turned."""
    with s.at(x, y, size, turn):
        slab(s, box(-14, -13, 14, 14, 4), dim(RED, 0.3), 7)
        s.line(box(-9, -7, 9, 9, 3), dim(RED, 0.6), 1.4)
        slab(s, box(-17, -19, 17, -11, 3), UMBER, 4)


def vessel(s: Scene, x: float, y: float, radius: float, colour: str, holds: str) -> None:
    """A bowl, pot, tub or barrel."""
    slab(s, oval(x, y, radius), colour, radius / 3, 1.4)
    flat(s, oval(x, y, radius * 0.74), INK, 0.6)
    s.fill(oval(x + radius * 0.07, y + radius * 0.07, radius * 0.64), holds)
    if radius > 16:
        ripples(s, x + 1, y + 1, radius * 0.45, pale(holds))


def flame(s: Scene, x: float, y: float, reach: float = 60) -> None:
    lamplight(s, x, y, reach)
    slab(s, oval(x, y, 6), BONE, 3, 1.3)
    flat(s, placed(agents.FLAME, x, y - 7, 0.17), YELLOW, 0.9)


def blaze(s: Scene, x: float, y: float, size: float) -> None:
    lamplight(s, x, y, size * 3.6, EMBER)
    stand(s, agents.fire, x, y, size, height=2)


def shelf(s: Scene, x: float, y: float, length: float, turn: float = 0) -> None:
    with s.at(x, y, 1, turn):
        slab(s, box(-length / 2, -18, length / 2, 18), UMBER, 14)
        s.fill(box(4 - length / 2, -13, length / 2 - 4, 14), INK)
        left = 5 - length / 2
        while (right := left + s.between(5, 10)) < length / 2 - 5:
            colour = s.random.choice((RED, OCHRE, TEAL, TAN, MOSS, PLUM, TAN))
            flat(s, box(left, -12, right, s.between(4, 14)), dim(colour, s.between(0, 0.3)), 0.8)
            s.line(f"M{left + 1:.1f} -5 L{right - 1:.1f} -5", BONE, 1.2)
            left = right + (9 if s.chance(0.08) else 1)


def weed(s: Scene, x: float, y: float, length: float, toward: float) -> None:
    for _ in range(5):
        bend = s.between(-5, 5)
        spine = f"M0 0 C3 {bend:.1f} 6 {-bend:.1f} 10 {bend / 3:.1f}"
        frond = placed(spine, x, y, s.about(length, 0.4) / 10, toward + s.between(-45, 45))
        flat(s, limb(frond, 4, 7, 3, 5, 0.5), s.random.choice((MOSS, dim(BILE, 0.2))), 1.2)


def fern(s: Scene, x: float, y: float, radius: float, colour: str = "6f9450") -> None:
    s.fill(star(x + 6, y + 7, radius, radius * 0.5, 11), INK)
    for turn in range(0, 360, 45):
        with s.at(x, y, s.about(radius) / 50, turn + s.between(-14, 14)):
            tone = weathered(s, colour, 0.35)
            for index, (px, py, _) in enumerate(along("M8 0 Q30 -7 50 4", 7)):
                flat(s, placed("M-2 0 L7 -12 L4 0 L7 12Z", px, py, 1.15 - index * 0.12), tone, 0.9)


def lily(s: Scene, x: float, y: float, radius: float, flowering: bool = False) -> None:
    pad = minus(oval(0, 0, radius), f"M0 0 L{radius * 2} -9 L{radius * 2} 9Z")
    slab(s, placed(pad, x, y, 1, s.between(0, 360)), weathered(s, "5f8448", 0.3), 3, 1.3)
    if flowering:
        flat(s, star(x, y, radius * 0.8, radius * 0.4, 8), BONE, 1)
        flat(s, star(x, y, radius * 0.42, radius * 0.2, 6), RED, 0.8)


def reeds(s: Scene, x: float, y: float, height: float, colour: str = MOSS) -> None:
    for _ in range(7):
        lean, top = s.between(-0.5, 0.5) * height, s.about(height, 0.35)
        stem = placed(
            f"M{lean / 4:.0f} 0 Q{lean / 3:.0f} {-top / 2:.0f} {lean:.0f} {-top:.0f}", x, y
        )
        flat(s, limb(stem, 3.4, 2.6, 0.4), weathered(s, colour, 0.4), 1.1)
        if s.chance(0.35):
            flat(s, oval(x + lean, y - top, 2.6, 8), UMBER, 1.1)


def remains(s: Scene, x: float, y: float, spread: float, bones: int, skulls: int) -> None:
    for _ in range(bones):
        stand(s, horrors.bone, *s.near(x, y, spread), s.about(34), s.between(0, 180), 3)
    for _ in range(skulls):
        stand(s, horrors.skull, *s.near(x, y, spread), s.about(32), s.between(-40, 40), 4)


def log(s: Scene, x: float, y: float, length: float, turn: float, girth: float = 9) -> None:
    with s.at(x, y, 1, turn):
        trunk = box(-length / 2, -girth, length / 2, girth, 3)
        slab(s, trunk, UMBER, 6)
        body(s, trunk, weathered(s, "86603c", 0.2), 1.5)
        for _ in range(int(length / 22)):
            start, across = s.between(-length / 2, length / 2 - 24), s.between(-0.5, 0.4) * girth
            flick(s, f"M{start:.0f} {across:.0f} L{start + 24:.0f} {across:.0f}", 1.6)
        flat(s, oval(length / 2 - 2, 0, girth * 0.5, girth * 0.9), pale(TAN), 1)


def masonry(s: Scene, wall: LineString, colour: str, width: float = 11, step: float = 34) -> None:
    """Blocks along a wall, from one end exactly to the other."""
    for (x, y, _), (to_x, to_y, _) in pairwise(paced(wall, step)):
        run = complex(to_x - x, to_y - y)
        side = run / abs(run) * 1j * s.about(width, 0.1)
        start, end = complex(x, y), complex(to_x, to_y)
        corners = (start + side, end + side, end - side, start - side)
        stone = polygon((corner.real, corner.imag) for corner in corners)
        body(s, stone, weathered(s, colour, 0.25), 1.7, 3.4)
        pocks(s, stone, 1, 1.3)
