"""Who plays each side: a person or a bot."""

from collections.abc import Callable, Mapping
from functools import partial

from game.ai import BOTS
from game.core.names import sentence
from game.core.ruleset import About
from game.record import HUMAN
from game.ui.kit import Box, Ui, widgets
from game.ui.play.session import USUAL_PLAYERS

_TIPS = {
    HUMAN: "A person at this screen",
    "random": "A bot that does anything legal",
    "novice": "A careless bot, for a first game",
    "veteran": "A bot that plays soundly and at once",
    "master": "A bot that plans its whole turn and your reply",
}


def known_players(players: Mapping[str, str]) -> dict[str, str]:
    """Who plays each seat. One that is left out, or given an unknown bot, gets the usual player."""
    known = {seat: player for seat, player in players.items() if player in (HUMAN, *BOTS)}
    return USUAL_PLAYERS | known


def draw_players(
    ui: Ui, box: Box, about: About, players: Mapping[str, str], pick: Callable[[str, str], object]
) -> None:
    """A row a seat, with the spots ``player:SEAT:NAME``."""
    options = {name: name.capitalize() for name in (HUMAN, *BOTS)}
    for row, seat in zip(box.rows(len(about.seats), 8), about.seats, strict=True):
        label, rest = row.cut_left(min(170, row.w * 0.24), 10)
        ui.heading(sentence(about.sides[seat]), label, 18, ui.theme.side(seat))
        widgets.choice(
            ui, f"player:{seat}", rest, options, players[seat], partial(pick, seat), _TIPS
        )
