"""What would balance this? The search as it runs, and then its best changes, each to apply."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.core.names import counted, percent
from game.lab.balancing import USUAL_BUDGET, Balancing, Suggestion
from game.lab.batch import SIDES, Batch
from game.lab.playtest import Playtest
from game.lab.results import Results
from game.lab.statistics import percent_range
from game.ui.dialogs import Dialog, Option
from game.ui.kit import Box, Tip, Ui, widgets
from game.ui.lab import plots
from game.ui.lab.shown_results import side_colour

if TYPE_CHECKING:
    from game.ui.app import App

TITLE = "What would balance this?"

_SIDE = SIDES[0]
_TARGETS = {share / 100: f"{share}%" for share in (30, 40, 50, 60, 70)}
_ROW = 66
_GAMES_A_FRAME = 10
_PRINTED = "This value is printed. If you apply the change, the file marks it as house."


class BalanceDialog(Dialog):
    """The lab keeps it, so that it opens again on what it found."""

    def __init__(self, app: "App", playtest: Playtest, apply: Callable[[Suggestion], None]) -> None:
        super().__init__(app)
        self.search: Balancing | None = None
        self._playtest = playtest
        self._apply = apply
        self._drawn = (0, False)

    def open(self, batch: Batch) -> None:
        old, batch = self.search, replace(batch, games=USUAL_BUDGET)
        if not (old and old.is_done and old.batch.plays_like(batch)):
            self._start(batch, old.target if old else 0.5, bool(old and old.keep_printed))
        self.app.push(self)

    def update(self, seconds: float) -> None:
        """A frame for every game would take much of a core from the games."""
        played = self.search.played // _GAMES_A_FRAME if self.search else 0
        if (now := (played, self._playtest.running)) != self._drawn:
            self._drawn = now
            self.app.redraw()

    def closed(self) -> None:
        if self.search and not self.search.is_done:
            self._playtest.cancel()

    def draw(self, ui: Ui) -> None:
        assert self.search is not None
        search, theme = self.search, ui.theme
        row, body = self.frame(ui, TITLE, 940, 570).cut_bottom(46, 14)
        options, body = body.cut_top(36, 14)
        self._draw_options(ui, options, search)
        now, body = body.cut_top(_ROW, 10)
        _draw_result(ui, now, "As it is", search.caveat, search, search.baseline)
        rule, body = body.cut_top(1, 10)
        ui.fill(rule, theme.edge)
        foot, body = body.cut_bottom(44)
        self._draw_progress(ui, foot, search)
        suggestions = search.suggestions if search.is_done else search.leaders
        for number, suggestion in enumerate(suggestions):
            cell, body = body.cut_top(_ROW, 6)
            self._draw_suggestion(ui, cell, number, suggestion, search)
        if not suggestions:
            text = search.excuse if search.is_done else "Its best changes will appear here."
            ui.paragraph(text, body.centred(640, 24), 17, theme.dim, "italic", "centre")
        self.buttons(ui, row, [Option("cancel", "Close" if search.is_done else "Stop")])

    def _start(self, batch: Batch, target: float, keep_printed: bool) -> None:
        self.search = search = Balancing(batch, _SIDE, target, keep_printed)
        self._playtest.lend(lambda workers, stop: search.run(workers, stop, lambda _: None))

    def _draw_options(self, ui: Ui, box: Box, search: Balancing) -> None:
        batch, aim = search.batch, f"The {search.baseline.names[_SIDE]} should win"
        label, rest = box.cut_left(ui.width_of(aim), 12)
        ui.text(aim, label)
        targets, rest = rest.cut_left(300)
        aim_at = partial(self._start, batch, keep_printed=search.keep_printed)
        widgets.choice(ui, "target", targets, _TARGETS, search.target, aim_at)
        widgets.checkbox(
            ui, "keep-printed", rest.cut_right(240)[0], "Leave printed values alone",
            search.keep_printed, partial(self._start, batch, search.target),
            tip="Change only what the scenario marks as house",
        )  # fmt: skip

    def _draw_progress(self, ui: Ui, box: Box, search: Balancing) -> None:
        caption, bar = box.cut_top(24, 6)
        if search.is_done:
            tried = f"{counted(len(search.tried), 'change')} tried in {search.played:,} games"
            text = f"{tried}, {search.batch.credit}. These figures are of fresh seeds."
            ui.text(text, box, 15, ui.theme.dim, "body", "centre")
        elif trouble := self._playtest.trouble:
            ui.text(f"The games have stopped: {trouble}", box, 15, ui.theme.bad, "body", "centre")
        else:
            ui.text(search.stage, caption, 16, align="centre")
            share = search.played / search.batch.games
            widgets.progress(ui, bar.centred(520, 10), share)

    def _draw_suggestion(
        self, ui: Ui, box: Box, number: int, suggestion: Suggestion, search: Balancing
    ) -> None:
        ui.rounded(box, ui.theme.raised, radius=7)
        notes = [search.verdict(suggestion).capitalize()] if search.is_done else ["So far"]
        notes += ["a printed value"] if suggestion.is_printed else []
        text = suggestion.setting.text
        _draw_result(ui, box, text, " · ".join(notes), search, suggestion.results)
        apply = Option(f"apply:{number}", "Apply", partial(self._apply, suggestion))
        widgets.button(
            ui, apply.name, box.inset(12, 14).cut_right(96)[0], apply.label,
            partial(self.choose, apply), size=16,
            tip=Tip(text, _PRINTED if suggestion.is_printed else "", "Then the lab plays it again"),
            refusal=None if search.is_done else "it is still being confirmed",
        )  # fmt: skip


def _draw_result(
    ui: Ui, box: Box, text: str, note: str, search: Balancing, results: Results
) -> None:
    theme, rate, colour = ui.theme, search.rate(results), side_colour(ui.theme, _SIDE)
    figure, rest = box.inset(12, 8).cut_right(108)[1].cut_right(66, 10)
    plot, words = rest.cut_right(230, 16)
    title, below = words.cut_top(28) if note else (words, words)
    ui.text(text, title, 17)
    ui.text(note, below, 14, theme.dim, "body")
    track, caption = plot.inset(0, 5).cut_top(16, 6)
    plots.draw_track(ui, track, rate if results.count() else rate.scaled(0), colour)
    ui.fill(Box(track.x + track.w * search.target - 1, track.y - 5, 2, track.h + 10), theme.accent)
    if results.count():
        ui.text(percent(rate.value), figure, 24, colour, "heavy", "right")
        interval = f"{percent_range(rate)}, in {counted(results.count(), 'game')}"
        ui.text(interval, caption, 14, theme.dim, "body", "centre")
