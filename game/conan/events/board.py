"""Models that come or go, and changes to doors, borders and areas."""

from dataclasses import dataclass

from game.core.events import Appeared, Event


@dataclass(slots=True)
class Reinforced(Appeared):
    pass


@dataclass(slots=True)
class Withdrew(Event):
    """A model left the board alive, and may come again."""

    model: str
    area: str


@dataclass(slots=True)
class Deserted(Event):
    """An ally left the board, with nobody alive to lead it."""

    model: str
    area: str


@dataclass(slots=True)
class Fled(Event):
    model: str
    area: str

    def uses(self) -> tuple[str, str]:
        return "exit", self.area


@dataclass(slots=True)
class DoorRemoved(Event):
    door: str
    model: str | None


@dataclass(slots=True)
class DoorUnlocked(Event):
    door: str
    model: str | None


@dataclass(slots=True)
class DoorClosed(Event):
    door: str


@dataclass(slots=True)
class DoorLocked(Event):
    door: str


@dataclass(slots=True)
class WallWrecked(Event):
    model: str
    origin: str
    area: str


@dataclass(slots=True)
class BorderChanged(Event):
    one: str
    other: str
    kind: str


@dataclass(slots=True)
class Marked(Event):
    mark: str
    area: str


@dataclass(slots=True)
class Unmarked(Event):
    mark: str
    area: str
