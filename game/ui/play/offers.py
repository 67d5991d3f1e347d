"""What a click can do: a legal command, with any walk that must come first."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.core.commands import Command

C = TypeVar("C", bound=Command)


@dataclass(frozen=True, eq=False)
class Offer(Generic[C]):
    plan: tuple[C, ...]
    """The steps of the walk, and last what it is for."""

    @property
    def command(self) -> C:
        return self.plan[-1]

    @property
    def walk(self) -> tuple[C, ...]:
        return self.plan[:-1]

    def rank(self) -> tuple[object, ...]:
        """Of the offers at one spot, the least is the most natural."""
        return ()


AnOffer = TypeVar("AnOffer", bound=Offer[Any])


class Offers(Generic[AnOffer]):
    """Those of one position and selection, by the hot spot that gives them.

    Ranks and refusals ask the engine, so each is worked out when it is first wanted.
    """

    def __init__(self) -> None:
        self.by_spot: dict[str, list[AnOffer]] = {}
        self._ranked: dict[str, list[AnOffer]] = {}
        self._refusals: dict[str, str | None] = {}

    def add(self, spot: str, offer: AnOffer) -> None:
        self.by_spot.setdefault(spot, []).append(offer)

    def ranked(self, spot: str) -> Sequence[AnOffer]:
        """All that is offered there, the most natural first."""
        if spot not in self._ranked:
            found = self.by_spot.get(spot, [])
            self._ranked[spot] = sorted(found, key=lambda each: each.rank()) if found[1:] else found
        return self._ranked[spot]

    def current(self, spot: str | None) -> AnOffer | None:
        """What a click there does."""
        return next(iter(self.ranked(spot or "")), None)

    def refusal(self, spot: str) -> str | None:
        """Why nothing is offered there."""
        if spot not in self._refusals:
            self._refusals[spot] = self._explain(spot)
        return self._refusals[spot]

    def _explain(self, spot: str) -> str | None:
        return None
