"""The editor's screen: the palette, the board at full height, and the pages."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game import library
from game.core.names import counted
from game.core.source import Source
from game.editor import ScenarioDraft
from game.editor.problems import Remark
from game.ui import navigation
from game.ui.board import BoardView
from game.ui.editor import saving
from game.ui.editor.board_panel import BoardPanel
from game.ui.editor.context import Context
from game.ui.editor.pages import Pages
from game.ui.editor.palette import Palette
from game.ui.editor.problem_list import ProblemList
from game.ui.kit import Action, Box, Ui, widgets
from game.ui.play.layout import GAP
from game.ui.play.overlay_menu import OverlayMenu
from game.ui.play.table import BarButton
from game.ui.play.top_bar import BAR_HEIGHT
from game.ui.scene import Scene
from game.ui.screens.players import known_players

if TYPE_CHECKING:
    from game.ui.app import App

_PALETTE, _PAGES = 226, 420


class EditorScene(Scene):
    def __init__(self, app: "App", draft: ScenarioDraft, is_shared: bool = False) -> None:
        """A shared draft is that of the lab beneath, which sees to what is unsaved."""
        super().__init__(app)
        self.draft, self._is_shared = draft, is_shared
        self.context = Context(app, draft)
        self.board = BoardPanel(self.context)
        self.palette = Palette(self.context, self.board)
        self.pages = Pages(self.context)
        self.overlays = OverlayMenu(app)
        saving.tell_of_refuges(app, draft)
        self.context.check(at_once=True)

    def update(self, seconds: float) -> None:
        draft = self.draft
        if draft.poll():
            self.context.view = None
            self.app.redraw()
            saving.tell_of_clash(self.app, draft)
            if not (draft.unreadable or draft.dropped_edits):
                self.app.toast(f"Reloaded {draft.path.name}")
        self.context.check()

    def back(self) -> None:
        if self.board.armed:
            self.board.armed = None
        elif self.palette.typed:
            self.palette.search("")
        elif self.context.piece:
            self.context.select(None)
        else:
            self._leave()

    def unsaved(self) -> str | None:
        return None if self._is_shared else saving.unsaved_words(self.draft)

    def rescue(self) -> Path | None:
        return self.draft.rescue()

    def toast_room(self) -> Box | None:
        view = self.context.view
        return view.box.inset(view.box.w * 0.12, 56) if view else None

    def draw(self, ui: Ui) -> None:
        context = self.context
        ui.gallery = self.gallery = context.form.names.gallery
        context.pointed = []
        ui.fill(ui.box, ui.theme.ground)
        bar, room = ui.box.cut_top(BAR_HEIGHT)
        self._draw_bar(ui, bar)
        left, room = room.cut_left(_PALETTE + 2 * GAP)
        right, room = room.cut_right(min(_PAGES, room.w * 0.45) + 2 * GAP)
        self.palette.draw(ui, left.inset(GAP))
        self.pages.draw(ui, right.inset(GAP))
        if view := self._view():
            self.board.draw(ui, room, view)
            with ui.clipped(room):
                self.overlays.draw(ui, view, lambda kind: kind.replace("-", " "))
        else:
            reasons = "\n".join(each.text for each in context.remarks if each.is_error)
            ui.heading("The map cannot be read", room.cut_top(200)[0], 26, ui.theme.bad, "centre")
            ui.paragraph(reasons, room.inset(40, 140), 17, align="centre")
        self.board.draw_carried(ui)

    def _view(self) -> BoardView | None:
        context, board = self.context, self.context.form.names.board
        if not (board and context.view and context.view.board is board):
            art = self.draft.reading.written.map.art
            context.view = BoardView(board, art) if board else None
        return context.view

    def _draw_bar(self, ui: Ui, box: Box) -> None:
        theme, draft = ui.theme, self.draft
        ui.fill(box.inset(-1, 0), theme.panel)
        ui.fill(box.cut_bottom(1.5)[0], theme.edge)
        rest = box.inset(12, 6)
        for button in reversed(self._buttons()):
            is_main = button.name == "play"
            style: widgets.Style = "primary" if is_main else "flat"
            cell, rest = rest.cut_right(ui.width_of(button.label, 16) + (56 if is_main else 20), 4)
            widgets.button(
                ui, button.name, cell, button.label, button.click, style,
                size=14 if is_main else 16, key=button.key, tip=button.tip, refusal=button.refusal,
            )  # fmt: skip
        ui.shortcut("save-as", "ctrl+shift+s", partial(saving.save_as, self.app, draft))
        rest = self._draw_verdict(ui, rest)
        title = self.context.form.at("title")
        used = ui.heading(title.value or "Untitled", rest.moved(6, 0)._replace(w=rest.w * 0.6), 22)
        ui.spot(
            "title", rest._replace(w=used + 12), partial(self.context.ask, title, ()), tip="Rename"
        )
        state = "Not saved yet" if draft.is_new else draft.path.name
        if draft.edited and not draft.is_new:
            state += " · changes not saved"
        note = rest.cut_left(used + 24)[1]
        ui.text(state, note, 15, theme.accent if draft.edited else theme.dim, "body")
        ui.spot("file", note, tip=None if draft.is_new else str(draft.path), focusable=False)

    def _draw_verdict(self, ui: Ui, box: Box) -> Box:
        theme, remarks = ui.theme, self._remarks()
        if errors := sum(each.is_error for each in remarks):
            words, colour = f"{counted(errors, 'thing')} to mend", theme.bad
        elif remarks:
            words, colour = counted(len(remarks), "warning"), theme.accent
        else:
            words, colour = "Ready to play", theme.good
        cell, rest = box.cut_right(ui.width_of(words, 15) + 56, 4)
        cell = cell.cut_right(14)[1].inset(0, 3)
        is_hot = bool(remarks) and ui.spot("problems", cell, self._list_remarks, key="f8")
        ui.rounded(cell, theme.raised if is_hot else theme.sunken, colour, cell.h / 2)
        ui.disc((cell.x + 15, cell.centre[1]), 4.5, colour)
        ui.text(words, cell.cut_left(27)[1], 15, colour)
        return rest

    def _buttons(self) -> list[BarButton]:
        draft, app, sound = self.draft, self.app, self._if_sound
        no_undo = None if draft.can_undo else "there is nothing to undo"
        no_redo = None if draft.can_redo else "there is nothing to redo"
        save, share = partial(saving.save, app, draft), sound(lambda _: saving.share(app, draft))
        lab = "Bots play it many times, and the lab shows who wins and why"
        return [
            BarButton("undo", "Undo", draft.undo, "ctrl+z", "Ctrl+Z", refusal=no_undo),
            BarButton("redo", "Redo", draft.redo, "ctrl+y ctrl+shift+z", "Ctrl+Y", refusal=no_redo),
            BarButton("view", "View", self.overlays.offer, tip="Area ids, borders and sight"),
            BarButton("save", "Save", save, "ctrl+s", "Ctrl+S; with Shift, a copy"),
            BarButton("share", "Share", share, tip="Print it, or pack it"),
            BarButton("lab", "Test in the lab", sound(self._test), "f6", lab),
            BarButton("play", "Play this", sound(self._play), "f5", "F5"),
            BarButton("leave", "Close", self._leave),
        ]

    def _if_sound(self, action: Callable[[Source], object]) -> Action:
        def go() -> None:
            if self.draft.reading.report.problems or not (source := self.draft.source):
                self._list_remarks()
            else:
                action(source)

        return go

    def _play(self, source: Source) -> None:
        game = library.start(source)
        players = known_players(self.app.settings.players)
        navigation.play(self.app, game, players, autosave=False, briefing=True)

    def _test(self, _: Source) -> None:
        if self._is_shared:
            self.close()
        else:
            navigation.open_lab(self.app, self.draft)

    def _leave(self) -> None:
        if self._is_shared:
            self.close()
        else:
            saving.leave(self.app, self.draft, self.close)

    def _remarks(self) -> list[Remark]:
        unread = [
            f"{Path(it.file).name}, line {it.line or 1}: {it.message}"
            for it in self.draft.unreadable
        ]
        return [*(Remark((), text, True) for text in unread), *self.context.remarks]

    def _list_remarks(self) -> None:
        self.context.check(at_once=True)
        self.app.push(ProblemList(self.app, self.context, self._remarks()))
