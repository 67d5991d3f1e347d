"""The picture under the game: a map's own art, or a board painted from its shapes."""

import io
from contextlib import suppress

import pygame

from game.content.maps import find_map, read_art, shipped_maps
from game.core.board import Board
from game.core.errors import ContentError
from game.ui.scenery.diagram import annotate
from game.ui.scenery.layers import draw_art
from game.ui.scenery.plain import paint_board

__all__ = ["board_picture", "board_png"]


def board_picture(board: Board, art: str | None) -> pygame.Surface:
    """An opaque picture of the board's size. It needs no window.

    ``art`` names a map. A saved game outlives its map, so art that is gone, damaged or no longer
    the board's size gives way to a painted board.
    """
    if art is not None:
        with suppress(ContentError, OSError, pygame.error):
            found = read_art(shipped_maps().get(art) or find_map(art))
            if found.coats and found.size == (board.width, board.height):
                return draw_art(found)
    return paint_board(board)


def board_png(board: Board, art: str | None) -> bytes:
    """The picture with its areas, sight points and borders marked, as a PNG file's bytes."""
    picture = board_picture(board, art)
    annotate(picture, board)
    stream = io.BytesIO()
    pygame.image.save(picture, stream, "board.png")
    return stream.getvalue()
