"""The top bar: the title, the turn track, the banner that says who must do what, and buttons."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from game.core.names import counted
from game.ui.kit import Box, Tip, Ui, faded, fonts, game_pieces, mix, widgets
from game.ui.play.table import BarButton, Table

BAR_HEIGHT = 46
_TITLE = 232
_DISC = 23
_LEAST_BANNER = 520


class Bar(NamedTuple):
    box: Box
    title: Box
    track: Box
    banner: Box
    buttons: list[tuple[Box, BarButton]]


def lay_out_bar(ui: Ui, box: Box, table: Table[Any], buttons: Sequence[BarButton]) -> Bar:
    about = table.context.rules.about
    widths = [ui.width_of(button.label, 16) + 17 for button in buttons]
    row, rest = box.inset(10, 6).cut_right(sum(widths), 10)
    cells = []
    for width in widths:
        cell, row = row.cut_left(width)
        cells.append(cell)
    title_width = min(_TITLE, ui.width_of(about.title, 22, ui.theme.heading) + 2)
    title, rest = rest.cut_left(4)[1].cut_left(title_width, 16)
    discs = 40 + _DISC * (about.turns or 0)
    has_discs = about.turns and rest.w - discs >= _LEAST_BANNER
    track, rest = rest.cut_left(discs if has_discs else 104, 14)
    banner = Box(rest.x, box.y, rest.w, box.h - 1.5)
    return Bar(box, title, track, banner, list(zip(cells, buttons, strict=True)))


def draw_bar(ui: Ui, bar: Bar, table: Table[Any]) -> None:
    ui.fill(bar.box.inset(-1, 0), ui.theme.panel)
    ui.fill(bar.box.cut_bottom(1.5)[0], ui.theme.edge)
    for cell, button in bar.buttons:
        widgets.button(
            ui, button.name, cell, button.label, button.click, "flat", button.selected, 16,
            key=button.key, tip=button.tip, refusal=button.refusal,
        )  # fmt: skip
    ui.heading(table.context.rules.about.title, bar.title, 22)
    ui.spot("objective", bar.title, tip=lambda: Tip("Objective", table.objective()))
    _draw_turns(ui, bar.track, table)


def _draw_turns(ui: Ui, box: Box, table: Table[Any]) -> None:
    """A disc a turn where there is room, or else in words."""
    theme = ui.theme
    word, turn, turns = table.turn_word, table.state.turn, table.context.rules.about.turns
    words = f"{word} {turn} of {turns}" if turns else f"{word} {turn}"
    if not turns or box.w < 40 + _DISC * turns:
        ui.text(words, box, 16, theme.accent)
    else:
        label, discs = box.cut_left(40)
        ui.text(word, label, 15, theme.dim)
        for number, cell in enumerate(discs.cut_left(_DISC * turns)[0].columns(turns), 1):
            now = number == turn
            ui.disc(cell.centre, 12 if now else 10, theme.accent if now else theme.raised)
            colour = theme.ink if now else theme.faint if number < turn else theme.text
            ui.text(str(number), cell, 13.5, colour, align="centre")
    left = f"{counted(max(0, turns - turn), word.lower())} after this one" if turns else ""
    ui.spot("turns", box, tip=Tip(words, left))


def draw_banner(ui: Ui, box: Box, seat: str | None, who: str, what: str) -> None:
    draw = partial(_paint_banner, box=box, seat=seat, who=who, what=what)
    ui.still("banner", box, draw, seat, who, what)


def _paint_banner(ui: Ui, box: Box, seat: str | None, who: str, what: str) -> None:
    theme, colour = ui.theme, ui.theme.side(seat)
    ui.fill(box, theme.panel)
    ui.gradient(box, faded(colour, 0.28), faded(colour, 0), across=True)
    ui.fill(box._replace(w=2.5), colour)
    icon, rest = box.cut_left(12)[1].cut_left(16, 7)
    game_pieces.mark(ui, icon.centre, 8, "triangle" if seat == "overlord" else "circle", colour)
    used = ui.heading(who, rest._replace(w=rest.w / 2), 18, mix(colour, theme.text, 0.45))
    line = rest.cut_left(used, 12)[1]
    if ui.width_of(what, 15) <= line.w or not what.strip():
        ui.text(what, line, 17)
    else:
        first, *more = fonts.wrapped(what, "bold", ui.px(14.5), ui.px(line.w))
        for row, words in zip(line.inset(0, 4).rows(2), (first, " ".join(more)), strict=True):
            ui.text(words, row, 14.5)
    ui.spot("banner", line, tip=what if ui.width_of(what) > line.w else None, focusable=False)
