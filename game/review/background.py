"""A review in another process, so that the window never waits for it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Collection
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from game.core.game import Game, Step
from game.core.source import Source
from game.review.findings import Review

_NICENESS = 5


class Reviewer:
    """``latest`` is replaced by ever sharper reviews, until the last or until it is closed."""

    def __init__(self, game: Game[Any], seats: Collection[str]) -> None:
        self.latest: Review | None = None
        self.failure = ""
        """Why it stopped early, if it did."""
        self._closed = threading.Event()
        job = game.source, game.seed, game.history.copy(), tuple(seats)
        # Even starting a process waits for it to read its arguments.
        threading.Thread(target=self._listen, args=job, name="reviewer", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _listen(self, *job: Any) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(target=_serve, args=(theirs, *job), daemon=True)
        try:
            with theirs:
                process.start()
            while not (self._closed.is_set() or self.failure or self._is_done()):
                if ours.poll(0.1):
                    self._take(ours.recv())
        except (EOFError, OSError):
            self.failure = "its process was ended"
        finally:
            ours.close()
            if process.pid:
                process.kill()
                process.join()

    def _is_done(self) -> bool:
        return self.latest is not None and self.latest.progress == 1

    def _take(self, answer: Review | str) -> None:
        if isinstance(answer, Review):
            self.latest = answer
        else:
            self.failure = answer


def _serve(
    line: Connection, source: Source, seed: int, history: list[Step], seats: tuple[str, ...]
) -> None:
    """It ends when the line closes, as that does even when the window is killed."""
    from game.library import start
    from game.review.reviewing import reviews

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(OSError):
        try:
            game = start(source, seed)
            game.history = history
            for number, review in enumerate(reviews(game, seats)):
                line.send(review)
                if not number and sys.platform != "win32":
                    os.nice(_NICENESS)
        except Exception as error:
            line.send(f"{type(error).__name__}: {error}")
