"""The player's wins and losses in one scenario."""

from collections.abc import Sequence

from game import library
from game.core.names import titled
from game.core.ruleset import About
from game.record import HUMAN, Result, medals, tallies
from game.ui.app import App
from game.ui.dialogs import Dialog, Option
from game.ui.kit import Box, Colour, Scroll, Ui
from game.ui.screens.medals import draw_medals

_ROW = 36
_COLUMNS = {"Layout": 0.3, "Side": 0.16, "Difficulty": 0.2, "Won": 0.15, "Won with help": 0.19}
_HELP = (
    "Help is a hint, Decide for me, a retry, an early review, the sandbox or a change of players."
)


class RecordDialog(Dialog):
    def __init__(
        self,
        app: App,
        scenario: str,
        about: About,
        layouts: Sequence[library.Layout],
        results: Sequence[Result],
    ) -> None:
        super().__init__(app)
        self.about, self._earned = about, medals(results, scenario)
        titles = {"": layouts[0].title} | {layout.name: layout.title for layout in layouts}
        self.rows = sorted(
            (
                titles.get(layout, titled(layout)),
                about.sides.get(side, side),
                "Hotseat" if difficulty == HUMAN else titled(difficulty) or "—",
                _share(tally.won, tally.played),
                _share(tally.aided_won, tally.aided_played),
            )
            for (layout, side, difficulty), tally in tallies(results, scenario).items()
        )
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        theme, height = ui.theme, _ROW * len(self.rows)
        body = self.frame(ui, f"Your record: {self.about.title}", 920, max(height, 72) + 344)
        foot, body = body.cut_bottom(48, 10)
        note, body = body.cut_bottom(24, 8)
        top, body = body.cut_top(84, 14)
        draw_medals(ui, top, self.about, self._earned)
        head, body = body.cut_top(32, 4)
        self._draw_row(ui, head._replace(w=head.w - 14), list(_COLUMNS), theme.accent)
        if not self.rows:
            ui.text("You have not finished this one yet.", body, 18, theme.dim, "italic", "centre")
        with ui.scrolling("record", body, self._scroll, height) as rest:
            for number, cells in enumerate(self.rows):
                row, rest = rest.cut_top(_ROW)
                if not number % 2:
                    ui.rounded(row, theme.sunken, radius=5)
                self._draw_row(ui, row, cells, theme.text)
        ui.text(_HELP, note, 15, theme.dim, "body", "centre")
        self.buttons(ui, foot, [Option("done", "Done")])

    def _draw_row(self, ui: Ui, row: Box, cells: Sequence[str], colour: Colour) -> None:
        rest = row = row.inset(12, 0)
        for text, share in zip(cells, _COLUMNS.values(), strict=True):
            cell, rest = rest.cut_left(row.w * share)
            ui.text(text, cell, 17, colour)


def _share(won: int, played: int) -> str:
    return f"{won} of {played}" if played else "—"
