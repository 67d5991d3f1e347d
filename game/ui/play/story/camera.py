"""Eases in on a fight, and out again.

The board is painted at two sizes only. The frames between are the wide one, stretched.
"""

import pygame

from game.ui.board import BoardView
from game.ui.kit import Box, Ui, between
from game.ui.play.animator import Animation, Clip, smooth

_SECONDS = 0.45
_CLEARANCE = 70
"""How far inside the view a fighter must stand."""


class Camera:
    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._close = False

    def shows(self, *models: str) -> bool:
        board, view = self._board, self._board.box.inset(_CLEARANCE)
        return all(view.holds(board.to_screen(board.place(model))) for model in models)

    def ease_in(self, attacker: str, target: str) -> Animation:
        """It leaves alone a view that the player has chosen, and fighters who stand far apart."""
        board = self._board
        if board.zoom:
            return
        # The target stays where it is, under the pointer, since a second click keeps the roll.
        pivot = board.to_screen(board.place(target))
        board.zoom_by(1, pivot)
        fits, view = self.shows(attacker, target), self._widen()
        if fits:
            yield self._glide(view, inwards=True)
            if not board.zoom:
                board.zoom_by(1, pivot)
                self._close = True

    def ease_out(self) -> Animation:
        if view := self.cut_out():
            yield self._glide(view, inwards=False)

    def cut_out(self) -> Box | None:
        """At once, unless the player has zoomed since. Returns where the close view lay."""
        was_close, self._close = self._close, False
        return self._widen() if was_close and self._board.zoom == 1 else None

    def _widen(self) -> Box:
        """Returns the part of the screen that holds what the close view showed."""
        board, box = self._board, self._board.box
        corners = [board.to_board(corner) for corner in (box[:2], (box.right, box.bottom))]
        board.zoom_by(-1)
        (left, top), (right, bottom) = map(board.to_screen, corners)
        return Box(left, top, right - left, bottom - top)

    def _glide(self, view: Box, inwards: bool) -> Clip:
        wide: pygame.Surface | None = None

        def draw(ui: Ui, share: float) -> None:
            nonlocal wide
            box, share = self._board.box, smooth(share if inwards else 1 - share)
            whole = ui.rect(box).clip(ui.surface.get_rect())
            if wide is None or wide.size != whole.size:
                wide = ui.surface.subsurface(whole).copy()
            part = Box(*between(box[:2], view[:2], share), *between(box[2:], view[2:], share))
            if shown := ui.rect(part).clip(whole).move(-whole.x, -whole.y):
                screen = ui.surface.subsurface(whole)
                pygame.transform.scale(wide.subsurface(shown), whole.size, screen)

        return Clip(_SECONDS, draw=draw)
