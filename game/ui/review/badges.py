"""A moment's number. Its shape and colour tell choice from luck."""

from game.review import Cause
from game.ui.kit import Box, Colour, Theme, Ui, mix, shapes

WORDS = {
    Cause.MISSED_WIN: "Missed win",
    Cause.CHOICE: "Choice",
    Cause.DICE: "Luck",
    Cause.DRAW: "Luck",
    Cause.TURN: "Turning point",
}


def colour_of(theme: Theme, cause: Cause) -> Colour:
    return theme.bad if cause.is_choice else theme.dim if cause is Cause.TURN else theme.paper


def draw_badge(ui: Ui, box: Box, number: int, cause: Cause, lit: bool) -> None:
    """A die for luck, a diamond for a choice, and a disc for a whole turn."""
    theme = ui.theme
    fill = theme.accent if lit else colour_of(theme, cause)
    edge = mix(theme.ink, theme.ground, 0.5)
    if cause.is_choice:
        ui.polygon(shapes.regular(box.centre, box.w * 0.64, 4, 0), fill, edge)
    elif cause is Cause.TURN:
        ui.disc(box.centre, box.w / 2, fill, edge)
    else:
        ui.rounded(box.inset(1), fill, edge, 4, 1.5)
    ui.text(str(number), box, 15, edge, "heavy", "centre")
