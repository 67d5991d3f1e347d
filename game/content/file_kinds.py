"""Tells what a file is meant to be, however damaged, so that a mix-up can be named."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from zipfile import is_zipfile

from game.content.packs import SUFFIX as PACK_SUFFIX
from game.content.scenarios import SUFFIXES as SCENARIO_SUFFIXES
from game.content.scenarios import USUAL_NAME
from game.content.text_files import read_text
from game.core.errors import ContentError, Problem
from game.core.saves import MAX_SAVE_SIZE, SIGNATURE
from game.core.storage import PathLike, expanded, is_file


class Kind(Enum):
    SCENARIO = "a scenario"
    PACK = "a pack"
    MAP = "a map"
    SAVE = "a saved game"
    MAP_PART = "a tileset or template"
    PICTURE = "a picture"
    EDITORS = "a file for an editor"


MAP_SUFFIXES = (".tmx", ".tmj")

_SUFFIXES = {
    Kind.SCENARIO: SCENARIO_SUFFIXES,
    Kind.PACK: (PACK_SUFFIX,),
    Kind.MAP: MAP_SUFFIXES,
    Kind.MAP_PART: (".tsx", ".tsj", ".tx", ".tj"),
    Kind.PICTURE: (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp"),
    Kind.EDITORS: (".tiled-project", ".tiled-session", ".schema.json"),
}
_ADVICE = {
    Kind.SCENARIO: '"yogah play" starts it, and its "map:" line names its map',
    Kind.PACK: '"yogah play" starts it',
    Kind.MAP: 'name it on a scenario\'s "map:" line, or show it with "yogah board"',
    Kind.SAVE: '"yogah play" carries it on',
    Kind.MAP_PART: "name the map that uses it",
    Kind.PICTURE: "it can be an image layer of a Tiled map",
    Kind.EDITORS: "name the scenario or the map beside it",
}


def kind_of(path: PathLike) -> Kind | None:
    """None if it cannot be told. A file that is not there is judged by its name."""
    name = os.fspath(path).lower()
    if name.endswith(PACK_SUFFIX) and is_file(path) and is_zipfile(expanded(path)):
        return Kind.PACK
    try:
        text = read_text(path, MAX_SAVE_SIZE).lstrip()
    except ContentError:
        text = ""
    is_json = text.startswith("{")
    if is_json and f'"{SIGNATURE}"' in text:
        return Kind.SAVE
    for kind, suffixes in _SUFFIXES.items():
        if name.endswith(suffixes):
            return kind
    if text.startswith("<?xml") or (is_json and '"tilewidth"' in text):
        return Kind.MAP
    if is_json and '"map"' in text and '"snapshot"' not in text:
        return Kind.SCENARIO  # JSON is YAML too.
    return Kind.SAVE if is_json or name.endswith(".json") else None


def is_unrelated(path: PathLike) -> bool:
    """Whether it is there, and nothing says that it is meant as a scenario, a map or a save."""
    place = expanded(path)
    if os.path.isdir(place):  # noqa: PTH112 (Path's raises for too long a name)
        return not is_file(place / USUAL_NAME)
    kind = kind_of(path)
    other_xml = kind is Kind.MAP and place.suffix.lower() not in MAP_SUFFIXES
    return is_file(path) and (kind in (None, Kind.PICTURE) or other_xml)


def refuse_other_kinds(path: PathLike, wanted: Kind) -> None:
    """Raises ContentError if the file is there, and is plainly something else."""
    found = kind_of(path)
    if found and found is not wanted and is_file(path):
        message = f"this is {found.value}, not {wanted.value}; {_ADVICE[found]}"
        raise ContentError(Problem(str(path), None, message)) from None


@contextmanager
def expecting(path: PathLike, wanted: Kind) -> Iterator[None]:
    """If reading fails and the file is of another kind, report that instead of the error."""
    try:
        yield
    except ContentError:
        refuse_other_kinds(path, wanted)
        raise
