"""What the editor's panels read, and the actions that they hand to hot spots."""

import math
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from game import library
from game.content.includes import INCLUDE
from game.content.layouts import Layout
from game.content.scenarios import SUFFIXES
from game.core.errors import ContentError, Trail
from game.editor import ScenarioDraft, menus
from game.editor.adapter import Piece, Supply
from game.editor.files import path_from
from game.editor.form import Form, Refusal
from game.editor.problems import Remark, layout_remarks, remarks
from game.editor.sentences import Chip, Line, first_blank, sentence, worded
from game.editor.slots import Slot
from game.ui.board import BoardView
from game.ui.editor.dice_dialog import DiceDialog
from game.ui.editor.picker import Picker
from game.ui.editor.pictures import looks_of
from game.ui.editor.text_dialog import TextDialog
from game.ui.kit import Box
from game.ui.screens.file_browser import FileBrowser

if TYPE_CHECKING:
    from game.ui.app import App

PIECE, LAYOUTS, MORE = "Piece", "Layouts", "More"
_PAUSE = 0.3
Act = Callable[[], Trail | None]


class Shown:
    """All that follows from one version of the draft."""

    def __init__(self, form: Form) -> None:
        self._form, self.root = form, form.root
        self.pieces = {piece.id: piece for piece in form.adapter.pieces(form)}
        self.looks = looks_of(self.pieces.values())
        self._sentences: dict[tuple[Trail, tuple[str, ...]], list[Line]] = {}

    @cached_property
    def palette(self) -> list[Supply]:
        return self._form.adapter.palette(self._form)

    def sentence(self, slot: Slot, *without: str) -> list[Line]:
        if (key := (slot.path, without)) not in self._sentences:
            self._sentences[key] = sentence(self._form, slot, without)
        return self._sentences[key]

    def piece_at(self, path: Trail) -> Piece | None:
        """The piece that is written there, or the first of the entry that the path lies in."""
        pieces = self.pieces.values()
        exact = (piece for piece in pieces if piece.path == path)
        around = (it for it in pieces if len(it.entry) > 1 and path[: len(it.entry)] == it.entry)
        return next(exact, None) or next(around, None)


class Context:
    def __init__(self, app: "App", draft: ScenarioDraft) -> None:
        self.app, self.draft, self.form = app, draft, Form(draft)
        self.view: BoardView | None = None
        self.page = PIECE
        self.selected: Trail = ()
        self.pointed: list[str] = []
        """The areas that the chip or card under the pointer names, in this frame."""
        self.sought: Trail | None = None
        """What the page is to scroll to."""
        self.asking: Trail | None = None
        """The slot that a menu is open for."""
        self.asking_box: Box | None = None
        """Where its chip is, if it has one."""
        self.remarks: list[Remark] = []
        """As of the last check, which waits for a pause since it takes longer than a frame."""
        self._meanings: dict[tuple[Trail, str], str] = {}
        self._shown: Shown | None = None
        self._checked: Shown | None = None
        self._unchecked: list[Layout] = []
        self._changed_at = -math.inf

    @property
    def shown(self) -> Shown:
        if not self._shown or self._shown.root is not self.form.root:
            self._changed_at = self.app.ui.now if self._shown else -math.inf
            self._shown = Shown(self.form)
        return self._shown

    @property
    def piece(self) -> Piece | None:
        return self.shown.piece_at(self.selected) if self.selected else None

    def check(self, at_once: bool = False) -> None:
        """The layout that is shown; and then, one at each call, the others."""
        ui, shown = self.app.ui, self.shown
        has_paused = ui.now > self._changed_at + _PAUSE and not ui.held
        if self._checked is not shown and (at_once or has_paused):
            self._checked, self.remarks = shown, remarks(self.form)
            self._unchecked = [it for it in self.draft.layouts if it != self.draft.layout]
            self._read_meanings()
            self.app.redraw()
        elif self._unchecked and has_paused:
            self.remarks = [*self.remarks, *layout_remarks(self.form, self._unchecked.pop(0))]
            self.app.redraw()

    def meaning(self, slot: Slot) -> str:
        """A sentence in plain words. It is kept while some other one is unfinished."""
        return self._meanings.get(_as_written(slot), "")

    def remarks_on(self, path: Trail) -> list[Remark]:
        return [remark for remark in self.remarks if remark.concerns(path)]

    def remarks_at(self, path: Trail) -> list[Remark]:
        """Without those on anything inside it."""
        return [remark for remark in self.remarks if remark.path == path]

    def label(self, slot: Slot) -> str:
        labels = self.form.adapter.LABELS
        usual = labels.get(f"*.{slot.key}") or worded(slot.key, as_label=True).capitalize()
        return labels.get(slot.name, usual)

    def page_of(self, path: Trail) -> str:
        if path[:1] == (LAYOUTS.lower(),):
            return LAYOUTS
        pages = self.form.adapter.PAGES.items()
        return next((page for page, keys in pages if path and path[0] in keys), MORE)

    def select(self, path: Trail | None) -> None:
        self.selected = path or ()
        if path:
            self.page = PIECE

    def go_to(self, path: Trail) -> None:
        if self.shown.piece_at(path):
            self.select(path)
        else:
            self.page, self.sought = self.page_of(path), path

    def attempt(self, act: Act) -> Trail | None:
        """As one step of undo. Returns its path or an empty one; or None, having said why not."""
        try:
            with self.form.step():
                return act() or ()
        except Refusal as refusal:
            self.app.refuse(str(refusal))
        except ContentError as error:
            self.app.refuse(error.problems[0].message)
        return None

    def place(self, act: Act) -> None:
        """Do something that gives the path of a piece to select."""
        if (path := self.attempt(act)) is not None:
            self.select(path)

    def remove(self, piece: Piece) -> None:
        self.place(partial(self.form.remove, piece.removal))

    def click(self, chip: Chip, scope: Trail) -> None:
        slot, form = chip.slot, self.form
        if chip.role in ("verb", "key") and slot.parent:
            menu = menus.verb_menu if chip.role == "verb" else menus.key_menu
            self.offer(menu(form, slot.parent, str(slot.key)), scope, slot.path)
        else:
            self.ask(slot, scope)

    def ask(self, slot: Slot, scope: Trail) -> None:
        """For what is to stand in a slot; and then for each blank that is left in the scope."""
        app, form, wanted = self.app, self.form, menus.question(self.form, slot)
        if isinstance(wanted, menus.Menu):
            self.offer(wanted, scope, slot.path)
            return

        def write(text: str) -> None:
            self.answer(partial(menus.set_text, form, wanted, text), scope)

        if wanted.path[0] == INCLUDE and not wanted.is_given:
            app.push(FileBrowser(app, "Choose a file of components", self._include, SUFFIXES))
        elif wanted.shape.kind == "group":
            self.answer(partial(form.set, wanted.path, form.grammar.blank(wanted.shape)), scope)
        elif wanted.shape.kind == "dice":
            app.push(DiceDialog(app, form.names.dice, wanted.value, write))
        else:
            named = wanted.parent if isinstance(wanted.key, int) and wanted.parent else wanted
            app.push(TextDialog(app, self.label(named), wanted.value, write, named.about.text))

    def offer(self, menu: menus.Menu, scope: Trail, about: Trail | None = None) -> None:
        def choose(choice: menus.Choice) -> None:
            self.answer(choice.act, () if choice.name in menus.ARRANGEMENTS else scope)

        x, y = self.app.controls.menu_point
        is_in_panel = self.view and x > self.view.box.right
        usual = Box(x, y - 34, 0, 28) if is_in_panel or not self.asking_box else self.asking_box
        self.asking, self.asking_box = about, None
        self.app.push(Picker(self.app, menu, self.view, choose, lambda: self.asking_box or usual))

    def answer(self, act: Act, scope: Trail) -> None:
        before = self.draft.text
        if (path := self.attempt(act)) is None:
            return
        if path:
            self.ask(self.form.at(*path), scope)
        elif scope and self.draft.text != before and (blank := first_blank(self.form, scope)):
            self.sought = scope
            self.ask(blank, scope)

    def _include(self, file: Path) -> None:
        self.attempt(partial(self.form.append, (INCLUDE,), path_from(self.draft.path, file)))

    def _read_meanings(self) -> None:
        form = self.form
        if not self.draft.reading.report.problems and (source := self.draft.source):
            said = form.adapter.meanings(library.compile_rules(source))
            self._meanings = {_as_written(form.at(*path)): text for path, text in said.items()}


def _as_written(slot: Slot) -> tuple[Trail, str]:
    return slot.path[:1], repr(slot.raw)
