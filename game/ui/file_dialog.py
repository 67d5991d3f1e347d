"""Asks where to write a file, and replaces none unasked."""

import os
import webbrowser
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import ContentError
from game.core.storage import is_reserved, write_atomically
from game.ui.dialogs import Dialog, Option
from game.ui.kit import Action, Ui, widgets

if TYPE_CHECKING:
    from game.ui.app import App

Writer = Callable[[Path], object]


def export_option(
    app: "App", name: str, label: str, usual: Path, render: Callable[[], bytes]
) -> Option:
    """A menu's entry for a file that is to be used outside the game."""

    def write(path: Path) -> None:
        write_atomically(path, render())

    def ask() -> None:
        app.push(FileDialog(app, f"Save the {name} as", usual, [usual.suffix], write, shows=True))

    return Option(name, label, ask, usual.suffix)


class FileDialog(Dialog):
    def __init__(
        self,
        app: "App",
        title: str,
        usual: Path,
        endings: Sequence[str],
        write: Writer,
        shows: bool = False,
    ) -> None:
        """``write`` may raise ContentError or OSError. With ``shows``, the file can be opened."""
        super().__init__(app)
        self.title = title
        self.typed = usual.name
        self._usual = usual
        self._endings = tuple(endings)
        self._write = write
        self._shows = shows
        self._touched = False

    @property
    def path(self) -> Path:
        name = self.typed.strip()
        if not name.lower().endswith(self._endings):
            name += self._endings[0]
        return self._usual.parent / os.path.expanduser(name)  # noqa: PTH111 (Path's can raise)

    def draw(self, ui: Ui) -> None:
        row, body = self.frame(ui, self.title, 640, 274).cut_bottom(46, 14)
        field, notes = body.cut_top(48, 8)
        widgets.text_field(ui, "field", field, self.typed, self._change, selected=not self._touched)
        path, (where, warning) = self.path, notes.inset(2, 0).rows(2)
        taken = os.path.lexists(path)
        ui.text(f"In {path.parent}", where, 15, ui.theme.dim, "body")
        refusal = None if self.typed.strip() else "type a name first"
        if is_reserved(path.name):
            refusal = "Windows keeps that name for a device, so choose another"
            ui.text(f"{refusal}.", warning, 15, ui.theme.bad, "body")
        elif taken:
            ui.text(f"{path.name} is already there.", warning, 15, ui.theme.accent, "body")
        verb, options = "Replace" if taken else "Save", [Option("cancel", "Cancel")]
        if self._shows:
            label = f"{verb} and {'open' if _is_page(path) else 'show'}"
            options.append(Option("show", label, self._saving(path, True), refusal=refusal))
        options.append(Option("ok", verb, self._saving(path, False), refusal=refusal))
        self.buttons(ui, row, options)

    def _saving(self, path: Path, shows: bool) -> Action:
        write = partial(_write, self.app, path, self._write, shows)
        # Typing can end on a name without the warning being seen.
        if os.path.lexists(path) and path != self._usual:
            text = f"{path} already exists."
            return partial(self.app.confirm, "Replace the file?", text, "Replace", write)
        return write

    def _change(self, typed: str) -> None:
        self.typed, self._touched = typed, True


def _is_page(path: Path) -> bool:
    return path.suffix.lower() == ".html"


def _write(app: "App", path: Path, write: Writer, shows: bool) -> None:
    try:
        write(path)
    except ContentError as error:
        app.tell("Nothing was saved", str(error))
    except OSError as error:
        app.tell("Nothing was saved", f"{path}: {error.strerror or error}")
    else:
        app.toast(f"Saved {path}")
        shown = path if _is_page(path) else path.parent
        if shows and not webbrowser.open(shown.absolute().as_uri()):
            app.refuse("no program on this computer would open it")
