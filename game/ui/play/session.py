"""A game with its players: who decides, what has happened, and what the bots are thinking."""

from collections import deque
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from game.core.events import Event
from game.core.game import Game, ReplayMismatch
from game.record import HUMAN, Aid
from game.ui.bot_worker import Advice, BotWorker
from game.ui.play.outlook import Outlook

DELEGATE_BOT = "veteran"
"""The bot that a single prompt can be left to."""
HINT_BOT = "master"
USUAL_PLAYERS = {"heroes": HUMAN, "overlord": DELEGATE_BOT}

_DECLINE = "accept"


class Session:
    def __init__(self, game: Game[Any], players: Mapping[str, str], bot_worker: BotWorker) -> None:
        self.game = game
        self.players = {s: players.get(s, USUAL_PLAYERS[s]) for s in game.rules.about.seats}
        self.events: list[list[Event]] = []
        """Those of the opening, and then of each step of the history."""
        self.queued: deque[str] = deque()
        """What is left of a decision that takes several commands."""
        self._interrupted: deque[str] = deque()
        """The same, while an optional offer stands in its way."""
        self.hint: Advice | None = None
        self.aids: set[str] = set()
        """The kinds of help that the players have had, for which a game counts apart."""
        self.outlook = Outlook(bot_worker)
        self.thinker = ""
        """The bot that was last asked to decide."""
        self._bot_worker = bot_worker
        self._thought: Future[Advice] | None = None
        self._hinting: Future[Advice] | None = None
        self._follow_ons: set[int] = set()
        """The steps that are undone and redone together with the one before."""
        with suppress(ReplayMismatch):
            for _, events in game.replay():
                self.events.append(events)
        self.events += [[] for _ in range(len(game.history) + 1 - len(self.events))]

    @property
    def humans(self) -> list[str]:
        return [seat for seat, player in self.players.items() if player == HUMAN]

    @property
    def hotseat(self) -> bool:
        return len(self.humans) > 1

    @property
    def viewer(self) -> str | None:
        """Whose secrets the screen may show: nobody's when it is shared."""
        return self.humans[0] if len(self.humans) == 1 else None

    @property
    def awaits_human(self) -> bool:
        return self.game.seat in self.humans and not self.thinking

    @property
    def thinking(self) -> bool:
        return self._thought is not None

    @property
    def seeking_hint(self) -> bool:
        return self._hinting is not None

    def perform(self, command: str, follows: bool = False, edit: bool = False) -> list[Event]:
        """Raises IllegalCommand."""
        seat, step = self.game.seat, len(self.game.history)
        events = self.game.edit(command) if edit else self.game.play(command)
        self._follow_ons = {n for n in self._follow_ons if n < step} | (
            {step} if follows else set()
        )
        self._keep_queue(seat, command)
        self.events.append(events)
        self.cancel_thinking()
        return events

    def _keep_queue(self, seat: str | None, command: str) -> None:
        """It ends at anything revealed, or at any answer to an offer but declining it."""
        game, waiting = self.game, self._interrupted if command == _DECLINE else ()
        rest = deque(self.queued or waiting)
        self.queued.clear()
        self._interrupted = deque()
        if not rest or game.history[-1].revealed:
            return
        legal = game.legal()
        if rest[0] not in legal and _DECLINE in legal:
            self._interrupted = rest
        elif rest[0] in legal if waiting else game.seat == seat:
            self.queued.extend(rest)

    def undo(self) -> None:
        game = self.game
        game.undo()
        while len(game.history) in self._follow_ons and game.can_undo:
            game.undo()
        del self.events[len(game.history) + 1 :]
        self.queued.clear()
        self._interrupted.clear()
        self.cancel_thinking()

    def redo(self) -> None:
        game = self.game
        self.events.append(game.redo())
        while len(game.history) in self._follow_ons and game.can_redo:
            self.events.append(game.redo())
        self.cancel_thinking()

    def think(self, bot: str | None = None) -> None:
        """Have a bot make the pending decision: by default the seat's own, if it has one."""
        bot = bot or self.players.get(self.game.seat or "", HUMAN)
        if bot != HUMAN and not self.thinking:
            self.thinker, self._thought = bot, self._bot_worker.ask(self.game, bot)

    def decision(self) -> str | None:
        """What the bot has chosen, once it has."""
        if not (self._thought and self._thought.done()):
            return None
        thought, self._thought = self._thought, None
        return thought.result().commands[0]

    def seek_hint(self) -> None:
        if not self._hinting:
            self.aids.add(Aid.HINT)
            self._hinting = self._bot_worker.ask(self.game, HINT_BOT, explain=True)

    def collect_hint(self) -> Advice | None:
        """The hint, if it has just arrived."""
        if not (self._hinting and self._hinting.done()):
            return None
        hinting, self._hinting = self._hinting, None
        self.hint = hinting.result()
        return self.hint

    def cancel_thinking(self) -> None:
        for future in (self._thought, self._hinting):
            if future:
                future.cancel()
        self._thought = self._hinting = self.hint = None
