"""A file browser inside the window."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.content.data_folders import shipped, user_folder
from game.content.scenarios import SUFFIXES_WITH_PACKS
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.kit import Box, Scroll, Ui, widgets

_SUFFIXES = (*SUFFIXES_WITH_PACKS, ".json")
_ROW = 36


def _is_folder(path: Path | os.DirEntry[str]) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


class FileBrowser(Dialog):
    def __init__(
        self,
        app: App,
        title: str,
        pick: Callable[[Path], object],
        suffixes: Sequence[str] = _SUFFIXES,
    ) -> None:
        super().__init__(app)
        self.title = title
        self._pick, self._suffixes = pick, tuple(suffixes)
        places = {}
        with suppress(OSError):  # The working folder may have been deleted.
            places["Here"] = Path.cwd()
        places |= {
            "Home": Path.home(),
            "Yogah's folder": user_folder(),
            "Shipped": shipped("scenarios"),
        }
        self._places = {name: path for name, path in places.items() if _is_folder(path)}
        self._enter(next(iter(self._places.values())))

    def draw(self, ui: Ui) -> None:
        theme = ui.theme
        foot, body = self.frame(ui, self.title, 940, 720).cut_bottom(44, 12)
        places, body = body.cut_left(170, 14)
        for name, path in self._places.items():
            row, places = places.cut_top(40, 6)
            widgets.button(
                ui,
                f"place:{name}",
                row,
                name,
                partial(self._enter, path),
                selected=path == self.folder,
            )
        top, body = body.cut_top(40, 8)
        up, where = top.cut_left(70, 12)
        summit = "this is the top" if self.folder.parent == self.folder else None
        widgets.button(
            ui, "up", up, "↑ Up", partial(self._enter, self.folder.parent), refusal=summit
        )
        ui.text(" › ".join(self.folder.parts[-5:]), where, 16, theme.dim)
        ui.rounded(body, theme.sunken, theme.edge)
        self._draw_entries(ui, body.inset(6))
        go, field = foot.cut_right(170, 10)
        hint = "Type to narrow the list, or type a path"
        widgets.text_field(ui, "field", field, self.typed, self._type, hint)
        refusal = None if self.typed else "choose a file, or type its path"
        widgets.button(
            ui, "go", go, "Open", self._open_typed, "primary", key="return", refusal=refusal
        )

    def _draw_entries(self, ui: Ui, box: Box) -> None:
        theme, entries = ui.theme, self._matches()
        if not entries:
            words = self._trouble or "No folder, scenario or save here."
            ui.text(words, box, 17, theme.dim, "italic", "centre")
        with ui.scrolling("files", box, self._scroll, _ROW * len(entries)) as page:
            first = max(0, int(self._scroll.offset // _ROW) - 1)
            in_view = entries[first : first + int(box.h / _ROW) + 4]
            for number, (is_file, name) in enumerate(in_view, first):
                row = Box(page.x, page.y + number * _ROW, page.w, _ROW)
                widgets.button(
                    ui, f"file:{name}", row, "", partial(self._open, self.folder / name), "flat"
                )
                icon, label = row.inset(10, 0).cut_left(22, 10)
                if is_file:
                    ui.rounded(icon.centred(15, 19), theme.paper, radius=2)
                else:
                    ui.rounded(icon.centred(10, 8).moved(-6, -6), theme.accent, radius=2)
                    ui.rounded(icon.centred(22, 15).moved(0, 1), theme.accent, radius=2)
                ui.text(name, label, face="bold" if is_file else "body")

    def _matches(self) -> list[tuple[bool, str]]:
        return [entry for entry in self._entries if self.typed.casefold() in entry[1].casefold()]

    def _type(self, text: str) -> None:
        self.typed = text

    def _enter(self, folder: Path) -> None:
        self.folder, self.typed, self._trouble, self._scroll = folder, "", "", Scroll()
        try:
            with os.scandir(folder) as listing:
                found = [(not _is_folder(entry), entry.name) for entry in listing]
        except OSError as error:
            found, self._trouble = [], f"This folder cannot be read: {error.strerror}"
        shown = (
            (is_file, name)
            for is_file, name in found
            if not name.startswith(".") and (not is_file or name.lower().endswith(self._suffixes))
        )
        self._entries = sorted(shown, key=lambda entry: (entry[0], entry[1].casefold()))

    def _open_typed(self) -> None:
        matches = self._matches()
        try:
            self._open(
                self.folder / Path(matches[0][1] if len(matches) == 1 else self.typed).expanduser()
            )
        except RuntimeError:
            self.app.refuse(f"there is no home folder for {self.typed}")

    def _open(self, path: Path) -> None:
        try:
            path = path.resolve(strict=True)
        except (OSError, ValueError):
            self.app.refuse(f"there is no {path}")
            return
        if path.is_dir():
            self._enter(path)
        else:
            self.close()
            self._pick(path)
