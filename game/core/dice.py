"""Dice that show numbers, and pools of them."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.names import unknown


class Die(NamedTuple):
    id: str
    faces: tuple[int, ...]
    starred: bool = False
    """Whether it brings one free reroll of a die of its colour."""

    @property
    def mean(self) -> float:
        return sum(self.faces) / len(self.faces)

    def __str__(self) -> str:
        return self.id + "*" * self.starred


Pool = tuple[Die, ...]


def parse_pool(text: str, dice: Mapping[str, Die]) -> Pool:
    """Read ``"o o y*"``. A die may go by several names. Raises ValueError for one it lacks."""
    pool = []
    for word in text.lower().replace(",", " ").split():
        name = word.removesuffix("*")
        if name not in dice:
            raise ValueError(unknown("die", name, dice))
        pool.append(dice[name]._replace(starred=name != word))
    return tuple(pool)
