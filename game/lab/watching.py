"""Notices when a scenario's files are saved."""

import time
from collections.abc import Iterable
from pathlib import Path

_GLANCE_SECONDS = 0.1

_Stamp = tuple[int, int, int] | None


class Watch:
    """Glances at a handful of files, so it sees a save however an editor makes it.

    A system's notifications would miss folders that do not exist yet, and network drives.
    """

    def __init__(self) -> None:
        self._read: dict[Path, _Stamp] = {}
        self._seen = self._read
        self._next_glance = 0.0

    def follow(self, files: Iterable[Path]) -> None:
        """Call it before reading them, so that a save during the reading is not missed."""
        self._read = self._seen = {file: _stamp(file) for file in files}

    def saved(self) -> bool:
        """True once they have changed and then held still, as a save can take several writes."""
        if time.monotonic() < self._next_glance:
            return False
        self._next_glance = time.monotonic() + _GLANCE_SECONDS
        before, self._seen = self._seen, {file: _stamp(file) for file in self._read}
        return self._seen == before != self._read


def _stamp(file: Path) -> _Stamp:
    try:
        status = file.stat()
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size, status.st_ino)
