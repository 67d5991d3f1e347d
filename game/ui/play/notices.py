"""A hint, a tutorial's guide, and the screen that covers a secret choice."""

from collections.abc import Sequence

from game.core.names import sentence
from game.ui.board import BoardView
from game.ui.bot_worker import Advice
from game.ui.kit import Action, Box, Ui, widgets
from game.ui.play.layout import GAP
from game.ui.play.rows import button_row

_GUIDE_WIDTH = 340
_GUIDE_RING = (255, 208, 84)


def draw_hint(ui: Ui, column: Box, hint: Advice, follow: Action, close: Action) -> Box:
    """At the foot of a column. Returns the rest of that."""
    reason = sentence(hint.reason)
    height = ui.height_of(reason, column.w - 20, 15, "bold") + 48
    box, rest = column.cut_bottom(min(height, column.h), GAP)
    ui.panel(box, ui.theme.sunken, ui.theme.accent, 2)
    ui.spot("note", box, close, focusable=False, tip=reason if height > column.h else None)
    head, body = box.inset(10, 6).cut_top(30, 4)
    title, head = head.cut_left(48, 14)
    cross, head = head.cut_right(26, 4)
    ui.heading("Hint", title, 18)
    button_row("hint:follow", "Do it", follow, "shift+h").draw(ui, head)
    widgets.button(ui, "note:close", cross, "×", close, "flat", size=22)
    with ui.clipped(body):
        ui.paragraph(reason, body, 15, face="bold")
    return rest


def ring(ui: Ui, name: str) -> None:
    """Point out a hot spot, if it is on the screen."""
    if spot := ui.spots.get(name):
        box = Box.around(spot.anchor, 84, 44) if spot.anchor else spot.box.inset(-5)
        ui.rounded(box.inset(-2), None, ui.theme.ink, ui.theme.radius + 2, 7)
        ui.rounded(box, None, _GUIDE_RING, thickness=3)


def draw_guide(
    ui: Ui, view: BoardView, title: str, text: str, spots: Sequence[str], go_on: Action | None
) -> None:
    """A tutorial's call-out, at the edge of the board, clear of models and of those hot spots."""
    theme = ui.theme
    height = ui.height_of(text, _GUIDE_WIDTH - 32, 17, "bold") + 54 + (42 if go_on else 0)
    named = [Box.around(ui.spots[name].point, 120) for name in spots if name in ui.spots]
    box = view.clear_edge(_GUIDE_WIDTH, height, named)
    ui.panel(box, theme.paper, theme.ink, 2, shadow=True)
    ui.spot("guide", box)
    head, body = box.inset(16, 10).cut_top(28, 2)
    ui.heading(title, head, 19, theme.primary)
    ui.paragraph(text, body, 17, theme.ink, "bold")
    if go_on:
        button = body.cut_bottom(34)[0].cut_right(120)[0]
        widgets.button(ui, "guide:next", button, "Next", go_on, "primary", size=15, key="return")


def draw_cover(ui: Ui, side: str, uncover: Action) -> None:
    ui.fill(ui.box.inset(-1), ui.theme.ground)
    art, rest = ui.box.centred(760, 400).cut_top(130, 16)
    ui.glow(art.centre, 150, (*ui.theme.primary, 120))
    ui.picture("pieces/lock", art)
    head, rest = rest.cut_top(56)
    ui.heading("A secret choice", head, 42, align="centre")
    rule, rest = rest.cut_top(20, 12)
    widgets.divider(ui, rule)
    words = f"{side}: this is for your eyes only.\nEveryone else, please look away."
    ui.paragraph(words, rest, 21, align="centre")
    button = rest.cut_bottom(54)[0].centred(340, 54)
    widgets.button(ui, "uncover", button, "Only I am looking", uncover, "primary", key="return")
