"""Reading and writing whole files without surprises."""

import contextlib
import difflib
import errno
import os
import re
import secrets
import stat
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from game.core.errors import ContentError, Problem

PathLike = str | os.PathLike[str]

MEGABYTE = 1_000_000

_MOST_NEIGHBOURS = 1_000
_WINDOWS_DEVICE = re.compile(
    r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *", re.IGNORECASE
)
_PAUSES = (0.01, 0.03, 0.1, 0.3)
"""Windows will not replace a file while a virus scanner or another copy of the game reads it."""


def expanded(path: PathLike) -> Path:
    """With ``~`` as the home folder, since Python and Windows' shells pass it on as typed."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's raises for an unknown user)


def is_file(path: PathLike) -> bool:
    return os.path.isfile(expanded(path))  # noqa: PTH113 (Path's raises for too long a name)


def is_reserved(name: str) -> bool:
    """Whether Windows takes a file of this name for a device, whatever follows a dot."""
    return bool(_WINDOWS_DEVICE.fullmatch(name.lower().partition(".")[0]))


def read_bounded(path: PathLike, limit: int) -> bytes:
    """A file's bytes. Raises ContentError if it is unreadable or larger than the limit."""
    source = expanded(path)
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(mode := source.stat().st_mode):
            reason = "this is a folder, not a file" if stat.S_ISDIR(mode) else "this is not a file"
        else:
            with source.open("rb") as file:
                data = file.read(limit + 1)
            if len(data) <= limit:
                return data
            reason = f"the file is too large; the limit is {limit // MEGABYTE} MB"
    except FileNotFoundError:
        reason = _missing(source)
    except (OSError, ValueError) as error:
        reason = f"the file cannot be read: {getattr(error, 'strerror', None) or error}"
    raise ContentError(Problem(str(path), None, reason))


def write_atomically(path: PathLike, data: bytes) -> None:
    """Replace a file in one step, making its folder if need be.

    Whatever fails, even the power, the file is whole: either the old one or the new. Raises
    OSError.
    """
    with _writing(path) as target:
        make_folder(target.parent)
        temporary = _temporary_in(target.parent)
        try:
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            _replace(temporary, target)
        finally:
            with contextlib.suppress(OSError):
                temporary.unlink()


def check_writable(path: PathLike) -> None:
    """Raises the OSError that ``write_atomically`` most likely would, and changes nothing."""
    with _writing(path) as target:
        temporary = _temporary_in(next(parent for parent in target.parents if parent.exists()))
        temporary.touch(exist_ok=False)
        temporary.unlink()


def make_folder(folder: Path) -> None:
    """With its parents. Raises OSError."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):
        found = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
        reason = f'"{found.name}" is a file, not a folder'
        raise NotADirectoryError(errno.ENOTDIR, reason, str(folder)) from None


@contextlib.contextmanager
def _writing(path: PathLike) -> Iterator[Path]:
    """Yields the real file behind a path. Any OSError names the path as it was given."""
    target = Path(os.path.realpath(expanded(path)))
    try:
        if target.exists() and not target.is_file():
            raise OSError(errno.EEXIST, "something that is not a file has this name")
        yield target
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error


def _temporary_in(folder: Path) -> Path:
    """The name is unique, so that two copies of the game never write into one file."""
    return folder / f".yogah-{secrets.token_hex(8)}.tmp"


def _replace(temporary: Path, target: Path) -> None:
    for pause in _PAUSES:
        try:
            temporary.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    temporary.replace(target)


def _missing(path: Path) -> str:
    names: list[str] = []
    with contextlib.suppress(OSError), os.scandir(path.parent) as entries:
        names = sorted(entry.name for entry in islice(entries, _MOST_NEIGHBOURS))
    names = [name for name in names if name != path.name]  # A broken link is listed too.
    close = [name for name in names if Path(name).stem == path.name]
    close += difflib.get_close_matches(path.name[:100], names, n=1, cutoff=0.8)
    return "there is no such file" + (f'; did you mean "{close[0]}"?' if close else "")
