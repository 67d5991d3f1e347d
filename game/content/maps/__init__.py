"""From a Tiled file to a compiled board.

``read_map`` gives a map's rule objects as plain *shapes*, which saves embed, and ``compile_board``
works out borders and sight from those alone. ``read_art`` gives the rest, to be drawn.
"""

from game.content.maps.art import Art, ArtLayer, Stamp
from game.content.maps.compiler import board_json, compile_board
from game.content.maps.finder import find_map, shipped_maps
from game.content.maps.images import Picture
from game.content.maps.reader import MapFile, read_art, read_map

__all__ = [
    "Art",
    "ArtLayer",
    "MapFile",
    "Picture",
    "Stamp",
    "board_json",
    "compile_board",
    "find_map",
    "read_art",
    "read_map",
    "shipped_maps",
]
