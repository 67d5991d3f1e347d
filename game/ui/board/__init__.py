"""A board on the screen, with its tokens and overlays."""

from game.ui.board.token_layout import Token
from game.ui.board.view import BoardView, Pose

__all__ = ["BoardView", "Pose", "Token"]
