"""The lines that the dock and the checklist are made of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.kit import Action, Box, Colour, Scroll, Ui, game_pieces, widgets
from game.ui.kit.hot_spots import TipSource

BUTTON_HEIGHT = 34
_GAP = 4
_SCROLL_BAR = 14


class Row(NamedTuple):
    height: float | Callable[[Ui, float], float]
    """Given the width, if it depends on that."""
    draw: Callable[[Ui, Box], object]


def _heights(ui: Ui, rows: Sequence[Row], width: float) -> list[float]:
    return [row.height(ui, width) if callable(row.height) else row.height for row in rows]


def height_of(ui: Ui, rows: Sequence[Row], width: float) -> float:
    return max(0, sum(height + _GAP for height in _heights(ui, rows, width)) - _GAP)


def draw_rows(ui: Ui, box: Box, rows: Sequence[Row]) -> None:
    """From the top of the box down. Those that are out of view still have their keys."""
    for row, height in zip(rows, _heights(ui, rows, box.w), strict=True):
        cell, box = box.cut_top(height, _GAP)
        row.draw(ui, cell)


def scroll_rows(ui: Ui, name: str, box: Box, rows: Sequence[Row], scroll: Scroll) -> None:
    width = box.w if height_of(ui, rows, box.w) <= box.h else box.w - _SCROLL_BAR
    with ui.scrolling(name, box, scroll, height_of(ui, rows, width)) as page:
        draw_rows(ui, page._replace(w=width), rows)


def text_row(words: str, colour: Colour | None = None) -> Row:
    return Row(
        lambda ui, width: ui.height_of(words, width - 4, 15),
        lambda ui, box: ui.paragraph(words, box.inset(2, 0), 15, colour or ui.theme.dim),
    )


def draw_key(ui: Ui, box: Box, key: str) -> Box:
    """The first of some shortcuts as a keycap, unlike any price. Returns the room beside it."""
    if not key:
        return box
    label = key.partition(" ")[0].replace("return", "enter").title()
    cell, rest = box.cut_right(max(19, ui.width_of(label, 12) + 10), 7)
    cap = cell.centred(cell.w, 19)
    ui.rounded(cap.moved(0, 2), ui.theme.sunken, ui.theme.faint, 4, 1)
    ui.rounded(cap, ui.theme.panel, ui.theme.faint, 4, 1)
    ui.text(label, cap, 12, ui.theme.dim, align="centre")
    return rest


def button_row(
    name: str,
    label: str,
    click: Action | None,
    key: str = "",
    tip: TipSource = None,
    detail: str = "",
    dice: Sequence[str] = (),
    refusal: str | None = None,
) -> Row:
    """A refusal takes the place of the detail."""
    detail = refusal[:1].upper() + refusal[1:] if refusal else detail

    def draw(ui: Ui, box: Box) -> None:
        widgets.tile(ui, name, box, click, key=key, tip=tip, refusal=refusal)
        rest = draw_key(ui, box.inset(9, 3), key)
        top, bottom = rest.rows(2) if detail else (rest, rest)
        pool, top = top.cut_right(min(top.w / 2, 21 * len(dice)))
        game_pieces.dice(ui, pool.centred(pool.w, 17), list(dice))
        ui.text(label, top, 16, ui.theme.faint if refusal else None)
        ui.text(detail, bottom, 14, ui.theme.dim, "body")

    return Row(42 if detail else BUTTON_HEIGHT, draw)
