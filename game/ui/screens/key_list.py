"""The key list."""

from collections.abc import Sequence

from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.kit import Box, Scroll, Ui

KEYS = {
    "Anywhere": (
        ("Tab", "Next thing to use (Shift: previous)"),
        ("Arrows", "Move the focus, on the board too"),
        ("Enter", "Click it (so does Space)"),
        ("Shift+Enter", "Right-click it"),
        ("+ −", "Turn the wheel"),
        ("PgUp PgDn", "Scroll a dialog"),
        ("1 … 9", "Choose from a pop-up menu"),
        ("Esc", "Back, cancel, or the menu"),
        ("F11", "Full screen"),
    ),
    "The board": (
        ("PgUp PgDn", "Zoom, as the wheel does"),
        ("Shift+Arrows", "Pan, as dragging does"),
        ("Home", "Show the whole board"),
        ("V", "Sight from the area pointed at"),
        ("F2 F3 F4", "Area ids, borders, sight lines"),
    ),
    "In a game": (
        ("Any key", "Skip the animation"),
        ("Ctrl+Z Ctrl+Y", "Undo, redo"),
        ("H", "Hint"),
        ("Shift+H", "Follow the hint"),
        ("Ctrl+D", "Leave this decision to the veteran"),
        ("L", "Recap of the turn before"),
        ("Ctrl+S", "Save as"),
        ("F1", "Rules"),
    ),
    "In a replay": (
        ("P", "Play or pause"),
        (", .", "A step back, a step on"),
        ("[ ]", "A turn back, a turn on"),
        ("Ctrl+T", "Take over from here"),
    ),
}
_ROW = 29
_HEAD = 38


class KeyList(Dialog):
    def __init__(self, app: App, own: Sequence[tuple[str, str]] = ()) -> None:
        super().__init__(app)
        groups = {**KEYS, "In a game": (*KEYS["In a game"], *own)}
        names = [["Anywhere", "The board"], ["In a game", "In a replay"]]
        if len(own) > 8:
            names[0].append(names[1].pop())
        self._columns = [{name: groups[name] for name in column} for column in names]
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        height = max(
            sum(_HEAD + _ROW * len(keys) for keys in column.values()) for column in self._columns
        )
        body = self.frame(ui, "Keys", 1040, height + 116)
        with ui.scrolling("keys", body, self._scroll, height) as page:
            for rest, column in zip(page.columns(2, 30), self._columns, strict=True):
                for title, keys in column.items():
                    head, rest = rest.cut_top(_HEAD)
                    ui.heading(title, head.moved(0, 2), 19)
                    for key, meaning in keys:
                        row, rest = rest.cut_top(_ROW)
                        self._draw_key(ui, row, key, meaning)

    def _draw_key(self, ui: Ui, row: Box, key: str, meaning: str) -> None:
        cap, words = row.cut_left(132, 12)
        cap = cap.inset(0, 2.5)._replace(w=min(cap.w, max(26, ui.width_of(key, 14.5) + 16)))
        ui.rounded(cap, ui.theme.raised, ui.theme.edge, 5)
        ui.text(key, cap.inset(3, 0), 14.5, align="centre")
        ui.text(meaning, words, 16, face="body")
