"""Eases in on a fight, and out again.

The board is painted at two sizes only. The frames between are the wide one, stretched.
"""

from functools import partial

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
            yield Clip(_SECONDS, draw=partial(self._stretch, view))
            if not board.zoom:
                board.zoom_by(1, pivot)
                self._close = True

    def ease_out(self) -> Animation:
        if view := self.cut_out():
            yield Clip(_SECONDS, draw=lambda ui, share: self._stretch(view, ui, 1 - share))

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

    def _stretch(self, view: Box, ui: Ui, share: float) -> None:
        box, share = self._board.box, smooth(share)
        whole = ui.rect(box).clip(ui.surface.get_rect())
        part = Box(*between(box[:2], view[:2], share), *between(box[2:], view[2:], share))
        if shown := ui.rect(part).clip(whole):
            source = ui.surface.subsurface(shown).copy()
            pygame.transform.scale(source, whole.size, ui.surface.subsurface(whole))
