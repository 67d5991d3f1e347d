"""The lessons that each game's table offers."""

from functools import partial
from typing import TYPE_CHECKING

from game import library
from game.ui import navigation
from game.ui.dialogs import Dialog, Option
from game.ui.kit import Ui, widgets
from game.ui.play import table_for

if TYPE_CHECKING:
    from game.ui.app import App


class TutorialList(Dialog):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        games = sorted(
            {entry.game for entry in library.catalogue() if entry.shipped and entry.game}
        )
        self.lessons = [lesson for game in games for lesson in table_for(game).tutorials]

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, "Learn by playing", 720, 108 + 94 * len(self.lessons))
        for row, lesson in zip(body.rows(len(self.lessons), 10), self.lessons, strict=True):
            option = Option(
                f"tutorial:{lesson.id}",
                lesson.title,
                partial(navigation.start_tutorial, self.app, lesson),
            )
            widgets.tile(ui, option.name, row, partial(self.choose, option))
            words = row.inset(20, 0)
            height = 30 + ui.height_of(lesson.blurb, words.w, 16)
            head, rest = words.centred(words.w, height).cut_top(30)
            ui.heading(lesson.title, head, 21)
            ui.paragraph(lesson.blurb, rest, 16)
