"""What was read from some files, kept for as long as none of them is touched."""

import os
import threading
import time
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

K = TypeVar("K")
V = TypeVar("V")

_KEPT = 32
_SETTLING_NS = 2 * 10**9
"""The coarsest file clocks tick this slowly, so a younger file could change again unnoticed."""

_Stamp = tuple[int, ...]
"""A file's two times of change, its size and its identity; empty if there is no such file."""

_lock = threading.Lock()


class _Entry(NamedTuple, Generic[V]):
    value: V
    files: list[str]
    stamps: list[_Stamp]


class FileCache(Generic[V]):
    def __init__(self) -> None:
        self._entries: dict[Hashable, _Entry[V]] = {}

    def get(self, key: Hashable) -> V | None:
        """None if any of its files has changed. No file is opened."""
        last = self._entries.get(key)
        return last.value if last and last.stamps == list(map(_stamp, last.files)) else None

    def put(self, key: Hashable, value: V, files: Iterable[Path], began: int) -> None:
        """``began`` is ``time.time_ns()`` from before the files were read."""
        names = [str(file) for file in dict.fromkeys(files)]
        stamps = list(map(_stamp, names))
        unsettled = range(began - _SETTLING_NS, time.time_ns() + _SETTLING_NS)
        if not any(moment in unsettled for stamp in stamps for moment in stamp[:2]):
            remember(self._entries, key, _Entry(value, names, stamps))


def remember(cache: dict[K, V], key: K, value: V) -> V:
    """Store and return a value, dropping the oldest entry if the cache is full."""
    with _lock:
        cache[key] = value
        if len(cache) > _KEPT:
            del cache[next(iter(cache))]
    return value


def _stamp(file: str) -> _Stamp:
    try:
        status = os.stat(file)  # noqa: PTH116 (making a Path costs as much as the call)
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
