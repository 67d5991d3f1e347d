"""The card that marks a turning point."""

from game.ui.board import BoardView
from game.ui.kit import Box, Colour, Ui, faded, widgets
from game.ui.play.animator import smooth
from game.ui.play.story.turning_points import TurningPoint
from game.ui.portraits import draw_portrait

_WIDTH = 600
_ART = 112
_UNFOLDING = 0.09
"""The share of its time that it takes to open, and to shut."""


def draw_card(board: BoardView, point: TurningPoint, ui: Ui, share: float) -> None:
    """In the half of the board where nothing has just happened."""
    theme, colour, room = ui.theme, ui.theme.side(point.side), board.box.inset(16)
    width = min(_WIDTH, room.w)
    column = width - 48 - (_ART + 20 if point.piece else 0)
    told = ui.height_of(point.text, column, 22, "bold")
    progress = ui.height_of(point.progress, column - 26, 17, "bold") + 8 if point.progress else 0
    words = 44 + told + progress
    upper, lower = room.rows(2)
    half = lower if upper.holds(board.to_screen(board.place(point.place))) else upper
    box = half.centred(width, max(words, _ART if point.piece else 0) + 40)
    opened = 1 if ui.calm else smooth(min(1, share / _UNFOLDING, (1 - share) / _UNFOLDING))
    with ui.clipped(box.centred(box.w + 60, (box.h + 60) * opened)):
        ui.panel(box, theme.sunken, colour, 2, shadow=True)
        body = box.inset(24, 20)
        if point.piece:
            art, body = body.cut_left(_ART, 20)
            ui.glow(art.centre, _ART * 0.7, faded(colour, 0.4))
            if not (point.item and ui.picture(f"cards/{point.item}", art.centred(_ART))):
                draw_portrait(ui, art.centred(_ART), point.piece)
        head, body = body.centred(body.w, words).cut_top(30)
        ui.heading(point.heading, head, 24, colour, "centre")
        rule, body = body.cut_top(14)
        widgets.divider(ui, rule)
        ui.paragraph(point.text, body, 22, face="bold", align="centre")
        if point.progress:
            _draw_progress(ui, point.progress, body.cut_top(told, 8)[1], colour)


def _draw_progress(ui: Ui, text: str, box: Box, colour: Colour) -> None:
    line = box.centred(min(box.w, ui.width_of(text) + 30), box.h)
    x, y = line.x + 8, line.y + 11
    ui.line([(x - 6, y), (x - 1.5, y + 5), (x + 7, y - 5)], colour, 2.6)
    ui.paragraph(text, line.cut_left(26)[1], 17, colour, "bold")
