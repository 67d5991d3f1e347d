"""Manipulations, items and tokens."""

from dataclasses import dataclass

from game.core.events import Event


@dataclass(slots=True)
class Tried(Event):
    """A complex manipulation was rolled."""

    model: str
    purpose: str
    successes: int
    difficulty: int


@dataclass(slots=True)
class ChestOpened(Event):
    model: str
    area: str
    item: str | None

    def uses(self) -> tuple[str, str]:
        return "chest", self.area


@dataclass(slots=True)
class Worked(Event):
    model: str
    token: str
    area: str

    def uses(self) -> tuple[str, str]:
        return "token", self.token


@dataclass(slots=True)
class Acted(Event):
    """A model took, or tried, a special action."""

    model: str
    action: str
    name: str
    target: str | None
    partner: str | None


@dataclass(slots=True)
class Took(Event):
    model: str
    item: str
    area: str
    giver: str | None = None


@dataclass(slots=True)
class Dropped(Event):
    model: str
    item: str
    area: str


@dataclass(slots=True)
class Threw(Event):
    model: str
    item: str
    origin: str
    area: str


@dataclass(slots=True)
class Placed(Event):
    item: str
    area: str


@dataclass(slots=True)
class ItemChanged(Event):
    """It gained or lost a status."""

    before: str
    item: str


@dataclass(slots=True)
class TokenShown(Event):
    token: str


@dataclass(slots=True)
class Removed(Event):
    """An item or a token left the game."""

    thing: str


@dataclass(slots=True)
class Used(Event):
    model: str
    item: str


@dataclass(slots=True)
class GemBound(Event):
    model: str
    item: str
