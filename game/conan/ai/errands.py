"""What a side still has to do, in the terms that its models can walk to."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from math import comb
from typing import NamedTuple

from game.conan.ai.distances import Areas
from game.conan.commands import Command

ATTEMPT = 5.8
"""The effort that a chest or a token stands for."""
FETCH = 4.0
LOOK = 2.0
GAP = 12.0
"""The effort that stands for one step which only a special rule can bring about."""
HOPELESS = 25.0


class Errand(NamedTuple):
    verb: str
    """``unlock``, ``work``, ``take``, ``slay``, ``visit``, ``stand``, or ``do`` for a command."""
    subject: str
    areas: Areas
    work: float
    """The effort once there; for ``slay``, the life to be taken."""
    purpose: str
    """Words to follow "to"."""
    doers: tuple[str, ...] = ()
    """Any hero, if empty; for the Overlord, any of his models."""
    command: Command | None = None
    price: int = 0
    """The gems that the command takes, besides any for dice."""
    target_at: str = ""
    """Where the plan expects the command's target to be."""


class Quest(NamedTuple):
    errands: tuple[Errand, ...]
    chances: tuple[float, ...] = (1.0,)
    """How likely it is that a first, a second... of them must be done."""


@dataclass(slots=True)
class Needs:
    quests: list[Quest] = field(default_factory=list)
    cargo: list[tuple[str, str]] = field(default_factory=list)
    """Each item to be carried off the board, and by whom if that matters."""
    leavers: list[str] = field(default_factory=list)
    """Who must flee."""
    kept: list[str] = field(default_factory=list)
    """Every item that is wanted, cargo and keys."""
    later: float = 0.0
    """Effort that nobody can start on yet."""
    gaps: float = 0.0
    """How many steps there are that no errand stands for."""
    steps: int | None = None
    """If it follows a plan, how many steps of that are left."""

    def errands(self) -> Iterator[Errand]:
        return (errand for quest in self.quests for errand in quest.errands)

    def add(self, errands: list[Errand], how_many: int = 0) -> None:
        """All of them, unless fewer will do."""
        quest = Quest(tuple(errands), (1.0,) * (how_many or len(errands)))
        if errands and quest not in self.quests:
            self.quests.append(quest)

    def give_up(self) -> None:
        """For a part that can no longer be done."""
        self.later += HOPELESS
        self.gaps += 1

    def size(self) -> float:
        """The effort, were everything near."""
        work = 0.0
        for errands, chances in self.quests:
            work += sum(
                [p * (each.work + FETCH) for p, each in zip(chances, errands, strict=False)]
            )
        return work + self.later + GAP * self.gaps + FETCH * len(self.cargo + self.leavers)


@cache
def search_chances(wanted: int, places: int) -> tuple[float, ...]:
    wanted = min(wanted, places)
    return tuple(1 - comb(done, wanted) / comb(places, wanted) for done in range(places))
