"""Notices when a scenario's files are saved."""

import os
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

_QUIET_SECONDS = 0.1
"""A save can take several writes, so it counts once the files have been still for this long."""


class Watch:
    def __init__(self) -> None:
        self._looks: Iterator[bool] = iter(())
        self._changed = False
        self._next_look = 0.0

    def follow(self, files: Iterable[Path]) -> None:
        """Call it before reading them, so that a save during the reading is not missed."""
        self._looks = _looks(set(files))
        self._changed = next(self._looks, False)  # The first look starts the watcher.

    def saved(self) -> bool:
        """Whether they have changed since ``follow``. It does not wait."""
        if time.monotonic() < self._next_look:
            return False
        self._next_look = time.monotonic() + _QUIET_SECONDS
        if next(self._looks, False):
            self._changed = True
            return False
        return self._changed


def _looks(files: set[Path]) -> Iterator[bool]:
    """Each item says whether any of the files has changed since the last item."""
    from watchfiles import Change, watch  # It is slow to import.

    # Editors save by replacing a file, so folders are watched. An absent file may have none yet.
    present = set(filter(os.path.exists, files))
    folders = {next(filter(os.path.isdir, file.parents), file.parent) for file in files}
    above = {folder for file in present for folder in file.parents}
    batches = watch(
        *folders,
        watch_filter=None,
        recursive=False,
        debounce=1,
        step=1,
        rust_timeout=1,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    try:
        for batch in batches:
            come = set(filter(os.path.exists, files - present))
            present |= come
            yield bool(come) or any(
                Path(path) in files or (Path(path) in above and change is not Change.modified)
                for change, path in batch
            )
    except RuntimeError:
        yield True  # It stops at a neighbour whose name is not UTF-8, and may have missed a save.
    except UnicodeError:
        return  # It cannot watch a folder with such a name at all.
