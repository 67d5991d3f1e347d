"""What a review finds: plain data, which passes between processes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.core.source import Json
from game.review.playouts import HEROES

_COUNTLESS = 1e9


class Estimate(NamedTuple):
    step: int
    turn: int
    heroes: float
    """Their chance to win after so many steps, from what was known then."""


class Tally(NamedTuple):
    """How many games from a position the heroes won, of how many."""

    won: float
    games: float

    @classmethod
    def certain(cls, winner: str | None) -> "Tally":
        return cls(_COUNTLESS * (winner == HEROES), _COUNTLESS)


class Cause(StrEnum):
    MISSED_WIN = "missed win"
    CHOICE = "choice"
    DICE = "dice"
    DRAW = "draw"
    TURN = "turn"
    """A whole turn, in which no one roll or choice stands out."""

    @property
    def is_choice(self) -> bool:
        return self in (Cause.MISSED_WIN, Cause.CHOICE)


@dataclass(frozen=True, slots=True)
class Moment:
    cause: Cause
    step: int
    """The position just before it."""
    end: int
    """And just after."""
    turn: int
    seat: str
    """Who was deciding."""
    swing: float
    """What it added to the heroes' chance."""
    detail: str
    better: tuple[str, ...] = ()
    """The commands that the seat could have played instead."""
    advice: str = ""
    """Those in words, unless the detail has them."""
    evidence: str = ""
    tallies: Mapping[int, Tally] = field(default_factory=dict, compare=False)
    """What was learnt of the positions round it."""

    def headline(self, sides: Mapping[str, str], you: str | None = None) -> str:
        """Addressed to a seat, if one is given."""
        side = self.seat if self.cause.is_choice else you or HEROES
        who = "you" if side == you else f"the {sides[side]}"
        points = round(100 * abs(self.swing))
        verb = "gave" if (self.swing > 0) == (side == HEROES) else "cost"
        match self.cause:
            case Cause.MISSED_WIN:
                return f"{who[0].upper()}{who[1:]} had a sure win"
            case Cause.CHOICE:
                return f"A choice cost {who} about {5 * round(points / 5)} points"
            case Cause.TURN if not points:
                return "Nothing has tipped the game"
        source = "This turn" if self.cause is Cause.TURN else f"The {self.cause}"
        return f"{source} {verb} {who} {points} point{'s' if points > 1 else ''}"

    def text(self, sides: Mapping[str, str], you: str | None = None) -> str:
        advice = f" Better: {self.advice}" if self.advice else ""
        return f"{self.headline(sides, you)}: {self.detail}{advice}"


@dataclass(frozen=True, slots=True)
class Review:
    chances: tuple[Estimate, ...]
    moments: tuple[Moment, ...]
    """In order. There is always one at least."""
    progress: float = 1
    """Until it is 1, a sharper one will follow."""
    stage: str = ""
    """What is being done meanwhile."""

    def as_json(self, sides: Mapping[str, str]) -> Json:
        return {
            "chances": [each._asdict() for each in self.chances],
            "moments": [{"step": each.step, "text": each.text(sides)} for each in self.moments],
        }
