"""Notes that the table scene lays over the board: a hint, a recap, and the cover screen."""

from game.ui.kit import Action, Box, Ui, widgets
from game.ui.kit.tooltips import sentence
from game.ui.table.chronicle import Line
from game.ui.thinker import Advice

_RECAP_LINES = 9


def _note(ui: Ui, board: Box, title: str, height: float, close: Action) -> Box:
    box = Box(board.x + 10, board.y + 10, 360, height + 54)
    ui.panel(box, ui.theme.sunken, ui.theme.accent, shadow=True)
    ui.spot("note", box, close, focusable=False)
    head, body = box.inset(14, 10).cut_top(28, 4)
    ui.heading(title, head, 18)
    widgets.button(ui, "note:close", head.cut_right(28)[0], "×", close, "flat", size=22)
    return body


def draw_hint(ui: Ui, board: Box, hint: Advice, follow: Action, close: Action) -> None:
    reason, steps = sentence(hint.reason), "  →  ".join(hint.commands)
    height = ui.height_of(reason, 332, 17, "bold") + 4
    body = _note(ui, board, "Hint", height + ui.height_of(steps, 332, 14) + 46, close)
    ui.paragraph(reason, body, 17, face="bold")
    ui.paragraph(steps, body.moved(0, height), 14, ui.theme.dim)
    widgets.button(ui, "hint:follow", body.cut_bottom(36)[0], "Do it", follow, size=16)


def draw_recap(ui: Ui, board: Box, lines: list[Line], close: Action) -> None:
    told = [line.text for line in lines[1:]]
    if len(told) > _RECAP_LINES:
        told = [f"… {len(told) - _RECAP_LINES} earlier lines (L shows all)", *told[-_RECAP_LINES:]]
    if text := "\n".join(told):
        body = _note(ui, board, "Last turn", ui.height_of(text, 332, 15), close)
        ui.paragraph(text, body, 15)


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
