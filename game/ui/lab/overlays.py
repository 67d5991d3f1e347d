"""The overlays of what the rules see, for a board with no game on it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.ui.board import BoardView, overlays
from game.ui.dialogs import Option
from game.ui.kit import Ui

if TYPE_CHECKING:
    from game.ui.app import App

OVERLAYS = {
    "sight": ("Sight from the area pointed at", "v"),
    "ids": ("Area ids", "f2"),
    "borders": ("Borders", "f3"),
    "sight-lines": ("Every sight line", "f4"),
}


class Overlays:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.shown: set[str] = set()

    def toggle(self, name: str) -> None:
        self.shown ^= {name}

    def offer(self) -> None:
        self.app.popup(
            [
                Option(
                    f"overlay:{name}",
                    "✓ " * (name in self.shown) + label,
                    partial(self.toggle, name),
                    key.upper(),
                )
                for name, (label, key) in OVERLAYS.items()
            ]
        )

    def draw(self, ui: Ui, view: BoardView, caption: Callable[[str], str]) -> None:
        if "sight" in self.shown and (area := view.hot_area(ui)):
            overlays.draw_sight(ui, view, area)
        if "sight-lines" in self.shown:
            overlays.draw_sight_lines(ui, view)
        if "borders" in self.shown:
            overlays.draw_borders(ui, view, caption)
        if "ids" in self.shown:
            overlays.draw_ids(ui, view)
        for name, (_, key) in OVERLAYS.items():
            ui.shortcut(f"overlay:{name}", key, partial(self.toggle, name))
