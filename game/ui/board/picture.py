"""A board's picture, kept for as long as it cannot have changed."""

from functools import lru_cache

from pygame import Surface

from game.content.maps import shipped_maps
from game.core.board import Board
from game.ui.kit.shapes import figure
from game.ui.scenery import board_picture


def picture_of(board: Board, art: str | None) -> Surface:
    """A designer's own map is painted afresh, as any of its images may have been saved since."""
    if shipped := shipped_maps().get(art or ""):
        return _shipped_picture(board, art, shipped.stat().st_mtime)
    return _outlined(board, art)


@lru_cache(maxsize=2)
def _shipped_picture(board: Board, art: str | None, saved: float) -> Surface:
    return _outlined(board, art)


def _outlined(board: Board, art: str | None) -> Surface:
    """Nothing in the scenery shows an open border, so each gets a faint line."""
    picture = board_picture(board, art)
    thickness = max(2, round(board.width / 600))
    for kinds in board.passages.values():
        if passage := kinds.get("open"):
            left, top = (
                round(min(axis)) - 2 * thickness for axis in zip(*passage.line, strict=True)
            )
            line = tuple((x - left, y - top) for x, y in passage.line)
            picture.blit(figure(line, None, (20, 12, 6, 105), thickness * 2.4), (left, top))
            picture.blit(figure(line, None, (255, 244, 214, 150), thickness), (left, top))
    return picture
