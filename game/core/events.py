"""Events that every game has. They name things by id, and hold no rule.

A rule set adds its own, and may subclass these to say more.
"""

from dataclasses import dataclass


class Event:
    __slots__ = ()

    def visible_to(self, seat: str | None) -> bool:
        """Whether that seat may know of this. ``None`` is an onlooker."""
        return True

    def uses(self) -> tuple[str, str] | None:
        """The feature that this is a use of, as ``Ruleset.features`` lists it."""
        return None


@dataclass(slots=True)
class Secret(Event):
    seat: str

    def visible_to(self, seat: str | None) -> bool:
        return seat == self.seat


@dataclass(slots=True)
class TurnBegan(Event):
    turn: int
    seat: str


@dataclass(slots=True)
class Moved(Event):
    model: str
    origin: str
    area: str
    via: str
    """The kind of border crossed, or another way of getting there."""


@dataclass(slots=True)
class Appeared(Event):
    model: str
    area: str


@dataclass(slots=True)
class Attacked(Event):
    model: str
    target: str
    kind: str
    means: str | None = None
    """The weapon, spell or skill."""


@dataclass(slots=True)
class Rolled(Event):
    model: str | None
    purpose: str
    dice: tuple[str, ...]
    """Each die's id. ``Ruleset.dice`` has its faces."""
    faces: tuple[int, ...]


@dataclass(slots=True)
class Rerolled(Event):
    model: str | None
    index: int
    """Which die of the last roll, from 0."""
    die: str
    before: int
    face: int
    free: bool


@dataclass(slots=True)
class Damaged(Event):
    model: str
    area: str
    amount: int
    by: str | None = None


@dataclass(slots=True)
class Died(Event):
    model: str
    area: str
    by: str | None = None


@dataclass(slots=True)
class Ended(Event):
    winner: str | None
    reason: str
