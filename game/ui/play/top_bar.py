"""The strips above the board: the top bar, and the banner that says who must do what."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.core.names import counted
from game.ui.kit import Box, Tip, Ui, faded, fonts, game_pieces, mix, widgets
from game.ui.play.table import BarButton, Table

BAR_HEIGHT = 46


def draw_bar(ui: Ui, box: Box, table: Table[Any], buttons: Sequence[BarButton]) -> None:
    about, objective = table.context.rules.about, table.objective()
    theme = ui.theme
    ui.fill(box.inset(-1, 0), theme.panel)
    ui.fill(box.cut_bottom(1.5)[0], theme.edge)
    widths = [ui.width_of(button.label, 16) + 20 for button in buttons]
    row, rest = box.inset(12, 6).cut_right(sum(widths), 18)
    for button, width in zip(buttons, widths, strict=True):
        cell, row = row.cut_left(width)
        widgets.button(
            ui, button.name, cell, button.label, button.click, "flat", button.selected, 16,
            key=button.key, tip=button.tip, refusal=button.refusal,
        )  # fmt: skip
    title, rest = rest.moved(6, 0).cut_left(
        min(rest.w * 0.45, ui.width_of(about.title, 22, theme.heading) + 2), 18
    )
    ui.heading(about.title, title, 22)
    spare = rest.w - min(460, ui.width_of(objective, 16))
    rest = _draw_turns(ui, rest, table, spare)
    if ui.width_of(objective, 14.5) <= rest.w or not objective.strip():
        ui.text(objective, rest, 16)
    else:
        first, *more = fonts.wrapped(objective, "bold", ui.px(14), ui.px(rest.w))
        if " · " in first:  # The progress reads better whole, on a line of its own.
            first, *more = objective.split(" · ", 1)
        for row, line in zip(rest.rows(2), (first, " ".join(more)), strict=True):
            ui.text(line, row, 14)
    ui.spot("objective", rest, tip=Tip("Objective", objective, width=420))


def _draw_turns(ui: Ui, box: Box, table: Table[Any], spare: float) -> Box:
    """A disc a turn where there is room, or else in words. Returns the room that is left."""
    theme = ui.theme
    word, turn, turns = table.turn_word, table.state.turn, table.context.rules.about.turns
    words = f"{word} {turn} of {turns}" if turns else f"{word} {turn}"
    if not turns or 27 * turns + 64 > spare:
        track, rest = box.cut_right(ui.width_of(words, 16) + 4, 18)
        ui.text(words, track, 16, theme.accent)
    else:
        track, rest = box.cut_right(27 * turns + 44, 18)
        label, discs = track.cut_left(44)
        ui.text(word, label, 16)
        for number, cell in enumerate(discs.columns(turns), 1):
            now = number == turn
            ui.disc(cell.centre, 13 if now else 11.5, theme.accent if now else theme.raised)
            colour = theme.ink if now else theme.faint if number < turn else theme.text
            ui.text(str(number), cell, 14, colour, align="centre")
    left = f"{counted(max(0, turns - turn), word.lower())} after this one" if turns else ""
    ui.spot("turns", track, tip=Tip(words, left))
    return rest


def draw_banner(ui: Ui, box: Box, seat: str | None, who: str, what: str, spare: float = 0) -> None:
    """``spare`` is left free at the right, for buttons."""
    draw = partial(_paint_banner, box=box, seat=seat, who=who, what=what, spare=spare)
    ui.still("banner", box, draw, seat, who, what, spare)


def _paint_banner(ui: Ui, box: Box, seat: str | None, who: str, what: str, spare: float) -> None:
    theme, colour = ui.theme, ui.theme.side(seat)
    ui.fill(box, theme.sunken)
    ui.gradient(box._replace(w=box.w * 0.6), faded(colour, 0.3), faded(colour, 0), across=True)
    ui.fill(box.cut_bottom(1.5)[0], mix(colour, theme.sunken, 0.45))
    icon, rest = box.inset(16, 0).cut_left(16, 9)
    game_pieces.mark(ui, icon.centre, 8, "triangle" if seat == "overlord" else "circle", colour)
    used = ui.heading(who, rest._replace(w=300), 18, mix(colour, theme.text, 0.45)) + 16
    line = Box(rest.x + used, rest.y, rest.w - used - spare, rest.h)
    ui.text(what, line, 17)
    ui.spot("banner", line, tip=what if ui.width_of(what) > line.w else None, focusable=False)
