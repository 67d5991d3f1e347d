"""Saved games: versioned JSON that needs no other file."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from game.core.errors import ContentError, Problem
from game.core.game import Game, Step
from game.core.ruleset import Outcome
from game.core.source import Json, Source
from game.core.storage import MEGABYTE, PathLike, read_bounded, write_atomically

FORMAT = 2
SIGNATURE = "yogah-save"
MAX_SAVE_SIZE = 64 * MEGABYTE
_NONE = type(None)


@dataclass(frozen=True, slots=True)
class Header:
    """What a list of saves shows."""

    title: str
    game: str
    turn: int
    seat: str | None
    outcome: Outcome | None
    notes: Json
    """Whatever the client wanted kept, such as who plays each side."""


@dataclass(frozen=True, slots=True)
class Save:
    """A save as it was read. Only its rule set can tell whether the contents make sense."""

    format: int
    source: Source
    seed: int
    snapshot: Json
    history: list[Step]


def write_save(game: Game[Any], path: PathLike, notes: Mapping[str, Any] | None = None) -> None:
    """Raises OSError, and then leaves an earlier save as it was."""
    about, source = game.rules.about, game.source
    notes = dict(notes or {})
    header = Header(about.title, about.game, game.state.turn, game.seat, game.outcome, notes)
    document = {
        "kind": SIGNATURE,
        "format": FORMAT,
        "header": asdict(header),
        "seed": game.seed,
        "source": {
            "name": source.name,
            "art": source.art,
            "scenario": source.scenario,
            "components": source.components,
            "map": source.map,
        },
        "snapshot": game.rules.snapshot(game.state),
        "history": [step._asdict() for step in game.history],
    }
    write_atomically(path, json.dumps(document, separators=(",", ":")).encode() + b"\n")


def read_header(path: PathLike) -> Header:
    """Quick, as it compiles nothing. Raises ContentError."""
    header = _open(path).part("header")
    outcome = None
    if header.get("outcome", dict, _NONE) is not None:
        ending = header.part("outcome")
        outcome = Outcome(ending.get("winner", str, _NONE), ending.get("reason", str))
    return Header(
        header.get("title", str),
        header.get("game", str),
        header.get("turn", int),
        header.get("seat", str, _NONE),
        outcome,
        header.get("notes", dict),
    )


def read_save(path: PathLike) -> Save:
    """Raises ContentError."""
    save = _open(path)
    part = save.part("source")
    source = Source(
        part.get("name", str),
        part.get("scenario", dict),
        part.get("components", dict),
        part.get("map", dict),
        part.get("art", str, _NONE),
    )
    history = [
        _step(_Record(save.file, f"history.{number}.", entry))
        for number, entry in enumerate(save.get("history", list))
    ]
    snapshot = save.get("snapshot", dict)
    return Save(save.get("format", int), source, save.get("seed", int), snapshot, history)


def damaged(path: PathLike, *reasons: str) -> ContentError:
    return ContentError(*(Problem(str(path), None, f"this save is damaged: {r}") for r in reasons))


@dataclass(frozen=True, slots=True)
class _Record:
    """A JSON object whose fields are checked as they are read.

    Lists of saves are shown at start-up, when importing pydantic would be felt.
    """

    file: str
    trail: str
    fields: Any

    def get(self, key: str, *kinds: type) -> Any:
        if not isinstance(self.fields, dict) or key not in self.fields:
            raise damaged(self.file, f"{self.trail}{key} is missing")
        if type(self.fields[key]) not in kinds:
            raise self.wrong(key)
        return self.fields[key]

    def part(self, key: str) -> "_Record":
        return _Record(self.file, f"{self.trail}{key}.", self.get(key, dict))

    def wrong(self, key: str) -> ContentError:
        return damaged(self.file, f"{self.trail}{key} holds the wrong kind of value")


def _open(path: PathLike) -> _Record:
    file = str(path)
    data = read_bounded(path, MAX_SAVE_SIZE)
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        # A crash elsewhere may leave a file empty, or full of zeros.
        if data[:1] in (b"{", b"", b"\0"):
            raise damaged(path, "it is cut short or garbled") from None
        document = None
    if not isinstance(document, dict) or document.get("kind") != SIGNATURE:
        raise ContentError(Problem(file, None, "this is not a saved game"))
    save = _Record(file, "", document)
    if (version := save.get("format", int)) > FORMAT:
        raise ContentError(Problem(file, None, too_new("save", version, FORMAT)))
    return save


def too_new(noun: str, version: int, known: int) -> str:
    return (
        f"this {noun} is in format {version}, from a newer Yogah; this one reads up to "
        f"format {known}, so update the game to open it"
    )


def _step(entry: _Record) -> Step:
    rolled = tuple(entry.get("rolled", list))
    if any(type(face) is not int for face in rolled):
        raise entry.wrong("rolled")
    return Step(
        entry.get("seat", str), entry.get("command", str), rolled, entry.get("revealed", bool)
    )
