"""A batch that plays in the background, and is played again whenever its scenario changes."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace

from game.lab.batch import Batch
from game.lab.failed_games import save_failures
from game.lab.findings import ENOUGH_GAMES
from game.lab.results import Results
from game.lab.runner import Stop
from game.lab.workers import Workers


class Playtest:
    def __init__(self, workers: Workers) -> None:
        """It closes the workers when it is closed."""
        self.results: Results | None = None
        self.previous: Results | None = None
        """From before the last change, on the same seeds."""
        self.lock = threading.Lock()
        """Hold it while reading either."""
        self._workers = workers
        self._thread = ThreadPoolExecutor(1, "lab")
        self._run: Future[None] | None = None
        self._stop = threading.Event()

    @property
    def running(self) -> bool:
        return bool(self._run and not self._run.done() and not self._stop.is_set())

    @property
    def played(self) -> int:
        """Games of this run and the previous one together."""
        return sum(len(each.rows) for each in (self.results, self.previous) if each)

    @property
    def trouble(self) -> BaseException | None:
        """What ended the last run early, other than a cancel."""
        return self._run.exception() if self._run and self._run.done() else None

    def play(self, batch: Batch) -> None:
        """Start on a batch, or carry on with it if all that differs is how many games it has."""
        self.cancel()
        old = self.results
        if old and old.batch.plays_like(batch):
            old.batch = replace(batch, games=max([batch.games, *(r.number for r in old.rows[-1:])]))
        else:
            self.results = Results(batch)
            if old and old.batch.seed != batch.seed:
                self.previous = None
            elif old and _is_worth_comparing(old, self.previous):
                self.previous = old
        assert self.results is not None
        self._stop = threading.Event()
        self._run = self._thread.submit(self._play, self.results, self.previous, self._stop)

    def lend(self, job: Callable[[Workers, Stop], None]) -> None:
        """Have the workers do something else, until it is cancelled or a batch is played."""
        self.cancel()
        self._stop = threading.Event()
        self._run = self._thread.submit(job, self._workers, self._stop.is_set)

    def cancel(self) -> None:
        """The games that have finished are kept."""
        with self.lock:
            self._stop.set()

    def close(self) -> None:
        self.cancel()
        self._thread.shutdown()
        self._workers.close()

    def _play(self, results: Results, previous: Results | None, stop: threading.Event) -> None:
        self._fill(results, results.batch.games, stop)
        save_failures(results)
        # A save usually cuts a run short. Other bots may have been dropped for being slow.
        if previous and previous.batch.bots == results.batch.bots:
            self._fill(previous, results.batch.games, stop)

    def _fill(self, results: Results, games: int, stop: threading.Event) -> None:
        for played in self._workers.play(results.batch, results.missing(games), stop.is_set):
            with self.lock:
                if not stop.is_set():
                    results.add(played)


def _is_worth_comparing(results: Results, previous: Results | None) -> bool:
    """In a flurry of edits, a run that has barely begun must not replace a good baseline."""
    enough = max(ENOUGH_GAMES, previous.count() // 4 if previous else 0)
    return results.count() >= min(enough, results.batch.games)
