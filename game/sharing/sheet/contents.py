"""What a sheet says, for any game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.board import Pair
from game.core.ruleset import Entry


class Marker(NamedTuple):
    """How a model or a thing is shown, on the board and wherever else it is named."""

    name: str
    picture: str
    """As the gallery calls it, such as ``emblems/thak``. With none, the badge stands alone."""
    side: str = ""
    """Empty for what is not a model."""
    badge: str = ""


class Card(NamedTuple):
    """A hero, or a tile of the River."""

    marker: Marker
    lines: Sequence[str]
    house: bool = False


class Row(NamedTuple):
    title: str
    caption: str
    cards: Sequence[Card]


class Note(NamedTuple):
    name: str
    text: str
    house: bool = False
    ruling: str = ""
    story: str = ""

    @classmethod
    def of(cls, entry: Entry) -> "Note":
        return cls(entry.name, entry.text, entry.source == "house", entry.ruling)


class Section(NamedTuple):
    title: str
    notes: Sequence[Note]
    caption: str = ""


@dataclass(frozen=True)
class Contents:
    facts: Sequence[str]
    """Beside the game's name, such as the number of turns."""
    markers: Sequence[tuple[str, Marker]]
    """Each with its area."""
    doors: Mapping[Pair, Marker]
    rows: Sequence[Row]
    sections: Sequence[Section]
    sealed: Section
    """What only some may read, or only later. It comes last, to be cut off."""
    veiled: frozenset[str] = field(default_factory=frozenset)
    """The areas that are not on the table at first."""


def notes(entries: Iterable[Entry]) -> list[Note]:
    return [Note.of(entry) for entry in entries if entry.text or entry.ruling]
