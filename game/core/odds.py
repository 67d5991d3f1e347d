"""Exact odds of dice pools, free rerolls included.

Each star rerolls a different die of its colour: the lowest ones, if they are under their mean. A
wild reroll then goes to whichever die is furthest under its mean.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import comb, lcm, prod
from typing import NamedTuple

from game.core.dice import Die, Pool, unstarred

Odds = tuple[float, ...]
"""The chance of each result, from 0 up."""


@lru_cache(maxsize=8192)
def totals(pool: Pool, wild: int = 0) -> Odds:
    """The chance of each total, with one wild reroll or with none."""
    rolls = _Rolls(pool, wild)
    return rolls.odds(rolls.ways(rolls.faces[-1]))


@lru_cache(maxsize=1024)
def highest_odds(pool: Pool, wild: int = 0) -> Mapping[tuple[int, int], float]:
    """The chance of each total together with the highest face that is left showing."""
    rolls, lower = _Rolls(pool, wild), 0
    found = {}
    for highest in rolls.faces:
        ways = rolls.ways(highest)
        for total, chance in enumerate(rolls.odds(ways - lower)):
            if chance:
                found[total, highest] = chance
        lower = ways
    return found


@lru_cache(maxsize=65536)
def surplus(attack: Odds, defence: Odds) -> Odds:
    """The chance of each amount by which one result beats another, or 0 if it does not."""
    return tally(
        [
            (max(0, a - d), p * q)
            for a, p in enumerate(attack)
            for d, q in enumerate(defence)
            if p * q
        ]
    )


def added(one: Odds, other: Odds) -> Odds:
    """The chance of each sum of two independent results."""
    return tally([(a + b, p * q) for a, p in enumerate(one) for b, q in enumerate(other)])


def certain(result: int) -> Odds:
    return (0.0,) * result + (1.0,)


def shifted(odds: Odds, by: int) -> Odds:
    """The same odds with a bonus or a penalty, never below 0."""
    return (0.0,) * by + odds if by >= 0 else (sum(odds[: 1 - by]), *odds[1 - by :])


def at_least(odds: Odds, result: int) -> float:
    return sum(odds[max(0, result) :])


def mean(odds: Odds) -> float:
    return sum(result * chance for result, chance in enumerate(odds))


def tally(results: list[tuple[int, float]]) -> Odds:
    odds = [0.0] * (max(result for result, _ in results) + 1)
    for result, chance in results:
        odds[result] += chance
    return tuple(odds)


_Ways = int
"""How many rolls give each total, packed into one integer with ``width`` bits to a total.

So ``+`` joins two cases, ``*`` rolls two groups of dice together, and a shift adds to every total.
The counts are exact, and no roll is ever listed.
"""


def _with_die(ways: _Ways, faces: Iterable[int], width: int) -> _Ways:
    return sum([ways << face * width for face in faces])


class _Colour(NamedTuple):
    """A pool's dice of one colour."""

    die: Die
    number: int
    stars: int


class _Rolls:
    """All the equally likely ways to roll a pool, as if every reroll were thrown, used or not."""

    def __init__(self, pool: Pool, wild: int) -> None:
        if wild > 1:
            raise ValueError("the odds allow for one wild reroll at most")
        stars = Counter([die.id for die in pool if die.starred])
        self.colours = [_Colour(d, n, stars[d.id]) for d, n in Counter(unstarred(pool)).items()]
        self.faces = sorted({face for each in self.colours for face in each.die.faces}) or [0]
        self.wild_sides = lcm(*[len(each.die.faces) for each in self.colours]) if wild else 1
        self.count: int = self.wild_sides * prod(
            [len(die.faces) ** (number + stars) for die, number, stars in self.colours]
        )
        self.width = 64 * (self.count.bit_length() // 64 + 1)  # rounded, so that pools share caches

    def odds(self, ways: _Ways) -> Odds:
        mask = (1 << self.width) - 1
        starts = range(0, ways.bit_length(), self.width)
        return tuple([(ways >> start & mask) / self.count for start in starts])

    def ways(self, highest: int) -> _Ways:
        """The rolls that end with no face above this one."""
        width, found = self.width, 0
        left = [_colour_ways(colour, 0, highest, width) for colour in self.colours]
        # Each face in turn is the one that the wild reroll takes, and is then ruled out.
        for index, face in self._poor_faces() if self.wild_sides > 1 else ():
            colour = self.colours[index]
            cap = highest if colour.number > 1 else self.faces[-1]  # a lone die is thrown again
            lowest = _colour_ways(colour, face, cap, width)
            lowest -= _colour_ways(colour, face + 1, cap, width)
            rest = (lowest >> face * width) * prod(left[:index] + left[index + 1 :])
            again = _with_die(rest, [new for new in colour.die.faces if new <= highest], width)
            found += again * (self.wild_sides // len(colour.die.faces))
            left[index] = _colour_ways(colour, face + 1, highest, width)
        return found + prod(left) * self.wild_sides

    def _poor_faces(self) -> list[tuple[int, int]]:
        """Each colour's index with each face under its mean, the furthest under first."""
        gaps = [
            (face - colour.die.mean, index, face)
            for index, colour in enumerate(self.colours)
            for face in set(colour.die.faces)
        ]
        return [(index, face) for gap, index, face in sorted(gaps) if gap < 0]


@lru_cache(maxsize=1024)
def _colour_ways(colour: _Colour, lowest: int, highest: int, width: int) -> _Ways:
    """The rolls whose stars leave every face in a range. ``lowest`` rules out only poor faces."""
    die, number, stars = colour
    average = die.mean
    allowed = [face for face in die.faces if lowest <= face <= highest]
    good = [face for face in allowed if face >= average]
    poor = sum([face < average for face in die.faces])
    ways = sum([_poor_kept(colour, face, highest, width) for face in {*allowed} - {*good}])
    kept = 1
    for _ in range(number - stars):
        kept = _with_die(kept, good, width)
    # Otherwise the stars take every poor die. Each pass throws one more of the rerolls.
    for rerolled in range(stars, -1, -1):
        ways += (
            kept * comb(number, rerolled) * poor**rerolled * len(die.faces) ** (stars - rerolled)
        )
        if rerolled:
            ways, kept = _with_die(ways, allowed, width), _with_die(kept, good, width)
    return ways


@lru_cache(maxsize=1024)
def _poor_kept(colour: _Colour, face: int, highest: int, width: int) -> _Ways:
    """The dice that no star rerolls, in the rolls where the lowest of them shows this poor face."""
    die, number, stars = colour
    above = [other for other in die.faces if face < other <= highest]
    below, same = sum([other < face for other in die.faces]), die.faces.count(face)
    ways = 0
    for tied in range(1, number - stars + 1):  # so many kept dice show it, and the rest show more
        low = stars + tied
        picks = sum([comb(low, n) * below**n * same ** (low - n) for n in range(stars + 1)])
        ways = _with_die(ways, above, width) + (comb(number, low) * picks << tied * face * width)
    return ways
