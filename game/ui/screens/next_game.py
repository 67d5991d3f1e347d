"""The scenarios in the menu's order, and the suggestion of which to play next."""

from collections.abc import Sequence
from typing import Unpack

from game import library
from game.record import HUMAN, Result, Suggestion, suggest
from game.ui.kit import Action, Behaviour, Box, Ui, widgets

_HEADLINERS = ("yaras-trap", "yogahs-rebirth")


def is_lesson(listing: library.Listing) -> bool:
    return listing.shipped and listing.path.parent.name == "tutorials"


def in_menu_order() -> list[library.Listing]:
    """Each game's scenarios, then the player's own, then the tutorials' small ones."""

    def place(listing: library.Listing) -> tuple[bool, bool, str, bool]:
        game = listing.game if listing.shipped else ""
        return is_lesson(listing), not listing.shipped, game, listing.name not in _HEADLINERS

    return sorted(library.catalogue(), key=place)


def suggestion_for(
    results: Sequence[Result], listings: Sequence[library.Listing]
) -> Suggestion | None:
    return suggest(results, [listing for listing in listings if not is_lesson(listing)])


def players_for(suggestion: Suggestion) -> dict[str, str]:
    bots = dict.fromkeys(("heroes", "overlord"), suggestion.opponent)
    return bots | {suggestion.side: HUMAN}


def draw_suggestion(
    ui: Ui, box: Box, suggestion: Suggestion, click: Action, **behaviour: Unpack[Behaviour]
) -> None:
    theme = ui.theme
    widgets.button(ui, "next", box, "", click, "primary", **behaviour)
    name, reason = box.inset(14, 0).centred(box.w - 28, 48).cut_top(27)
    ui.heading(f"Next: {suggestion.scenario.title}", name, 20, theme.text, "centre")
    ui.text(suggestion.reason, reason, 15, theme.text, "italic", "centre")
