"""Shows the games behind a bar, an area or a finding."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from game.core.game import Game
from game.lab import Batch, Row
from game.lab.event_counts import Key
from game.lab.replay_index import cue
from game.record import HUMAN
from game.ui.lab.sandbox import open_sandbox
from game.ui.play.replay_scene import ReplayScene
from game.ui.play.table import BarButton

if TYPE_CHECKING:
    from game.ui.app import App


class ExampleReplay(ReplayScene):
    """The first of some games, from the moment that a count is about."""

    def __init__(self, app: "App", batch: Batch, rows: Sequence[Row], why: str, key: Key) -> None:
        row = rows[0]
        game = batch.replayed(row)
        super().__init__(app, game)
        self.label = f"Game {row.number}"
        self._batch, self._rows, self._why, self._key = batch, rows, why, key
        if step := self.last if row.failed else cue(key, self.steps, game.rules.pieces(game.state)):
            self.go_to(step - 1)
            self.step_on()
        app.toasts.clear()
        app.toast(f"{why}\nGame {row.number}, {batch.credit}")

    def bar_buttons(self) -> list[BarButton]:
        alone = "no other game is behind this" if len(self._rows) == 1 else None
        tip = f"{self._why} (N)"
        another = BarButton("another", "Another game", self._show_next, "n", tip, refusal=alone)
        return [another, *super().bar_buttons()]

    def play_on(self, game: Game[Any], players: Mapping[str, str]) -> None:
        """Against the bot that was playing, and with the sandbox to hand."""
        taken = {seat: HUMAN for seat, player in players.items() if player == HUMAN}
        open_sandbox(self.app, game, self._batch.players | taken, bending=False)

    def _show_next(self) -> None:
        rows = [*self._rows[1:], self._rows[0]]
        self.close()
        self.app.push(ExampleReplay(self.app, self._batch, rows, self._why, self._key))
