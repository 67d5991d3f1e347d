"""The replay viewer: a timeline to scrub, and a way back into the game from any point."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.core.game import Game
from game.core.names import sentence
from game.core.timeline import Timeline
from game.record import HUMAN
from game.ui import navigation
from game.ui.app import App
from game.ui.dialogs import Option
from game.ui.kit import Box, Ui, clamp, widgets
from game.ui.play.layout import Layout
from game.ui.play.session import DELEGATE_BOT, Session
from game.ui.play.table import BarButton
from game.ui.play.table_scene import TableScene
from game.ui.play.top_bar import draw_banner

_TIMELINE = 54
_STEPS_TOLD = 1000
"""How far back the log goes after a jump, so that a long game scrubs as fast as a short one."""


class ReplayScene(TableScene):
    label = "Replay"
    graph_height = 0.0
    """Room that is left free above the timeline."""

    def __init__(self, app: App, game: Game[Any], step: int = 0) -> None:
        self.timeline = Timeline(game)
        self.replayed, self.steps = self.timeline.game, self.timeline.events
        if self.timeline.mismatch:
            app.toast(f"The replay ends early: {self.timeline.mismatch}", bad=True)
        # With every seat a person's, the screen is shared and shows nobody's secrets.
        everyone = dict.fromkeys(game.rules.about.seats, HUMAN)
        super().__init__(app, Session(self.replayed.at(0), everyone, app.bot_worker))
        self.turns = self.timeline.turns
        self.go_to(step)

    @property
    def last(self) -> int:
        return self.timeline.last

    @property
    def busy(self) -> bool:
        return self.running or self.animator.playing

    def go_to(self, step: float) -> None:
        self.animator.skip()
        self.running, self._stop_at = False, self.last
        self.step = int(clamp(step, 0, self.last))
        self.session.game = self.replayed.at(self.step)
        self.jump(self.steps[max(0, self.step - _STEPS_TOLD) : self.step + 1])

    def step_on(self) -> None:
        self.animator.skip()
        if self.step < (self._stop_at if self.running else self.last):
            self.session.game.repeat(self.replayed.history[self.step])
            self.step += 1
            self.animator.run(self.animation(self.steps[self.step]))
        else:
            self.running = False
        self.app.redraw()

    def run_to(self, step: int) -> None:
        self.running, self._stop_at = True, step

    def play_on(self, game: Game[Any], players: Mapping[str, str]) -> None:
        navigation.play(self.app, game, players)

    def update(self, seconds: float) -> None:
        self.animator.advance(seconds)
        if self.running and not self.animator.playing:
            self.step_on()

    def layout(self, box: Box) -> Layout:
        layout = super().layout(box)
        return layout._replace(board=layout.board.cut_bottom(_TIMELINE + self.graph_height)[1])

    def bar_buttons(self) -> list[BarButton]:
        leave = BarButton("leave", f"Close {self.label.lower()}", self.close, tip="Esc")
        return [*super().bar_buttons(), leave]

    def caption(self) -> tuple[str | None, str, str]:
        """The banner's seat, heading and line. The command itself could give a secret away."""
        seat = self.replayed.history[self.step - 1].seat if self.step else None
        if (outcome := self.session.game.outcome) and not self.animator.playing:
            return outcome.winner, self.label, sentence(outcome.reason)
        return seat, self.label, self.log.lines[-1].text if self.log.lines else "The start"

    def draw_controls(self, ui: Ui, layout: Layout) -> None:
        draw_banner(ui, layout.banner, *self.caption())
        self.table.draw_panel(ui, "actions", layout.actions, self.draw_take_over, self.step)
        board = layout.board
        strip = Box(board.x, board.bottom, board.w, _TIMELINE + self.graph_height)
        self.table.draw_panel(ui, "strip", strip, self._draw_strip, self.strip_facts())

    def strip_facts(self) -> object:
        """All that the strip under the board shows and that can change."""
        return self.step, self.running

    def _draw_strip(self, ui: Ui, strip: Box) -> None:
        ui.fill(strip, ui.theme.ground)
        row, above = strip.cut_bottom(_TIMELINE)
        self.draw_timeline(ui, self._draw_transport(ui, row.inset(8, 7)), above)

    def draw_take_over(self, ui: Ui, box: Box) -> None:
        over = "the game is over here" if self.session.game.outcome else None
        widgets.button(
            ui,
            "take-over",
            box,
            "Take over from here",
            self.offer_seats,
            key="ctrl+t",
            refusal=over,
        )

    def _draw_transport(self, ui: Ui, box: Box) -> Box:
        """Returns the room that is left."""
        earlier = max((n for n in self.turns if n < self.step), default=0)
        later = min((n for n in self.turns if n > self.step), default=self.last)
        for name, label, action, key, tip in (
            ("turn-back", "◀◀", partial(self.go_to, earlier), "[", "A turn back"),
            ("step-back", "◀", partial(self.go_to, self.step - 1), ",", "A step back"),
            (
                "run",
                "Pause" if self.running else "Play",
                self._toggle_running,
                "p",
                "Play or pause",
            ),
            ("step-on", "▶", self.step_on, ".", "A step on"),
            ("turn-on", "▶▶", partial(self.go_to, later), "]", "A turn on"),
        ):
            cell, box = box.cut_left(76 if name == "run" else 42, 4)
            size = 17 if name == "run" else 11
            widgets.button(
                ui, name, cell, label, action, size=size, key=key, tip=f"{tip} ( {key.upper()} )"
            )
        count, line = box.moved(8, 0).cut_right(96, 4)
        ui.text(f"{self.step} / {self.last}", count, 15, ui.theme.dim, align="centre")
        return line

    def draw_timeline(self, ui: Ui, line: Box, above: Box) -> None:
        marks, track = line.cut_top(16)
        clear_from, drawn_to, turn = 0.0, 0.0, None
        for number, began in self.turns.items():
            x = line.x + 10 + (line.w - 20) * number / max(1, self.last)
            first, turn = began.turn != turn, began.turn
            if x > drawn_to:
                ui.fill(Box(x - 1, marks.bottom, 2, 9 if first else 5), ui.theme.side(began.seat))
                drawn_to = x + 2
            if first and x > clear_from:
                ui.text(
                    str(began.turn), Box(x - 15, marks.y, 30, 16), 13, ui.theme.dim, align="centre"
                )
                clear_from = x + 10 + 8 * len(str(began.turn))
        widgets.slider(ui, "timeline", track, self.step, self.go_to, 0, self.last, 1)

    def _toggle_running(self) -> None:
        if self.step == self.last and not self.running:
            self.go_to(0)
        self.running, self._stop_at = not self.running, self.last

    def offer_seats(self) -> None:
        self.go_to(self.step)
        seats = self.about.seats
        options = [
            Option(f"take:{seat}", self.side_name(seat), partial(self._take_over, (seat,)))
            for seat in seats
        ]
        if len(seats) > 1:
            options.append(Option("take:all", "Both sides", partial(self._take_over, seats)))
        self.app.popup(options, "Play on as")

    def _take_over(self, taken: tuple[str, ...]) -> None:
        players = {seat: HUMAN if seat in taken else DELEGATE_BOT for seat in self.about.seats}
        self.play_on(self.session.game.copy(), players)
