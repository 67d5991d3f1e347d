"""A scenario's counters, messages, secrets, choices and decks."""

from dataclasses import dataclass

from game.core.events import Event, Secret


@dataclass(slots=True)
class Counted(Event):
    counter: str
    value: int


@dataclass(slots=True)
class Said(Event):
    text: str


@dataclass(slots=True)
class SecretChosen(Secret):
    secret: str
    area: str


@dataclass(slots=True)
class SecretRevealed(Event):
    secret: str
    area: str


@dataclass(slots=True)
class SecretNamed(Secret):
    """As ``SecretChosen``, of a model or a card."""

    secret: str
    answer: str


@dataclass(slots=True)
class Unveiled(Event):
    """As ``SecretRevealed``, of a model or a card."""

    secret: str
    answer: str


@dataclass(slots=True)
class RuledOut(Event):
    """A guess at a secret was wrong."""

    secret: str
    answer: str


@dataclass(slots=True)
class Chose(Event):
    by: str
    """A side, or ``chance``."""
    name: str


@dataclass(slots=True)
class CardDrawn(Event):
    deck: str
    card: str
    """Empty if none was left."""
    model: str | None
    area: str
