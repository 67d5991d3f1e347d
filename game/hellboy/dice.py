"""The dice of a test: building the pool, reading the effect die, and the exact odds."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from game.core.dice import Die, Pool
from game.core.odds import Odds, highest_odds, shifted, tally, totals

EFFECTS = ("skull", "plus-one", "plus-two", "double", "reroll", "badge")
"""What the effect die can show. It is rolled, rigged and saved as an index into these."""
SKULL, PLUS_ONE, PLUS_TWO, DOUBLE, REROLL, BADGE = range(len(EFFECTS))


def shifted_pool(colours: Pool, colour: int, size: int, shift: int) -> Pool:
    """Dice of one colour after some upgrades, or downgrades if negative. The best come first.

    Upgrades start with the worst die and downgrades with the best, so the dice never lie more
    than one colour apart. One that falls below the weakest colour is not rolled.
    """
    rank, lifted = divmod(colour * size + shift, size)
    ranks = [rank + 1] * lifted + [rank] * (size - lifted)
    return tuple(colours[min(rank, len(colours) - 1)] for rank in ranks if rank >= 0)


def score(faces: Sequence[int], effect: int) -> int:
    return sum(faces) + _bonus(max(faces, default=0), effect)


def _bonus(highest: int, effect: int) -> int:
    return (-highest, 1, 2, highest, 0, 1)[effect]


def worth_rerolling(pool: Pool, faces: Sequence[int]) -> tuple[int, ...]:
    """The dice, counted from 1, that show less than their mean."""
    return tuple(
        n for n, (die, face) in enumerate(zip(pool, faces, strict=True), 1) if face < die.mean
    )


@lru_cache(maxsize=4096)
def result_odds(pool: Pool, effect_die: Die) -> tuple[tuple[tuple[int, int], float], ...]:
    """The chance of each score and effect face, if a reroll is spent on dice under their mean."""
    odds: dict[tuple[int, int], float] = defaultdict(float)
    share = 1 / len(effect_die.faces)
    for effect in effect_die.faces:
        # A star on every die rerolls just those that are under their mean.
        dice = tuple([die._replace(starred=effect == REROLL) for die in pool])
        for (total, highest), chance in highest_odds(dice).items():
            odds[total + _bonus(highest, effect), effect] += chance * share
    return tuple(odds.items())


@lru_cache(maxsize=4096)
def score_odds(pool: Pool, effect_die: Die) -> Odds:
    """The chance of each score, whatever the effect die shows."""
    return tally([(total, chance) for (total, _), chance in result_odds(pool, effect_die)])


@lru_cache(maxsize=4096)
def reroll_odds(pool: Pool, faces: tuple[int, ...], again: tuple[int, ...]) -> Odds:
    """The chance of each score once the dice with these numbers have been rolled again."""
    kept = sum([face for n, face in enumerate(faces, 1) if n not in again])
    return shifted(totals(tuple([pool[n - 1] for n in again])), kept)
