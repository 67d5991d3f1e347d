"""Plain data that remembers the file and line of everything in it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.core.errors import Problem, Trail, dotted
from game.core.source import Json

TRUE_WORDS = ("true", "yes", "on", "y", "t", "1")
FALSE_WORDS = ("false", "no", "off", "n", "f", "0")
"""Scalars stay text, and these are the words that pydantic takes for booleans."""


class Place(NamedTuple):
    file: str
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Document:
    """Documents share their parts, so nothing may change one."""

    data: Json
    places: Mapping[Trail, Place]
    """Always has the empty trail. A trail that is missing takes its parent's place."""

    @classmethod
    def unplaced(cls, data: Json, file: str) -> "Document":
        return cls(data, {(): Place(file)})

    def problem(self, trail: Trail, message: str) -> Problem:
        """Put a message at a trail's line, or name the trail if it has none."""
        found: Trail = ()
        for step in trail:
            # Passes over steps that a schema added, such as the 0 of a list without brackets.
            if (*found, step) in self.places:
                found += (step,)
        file, line = self.places[found]
        if line is None and trail:
            message = f"{dotted(trail)}: {message}"
        return Problem(file, line, message, found)

    def only(self, keys: Collection[str]) -> "Document":
        return Document(
            {key: value for key, value in self.data.items() if key in keys},
            {trail: at for trail, at in self.places.items() if not trail or trail[0] in keys},
        )

    def without(self, keys: Collection[str]) -> "Document":
        return self.only(self.data.keys() - set(keys))

    def overlaid(self, other: "Document") -> "Document":
        """Mappings merge, and anything else replaces. An empty section changes nothing."""
        other = other.without([key for key, value in other.data.items() if value is None])
        places = self.places
        if replaced := set(_replaced(self.data, other.data, ())):
            places = {t: at for t, at in places.items() if not _lies_under(t, replaced)}
        return Document(_merged(self.data, other.data), {**places, **other.places})


def _replaced(base: Any, over: Any, trail: Trail) -> Iterator[Trail]:
    """The trails of the lists and groups that are replaced whole rather than merged."""
    if isinstance(base, dict) and isinstance(over, dict):
        for key in over.keys() & base.keys():
            yield from _replaced(base[key], over[key], (*trail, key))
    elif isinstance(base, dict | list):
        yield trail


def _lies_under(trail: Trail, outers: Collection[Trail]) -> bool:
    return any(trail[:length] in outers for length in range(len(trail)))


def _merged(base: Any, over: Any) -> Any:
    if isinstance(base, dict) and isinstance(over, dict):
        return base | {key: _merged(base.get(key), value) for key, value in over.items()}
    return over
