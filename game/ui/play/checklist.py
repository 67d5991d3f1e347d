"""The clauses of victory as a checklist."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.core.ruleset import Objective
from game.ui.kit import Box, Colour, Ui, game_pieces, mix
from game.ui.play.rows import Row

_CLAUSE, _STEP = 15.5, 14
_BOX = 21
_STEP_INDENT = 20
_COUNT = 36


def checklist_rows(
    objectives: Sequence[Objective], first: str, side_name: Callable[[str], str]
) -> Iterator[Row]:
    """That side's come first."""
    for side in sorted({each.side for each in objectives}, key=lambda side: side != first):
        yield Row(28, partial(_draw_side, side=side, name=side_name(side)))
        own = [(n, each) for n, each in enumerate(objectives) if each.side == side]
        way = own[0][1].way
        for number, objective in own:
            text = objective.text if objective.way == way else f"or: {objective.text}"
            way = objective.way
            yield _clause_row(f"objective:{number}", text, objective)
            if not objective.met:
                yield from (_step_row(*step) for step in objective.milestones)


def _draw_side(ui: Ui, box: Box, side: str, name: str) -> None:
    colour = ui.theme.side(side)
    icon, rest = box.cut_bottom(24)[0].cut_left(15, 6)
    game_pieces.mark(ui, icon.centre, 6.5, "triangle" if side == "overlord" else "circle", colour)
    used = ui.heading(name, rest, 18, mix(colour, ui.theme.text, 0.35))
    ui.text("to win", rest.cut_left(used, 7)[1].moved(0, 1), 13, ui.theme.faint, "italic")


def _clause_row(name: str, text: str, objective: Objective) -> Row:
    count = f"{objective.have}/{objective.need}" if objective.need else ""
    margins = _BOX + (_COUNT if count else 0)

    def draw(ui: Ui, box: Box) -> None:
        theme, line = ui.theme, box._replace(h=20)
        _draw_tick(ui, line.cut_left(15)[0].centred(15), objective.met, theme.dim)
        words = Box(box.x + _BOX, box.y, box.w - margins, box.h)
        ui.paragraph(text, words, _CLAUSE, theme.good if objective.met else None, "bold")
        ui.text(count, line, 14, theme.accent if objective.have else theme.dim, "heavy", "right")
        ui.spot(name, box, focusable=False)

    return Row(lambda ui, width: ui.height_of(text, width - margins, _CLAUSE, "bold"), draw)


def _step_row(text: str, done: bool) -> Row:
    margin = _STEP_INDENT + 17

    def draw(ui: Ui, box: Box) -> None:
        _draw_tick(ui, Box(box.x + _STEP_INDENT + 1, box.y + 3.5, 11, 11), done, ui.theme.faint)
        colour = ui.theme.good if done else ui.theme.dim
        ui.paragraph(text, box.cut_left(margin)[1], _STEP, colour)

    return Row(lambda ui, width: ui.height_of(text, width - margin, _STEP) - 2, draw)


def _draw_tick(ui: Ui, box: Box, done: bool, edge: Colour) -> None:
    theme, (x, y), unit = ui.theme, box.centre, box.w / 15
    ui.rounded(box, theme.good if done else theme.sunken, None if done else edge, 3)
    if done:
        points = ((-4, 0), (-1, 3.2), (4, -3.2))
        ui.line([(x + dx * unit, y + dy * unit) for dx, dy in points], theme.ink, 2.2 * unit)
