"""Leads the player through a lesson.

The place in the lesson is read from the game's history, so undo needs no care. A game that leaves
the script, as it does when a bot is given the player's seat, goes on as an ordinary one.
"""

from game.ui.board import BoardView
from game.ui.conan.hint_marks import point_at
from game.ui.conan.lessons import Lesson, LessonStep
from game.ui.kit import Action, Ui
from game.ui.play import Session
from game.ui.play.notices import draw_guide

_CORNER = 404
_OFF_SCRIPT = LessonStep("Off the path", "The game has left the lesson. Play on as you like.")


class Tutor:
    def __init__(self, session: Session, lesson: Lesson) -> None:
        self.session = session
        self.lesson = lesson
        self.step: LessonStep | None = None
        """None once the lesson is over."""
        self.owed: tuple[str, ...] = ()
        """What is left of the step's commands."""
        self._read: set[LessonStep] = set()

    @property
    def leading(self) -> bool:
        return self.step not in (None, _OFF_SCRIPT)

    @property
    def waiting(self) -> bool:
        """For a note to be read."""
        return self.leading and not self.owed

    def refresh(self) -> None:
        self.step, self.owed = self._find_place()

    def automatic(self) -> str | None:
        """The next command of a step that plays itself."""
        if self.step is None or self.step.text:
            return None
        self.rig(self.owed[:1])
        return self.owed[0]

    def draw(self, ui: Ui, board: BoardView, go_on: Action) -> None:
        step = self.step
        if step is None or not step.text:
            return
        for name in step.spots:
            point_at(ui, board, name)
        # At the left, since the threats and the answers to prompts are at the right.
        corner, _ = board.box.cut_left(_CORNER)
        # The pointer is left here by Next, and must not raise an area's tip over the note.
        ui.spot("guide:margin", corner.cut_top(_CORNER / 2 + 20)[0], focusable=False)
        draw_guide(ui, corner, step.title, step.text, go_on=go_on if self.waiting else None)

    def _find_place(self) -> tuple[LessonStep | None, tuple[str, ...]]:
        history = self.session.game.history
        for step in self.lesson.steps:
            if not (step.commands or history or step in self._read):
                return step, ()
            played, history = history[: len(step.commands)], history[len(step.commands) :]
            if tuple(each.command for each in played) != step.commands[: len(played)]:
                return _OFF_SCRIPT, ()
            if owed := step.commands[len(played) :]:
                return step, owed
            if played and played[-1].rolled != step.dice:
                return _OFF_SCRIPT, ()
        return None, ()

    def refusal(self, commands: tuple[str, ...]) -> str | None:
        if not self.owed or commands == self.owed[: len(commands)]:
            return None
        if commands[0].split()[:3] == self.owed[0].split()[:3] and "gems=" in self.owed[0]:
            return "not with that many gems: the wheel, or + and −, changes them"
        return "not just now: follow the note at the top left"

    def rig(self, commands: tuple[str, ...]) -> None:
        if self.step and commands == self.owed:
            self.session.game.rig(self.step.dice)

    def mark_read(self) -> None:
        if self.step:
            self._read.add(self.step)
