"""How the things of a scenario look in the editor's lists and on its board."""

from collections.abc import Collection

from game.editor.adapter import Piece
from game.ui.board import Token
from game.ui.kit import EMBER, Box, Colour, Ui, game_pieces
from game.ui.kit.bands import band_looks

Look = tuple[Colour, game_pieces.Shape | None]
_EMBLEMS = "emblems/"


def looks_of(pieces: Collection[Piece]) -> dict[str, Look]:
    """By band, as at the table."""
    looks: dict[str, Look] = {piece.band: (EMBER.paper, None) for piece in pieces}
    looks |= band_looks(piece.band for piece in pieces if piece.band and piece.areas)
    return looks | {"": (EMBER.heroes, "circle")}


def token_of(piece: Piece, look: Look) -> Token:
    size, area = 0.75 if piece.is_waiting else 1.0, piece.areas[0]
    if not piece.picture.startswith(_EMBLEMS):
        picture = "pieces/glow" if piece.picture.startswith("cards/") else piece.picture
        return Token(piece.id, area, size=0.9 * size, picture=picture or "pieces/token")
    emblem = piece.picture.removeprefix(_EMBLEMS)
    return Token(piece.id, area, emblem, *look, size * (1.2 if piece.life else 1), piece.life)


def draw_picture(ui: Ui, box: Box, picture: str, look: Look | None = None) -> None:
    """An emblem on a disc, a card's art in a frame, and anything else as it is."""
    if picture.startswith(_EMBLEMS):
        colour, shape = look or (ui.theme.dim, None)
        emblem = picture.removeprefix(_EMBLEMS)
        game_pieces.token(ui, box.centre, box.h / 2, emblem, colour, shape)
    elif picture.startswith("cards/"):
        if not ui.picture(picture, box.inset(1), cover=True):
            ui.picture("cards/unknown", box.inset(1), cover=True)
        ui.rounded(box, None, ui.theme.edge, 3, 1.6)
    elif not ui.picture(picture, box):
        ui.picture("pieces/token", box)
