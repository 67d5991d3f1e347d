"""The review's screen."""

import secrets
from collections import deque
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from game.core.game import Game
from game.core.names import percent
from game.record import HUMAN, Aid, note_aids
from game.review import Moment, Review, reviews
from game.review.playouts import HEROES, decline_until, guessed
from game.ui.app import App
from game.ui.bot_worker import Job
from game.ui.kit import Box, Ui, widgets
from game.ui.play.layout import Layout
from game.ui.play.replay_scene import ReplayScene
from game.ui.play.table import BarButton
from game.ui.review.graph import Graph, chance_at
from game.ui.review.lines import Line
from game.ui.review.moments_panel import MomentsPanel

_PANEL = 320
_GRAPH = 140


class ReviewScene(ReplayScene):
    label = "Review"
    graph_height = _GRAPH

    def __init__(self, app: App, game: Game[Any], players: Mapping[str, str]) -> None:
        if not game.outcome:
            note_aids(game.source.name, game.seed, [Aid.REVIEW])
        self.players = players
        self._humans = [seat for seat in game.rules.about.seats if players.get(seat) == HUMAN]
        self.job = Job(app.bot_worker, "review", game, partial(reviews, seats=self._humans))
        self.chosen: Moment | None = None
        self.imagining = False
        """Whether the board shows the better line, and not what happened."""
        self._to_imagine: deque[str] = deque()
        self._lines: tuple[Line, Line] | None = None
        """Of the chosen moment: what was played, and what was better."""
        self._listing = True
        self._panel = MomentsPanel(self)
        super().__init__(app, game, len(game.history))

    @property
    def review(self) -> Review | None:
        return self.job.latest

    @property
    def moments(self) -> Sequence[Moment]:
        return self.review.moments if self.review else ()

    @property
    def is_over(self) -> bool:
        return self.replayed.outcome is not None

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._to_imagine)

    @property
    def _is_just_before(self) -> bool:
        """Whether the board is still, and shows the chosen moment about to happen."""
        is_there = self.chosen is not None and self.step == self.chosen.step
        return is_there and not (self.imagining or self.running)

    def headline(self, moment: Moment) -> str:
        alone = len(self._humans) == 1
        return moment.headline(self.about.sides, self._humans[0] if alone else None)

    def choose(self, moment: Moment) -> None:
        self.go_to(moment.step)
        self.chosen, game = moment, self.session.game
        played = [step.command for step in self.replayed.history[moment.step : moment.end]]
        one, other = (
            Line.of(game, line if moment.better else ()) for line in (played, moment.better)
        )
        self._lines = one.unlike(other), other.unlike(one)

    def watch(self) -> None:
        if self.chosen:
            self.go_to(self.chosen.step)
            self.run_to(self.chosen.end)

    def show_better(self) -> None:
        if self.chosen:
            self.go_to(self.chosen.step)
            self.session.game = guessed(self.session.game, self.chosen.seat, 0)
            self.imagining, self._to_imagine = True, deque(self.chosen.better)

    def go_to(self, step: float) -> None:
        self.imagining, self._to_imagine = False, deque()
        super().go_to(step)

    def step_on(self) -> None:
        if self.imagining:
            self.go_to(self.step)
        super().step_on()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._to_imagine and not self.animator.playing:
            game, command = self.session.game, self._to_imagine.popleft()
            events = decline_until(game, command)
            events += game.play(command) if command in game.legal() else []
            self.animator.run(self.animation(events))
        if self.job.poll():
            if old := self.chosen:
                same = (m for m in self.moments if (m.cause, m.step) == (old.cause, old.step))
                self.chosen = next(same, None)
            self.app.redraw()

    def closed(self) -> None:
        self.job.cancel()
        super().closed()

    def layout(self, box: Box) -> Layout:
        layout = super().layout(box)
        more = max(0, _PANEL - layout.left.w)
        return layout._replace(
            left=layout.left._replace(w=layout.left.w + more),
            board=layout.board.cut_left(more)[1],
            foot=layout.foot.cut_left(more)[1],
        )

    def bar_buttons(self) -> list[BarButton]:
        *others, leave = super().bar_buttons()
        tip = "The moments, or the table's own panels (M)"
        moments = BarButton("listing", "Moments", self._toggle_listing, "m", tip, self._listing)
        return [moments, *others, leave]

    def draw_columns(self, ui: Ui, layout: Layout) -> None:
        if not self._listing:
            super().draw_columns(ui, layout)
            return
        with ui.clipped(ui.box.cut_left(layout.left.right + 1)[1]):
            super().draw_columns(ui, layout)
        shown = self.review, self.chosen, self.imagining, self.job.failure
        self.table.draw_panel(ui, "moments", layout.left, self._panel.draw, shown)

    def draw_marks(self, ui: Ui) -> None:
        if self._lines and self._is_just_before:
            played, better = self._lines
            played.draw(ui, self.board, ui.theme.bad, "Played", 36)
            better.draw(ui, self.board, ui.theme.good, "Better", -36)

    def caption(self) -> tuple[str | None, str, str]:
        seat, label, what = super().caption()
        if self.chosen and self._is_just_before:
            return self.chosen.seat, "Just before", self.headline(self.chosen)
        if self.chosen and self.imagining:
            return self.chosen.seat, "The better line", what
        return seat, label, what

    def draw_take_over(self, ui: Ui, box: Box) -> None:
        over = self.is_over and self.step == self.last
        widgets.button(
            ui, "take-over", box, "Try again from here", self._try_again, "primary", key="ctrl+t",
            refusal="pick a moment, or a place on the graph" if over else None,
            tip="Play on from this position with fresh dice. The record counts a retry apart.",
        )  # fmt: skip

    def strip_facts(self) -> object:
        return super().strip_facts(), self.review and self.review.chances, self.moments, self.chosen

    def draw_timeline(self, ui: Ui, line: Box, above: Box) -> None:
        chances = self.review.chances if self.review else ()
        graph = Graph(chances, self.turns, self.last, above)
        graph.draw(ui)
        graph.draw_cursor(ui, self.step, self.go_to)
        graph.draw_moments(ui, self.moments, self.chosen, self.choose, self.headline)
        if chances:
            chance = percent(chance_at(chances, self.step))
            words = f"The {self.about.sides[HEROES]}' chance to win: {chance}"
            ui.text(words, line, 17, ui.theme.heroes, align="centre")

    def play_on(self, game: Game[Any], players: Mapping[str, str]) -> None:
        """Or the same deed would meet the same dice, and the same card."""
        keeper = [seat for seat in self.about.seats if players.get(seat) == HUMAN][-1]
        game.reshuffle(keeper, secrets.randbelow(10**9))
        super().play_on(game, players)

    def _toggle_listing(self) -> None:
        self._listing = not self._listing

    def _try_again(self) -> None:
        self.go_to(self.step)
        if self._humans:
            self.play_on(self.session.game.copy(), self.players)
        else:
            self.offer_seats()
