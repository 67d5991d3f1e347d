"""Asks where to write a file, and replaces none unasked."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import ContentError
from game.ui.dialogs import Question
from game.ui.kit import Ui

if TYPE_CHECKING:
    from game.ui.app import App

Writer = Callable[[Path], object]


class FileQuestion(Question):
    def __init__(
        self, app: "App", title: str, usual: Path, answer: Callable[[str], object]
    ) -> None:
        super().__init__(app, title, usual.name, answer, "Save")
        self._folder = usual.parent

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        under = ui.spots["field"].box.cut_bottom(20)[0].moved(0, 21)
        ui.text(f"In {self._folder}, unless you type a path", under, 14, ui.theme.dim, "body")


def ask_for_file(
    app: "App", title: str, usual: Path, endings: Sequence[str], write: Writer
) -> None:
    """``write`` may raise ContentError or OSError."""

    def answer(typed: str) -> None:
        name = typed if typed.lower().endswith(tuple(endings)) else typed + endings[0]
        path = usual.parent / os.path.expanduser(name)  # noqa: PTH111 (Path's can raise)
        if os.path.lexists(path):
            text = f"{path} already exists."
            app.confirm("Replace the file?", text, "Replace", partial(_write, app, path, write))
        else:
            _write(app, path, write)

    app.push(FileQuestion(app, title, usual, answer))


def _write(app: "App", path: Path, write: Writer) -> None:
    try:
        write(path)
    except ContentError as error:
        app.tell("Nothing was saved", str(error))
    except OSError as error:
        app.tell("Nothing was saved", f"{path}: {error.strerror or error}")
    else:
        app.toast(f"Saved {path}")
