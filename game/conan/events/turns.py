"""Turns, gems, the River, and who plays which model."""

from dataclasses import dataclass

from game.core.events import Event


@dataclass(slots=True)
class Began(Event):
    """Setup is complete."""


@dataclass(slots=True)
class TurnEnded(Event):
    turn: int
    seat: str


@dataclass(slots=True)
class StanceTaken(Event):
    model: str
    stance: str
    recovered: int


@dataclass(slots=True)
class Recovered(Event):
    whose: str
    gems: int


@dataclass(slots=True)
class Tired(Event):
    whose: str
    gems: int


@dataclass(slots=True)
class Paid(Event):
    whose: str
    space: str
    gems: int


@dataclass(slots=True)
class GemsGiven(Event):
    model: str
    target: str
    gems: int


@dataclass(slots=True)
class Activated(Event):
    tile: str
    price: int

    def uses(self) -> tuple[str, str]:
        return "tile", self.tile


@dataclass(slots=True)
class TileDied(Event):
    tile: str


@dataclass(slots=True)
class TileAdded(Event):
    tile: str


@dataclass(slots=True)
class TileMoved(Event):
    tile: str
    place: int
    """From 1."""


@dataclass(slots=True)
class TileRemoved(Event):
    tile: str


@dataclass(slots=True)
class Dredged(Event):
    tile: str


@dataclass(slots=True)
class EventChosen(Event):
    number: int

    def uses(self) -> tuple[str, str]:
        return "event", str(self.number)


@dataclass(slots=True)
class Led(Event):
    model: str
    ally: str


@dataclass(slots=True)
class Ordered(Event):
    """A side plays these models now, by some rule."""

    side: str
    models: tuple[str, ...]


@dataclass(slots=True)
class ChangedSide(Event):
    model: str
    side: str
    leaders: tuple[str, ...]
