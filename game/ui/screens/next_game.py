"""The scenarios in the menu's order, which of them to play next, and starting one."""

from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from game import library
from game.core.game import Game
from game.record import HUMAN, Result, Suggestion, suggest
from game.ui import navigation
from game.ui.app import App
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


def start(
    app: App, scenario: str, players: Mapping[str, str], layout: str | None, leave: Action
) -> None:
    """With no layout, one is dealt. ``leave`` closes the present screen, if the scenario opens."""

    def read() -> Game[Any]:
        return library.new(scenario, layout=layout or library.dealt(library.layouts(scenario)).name)

    def sit_down(game: Game[Any]) -> None:
        leave()
        app.configure(scenario=scenario, players=dict(players))
        navigation.begin(app, scenario, game, players)

    navigation.open_game(app, read, sit_down, "scenario")


def draw_suggestion(
    ui: Ui, box: Box, suggestion: Suggestion, click: Action, **behaviour: Unpack[Behaviour]
) -> None:
    theme = ui.theme
    widgets.button(ui, "next", box, "", click, "primary", **behaviour)
    name, reason = box.inset(14, 0).centred(box.w - 28, 48).cut_top(27)
    ui.heading(f"Next: {suggestion.scenario.title}", name, 20, theme.text, "centre")
    ui.text(suggestion.reason, reason, 15, theme.text, "italic", "centre")
