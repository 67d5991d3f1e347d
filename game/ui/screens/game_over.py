"""The end of a game: who won and why, how it went, and what next."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from game import library
from game.core.names import counted
from game.ui import navigation
from game.ui.dialogs import Dialog, Option
from game.ui.kit import Box, Scroll, Ui, faded, widgets
from game.ui.kit.tooltips import sentence
from game.ui.screens.game_statistics import Luck, Summary
from game.ui.screens.portraits import cast_of, draw_portrait

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.play.play_scene import PlayScene

_SIDES = ("heroes", "overlord")
_TEXT = 15.5


class GameOverDialog(Dialog):
    def __init__(self, app: "App", scene: "PlayScene") -> None:
        super().__init__(app)
        self.scene = scene
        game = scene.session.game
        assert game.outcome
        self.outcome = game.outcome
        self.summary = Summary(game, scene.session.events, scene.table.scores)
        self._victors = cast_of(game, game.outcome.winner)[:8]
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        theme, winner = ui.theme, self.outcome.winner
        side = self.scene.side_name(winner)
        humans = self.scene.session.humans
        mood = ("Victory" if winner in humans else "Defeat") if len(humans) == 1 else "The end"
        column = (1080 - 56 - 14 - 70) / 2 - 16
        heights = [
            max(ui.height_of(str(sides[side]), column, _TEXT) for side in _SIDES) + 12
            for sides in self.summary.turns.values()
        ]
        reason = sentence(self.outcome.reason)
        told = ui.height_of(reason, 1024, 19)
        podium = 84 * bool(self._victors)
        body = self.frame(ui, mood, 1080, sum(heights) + told + podium + 376)
        row, body = body.cut_top(podium)
        cells = row.centred(podium * len(self._victors), podium).columns(len(self._victors))
        for cell, piece in zip(cells, self._victors, strict=True):
            ui.glow(cell.centre, 56, faded(theme.side(winner), 0.3))
            draw_portrait(ui, cell.inset(3), piece)
        head, body = body.cut_top(52)
        verb = "win" if winner == "heroes" else "wins"
        verdict = f"{side} {verb}" if winner else "Both sides lose"
        ui.heading(verdict, head, 40, theme.side(winner), "centre")
        words, body = body.cut_top(told, 12)
        ui.paragraph(reason, words, 19, align="centre")
        row, body = body.cut_bottom(50, 16)
        dice, body = body.cut_bottom(84, 12)
        rollers = [seat for seat in _SIDES if seat in self.summary.luck]
        for box, seat in zip(dice.columns(len(rollers), 12), rollers, strict=True):
            self._draw_luck(ui, box, seat, self.summary.luck[seat])
        self._draw_turns(ui, body, heights, column)
        self.buttons(ui, row, self._options())

    def choose(self, option: Option) -> None:
        """The result is still there after a replay."""
        if option.action:
            option.action()

    def _options(self) -> list[Option]:
        session = self.scene.session
        players = session.players
        if self.scene.guide:
            return [
                Option("leave", "Leave the table", self._leave),
                Option("lessons", "Another lesson", self._more_lessons),
                Option(
                    "scenarios", "Play a scenario", partial(navigation.choose_scenario, self.app)
                ),
            ]
        swapped = dict(zip(players, reversed(players.values()), strict=True))
        options = [
            Option("leave", "Leave the table", self._leave),
            Option("replay", "Replay", partial(navigation.watch, self.app, session.game)),
            Option("rematch", "Rematch", partial(self._again, players)),
        ]
        if swapped != players:
            options.insert(2, Option("swap", "Swap sides", partial(self._again, swapped)))
        return options

    def _leave(self) -> None:
        self.close()
        self.scene.close()

    def _more_lessons(self) -> None:
        self._leave()
        navigation.learn(self.app)

    def _again(self, players: Mapping[str, str]) -> None:
        self._leave()
        navigation.play(self.app, library.start(self.scene.session.game.source), players)

    def _draw_turns(self, ui: Ui, box: Box, heights: list[float], column: float) -> None:
        theme = ui.theme

        def cells(row: Box) -> list[Box]:
            return [Box(row.x + 70 + i * (column + 16), row.y, column, row.h) for i in (0, 1)]

        head, body = box.cut_top(30, 2)
        ui.text(self.scene.table.turn_word, head._replace(w=56), 16, theme.dim, align="centre")
        for cell, seat in zip(cells(head), _SIDES, strict=True):
            ui.heading(self.scene.side_name(seat), cell, 17, theme.side(seat))
        with ui.scrolling("turns", body, self._scroll, sum(heights)) as rest:
            for (turn, sides), height in zip(self.summary.turns.items(), heights, strict=True):
                row, rest = rest.cut_top(height)
                if turn % 2:
                    ui.rounded(row, theme.sunken, radius=5)
                ui.text(str(turn), row._replace(w=56), 17, theme.accent, align="centre")
                for cell, seat in zip(cells(row.inset(0, 6)), _SIDES, strict=True):
                    ui.paragraph(str(sides[seat]), cell, _TEXT)

    def _draw_luck(self, ui: Ui, box: Box, seat: str, luck: Luck) -> None:
        theme = ui.theme
        ui.rounded(box, theme.sunken, theme.edge)
        head, *rows = box.inset(16, 8).rows(3)
        ui.text(f"{self.scene.side_name(seat)}: {counted(luck.dice, 'die', 'dice')}", head, 16)
        if luck.expected:
            share = f"{luck.rolled / luck.expected - 1:+z.0%} against the average".replace("-", "−")
            ui.text(share, head, 15, theme.dim, "body", "right")
        most = max(1, *(max(other.rolled, other.expected) for other in self.summary.luck.values()))
        bars = (("Rolled", luck.rolled, theme.side(seat)), ("Expected", luck.expected, theme.faint))
        for row, (label, amount, colour) in zip(rows, bars, strict=True):
            name, row = row.cut_left(76)
            figure, row = row.cut_right(48, 8)
            ui.text(label, name, 15, theme.dim, "body")
            widgets.progress(ui, row.centred(row.w, 10), amount / most, colour)
            ui.text(f"{round(amount, 1):g}", figure, 15, align="right")
