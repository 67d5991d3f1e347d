"""The guided first case: an ordinary table, with a guide who points at what to do next."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game import library
from game.ui import routes
from game.ui.hellboy import tutorials
from game.ui.hellboy.table import HellboyTable
from game.ui.kit import Ui
from game.ui.play import HUMAN, notices

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.play.scene import TableScene

_CASE = Path(__file__).with_name("first-case.yaml")
_SEED = 3
_UNHURRIED = {"hold-cards": True, "end-spent": False}


def start(app: "App") -> None:
    routes.play(app, library.new(_CASE, _SEED), {"heroes": HUMAN}, LessonTable, autosave=False)


class LessonTable(HellboyTable):
    is_lesson = True

    def __init__(self, scene: "TableScene") -> None:
        super().__init__(scene)
        self._read: set[str] = set()

    def switch(self, name: str) -> bool:
        return _UNHURRIED.get(name, super().switch(name))

    @property
    def reading(self) -> tutorials.Pointer | None:
        return next((r for r in tutorials.readings(self) if r.title not in self._read), None)

    @property
    def pointer(self) -> tutorials.Pointer:
        return self.reading or tutorials.next_move(self)

    def draw_top(self, ui: Ui) -> None:
        if self.live:
            title, text, spot = self.pointer
            go_on = partial(self._read.add, title) if self.reading else None
            notices.draw_guide(ui, self.board.box, title, text, spot, go_on)
