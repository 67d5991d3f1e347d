"""A menu that can be searched, and whose areas can be clicked on the board."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.core.names import slug
from game.editor.menus import ARRANGEMENTS, Choice, Menu
from game.ui.board import BoardView
from game.ui.dialogs import Dialog
from game.ui.editor.pictures import draw_picture
from game.ui.kit import Box, Scroll, Ui, widgets

if TYPE_CHECKING:
    from game.ui.app import App

_WIDTH, _TALLEST = 404, 620
_ROW, _EXPLAINED_ROW, _NUMBERS = 36, 50, 6


def matching(words: str, *texts: str) -> bool:
    """Whether each word that was typed is in one of the texts."""
    whole = slug(" ".join(texts))
    return all(word in whole for word in slug(words).split("-"))


class Picker(Dialog):
    def __init__(
        self,
        app: "App",
        menu: Menu,
        view: BoardView | None,
        pick: Callable[[Choice], object],
        anchor: Callable[[], Box],
    ) -> None:
        """It keeps clear of the anchor, so that the sentence can be read as it is built."""
        super().__init__(app)
        self.menu, self.typed = menu, ""
        self._view, self._pick, self._anchor = view, pick, anchor
        self._has_pictures = any(choice.picture for choice in menu.choices)
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        ui.spot("close", ui.box, self.close, context=self.close, focusable=False)
        areas = {choice.area: choice for choice in self.menu.choices if choice.area}
        if self._view and areas:
            self._draw_areas(ui, self._view, areas)
        choices = self._matches()
        cells, height = _cells(choices, _WIDTH - 38)
        box = self._place(ui)
        ui.panel(box, edge=ui.theme.accent, shadow=True)
        ui.spot("picker", box)
        head, body = box.inset(12, 10).cut_top(32, 4)
        ui.heading("Click an area, or choose" if areas else self.menu.title, head.inset(4, 0), 19)
        field, body = body.cut_top(40, 8)
        widgets.text_field(ui, "field", field, self.typed, self._type, self.menu.hint)
        if self.typed and choices:
            ui.shortcut("first", "return", partial(self._choose, choices[0]))
        if not choices:
            words = "Nothing of that name." if self.typed else "There is none yet."
            ui.text(words, body, 16, ui.theme.dim, "italic", "centre")
        with ui.scrolling("choices", body, self._scroll, height) as page:
            for choice, cell in zip(choices, cells, strict=True):
                self._draw_choice(ui, cell.moved(page.x, page.y), choice)

    def _place(self, ui: Ui) -> Box:
        anchor, x = self._anchor(), ui.box.right - _WIDTH - 15
        wanted = min(_TALLEST, 108 + max(_cells(self.menu.choices, _WIDTH)[1], 74))
        below, above = ui.box.bottom - anchor.bottom - 16, anchor.y - 16
        if below >= min(wanted, above, _TALLEST * 0.6):
            return Box(x, anchor.bottom + 6, _WIDTH, min(wanted, below))
        return Box(x, anchor.y - 6 - min(wanted, above), _WIDTH, min(wanted, above))

    def _matches(self) -> list[Choice]:
        """Those whose name fits come before those whose meaning does, and areas come last."""
        typed, choices = self.typed.strip(), self.menu.choices
        if not typed:
            return sorted(choices, key=lambda choice: bool(choice.area))
        found = [each for each in choices if matching(typed, each.name, each.label, each.text)]
        exact = [each for each in found if typed == each.name or slug(typed) == slug(each.label)]
        exact.sort(key=lambda each: typed != each.name)
        named = [each for each in found if matching(typed, each.name, each.label)]
        own = self.menu.typed(typed)
        is_number = own and own.name.removeprefix("-").isdecimal()
        ordered = [own] if own and is_number else [*exact, *named, *filter(None, [own]), *found]
        return list({choice.name: choice for choice in ordered}.values())

    def _type(self, text: str) -> None:
        self.typed, self._scroll.offset = text, 0

    def _choose(self, choice: Choice) -> None:
        self.close()
        self._pick(choice)

    def _draw_areas(self, ui: Ui, view: BoardView, areas: dict[str, Choice]) -> None:
        ui.spot(
            "board",
            view.box,
            wheel=lambda steps: view.zoom_by(steps, ui.pointer),
            sideways=lambda by: view.pan((by, 0)),
            drag=lambda _, by: view.pan(by),
        )
        with ui.clipped(view.box):
            for area, choice in areas.items():
                view.area_spot(ui, area, partial(self._choose, choice), focusable=False)
                is_hot = ui.hot in (f"area:{area}", f"choice:{choice.name}")
                view.highlight(ui, area, ui.theme.accent, *((0.3, 3) if is_hot else (0.04, 1.2)))
            top = (view.box.centre[0], view.box.y + 28)
            widgets.pill(ui, top, "Click an area", ui.theme.accent, 19)

    def _draw_choice(self, ui: Ui, box: Box, choice: Choice) -> None:
        theme, name, choose = ui.theme, f"choice:{choice.name}", partial(self._choose, choice)
        if not box.touches(ui.clip):
            ui.spot(name, box, choose)
        elif _is_number(choice):
            widgets.button(ui, name, box.inset(3), choice.label, choose)
        else:
            is_cut = ui.width_of(choice.text, 14, "body") > box.w - 60
            tip = choice.text if is_cut else None
            widgets.button(ui, name, box, "", choose, "flat", tip=tip, tip_aside=True)
            rest = box.inset(8, 3)
            art, rest = rest.cut_left(32, 10) if self._has_pictures else (rest, rest)
            if choice.picture:
                draw_picture(ui, art.centred(30), choice.picture)
            if choice.text:
                below, rest = rest.cut_bottom(20)
                ui.text(ui.shortened(choice.text, below.w, 14), below, 14, theme.dim, "body")
            colour = theme.dim if choice.name in ARRANGEMENTS else theme.text
            ui.text(choice.label, rest, 17, theme.accent if choice.name == "new" else colour)


def _is_number(choice: Choice) -> bool:
    return choice.label.removeprefix("-").isdecimal()


def _cells(choices: list[Choice], width: float) -> tuple[list[Box], float]:
    """Numbers stand side by side, and anything else has a row. With the height of them all."""
    cells, bottom, column = [], 0.0, 0
    for choice in choices:
        if _is_number(choice):
            bottom += 44 * (column == 0)
            cells.append(Box(column * width / _NUMBERS, bottom - 44, width / _NUMBERS, 44))
            column = (column + 1) % _NUMBERS
        else:
            cells.append(Box(0, bottom, width, _EXPLAINED_ROW if choice.text else _ROW))
            bottom, column = cells[-1].bottom, 0
    return cells, bottom
