"""The dice tray: the latest rolls, tumbling and then at rest."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from game.core.dice import Die
from game.core.events import Rerolled, Rolled
from game.ui.kit import Box, Ui, faded
from game.ui.play.animator import Animation, Animator, Clip

HEIGHT = 62
SUM_HEIGHT = 35
_DIE = 40
_LEAST_DIE = 19
_TOTAL = 36


@dataclass(slots=True)
class Roll:
    event: Rolled
    faces: list[int]
    """As they lie now, after any rerolls."""
    tumbling: set[int] = field(default_factory=set)
    progress: float = 1
    lost: set[int] = field(default_factory=set)
    """The dice that do not count."""
    sum: tuple[str, ...] = ()
    """Up to two lines that say what else counts, such as armor."""


class DiceStyle(Protocol):
    """How a game shows its dice."""

    def roll_caption(self, roll: Rolled) -> str: ...

    def roll_total(self, roll: Roll) -> str: ...

    def draw_die(self, ui: Ui, box: Box, die: str, face: int | None, turn: float) -> None: ...

    def offer_die(self, ui: Ui, box: Box, index: int) -> None: ...


class DiceTray:
    def __init__(
        self, animator: Animator, dice: Mapping[str, Die], is_answer: Callable[[Rolled], bool]
    ) -> None:
        self.animator, self.dice, self._is_answer = animator, dice, is_answer
        self.rolls: list[Roll] = []

    def roll(self, event: Rolled) -> Animation:
        if event.dice:
            answered = self.rolls[-1:] if self._is_answer(event) else []
            self.rolls = [*answered, Roll(event, list(event.faces))]
            yield from self._tumble(set(range(len(event.dice))))

    def reroll(self, event: Rerolled) -> Animation:
        if self.rolls and event.index < len(self.rolls[-1].faces):
            self.rolls[-1].faces[event.index] = event.face
            self.rolls[-1].sum = ()
            yield from self._tumble({event.index})

    def draw(self, ui: Ui, box: Box, style: DiceStyle, live: bool) -> None:
        """Side by side, each with room for its dice, and the last one's sum below."""
        strip, below = box.cut_top(HEIGHT)
        ui.spot("tray", box, focusable=False)
        wants = [max(3, len(roll.faces) + 1.2) for roll in self.rolls]
        for roll, want in zip(self.rolls, wants, strict=True):
            cell, strip = strip.cut_left(box.w * want / sum(wants))
            self._draw_roll(ui, roll, cell.inset(2, 0), style, live)
        for line in self.rolls[-1].sum if self.rolls else ():
            row, below = below.cut_top(SUM_HEIGHT / 2)
            ui.text(line, row.inset(2, 0), 14, face="body")

    def _draw_roll(self, ui: Ui, roll: Roll, box: Box, style: DiceStyle, live: bool) -> None:
        head, row = box.cut_top(17, 2)
        ui.text(style.roll_caption(roll.event), head, 13.5, ui.theme.dim)
        cells = _cells(row.cut_right(_TOTAL)[1]._replace(h=_DIE), len(roll.faces))
        for index, (die, face) in enumerate(zip(roll.event.dice, roll.faces, strict=True)):
            cell = cells[index]
            if index not in roll.tumbling:
                style.draw_die(ui, cell, die, face, 0)
                if index in roll.lost:
                    _cross_out(ui, cell)
                if roll is self.rolls[-1] and live:
                    style.offer_die(ui, cell, index)
            elif ui.calm:
                style.draw_die(ui, cell, die, None, 0)
            else:
                left = 1 - roll.progress
                known = self.dice.get(die.removesuffix("*"))
                faces = known.faces if known else (face,)
                passing = faces[(int(left * left * 14) * 5 + index) % len(faces)]
                hop = abs(math.sin(left * 7.5 + index * left)) * left * 16
                spin = left * left * (380 + 70 * index) * (-1) ** index
                style.draw_die(ui, cell.moved(0, -hop), die, passing if left > 0.2 else face, spin)
        if not roll.tumbling:
            total = Box(max(cell.right for cell in cells) + 2, row.y, _TOTAL - 4, _DIE)
            ui.text(style.roll_total(roll), total, 26, face="heavy", align="centre")

    def _tumble(self, indexes: set[int]) -> Animation:
        roll = self.rolls[-1]
        roll.tumbling, roll.progress = indexes, 0
        self.animator.sound("dice")
        yield Clip(0.6, lambda t: setattr(roll, "progress", t))
        roll.tumbling = set()
        yield 0.35


def _cross_out(ui: Ui, box: Box) -> None:
    ui.rounded(box, faded(ui.theme.ground, 0.55), radius=6)
    inner = box.inset(3)
    for top, bottom in ((inner.x, inner.right), (inner.right, inner.x)):
        ui.line([(top, inner.y), (bottom, inner.bottom)], ui.theme.bad, 3)


def _cells(box: Box, number: int) -> list[Box]:
    """As large as fit: in one row, or in two if they would be too small. Beyond that, closed up."""
    lines = 1 if box.w / number >= _LEAST_DIE + 4 else 2
    across = math.ceil(number / lines)
    size = max(_LEAST_DIE, min(box.h / lines, box.w / across - 4))
    step = min(size + 4, (box.w - size) / max(1, across - 1))
    top = box.centre[1] - lines * size / 2
    places = (divmod(n, across) for n in range(number))
    return [Box(box.x + column * step, top + line * size, size, size) for line, column in places]
