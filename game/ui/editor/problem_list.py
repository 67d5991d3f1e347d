"""What is still wrong with the scenario. Each line leads to the place where it is mended."""

from functools import partial
from typing import TYPE_CHECKING

from game.content.edits import deleting
from game.editor.problems import Remark
from game.ui.dialogs import Dialog
from game.ui.editor.context import Context
from game.ui.kit import Scroll, Ui, widgets

if TYPE_CHECKING:
    from game.ui.app import App

_WIDTH, _PLACE = 820, 170


class ProblemList(Dialog):
    def __init__(self, app: "App", context: Context, remarks: list[Remark]) -> None:
        super().__init__(app)
        self.context, self.remarks = context, remarks
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        theme, width = ui.theme, min(_WIDTH, ui.box.w - 32) - _PLACE - 110
        heights = [ui.height_of(each.text, width, 16) + 22 for each in self.remarks]
        height = sum(heights) + 6 * len(heights)
        has_errors = any(each.is_error for each in self.remarks)
        title = "Before it can be played" if has_errors else "Probably not meant"
        body = self.frame(ui, title, _WIDTH, min(680, height + 110))
        with ui.scrolling("remarks", body, self._scroll, height) as page:
            for number, (remark, tall) in enumerate(zip(self.remarks, heights, strict=True)):
                row, page = page.cut_top(tall, 6)
                widgets.tile(ui, f"problem:{number}", row, partial(self._follow, remark))
                place, words = row.inset(14, 11).cut_left(_PLACE, 10)
                colour = theme.bad if remark.is_error else theme.accent
                ui.text(self._place_of(remark), place._replace(h=21), 16, colour)
                ui.paragraph(remark.text, words._replace(w=width), 16)

    def _place_of(self, remark: Remark) -> str:
        context, path = self.context, remark.path
        if piece := context.shown.piece_at(path):
            return piece.name
        if not path or path[0] not in context.form.root.shape.keys:
            return context.page_of(path) if path else "The file"
        return context.label(context.form.at(path[0]))

    def _follow(self, remark: Remark) -> None:
        context, draft = self.context, self.context.draft
        self.close()
        if remark.stray:
            edit = deleting(draft.reading.data, remark.stray)
            remove = partial(context.attempt, partial(draft.apply, edit))
            self.app.confirm(f"Remove “{remark.stray[-1]}”?", remark.text, "Remove", remove)
        elif remark.path:
            context.go_to(remark.path)
