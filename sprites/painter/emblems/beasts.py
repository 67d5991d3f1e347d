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
    with c.inside(hood):
        for y in range(-36, 40, 5):
            for x in range(-40 + y % 2 * 3, 40, 6):
                c.line(placed("M-3 0 Q0 5 3 0", x, y), darker(scales, 0.7), 0.6, 0.6)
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
