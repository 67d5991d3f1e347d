"""Reading and writing whole files without surprises."""

import contextlib
import os
import secrets
import stat
from pathlib import Path

from game.core.errors import ContentError, Problem

PathLike = str | os.PathLike[str]

MEGABYTE = 1_000_000


def read_bounded(path: PathLike, limit: int) -> bytes:
    """A file's bytes. Raises ContentError if it is unreadable or larger than the limit."""
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(mode := Path(path).stat().st_mode):
            reason = f"this is {'a folder, ' * stat.S_ISDIR(mode)}not a file"
        else:
            with Path(path).open("rb") as file:
                data = file.read(limit + 1)
            if len(data) <= limit:
                return data
            reason = f"the file is larger than the limit of {limit // MEGABYTE} MB"
    except FileNotFoundError:
        reason = "there is no such file"
    except (OSError, ValueError) as error:
        reason = f"the file cannot be read: {getattr(error, 'strerror', None) or error}"
    raise ContentError(Problem(str(path), None, reason))


def write_atomically(path: PathLike, data: bytes) -> None:
    """Replace a file in one step, making its folder if need be.

    Whatever fails, even the power, the file is whole: either the old one or the new. Raises
    OSError.
    """
    target = Path(os.path.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    # The name is unique, so that two copies of the game never write into one file.
    draft = target.parent / f".yogah-{secrets.token_hex(8)}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
