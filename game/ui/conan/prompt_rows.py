"""The lines that a panel of answers is made of."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.kit import Action, Box, Ui, widgets
from game.ui.kit.hot_spots import TipSource

BUTTON_HEIGHT = 34


class Row(NamedTuple):
    height: float
    draw: Callable[[Ui, Box], object]


def text_row(words: str) -> Row:
    return Row(20, lambda ui, box: ui.text(words, box.inset(2, 0), 15, ui.theme.dim, "body"))


def button_row(name: str, label: str, click: Action, key: str, tip: TipSource = None) -> Row:
    """With its first shortcut shown at the right."""

    def draw(ui: Ui, box: Box) -> None:
        widgets.tile(ui, name, box, click, key=key, tip=tip, tip_aside=True)
        shown = key.partition(" ")[0].replace("return", "enter").capitalize()
        used = ui.text(shown, box.inset(10, 0), 13, ui.theme.dim, align="right")
        ui.text(label, box.inset(10, 0).cut_right(used, 6)[1], 16)

    return Row(BUTTON_HEIGHT, draw)
