"""Opens scenarios and compiles their rules, doing neither twice for the same content."""

import os
import time
from pathlib import Path
from typing import Any

from game.content.data_folders import user_folder
from game.content.file_cache import FileCache, remember
from game.content.layouts import Layout
from game.content.pictures import Gallery
from game.content.scenarios import find_scenario, house_folder
from game.core.errors import ContentError
from game.core.ruleset import Ruleset
from game.core.source import Changes, Source
from game.core.storage import PathLike
from game.library.drafts import Draft, read_draft

_drafts = FileCache[Draft]()
_compiled: dict[str, Ruleset[Any]] = {}


def open_source(
    name_or_path: PathLike, changes: Changes | None = None, layout: str | None = None
) -> Source:
    """A scenario that is sure to compile. Raises ContentError with all that is wrong in it."""
    draft = _current_draft(name_or_path).in_layout(layout)
    return checked_source(draft.changed(changes) if changes else draft)


def layouts(name_or_path: PathLike) -> tuple[Layout, ...]:
    """The first is the default. Raises ContentError only if the file cannot be read."""
    return _current_draft(name_or_path).layouts


def changed(source: Source, changes: Changes) -> Source:
    """A copy with new values at some dotted paths. Raises ContentError."""
    return checked_source(Draft.of(source).changed(changes))


def compile_rules(source: Source) -> Ruleset[Any]:
    """Raises ContentError."""
    if known := _compiled.get(source.digest):
        return known
    return remember(_compiled, source.digest, Draft.of(source).compiled())


def watched_files(name_or_path: PathLike) -> list[Path]:
    """The files whose saving could change a scenario, even a broken one. Some may not exist."""
    try:
        draft = _current_draft(name_or_path)
        files = (*draft.files, *Gallery(draft.source).files())
    except ContentError:
        files = (find_scenario(name_or_path),)
    return list(dict.fromkeys(file.resolve() for file in files if "\0" not in str(file)))


def checked_source(draft: Draft) -> Source:
    """A draft's source, once it is known to compile. Raises ContentError."""
    if not draft.is_whole or draft.source.digest not in _compiled:
        remember(_compiled, draft.source.digest, draft.compiled())
    return draft.source


def _current_draft(name_or_path: PathLike) -> Draft:
    """Scripts start thousands of games a second, so untouched files are not even opened."""
    key = (os.fspath(name_or_path), user_folder())
    if known := _drafts.get(key):
        return known
    began = time.time_ns()
    draft = read_draft(find_scenario(name_or_path))
    if draft.is_whole:
        # The folder changes when a house file is added, under whichever name.
        _drafts.put(key, draft, (*draft.files, house_folder()), began)
    return draft
