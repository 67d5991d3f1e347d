"""The title screen, Yogah with his jewel before the Elephant's tower, and the window's icon."""

from sprites.painter import SPRITES, props
from sprites.painter.brushes import Canvas, linear, radial
from sprites.painter.emblems import heroes
from sprites.painter.palette import BLOOD, GOLD, JADE, SKY, SUNLIGHT, WHITE, darker
from sprites.painter.shapes import along, box, limb, oval, pair, placed, polar, ring, whole

NIGHT = "070a18"
MOONLIGHT = "b8d8f0"
HEART_LIGHT = "ff3848"
YOGAH_X = 40
DOME = whole("M0 -2.3 Q0.1 -1.6 0.7 -1.2 Q1.5 -0.6 0.9 0 L0.9 9 L0 9Z")
ZIGGURAT = whole(
    "M0 -2 L0.4 -2 L0.5 -1.2 L1 -1.2 L1.1 -0.4 L1.7 -0.4 L1.8 0.5 L2.4 0.5 L2.6 9 L0 9Z"
)
KEEP = whole(
    "M0 -2.4 L0.15 -2.4 L0.15 -2.1 L0.4 -2.1 L0.4 -2.4 L0.7 -2.4 L0.7 -1.7 L0.5 -1.4 L0.6 9 L0 9Z"
)


def _sky(c: Canvas) -> None:
    c.wash(linear((0, -50), (0, 40), (NIGHT, "101c3c", "24406a", "587890")))
    for _ in range(520):
        star = oval(c.between(-89, 89), c.between(-50, 18), c.between(0.03, 0.13))
        c.fill(star, WHITE, c.between(0.2, 0.9))
    c.glow(YOGAH_X, -19, 74, MOONLIGHT, 0.75)
    moon = oval(YOGAH_X, -19, 27)
    c.fill(moon, radial((YOGAH_X - 8, -27), 40, ("fffdf0", "eef0dc", "b4c8d4")), blur=0.15)
    with c.inside(moon):
        c.mist("8098b0", 13, 0.55)
    with c.layer():
        c.mist("141e38", 13, 0.62, 4.5)
        c.tint(radial((YOGAH_X, -19), 64, ("d8e4f0", "7890b4", "1c2848", "10182e")))


def _skyline(c: Canvas, ground: float, size: float, colour: str) -> None:
    x = -92.0
    while x < 92:
        top, width = ground - c.between(0, 2.2) * size, c.between(1.2, 2.6) * size
        c.fill(box(x, top, x + width, 52), colour)
        if c.random.random() < 0.4:
            roof = placed(c.random.choice((DOME, ZIGGURAT, KEEP)), x + width / 2, top - size, size)
            c.fill(placed(roof, 0.1, -0.08), MOONLIGHT, 0.3)
            c.fill(roof, colour)
        if x > -34:
            for _ in range(2):
                left, sill = c.between(x + 0.3, x + width - 0.6), top + c.between(0.6, 3) * size
                c.glow(left, sill, size * 0.9, "ff9838", 0.4)
                c.fill(box(left, sill - size * 0.3, left + size * 0.14, sill, 0.2), SUNLIGHT, 0.85)
        x += width * 0.85
    c.wash(linear((0, ground - 3), (0, ground + 16), ("50709400", "5070942c")))


def _tower(c: Canvas) -> None:
    """Smooth as glass, and rimmed with jewels. Its crown is at the origin."""
    silver = ("141c34", "222e4c", "3c5078", "a8c4dc", "587098")
    c.glow(0, -2, 22, "b888e8", 0.5)
    trunk = whole("M0 0 L3.7 0 Q3.8 40 6.4 76 L0 76Z")
    c.fill(trunk, linear((-5, 0), (5.4, 0), silver))
    with c.inside(trunk):
        for course in range(3, 76, 2):
            c.line(f"M-7 {course} Q0 {course - 1.2} 7 {course}", NIGHT, 0.07, 0.35)
        for band in (14, 32, 50):
            c.line(f"M-7 {band} Q0 {band - 1.6} 7 {band}", darker(GOLD, 0.45), 0.7)
    with c.inside(box(-6, -14, 6, -3)):
        c.fill(placed(DOME, 0, -5.4, 3.1), linear((-4, 0), (4, 0), ("30241c", "80602c", "f0d890")))
    crown = whole("M0 -3.6 L5.8 -3.2 L5.8 -0.6 Q4 1 3.7 4 L0 3.6Z")
    c.fill(crown, linear((-6, 0), (6, 0), silver))
    c.radiant(placed(whole("M0 -2 Q0.9 -1 0.8 1.2 L0 1.2Z"), 0, 8.4), HEART_LIGHT, 0.8)
    for row in (-3.2, -0.6):
        c.line(f"M-5.8 {row} Q0 {row - 0.8} 5.8 {row}", darker(GOLD, 0.25), 0.4)
    for index, (x, y, _) in enumerate(along("M-4.8 -2 Q0 -2.7 4.8 -2", 7)):
        colour = (BLOOD, SKY, "40e890")[index % 3]
        props.jewel(c, x, y, 0.62, colour)
        c.glow(x, y, 2.2, colour, 0.5)
    for x, y, size in ((5.4, -3.2, 2.8), (-2.7, -1.3, 1.8), (0, -12.6, 2.2)):
        props.glint(c, x, y, size, MOONLIGHT)


def _body(c: Canvas) -> None:
    """Painted in the head's own units."""
    robe = "2c2c64"
    c.form(
        whole("M0 0 L20 4 Q28 22 46 26 Q54 60 40 92 L46 170 L0 170Z"), darker(JADE, 0.12), depth=7
    )
    c.form(pair("M0.4 36 Q24 28 42 40 Q44 64 24 67 Q8 69 0.4 62Z"), JADE, 0.4, depth=4)
    c.form(whole("M0 112 L42 104 Q60 130 66 172 L0 172Z"), robe, depth=6)
    c.fill(pair(limb("M20 118 Q30 140 30 172", 0, 5, 8)), NIGHT, 0.6, 1)
    c.metal(limb("M-41 106 Q0 120 41 106", 11, 13, 11), darker(GOLD, 0.15), depth=3)
    props.studs(c, "M-34 108 Q0 118 34 108", 7, 3, SKY)
    for flip in (False, True):
        with c.at(flip=flip):
            c.form(limb("M47 38 Q62 60 64 94", 27, 28, 25, 20), JADE, depth=5)
            c.metal("M46 68 Q60 69 72 60 L74 67 Q62 76 48 75Z", GOLD, depth=2)
            c.form(limb("M64 96 Q48 106 28 100", 20, 21, 13), JADE, depth=4)
            c.metal("M31 92 L44 91 L44 113 L30 108Z", GOLD, depth=2.4)
            for drop in (12, 6, 0):
                plate = placed("M28 20 Q54 12 65 38 Q50 32 36 38Z", drop * 0.5, drop)
                c.metal(plate, darker(GOLD, drop / 50), depth=3)
    for radius, colour in ((37, GOLD), (33, "2c68a8"), (27, "182050")):
        c.form(oval(0, 20, radius, radius * 0.8), colour, 0.6, depth=2)
    props.studs(c, "M-33 28 C-22 53 22 53 33 28", 11, 1.9, BLOOD)


def _jewel_in_hands(c: Canvas) -> None:
    with c.at(0, 84, 0.42):
        props.cut_gem(c, [polar(44, 45 * corner + 22.5) for corner in range(8)], HEART_LIGHT, 2)
    for flip in (False, True):
        with c.at(flip=flip):
            c.form(limb("M27 96 Q24 86 18 80", 9, 6.4, 4.6), JADE, 0.6)
            fingers = (
                limb(f"M26 {96 + n * 2.6} Q16 {99 + n * 4} {10 - n * 3} {92 + n * 5}", 7, 5.4, 4.2)
                for n in range(3)
            )
            for finger in fingers:
                c.form(finger, JADE, 0.5)


def _yogah(c: Canvas) -> None:
    with c.layer(MOONLIGHT + "c0", 0.35):
        for flip in (False, True):
            with c.at(flip=flip), c.at(1, 1, 0.92, -11):
                props.wing(c, ("1f5a64", "2f7c78", "4c9c88", "78bc9c"))
        c.tint(radial((0, 2), 50, ("040818e0", "04081860", "04081810")))
        with c.at(0, -10, 0.36):
            _body(c)
            heroes.yogah(c)
            _jewel_in_hands(c)
        c.tint(radial((0, 0), 52, ("0a143818", "0a143858", "060c2890", "0a143840")))
        c.tint(radial((0, 20), 22, ("ff302070", "ff302030", "ff303000")))
    with c.layer(alpha=0.5):
        props.rays(c, 0, 20, 30, "ff7868", 26)
    c.glow(0, 20, 20, HEART_LIGHT, 0.55)
    c.glow(0, 20, 5, "ffe0c0")
    props.glint(c, -2.6, 17, 3.6)
    for _ in range(46):
        x, y = polar(c.between(8, 36), c.between(0, 360), 0, 14)
        c.radiant(oval(x, y, c.between(0.03, 0.13)), "ff7050", 0.3)


def _garden(c: Canvas) -> None:
    """Black fronds along the bottom edge."""
    for x in (*range(-88, 20, 9), 68, 77, 86):
        for _ in range(5):
            lean, height = c.between(-13, 13), c.between(7, 17)
            stem = (
                f"M{x} 52 Q{x + lean * 0.2:.1f} {50 - height:.1f} {x + lean:.1f} {52 - height:.1f}"
            )
            for index, (px, py, heading) in enumerate(along(stem, 14)):
                leaves = pair("M0 0 Q1.4 -1.4 3.2 -1.2 Q1.6 0.4 0 0Z")
                c.fill(placed(leaves, px, py, 1.1 - index / 16, heading + 90), "04060e")
            c.line(stem, "04060e", 0.25)


def title() -> Canvas:
    c = Canvas(1920, 1080, "title")
    _sky(c)
    _skyline(c, 22, 1.7, "2c4468")
    with c.at(-18, -27):
        _tower(c)
    _skyline(c, 31, 2.6, "182642")
    _skyline(c, 42, 3.8, "0b1224")
    with c.at(YOGAH_X, -2):
        _yogah(c)
    c.wash(linear((0, 26), (0, 50), (NIGHT + "00", NIGHT + "60", NIGHT + "f0")))
    _garden(c)
    c.wash(linear((-89, 0), (-14, 0), (NIGHT + "e8", NIGHT + "d8", NIGHT + "a0", NIGHT + "00")))
    c.grain(0.5, 0.16)
    return c


def icon() -> Canvas:
    c = Canvas(256, 256, "icon")
    c.fill(oval(0, 0, 47), radial((0, -10), 60, ("34588c", NIGHT)))
    c.metal(ring(0, 0, 48.5, 44), GOLD, depth=1.2)
    with c.at(0, -1, 0.98):
        heroes.yogah(c)
    return c


def paint_all() -> None:
    title().save(SPRITES / "title.jpg")
    icon().save(SPRITES / "icon.png")
