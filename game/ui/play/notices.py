"""Notes that the table scene lays over the board: a hint, a recap, a guide, the cover screen."""

from game.core.names import counted
from game.ui.bot_worker import Advice
from game.ui.kit import Action, Box, Ui, widgets
from game.ui.kit.tooltips import sentence
from game.ui.play.game_log import Line

_RECAP_LINES = 9
_GUIDE_WIDTH = 380
_GUIDE_RING = (255, 208, 84)


def _width_in(room: Box) -> float:
    return min(360, room.w - 20)


def _note(ui: Ui, board: Box, title: str, height: float, close: Action) -> Box:
    box = Box(board.x + 10, board.y + 10, _width_in(board), height + 54)
    ui.panel(box, ui.theme.sunken, ui.theme.accent, shadow=True)
    ui.spot("note", box, close, focusable=False)
    head, body = box.inset(14, 10).cut_top(28, 4)
    ui.heading(title, head, 18)
    widgets.button(ui, "note:close", head.cut_right(28)[0], "×", close, "flat", size=22)
    return body


def draw_hint(ui: Ui, board: Box, hint: Advice, follow: Action, close: Action) -> None:
    reason = sentence(hint.reason)
    body = _note(
        ui, board, "Hint", ui.height_of(reason, _width_in(board) - 28, 17, "bold") + 46, close
    )
    ui.paragraph(reason, body, 17, face="bold")
    button, _ = body.cut_bottom(36)
    widgets.button(ui, "hint:follow", button, "Do it", follow, size=16, key="shift+h")
    ui.text("Shift+H", button.inset(10, 0), 13, ui.theme.dim, align="right")


def draw_recap(ui: Ui, board: Box, lines: list[Line], close: Action) -> None:
    told = [line.text for line in lines[1:]]
    if len(told) > _RECAP_LINES:
        earlier = counted(len(told) - _RECAP_LINES, "earlier line")
        told = [f"… {earlier} (L shows all)", *told[-_RECAP_LINES:]]
    if text := "\n".join(told):
        body = _note(ui, board, "Recap", ui.height_of(text, _width_in(board) - 28, 15), close)
        ui.paragraph(text, body, 15)


def draw_guide(
    ui: Ui, board: Box, title: str, text: str, spot: str = "", go_on: Action | None = None
) -> None:
    """A tutorial's call-out, in a corner of the board clear of the hot spot that it rings."""
    theme = ui.theme
    height = ui.height_of(text, _GUIDE_WIDTH - 32, 17, "bold") + 54 + 42 * bool(go_on)
    box = Box(board.right - _GUIDE_WIDTH - 12, board.y + 10, _GUIDE_WIDTH, height)
    if target := ui.spots.get(spot):
        ring = Box.around(target.anchor, 84, 44) if target.anchor else target.box.inset(-5)
        ui.rounded(ring.inset(-2), None, theme.ink, theme.radius + 2, 7)
        ui.rounded(ring, None, _GUIDE_RING, thickness=3)
        if box.inset(-40).touches(ring):
            box = box._replace(x=board.x + 12)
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
