"""A table that leads the player through a lesson.

The place in the lesson is read from the game's history, so undo needs no care. A game that leaves
the script, as it does when a bot is given the player's seat, goes on as an ordinary one.
"""

from functools import partial
from typing import TYPE_CHECKING

from game import library
from game.conan import constants as w
from game.content.locator import shipped
from game.ui import routes
from game.ui.conan.lessons import LESSONS, Beat, Lesson
from game.ui.conan.offers import Offer
from game.ui.conan.pointing import point_at
from game.ui.conan.table import ConanTable
from game.ui.kit import Ui
from game.ui.play import HUMAN, Tutorial
from game.ui.play.notices import draw_guide
from game.ui.play.session import DEPUTY

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.play.scene import TableScene

_CORNER = 404
_ASTRAY = Beat("Off the path", "The game has left the lesson. Play on as you like.")


class LessonTable(ConanTable):
    is_lesson = True

    def __init__(self, scene: "TableScene", lesson: Lesson) -> None:
        super().__init__(scene)
        self.lesson = lesson
        self.beat: Beat | None = None
        """None once the lesson is over."""
        self.owed: tuple[str, ...] = ()
        """What is left of the beat's commands."""
        self._read: set[Beat] = set()

    def refresh(self) -> None:
        super().refresh()
        self.beat, self.owed = self._find_place()

    def paused(self) -> bool:
        return self.beat not in (None, _ASTRAY) and not self.owed

    def automatic(self) -> str | None:
        if self.beat is None or self.beat is _ASTRAY:
            return super().automatic()
        if self.beat.text:
            return None
        self._rig(self.owed[:1])
        return self.owed[0]

    def delegation(self) -> tuple[str, str] | None:
        return None if self.owed else super().delegation()

    def veto(self, command: str) -> str | None:
        return self._objection((command,))

    def do(self, offer: Offer) -> None:
        """A lesson asks for nothing that needs confirming."""
        if self.owed:
            self.play(*offer.commands)
        else:
            super().do(offer)

    def play(self, *commands: str) -> None:
        if reason := self._objection(commands):
            self.app.refuse(reason)
        else:
            self._rig(commands)
            super().play(*commands)

    def draw_top(self, ui: Ui) -> None:
        beat = self.beat
        if beat is None or not beat.text or self.stage.playing:
            return
        for name in beat.spots:
            point_at(ui, self.board, name)
        # At the left, since the threats and the answers to prompts are at the right.
        corner, _ = self.board.box.cut_left(_CORNER)
        # The pointer is left here by Next, and must not raise an area's tip over the note.
        ui.spot("guide:margin", corner.cut_top(_CORNER / 2 + 20)[0], focusable=False)
        draw_guide(ui, corner, beat.title, beat.text, go_on=self._next if self.paused() else None)

    def _find_place(self) -> tuple[Beat | None, tuple[str, ...]]:
        history = self.game.history
        for beat in self.lesson.beats:
            if not (beat.commands or history or beat in self._read):
                return beat, ()
            steps, history = history[: len(beat.commands)], history[len(beat.commands) :]
            if tuple(step.command for step in steps) != beat.commands[: len(steps)]:
                return _ASTRAY, ()
            if owed := beat.commands[len(steps) :]:
                return beat, owed
            if steps and steps[-1].rolled != beat.dice:
                return _ASTRAY, ()
        return None, ()

    def _objection(self, commands: tuple[str, ...]) -> str | None:
        if not self.owed or commands == self.owed[: len(commands)]:
            return None
        if commands[0].split()[:3] == self.owed[0].split()[:3] and "gems=" in self.owed[0]:
            return "not with that many gems: the wheel, or + and −, changes them"
        return "not just now: follow the note at the top left"

    def _rig(self, commands: tuple[str, ...]) -> None:
        if self.beat and commands == self.owed:
            self.game.rig(self.beat.dice)

    def _next(self) -> None:
        if self.beat:
            self._read.add(self.beat)
        self.refresh()


def start(lesson: Lesson, app: "App") -> None:
    game = library.new(shipped("scenarios") / "tutorials" / f"{lesson.id}.yaml", seed=1)
    players = {lesson.seat: HUMAN, w.OPPONENT[lesson.seat]: DEPUTY}
    routes.play(app, game, players, partial(LessonTable, lesson=lesson), autosave=False)


TUTORIALS = [Tutorial(each.id, each.title, each.blurb, partial(start, each)) for each in LESSONS]
