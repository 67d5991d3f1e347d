"""The warning that a side is about to win. The search for it runs in the bots' process."""

from functools import partial
from typing import Any

from game.core.game import Game
from game.review.outlook import TRIALS, Prospect, prospects
from game.ui.bot_worker import BotWorker, Job
from game.ui.kit import Box, Tip, Ui, game_pieces, mix

WARNING_HEIGHT = 44
_UNHINDERED = "if the other side does nothing more. A win can also come unannounced."


class Outlook:
    def __init__(self, bot_worker: BotWorker) -> None:
        self.prospects: list[Prospect] = []
        """As of the last search to finish."""
        self._bot_worker = bot_worker
        self._search: Job[list[Prospect]] | None = None

    def look(self, game: Game[Any], viewer: str) -> None:
        """Not in the middle of an attack or of any other offer, which is soon over."""
        self.forget(keep=True)
        if self._bot_worker.searches_unasked and "accept" not in game.legal():
            self._search = Job(self._bot_worker, "outlook", game, partial(prospects, viewer=viewer))

    def forget(self, keep: bool = False) -> None:
        if self._search:
            self._search.cancel()
        self._search = None
        if not keep:
            self.prospects = []

    def collect(self) -> bool:
        """Whether a search has just finished."""
        if not (self._search and self._search.poll()):
            return False
        self.prospects, self._search = self._search.latest or [], None
        return True


def draw_warning(ui: Ui, box: Box, prospect: Prospect, who: str, is_in_play: bool) -> None:
    theme, colour = ui.theme, ui.theme.side(prospect.side)
    if prospect.wins is None:
        verb, why = "can" if is_in_play else "could", "There is a way that needs no luck"
    else:
        verb, why = "could", f"A veteran did so in {prospect.wins} of {TRIALS} tries"
    words = f"{who} {verb} win {'in this' if is_in_play else 'next'} turn"
    ui.panel(box, mix(theme.sunken, colour, 0.28), colour, 2)
    icon, rest = box.inset(10, 0).cut_left(22, 8)
    game_pieces.mark(ui, (icon.centre[0], icon.centre[1] + 2), 11, "triangle", theme.accent)
    ui.text("!", icon.moved(0, 1), 14, theme.ink, "heavy", "centre")
    height = ui.height_of(words, rest.w, 15, "bold")
    ui.paragraph(words, rest.centred(rest.w, height), 15, face="bold")
    tip = Tip(words, f"{why}." if is_in_play else f"{why}, {_UNHINDERED}")
    ui.spot(f"warning:{prospect.side}", box, tip=tip)
