"""The heroes' chance to win, over the length of the game. It is also the replay's slider."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from game.core.events import TurnBegan
from game.review import Estimate, Moment
from game.ui.kit import Box, Colour, Point, Ui, clamp, faded, mix
from game.ui.kit.canvas import Canvas
from game.ui.review.badges import draw_badge

_AXIS = 40
_NUMBERS = 18


class Graph(NamedTuple):
    chances: Sequence[Estimate]
    turns: Mapping[int, TurnBegan]
    last: int
    box: Box

    @property
    def plot(self) -> Box:
        return self.box.cut_left(_AXIS)[1].cut_bottom(_NUMBERS)[1].inset(6, 4).moved(-6, 4)

    def point(self, step: float) -> Point:
        plot = self.plot
        chance = chance_at(self.chances, step)
        return plot.x + plot.w * step / max(1, self.last), plot.bottom - plot.h * chance

    def step_at(self, x: float) -> int:
        return round(clamp((x - self.plot.x) / self.plot.w, 0, 1) * self.last)

    def draw(self, ui: Ui) -> None:
        """All that stays put while it is scrubbed."""
        key = tuple(self.chances), tuple(self.turns), self.last
        ui.piece(self.box, lambda canvas, box: self._replace(box=box)._paint(canvas), key)

    def _paint(self, ui: Canvas) -> None:
        theme, plot = ui.theme, self.plot
        ui.fill(plot, _tint(ui, theme.overlord, 0.2) if self.chances else theme.sunken)
        curve = [self.point(each.step) for each in self.chances]
        if len(curve) == 1:
            curve.append((plot.right, curve[0][1]))
        if curve:
            floor = [(curve[-1][0], plot.bottom), (plot.x, plot.bottom)]
            ui.polygon([*curve, *floor], _tint(ui, theme.heroes, 0.4))
        self._draw_turns(ui)
        for chance in (0, 0.5, 1):
            y = plot.bottom - plot.h * chance
            ui.fill(Box(plot.x, y - 0.5, plot.w, 1), faded(theme.text, 0.3))
            label = Box(self.box.x, y - 8, _AXIS - 5, 16)
            ui.text(f"{chance:.0%}", label, 12.5, theme.dim, align="right")
        if curve:
            ui.line(curve, theme.text, 2.4)

    def draw_cursor(self, ui: Ui, step: int, go_to: Callable[[int], object]) -> None:
        def point_at(point: Point) -> None:
            go_to(self.step_at(point[0]))

        ui.spot(
            "timeline",
            self.box,
            lambda: None if ui.by_keyboard else point_at(ui.pointer),
            wheel=lambda steps: go_to(step + steps),
            drag=lambda point, _: point_at(point),
            slides=True,
        )
        (x, y), plot = self.point(step), self.plot
        ui.fill(Box(x - 1, plot.y, 2, plot.h), ui.theme.accent)
        ui.disc((x, y), 5.5, ui.theme.accent, ui.theme.ink, 1.5)

    def draw_moments(
        self,
        ui: Ui,
        moments: Sequence[Moment],
        chosen: Moment | None,
        choose: Callable[[Moment], object],
        headline: Callable[[Moment], str],
    ) -> None:
        """On the curve, but never on one another."""
        clear_from = 0.0
        for number, moment in enumerate(moments, 1):
            x, y = self.point(moment.step)
            box = Box.around((max(x, clear_from), y), 23).kept_in(self.plot.inset(-6, -4))
            clear_from = box.right + 13
            hot = ui.spot(
                f"mark:{number}",
                box,
                partial(choose, moment),
                tip=headline(moment),
                focusable=False,
            )
            draw_badge(ui, box, number, moment.cause, hot or moment == chosen)

    def _draw_turns(self, ui: Canvas) -> None:
        plot, clear_from, turn = self.plot, 0.0, None
        for step, began in self.turns.items():
            x = self.point(step)[0]
            first, turn = began.turn != turn, began.turn
            if first and x > clear_from:
                ui.fill(Box(x, plot.y, 1, plot.h + 14), faded(ui.theme.text, 0.22))
                ui.text(str(turn), Box(x + 4, plot.bottom + 1, 30, 16), 13, ui.theme.dim)
                clear_from = x + 8 + 8 * len(str(turn))


def chance_at(chances: Sequence[Estimate], step: float) -> float:
    """On the line between two estimates."""
    if not chances:
        return 0.5
    return float(np.interp(step, [c.step for c in chances], [c.heroes for c in chances]))


def _tint(ui: Canvas, colour: Colour, share: float) -> Colour:
    return mix(ui.theme.sunken, colour, share)
