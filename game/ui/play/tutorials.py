"""Tutorials: an ordinary game, and a guide who says what to do next."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple

from game.ui.kit import Ui
from game.ui.play.auto_answer import AContext
from game.ui.play.notices import draw_guide, ring


class Step(NamedTuple):
    """With no text it plays itself."""

    title: str = ""
    text: str = ""
    commands: tuple[str, ...] = ()
    """What a script has the player give. With none, it is only read."""
    spots: tuple[str, ...] = ()
    """What to point at."""
    dice: tuple[int, ...] = ()
    """What its last command rolls."""


class Guide(Generic[AContext]):
    """Shows one step at a time. It leaves the player free, unless it is scripted."""

    def __init__(self, context: AContext) -> None:
        self.context = context
        self.read: set[Step] = set()

    @property
    def step(self) -> Step | None:
        """None while there is nothing to say."""
        return None

    @property
    def reading(self) -> bool:
        """Whether the step is put away with Next. Bots and automatic commands wait for that."""
        return False

    def refresh(self) -> None:
        """The position has changed, or a step has been read."""

    def automatic(self) -> str | None:
        """While the context is scripted, this takes the place of the table's own answers."""
        return None

    def admit(self, commands: tuple[str, ...]) -> str | None:
        """The player is about to give these. Returns why they may not, if so."""
        return None

    def draw(self, ui: Ui) -> None:
        if not self.context.animator.playing and (step := self.step) and step.text:
            for spot in step.spots:
                self.point_at(ui, spot)
            go_on = self._next if self.reading else None
            draw_guide(ui, self.context.board, step.title, step.text, step.spots, go_on)

    def point_at(self, ui: Ui, spot: str) -> None:
        ring(ui, spot)

    def _next(self) -> None:
        if step := self.step:
            self.read.add(step)
        self.refresh()


OFF_SCRIPT = Step("Off the path", "The game has left the lesson. Play on as you like.")


class ScriptedGuide(Guide[AContext]):
    """Fixes every command and every roll.

    Its place is read from the game's history, so undo needs no care. A game that leaves the
    script, as it does when a bot is given the player's seat, goes on as an ordinary one.
    """

    def __init__(self, context: AContext, script: Sequence[Step]) -> None:
        super().__init__(context)
        self.script = script
        self.owed: tuple[str, ...] = ()
        """What is left of the step's commands."""
        self._step: Step | None = None

    @property
    def step(self) -> Step | None:
        return self._step

    @property
    def reading(self) -> bool:
        return self._step not in (None, OFF_SCRIPT) and not self.owed

    def refresh(self) -> None:
        self._step, self.owed = self._find_place()
        self.context.scripted = bool(self.owed)

    def automatic(self) -> str | None:
        if self._step is None or self._step.text:
            return None
        self.admit(self.owed[:1])
        return self.owed[0]

    def admit(self, commands: tuple[str, ...]) -> str | None:
        if self.owed and commands != self.owed[: len(commands)]:
            return self.refusal(commands[0])
        if self._step and commands == self.owed:
            self.context.game.rig(self._step.dice)
        return None

    def refusal(self, command: str) -> str:
        return "not just now: follow the note"

    def _find_place(self) -> tuple[Step | None, tuple[str, ...]]:
        history = self.context.game.history
        for step in self.script:
            if not (step.commands or history or step in self.read):
                return step, ()
            played, history = history[: len(step.commands)], history[len(step.commands) :]
            if tuple(each.command for each in played) != step.commands[: len(played)]:
                return OFF_SCRIPT, ()
            if owed := step.commands[len(played) :]:
                return step, owed
            if played and played[-1].rolled != step.dice:
                return OFF_SCRIPT, ()
        return None, ()


GuideMaker = Callable[[Any], Guide[Any]]
"""Takes the table's context."""


@dataclass(frozen=True, slots=True)
class Tutorial:
    id: str
    title: str
    blurb: str
    scenario: Path
    seed: int
    players: Mapping[str, str]
    guide: GuideMaker
