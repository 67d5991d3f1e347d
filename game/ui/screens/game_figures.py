"""A finished game turn by turn, and how its dice fell."""

from game.core.names import counted, sentence
from game.core.ruleset import About
from game.ui.kit import Box, Scroll, Ui, widgets
from game.ui.screens.game_statistics import Luck, Summary

_SIDES = ("heroes", "overlord")
_TEXT = 15.5


class GameFigures:
    def __init__(self, summary: Summary, about: About, turn_word: str) -> None:
        self._summary, self._turn_word = summary, turn_word
        self._names = {side: sentence(about.sides[side]) for side in _SIDES}
        self._scroll = Scroll()

    def draw(self, ui: Ui, box: Box) -> None:
        dice, turns = box.cut_bottom(84, 12)
        self._draw_turns(ui, turns)
        rollers = [seat for seat in _SIDES if seat in self._summary.luck]
        for cell, seat in zip(dice.columns(len(rollers), 12), rollers, strict=True):
            self._draw_luck(ui, cell, seat, self._summary.luck[seat])

    def _draw_turns(self, ui: Ui, box: Box) -> None:
        theme, turns, column = ui.theme, self._summary.turns, (box.w - 14 - 70) / 2 - 16
        heights = [
            max(ui.height_of(str(sides[side]), column, _TEXT) for side in _SIDES) + 12
            for sides in turns.values()
        ]

        def cells(row: Box) -> list[Box]:
            return [Box(row.x + 70 + i * (column + 16), row.y, column, row.h) for i in (0, 1)]

        head, body = box.cut_top(30, 2)
        ui.text(self._turn_word, head._replace(w=56), 16, theme.dim, align="centre")
        for cell, seat in zip(cells(head), _SIDES, strict=True):
            ui.heading(self._names[seat], cell, 17, theme.side(seat))
        with ui.scrolling("turns", body, self._scroll, sum(heights)) as rest:
            for (turn, sides), height in zip(turns.items(), heights, strict=True):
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
        ui.text(f"{self._names[seat]}: {counted(luck.dice, 'die', 'dice')}", head, 16)
        if luck.expected:
            share = f"{luck.rolled / luck.expected - 1:+z.0%} against the average".replace("-", "−")
            ui.text(share, head, 15, theme.dim, "body", "right")
        most = max(1, *(max(other.rolled, other.expected) for other in self._summary.luck.values()))
        bars = (("Rolled", luck.rolled, theme.side(seat)), ("Expected", luck.expected, theme.faint))
        for row, (label, amount, colour) in zip(rows, bars, strict=True):
            name, row = row.cut_left(76)
            figure, row = row.cut_right(48, 8)
            ui.text(label, name, 15, theme.dim, "body")
            widgets.progress(ui, row.centred(row.w, 10), amount / most, colour)
            ui.text(f"{round(amount, 1):g}", figure, 15, align="right")
