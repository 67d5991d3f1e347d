"""A board's picture, kept for as long as it cannot have changed."""

from functools import lru_cache

from pygame import Surface

from game.content.maps import shipped_maps
from game.core.board import Board
from game.ui.scenery import board_picture


def picture_of(board: Board, art: str | None) -> Surface:
    """A designer's own map is painted afresh, as any of its images may have been saved since."""
    if shipped := shipped_maps().get(art or ""):
        return _shipped_picture(board, art, shipped.stat().st_mtime)
    return board_picture(board, art)


@lru_cache(maxsize=2)
def _shipped_picture(board: Board, art: str | None, saved: float) -> Surface:
    return board_picture(board, art)
