"""The warning that a side is about to win. The search for it runs in the bots' process."""

from concurrent.futures import Future
from functools import partial
from typing import Any

from game.core.game import Game
from game.core.ruleset import Ruleset
from game.ui.bot_worker import BotWorker
from game.ui.kit import Box, Tip, Ui, game_pieces, mix

WARNING_HEIGHT = 44
_POSITIONS = 400
"""Few, since a bot that is asked to move must wait for the search to end."""
_ABOUT = (
    "There is a way for that side to win with no luck at all, if the other does nothing more."
    " The search is short, so a win can also come unannounced."
)


def _sure_winners(rules: Ruleset[Any], state: Any, viewer: str) -> list[str]:
    from game.ai.wins import threatened_win  # The window has no other use for the bots' code.

    guess = rules.resample(state, viewer, 0)
    lines = {seat: threatened_win(rules, guess, seat, _POSITIONS) for seat in rules.about.seats}
    return [seat for seat, line in lines.items() if line is not None]


class Outlook:
    def __init__(self, bot_worker: BotWorker) -> None:
        self.winners: list[str] = []
        """As of the last search to finish."""
        self._bot_worker = bot_worker
        self._search: Future[list[str]] | None = None

    def look(self, game: Game[Any], viewer: str) -> None:
        """Not in the middle of an attack or of any other offer, which is soon over."""
        self.forget(keep=True)
        if self._bot_worker.searches_unasked and "accept" not in game.legal():
            self._search = self._bot_worker.work_out(game, partial(_sure_winners, viewer=viewer))

    def forget(self, keep: bool = False) -> None:
        if self._search:
            self._search.cancel()
        self._search = None
        if not keep:
            self.winners = []

    def collect(self) -> bool:
        """Whether a search has just finished."""
        if not (self._search and self._search.done()):
            return False
        search, self._search = self._search, None
        self.winners = search.result()
        return True


def draw_warning(ui: Ui, box: Box, seat: str, words: str) -> None:
    theme, colour = ui.theme, ui.theme.side(seat)
    ui.panel(box, mix(theme.sunken, colour, 0.28), colour, 2)
    icon, rest = box.inset(10, 0).cut_left(22, 8)
    game_pieces.mark(ui, (icon.centre[0], icon.centre[1] + 2), 11, "triangle", theme.accent)
    ui.text("!", icon.moved(0, 1), 14, theme.ink, "heavy", "centre")
    height = ui.height_of(words, rest.w, 15, "bold")
    ui.paragraph(words, rest.centred(rest.w, height), 15, face="bold")
    ui.spot(f"warning:{seat}", box, tip=Tip(words, _ABOUT))
