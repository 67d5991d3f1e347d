"""Attacks, spells, and what they do to a model."""

from dataclasses import dataclass

from game.conan.scope import Blow
from game.core.events import Event


@dataclass(slots=True)
class AreaAttacked(Event):
    model: str | None
    area: str
    means: str | None


@dataclass(slots=True)
class Sacrificed(Event):
    model: str
    friend: str


@dataclass(slots=True)
class Guarded(Event):
    model: str
    gems: int
    item: str | None


@dataclass(slots=True)
class Defended(Event):
    target: str
    power: int
    defence: int


@dataclass(slots=True)
class DamageChanged(Event):
    """A rule made the model suffer more or less than got past its defence."""

    model: str
    dealt: int
    suffered: int


@dataclass(slots=True)
class Battered(Event):
    """A door or an object took damage."""

    target: str
    amount: int


@dataclass(slots=True)
class Struck(Event):
    """For the rules alone, and only if they ask: the attack that did the harm just reported."""

    blow: Blow

    def visible_to(self, seat: str | None) -> bool:
        return False


@dataclass(slots=True)
class Destroyed(Event):
    target: str
    area: str
    by: str | None


@dataclass(slots=True)
class Cast(Event):
    model: str
    spell: str
    target: str | None
    area: str
    """Where it takes effect."""

    def uses(self) -> tuple[str, str]:
        return "spell", self.spell


@dataclass(slots=True)
class Healed(Event):
    model: str
    wounds: int
    fatigue: int = 0


@dataclass(slots=True)
class Affected(Event):
    model: str
    effect: str
    """A status, or ``freed`` from a snare."""


@dataclass(slots=True)
class Resisted(Event):
    """The model is immune to that status."""

    model: str
    status: str


@dataclass(slots=True)
class StatusEnded(Event):
    """A rule ended it before its time."""

    model: str
    status: str


@dataclass(slots=True)
class Became(Event):
    model: str
    kind: str
    """A unit, or a hero's sheet."""
