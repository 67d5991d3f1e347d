"""Which picture shows each thing: a file of the designer's, a shipped one, or a monogram."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from game.content.data_folders import shipped
from game.content.documents import Document
from game.content.images import UNREADABLE, converted, open_image
from game.core.errors import Fault, Trail
from game.core.names import slug, titled, unknown
from game.core.source import Json, Source
from game.core.storage import expanded, is_file

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 4096
"""Either side of a file."""
_SHOWN_PIXELS = 512

_FOLDERS = {
    "sheets": "emblems",
    "units": "emblems",
    "agents": "emblems",
    "minions": "emblems",
    "bosses": "emblems",
    "items": "cards",
    "spells": "cards",
    "actions": "cards",
    "behaviours": "cards",
    "doom-cards": "cards",
    "threats": "cards",
    "encounters": "cards",
    "confrontations": "cards",
    "difficulties": "cards",
    "case": "cards",
    "points": "cards",
    "roads": "cards",
    "skills": "skills",
    "statuses": "statuses",
    "marks": "marks",
    "tokens": "tokens",
}
"""The sections whose entries have pictures. The unit ``thak`` is shown by ``emblems/thak``."""
_BY_ID = ("points", "roads")
"""Those of a scenario's own sections that are mappings, and not lists."""
_PLAIN = {"tokens": "pieces/token", "marks": "marks/mark"}
"""What stands in for a picture, where a monogram would not."""
_BORROWABLE = ("pieces", "marks", "emblems", "cards", "skills")


class Sprite(NamedTuple):
    name: str
    """Such as ``cards/kris``. Its folder says what shape the picture must take."""
    file: Path | None
    """None for a monogram of the title."""
    title: str = ""
    saved: int = 0
    """When a designer's file was written, so that a new one is not taken for the old."""

    @property
    def folder(self) -> str:
        return self.name.rpartition("/")[0]

    @property
    def is_ready(self) -> bool:
        """Whether it was painted for such a use, and so has the right shape already."""
        home = "pieces" if self.folder == "tokens" else self.folder
        return self.file is not None and self.file.parent == _root() / home


class _Thing(NamedTuple):
    name: str
    title: str
    art: str
    trail: Trail
    """The trail of its ``art`` key, from ``scenario`` or ``components``."""


class _NoPicture(Exception):
    """Its message says why the picture cannot be shown."""


class Gallery:
    """The pictures of one scenario. With none, it has just the shipped ones."""

    def __init__(self, source: Source | None = None) -> None:
        things = _things(source.scenario, source.components) if source else ()
        self._things = {thing.name: thing for thing in things}
        self._folders = source.art_folders if source else {}
        self._found: dict[str, Sprite | None] = {}

    def find(self, name: str) -> Sprite | None:
        """The picture for a name such as ``cards/kris``. Everything in the scenario has one."""
        if name not in self._found:
            self._found[name] = self._chosen(name)
        return self._found[name]

    def warnings(self) -> Iterator[Fault]:
        for thing in self._things.values():
            try:
                self._named(thing)
            except _NoPicture as why:
                yield Fault(thing.trail, str(why))

    def files(self) -> list[Path]:
        """The designer's picture files, even missing ones."""
        return [self._path(it) for it in self._things.values() if it.name in self._folders]

    def _chosen(self, name: str) -> Sprite | None:
        file = _shipped().get(name)
        if name not in self._things:
            return Sprite(name, file) if file else None
        thing = self._things[name]
        with suppress(_NoPicture):
            if named := self._named(thing):
                return named
        plain = _PLAIN.get(name.partition("/")[0], "")
        return Sprite(name, file or _shipped().get(plain), thing.title)

    def _named(self, thing: _Thing) -> Sprite | None:
        """What its ``art`` names, if it has any."""
        if not thing.art:
            return None
        if lent := _borrowed(thing):
            return Sprite(thing.name, lent, thing.title)
        typed = thing.art[:200]
        if thing.name not in self._folders or not is_file(path := self._path(thing)):
            if Path(typed).suffix:
                raise _NoPicture(f'cannot find the picture "{typed}"; give its path from this file')
            ids = {name.partition("/")[2] for name in _shipped() if name.startswith(_BORROWABLE)}
            raise _NoPicture(unknown("shipped picture", typed, sorted(ids)))
        try:
            saved = path.stat().st_mtime_ns
            read_picture(path, saved)
        except OSError as error:
            why = error.strerror or UNREADABLE
            raise _NoPicture(f'cannot show the picture "{typed}": {why}') from None
        return Sprite(thing.name, path, thing.title, saved)

    def _path(self, thing: _Thing) -> Path:
        # A scenario written on Windows may be played anywhere.
        typed = thing.art.replace("\\", "/").replace("\0", "")
        return Path(os.path.normpath(self._folders[thing.name] / expanded(typed)))


def shipped_sprite(name: str) -> Sprite:
    """A shipped picture, whatever the scenario says."""
    return Sprite(name, _shipped().get(name))


def art_folders(scenario: Document, components: Document) -> dict[str, str]:
    """For each thing whose ``art`` is a path, the folder of the file that says so."""
    folders = {}
    for thing in _things(scenario.data, components.data):
        if thing.art and not _borrowed(thing):
            document = scenario if thing.trail[0] == "scenario" else components
            file = document.problem(thing.trail[1:], "").file
            folders[thing.name] = str(Path(file).absolute().parent)
    return folders


@lru_cache(maxsize=64)
def read_picture(path: Path, saved: int) -> "Image":
    """Upright, in RGBA, and no larger than it is ever shown. Raises OSError."""
    from PIL import ImageOps  # It is slow to import.

    with open_image(path) as image:
        if max(image.size) > MOST_PIXELS:
            size = f"{image.width:,} x {image.height:,}"
            raise OSError(0, f"it is {size} px; the limit is {MOST_PIXELS:,} px a side")
        picture = converted(ImageOps.exif_transpose(image), "RGBA")
    picture.thumbnail((_SHOWN_PIXELS, _SHOWN_PIXELS))
    return picture


@cache
def _root() -> Path:
    return shipped("sprites")


@cache
def _shipped() -> dict[str, Path]:
    pictures = [*_root().rglob("*.png"), *_root().rglob("*.jpg")]
    return {path.relative_to(_root()).with_suffix("").as_posix(): path for path in pictures}


def _borrowed(thing: _Thing) -> Path | None:
    """The shipped picture that ``art`` names, in full or by id. Its own kind comes first."""
    folders = (thing.name.partition("/")[0], *_BORROWABLE)
    names = [thing.art, *(f"{folder}/{slug(thing.art)}" for folder in folders)]
    return next(filter(None, map(_shipped().get, names)), None)


def _things(scenario: Json, components: Json) -> Iterator[_Thing]:
    """The data may be of any shape, as it need not have been validated."""
    for section, folder in _FOLDERS.items():
        entries: list[tuple[Trail, Any, Any]] = []
        if isinstance(by_id := components.get(section), dict):
            entries += [(("components", section, key), key, it) for key, it in by_id.items()]
        listed = scenario.get(section)
        if section in _BY_ID and isinstance(listed, dict):
            entries += [(("scenario", section, key), key, it) for key, it in listed.items()]
        for number, entry in enumerate(listed if isinstance(listed, list) else [listed]):
            if isinstance(entry, dict) and entry.get("id"):
                entries.append((("scenario", section, number), slug(str(entry["id"])), entry))
        for trail, key, entry in entries:
            fields = entry if isinstance(entry, dict) else {}
            title, art = str(fields.get("name") or titled(key)), str(fields.get("art") or "")
            yield _Thing(f"{folder}/{key}", title, art, (*trail, "art"))
