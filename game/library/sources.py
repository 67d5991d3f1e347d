"""Opens scenarios and compiles their rules, doing neither twice for the same content."""

import os
import threading
import time
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.content.data_folders import user_folder
from game.content.layouts import Layout
from game.content.pictures import Gallery
from game.content.scenarios import find_scenario
from game.core.errors import ContentError
from game.core.ruleset import Ruleset
from game.core.source import Source
from game.core.storage import PathLike
from game.library.unchecked_scenario import Changes, Draft, read_draft

K = TypeVar("K")
V = TypeVar("V")

_KEPT = 32
_SETTLING_NS = 2 * 10**9
"""The coarsest file clocks tick this slowly, so a younger file could change again unnoticed."""

_Mark = tuple[int, ...]
"""A file's two times of change, its size and its identity; empty if there is no such file."""


class _Reading(NamedTuple):
    draft: Draft
    files: list[str]
    marks: list[_Mark]


_readings: dict[tuple[str, Path], _Reading] = {}
_compiled: dict[str, Ruleset[Any]] = {}
_lock = threading.Lock()


def open_source(
    name_or_path: PathLike, changes: Changes | None = None, layout: str | None = None
) -> Source:
    """A scenario that is sure to compile. Raises ContentError with all that is wrong in it."""
    draft = _current_draft(name_or_path).in_layout(layout)
    return _proven(draft.changed(changes) if changes else draft)


def layouts(name_or_path: PathLike) -> tuple[Layout, ...]:
    """The default is the first. Raises ContentError only if the file cannot be read."""
    return _current_draft(name_or_path).layouts


def changed(source: Source, changes: Changes) -> Source:
    """A copy with new values at some dotted paths. Raises ContentError."""
    return _proven(Draft.of(source).changed(changes))


def compile_rules(source: Source) -> Ruleset[Any]:
    """Raises ContentError."""
    if known := _compiled.get(source.digest):
        return known
    return _remember(_compiled, source.digest, Draft.of(source).compiled())


def watched_files(name_or_path: PathLike) -> list[Path]:
    """The files whose saving could change a scenario, even a broken one. Some may not exist."""
    try:
        draft = _current_draft(name_or_path)
        files = (*draft.files, *Gallery(draft.source).files())
    except ContentError:
        files = (find_scenario(name_or_path),)
    return list(dict.fromkeys(file.resolve() for file in files if "\0" not in str(file)))


def _proven(draft: Draft) -> Source:
    if not draft.is_whole or draft.source.digest not in _compiled:
        _remember(_compiled, draft.source.digest, draft.compiled())
    return draft.source


def _current_draft(name_or_path: PathLike) -> Draft:
    """Scripts start thousands of games a second, so untouched files are not even opened."""
    key = (os.fspath(name_or_path), user_folder())
    last = _readings.get(key)
    if last and last.marks == list(map(_mark, last.files)):
        return last.draft
    began = time.time_ns()
    draft = read_draft(find_scenario(name_or_path))
    files = [str(file) for file in dict.fromkeys(draft.files)]
    marks = list(map(_mark, files))
    unsettled = range(began - _SETTLING_NS, time.time_ns() + _SETTLING_NS)
    if draft.is_whole and not any(moment in unsettled for mark in marks for moment in mark[:2]):
        _remember(_readings, key, _Reading(draft, files, marks))
    return draft


def _mark(file: str) -> _Mark:
    try:
        status = os.stat(file)  # noqa: PTH116 (making a Path costs as much as the call)
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _remember(cache: dict[K, V], key: K, value: V) -> V:
    with _lock:
        cache[key] = value
        if len(cache) > _KEPT:
            del cache[next(iter(cache))]
    return value
