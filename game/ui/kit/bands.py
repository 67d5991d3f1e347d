"""A colour and a shape for each band of models, so that no two look alike."""

from collections.abc import Iterable
from itertools import cycle

from game.ui.kit.game_pieces import SHAPES, Shape
from game.ui.kit.theme import Colour

_COLOURS: dict[str, Colour] = {
    "red": (226, 70, 54),
    "yellow": (236, 196, 70),
    "purple": (176, 120, 226),
    "orange": (240, 138, 48),
    "green": (98, 190, 96),
    "pink": (240, 134, 180),
    "white": (232, 228, 216),
    "blue": (78, 116, 236),
    "brown": (168, 120, 78),
    "grey": (150, 152, 158),
    "gray": (150, 152, 158),
    "black": (96, 92, 100),
}


def band_looks(bands: Iterable[str]) -> dict[str, tuple[Colour, Shape]]:
    """One such as ``blue-guards`` gets the colour in its id."""
    keys = dict.fromkeys(bands)
    named = {key: word for key in keys for word in key.split("-") if word in _COLOURS}
    spare = cycle([word for word in _COLOURS if word not in named.values()] or _COLOURS)
    shapes = cycle(SHAPES[1:])
    return {key: (_COLOURS[named.get(key) or next(spare)], next(shapes)) for key in keys}
