"""A game that can be stopped at any point and bent: move anything, set figures, force dice."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from game.core.errors import ContentError, IllegalCommand
from game.core.events import Event
from game.core.game import Game
from game.ui.board import Token
from game.ui.dialogs import Option
from game.ui.kit import Box, Scroll, Ui, widgets
from game.ui.lab.game_adapter import adapter_for
from game.ui.lab.sandbox_controls import Group, TokenDragger, draw_dials
from game.ui.play.layout import Layout
from game.ui.play.play_scene import PlayScene
from game.ui.play.session import Session
from game.ui.play.table import BarButton
from game.ui.play.top_bar import draw_banner

if TYPE_CHECKING:
    from game.ui.app import App

_MOST_FORCED = 12
_DIE = 30


def open_sandbox(
    app: "App", game: Game[Any], players: Mapping[str, str], bending: bool = True
) -> None:
    app.push(Sandbox(app, _RiggedSession(game, players, app.bot_worker), bending))


class _RiggedSession(Session):
    def perform(self, command: str, follows: bool = False, edit: bool = False) -> list[Event]:
        """A forced face that the next die lacks is dropped, or a bot would try it for ever."""
        try:
            return super().perform(command, follows, edit)
        except IllegalCommand:
            if not edit and command in self.game.legal():
                self.game.rig(())
            raise


class Sandbox(PlayScene):
    def __init__(self, app: "App", session: Session, bending: bool) -> None:
        self.bending = bending
        """While it is, nobody plays."""
        self._adapter = adapter_for(session.game.source)
        self._groups: list[Group] = []
        self._dragger = TokenDragger(self._move)
        self._scroll = Scroll()
        super().__init__(app, session, autosave=False)
        self.special = True

    @property
    def live(self) -> bool:
        return super().live and not self.bending

    @property
    def busy(self) -> bool:
        return super().busy and not self.bending

    @property
    def forced(self) -> tuple[int, ...]:
        rigged: tuple[int, ...] = self.session.game.state.chance.rigged
        return rigged

    def catch_up(self) -> None:
        super().catch_up()
        self._groups = self._adapter.dials(self.table.state)

    def update(self, seconds: float) -> None:
        if not self.bending:
            super().update(seconds)

    def back(self) -> None:
        if self._dragger.chosen:
            self._dragger.chosen = None
        elif self.bending:
            self._flip()
        else:
            super().back()

    def intercept(self, key: str | None) -> bool:
        return not self.bending and key != "b" and super().intercept(key)

    def bar_buttons(self) -> list[BarButton]:
        tip = "Stop the game to move things, set gems and force dice (B)"
        over = "the game is over" if self.session.game.outcome else None
        bend = BarButton("bend", "Sandbox", self._flip, "b", tip, self.bending, over)
        return [bend, *super().bar_buttons()]

    def draw_marks(self, ui: Ui) -> None:
        super().draw_marks(ui)
        if self.bending:
            movable = [
                key for key, t in self.board.tokens.items() if self._adapter.moves(t, t.area)
            ]
            self._dragger.draw(ui, self.board, [*movable, *self._absent()])

    def draw_controls(self, ui: Ui, layout: Layout) -> None:
        if not self.bending:
            super().draw_controls(ui, layout)
            if self.forced:
                faces = " ".join(map(str, self.forced))
                at = (layout.board.centre[0], layout.board.y + 20)
                widgets.pill(ui, at, f"The next dice will show {faces}", ui.theme.accent)
            return
        task = (
            "Click an area." if self._dragger.chosen else "Drag anything, set figures, force dice."
        )
        draw_banner(ui, layout.banner, None, "Sandbox", task)
        column = layout.side._replace(h=layout.actions.bottom - layout.side.y)
        ui.fill(column.inset(-1), ui.theme.ground)
        for name in [name for name, spot in ui.spots.items() if column.holds(spot.box.centre)]:
            del ui.spots[name]
        button, panel = column.cut_bottom(layout.actions.h, 7)
        widgets.button(ui, "play-on", button, "Play on", self._flip, "primary", tip="B, or Esc")
        self._draw_panel(ui, panel)

    def _draw_panel(self, ui: Ui, box: Box) -> None:
        ui.panel(box)
        row, body = box.inset(12, 10).cut_bottom(34, 8)
        undo, recall = row.columns(2, 8)
        history, absent = self.session.game.history, self._absent()
        bent = self.session.game.can_undo and history[-1].seat not in self.about.seats
        widgets.button(
            ui, "unbend", undo, "Undo", self.undo, size=15,
            tip="Take back the last change", refusal=None if bent else "nothing has been changed",
        )  # fmt: skip
        options = [
            Option(f"recall:{key}", name, partial(setattr, self._dragger, "chosen", key))
            for key, name in absent.items()
        ]
        widgets.button(
            ui, "recall", recall, "Bring back…", partial(self.app.popup, options), size=15,
            refusal=None if options else "every model is on the board",
        )  # fmt: skip
        dice, body = body.cut_top(28 + 2 * (_DIE + 6), 6)
        self._draw_dice(ui, dice)
        draw_dials(ui, body._replace(w=body.w + 8), self._groups, self._scroll, self._set)

    def _draw_dice(self, ui: Ui, box: Box) -> None:
        head, body = box.cut_top(26, 2)
        ui.heading("Force the dice", head, 18)
        keys, queue = body.rows(2, 4)
        dice = self.session.game.rules.dice
        faces = sorted({face for die in dice.values() for face in die.faces})
        full = "that is as many as can be forced" if len(self.forced) >= _MOST_FORCED else None
        for cell, face in zip(keys.columns(len(faces), 4), faces, strict=True):
            force = partial(self.session.game.rig, (*self.forced, face))
            tip = self._adapter.face_tip(face)
            widgets.button(ui, f"force:{face}", cell, str(face), force, tip=tip, refusal=full)
        if not self.forced:
            ui.text("Press faces in the order of rolling", queue, 15, ui.theme.dim, "italic")
            return
        clear, queue = queue.cut_right(56, 4)
        widgets.button(
            ui, "unforce", clear, "Clear", partial(self.session.game.rig, ()), "flat", size=15
        )
        ui.text(f"Next:  {'  '.join(map(str, self.forced))}", queue, 17)

    def _absent(self) -> dict[str, str]:
        pieces = self.session.game.rules.pieces(self.table.state)
        return {piece.id: piece.name for piece in pieces if piece.area is None}

    def _flip(self) -> None:
        self.bending, self._dragger.chosen = not self.bending, None
        self.session.queued.clear()
        self.session.cancel_thinking()
        self.jump(self.session.events)

    def _move(self, name: str, area: str) -> None:
        self._bend(*self._adapter.moves(self.board.tokens.get(name) or Token(name, ""), area))

    def _set(self, target: str, number: int) -> None:
        self._bend(f"set {target} {number}")

    def _bend(self, *edits: str) -> None:
        try:
            for number, edit in enumerate(edits):
                self.session.perform(edit, follows=number > 0, edit=True)
        except (IllegalCommand, ContentError) as refusal:
            self.app.refuse(str(refusal))
        self.bending = not self.session.game.outcome
        self.jump(self.session.events)
