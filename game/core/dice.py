"""Dice that show numbers, and pools of them."""

import re
from collections.abc import Iterator, Mapping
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
        return f"{self.id}*" if self.starred else self.id


Pool = tuple[Die, ...]


def unstarred(pool: Pool) -> Pool:
    return tuple([die._replace(starred=False) for die in pool])


def _spelt_out(words: list[str], dice: Mapping[str, Die]) -> Iterator[str]:
    """``2r`` and ``rr`` are ``r r``."""
    for word in words:
        letters = re.findall(r"\w\*?", word)
        if word.removesuffix("*") in dice:
            yield word
        elif several := re.fullmatch(r"([1-9]\d?)x?(\D+)", word):
            yield from [several[2]] * int(several[1])
        elif "".join(letters) == word and all(letter[0] in dice for letter in letters):
            yield from letters
        else:
            yield word


def parse_pool(text: str, dice: Mapping[str, Die]) -> Pool:
    """Read ``"o o y*"``. A die may go by several names. Raises ValueError for one it lacks."""
    pool = []
    for word in _spelt_out(text.lower().replace(",", " ").split(), dice):
        name = word.removesuffix("*")
        if name not in dice:
            joined = 'write a number of dice with no space, as in "2red"'
            raise ValueError(joined if name.isdecimal() else unknown("die", name, dice))
        pool.append(dice[name]._replace(starred=name != word))
    return tuple(pool)
