"""Spreads a batch over this process, the local cores or a Dask cluster."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from typing import Any, Self

from game.lab import process_pool
from game.lab.batch import Batch
from game.lab.process_pool import ProcessPool
from game.lab.results import Results
from game.lab.runner import Played, Stop, never, play_several, play_until

Task = Future[tuple[list[Played], float]]
Order = tuple[Batch, Iterable[int]]
"""A batch, and the numbers of the games of it that are wanted."""

_TASK_SECONDS = 0.15
"""Quick games travel together, so that sending them costs little beside playing them."""
_GRACE_SECONDS = 2
"""For workers to drop unwanted games, which they do between commands, before they are replaced."""
_POLL_SECONDS = 0.05
_CONNECT_SECONDS = 10
_RESTARTS = 2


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

    def play_all(self, orders: Sequence[Order], stop: Stop) -> Iterator[tuple[int, Played]]:
        """Several batches as one, so that no core waits between them. Says whose each game is."""
        for place, (batch, numbers) in enumerate(orders):
            for played in self.play(batch, numbers, stop):
                yield place, played

    def close(self) -> None:
        pass

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Remote(Workers):
    """Keeps only a few tasks under way, so memory is steady and stopping is prompt."""

    def play(self, batch: Batch, numbers: Iterable[int], stop: Stop) -> Iterator[Played]:
        return (played for _, played in self.play_all([(batch, numbers)], stop))

    def play_all(self, orders: Sequence[Order], stop: Stop) -> Iterator[tuple[int, Played]]:
        waiting = {place: left for place, order in enumerate(orders) if (left := deque(order[1]))}
        tasks: dict[Task, tuple[int, list[int]]] = {}
        size, restarts = 1, 0
        try:
            while (waiting or tasks) and not stop():
                try:
                    room = 2 * self._width()
                    while waiting and len(tasks) < room:
                        place, left = next(iter(waiting.items()))
                        fair = sum(map(len, waiting.values())) // room
                        share = [left[n] for n in range(min(size, fair, len(left)) or 1)]
                        task = self._submit(orders[place][0], share)
                        tasks[task] = place, [left.popleft() for _ in share]
                        if not left:
                            del waiting[place]
                    done = wait(tasks, _POLL_SECONDS, FIRST_COMPLETED).done
                    ended = [task.result() for task in done]
                except (Exception, CancelledError) as error:
                    restarts += 1
                    if restarts > _RESTARTS and not stop():
                        raise WorkersLost(f"the workers keep failing: {error!r}") from error
                    for place, share in tasks.values():
                        waiting.setdefault(place, deque()).extend(share)
                    self._recover(tasks)
                    tasks.clear()
                    continue
                for task, (games, seconds) in zip(done, ended, strict=True):
                    place, _ = tasks.pop(task)
                    size, restarts = int(_TASK_SECONDS * len(games) / (seconds or 1)), 0
                    yield from ((place, played) for played in games)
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
    """Processes that stay up between batches, so that a rerun starts at once."""

    def __init__(self, jobs: int, *, background: bool = False) -> None:
        """In the background they give way to the window."""
        self._jobs = jobs
        self._background = background
        self._pool: ProcessPool | None = None

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.close()

    def _width(self) -> int:
        return self._jobs

    def _submit(self, batch: Batch, numbers: list[int]) -> Task:
        self._pool = self._pool or ProcessPool(self._jobs, self._background)
        return self._pool.submit(play_several, batch, numbers, process_pool.is_called_off)

    def _abandon(self, tasks: Iterable[Task]) -> None:
        if self._pool and not self._pool.call_off(tasks, _GRACE_SECONDS):
            self.close()

    def _recover(self, tasks: Iterable[Task]) -> None:
        self.close()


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
