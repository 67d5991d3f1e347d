"""The lessons that each game's table offers."""

from functools import partial
from typing import Any

from game import library
from game.content.scenarios import name_of
from game.core.game import Game
from game.ui import navigation
from game.ui.app import App
from game.ui.dialogs import Dialog, Option
from game.ui.kit import Ui, widgets
from game.ui.play import Tutorial, table_for

_DONE = "lesson:"
"""Starts the name of the switch that is set for a finished lesson."""


def lesson_done(app: App, game: Game[Any]) -> None:
    app.flip(_DONE + game.source.name, True)


def all_lessons() -> list[Tutorial]:
    """Slow the first time, as it loads every game's table."""
    games = sorted({entry.game for entry in library.catalogue() if entry.shipped and entry.game})
    return [lesson for game in games for lesson in table_for(game).tutorials]


class TutorialList(Dialog):
    def __init__(self, app: App, lessons: list[Tutorial]) -> None:
        super().__init__(app)
        self.lessons = lessons

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, "Learn by playing", 720, 108 + 94 * len(self.lessons))
        switches = self.app.settings.switches
        left = [each for each in self.lessons if _DONE + name_of(each.scenario) not in switches]
        for row, lesson in zip(body.rows(len(self.lessons), 10), self.lessons, strict=True):
            option = Option(
                f"tutorial:{lesson.id}",
                lesson.title,
                partial(navigation.start_tutorial, self.app, lesson),
            )
            is_next = lesson in left[:1]
            choose, key = partial(self.choose, option), "return" if is_next else ""
            widgets.tile(ui, option.name, row, choose, is_next, key=key)
            words = row.inset(20, 0)
            height = 30 + ui.height_of(lesson.blurb, words.w, 16)
            head, rest = words.centred(words.w, height).cut_top(30)
            ui.heading(lesson.title, head, 21)
            if lesson not in left:
                ui.text("Done", head, 16, ui.theme.good, align="right")
            ui.paragraph(lesson.blurb, rest, 16)
