"""Exact odds of dice pools, free rerolls included.

A starred die's reroll goes to the lowest die of its colour, if that is under its mean. A wild
reroll then goes to whichever die is furthest under its mean.
"""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import product
from math import prod

from game.core.dice import Die, Pool

Odds = tuple[float, ...]
"""The chance of each result, from 0 up."""

_Hand = tuple[int, ...]
"""The faces showing on the dice of one colour, lowest first."""


@lru_cache(maxsize=8192)
def totals(pool: Pool, wild: int = 0) -> Odds:
    """The chance of each total."""
    colours = Counter(die._replace(starred=False) for die in pool)
    stars = Counter(die.id for die in pool if die.starred)
    hands = [_hands(die, number, stars[die.id]) for die, number in colours.items()]
    if wild and pool:
        return _with_wild_rerolls(tuple(colours), hands, wild)
    odds: Odds = (1.0,)
    for colour in hands:
        odds = added(odds, tally([(sum(hand), chance) for hand, chance in colour.items()]))
    return odds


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


def _with_another(hand: _Hand, die: Die) -> list[tuple[_Hand, float]]:
    return [(tuple(sorted((*hand, face))), 1 / len(die.faces)) for face in die.faces]


@lru_cache(maxsize=1024)
def _hands(die: Die, number: int, stars: int) -> dict[_Hand, float]:
    if not number:
        return {(): 1.0}
    earlier = _hands(die, number, stars - 1) if stars else _hands(die, number - 1, 0)
    hands: dict[_Hand, float] = defaultdict(float)
    for hand, chance in earlier.items():
        if stars and hand[0] >= die.mean:
            hands[hand] += chance
            continue
        for after, share in _with_another(hand[1:] if stars else hand, die):
            hands[after] += chance * share
    return hands


def _with_wild_rerolls(dice: Pool, hands: list[dict[_Hand, float]], wild: int) -> Odds:
    tables = {
        tuple(hand for hand, _ in picks): prod(chance for _, chance in picks)
        for picks in product(*(colour.items() for colour in hands))
    }
    for _ in range(wild):
        after: dict[tuple[_Hand, ...], float] = defaultdict(float)
        for table, chance in tables.items():
            gains = [die.mean - hand[0] for die, hand in zip(dice, table, strict=True)]
            if max(gains) <= 0:
                after[table] += chance
                continue
            worst = gains.index(max(gains))
            for hand, share in _with_another(table[worst][1:], dice[worst]):
                after[(*table[:worst], hand, *table[worst + 1 :])] += chance * share
        tables = after
    return tally([(sum(map(sum, table)), chance) for table, chance in tables.items()])
