"""The toolkit: drawing in logical units, named hot spots, and widgets made of the two."""

from game.ui.kit import game_pieces, widgets
from game.ui.kit.box import Box, Point, between, clamp
from game.ui.kit.hot_spots import Action, Behaviour, Tip
from game.ui.kit.theme import BLACK, EMBER, WHITE, Colour, Theme, faded, mix
from game.ui.kit.ui import Scroll, Ui

__all__ = [
    "BLACK",
    "EMBER",
    "WHITE",
    "Action",
    "Behaviour",
    "Box",
    "Colour",
    "Point",
    "Scroll",
    "Theme",
    "Tip",
    "Ui",
    "between",
    "clamp",
    "faded",
    "game_pieces",
    "mix",
    "widgets",
]
