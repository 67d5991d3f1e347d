"""The picture under the game: a map's own art, or a board painted from its shapes."""

import io
import math
from contextlib import suppress

import pygame

from game.content.maps import find_map, read_art, shipped_maps
from game.core.board import Board
from game.core.errors import ContentError
from game.ui.scenery.default_painter import paint_board
from game.ui.scenery.layers import draw_art
from game.ui.scenery.map_annotations import annotate

__all__ = ["board_jpeg", "board_picture", "board_png"]

_MOST_PNG_PIXELS = 25_000_000
_WIDEST_JPEG = 1500


def board_picture(board: Board, art: str | None, scale: float = 1) -> pygame.Surface:
    """An opaque picture of the board's size, times the scale. It needs no window.

    ``art`` names a map. A saved game outlives its map, so art that is gone, damaged or no longer
    the board's size gives way to a painted board.
    """
    size = max(1, round(board.width * scale)), max(1, round(board.height * scale))
    if art is not None:
        with suppress(ContentError, OSError, pygame.error):
            found = read_art(shipped_maps().get(art) or find_map(art))
            if found.layers and found.size == (board.width, board.height):
                drawn = draw_art(found)
                return drawn if drawn.size == size else pygame.transform.smoothscale(drawn, size)
    return paint_board(board, size)


def board_jpeg(board: Board, art: str | None) -> bytes:
    """The picture, small enough to embed in a page."""
    shrink, stream = min(1, _WIDEST_JPEG / max(board.width, board.height)), io.BytesIO()
    pygame.image.save(board_picture(board, art, shrink), stream, "board.jpg")
    return stream.getvalue()


def board_png(board: Board, art: str | None) -> bytes:
    """The picture with its areas, sight points and borders marked, as a PNG file's bytes."""
    from PIL import Image  # It is slow to import.

    scale = min(1, math.sqrt(_MOST_PNG_PIXELS / (board.width * board.height)))
    picture = board_picture(board, art, scale)
    annotate(picture, board, scale)
    image = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
    stream = io.BytesIO()
    image.save(stream, "PNG", compress_level=1)  # The usual level takes several times as long.
    return stream.getvalue()
