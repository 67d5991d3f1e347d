"""The panel on the right: the selected piece, and a page for each other part of the scenario."""

from collections import defaultdict
from functools import partial

from game.editor.adapter import Piece
from game.ui.editor.cards import draw_card
from game.ui.editor.context import LAYOUTS, MORE, PIECE, Context
from game.ui.editor.layouts_page import draw_layouts
from game.ui.editor.pictures import draw_picture
from game.ui.editor.rows import Rows
from game.ui.kit import Box, Scroll, Ui, widgets

_TABS_ACROSS = 4
_FIXED = ("format", "game")
_TIPS = (
    "Drag a piece to move it, or off the board to remove it. Click it to change its figures.",
    "Type at any time to search the palette. Ctrl+Z undoes anything.",
)


class Pages:
    def __init__(self, context: Context) -> None:
        self.context = context
        self._scrolls: dict[str, Scroll] = defaultdict(Scroll)
        self._heights: dict[str, float] = {}
        """A page's height is known only once it has been drawn."""

    def draw(self, ui: Ui, box: Box) -> None:
        context = self.context
        ui.panel(box)
        body = self._draw_tabs(ui, box.inset(10))
        piece = context.piece
        if piece or context.page != PIECE:
            body = self._draw_next_task(ui, body)
        key = str(piece.entry) if piece and context.page == PIECE else context.page
        scroll, room = self._scrolls[key], body.inset(4, 0)._replace(w=body.w)
        with ui.scrolling("page", room, scroll, self._heights.get(key, 0)) as page:
            rows = Rows(ui, context, page)
            self._draw_page(ui, rows, piece)
        height = rows.y - page.y + 8
        if height != self._heights.get(key):
            self._heights[key] = height
            context.app.redraw()
        elif context.sought:
            if rows.found is not None and not room.y <= rows.found <= room.bottom - 220:
                scroll.move(rows.found - room.y - 40)
                context.app.redraw()
            context.sought = None

    def _draw_tabs(self, ui: Ui, box: Box) -> Box:
        context, theme = self.context, ui.theme
        names = [PIECE, *context.form.adapter.PAGES, LAYOUTS, MORE]
        if context.page not in names:  # The file has been given to another game.
            context.page = PIECE
        lines = -(-len(names) // _TABS_ACROSS)
        strip, rest = box.cut_top(36 * lines - 4, 10)
        cells = [cell for row in strip.rows(lines, 4) for cell in row.columns(_TABS_ACROSS, 4)]
        faulty = {context.page_of(each.path) for each in context.remarks if each.is_error}
        for name, cell in zip(names, cells, strict=False):
            turn = partial(setattr, context, "page", name)
            widgets.button(
                ui, f"page:{name}", cell, name, turn, selected=name == context.page, size=16
            )
            if name in faulty and name != MORE:
                ui.disc((cell.right - 10, cell.y + 10), 4, theme.bad)
        return rest

    def _draw_next_task(self, ui: Ui, box: Box) -> Box:
        context = self.context
        tasks = (task for task in context.form.adapter.tasks(context.form) if not task.is_done)
        if not (task := next(tasks, None)):
            return box
        strip, rest = box.cut_bottom(40, 8)
        turn = partial(setattr, context, "page", task.page) if task.page else None
        is_hot = ui.spot("task", strip, turn) and turn
        ui.rounded(strip, ui.theme.raised if is_hot else ui.theme.sunken, ui.theme.accent)
        label, words = strip.inset(12, 0).cut_left(50, 4)
        ui.heading("Next", label, 16)
        ui.text(task.text, words, 16)
        return rest

    def _draw_page(self, ui: Ui, rows: Rows, piece: Piece | None) -> None:
        context, root, pages = self.context, self.context.form.root, self.context.form.adapter.PAGES
        if context.page == PIECE and piece:
            self._draw_piece(ui, rows, piece)
        elif context.page == PIECE:
            self._draw_guide(ui, rows)
        elif context.page == LAYOUTS:
            draw_layouts(ui, context, rows)
        elif context.page == MORE:
            elsewhere = {*_FIXED, *(key for keys in pages.values() for key in keys)}
            rows.keys(root, [key for key in root.shape.keys if key not in elsewhere])
        elif len(keys := pages[context.page]) == 1 and root[keys[0]].shape.kind == "group":
            rows.remarks(context.remarks_at(keys))
            rows.keys(root[keys[0]])
        else:
            rows.keys(root, [key for key in keys if key in root.shape.keys])

    def _draw_piece(self, ui: Ui, rows: Rows, piece: Piece) -> None:
        context, form, theme = self.context, self.context.form, ui.theme
        art, words = rows.take(64, 10).cut_left(60, 14)
        draw_picture(ui, art.centred(58), piece.picture, context.shown.looks[piece.band])
        name, where = words.inset(0, 4).cut_top(32)
        ui.heading(piece.name, name, 24)
        board = form.names.board
        places = [form.names.place_name(area) for area in piece.areas if board and area]
        ui.text(" and ".join(places) or "Not on the board", where, 16, theme.dim, "body")
        buttons = [(it.name, it.label, partial(context.place, it.act)) for it in piece.actions]
        buttons.append(("remove", "Remove", partial(context.remove, piece)))
        for start in range(0, len(buttons), 2):
            cells = rows.take(32).columns(2, 6)
            for cell, (key, label, action) in zip(cells, buttons[start:], strict=False):
                shortcut = "delete" if key == "remove" else ""
                widgets.button(ui, f"piece:{key}", cell, label, action, size=15, key=shortcut)
        rows.note(piece.note)
        entry = form.at(*piece.entry)
        rows.remarks(context.remarks_at(entry.path))
        if form.grammar.family(entry.shape):
            draw_card(rows, entry)
        elif entry.shape.kind == "group":
            rows.keys(entry)
        if piece.figures and (figures := form.at(*piece.figures)).is_given:
            rows.heading("Its figures")
            rows.note("What you change here is changed for this scenario alone, as house.")
            keys = list(figures.shape.keys)
            wordy = ("name", "one", "text", "source", "ruling", "art")
            rows.keys(figures, sorted(keys, key=wordy.__contains__))

    def _draw_guide(self, ui: Ui, rows: Rows) -> None:
        context, theme = self.context, ui.theme
        rows.heading("To make it playable")
        for number, task in enumerate(context.form.adapter.tasks(context.form)):
            box = rows.take(40, 4)
            if task.page:
                widgets.tile(
                    ui, f"task:{number}", box, partial(setattr, context, "page", task.page)
                )
                ui.text("›", box.inset(14, 0), 22, theme.dim, align="right")
            else:
                ui.rounded(box, theme.sunken, theme.raised)
            mark, words = box.inset(10, 0).cut_left(24, 10)
            x, y = mark.centre
            ui.disc((x, y), 12, theme.good if task.is_done else None, theme.edge)
            if task.is_done:
                ui.line([(x - 5.5, y), (x - 1.5, y + 4.5), (x + 5.5, y - 4.5)], theme.ink, 2.6)
            else:
                ui.text(str(number + 1), mark, 14, theme.accent, align="centre")
            ui.text(task.text, words, 17, theme.dim if task.is_done else theme.text)
        rows.heading("Good to know")
        for tip in _TIPS:
            rows.note(tip, 16)
