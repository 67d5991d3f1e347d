"""Beasts and omens."""

from sprites.painter import props
from sprites.painter.brushes import Canvas, radial
from sprites.painter.emblems import faces
from sprites.painter.palette import (
    BLOOD,
    BONE,
    FLAME,
    GOLD,
    INK,
    IRON,
    RAVEN,
    STEEL,
    WHITE,
    darker,
    lighter,
)
from sprites.painter.shapes import Shape, limb, oval, pair, placed, polar, polygon, whole

GULLET = "4a0c14"
TONGUE = "d0505c"


def _shaggy(c: Canvas, y: float, across: float, down: float, tufts: int) -> Shape:
    """A ragged oval of fur."""
    rim = (
        polar(c.between(0.97, 1.06) if index % 2 else 0.9, index * 180 / tufts)
        for index in range(2 * tufts)
    )
    return polygon((px * across, y + py * down) for px, py in rim)


def _scaly(c: Canvas, hide: Shape, colour: str, top: int, bottom: int, across: int) -> None:
    with c.inside(hide):
        for y in range(top, bottom, 5):
            for x in range(-across + y % 2 * 3, across, 6):
                c.line(placed("M-3 0 Q0 5 3 0", x, y), darker(colour, 0.7), 0.6, 0.6)


def _fangs(c: Canvas, *spines: str, width: float = 4) -> None:
    for spine in spines:
        c.form(pair(limb(spine, width, width * 0.75, 0.3)), BONE, 0.45, depth=0.8)


def _glare(c: Canvas, eye: Shape, x: float, y: float, colour: str) -> None:
    c.line(pair(eye), INK, 2.4)
    c.fill(pair(eye), colour)
    c.fill(pair(oval(x, y, 1.1, 2)), INK)
    for side in (-x, x):
        c.glow(side, y, 7, colour, 0.35)


def thak(c: Canvas) -> None:
    fur, hide = "5c524e", "b09884"
    c.form(whole("M0 -20 L30 -24 Q48 -8 50 20 L40 50 L0 52Z"), BLOOD)
    c.fill(pair(limb("M34 -12 Q44 10 34 36", 0, 4, 0)), darker(BLOOD, 0.6))
    mane = _shaggy(c, -4, 35, 41, 30)
    c.form(mane, fur)
    props.strands(c, mane, fur, (0, -6), 8, 700)
    c.form(whole("M0 -18 Q14 -28 24 -18 Q27 -8 21 2 Q26 12 20 28 Q12 39 0 39Z"), hide)
    c.fill(pair("M2 -10 L22 -17 L21 -4 Q10 1 3 -4Z"), INK, 0.85, 0.8)
    _glare(c, "M7 -6.4 L17.5 -10 Q16 -3.6 7 -6.4Z", 12.6, -7, "ffb020")
    c.form(whole("M0 -14 Q12 -25 25 -19 L25 -13 Q14 -15 3 -8 L0 -8Z"), darker(hide, 0.12), 0.6)
    c.form(whole("M0 0 C14 0 21 9 20 20 Q18 38 0 38Z"), lighter(hide, 0.15), 0.5)
    c.form(whole("M0 -5 Q4 -5 8.5 2 Q10 7 0 8Z"), darker(hide, 0.4), 0.6)
    c.fill(pair(placed(oval(0, 0, 2.6, 1.6), 4.2, 3.4, 1, -30)), INK)
    maw = whole("M0 13 Q12 9 15 15 Q16 31 0 33Z")
    c.line(maw, INK, 1.8)
    c.fill(maw, GULLET)
    c.fill(oval(0, 27, 7, 4), TONGUE, 0.9, 0.6)
    _fangs(c, "M2 14 L2 18", "M6 13.4 L6 17.6", "M3 32 L3 28.6", width=3.4)
    _fangs(c, "M8.5 30 L8 22", "M11.6 13.6 Q12.6 19 11 25", width=4.4)


def hyenas(c: Canvas) -> None:
    fur, dusk = "c89c58", "3c2c24"
    ruff = _shaggy(c, 2, 31, 42, 22)
    c.form(ruff, "6a4a2c")
    props.strands(c, ruff, "6a4a2c", (0, 0), 8, 500)
    for flip in (False, True):
        with c.at(flip=flip):
            c.form("M11 -22 C12 -38 28 -44 33 -33 Q38 -18 24 -8Z", fur)
            c.fill("M17 -21 C18 -32 27 -37 30 -31 Q32 -21 24 -14Z", dusk, blur=0.6)
    face = whole("M0 -29 Q15 -29 22 -17 L29 -2 L25 0 L27 8 L21 9 Q18 20 12 26 L0 28Z")
    c.form(face, fur)
    props.strands(c, face, fur, (0, 6), 5, 500)
    for x, y in ((6, -22), (13, -20), (10, -16), (19, -13), (23, -2), (19, 4), (3, -16), (17, 10)):
        c.fill(pair(oval(x, y, 1.9, 1.5)), dusk, 0.85, 0.3)
    c.fill(pair("M3 -2 L6 -9 L20 -12 L17 -3 L8 2Z"), dusk, blur=0.8)
    _glare(c, "M7 -4 L17 -9 Q16 -2 7 -4Z", 12.4, -5, "ffe040")
    c.form(whole("M0 10 L15 12 Q15 34 7 42 L0 43Z"), dusk)
    c.fill(whole("M0 14 L12.6 14 Q12 32 6 38 L0 39Z"), GULLET)
    c.form(whole("M0 24 L5 25 Q6 35 0 36Z"), TONGUE, 0.3)
    _fangs(c, "M7 37 L8 28", "M2.2 39 L2.2 35.6", width=3.2)
    _fangs(c, "M10 18 Q11 24 9.4 29", "M2 20 L2 24", "M5.6 20 L5.6 24", width=3.6)
    c.form(whole("M0 -6 Q5 -5 7 3 Q16 9 14.6 17 Q8 22 0 19Z"), "6a5040", 0.6)
    c.line("M-4 -1 Q0 -3 4 -1 M-5 2.4 Q0 0 5 2.4 M0 13 L0 19", INK, 0.8)
    c.form(whole("M0 6 Q8 5 7.4 9.6 Q4 15 0 15Z"), "221c20", 0.5)


def giant_snake(c: Canvas) -> None:
    scales, belly = "4fa83c", "e8d888"
    props.scaled_body(c, "M-36 22 Q-30 44 4 40 Q34 38 38 18", darker(scales, 0.2), 6, 15, 15, 9)
    hood = whole("M0 -40 C22 -42 39 -26 36 -6 C33 12 15 22 12 46 L0 48Z")
    c.form(hood, scales)
    _scaly(c, hood, scales, -36, 40, 40)
    c.fill(pair(limb("M21 -27 Q35 -10 17 14", 0, 7, 0)), belly, 0.85)
    c.fill(pair(limb("M22 -22 Q31 -10 20 7", 0, 3, 0)), INK, 0.85)
    for y in range(44, 8, -6):
        c.form(whole(f"M0 {y - 4} L9 {y - 5} L8.4 {y + 1} L0 {y + 3}Z"), belly, 0.4)
    c.form(whole("M0 -20 L17 -18 Q16 6 7 17 L0 19Z"), lighter(scales, 0.2))
    c.fill(whole("M0 -16 L14 -16 Q13 4 5.6 13 L0 14.6Z"), GULLET)
    c.line("M0 2 Q2 14 0 22 L-4 29 M0 22 L4 29", INK, 3.4)
    c.line("M0 2 Q2 14 0 22 L-4 29 M0 22 L4 29", "e83848", 2)
    _fangs(c, "M9.6 -13 Q11 -2 7 7", width=4.4)
    c.form(whole("M0 -38 Q14 -38 19.5 -24 Q20 -15 12 -12 Q6 -7 0 -8Z"), lighter(scales, 0.15))
    c.line(pair("M0 -33 L5 -30 L4 -22 L0 -19 M5 -30 L11 -33"), darker(scales, 0.7), 0.7)
    _glare(c, "M8 -20 L17.5 -27 Q18 -18 8 -20Z", 14, -22, "ffd020")
    c.fill(pair(oval(3.4, -12.6, 1.2, 0.8)), INK)


def conans_lion(c: Canvas) -> None:
    fur, muzzle = "dca850", "f4e2b8"
    props.mane(c, 0, 48, "84461e")
    c.form(pair(oval(20, -25, 8)), fur)
    c.fill(pair(oval(20.6, -25, 4.4)), "4a2814", blur=0.6)
    face = whole("M0 -26 Q8 -31 17 -25 Q25 -16 24 -2 Q22 14 14 24 L0 28Z")
    c.form(face, fur)
    props.strands(c, face, fur, (0, 4), 5, 520)
    c.fill(pair("M4 -3 L6 -12 L20 -15 L18 -6 L9 -2 L8 6Z"), darker(fur, 0.65), 0.8, 0.9)
    c.fill(pair(limb("M9 -3 Q15 -2 19 -7", 0.5, 2.2, 0.5)), muzzle, 0.8)
    _glare(c, "M7 -6.4 Q10 -12 17.5 -11 Q16 -4 7 -6.4Z", 12.4, -8.2, "ffc030")
    c.fill(limb("M0 -25 L0 -11", 0, 1.8, 0), darker(fur, 0.6), 0.8)
    c.form(whole("M0 14 L14 14 Q14 32 7 39 L0 41Z"), muzzle)
    c.fill(whole("M0 14 L11.6 15 Q11 30 5 34 L0 34.6Z"), GULLET)
    c.form(whole("M0 23 L5 24 Q6 32 0 32Z"), TONGUE, 0.3)
    _fangs(c, "M6.6 33 L7.4 26", "M9.4 17 Q10.4 23 9 28", width=3.8)
    c.form(whole("M0 -8 L4.6 -8 L8 6 L0 8Z"), lighter(fur, 0.2), 0)
    c.form(whole("M0 6 Q14 2 16 13 Q13 22 5 19 L0 16Z"), muzzle, 0.6)
    for x, y in ((7, 12), (11, 11), (9, 15), (12.6, 14)):
        c.fill(pair(oval(x, y, 0.6)), INK, 0.7)
    c.line("M0 10 L0 16", INK, 0.9)
    c.form(whole("M0 4 L8 2.6 Q7 8 0 12Z"), "5a302c", 0.5)


def slasher(c: Canvas) -> None:
    """A settler's hound, with an ear torn and a scar from the Picts."""
    coat, blaze = "6c7480", "e4e0d4"
    chest = whole("M0 0 L22 0 Q26 22 38 34 L30 52 L0 52Z")
    c.form(chest, darker(coat, 0.15))
    props.strands(c, chest, coat, (0, -10), 7, 400)
    c.form(limb("M-26 22 Q0 52 26 22", 9, 10, 9), BLOOD)
    props.studs(c, "M-24 25 Q0 50 24 25", 8, 2, STEEL)
    c.form("M8 -26 Q16 -38 26 -43 Q32 -28 25 -10Z", coat)
    c.form("M-8 -26 Q-14 -35 -20 -39 L-21 -33 L-27 -35 Q-31 -24 -25 -10Z", coat)
    c.fill(pair("M15 -25 L23 -33 Q26 -24 23 -16Z"), "4a2c30", blur=0.6)
    face = whole("M0 -30 Q16 -31 23 -19 Q28 -6 25 6 Q22 18 13 24 L0 26Z")
    c.form(face, coat)
    c.fill(whole("M0 -30 L2.6 -30 Q3 -12 8 0 L0 4Z"), blaze, 0.9, 0.6)
    props.strands(c, face, coat, (0, 4), 5, 500)
    c.fill(pair("M5 -3 L6 -11 L21 -15 L18 -5 L9 0Z"), INK, 0.7, 0.9)
    _glare(c, "M7.6 -6 L18 -11 Q17 -3.6 7.6 -6Z", 13, -7, "ff9c30")
    c.line("M11 -25 L14 -14 M16 -2 L19 7 M10 -20 L15 -21 M15 3 L20 2", "e0a098", 1.1)
    c.form(whole("M0 10 L14 12 Q13 30 6 35 L0 36Z"), darker(blaze, 0.2))
    c.fill(whole("M0 12 L11.6 13 Q11 28 5 31 L0 32Z"), GULLET)
    _fangs(c, "M6.4 30 L7.4 23", "M2 31.6 L2 28.6", width=3.2)
    _fangs(c, "M9.4 16 Q10.4 21 9 26", "M2 16 L2 21", "M5.4 16 L5.4 21", width=3.4)
    c.form(whole("M0 -5 Q6 -5 8 1 Q17 7 16 18 Q9 20 0 15.6Z"), blaze, 0.6)
    c.line("M-4 -1 Q0 -3 4 -1 M0 10 L0 15.6", INK, 0.8)
    c.form(whole("M0 2.6 Q8 1.6 7.4 6 Q4 11.6 0 11.6Z"), "221c20", 0.5)


def forest_demon(c: Canvas) -> None:
    hide, witchfire = "7c9484", "58f0a0"
    for flip in (False, True):
        with c.at(flip=flip):
            for turn in (100, 66, 34, 8):
                with c.layer(witchfire, 1.6), c.at(*polar(27, turn - 90, 0, 4), 0.48, turn * 0.6):
                    c.fill(props.FLAME_TONGUES, "1c9860")
                    c.fill(placed(props.FLAME_TONGUES, 0, 4, 0.66), witchfire, blur=1.4)
    c.form(faces.SHOULDERS, darker(hide, 0.5))
    for flip in (False, True):
        with c.at(flip=flip):
            c.form("M17 -10 L44 -17 Q36 2 19 10Z", darker(hide, 0.15))
            c.fill("M22 -6 L37 -11 Q31 0 22 4Z", "3c2030", blur=0.6)
            c.form(limb("M11 -20 C26 -26 26 -34 17 -46", 11, 8, 4, 0.4), "3c3034", depth=1.6)
    skull = whole("M0 -30 C14 -30 22 -20 22 -6 L24 4 Q17 12 15 26 L6 41 L0 45Z")
    c.form(skull, hide, depth=3.6)
    c.fill(pair("M23 4 Q12 8 13 22 L17 20Z"), darker(hide, 0.7), 0.7, 0.8)
    c.line(pair("M2 -12 L4 -24 M7 -15 Q10 -20 10 -25"), darker(hide, 0.6), 0.8)
    c.fill(pair("M2 -4 L21 -15 L19 -2 Q10 4 3 0Z"), INK, 0.9, 0.6)
    c.radiant(pair("M6 -2.6 L18 -9.6 Q16 0 6 -2.6Z"), "ff4028", 2)
    c.form(whole("M0 -8 L21 -19 L23 -13 L3 -3 L0 -2Z"), darker(hide, 0.1), 0.6)
    c.fill(pair(limb("M1.4 9 L3.6 4", 2.2, 0.8)), INK)
    maw = whole("M0 15 Q9 15 15 10 Q12 30 0 37Z")
    c.line(maw, INK, 1.8)
    c.fill(maw, GULLET)
    _fangs(c, "M2 34 L2 28", "M6 30 L6 24", "M2 16 L2 22", "M6 15.6 L6 21", width=3)
    _fangs(c, "M11 14 Q11.6 21 9.4 28", width=4)


def dragon(c: Canvas) -> None:
    scales, horn = "b4402c", "e0cfa4"
    for flip in (False, True):
        with c.at(flip=flip):
            c.form("M14 -22 L43 -19 Q37 -10 48 -2 Q38 3 44 16 Q32 16 33 32 L10 22Z", "e08838")
            for rib in ("M16 -12 L43 -19", "M16 -4 L48 -2", "M16 4 L44 16", "M14 12 L33 32"):
                c.form(limb(rib, 5, 3, 0.6), darker(scales, 0.2), 0.5)
            c.form(limb("M12 -20 Q28 -26 28 -41", 11, 7, 0.5), horn, depth=1.6)
    c.form(whole("M0 10 L18 10 L22 52 L0 52Z"), darker(scales, 0.35))
    c.form(whole("M0 -48 L5 -30 L0 -26Z"), horn, 0.7)
    skull = whole("M0 -33 Q14 -34 21 -23 L27 -8 L22 -4 L25 6 Q18 14 16 30 L9 43 L0 45Z")
    c.form(skull, scales, depth=3.4)
    _scaly(c, skull, scales, -34, 12, 28)
    c.fill(whole("M0 10 L16 8 Q14 30 7 39 L0 40Z"), GULLET)
    c.glow(0, 27, 15, FLAME)
    _fangs(c, "M2.4 40 L2.4 34", "M7 38 L7.6 30", width=3.4)
    _fangs(c, "M12.6 14 Q13.6 22 11 30", "M7.6 17 L7.4 25", "M2.6 18 L2.6 24", width=4)
    c.fill(pair("M5 -8 L23 -20 L22 -8 L10 -3Z"), INK, 0.8, 0.8)
    _glare(c, "M9 -8.6 L20.6 -16 Q20 -6 9 -8.6Z", 15.6, -10.4, "ffe040")
    c.form(pair(limb("M6 -11 Q14 -19 26 -23", 3, 6, 0.5)), darker(scales, 0.15), 0.6)
    c.form(whole("M0 -16 Q6 -15 8 -2 Q17 4 16 14 Q9 20 0 19Z"), lighter(scales, 0.14), 0.6)
    c.line("M-5 -8 Q0 -11 5 -8 M-6 -3 Q0 -6 6 -3", darker(scales, 0.7), 0.8)
    c.fill(pair(placed(oval(0, 0, 3.4, 1.8), 8, 10, 1, -40)), INK)
    c.form(whole("M0 -3 L3.6 9 Q2 12 0 12Z"), horn, 0.6)


def raven(c: Canvas) -> None:
    c.fill(oval(0, 0, 43), radial((-10, -14), 60, ("fff6d8", "e8c880", "a86c38")))
    body = (
        "M14 -22 C4 -35 -18 -32 -24 -14 C-27 -2 -36 10 -44 24 L-30 52 L22 52 L17 34 L21 35 "
        "L16 22 L21 23 L15 11 L19 11 L14 -2Z"
    )
    c.form(body, RAVEN, shine=0.3)
    props.strands(c, body, "46507c", (22, -34), 10, 420)
    for x, y in ((-4, 22), (-14, 19), (-24, 14), (-10, 10), (-19, 5)):
        with c.at(x, y, turn=205):
            props.feather(c, RAVEN, "46508c", 28)
    c.form("M11 -9 L41 -6 Q28 1 13 0Z", "3c4050")
    c.metal("M10 -23 C24 -24 40 -18 45 -6 Q28 -11 9 -8 Q14 -15 10 -23Z", "565c70")
    c.fill(limb("M6 -20 L22 -17", 5, 0.4), RAVEN)
    props.jewel(c, 0, -16, 4.2, FLAME)
    c.fill(oval(0.4, -16, 1.8), INK)
    c.fill(limb("M-7 -22 Q0 -22 7 -17", 0.5, 2.6, 0.5), INK)


def overlord(c: Canvas) -> None:
    c.glow(0, 0, 50, BLOOD)
    c.form(whole("M0 -30 Q30 -30 32 8 L42 34 L20 52 L0 52Z"), "3a1420")
    for flip in (False, True):
        with c.at(flip=flip):
            c.form(limb("M18 -10 C42 -6 44 -24 30 -38", 12, 9, 5, 0.5), "8a7460", depth=2)
    with c.at(0, 8, 0.86):
        props.skull(c, eyes="ff3820")
    crown = whole("M0 -47 L6 -27 L13 -39 L16 -24 L25 -32 L24 -9 Q12 -15 0 -11Z")
    c.metal(crown, darker(GOLD, 0.15), depth=2)
    props.jewel(c, 0, -20, 4, BLOOD)
    props.studs(c, "M-15 -18 L15 -18", 2, 2, BLOOD)


def unknown(c: Canvas) -> None:
    """A hooded stranger, for a model that a scenario invents."""
    c.form(faces.SHOULDERS, darker(IRON, 0.2))
    c.form(whole("M0 -45 C16 -40 31 -22 32 4 Q34 24 20 34 L0 42Z"), lighter(IRON, 0.15))
    cowl = whole("M0 -27 Q19 -18 22 4 Q20 24 0 34Z")
    c.line(cowl, STEEL, 3)
    c.fill(cowl, INK)
    c.radiant(pair("M4 2 L15 -2 Q12 5 4 2Z"), WHITE, 1.4)
    props.jewel(c, 0, 39, 4, GOLD)
