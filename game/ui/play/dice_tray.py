"""The dice tray: the latest rolls, tumbling and then at rest."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from game.core.dice import Die
from game.core.events import Rerolled, Rolled
from game.ui.app import App
from game.ui.board import BoardView
from game.ui.kit import Box, Ui
from game.ui.play.animator import Animation, Animator, Clip

_DIE = 46
_PAD = 12


@dataclass(slots=True)
class Roll:
    event: Rolled
    faces: list[int]
    """As they lie now, after any rerolls."""
    tumbling: set[int] = field(default_factory=set)
    progress: float = 1


class DiceStyle(Protocol):
    """How a game shows its dice."""

    def roll_caption(self, roll: Rolled) -> str: ...

    def roll_total(self, roll: Roll) -> str: ...

    def draw_die(self, ui: Ui, box: Box, die: str, face: int | None, turn: float) -> None: ...

    def offer_die(self, ui: Ui, box: Box, index: int) -> None: ...


class DiceTray:
    def __init__(
        self, app: App, animator: Animator, view: BoardView, dice: Mapping[str, Die]
    ) -> None:
        self.app, self.animator, self.view, self.dice = app, animator, view, dice
        self.rolls: list[Roll] = []
        self.box = Box(0, 0, 0, 0)
        """Where it was last drawn."""
        self._leftward = False
        self._in_the_way = False

    def roll(self, event: Rolled) -> Animation:
        if event.dice:
            self.rolls = [*self.rolls[-1:], Roll(event, list(event.faces))]
            self._in_the_way = False
            yield from self._tumble(set(range(len(event.dice))))

    def reroll(self, event: Rerolled) -> Animation:
        if self.rolls and event.index < len(self.rolls[-1].faces):
            self.rolls[-1].faces[event.index] = event.face
            yield from self._tumble({event.index})

    def draw(self, ui: Ui, board: Box, style: DiceStyle, live: bool) -> None:
        """Along the foot of the board, where it hides the fewest tokens."""
        if not self.rolls:
            self._leftward = self._in_the_way = False
        if not self.rolls or self._in_the_way:
            return
        size = min(_DIE, board.w * 0.6 / sum(len(roll.faces) + 1 for roll in self.rolls))
        widths = [max(150, len(roll.faces) * (size + 6) + 44) + 2 * _PAD for roll in self.rolls]
        strip, _ = board.inset(10).cut_bottom(size + 46)
        left, right = strip.cut_left(sum(widths))[0], strip.cut_right(sum(widths))[0]
        if (on_left := self._hidden_by(left)) != (on_right := self._hidden_by(right)):
            self._leftward = on_left < on_right
        self.box = left if self._leftward else right
        ui.panel(self.box, ui.theme.sunken, shadow=True)
        hot, spots = ui.spot("tray", self.box), len(ui.spots)
        rest = self.box
        for roll, width in zip(self.rolls, widths, strict=True):
            cell, rest = rest.cut_left(width)
            self._draw_roll(ui, roll, cell.inset(_PAD, 7), size, style, live)
        # Dice that cannot be rerolled give way to a pointer that reaches for what they hide.
        if hot and live and len(ui.spots) == spots and min(on_left, on_right):
            self._in_the_way = True
            self.app.redraw()

    def _hidden_by(self, box: Box) -> int:
        view = self.view
        return sum(box.inset(-12).holds(view.to_screen(view.place(name))) for name in view.tokens)

    def _draw_roll(
        self, ui: Ui, roll: Roll, box: Box, size: float, style: DiceStyle, live: bool
    ) -> None:
        head, row = box.cut_top(24, 3)
        ui.text(style.roll_caption(roll.event), head, 15, ui.theme.dim)
        for index, (die, face) in enumerate(zip(roll.event.dice, roll.faces, strict=True)):
            cell = Box(row.x + index * (size + 6), row.y, size, size)
            if index not in roll.tumbling:
                style.draw_die(ui, cell, die, face, 0)
                if roll is self.rolls[-1] and live:
                    style.offer_die(ui, cell, index)
            elif ui.calm:
                style.draw_die(ui, cell, die, None, 0)
            else:
                left = 1 - roll.progress
                known = self.dice.get(die.removesuffix("*"))
                faces = known.faces if known else (face,)
                passing = faces[(int(left * left * 14) * 5 + index) % len(faces)]
                hop = abs(math.sin(left * 7.5 + index * left)) * left * 30
                spin = left * left * (380 + 70 * index) * (-1) ** index
                style.draw_die(ui, cell.moved(0, -hop), die, passing if left > 0.2 else face, spin)
        if not roll.tumbling:
            total = Box(row.x + len(roll.faces) * (size + 6), row.y, 44, size)
            ui.text(style.roll_total(roll), total, 28, face="heavy", align="centre")

    def _tumble(self, indexes: set[int]) -> Animation:
        roll = self.rolls[-1]
        roll.tumbling, roll.progress = indexes, 0
        self.animator.sound("dice")
        yield Clip(0.6, lambda t: setattr(roll, "progress", t))
        roll.tumbling = set()
        yield 0.35
