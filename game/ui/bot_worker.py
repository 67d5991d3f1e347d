"""Bots think in another process, so that the window never freezes. Imports no pygame."""

import multiprocessing
import signal
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache, partial
from itertools import count
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from game.core.chance import derive_seed
from game.core.game import Game, Step
from game.core.ruleset import Ruleset
from game.core.source import Json, Source

if TYPE_CHECKING:
    from game.ai import Bot


T = TypeVar("T")
Query = Callable[[Ruleset[Any], Any], T]
"""Takes rules and a state. It and its answer must pickle."""
Work = Callable[[Game[Any]], Iterator[T | None]]
"""Yields ever better answers, and None where it only pauses. It and they must pickle."""

_SLICE = 0.05
"""Seconds after which a job stands aside at its next pause."""


class Advice(NamedTuple):
    commands: tuple[str, ...]
    reason: str = ""


class BotFailure(Exception):
    """A bot raised an error, or its process was ended."""


class _Question(NamedTuple):
    """The process remembers the last one, so only what has changed since is sent."""

    source: Source | None
    seed: int
    snapshot: Json
    steps_kept: int
    new_steps: list[Step]
    task: "Callable[[BotWorker, Game[Any]], Future[Any]]"


class _Failure(NamedTuple):
    trace: str


class _Progress(NamedTuple):
    answer: Any
    """The newest of this slice, if it gave any."""
    is_done: bool


class BotWorker:
    """Thinks on the spot, which suits tests."""

    searches_unasked = False
    """Whether it can look for sure wins at each decision without holding the window up."""

    def __init__(self) -> None:
        # A bot is kept, as it remembers the rest of its plan.
        self._bot = lru_cache(maxsize=8)(_new_bot)
        self._jobs: dict[str, tuple[int, Iterator[Any]]] = {}

    def ask(self, game: Game[Any], bot: str, explain: bool = False) -> Future[Advice]:
        player = self._bot(bot, game.seed)
        if explain:
            plan = player.advise(game.copy())
            return _done(Advice(tuple(map(str, plan.commands)), plan.reason))
        return _done(Advice((str(player.choose(game.copy())),)))

    def work_out(self, game: Game[Any], query: Query[T]) -> Future[T]:
        """Anything else about the position that takes too long for a frame."""
        return _done(query(game.rules, game.state.copy()))

    def advance(
        self, game: Game[Any], kind: str, number: int, work: Work[T], seconds: float = 0
    ) -> Future[_Progress]:
        """A slice of a ``Job``. Only the latest job of each kind is kept."""
        if kind not in self._jobs or self._jobs[kind][0] != number:
            self._jobs[kind] = number, work(game)
        newest, deadline = None, time.monotonic() + seconds
        for answer in self._jobs[kind][1]:
            newest = newest if answer is None else answer
            if time.monotonic() >= deadline:
                return _done(_Progress(newest, False))
        del self._jobs[kind]
        return _done(_Progress(newest, True))

    def prepare(self, game: Game[Any]) -> None:
        """A question about this game is likely soon."""

    def close(self) -> None:
        """No more questions will come."""


class Job(Generic[T]):
    """Long work, done a slice at a time so that a bot that must move hardly waits for it."""

    _numbers = count()

    def __init__(self, worker: BotWorker, kind: str, game: Game[Any], work: Work[T]) -> None:
        self.latest: T | None = None
        self.failure = ""
        """Why it stopped early, if it did."""
        self._advance = partial(worker.advance, game.copy(), kind, next(self._numbers), work)
        self._slice: Future[_Progress] | None = self._advance()

    def poll(self) -> bool:
        """It goes on only while it is polled. Returns whether there is news."""
        if not (self._slice and self._slice.done()):
            return False
        try:
            answer, is_done = self._slice.result()
        except BotFailure as failure:
            self.failure, self._slice = str(failure).strip().splitlines()[-1], None
            return True
        self._slice = None if is_done else self._advance()
        self.latest = self.latest if answer is None else answer
        return answer is not None

    def cancel(self) -> None:
        if self._slice:
            self._slice.cancel()
        self._slice = None


def _done(answer: T) -> Future[T]:
    future: Future[T] = Future()
    future.set_result(answer)
    return future


def _new_bot(name: str, seed: int) -> "Bot":
    from game.ai import bot

    return bot(name, derive_seed(seed, "bot"))


def _serve(line: Connection) -> None:
    """Answer until the line closes, as it does even when the window is killed."""
    from game.library import compile_rules

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    bot_worker, source, history = BotWorker(), None, list[Step]()
    try:
        while True:
            question: _Question = line.recv()
            source = question.source or source
            history[question.steps_kept :] = question.new_steps
            try:
                assert source
                game = Game(compile_rules(source), source, question.seed)
                game.state = game.rules.restore(question.snapshot)
                game.history = history.copy()
                answer = question.task(bot_worker, game).result()
            except Exception:
                answer = _Failure(traceback.format_exc())
            line.send(answer)
    except (EOFError, OSError):
        return


class BackgroundBotWorker(BotWorker):
    searches_unasked = True

    def __init__(self) -> None:
        super().__init__()
        self._courier = ThreadPoolExecutor(1, "thinker")
        self.process: BaseProcess | None = None
        self._ours: Connection | None = None
        self._closed = False
        self._sent: tuple[Source | None, list[Step]] = (None, [])

    def ask(self, game: Game[Any], bot: str, explain: bool = False) -> Future[Advice]:
        return self._submit(game, partial(BotWorker.ask, bot=bot, explain=explain))

    def work_out(self, game: Game[Any], query: Query[T]) -> Future[T]:
        return self._submit(game, partial(BotWorker.work_out, query=query))

    def advance(
        self, game: Game[Any], kind: str, number: int, work: Work[T], seconds: float = _SLICE
    ) -> Future[_Progress]:
        task = partial(BotWorker.advance, kind=kind, number=number, work=work, seconds=seconds)
        return self._submit(game, task)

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
            self.process, self._ours, self._sent = process, ours, (None, [])
        return self._ours

    def _submit(self, game: Game[Any], task: Callable[..., Future[T]]) -> Future[T]:
        snapshot = game.rules.snapshot(game.state)
        whole = _Question(game.source, game.seed, snapshot, 0, game.history.copy(), task)
        return self._courier.submit(self._relay, whole)

    def _abridged(self, whole: _Question) -> _Question:
        (source, sent), steps = self._sent, whole.new_steps
        self._sent = whole.source, steps
        kept = min(len(sent), len(steps))
        if sent[:kept] != steps[:kept]:
            kept = next(n for n in range(kept) if sent[n] != steps[n])
        news = None if whole.source is source else whole.source
        return whole._replace(source=news, steps_kept=kept, new_steps=steps[kept:])

    def _relay(self, whole: _Question) -> Any:
        for _ in range(2):
            line = self._line()
            try:
                line.send(self._abridged(whole))
                answer = line.recv()
            except (EOFError, OSError):
                self._ours = None
                continue
            if isinstance(answer, _Failure):
                raise BotFailure(answer.trace)
            return answer
        raise BotFailure("the bots' process keeps ending")
