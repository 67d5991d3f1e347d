"""Flat blacks, bone white and one red; and the small things that every panel draws."""

from collections.abc import Sequence

from game.hellboy.dice import EFFECTS
from game.hellboy.state import Agent, State
from game.hellboy.text.cards import EFFECT_FACES
from game.ui.board import BoardView
from game.ui.kit import BLACK, Box, Colour, Point, Theme, Ui, faded, game_pieces, mix

BONE: Colour = (236, 227, 204)
RED: Colour = (236, 66, 50)
BLOOD: Colour = (170, 24, 22)
INK: Colour = (16, 14, 15)
FADED_INK: Colour = (86, 76, 66)

THEME = Theme(
    ground=(6, 6, 7),
    panel=(22, 21, 23),
    raised=(41, 39, 41),
    sunken=(11, 10, 12),
    edge=(78, 74, 72),
    text=BONE,
    dim=(168, 161, 148),
    faint=(112, 107, 102),
    accent=RED,
    primary=BLOOD,
    good=BONE,
    bad=(255, 128, 108),
    heroes=(214, 204, 180),
    overlord=RED,
    paper=(224, 212, 182),
    ink=INK,
    heading="heavy",
    radius=2,
)

_MINION_SHAPES: tuple[game_pieces.Shape, ...] = ("triangle", "square", "diamond", "hexagon")


def shape_of(state: State, kind: str) -> game_pieces.Shape:
    """A shape for each slot of minions, and a star for a boss."""
    return dict(zip(state.defs.slots.values(), _MINION_SHAPES, strict=True)).get(kind, "star")


def caption(ui: Ui, box: Box, text: str, colour: Colour | None = None) -> float:
    """The small capitals over a part of a panel."""
    return ui.text(text.upper(), box, 13.5, colour or ui.theme.dim, "heavy")


def paper(ui: Ui, box: Box, lit: bool = False) -> None:
    ui.fill(box.moved(4, 4), BLACK)
    ui.panel(box, ui.theme.paper, RED if lit else INK, 2 if lit else 1.2)


def house_stamp(ui: Ui, box: Box, colour: Colour = RED) -> None:
    """At the right of the box. It is 46 wide."""
    stamp = Box(box.right - 46, box.centre[1] - 8.5, 46, 17)
    ui.rounded(stamp, None, colour, 1, 1.4)
    ui.text("HOUSE", stamp, 11.5, colour, "heavy", "centre")


def icon(ui: Ui, centre: Point, size: float, name: str, colour: Colour = BONE) -> None:
    if not ui.picture(f"pieces/{name}", Box.around(centre, size)):
        game_pieces.mark(ui, centre, size * 0.4, "diamond", colour)


def card_art(ui: Ui, box: Box, section: str, card: str) -> None:
    """A card of someone's own case has no picture, and gets an emblem."""
    ui.fill(box, INK)
    if not ui.picture(f"cards/{card}", box, cover=True):
        icon(ui, box.centre, box.h * 0.6, "clue" if section == "case" else "doom")


def cubes(ui: Ui, box: Box, ready: int, most: int = 0, owed: int = 0) -> float:
    """From the left: cubes in hand, those about to be spent, then sockets. Returns the width."""
    number = max(ready, most)
    step = min(box.h + 2, box.w / max(1, number))
    for n in range(number):
        x, y = centre = (box.x + box.h / 2 + n * step, box.centre[1])
        if n < ready - owed:
            icon(ui, centre, box.h, "cube")
        else:
            r = box.h * 0.42
            corners = ((0, -1), (0.87, -0.5), (0.87, 0.5), (0, 1), (-0.87, 0.5), (-0.87, -0.5))
            outline = [(x + across * r, y + down * r) for across, down in corners]
            ui.polygon(outline, ui.theme.sunken, RED if n < ready else ui.theme.edge, 1.5)
    return number * step


def price_tag(
    ui: Ui, view: BoardView, centre: Point, price: int, edge: Colour, words: str = ""
) -> Box:
    """So many cubes, on a plate that can be read over the board."""
    width = ui.width_of(words, 14) + 5 if words else 0
    box = view.tags.place(Box.around(centre, width + 17 * price + 9, 23))
    ui.rounded(box, faded(INK, 0.88), edge, thickness=1.4)
    label, rest = box.inset(5, 4).cut_left(width)
    ui.text(words, label, 14)
    cubes(ui, rest, price)
    return box


def wounds(ui: Ui, box: Box, agent: Agent, slots: int) -> None:
    """Empty slots, slashed wounds, and injuries lettered with the skill that they downgrade."""
    step = min(box.h + 3, box.w / slots)
    for n in range(slots):
        cell = Box(box.x + n * step, box.y, step - 3, box.h)
        if n < len(agent.injuries):
            ui.rounded(cell, BONE, BLOOD, thickness=1.6)
            ui.text(agent.injuries[n][0].upper(), cell, box.h * 0.8, BLOOD, "heavy", "centre")
        elif n < agent.wounds:
            ui.rounded(cell, BLOOD, RED)
            ui.line([(cell.x + 4, cell.bottom - 4), (cell.right - 4, cell.y + 4)], INK, 2)
        else:
            ui.rounded(cell, ui.theme.sunken, ui.theme.edge)


def pips(ui: Ui, box: Box, filled: int, most: int) -> None:
    step = min(box.h, box.w / max(1, most))
    for n in range(most):
        centre = (box.x + (n + 0.5) * step, box.centre[1])
        ui.disc(centre, step * 0.36, BONE if n < filled else ui.theme.sunken, ui.theme.dim, 1.2)


def effect_die(ui: Ui, box: Box, face: int | None = None, turn: float = 0) -> None:
    name = "" if face is None else EFFECTS[face]
    game_pieces.die(ui, box, "blue", None, turn)
    if not ui.picture(f"pieces/effect-{name}", box, turn=turn // 15 * 15):
        words = EFFECT_FACES[name][0] if name else "?"
        ui.text(words, box.inset(3), box.h * (0.3 if words[2:] else 0.6), BONE, "heavy", "centre")


def pool(ui: Ui, box: Box, dice: Sequence[str]) -> float:
    """The dice of a test, the effect die last. Returns their width."""
    used = game_pieces.dice(ui, box._replace(w=box.w - box.h - 3), tuple(dice)) + 3
    effect_die(ui, Box(box.x + used, box.y, box.h, box.h))
    return used + box.h


def portrait(ui: Ui, centre: Point, radius: float, agent: Agent) -> None:
    ring = mix(BONE, BLACK, 0.6) if agent.out else BONE
    game_pieces.token(ui, centre, radius, agent.id, ring, opacity=0.55 if agent.out else 1)
