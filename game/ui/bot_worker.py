"""Bots think in another process, so that the window never freezes. Imports no pygame."""

import multiprocessing
import signal
import traceback
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.chance import derive_seed
from game.core.game import Game, Step
from game.core.source import Json, Source

if TYPE_CHECKING:
    from game.ai import Bot


class Advice(NamedTuple):
    commands: tuple[str, ...]
    reason: str = ""


class BotFailure(Exception):
    """A bot raised an error, or its process was ended."""


class _Question(NamedTuple):
    source: Source
    seed: int
    snapshot: Json
    history: list[Step]
    bot: str
    explain: bool


class BotWorker:
    """Thinks on the spot, which suits tests."""

    def __init__(self) -> None:
        # A bot is kept, as it remembers the rest of its plan.
        self._bot = lru_cache(maxsize=8)(_new_bot)

    def ask(self, game: Game[Any], bot: str, explain: bool = False) -> Future[Advice]:
        player = self._bot(bot, game.seed)
        future: Future[Advice] = Future()
        if explain:
            plan = player.advise(game.copy())
            future.set_result(Advice(tuple(map(str, plan.commands)), plan.reason))
        else:
            future.set_result(Advice((str(player.choose(game.copy())),)))
        return future

    def prepare(self, game: Game[Any]) -> None:
        """A question about this game is likely soon."""

    def close(self) -> None:
        """No more questions will come."""


def _new_bot(name: str, seed: int) -> "Bot":
    from game.ai import bot

    return bot(name, derive_seed(seed, "bot"))


def _serve(line: Connection) -> None:
    """Answer until the line closes, as it does even when the window is killed."""
    from game.library import compile_rules

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    bot_worker = BotWorker()
    try:
        while True:
            question: _Question = line.recv()
            answer: Advice | str
            try:
                game = Game(compile_rules(question.source), question.source, question.seed)
                game.state = game.rules.restore(question.snapshot)
                game.history = question.history
                answer = bot_worker.ask(game, question.bot, question.explain).result()
            except Exception:
                answer = traceback.format_exc()
            line.send(answer)
    except (EOFError, OSError):
        return


class BackgroundBotWorker(BotWorker):
    def __init__(self) -> None:
        super().__init__()
        self._courier = ThreadPoolExecutor(1, "thinker")
        self.process: BaseProcess | None = None
        self._ours: Connection | None = None
        self._closed = False

    def ask(self, game: Game[Any], bot: str, explain: bool = False) -> Future[Advice]:
        snapshot = game.rules.snapshot(game.state)
        question = _Question(game.source, game.seed, snapshot, game.history.copy(), bot, explain)
        return self._courier.submit(self._relay, question)

    def prepare(self, game: Game[Any]) -> None:
        # The first answer is slow: the process must start, and compile the rules.
        if game.seat:
            self.ask(game, "veteran", explain=True)

    def close(self) -> None:
        self._closed = True
        self._courier.shutdown(wait=False, cancel_futures=True)
        if self.process:
            self.process.kill()

    def _line(self) -> Connection:
        if self._closed:
            raise BotFailure("the window has closed")
        if not (self._ours and self.process and self.process.is_alive()):
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self.process, self._ours = process, ours
        return self._ours

    def _relay(self, question: _Question) -> Advice:
        for _ in range(2):
            line = self._line()
            try:
                line.send(question)
                answer = line.recv()
            except (EOFError, OSError):
                self._ours = None
                continue
            if isinstance(answer, Advice):
                return answer
            raise BotFailure(answer)
        raise BotFailure("the bots' process keeps ending")
