"""Spreads a batch over this process, the local cores or a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import contextmanager
from typing import Any, Self

from game.lab.batch import Batch
from game.lab.results import Results
from game.lab.runner import Played, Stop, never, play_several, play_until

Task = Future[tuple[list[Played], float]]

_TASK_SECONDS = 0.15
"""Quick games travel together, so that sending them costs little beside playing them."""
_GRACE_SECONDS = 2
"""For workers to drop unwanted games, which they do between commands, before they are replaced."""
_POLL_SECONDS = 0.05
_CONNECT_SECONDS = 10
_RESTARTS = 2
_NICENESS = 5

_stop: Stop = never
"""In a local worker: whether its parent has lost interest in the games that it was given."""


class WorkersLost(Exception):
    """The workers cannot be reached, or keep dying. The games so far are sound."""


def cores() -> int:
    from joblib import cpu_count  # slow to import, and one job needs none of it

    return int(cpu_count())


class Workers:
    """Plays in the calling process. Its subclasses play elsewhere, with the same results."""

    @staticmethod
    def hire(jobs: int | None = None, scheduler: str | None = None) -> "Workers":
        """By default, one for each core. Raises WorkersLost."""
        if scheduler:
            return Cluster(scheduler)
        jobs = jobs or cores()
        return Workers() if jobs == 1 else LocalCores(jobs)

    def play(self, batch: Batch, numbers: Iterable[int], stop: Stop) -> Iterator[Played]:
        """Yields games as they end, in any order, until told to stop. Raises WorkersLost."""
        return play_until(batch, numbers, stop)

    def close(self) -> None:
        pass

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Remote(Workers):
    """Keeps only a few tasks under way, so memory is steady and stopping is prompt."""

    def play(self, batch: Batch, numbers: Iterable[int], stop: Stop) -> Iterator[Played]:
        waiting = deque(numbers)
        tasks: dict[Task, list[int]] = {}
        size, restarts = 1, 0
        try:
            while (waiting or tasks) and not stop():
                try:
                    room = 2 * self._width()
                    while waiting and len(tasks) < room:
                        share = [waiting[n] for n in range(min(size, len(waiting) // room) or 1)]
                        tasks[self._submit(batch, share)] = [waiting.popleft() for _ in share]
                    done = wait(tasks, _POLL_SECONDS, FIRST_COMPLETED).done
                    ended = [task.result() for task in done]
                except (Exception, CancelledError) as error:
                    restarts += 1
                    if restarts > _RESTARTS and not stop():
                        raise WorkersLost(f"the workers keep failing: {error!r}") from error
                    waiting.extend(number for share in tasks.values() for number in share)
                    self._recover(tasks)
                    tasks.clear()
                    continue
                for task, (games, seconds) in zip(done, ended, strict=True):
                    del tasks[task]
                    size, restarts = int(_TASK_SECONDS * len(games) / (seconds or 1)), 0
                    yield from games
        finally:
            if tasks:
                self._abandon(tasks)

    def _width(self) -> int:
        """How many games can be played at once."""
        raise NotImplementedError

    def _submit(self, batch: Batch, numbers: list[int]) -> Task:
        raise NotImplementedError

    def _abandon(self, tasks: Iterable[Task]) -> None:
        raise NotImplementedError

    def _recover(self, tasks: Iterable[Task]) -> None:
        """After a failure, get ready to be given these tasks again."""
        self._abandon(tasks)


class LocalCores(_Remote):
    """joblib's processes. They stay up between batches, so that a rerun starts at once."""

    def __init__(self, jobs: int, *, background: bool = False) -> None:
        """In the background they give way to the window."""
        self._jobs = jobs
        self._background = background
        self._pool: Any = None
        self._unwanted: Any = None

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.shutdown(kill_workers=True)

    def _width(self) -> int:
        return self._jobs

    def _submit(self, batch: Batch, numbers: list[int]) -> Task:
        from joblib.externals.loky import ProcessPoolExecutor
        from joblib.externals.loky.backend import get_context

        if self._pool is None:
            self._unwanted = get_context().Event()
            self._pool = ProcessPoolExecutor(
                self._jobs,
                initializer=_settle_in,
                initargs=(os.getpid(), self._background, self._unwanted),
                env={"OPENBLAS_NUM_THREADS": "1"},
            )
        with _deaf_to_ctrl_c():
            task: Task = self._pool.submit(_play_while_wanted, batch, numbers)
        return task

    def _abandon(self, tasks: Iterable[Task]) -> None:
        self._unwanted.set()
        if wait(tasks, _GRACE_SECONDS).not_done:
            self.close()
        else:
            self._unwanted.clear()

    def _recover(self, tasks: Iterable[Task]) -> None:
        self.close()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Processes started meanwhile inherit this, so that none dies noisily while it is starting."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _play_while_wanted(batch: Batch, numbers: list[int]) -> tuple[list[Played], float]:
    return play_several(batch, numbers, _stop)


def _settle_in(parent: int, background: bool, unwanted: threading.Event) -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""
    global _stop  # An event can be handed to a process only as it starts.
    _stop = unwanted.is_set
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if background and hasattr(os, "nice"):
        os.nice(_NICENESS)

    def follow_parent() -> None:
        process = multiprocessing.parent_process()
        if process and process.sentinel is not None:  # On Windows, whose orphans keep their ppid.
            process.join()
        else:
            while sys.platform == "win32" or os.getppid() == parent:
                time.sleep(1)
        os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


class Cluster(_Remote):
    """A Dask scheduler, which hands the games of a worker that stops to the others."""

    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise WorkersLost('a cluster needs Dask: pip install "yogah[cluster]"') from None
        connect: Any = Client
        try:
            self._client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise WorkersLost(
                f'no Dask scheduler answers at "{address}" ({error}); start one with '
                '"dask scheduler", and give the address that it prints'
            ) from None
        self._executor = self._client.get_executor(pure=False)

    def close(self) -> None:
        self._client.close()

    def _width(self) -> int:
        return max(1, sum(self._client.nthreads().values()))

    def _submit(self, batch: Batch, numbers: list[int]) -> Task:
        task: Task = self._executor.submit(play_several, batch, numbers)
        return task

    def _abandon(self, tasks: Iterable[Task]) -> None:
        for task in tasks:
            task.cancel()


def simulate(batch: Batch, jobs: int | None = 1, scheduler: str | None = None) -> Results:
    """Play a whole batch. Raises WorkersLost."""
    results = Results(batch)
    with Workers.hire(jobs, scheduler) as workers:
        for played in workers.play(batch, results.missing(), never):
            results.add(played)
    return results
