"""A board's picture, kept for as long as it cannot have changed."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from inspect import unwrap

from pygame import Surface

from game.content.maps import shipped_maps
from game.core.board import Board
from game.ui.kit.shapes import figure
from game.ui.scenery import board_picture

_MOST_PIXELS = 16_000_000

_reused: dict[Board, Surface] = {}
_last: dict[object, Surface] = {}


def picture_of(board: Board, art: str | None) -> Surface:
    """Of the board's size, or smaller if that is vast.

    A designer's own map is painted afresh, as any of its images may have been saved since.
    """
    if board in _reused:
        return _reused[board]
    if shipped := shipped_maps().get(art or ""):
        return _shipped_picture(board, art, shipped.stat().st_mtime)
    return _outlined(board, art)


@contextmanager
def reusing(board: Board, picture: Surface) -> Iterator[None]:
    """Within it, a picture that has just been painted is not painted again."""
    _reused[board] = picture
    try:
        yield
    finally:
        del _reused[board]


def _shipped_picture(board: Board, art: str | None, saved: float) -> Surface:
    """Only the last is kept, and it goes before the next is painted, which takes much memory."""
    key = board, art, saved
    if (picture := _last.get(key)) is None:
        _last.clear()
        picture = _last[key] = _outlined(board, art)
    return picture


def _outlined(board: Board, art: str | None) -> Surface:
    """Nothing in the scenery shows an open border, so each gets a faint line."""
    scale = min(1, math.sqrt(_MOST_PIXELS / (board.width * board.height)))
    picture = board_picture(board, art, scale)
    thickness = max(2, round(picture.width / 600))
    stroke = unwrap(figure)  # The store of kept surfaces is for the window's thread alone.
    for kinds in board.passages.values():
        if passage := kinds.get("open"):
            points = [(x * scale, y * scale) for x, y in passage.line]
            left, top = (round(min(axis)) - 2 * thickness for axis in zip(*points, strict=True))
            line = tuple((x - left, y - top) for x, y in points)
            picture.blit(stroke(line, None, (20, 12, 6, 105), thickness * 2.4), (left, top))
            picture.blit(stroke(line, None, (255, 244, 214, 150), thickness), (left, top))
    return picture
