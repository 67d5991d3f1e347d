"""The one fixed place for prompts, dice and long previews. When it is idle, the Chronicle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.ui.app import App
from game.ui.dialogs import Message, Option, Popup
from game.ui.kit import Box, Colour, Scroll, Tip, Ui, widgets
from game.ui.kit.hot_spots import Spot
from game.ui.play.layout import GAP
from game.ui.play.prompts import digit
from game.ui.play.rows import Row, button_row, draw_rows, height_of, scroll_rows

_HEAD = 26
_CORNER = 52
_LEAST_IDLE = 90

Part = Callable[[Ui, Box], object]


@dataclass(frozen=True, slots=True, eq=False)
class Page:
    """What the dock shows while a person decides.

    Rows start at a fixed height and the foot is pinned, so that like questions answer alike.
    """

    title: str
    rows: Sequence[Row] = ()
    foot: Sequence[Row] = ()
    corner: Part | None = None
    """A small button beside the title."""
    rolled: bool = False
    """Whether it is about a roll, and so keeps room for the dice."""
    asks: bool = True
    """If not, it only offers, and shares the dock with the dice and the Chronicle."""


class Dock:
    def __init__(self) -> None:
        self.box = Box(0, 0, 0, 0)
        self.page: Page | None = None
        self._dice_height = 0.0
        self.scroll = Scroll()

    def turn_to(self, box: Box, page: Page | None) -> None:
        if page is not self.page:
            self.scroll = Scroll()
        self.box, self.page = box, page

    @property
    def asking(self) -> bool:
        return bool(self.page and self.page.asks)

    def draw(self, ui: Ui, colour: Colour, dice: Row | None, idle: Part) -> None:
        theme, page = ui.theme, self.page
        ui.panel(self.box, *((theme.sunken, colour, 1.8) if self.asking else (None, None, 1.2)))
        rest = self.box.inset(11, 8)
        if page and page.asks:
            spare = self._draw_question(ui, rest, page, dice)
            if spare.h >= _LEAST_IDLE and not page.rolled:
                idle(ui, spare)
            return
        if dice:
            rest = _stack(ui, rest, [dice])
        self._dice_height = rest.y - self.box.y if dice else 0
        if page:
            tall = min(height_of(ui, page.rows, rest.w), max(34, rest.h - _LEAST_IDLE))
            offers, rest = rest.cut_top(tall, 6)
            scroll_rows(ui, "answers", offers, page.rows, self.scroll)
        idle(ui, rest)

    def tip_room(self, spot: Spot, tip: Tip) -> Box:
        """The dock below any dice, unless that would hide what is asked or what is pointed at."""
        slight = not (tip.title or tip.draw)
        inside = self.box.x <= spot.point[0] and self.box.y <= spot.point[1]
        if slight or inside or self.asking:
            return _above(self.box)
        below = self.box.cut_top(self._dice_height)[1]
        return self.box if tip.height > below.h / 2 else below  # Or it would cut the dice in half.

    def _draw_question(self, ui: Ui, box: Box, page: Page, dice: Row | None) -> Box:
        """Returns the room that it has to spare."""
        ui.spot("prompt", self.box)
        head, rest = box.cut_top(_HEAD, 2)
        if page.corner:
            corner, head = head.cut_right(_CORNER, 4)
            page.corner(ui, corner)
        ui.heading(page.title, head.inset(2, 0), 18)
        if page.rolled and dice:
            rest = _stack(ui, rest, [dice])
        if page.foot:
            foot, rest = rest.cut_bottom(height_of(ui, page.foot, rest.w), 4)
            draw_rows(ui, foot, page.foot)
        scroll_rows(ui, "answers", rest, page.rows, self.scroll)
        return rest.cut_top(height_of(ui, page.rows, rest.w), 10)[1]


def _stack(ui: Ui, box: Box, rows: Sequence[Row]) -> Box:
    """Draws them at the top, and returns the room that is left."""
    draw_rows(ui, box, rows)
    return box.cut_top(height_of(ui, rows, box.w), 4)[1]


def _above(dock: Box) -> Box:
    return Box(dock.x, dock.y - GAP, dock.w, 0)


def _frame(ui: Ui, box: Box, title: str) -> Box:
    ui.panel(box, ui.theme.sunken, ui.theme.accent, 2.2)
    ui.spot("popup", box)
    head, rest = box.inset(11, 8).cut_top(_HEAD, 4)
    ui.heading(title, head.inset(2, 0), 18)
    return rest


class DockedConfirmation(Message):
    """A click anywhere else cancels it."""

    def __init__(self, app: App, dock: Dock, title: str, text: str, go_on: Option) -> None:
        super().__init__(app, title, text, [Option("cancel", "Cancel"), go_on])
        self._dock = dock

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.box, (0, 0, 0, 70))
        ui.spot("close", ui.box, self.close, context=self.close, focusable=False)
        row, body = _frame(ui, self._dock.box, self.title).cut_bottom(42, 8)
        height = ui.height_of(self.text, body.w - 14, 17)
        with ui.scrolling("message", body, self._scroll, height) as page:
            ui.paragraph(self.text, page, 17)
        self.buttons(ui, row, self.options)


class DockedMenu(Popup):
    def __init__(self, app: App, dock: Dock, options: Sequence[Option], title: str) -> None:
        super().__init__(app, dock.box[:2], options, title)
        self._dock = dock
        self._rows = [
            button_row(
                o.name, o.label, partial(self.choose, o), digit(n), o.tip, o.detail,
                refusal=o.refusal,
            )
            for n, o in enumerate(options, 1)
        ]  # fmt: skip

    def draw(self, ui: Ui) -> None:
        ui.spot("close", ui.box, self.close, context=self.close, focusable=False)
        box = self._dock.box
        body = _frame(ui, box, self.title)
        cross = Box(box.right - 36, box.y + 7, 28, 28)
        widgets.button(ui, "popup:close", cross, "×", self.close, "flat", size=22, focusable=False)
        scroll_rows(ui, "options", body, self._rows, self._scroll)

    def tip_room(self, spot: Spot, tip: Tip) -> Box:
        return _above(self._dock.box)

    def toast_room(self) -> Box | None:
        return self.app.scenes[-2].toast_room()
