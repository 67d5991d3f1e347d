"""The standard library's pool of processes, made fit for a desktop program.

It runs in a frozen build too, where the program is its own worker: see ``freeze_support``.
"""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType
from typing import Any, TypeVar

T = TypeVar("T")

_NICENESS = 5
_MOST_ON_WINDOWS = 61

_called_off = ctypes.c_bool()
"""In a worker, this is memory that it shares with its parent."""


def is_called_off() -> bool:
    """For a task to ask: whether nobody is waiting for it any more."""
    return _called_off.value


class ProcessPool:
    def __init__(self, size: int, background: bool) -> None:
        """In the background, its processes give way to the window."""
        self._spawner = _Spawner()
        # Unlike an Event it has no lock, which a dying worker could take with it.
        self._called_off = self._spawner.RawValue(ctypes.c_bool)
        size = min(size, _MOST_ON_WINDOWS) if sys.platform == "win32" else size
        self._executor = ProcessPoolExecutor(
            size, self._spawner, _settle_in, (background, self._called_off)
        )

    def submit(self, task: Callable[..., T], *arguments: object) -> Future[T]:
        return self._executor.submit(task, *arguments)

    def call_off(self, tasks: Iterable[Future[Any]], seconds: float) -> bool:
        """Returns whether they all stopped in time."""
        self._called_off.value = True
        busy = wait(tasks, seconds).not_done
        self._called_off.value = False
        return not busy

    def close(self) -> None:
        """At once, whatever is running."""
        for worker in self._spawner.workers:
            if worker.pid:
                worker.kill()
        self._executor.shutdown()


class _Spawner(SpawnContext):
    """Spawns on every system, since forking a process that has threads or a window is unsafe."""

    def __init__(self) -> None:
        self.workers: list[SpawnProcess] = []

    def Process(self, **details: Any) -> SpawnProcess:  # type: ignore[override]
        self.workers.append(_Worker(**details))
        return self.workers[-1]


class _Worker(SpawnProcess):
    def start(self) -> None:
        with _deaf_to_ctrl_c(), _script_hidden():
            super().start()


@contextmanager
def _script_hidden() -> Iterator[None]:
    """Or each worker would run the caller's script again, unless that guards against it."""
    script = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = script


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process started meanwhile inherits this, and so does not die noisily as it starts."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in(background: bool, called_off: ctypes.c_bool) -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""
    global _called_off  # Shared memory can be handed to a process only as it starts.
    _called_off = called_off
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # numpy would start a thread for each core.
    if background and hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
