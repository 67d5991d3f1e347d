"""The record's three medals."""

from collections.abc import Callable

from sprites.painter import SPRITES
from sprites.painter.brushes import Canvas
from sprites.painter.palette import BLOOD, BRONZE, GOLD, SKY, STEEL, VIOLET, darker, lighter
from sprites.painter.pieces import SHADOW
from sprites.painter.shapes import box, oval, polar, ring, star, whole


def _sword(c: Canvas, metal: str) -> None:
    with c.at(turn=40):
        c.metal(whole("M0 -23 L4 -16 L3.4 9 L0 9Z"), metal, 0.8)
        c.metal(box(-1.8, 10, 1.8, 19, 1), darker(metal, 0.25), 0.8)
        c.metal(box(-10, 7.5, 10, 11.5, 2), metal, 0.8)
        c.metal(oval(0, 20, 3), metal, 0.8)


def _crown(c: Canvas, metal: str) -> None:
    c.metal(whole("M0 -16 L7 -1 L17 -11 L14 9 L0 9Z"), metal, 0.8)
    c.metal(box(-14.5, 9, 14.5, 14, 1.5), metal, 0.8)
    for x, y in ((0, -16), (-17, -11), (17, -11)):
        c.metal(oval(x, y, 2.6), metal, 0.7)


def _star(c: Canvas, metal: str) -> None:
    c.metal(star(0, 1, 21, 8.5, 5), metal, 0.8)


def _medal(c: Canvas, metal: str, ribbon: str, device: Callable[[Canvas, str], None]) -> None:
    with c.layer(SHADOW, 2):
        for flip in (False, True):
            with c.at(flip=flip):
                c.form("M4 14 L20 6 L34 40 L23 37 L18 47Z", ribbon, 1)
                c.line("M13 12 L24 37", lighter(ribbon, 0.6), 1.4)
        with c.at(0, -9):
            c.metal(star(0, 0, 38, 34.5, 24), metal, 1.1, 2)
            c.form(oval(0, 0, 28), darker(metal, 0.62), 0.8, 0.15)
            c.metal(ring(0, 0, 30, 27), metal, 0.6, 1)
            device(c, lighter(metal, 0.25))
            c.glow(*polar(30, 225), 14, "ffffff", 0.5)
    c.grain(1.5, 0.15)


_MEDALS = {
    "win": (BRONZE, BLOOD, _sword),
    "master": (STEEL, darker(SKY, 0.3), _crown),
    "feat": (GOLD, darker(VIOLET, 0.25), _star),
}


def paint_all() -> None:
    for name, design in _MEDALS.items():
        c = Canvas(256, 256, name)
        _medal(c, *design)
        c.save(SPRITES / "pieces" / f"medal-{name}.png")
