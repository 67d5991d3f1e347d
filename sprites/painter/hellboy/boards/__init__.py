"""The two cases' boards, inked over the geometry of their Tiled maps.

Floors, walls and shadows follow the map, and furniture is placed from the middle of its area.
"""

from sprites.painter.boards import paint_boards
from sprites.painter.hellboy.boards import forest, manor

PAINTERS = {"drowned-manor": manor.paint, "hut-on-hens-legs": forest.paint}


def paint_all() -> None:
    paint_boards(PAINTERS)
