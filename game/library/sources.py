"""Opens scenarios and compiles their rules, doing neither twice for the same content."""

import threading
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.content.locator import user_folder
from game.content.scenarios import find_scenario
from game.core.errors import ContentError
from game.core.ruleset import Ruleset
from game.core.source import Source
from game.core.storage import PathLike
from game.library.drafts import Changes, Draft, read_draft

K = TypeVar("K")
V = TypeVar("V")

_KEPT = 32
_PICTURES = (".bmp", ".gif", ".jpeg", ".jpg", ".png", ".webp")


class _Reading(NamedTuple):
    draft: Draft
    contents: list[bytes | bool] | None
    """What its files held just before they were read, if it was known then which they are."""


_readings: dict[tuple[Path, ...], _Reading] = {}
_compiled: dict[str, Ruleset[Any]] = {}
_lock = threading.Lock()


def open_source(name_or_path: PathLike, changes: Changes | None = None) -> Source:
    """A scenario that is sure to compile. Raises ContentError with all that is wrong in it."""
    draft = _current_draft(find_scenario(name_or_path))
    return _proven(draft.changed(changes or {}))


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
    path = find_scenario(name_or_path)
    try:
        files = _current_draft(path).files
    except ContentError:
        files = (path,)
    return list(dict.fromkeys(file.resolve() for file in files if "\0" not in str(file)))


def _proven(draft: Draft) -> Source:
    if draft.unread or draft.map.problems or draft.source.digest not in _compiled:
        _remember(_compiled, draft.source.digest, draft.compiled())
    return draft.source


def _current_draft(path: Path) -> Draft:
    key = (path, path.absolute(), user_folder())
    last = _readings.get(key)
    contents = [_content(file) for file in last.draft.files] if last else None
    if last and last.contents == contents:
        return last.draft
    draft = read_draft(path)
    if draft.unread or draft.map.shapes is None:
        return draft
    same_files = last is not None and last.draft.files == draft.files
    return _remember(_readings, key, _Reading(draft, contents if same_files else None)).draft


def _content(file: Path) -> bytes | bool:
    try:
        # Pictures are large, and matter to the rules only by being there.
        if file.suffix.lower() in _PICTURES or not file.is_file():
            return file.exists()
        return file.read_bytes()
    except OSError:
        return True


def _remember(cache: dict[K, V], key: K, value: V) -> V:
    with _lock:
        cache[key] = value
        if len(cache) > _KEPT:
            del cache[next(iter(cache))]
    return value
