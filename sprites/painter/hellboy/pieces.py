"""Tokens, markers and the effect die's faces. Each token has an outline of its own."""

from sprites.painter import SPRITES
from sprites.painter.brushes import Canvas, Painting
from sprites.painter.hellboy import agents, horrors, things
from sprites.painter.hellboy.ink import (
    BONE,
    FOAM,
    INK,
    MOSS,
    NIGHT,
    OCHRE,
    PLUM,
    RED,
    TAN,
    TEAL,
    YELLOW,
    body,
    dim,
    flat,
    flick,
    pale,
)
from sprites.painter.shapes import Shape, box, oval, pair, placed, polar, polygon, star, whole

_DIAMOND = "M0 -47 L47 0 L0 47 L-47 0Z"
_SHIELD = whole("M0 -29 L9 -24 L24 -24 L24 4 Q20 22 0 31Z")
_PLUS = "M-27 0 L-7 0 M-17 -10 L-17 10"
_TWO = "M4 -12 C4 -26 25 -26 24 -11 C23 -1 6 9 4 20 L26 20"


def _counter(c: Canvas, shape: Shape, colour: str, rim: str = BONE) -> None:
    flat(c, shape, rim, 2.4)
    flat(c, placed(shape, scale=0.87), colour, 1)


def _glyph(c: Canvas, strokes: Shape) -> None:
    c.line(strokes, INK, 14)
    c.line(strokes, BONE, 8.5)


def clue(c: Canvas) -> None:
    _counter(c, oval(0, 0, 46), YELLOW)
    c.line("M8 8 L24 24", INK, 12)
    flat(c, oval(-7, -7, 17), BONE, 6)
    flick(c, "M-18 -6 Q-17 -17 -6 -18", 4, TEAL)


def swarm(c: Canvas) -> None:
    _counter(c, polygon(polar(47, 60 * corner) for corner in range(6)), dim(MOSS, 0.5), FOAM)
    with c.at(0, 0, 0.78, 20):
        things.frog_from_above(c)


def inferno(c: Canvas) -> None:
    _counter(c, star(0, 0, 47, 39, 12), dim(RED, 0.6), RED)
    with c.at(0, 0, 0.72):
        agents.fire(c)


def furniture(c: Canvas) -> None:
    _counter(c, box(-43, -43, 43, 43, 6), pale(TAN, 0.5), TAN)
    with c.at(scale=0.74):
        things.chair(c)


def point(c: Canvas) -> None:
    _counter(c, _DIAMOND, TEAL)
    flat(c, whole("M0 -27 L8 -23 L3.5 7 L0 7Z"), BONE, 2)
    flat(c, oval(0, 19, 6), BONE, 2)


def trigger(c: Canvas) -> None:
    _counter(c, polygon(polar(47, 22.5 + 45 * corner) for corner in range(8)), PLUM)
    flat(c, whole("M0 -24 L17 -24 L15 -12 L3 0 L15 12 L17 24 L0 24Z"), BONE, 2)
    c.fill(whole("M0 -13 L11 -13 L1 -1 L1 10 L13 22 L0 22Z"), RED)
    flat(c, box(-22, -29, 22, -23), OCHRE, 1.6)
    flat(c, box(-22, 23, 22, 29), OCHRE, 1.6)


def insight(c: Canvas) -> None:
    _counter(c, star(0, 0, 47, 35, 8), NIGHT, FOAM)
    with c.at(scale=0.68):
        things.eye(c, TEAL)


def doom(c: Canvas) -> None:
    _counter(c, oval(0, 0, 46), RED, dim(RED))
    with c.at(0, -1, 0.85):
        horrors.skull(c)


def cube(c: Canvas) -> None:
    c.line("M0 -44 L39 -23 L39 22 L0 44 L-39 22 L-39 -23Z", INK, 10)
    flat(c, "M0 -44 L39 -23 L0 -2 L-39 -23Z", pale(RED, 0.35), 1.5)
    flat(c, "M-39 -23 L0 -2 L0 44 L-39 22Z", RED, 1.5)
    flat(c, "M39 -23 L0 -2 L0 44 L39 22Z", dim(RED), 1.5)


def effect_skull(c: Canvas) -> None:
    with c.at(0, -1, 0.86):
        horrors.skull(c)


def effect_reroll(c: Canvas) -> None:
    _glyph(c, "M20 9 C12 30 -22 26 -22 0 C-22 -20 0 -28 14 -16")
    flat(c, "M28 -27 L28 -2 L3 -5Z", BONE, 2.4)
    c.line("M5 -21 L15 -15", BONE, 8.5)


def effect_badge(c: Canvas) -> None:
    flat(c, _SHIELD, BONE, 2.6)
    c.fill(star(0, 0, 18, 7.5, 5), RED)


def card_back(c: Canvas) -> None:
    flat(c, box(-35, -49.5, 35, 49.5, 4), INK, 0.4)
    panel = box(-30, -44.5, 30, 44.5)
    with c.inside(panel):
        c.fill(star(0, 0, 90, 15, 20), dim(RED, 0.55))
    c.line(panel, BONE, 0.7)
    c.line(box(-32, -46.5, 32, 46.5, 1.5), RED, 0.7)
    for y in (-44.5, 44.5):
        flat(c, pair(placed(_DIAMOND, 30, y, 0.07)), BONE, 0.8)
    body(c, placed(_DIAMOND, scale=0.58), RED, 1.6, 2)
    c.line(placed(_DIAMOND, scale=0.5), INK, 0.7)
    with c.at(scale=0.4):
        things.eye(c, OCHRE)


PIECES: dict[str, Painting] = {
    "clue": clue,
    "swarm": swarm,
    "inferno": inferno,
    "furniture": furniture,
    "point": point,
    "trigger": trigger,
    "insight": insight,
    "doom": doom,
    "cube": cube,
    "card-back": card_back,
    "effect-skull": effect_skull,
    "effect-plus-one": lambda c: _glyph(c, _PLUS + " M6 -13 L17 -21 L17 21"),
    "effect-plus-two": lambda c: _glyph(c, f"{_PLUS} {_TWO}"),
    "effect-double": lambda c: _glyph(c, f"M-26 -9 L-9 9 M-26 9 L-9 -9 {_TWO}"),
    "effect-reroll": effect_reroll,
    "effect-badge": effect_badge,
}
_SIZES = {"cube": (64, 64), "card-back": (256, 360)}


def paint_all() -> None:
    for name, painting in PIECES.items():
        c = Canvas(*_SIZES.get(name, (128, 128)), name)
        painting(c)
        c.save(SPRITES / "pieces" / f"{name}.png")
