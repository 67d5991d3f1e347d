"""What has happened, in sentences."""

from itertools import accumulate
from typing import Any, NamedTuple

from game.core.events import Event, Moved, TurnBegan
from game.core.ruleset import Ruleset
from game.ui.kit import Box, Colour, Scroll, Ui, faded, mix

_SIZE = 15.5
_GAP = 4
_WALKS = ("open", "flap")


class Line(NamedTuple):
    text: str
    opens: TurnBegan | None


class GameLog:
    def __init__(self, rules: Ruleset[Any], viewer: str | None) -> None:
        self.rules = rules
        self.viewer = viewer
        self.lines: list[Line] = []
        self.changes = 0
        self.side: str | None = None
        """Whose turn its last lines tell."""
        self._walker: str | None = None
        """Whose plain step the last line tells. A walk of several steps is told as one."""
        self._scroll = Scroll(follow=True)
        self._starts: list[int] = []
        self._recap_scroll = Scroll()
        self._tops: list[float] = [0]
        self._measured_for: tuple[float, float] = (0, 0)

    def add(self, event: Event) -> None:
        if not event.visible_to(self.viewer):
            return
        opens = event if isinstance(event, TurnBegan) else None
        if text := self.rules.narrate(event) or (opens and f"Turn {opens.turn}."):
            walker = event.model if isinstance(event, Moved) and event.via in _WALKS else None
            if walker and walker == self._walker:
                self.lines.pop()
                del self._tops[len(self.lines) + 1 :]
            if opens:
                self.side = opens.seat
                self._starts.append(len(self.lines))
                self._recap_scroll = Scroll()
            self.lines.append(Line(text, opens))
            self._walker = walker
            self.changes += 1

    def last_turn(self) -> list[Line]:
        """The lines of the turn before this one, its opening line first."""
        starts = self._starts
        return self.lines[starts[-2] : starts[-1]] if len(starts) > 1 else []

    def draw(self, ui: Ui, box: Box, ground: Colour) -> None:
        tops = self._measure(ui, box.w - 14)
        with ui.scrolling("log", box, self._scroll, tops[-1]) as page:
            for number in reversed(range(len(self.lines))):
                if page.y + tops[number + 1] < box.y:
                    break
                if page.y + tops[number] < box.bottom:
                    line, age = self.lines[number], len(self.lines) - 1 - number
                    colour = mix(ui.theme.text, ui.theme.dim, min(1, age / 4))
                    if line.opens:
                        colour = mix(ui.theme.side(line.opens.seat), ui.theme.text, 0.25)
                    ui.paragraph(line.text, page.moved(0, tops[number]), _SIZE, colour, "bold")
        if self._scroll.offset:
            ui.gradient(Box(page.x, box.y - 1, page.w, 22), ground, faded(ground, 0))

    def draw_last_turn(self, ui: Ui, box: Box) -> None:
        text = "\n".join(line.text for line in self.last_turn())
        height = ui.height_of(text, box.w - 14, _SIZE)
        with ui.scrolling("last-turn:text", box, self._recap_scroll, height) as page:
            ui.paragraph(text, page, _SIZE)

    def _measure(self, ui: Ui, width: float) -> list[float]:
        if self._measured_for != (width, ui.scale):
            self._measured_for, self._tops = (width, ui.scale), [0]
        fresh = self.lines[len(self._tops) - 1 :]
        heights = (ui.height_of(line.text, width, _SIZE, "bold") + _GAP for line in fresh)
        self._tops[-1:] = accumulate(heights, initial=self._tops[-1])
        return self._tops
