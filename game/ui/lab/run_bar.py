"""The bar that runs a batch: who plays, how many games, how far it has got, and Cancel."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.ai import BOTS
from game.content.layouts import Layout
from game.core.source import Source
from game.lab import Batch
from game.lab.playtest import Playtest
from game.ui.dialogs import Option
from game.ui.kit import Action, Box, Ui, game_pieces, widgets
from game.ui.lab.plots import draw_mark
from game.ui.lab.shown_results import ShownResults

if TYPE_CHECKING:
    from game.ui.app import App

_SIZES = (50, 200, 1_000, 5_000)
_SEEDS = 10_000


class RunBar:
    def __init__(
        self, app: "App", playtest: Playtest, bots: Mapping[str, str], games: int, seed: int
    ) -> None:
        self.app = app
        self.bots = dict(bots)
        self.games = games
        self.seed = seed
        self._playtest = playtest

    def run(self, source: Source) -> None:
        self._playtest.play(Batch(source, dict(self.bots), self.games, self.seed))

    def draw_layouts(
        self,
        ui: Ui,
        box: Box,
        layouts: Sequence[Layout],
        shown: Layout,
        pick: Callable[[str], None],
    ) -> None:
        options = [
            Option(
                f"layout:{each.name}", each.title, partial(pick, each.name), tip=each.text or None
            )
            for each in layouts
        ]
        self._draw_menu(ui, "layout", box, f"Layout: {shown.title}", options)

    def draw(self, ui: Ui, box: Box, shown: ShownResults) -> None:
        theme, batch = ui.theme, shown.results.batch
        ui.fill(box.inset(-1, 0), theme.sunken)
        ui.fill(box.cut_bottom(1.5)[0], theme.edge)
        row = box.inset(10, 6).moved(0, -0.5)
        for seat, bot in batch.players.items():
            name = shown.results.names[seat]
            options = [
                Option(f"bot:{each}", each.capitalize(), partial(self._seat, batch, seat, each))
                for each in BOTS
            ]
            cell, row = row.cut_left(196, 6)
            self._draw_menu(ui, f"bot:{seat}", cell, f"{name}: {bot}", options)
            draw_mark(ui, (cell.x + 16, cell.centre[1]), seat)
        sizes = [
            Option(f"games:{n}", f"{n:,} games", partial(self._size, batch, n)) for n in _SIZES
        ]
        cell, row = row.cut_left(136, 6)
        self._draw_menu(ui, "games", cell, f"{batch.games:,} games", sizes)
        cell, row = row.cut_left(110, 16)
        tip = f"Play other games: these are of seed {batch.seed}"
        widgets.button(
            ui, "reseed", cell, "New seeds", partial(self._reseed, batch), size=15, tip=tip
        )
        self._draw_progress(ui, row, shown)

    def _draw_progress(self, ui: Ui, row: Box, shown: ShownResults) -> None:
        batch, running = shown.results.batch, self._playtest.running
        button, row = row.cut_right(104, 14)
        unfinished = shown.played < batch.games
        action: Action = self._playtest.cancel if running else partial(self.run, batch.source)
        name = "cancel" if running or not unfinished else "resume"
        refusal = None if unfinished or running else "every game has been played"
        widgets.button(ui, name, button, name.capitalize(), action, size=15, refusal=refusal)
        count, row = row.cut_right(170, 10)
        state, done = "Playing" if running else "Stopped at", shown.played
        if not unfinished:
            state = "Played"
            if running and shown.comparison and shown.comparison.pairs < shown.finished:
                state, done = "Comparing", shown.comparison.pairs
        ui.text(f"{state} {done:,} / {batch.games:,}", count, 15, align="right")
        share = ui.ease((self, shown.results), done / batch.games)
        widgets.progress(ui, row.centred(row.w, 10), share, None if running else ui.theme.faint)

    def _draw_menu(self, ui: Ui, name: str, box: Box, label: str, options: list[Option]) -> None:
        below = (box.x, box.bottom + 2)
        widgets.button(ui, name, box, label, partial(self.app.popup, options, "", below), size=15)
        game_pieces.mark(ui, (box.right - 13, box.centre[1] - 0.5), 5, "wedge", ui.theme.dim)

    def _seat(self, batch: Batch, seat: str, bot: str) -> None:
        self.bots[seat] = bot
        self.run(batch.source)

    def _size(self, batch: Batch, games: int) -> None:
        self.games = games
        self.run(batch.source)

    def _reseed(self, batch: Batch) -> None:
        self.seed = (batch.seed + 1 + secrets.randbelow(_SEEDS - 1)) % _SEEDS
        self.run(batch.source)
