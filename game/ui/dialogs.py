"""Dialogs that any scene may open: messages, confirmations, questions and pop-up menus."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from game.ui.kit import Action, Box, Point, Scroll, Theme, Ui, widgets
from game.ui.kit.hot_spots import TipSource
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App


@dataclass(frozen=True, slots=True)
class Option:
    """A line of a menu or a button of a dialog. Its name is that of its hot spot."""

    name: str
    label: str
    action: Action | None = None
    detail: str = ""
    tip: TipSource = None
    refusal: str | None = None


class Dialog(Scene):
    """Takes the theme of the scene that it opens over."""

    overlay = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._theme = app.scenes[-1].theme if app.scenes else super().theme
        self.panel: Box | None = None
        """Where its frame was last drawn."""

    @property
    def theme(self) -> Theme:
        return self._theme

    def frame(self, ui: Ui, title: str, w: float, h: float) -> Box:
        """Dim the screen and draw a titled panel. Returns the room in it: 56 by 104 less."""
        ui.fill(ui.box, (0, 0, 0, 165))
        box = self.panel = ui.box.centred(min(w, ui.box.w - 32), min(h, ui.box.h - 32))
        ui.panel(box, shadow=True)
        head, rest = box.inset(28, 20).cut_top(42)
        ui.heading(title, head.inset(36, 0), 26, align="centre")
        cross = Box(box.right - 46, box.y + 12, 34, 34)
        widgets.button(ui, "close", cross, "×", self.back, "flat", size=26, focusable=False)
        rule, rest = rest.cut_top(12, 10)
        widgets.divider(ui, rule)
        return rest

    def choose(self, option: Option) -> None:
        self.close()
        if option.action:
            option.action()

    def buttons(self, ui: Ui, row: Box, options: Sequence[Option]) -> None:
        """Each closes the dialog. The last is the main one, and answers to Enter."""
        row = row.centred(min(row.w, 230 * len(options)), row.h)
        for cell, option in zip(row.columns(len(options), 12), options, strict=True):
            main = option is options[-1]
            widgets.button(
                ui,
                option.name,
                cell,
                option.label,
                partial(self.choose, option),
                "primary" if main else "plain",
                key="return" if main else "",
                tip=option.tip,
                refusal=option.refusal,
            )


class Message(Dialog):
    def __init__(self, app: "App", title: str, text: str, options: Sequence[Option] = ()) -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        self.options = options or [Option("ok", "OK")]
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        width = 560 if len(self.text) < 240 else 820
        height = ui.height_of(self.text, width - 70, 18)
        row, body = self.frame(ui, self.title, width, height + 172).cut_bottom(46, 20)
        with ui.scrolling("message", body, self._scroll, height) as page:
            ui.paragraph(self.text, page, 18, align="centre" if height < 80 else "left")
        self.buttons(ui, row, self.options)


class Question(Dialog):
    """Asks for a line of text."""

    def __init__(
        self, app: "App", title: str, value: str, answer: Callable[[str], object], verb: str = "OK"
    ) -> None:
        super().__init__(app)
        self.title = title
        self.value = value
        self._answer = answer
        self._verb = verb
        self._touched = False

    def draw(self, ui: Ui) -> None:
        row, body = self.frame(ui, self.title, 600, 220).cut_bottom(46, 22)
        widgets.text_field(ui, "field", body, self.value, self._change, selected=not self._touched)
        typed = self.value.strip()
        refusal = None if typed else "type something first"
        accept = Option("ok", self._verb, partial(self._answer, typed), refusal=refusal)
        self.buttons(ui, row, [Option("cancel", "Cancel"), accept])

    def _change(self, value: str) -> None:
        self.value, self._touched = value, True


class Popup(Dialog):
    """A menu at a point. The digits choose its first lines."""

    _ROW = 36

    def __init__(self, app: "App", at: Point, options: Sequence[Option], title: str = "") -> None:
        super().__init__(app)
        self.at = at
        self.options = options
        self.title = title
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        theme = ui.theme
        ui.spot("close", ui.box, self.close, context=self.close, focusable=False)
        widths = [ui.width_of(o.label) + ui.width_of(o.detail, 15, "body") for o in self.options]
        width = min(640, max([ui.width_of(self.title, 18, theme.heading), *widths]) + 100)
        head, height = 34 * bool(self.title), self._ROW * len(self.options)
        box = Box(*self.at, width, min(ui.box.h - 24, head + height + 16)).kept_in(ui.box.inset(8))
        ui.panel(box, edge=theme.accent, shadow=True)
        ui.spot("popup", box)
        top, body = box.inset(8).cut_top(head)
        ui.heading(self.title, top.inset(10, 0), 18)
        with ui.scrolling("options", body, self._scroll, height) as page:
            rows = page._replace(w=page.w if self._scroll.limit else body.w).rows(len(self.options))
            for number, (row, option) in enumerate(zip(rows, self.options, strict=True), 1):
                key = str(number) if number < 10 else ""
                pick = partial(self.choose, option)
                widgets.button(
                    ui, option.name, row, "", pick, "flat",
                    key=key, tip=option.tip, refusal=option.refusal, tip_aside=True,
                )  # fmt: skip
                digit, rest = row.inset(10, 0).cut_left(20)
                ui.text(key, digit, 14, theme.faint)
                used = ui.text(option.detail, rest, 15, theme.dim, "body", "right")
                colour = theme.faint if option.refusal else theme.text
                ui.text(option.label, rest._replace(w=rest.w - used - 10), colour=colour)
