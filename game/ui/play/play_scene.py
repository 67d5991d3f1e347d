"""A game in play: people and bots take their turns, and each command is shown before the next."""

from pathlib import Path

from game.core.errors import ContentError, IllegalCommand
from game.core.events import TurnBegan
from game.record import HUMAN, Aid
from game.ui import navigation
from game.ui.app import App
from game.ui.kit import Box, Ui, widgets
from game.ui.play import notices
from game.ui.play.auto_answer import auto_answer
from game.ui.play.keeping import Autosave, ask_to_save, keep_result
from game.ui.play.layout import Layout
from game.ui.play.session import DELEGATE_BOT, HINT_BOT, Session
from game.ui.play.table import BarButton
from game.ui.play.table_scene import TableMaker, TableScene
from game.ui.play.top_bar import BAR_HEIGHT, draw_banner
from game.ui.play.tutorials import GuideMaker

_NO_MEDAL = "The game then earns no medal."
_REDO_KEYS = "ctrl+y ctrl+shift+z"
_DEAF_SECONDS = 0.3
"""After a skip, or the other side's move, a second press must not answer the next prompt."""
_UNNOTICED_THOUGHT = 0.4


class PlayScene(TableScene):
    def __init__(
        self,
        app: App,
        session: Session,
        table: TableMaker | None = None,
        autosave: bool = True,
        guide: GuideMaker | None = None,
    ) -> None:
        self._covered = self._hurrying = self._asked = self._halted = False
        super().__init__(app, session, table)
        self.guide = guide(self.context) if guide else None
        self.special = bool(table or guide)
        """Whether it is other than an ordinary game, as a tutorial is."""
        self.autosave = Autosave(session) if autosave else None
        self._deaf_until = self._ordered_at = self._thinking_shown_at = 0.0
        self._uncovered_for: str | None = None
        self._end_shown = False
        self._mover = session.game.seat
        app.bot_worker.prepare(session.game)
        self.jump(session.events)

    @property
    def live(self) -> bool:
        waiting = self.session.awaits_human and not self.session.queued
        return waiting and self._asked and not (self.animator.playing or self._covered)

    @property
    def busy(self) -> bool:
        if self.animator.playing or self.session.seeking_hint or self.app.ui.now < self._deaf_until:
            return True
        if self.session.game.outcome:
            return not self._end_shown
        return not (self.live or self._covered or self._halted or self._reading)

    @property
    def attended(self) -> bool:
        return bool(self.session.humans)

    @property
    def _reading(self) -> bool:
        return bool(self.guide and self.guide.reading)

    def play(self, *commands: str) -> None:
        if not (self.live and commands):
            return
        if reason := self.guide and self.guide.admit(commands):
            self.app.refuse(reason)
            return
        self.app.toasts.forget_refusals()
        self.recapping &= self.dock.asking  # It has yet to be seen.
        self._ordered_at = self.app.ui.now
        self.session.queued.extend(commands[1:])
        self._perform(commands[0])

    def edit(self, notation: str) -> None:
        """Bend the position, as the sandbox does."""
        self.animator.skip()
        self._perform(notation, edit=True)

    def delegate(self) -> None:
        """Leave the pending decision, and no other, to a bot."""
        if self.session.awaits_human:
            self.session.think(DELEGATE_BOT)

    def decide_for_me(self) -> None:
        self.session.aids.add(Aid.DELEGATE)
        self.delegate()

    def undo(self) -> None:
        self.session.undo()
        self.jump(self.session.events)
        self._asked = True  # Or an automatic command would be played again at once.
        self._cover()
        self._look_ahead()

    def redo(self) -> None:
        self.session.redo()
        self.jump(self.session.events)

    def reseat(self, seat: str, player: str) -> None:
        if self.session.players[seat] != player:
            self.session.aids.add(Aid.RESEAT)
        self.session.players[seat] = player
        self.session.cancel_thinking()
        self.jump(self.session.events)

    def catch_up(self) -> None:
        self._asked = self._covered = self._halted = False
        self._thinking_shown_at = self.app.ui.now + _UNNOTICED_THOUGHT
        super().catch_up()
        if self.guide:
            self.guide.refresh()

    def update(self, seconds: float) -> None:
        session, was_playing = self.session, self.animator.playing
        self.animator.advance(seconds)
        if hint := session.collect_hint():
            self.table.hinted(hint)
            self.app.redraw()
        if session.outlook.collect():
            self.app.redraw()
        if self.animator.playing:
            return
        if was_playing and self._mover not in session.humans:
            self._deaf_until = self.app.ui.now + _DEAF_SECONDS
        if session.game.outcome:
            if not self._end_shown:
                self.show_end()
        elif not (self._halted or self._reading):
            self._proceed()

    def intercept(self, key: str | None) -> bool:
        ui = self.app.ui
        if key == "escape" or (key is None and ui.pointer[1] < BAR_HEIGHT):
            return False
        if self.animator.playing or self.session.thinking:
            # A double click on a command of one's own must not skip the other side's turn.
            self._hurrying |= ui.now > self._ordered_at + _DEAF_SECONDS
            self.animator.skip()
            self._deaf_until = ui.now + _DEAF_SECONDS
        return ui.now < self._deaf_until

    def back(self) -> None:
        if self.session.hint or self.recapping:
            self.session.hint, self.recapping = None, False
        elif not (self.live and self.context.cancel()):
            self.show_menu()

    def unsaved(self) -> str | None:
        return self.autosave.write() if self.autosave else None

    def closed(self) -> None:
        self.session.cancel_thinking()
        self.session.outlook.forget()
        self._save()

    def rescue(self) -> Path | None:
        return (self.autosave or Autosave(self.session)).rescue()

    def show_menu(self) -> None:
        navigation.pause(self)

    def show_end(self) -> None:
        outcome, humans = self.session.game.outcome, self.session.humans
        winner = outcome.winner if outcome else None
        if not self._end_shown:
            self.app.sound("victory" if winner and (winner in humans or not humans) else "defeat")
        self._end_shown = True
        navigation.show_ending(self)

    def save_as(self) -> None:
        ask_to_save(self.app, self.session)

    def draw(self, ui: Ui) -> None:
        if self._covered:
            notices.draw_cover(ui, self.side_name(self.session.game.seat), self._uncover)
        else:
            super().draw(ui)
            if self.guide:
                self.guide.draw(ui)

    def draw_marks(self, ui: Ui) -> None:
        if self.live and self.session.hint:
            self.table.draw_hint(ui, self.session.hint)

    def draw_controls(self, ui: Ui, layout: Layout) -> None:
        self._draw_banner(ui, layout.banner)
        ui.shortcut("save", "ctrl+s", self.save_as)
        if self.live:
            self._draw_actions(ui, layout.actions)
        else:
            over = self.table.state.outcome
            self.table.draw_panel(ui, "actions", layout.actions, self._draw_actions, over)

    def bar_buttons(self) -> list[BarButton]:
        game = self.session.game
        wait = None if self.live else "wait for your decision"
        no_undo = (
            None if game.can_undo else "undo stops at a roll, a reveal or the other side's move"
        )
        no_redo = None if game.can_redo else "nothing has been undone"
        hint = BarButton(
            "hint", "Hint", self.session.seek_hint, "h",
            f"What the master bot would do (H). {_NO_MEDAL}",
            self.session.seeking_hint, wait,
        )  # fmt: skip
        return [
            BarButton("undo", "Undo", self.undo, "ctrl+z", "Ctrl+Z", refusal=wait or no_undo),
            BarButton("redo", "Redo", self.redo, _REDO_KEYS, "Ctrl+Y", refusal=wait or no_redo),
            *([] if self.guide else [hint]),
            *super().bar_buttons(),
            BarButton("menu", "Menu", self.show_menu, "f10", "Save, settings and keys (Esc)"),
        ]

    def _draw_banner(self, ui: Ui, box: Box) -> None:
        """While nobody is asked anything, it follows the turn that is being shown."""
        session, outcome = self.session, self.table.state.outcome
        seat = session.game.seat if self.live else self.log.side or session.game.seat
        if outcome:
            draw_banner(ui, box, outcome.winner, "The end", outcome.reason)
            return
        if self.live:
            hinting = f"Asking the {HINT_BOT} bot for a hint…" if session.seeking_hint else ""
            words = hinting or self.table.prompt()
        elif session.thinking and ui.now >= self._thinking_shown_at:
            words = f"The {session.thinker} bot is thinking…"
        else:
            player = session.players.get(seat or "", HUMAN)
            words = "" if player == HUMAN else f"The {player} bot is playing. Any key skips."
            if session.thinking:
                ui.again(self._thinking_shown_at - ui.now)
        draw_banner(ui, box, seat, self.side_name(seat), words)

    def _draw_actions(self, ui: Ui, box: Box) -> None:
        if self.table.state.outcome:
            widgets.button(ui, "result", box, "Show the result", self.show_end, "primary")
            return
        if not self.guide:
            button, box = box.cut_left(112, 6)
            widgets.button(
                ui, "delegate", button, "Decide for me", self.decide_for_me, size=14,
                key="ctrl+d",
                tip=f"Leave this one decision to the veteran bot (Ctrl+D). {_NO_MEDAL}",
                refusal=None if self.live else "wait for your decision",
            )  # fmt: skip
        self.table.draw_button(ui, box)

    def _proceed(self) -> None:
        """Play the next command that needs no person, if there is one."""
        session = self.session
        if session.queued:
            self._perform(session.queued.popleft(), follows=True)
            return
        if not self._asked:
            self._asked = True
            self.app.redraw()
            if command := self._automatic():
                session.cancel_thinking()
                self._perform(command, follows=True)
                return
            self._cover()
            self._look_ahead()
        session.think()
        if command := session.decision():
            self._perform(command)
        elif session.awaits_human and self._hurrying:
            self._hurrying = False
            self._deaf_until = self.app.ui.now + _DEAF_SECONDS

    def _look_ahead(self) -> None:
        """On a shared screen, by what the heroes know."""
        session = self.session
        if session.awaits_human and not self.guide:
            session.outlook.look(session.game, session.viewer or "heroes")

    def _automatic(self) -> str | None:
        if self.guide and self.context.scripted:
            return self.guide.automatic()
        return auto_answer(self.context, self.table.auto_answers)

    def _cover(self) -> None:
        session = self.session
        secret = session.hotseat and session.awaits_human and self.table.secret()
        self._covered = secret and self._uncovered_for != session.game.seat
        if not secret:
            self._uncovered_for = None

    def _uncover(self) -> None:
        self._covered, self._uncovered_for = False, self.session.game.seat

    def _perform(self, command: str, follows: bool = False, edit: bool = False) -> None:
        session = self.session
        self._mover = session.game.seat
        try:
            events = session.perform(command, follows, edit)
        except IllegalCommand as refusal:
            session.queued.clear()
            self.app.refuse(str(refusal))
            return
        except ContentError as error:
            session.queued.clear()
            self._halted = True
            self.app.tell("The scenario cannot go on", str(error))
            return
        self._end_shown = False
        if session.game.seat != self._mover:  # A double click must not answer for the other side.
            self._deaf_until = self.app.ui.now + _DEAF_SECONDS
        new_turn = any(isinstance(event, TurnBegan) for event in events)
        session.outlook.forget(keep=not (new_turn or session.game.outcome))
        if session.game.outcome and self.autosave:
            keep_result(self.app, session)
        if new_turn or session.game.outcome:
            self._save()
            self.recapping = (session.hotseat or self._hurrying) and not session.game.outcome
        (self.animator.skip if self._hurrying else self.animator.run)(self.animation(events))
        if new_turn and not session.humans:
            self._hurrying = False

    def _save(self) -> None:
        if trouble := self.unsaved():
            self.app.toast(trouble, bad=True)
