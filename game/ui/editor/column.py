"""A page that is drawn from the top down, and so learns its height as it goes."""

from collections.abc import Iterable

from game.editor.problems import Remark
from game.editor.slots import Slot
from game.ui.editor.context import Context
from game.ui.kit import Box, Ui

ROW = 30
_GAP = 6


class Column:
    """It lasts for one frame."""

    def __init__(self, ui: Ui, context: Context, box: Box) -> None:
        self.ui, self.context, self.form, self.box = ui, context, context.form, box
        self.y = box.y
        self.found: float | None = None
        """Where the thing that was sought is."""

    def take(self, height: float, gap: float = _GAP) -> Box:
        box = Box(self.box.x, self.y, self.box.w, height)
        self.y += height + gap
        return box

    def note(self, text: str, size: float = 15) -> None:
        if text:
            box = self.take(self.ui.height_of(text, self.box.w, size))
            self.ui.paragraph(text, box, size, self.ui.theme.dim)

    def heading(self, text: str, tip: str = "", is_minor: bool = False) -> Box:
        """Returns the room to its right."""
        self.y += 8 * (self.y > self.box.y)
        box = self.take(ROW, 4)
        room = box._replace(w=box.w * 0.7)
        used = self.ui.text(text, room, 16) if is_minor else self.ui.heading(text, room, 18)
        if tip:
            self.ui.spot(f"about:{text}", box._replace(w=used), tip=tip, focusable=False)
        return box.cut_left(used, 10)[1]

    def remarks(self, remarks: Iterable[Remark]) -> None:
        theme = self.ui.theme
        for remark in remarks:
            box = self.take(self.ui.height_of(remark.text, self.box.w - 14, 15), 4)
            colour = theme.bad if remark.is_error else theme.accent
            self.ui.rounded(box.cut_left(3)[0], colour, radius=1.5)
            self.ui.paragraph(remark.text, box.cut_left(12)[1], 15, colour)

    def note_place(self, slot: Slot) -> None:
        sought = self.context.sought
        if sought and sought[: len(slot.path)] == slot.path:
            self.found = self.y
