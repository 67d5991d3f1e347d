"""Which overlays the player has laid on a board, and the keys and menu that switch them."""

from collections.abc import Callable, Iterable
from functools import partial

from game.ui.app import App
from game.ui.board import BoardView, overlays
from game.ui.dialogs import Option
from game.ui.kit import Ui

_OVERLAYS = {
    "sight": ("Sight from the area pointed at", "v"),
    "ids": ("Area ids", "f2"),
    "borders": ("Borders", "f3"),
    "sight-lines": ("Every sight line", "f4"),
}


class OverlayMenu:
    def __init__(self, app: App) -> None:
        self.app = app
        self.shown: set[str] = set()

    def toggle(self, name: str) -> None:
        self.shown ^= {name}
        if name == "sight" and name in self.shown:
            self.app.toast("Point at any area to see what it sees. V turns this off.")

    def offer(self) -> None:
        options = [
            Option(
                f"overlay:{name}",
                f"✓ {label}" if name in self.shown else label,
                partial(self.toggle, name),
                key.upper(),
            )
            for name, (label, key) in _OVERLAYS.items()
        ]
        self.app.popup(options)

    def draw(
        self,
        ui: Ui,
        view: BoardView,
        caption: Callable[[str], str],
        sight: Callable[[str], Iterable[str]] | None = None,
    ) -> None:
        if "sight" in self.shown and (area := view.hot_area(ui)):
            overlays.draw_sight(ui, view, area, sight(area) if sight else None)
        if "sight-lines" in self.shown:
            overlays.draw_sight_lines(ui, view)
        if "borders" in self.shown:
            overlays.draw_borders(ui, view, caption)
        if "ids" in self.shown:
            overlays.draw_ids(ui, view)
        for name, (_, key) in _OVERLAYS.items():
            ui.shortcut(f"overlay:{name}", key, partial(self.toggle, name))
