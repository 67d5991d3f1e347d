"""Who takes part in a game, as tokens."""

from typing import Any

from game.core.game import Game
from game.core.names import titled
from game.core.ruleset import Piece
from game.ui.kit import Box, Ui, game_pieces


def cast_of(game: Game[Any], side: str | None, living: bool = False) -> list[Piece]:
    """One model of each kind that a side has. A kind in several groups is named after itself."""
    cast: dict[str, Piece] = {}
    for piece in game.rules.pieces(game.state):
        if piece.side != side or (living and piece.life <= 0):
            continue
        if cast.setdefault(piece.kind, piece).group != piece.group:
            cast[piece.kind] = piece._replace(group=titled(piece.kind).title())
    return list(cast.values())


def draw_portrait(ui: Ui, box: Box, piece: Piece) -> None:
    shape: game_pieces.Shape = "circle" if piece.side == "heroes" else "triangle"
    radius = min(box.w, box.h) * 0.45
    mark = shape if radius < 30 else None  # A large one stands alone, and needs no telling apart.
    game_pieces.token(ui, box.centre, radius, piece.kind, ui.theme.side(piece.side), mark)
