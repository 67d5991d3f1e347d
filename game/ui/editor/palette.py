"""The panel on the left: everything that can be put on the board, by shelf."""

from functools import partial
from itertools import groupby
from operator import attrgetter

from game.editor.adapter import Supply
from game.ui.editor.board_panel import BoardPanel
from game.ui.editor.context import Context
from game.ui.editor.picker import matching
from game.ui.editor.pictures import draw_picture
from game.ui.kit import Box, Scroll, Tip, Ui, widgets

_ACROSS, _CELL, _SHELF = 3, 88, 32


class Palette:
    def __init__(self, context: Context, board: BoardPanel) -> None:
        self.context, self.board = context, board
        self.typed = ""
        self._scroll = Scroll()
        self._searched = context.shown

    def draw(self, ui: Ui, box: Box) -> None:
        ui.panel(box)
        field, body = box.inset(8).cut_top(38, 8)
        # Once something has been placed, typing starts a new search.
        is_spent = bool(self.typed) and self._searched is not self.context.shown
        cross, field = field.cut_right(30 if self.typed else 0)
        widgets.text_field(ui, "search", field, self.typed, self.search, "Type to search", is_spent)
        if self.typed:
            cross = cross.inset(1, 3)
            widgets.button(ui, "clear", cross, "×", partial(self.search, ""), "flat", size=20)
        every = self.context.shown.palette
        found = _found(every, self.typed) if self.typed else every
        shelves = [(name, list(group)) for name, group in groupby(found, attrgetter("shelf"))]
        heights = [_SHELF + _CELL * -(-len(supplies) // _ACROSS) for _, supplies in shelves]
        if self.typed and found:
            ui.shortcut("first", "return", partial(self.board.arm, found[0]))
        elif self.typed:
            ui.text(
                "Nothing of that name.", body.cut_top(60)[0], 16, ui.theme.dim, "italic", "centre"
            )
        else:
            body = self._draw_index(ui, body, [name for name, _ in shelves], heights)
        with ui.scrolling(
            "palette", body._replace(w=body.w + 6), self._scroll, sum(heights)
        ) as page:
            for (name, supplies), height in zip(shelves, heights, strict=True):
                shelf, page = page.cut_top(height)
                head, room = shelf.cut_top(_SHELF)
                ui.heading(name, head.inset(4, 0), 17)
                first_row = room._replace(h=_CELL - 3).columns(_ACROSS, 1)
                for number, supply in enumerate(supplies):
                    row, column = divmod(number, _ACROSS)
                    self._draw_supply(ui, first_row[column].moved(0, _CELL * row), supply)

    def search(self, text: str) -> None:
        self.typed, self._scroll.offset, self._searched = text, 0, self.context.shown

    def _draw_index(self, ui: Ui, box: Box, names: list[str], heights: list[int]) -> Box:
        lines = -(-len(names) // _ACROSS)
        strip, rest = box.cut_top(29 * lines - 3, 6)
        cells = [cell for row in strip.rows(lines, 3) for cell in row.columns(_ACROSS, 3)]
        for number, (name, cell) in enumerate(zip(names, cells, strict=False)):
            jump = partial(setattr, self._scroll, "offset", sum(heights[:number]))
            widgets.button(ui, f"shelf:{name}", cell, name, jump, size=13.5)
        return rest

    def _draw_supply(self, ui: Ui, box: Box, supply: Supply) -> None:
        board, theme = self.board, ui.theme
        is_hot = ui.spot(
            f"supply:{supply.id}",
            box,
            partial(board.arm, supply),
            tip=lambda: Tip(supply.name, supply.text(), "Drag it on to the board"),
            drag=partial(board.carry, supply),
            drop=partial(board.drop, supply),
            tip_aside=True,
        )
        if not box.touches(ui.clip):
            return
        is_armed = board.armed == supply
        if is_hot or is_armed:
            ui.rounded(box, theme.raised, theme.accent if is_armed else None, 7)
        art, caption = box.inset(0, 3).cut_top(48, 1)
        look = self.context.shown.looks[""] if supply.is_friend else (theme.overlord, None)
        draw_picture(ui, art.centred(46), supply.picture, look)
        lines = (
            [supply.name]
            if ui.width_of(supply.name, 13, "body") <= caption.w
            else _halves(supply.name)
        )
        for line, row in zip(lines, caption.rows(2), strict=False):
            ui.text(line, row, 13, face="body", align="centre")


def _found(supplies: list[Supply], words: str) -> list[Supply]:
    named = [it for it in supplies if matching(words, it.name, it.shelf)]
    return named or [it for it in supplies if matching(words, it.name, it.text())]


def _halves(name: str) -> list[str]:
    words = name.split()
    cuts = range(1, len(words))
    cut = min(cuts, key=lambda n: abs(len(" ".join(words[:n])) - len(name) / 2), default=1)
    return [" ".join(words[:cut]), " ".join(words[cut:])]
