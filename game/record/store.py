"""The record's file: a line of JSON for each game, so that damage to one line loses no other."""

import json
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.content.data_folders import user_folder
from game.core.json_decoding import decode
from game.core.storage import make_folder, write_atomically
from game.record.aids import forget_aids, noted_aids
from game.record.results import Aid, Result

VERSION = 1
_PATIENCE = 3
"""Seconds to wait for another copy of the game to finish writing."""


class Record(NamedTuple):
    results: tuple[Result, ...] = ()
    """Oldest first."""
    trouble: str | None = None
    """What the player should be told, if the file could not be read whole."""


class _Version(NamedTuple):
    version: int


class _Lines(NamedTuple):
    sound: dict[bytes, Result | None]
    """A line from a newer version has no result here, but is kept."""
    damaged: bool


def read_record() -> Record:
    """Never fails, and never changes the file."""
    try:
        lines = _mended()
    except OSError as error:
        return Record((), f"Your record cannot be read: {error.strerror}")
    trouble = f"{_path()} is damaged. Your record is what could be saved of it and its spare copy"
    return Record(_results(lines), trouble if lines.damaged else None)


def add_result(result: Result) -> None:
    """A game counts once, and another with the same dice is a retry. Raises OSError."""
    from filelock import FileLock  # slow to import, and wanted once a game

    make_folder(user_folder())
    with FileLock(user_folder() / ".record.lock", timeout=_PATIENCE):
        lines = _mended()
        earlier = [each for each in _results(lines) if each.scenario == result.scenario]
        if any(each.id == result.id for each in earlier):
            return
        aids = {*result.aids, *noted_aids(result.scenario, result.seed)}
        if any(each.seed == result.seed for each in earlier):
            aids.add(Aid.RETRY.value)
        result = replace(result, aids=tuple(sorted(aids)))
        if lines.damaged:
            names = (_path(f".damaged-{number}") for number in count(1))
            write_atomically(next(n for n in names if not n.exists()), _path().read_bytes())
        added = json.dumps({"version": VERSION} | asdict(result)).encode()
        data = b"\n".join([*lines.sound, added, b""])
        write_atomically(_path(".spare"), data)
        write_atomically(_path(), data)
        forget_aids(result.scenario, result.seed)


def _path(kind: str = "") -> Path:
    return user_folder() / f"record{kind}.jsonl"


def _mended() -> _Lines:
    """The spare fills gaps only in a damaged file, so that deleting the record starts afresh."""
    lines = _read(_path())
    if not lines.damaged:
        return lines
    return _Lines(_read(_path(".spare")).sound | lines.sound, True)


def _read(path: Path) -> _Lines:
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return _Lines({}, False)
    sound: dict[bytes, Result | None] = {}
    damaged = not data.strip()  # A crash elsewhere may leave a file empty.
    for line in filter(None, map(bytes.strip, data.splitlines())):
        try:
            stored = json.loads(line)
            is_known = decode(_Version, stored).version <= VERSION
            sound[line] = decode(Result, stored) if is_known else None
        except (ValueError, RecursionError):
            damaged = True
    return _Lines(sound, damaged)


def _results(lines: _Lines) -> tuple[Result, ...]:
    return tuple({result.id: result for result in lines.sound.values() if result}.values())
