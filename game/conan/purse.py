"""Gems, and the ways in which they move between Reserve, Fatigue and the action spaces."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.engine.records import Amount


@dataclass(slots=True)
class Purse:
    """A hero's gems, or the Overlord's."""

    reserve: Amount
    fatigue: Amount
    wound: Amount = 0
    """For the Overlord, the gems lost by dredging."""
    bound: Amount = 0
    spent: Mapping[str, Amount] = field(default_factory=dict)
    """By action space or spell."""

    @property
    def life(self) -> int:
        return self.reserve + self.fatigue + (sum(self.spent.values()) if self.spent else 0)

    def spend(self, space: str, gems: int) -> None:
        self.reserve -= gems
        self.spent = {**self.spent, space: self.spent.get(space, 0) + gems}

    def tire(self, gems: int) -> int:
        gems = min(gems, self.reserve)
        self.reserve -= gems
        self.fatigue += gems
        return gems

    def recover(self, gems: int) -> int:
        gems = min(gems, self.fatigue)
        self.fatigue -= gems
        self.reserve += gems
        return gems

    def clear_spaces(self) -> None:
        if self.spent:
            self.fatigue += sum(self.spent.values())
            self.spent = {}

    def take(self, gems: int) -> int:
        """Take gems from Fatigue, then from spaces in the order first used, then from Reserve."""
        owed = gems - min(gems, self.fatigue)
        self.fatigue -= gems - owed
        left = {}
        for space, lying in self.spent.items():
            taken = min(owed, lying)
            owed -= taken
            if lying > taken:
                left[space] = lying - taken
        self.spent = left
        taken = min(owed, self.reserve)
        self.reserve -= taken
        return gems - owed + taken
