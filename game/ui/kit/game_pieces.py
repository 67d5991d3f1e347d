"""The things on a gaming table: tokens, dice, gems and cards."""

from functools import partial
from typing import Literal

import pygame
from pygame import Surface

from game.content.pictures import Sprite
from game.ui.kit import shapes, sprites
from game.ui.kit.box import Box, Point
from game.ui.kit.cache import kept
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BLACK, WHITE, Colour, mix

Shape = Literal["circle", "triangle", "square", "diamond", "hexagon", "star", "cross", "wedge"]
SHAPES: tuple[Shape, ...] = (
    "circle", "triangle", "square", "diamond", "hexagon", "star", "cross", "wedge",
)  # fmt: skip

_MASTER = 130
_DICE: dict[str, Colour] = {
    "y": (236, 206, 74),
    "o": (234, 134, 44),
    "r": (200, 54, 44),
    "blue": (70, 130, 210),
    "black": (52, 50, 54),
}
_STROKES = {"y": 1, "o": 2, "r": 3, "black": 4}
"""A blank die's strength, for those who cannot tell the colours apart."""
_GEMS: dict[str, Colour] = {
    "hero": (84, 190, 240),
    "overlord": (226, 66, 50),
    "fatigue": (104, 128, 146),
    "wound": (150, 56, 60),
    "bound": (170, 120, 220),
}
_PIPS: dict[int, tuple[Point, ...]] = {
    0: (),
    1: ((0, 0),),
    2: ((-0.8, 0.8), (0.8, -0.8)),
    3: ((0, -0.9), (-0.95, 0.8), (0.95, 0.8)),
    4: ((-0.9, -0.9), (0.9, -0.9), (-0.9, 0.9), (0.9, 0.9)),
}
_POLYGONS = {
    "triangle": (3, -90),
    "square": (4, 45),
    "diamond": (4, 0),
    "hexagon": (6, 0),
    "wedge": (3, 90),
}


def mark(ui: Canvas, centre: Point, radius: float, shape: Shape, colour: Colour) -> None:
    """A small shape in a colour, for those who cannot tell the colours apart."""
    rim = max(1, radius * 0.2)
    if shape == "circle":
        ui.disc(centre, radius * 0.95, colour, (12, 10, 8), rim)
        return
    if shape == "star":
        points = shapes.star(centre, radius * 1.2, radius * 0.6, 5)
    elif shape == "cross":
        arm = [pygame.Vector2(x, y) * radius for x, y in ((-0.4, -1), (0.4, -1), (0.4, -0.4))]
        turned = (corner.rotate(turn) for turn in (0, 90, 180, 270) for corner in arm)
        points = [(centre[0] + x, centre[1] + y) for x, y in turned]
    else:
        sides, turn = _POLYGONS[shape]
        points = shapes.regular(centre, radius * (1.2 if sides == 3 else 1.08), sides, turn)
    ui.polygon(points, colour, (12, 10, 8), rim)


@kept
def _token(size: int, emblem: Sprite, colour: Colour, shape: Shape | None) -> Surface:
    if size < _MASTER:
        # Tokens pass through many sizes as they leap or make room, and shrinking is quick.
        whole = round(size * 1.4)
        return pygame.transform.smoothscale(_token(_MASTER, emblem, colour, shape), (whole, whole))
    canvas = Canvas(shapes.clear((size * 1.4, size * 1.4)), size / 100)
    middle = canvas.box.centre
    canvas.glow((middle[0] + 5, middle[1] + 7), 63, (0, 0, 0, 230))
    canvas.disc(middle, 50, mix(colour, BLACK, 0.8), (10, 8, 6), 3)
    canvas.glow((middle[0] - 6, middle[1] - 8), 38, (*mix(colour, BLACK, 0.45), 200))
    face = canvas.px(84)
    canvas.stamp(sprites.sized(emblem, face, face, False, None, 0), middle)
    canvas.disc(middle, 42, None, (10, 8, 6), 2)
    canvas.disc(middle, 48, None, colour, 6.5)
    canvas.disc(middle, 48, None, (*mix(colour, WHITE, 0.5), 150), 1.6)
    if shape:
        mark(canvas, (middle[0] - 34, middle[1] - 34), 15, shape, mix(colour, WHITE, 0.2))
    return canvas.surface


def token(
    ui: Canvas,
    centre: Point,
    radius: float,
    emblem: str,
    colour: Colour,
    shape: Shape | None = None,
    badge: str = "",
    opacity: float = 1,
) -> None:
    """An emblem on a disc, ringed in a colour and marked with a shape."""
    name = f"emblems/{emblem}"
    sprite = ui.gallery.find(name) or Sprite(name, None, emblem)
    ui.stamp(_token(ui.px(2 * radius), sprite, colour, shape), centre, opacity)
    if badge and opacity > 0.5:
        token_badge(ui, centre, radius, badge, colour)


def token_badge(ui: Canvas, centre: Point, radius: float, text: str, colour: Colour) -> None:
    size = max(8.5, radius * 0.36)
    corner = (centre[0] + radius * 0.68, centre[1] + radius * 0.68)
    ui.disc(corner, size, (14, 11, 9), colour, 1.2)
    ui.text(text, Box.around(corner, size * 2), size * 1.4, WHITE, align="centre")


@kept
def _die(size: int, die: str, face: int | None) -> Surface:
    canvas = Canvas(shapes.clear((size, size)), size / 100)
    box = Box(0, 0, 100, 100)
    kind = {"yellow": "y", "orange": "o", "red": "r"}.get(die, die)
    if not canvas.picture(f"pieces/die-{kind}", box):
        colour = _DICE.get(kind, (226, 218, 200))
        canvas.rounded(box.inset(3), colour, mix(colour, BLACK, 0.55), 20, 4)
    if face is None:
        _draw_strokes(canvas, kind)
    elif face in _PIPS:
        for x, y in _PIPS[face]:
            pip = Box.around((50 + 18 * x, 50 + 18 * y), 40 if face == 1 else 31)
            if not canvas.picture("pieces/pip", pip):
                canvas.disc(pip.centre, pip.w * 0.4, (30, 20, 14), (250, 240, 220), 2)
    else:
        canvas.text(str(face), box, 60, WHITE, "heavy", "centre", outline=True)
    return canvas.surface


def _draw_strokes(canvas: Canvas, kind: str) -> None:
    number = _STROKES.get(kind, 0)
    ink = (40, 22, 12) if kind in ("y", "o") else (255, 240, 220)
    step = min(22, 62 / max(1, number))
    for n in range(number):
        x = 50 + (n - (number - 1) / 2) * step
        canvas.line([(x - 6, 71), (x + 6, 29)], ink, step / 2.1)


def die(ui: Canvas, box: Box, die: str, face: int | None = None, turn: float = 0) -> None:
    """A die by its id, showing a face or blank. A ``*`` after the id marks a free reroll."""
    picture = _die(ui.px(box.h), die.removesuffix("*"), face)
    ui.stamp(pygame.transform.rotozoom(picture, turn, 1) if turn else picture, box.centre)
    if die.endswith("*"):
        mark(ui, (box.centre[0] + box.h * 0.36, box.y + box.h * 0.14), box.h * 0.2, "star", WHITE)


def dice(ui: Canvas, box: Box, pool: list[str] | tuple[str, ...]) -> float:
    """A row of blank dice from the left of the box, closing up to fit. Returns its width."""
    step = min(box.h + 3, (box.w - box.h) / max(1, len(pool) - 1))
    for number, name in enumerate(pool):
        die(ui, Box(box.x + number * step, box.y, box.h, box.h), name)
    return (len(pool) - 1) * step + box.h if pool else 0


def gem(ui: Canvas, centre: Point, size: float, kind: str) -> None:
    """``hero``, ``overlord``, ``fatigue``, ``wound``, ``bound`` or ``empty``."""
    if not ui.picture(f"pieces/gem-{kind}", Box.around(centre, size)):
        colour = _GEMS.get(kind, (22, 18, 15))
        ui.polygon(shapes.regular(centre, size * 0.46, 6, 0), colour, mix(colour, BLACK, 0.5), 1)


def gems(ui: Canvas, box: Box, kinds: list[str]) -> None:
    """A row of gems from the left of the box, closing up to fit."""
    step = min(box.h + 2, (box.w - box.h) / max(1, len(kinds) - 1))
    for number, kind in enumerate(kinds):
        gem(ui, (box.x + box.h / 2 + number * step, box.centre[1]), box.h, kind)


def card(
    ui: Canvas, box: Box, picture: str, name: str, lit: bool = False, dim: bool = False
) -> None:
    """A card with the art ``cards/PICTURE`` above its name."""
    if lit:
        ui.shadow(box, 8, (*ui.theme.accent, 220))
    art = ui.gallery.find(f"cards/{picture}")
    ui.piece(
        box, partial(_card, picture if art else "unknown", name, lit, dim), art, name, lit, dim
    )


def _card(picture: str, name: str, lit: bool, dim: bool, ui: Canvas, box: Box) -> None:
    theme = ui.theme
    ui.rounded(box, theme.paper, theme.accent if lit else theme.ink, 6)
    size = min(17, max(12, box.w * 0.145))
    caption, art = box.inset(4).cut_bottom(size * 2.6, 1)
    ui.fill(art, theme.ink)
    ui.picture(f"cards/{picture}", art.inset(1), cover=True)
    height = ui.height_of(name, caption.w, size, "bold")
    if height > size * 3 or " " not in name:
        ui.text(name, caption, size, theme.ink, align="centre")
    else:
        ui.paragraph(name, caption.centred(caption.w, height), size, theme.ink, "bold", "centre")
    if dim:
        ui.rounded(box, (*theme.ground, 140), radius=6)
