"""Asks for a handful of dice."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.core.dice import Die, parse_pool
from game.core.names import slug
from game.core.references import MOST_DICE
from game.ui.dialogs import Dialog, Option
from game.ui.kit import Ui, game_pieces, widgets

if TYPE_CHECKING:
    from game.ui.app import App


def dice_in(text: str, dice: Mapping[str, str]) -> list[str]:
    """``dice`` has the name of each. There are none in a text that is no roll."""
    known = {key: Die(key, ()) for key in dice}
    known |= {slug(name): known[key] for key, name in dice.items()}
    with suppress(ValueError):
        return [str(die) for die in parse_pool(text, known)][:MOST_DICE]
    return []


class DiceDialog(Dialog):
    def __init__(
        self, app: "App", dice: Mapping[str, str], text: str, answer: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self.pool = dice_in(text, dice)
        self._dice, self._answer = dice, answer
        self._starred = False

    def draw(self, ui: Ui) -> None:
        theme = ui.theme
        row, body = self.frame(ui, "Choose the dice", 640, 410).cut_bottom(46, 14)
        tray, body = body.cut_top(80, 14)
        ui.rounded(tray, theme.sunken, theme.edge)
        if not self.pool:
            ui.text("Click the dice below to add them", tray, 17, theme.dim, "italic", "centre")
        size = min(58, (tray.w - 20) / max(1, len(self.pool)))
        cells = tray.centred(size * len(self.pool), size).columns(len(self.pool))
        for number, (cell, die) in enumerate(zip(cells, self.pool, strict=True)):
            ui.spot(f"rolled:{number}", cell, partial(self.pool.pop, number), tip="Take it out")
            game_pieces.die(ui, cell.inset(3), die)
        stock, body = body.cut_top(104, 10)
        full = f"a roll has {MOST_DICE} dice at most" if len(self.pool) >= MOST_DICE else None
        stock = stock.centred(min(stock.w, 130 * len(self._dice)), stock.h)
        for cell, die in zip(stock.columns(len(self._dice), 10), self._dice, strict=True):
            marked = f"{die}*" if self._starred else die
            widgets.tile(ui, f"die:{die}", cell, partial(self.pool.append, marked), refusal=full)
            caption, art = cell.inset(6).cut_bottom(24)
            game_pieces.die(ui, art.centred(min(54, art.w)), marked)
            ui.text(self._dice[die], caption, 16, align="centre")
        label, star = "With a free reroll", partial(setattr, self, "_starred")
        widgets.checkbox(ui, "starred", body.centred(190, 30), label, self._starred, star)
        accept = Option("ok", "OK", partial(self._answer, " ".join(self.pool)))
        self.buttons(ui, row, [Option("cancel", "Cancel"), accept])
