"""Asks for a text of any length, with a caret to move about in it."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.ui.dialogs import Dialog, Option
from game.ui.kit import Box, Scroll, Ui, clamp, mix
from game.ui.kit.ui import BACKSPACE, CLEAR

if TYPE_CHECKING:
    from game.ui.app import App

_SIZE, _LINE = 18, 25
_WIDTH = 760
_LONGEST = 10_000
_SHORT = 60
"""A text this short starts selected, since it is likelier to be replaced than mended."""
_WORD = re.compile(r"\n|[^\s]{1,40} *| +|\s")


class TextDialog(Dialog):
    def __init__(
        self, app: "App", title: str, text: str, answer: Callable[[str], object], note: str = ""
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.note = title, text.strip(), note
        self.caret, self._first = len(self.text), self.text
        self._answer = answer
        self._is_selected = 0 < len(self.text) <= _SHORT
        self._scroll = Scroll()
        self._seen: tuple[str, int] | None = None

    def back(self) -> None:
        """A story that took a while to type is not dropped by one key."""
        if abs(len(self.text) - len(self._first)) > _SHORT:
            self.app.confirm("Drop what you typed?", "It has not been kept.", "Drop it", self.close)
        else:
            self.close()

    def intercept(self, key: str | None) -> bool:
        starts = self._starts(self.app.ui)
        row = self._row_of(starts, self.caret)
        x = self._width(self.app.ui, starts[row], self.caret)
        if key in ("left", "right"):
            self._move(self.caret + (1 if key == "right" else -1))
        elif key in ("up", "down", "home", "end"):
            across = {"home": 0, "end": _WIDTH}.get(key, x)
            self._move(self._index(self.app.ui, row + {"up": -1, "down": 1}.get(key, 0), across))
        elif key == "delete":
            self._replace(self.caret, self.caret + 1, "")
        elif key == "shift+return":
            self._type("\n")
        elif key == "ctrl+a":
            self._is_selected = True
        elif key == "ctrl+v":
            with suppress(pygame.error):
                self._type(re.sub("\r\n?", "\n", pygame.scrap.get_text()).replace("\t", " "))
        else:
            return False
        return True

    def draw(self, ui: Ui) -> None:
        theme, starts = ui.theme, self._starts(ui)
        height = _LINE * clamp(len(starts) + 1, 2, 16) + 20
        row, body = self.frame(ui, self.title, _WIDTH, height + 200).cut_bottom(46, 8)
        notes, field = body.cut_bottom(28, 4)
        ui.text("Shift+Enter starts a new line", notes, 14, theme.faint, "body", "right")
        ui.text(self.note, notes._replace(w=notes.w - 200), 15, theme.dim, "body")
        ui.rounded(field, theme.sunken, theme.accent)
        room, ui.typing = field.inset(12, 10), self._type
        if self._seen != (self.text, self.caret):
            self._seen, y = (self.text, self.caret), _LINE * self._row_of(starts, self.caret)
            self._scroll.offset = clamp(self._scroll.offset, y + _LINE - room.h, y)
        with ui.scrolling("text", room, self._scroll, _LINE * len(starts)) as page:
            ui.spot("field", room, partial(self._point, ui, page), focusable=False)
            for number, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=True)):
                line = Box(page.x, page.y + number * _LINE, page.w + 60, _LINE)
                words = self.text[start:end].rstrip()
                if line.touches(room):
                    if self._is_selected:
                        mark = line._replace(w=ui.width_of(words, _SIZE, "body") + 2)
                        ui.fill(mark, mix(theme.accent, theme.sunken, 0.6))
                    ui.text(words, line, _SIZE, face="body")
                if number == self._row_of(starts, self.caret):
                    x = line.x + self._width(ui, start, self.caret)
                    ui.fill(Box(x, line.y + 2, 1.6, _LINE - 4), theme.accent)
        accept = Option("ok", "OK", partial(self._answer, self.text))
        self.buttons(ui, row, [Option("cancel", "Cancel"), accept])

    def _type(self, typed: str) -> None:
        if typed == CLEAR:
            self._replace(0, len(self.text), "")
        elif typed == BACKSPACE:
            self._replace(max(0, self.caret - 1), self.caret, "")
        else:
            kept = "".join(sign for sign in typed if sign.isprintable() or sign in "\n\u00a0")
            self._replace(self.caret, self.caret, kept[: _LONGEST - len(self.text)])

    def _replace(self, start: int, end: int, text: str) -> None:
        if self._is_selected:
            start, end = 0, len(self.text)
        self.text = self.text[:start] + text + self.text[end:]
        self._move(start + len(text))

    def _move(self, caret: int) -> None:
        self.caret, self._is_selected = int(clamp(caret, 0, len(self.text))), False

    def _point(self, ui: Ui, page: Box) -> None:
        x, y = ui.pointer
        self._move(self._index(ui, int((y - page.y) // _LINE), x - page.x))

    def _starts(self, ui: Ui) -> list[int]:
        """Where each line begins."""
        starts, room = [0], min(_WIDTH, ui.box.w - 32) - 100
        for word in _WORD.finditer(self.text):
            if word[0] == "\n":
                starts.append(word.end())
            elif word.start() > starts[-1] and self._width(ui, starts[-1], word.end()) > room:
                starts.append(word.start())
        return starts

    def _index(self, ui: Ui, row: int, x: float) -> int:
        starts = self._starts(ui)
        row = int(clamp(row, 0, len(starts) - 1))
        places = range(starts[row], [*starts, len(self.text) + 1][row + 1])
        return min(places, key=lambda place: abs(self._width(ui, starts[row], place) - x))

    def _width(self, ui: Ui, start: int, end: int) -> float:
        return ui.width_of(self.text[start:end], _SIZE, "body")

    @staticmethod
    def _row_of(starts: list[int], index: int) -> int:
        return sum(start <= index for start in starts) - 1
