"""Bots think in another process, so that the window never freezes. Imports no pygame."""

import multiprocessing
import signal
import traceback
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from game.core.game import Game, Step
from game.core.source import Json, Source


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


def _advice(game: Game[Any], name: str, explain: bool) -> Advice:
    from game.ai import bot
    from game.core.chance import derive_seed

    # A bot is made for each decision, so that a loaded game goes on as it would have.
    player = bot(name, derive_seed(game.seed, "bot", len(game.history)))
    if not explain:
        return Advice((str(player.choose(game)),))
    plan = player.advise(game)
    return Advice(tuple(map(str, plan.commands)), plan.reason)


def _serve(line: Connection) -> None:
    """Answer until the line closes, as it does even when the window is killed."""
    from game.library import compile_rules

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        while True:
            question: _Question = line.recv()
            answer: Advice | str
            try:
                game = Game(compile_rules(question.source), question.source, question.seed)
                game.state = game.rules.restore(question.snapshot)
                game.history = question.history
                answer = _advice(game, question.bot, question.explain)
            except Exception:
                answer = traceback.format_exc()
            line.send(answer)
    except (EOFError, OSError):
        return


class Thinker:
    """Thinks on the spot, which suits tests."""

    def ask(self, game: Game[Any], bot: str, explain: bool = False) -> Future[Advice]:
        future: Future[Advice] = Future()
        future.set_result(_advice(game.copy(), bot, explain))
        return future

    def prepare(self) -> None:
        """A question is likely soon."""

    def close(self) -> None:
        """No more questions will come."""


class BackgroundThinker(Thinker):
    def __init__(self) -> None:
        self._courier = ThreadPoolExecutor(1, "thinker")
        self.process: BaseProcess | None = None
        self._ours: Connection | None = None
        self._closed = False

    def ask(self, game: Game[Any], bot: str, explain: bool = False) -> Future[Advice]:
        snapshot = game.rules.snapshot(game.state)
        question = _Question(game.source, game.seed, snapshot, game.history.copy(), bot, explain)
        return self._courier.submit(self._relay, question)

    def prepare(self) -> None:
        self._courier.submit(self._line)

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
