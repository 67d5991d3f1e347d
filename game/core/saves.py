"""Saved games: versioned JSON that needs no other file."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any, NamedTuple, TypeVar

from game.core.errors import ContentError, Problem, too_new
from game.core.game import Game, Step
from game.core.json_decoding import decode
from game.core.key_order import in_order, key_order
from game.core.ruleset import Outcome
from game.core.source import Json, Source
from game.core.storage import MEGABYTE, PathLike, read_bounded, write_atomically

T = TypeVar("T")

FORMAT = 2
SIGNATURE = "yogah-save"
MAX_SAVE_SIZE = 64 * MEGABYTE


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

    @property
    def players(self) -> dict[str, str]:
        """By seat, as far as the notes say."""
        noted = self.notes.get("players")
        players = noted.items() if isinstance(noted, dict) else ()
        return {seat: player for seat, player in players if isinstance(player, str)}


@dataclass(frozen=True, slots=True)
class Save:
    """A save as it was read. Only its rule set can tell whether the contents make sense."""

    format: int
    source: Source
    seed: int
    snapshot: Json
    history: list[Step]
    order_lost: bool
    """Whether another program has reordered its keys, and it has no ``order`` to restore them."""


class _Version(NamedTuple):
    format: int


class _Head(NamedTuple):
    header: Header


@dataclass(frozen=True)
class _Embedded:
    """What a save keeps of its ``Source``."""

    name: str
    art: str | None
    scenario: Json
    components: Json
    map: Json
    art_folders: Mapping[str, str] = field(default_factory=dict)
    layout: str = ""


class _Body(NamedTuple):
    format: int
    seed: int
    source: _Embedded
    snapshot: Json
    history: list[Step]


def write_save(game: Game[Any], path: PathLike, notes: Mapping[str, Any] | None = None) -> None:
    """Raises OSError, and then leaves an earlier save as it was."""
    about, source = game.rules.about, game.source
    notes = dict(notes or {})
    header = Header(about.title, about.game, game.state.turn, game.seat, game.outcome, notes)
    contents = {
        "source": {each.name: getattr(source, each.name) for each in fields(_Embedded)},
        "snapshot": game.rules.snapshot(game.state),
    }
    document = {
        "kind": SIGNATURE,
        "format": FORMAT,
        "header": asdict(header),
        "seed": game.seed,
        **contents,
        "history": [step._asdict() for step in game.history],
        "order": key_order(contents),
    }
    write_atomically(path, json.dumps(document, separators=(",", ":")).encode() + b"\n")


def read_header(path: PathLike) -> Header:
    """Quick, as it compiles nothing. Raises ContentError."""
    return _decoded(_Head, _open(path), path).header


def read_save(path: PathLike) -> Save:
    """Raises ContentError."""
    document = _open(path)
    order_lost = "order" not in document and list(document)[:2] != ["kind", "format"]
    try:
        document = in_order(document, document.get("order"))
    except RecursionError:
        raise damaged(path, "it is nested too deeply") from None
    body = _decoded(_Body, document, path)
    source = Source(**vars(body.source))
    return Save(body.format, source, body.seed, body.snapshot, body.history, order_lost)


def damaged(path: PathLike, *reasons: str) -> ContentError:
    return ContentError(*(Problem(str(path), None, f"this save is damaged: {r}") for r in reasons))


def _open(path: PathLike) -> Json:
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
    if (version := _decoded(_Version, document, path).format) > FORMAT:
        raise ContentError(Problem(file, None, too_new("save", version, FORMAT)))
    return document


def _decoded(part: type[T], document: Json, path: PathLike) -> T:
    try:
        return decode(part, document)
    except ValueError as error:
        raise damaged(path, str(error)) from None
