"""The set-up editor: drag things about the board, reorder the River, turn dials, and save."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.content.data_folders import shipped, user_folder
from game.content.scenarios import SUFFIXES
from game.core.errors import ContentError
from game.core.source import Source
from game.editor import ScenarioDraft
from game.ui.board import BoardView
from game.ui.kit import Action, Box, Point, Scroll, Tip, Ui, clamp, game_pieces, widgets
from game.ui.lab.edit_controls import SetUp, TokenDragger, draw_dials
from game.ui.lab.file_dialog import FileDialog
from game.ui.lab.game_adapter import adapter_for

if TYPE_CHECKING:
    from game.ui.app import App

_RIVER = ("overlord", "river")
_WIDEST_TILE = 150


class SetupEditor:
    def __init__(self, app: "App", draft: ScenarioDraft, changed: Action) -> None:
        self.app = app
        self.draft = draft
        self.set_up = SetUp()
        self.dragger = TokenDragger(self._place)
        self._changed = changed
        self._scroll = Scroll()
        self._carried: tuple[int, float] | None = None
        """The tile that is being dragged, and where its middle is."""

    def show(self, source: Source, view: BoardView) -> None:
        self.set_up = adapter_for(source).set_up(source)
        view.set_tokens(token for token, _ in self.set_up.placements)

    def draw_board(self, ui: Ui, view: BoardView) -> None:
        for door in self.set_up.doors:
            view.border_piece(ui, *door, "pieces/door")
        view.draw_tokens(ui)
        self.dragger.draw(ui, view, list(view.tokens))

    def draw_panel(self, ui: Ui, box: Box) -> None:
        draft = self.draft
        ui.panel(box)
        head, body = box.inset(14, 10).cut_top(28, 6)
        used = ui.heading("Set-up", head, 20)
        hint = head.cut_left(used, 12)[1]
        ui.text("Drag anything on the board", hint, 14, ui.theme.dim, "body", "right")
        row, body = body.cut_bottom(40, 8)
        draw_dials(ui, body._replace(w=body.w + 8), self.set_up.groups, self._scroll, self._edit)
        undo, revert, save = row.columns(3, 8)
        unchanged = None if draft.can_undo else "nothing has been changed"
        widgets.button(
            ui, "undo", undo, "Undo", partial(self._do, draft.undo),
            key="ctrl+z", tip="Ctrl+Z", refusal=unchanged,
        )  # fmt: skip
        widgets.button(
            ui, "revert", revert, "Revert", self._offer_revert,
            tip="Go back to the file", refusal=unchanged,
        )  # fmt: skip
        widgets.button(
            ui, "save", save, "Save…", self.save, "primary" if draft.edited else "plain", size=16,
            key="ctrl+s", tip="Write a scenario file, with its comments kept (Ctrl+S)",
        )  # fmt: skip

    def draw_river(self, ui: Ui, box: Box) -> None:
        ui.panel(box)
        label, row = box.inset(12, 8).cut_left(84, 6)
        title, hint = label.cut_top(30)
        ui.heading("River", title, 19)
        ui.paragraph("Drag a tile to reorder", hint, 14, ui.theme.dim)
        count = len(self.set_up.river)
        cells = row._replace(w=min(row.w, _WIDEST_TILE * count)).columns(count, 6)
        if not ui.held:
            self._carried = None
        order, carried = list(range(count)), self._carried
        if carried:
            order.insert(_nearest(cells, carried[1]), order.pop(carried[0]))
        for place, index in sorted(enumerate(order), key=lambda pair: ui.held == f"tile:{pair[1]}"):
            cell = cells[place]
            x = ui.ease((self, self.set_up.river[index][0].id), cell.x)
            if carried and carried[0] == index:
                x = clamp(carried[1] - cell.w / 2, row.x, row.right - cell.w)
            self._draw_tile(ui, cell._replace(x=x), index, place, cells)

    def save(self, then: Action | None = None) -> None:
        path = self.draft.path
        if path.is_relative_to(shipped("scenarios")):
            path = user_folder() / "scenarios" / f"my-{path.name}"
        write = partial(self._write, then)
        self.app.push(FileDialog(self.app, "Save the scenario as", path, SUFFIXES, write))

    def _draw_tile(self, ui: Ui, box: Box, index: int, place: int, cells: list[Box]) -> None:
        token, name = self.set_up.river[index]

        def drag(point: Point, _: Point) -> None:
            self._carried = (index, point[0])

        widgets.tile(
            ui, f"tile:{index}", box, None,
            tip=Tip(name, note="Drag it, or press + or −, to move it"),
            drag=drag,
            drop=lambda point: self._reorder(index, _nearest(cells, point[0])),
            wheel=lambda steps: self._reorder(index, index + steps),
        )  # fmt: skip
        caption, top = box.inset(4, 3).cut_bottom(20)
        game_pieces.token(
            ui, top.centre, min(22, top.h / 2 - 2), token.emblem, token.colour, token.shape
        )
        ui.text(name, caption, 14, align="centre")
        price = Box(box.x + 4, box.y + 4, 24, 24)
        game_pieces.gem(ui, price.centre, 24, "overlord")
        ui.text(str(place + 1), price, 14, align="centre", outline=True)

    def _reorder(self, index: int, place: int) -> None:
        self._carried = None
        if self.draft.source and index != place and 0 <= place < len(self.set_up.river):
            tiles = list(self.draft.source.scenario[_RIVER[0]][_RIVER[1]])
            tiles.insert(place, tiles.pop(index))
            self._edit(".".join(_RIVER), tiles)
            if self.app.ui.by_keyboard:
                self.app.ui.hot = f"tile:{place}"

    def _place(self, name: str, area: str) -> None:
        self._edit(next(path for token, path in self.set_up.placements if token.id == name), area)

    def _edit(self, path: str, value: Any) -> None:
        try:
            self._do(partial(self.draft.edit, path, value))
        except ContentError as error:
            self.app.refuse(error.problems[0].message.split(": ", 1)[-1])

    def _do(self, change: Callable[[], object]) -> None:
        change()
        self._changed()

    def _offer_revert(self) -> None:
        text = f"The set-up goes back to what {self.draft.path.name} says."
        self.app.confirm("Drop your changes?", text, "Revert", partial(self._do, self.draft.revert))

    def _write(self, then: Action | None, path: Path) -> None:
        try:
            self.draft.save(path)
        finally:
            self._changed()
        if then:
            then()


def _nearest(cells: list[Box], x: float) -> int:
    return min(range(len(cells)), key=lambda place: abs(cells[place].centre[0] - x))
