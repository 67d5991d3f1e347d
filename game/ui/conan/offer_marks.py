"""How an offer looks on the board: its colour, its tint and the tag with its price."""

from game.conan import constants as w
from game.conan.queries.routes import Route
from game.conan.text import labels
from game.ui.board import BoardView
from game.ui.conan.cards import gem_kind
from game.ui.conan.forecast import chance_text, walk_harm
from game.ui.conan.offers import Offer
from game.ui.kit import BLACK, Box, Colour, Point, Ui, faded, game_pieces, mix

MAGIC: Colour = (196, 150, 250)
_SHORTCUT: Colour = (246, 170, 60)
_TAG = 22


def colour_of(ui: Ui, offer: Offer) -> Colour:
    if offer.risky:
        return _SHORTCUT
    if offer.route:
        return ui.theme.heroes if offer.state.seat == w.HEROES else (255, 150, 130)
    return MAGIC if offer.command.verb == "cast" else ui.theme.accent


def draw_tag(ui: Ui, view: BoardView, centre: Point, offer: Offer) -> Box:
    """A few words, and a price as a gem and a figure."""
    command, route, colour = offer.command, offer.route, colour_of(ui, offer)
    if route:
        gems = offer.walk_price
        words = _walk_words(offer, route) or ("" if gems else "free")
    elif command.verb == "throw":
        gems, words = 0, chance_text(offer.preview, offer.chance or 0)
    else:
        gems, words = command.gems, "" if command.gems else "here"
    width = ui.width_of(words, 14) + (6 if gems else 2) if words else 0
    whole = width + 12 + (ui.width_of(str(gems), 15) + 17 if gems else 0)
    box = view.tags.place(Box.around(centre, whole, _TAG))
    ui.rounded(box, faded(mix(colour, BLACK, 0.86), 0.93), colour, 7, 1.3)
    label, price = box.inset(6, 0).cut_left(width)
    if words:
        ui.text(words, label, 14)
    if gems:
        ui.text(str(gems), price, 15)
        game_pieces.gem(ui, (price.right - 7, box.centre[1]), 16, gem_kind(offer.state.seat or ""))
    return box


def _walk_words(offer: Offer, route: Route) -> str:
    """A leap's own wounds go without saying."""
    only_falls = offer.route_preview.dice("fall") and not offer.route_preview.trapped
    return ", ".join(
        filter(None, (labels.shortcuts(route), "" if only_falls else walk_harm(offer)))
    )


def emphasis(offer: Offer) -> tuple[float, float]:
    """An area's tint and outline: strong for one of a few choices, faint for a dear walk."""
    if offer.command.verb in ("reinforce", "choose"):
        return 0.2, 2.6
    free = offer.route and not offer.walk_price
    return (0.12, 1.6) if free else (0.03, 0.9)
