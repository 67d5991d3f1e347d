"""What a rule may lay on an area. Each fades out into the ground."""

from sprites.painter import SPRITES, props
from sprites.painter.brushes import Canvas, Painting, radial
from sprites.painter.palette import BONE, FLAME, INK, SUNLIGHT, VIOLET, WOOD, darker, lighter
from sprites.painter.shapes import box, limb, oval, path, placed, polar, polygon, star


def _stain(c: Canvas, colour: str) -> None:
    """A dark patch, which parts a mark from any board."""
    c.fill(
        oval(0, 0, 49),
        radial((0, 0), 49, (f"{colour}d0", f"{colour}c0", f"{colour}90", f"{colour}00")),
    )


def fire(c: Canvas) -> None:
    _stain(c, "1a0c08")
    for turn in (-16, 20):
        with c.at(0, 27, turn=turn):
            c.form(box(-30, -4, 30, 4, 3), darker(WOOD, 0.55))
            c.radiant(limb("M-24 0 L-8 1 L6 -1 L24 0", 0, 1.4, 0), FLAME, 1.4)
    for x, y, scale, flip in ((-20, 9, 0.5, True), (20, 10, 0.52, False), (0, -2, 0.82, False)):
        with c.at(x, y, scale, flip=flip):
            props.fire(c)
    for _ in range(14):
        spark = polar(c.between(26, 42), c.between(170, 370))
        c.radiant(oval(*spark, c.between(0.4, 1)), SUNLIGHT, 1)


def web(c: Canvas) -> None:
    _stain(c, "14121c")
    spokes = [turn + c.between(-7, 7) for turn in range(0, 360, 40)]
    with c.layer("000000", 0.8):
        for turn in spokes:
            c.fill(limb(polygon([(0, 0), polar(48, turn)], False), 2, 1.6, 0.5), BONE)
        for reach in (8, 15, 23, 31, 40):
            for one, other in zip(spokes, [*spokes[1:], spokes[0] + 360], strict=True):
                thread = path(polygon([polar(reach, one)], False))
                thread.quadTo(*polar(reach * 0.78, (one + other) / 2), *polar(reach, other))
                c.line(thread, BONE, 1.2, 0.92)
    with c.layer(BONE, 0.8), c.at(13, 12, turn=-35):
        for flip in (False, True):
            with c.at(flip=flip):
                for leg in ("6 -10 L5 -16", "10 -7 L13 -11", "11 0 L15 5", "9 6 L10 15"):
                    c.line(f"M0 -3 L{leg}", INK, 1.5)
        c.form(oval(0, -4, 3.4), "342c3c", 0.6)
        c.form(oval(0, 4, 5.4, 6.6), "342c3c", 0.6)
        c.fill("M-2 1 L2 1 L-2 7 L2 7Z", "e03030")


def rubble(c: Canvas) -> None:
    _stain(c, "241e18")
    with c.layer("000000c0", 1.5):
        with c.at(4, -4, turn=-32):
            c.form("M-40 -4 L36 -4 L31 -1 L41 1 L33 4 L-36 4 L-33 0Z", WOOD)
        for count, reach, size in ((22, 40, 3), (9, 27, 8), (4, 14, 12.5)):
            for index in range(count):
                x, y = polar(
                    reach * c.between(0.8, 1.05), 360 * (index + c.between(0, 0.5)) / count
                )
                corners = (polar(size * c.between(0.8, 1.2), turn) for turn in range(0, 360, 72))
                block = placed(polygon(corners), x, y, 1, c.between(0, 72))
                tone = lighter("847e76", c.between(0, 0.35))
                c.form(block, tone)
                c.fill(placed(placed(block, -x, -y), x - 1, y - 1, 0.55), lighter(tone, 0.3), 0.7)


def mark(c: Canvas) -> None:
    """A ring of runes, for whatever a scenario invents."""
    _stain(c, "180e28")
    light = lighter(VIOLET, 0.7)
    for shape in (oval(0, 0, 42), oval(0, 0, 28), star(0, 0, 27, 9, 4)):
        c.line(shape, VIOLET, 4, 0.9, 1.8)
        c.line(shape, light, 1.6)
    runes = ("M0 -4 L0 4 M0 -3 L3 -1 L0 1", "M-3 4 L0 -4 L3 4", "M2 -4 Q-5 0 2 4")
    for index in range(12):
        turn = index * 30
        c.line(placed(runes[index % 3], *polar(35, turn - 90), 1, turn), light, 1.3)
    c.radiant(oval(0, 0, 3.4), VIOLET, 3)


MARKS: dict[str, Painting] = {"fire": fire, "web": web, "rubble": rubble, "mark": mark}


def paint_all() -> None:
    for name, painting in MARKS.items():
        c = Canvas(192, 192, name)
        painting(c)
        c.grain()
        c.save(SPRITES / "marks" / f"{name}.png")
