from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.chance import Chance
from game.core.dice import Die
from game.core.odds import shifted, totals

DICE = [Die("y", (0, 0, 0, 1, 1, 2)), Die("o", (0, 0, 1, 1, 2, 2)), Die("r", (0, 1, 1, 2, 2, 3))]
dice = st.builds(lambda die, star: die._replace(starred=star), st.sampled_from(DICE), st.booleans())


def brute_force(pool, wild):
    """Walks every roll and every reroll, die by die."""
    odds = Counter()
    colours = list(dict.fromkeys(die.id for die in pool))

    def reroll(faces, rerolls, chance):
        if not rerolls:
            odds[sum(faces)] += chance
            return
        allowed = [n for n, die in enumerate(pool) if rerolls[0] in (None, die.id)]
        worst = max(allowed, key=lambda n: (pool[n].mean - faces[n], -colours.index(pool[n].id)))
        if faces[worst] >= pool[worst].mean:
            reroll(faces, rerolls[1:], chance)
            return
        for face in pool[worst].faces:
            reroll((*faces[:worst], face, *faces[worst + 1 :]), rerolls[1:], chance / 6)

    for faces in product(*(die.faces for die in pool)):
        reroll(faces, [die.id for die in pool if die.starred] + [None] * wild, 6 ** -len(pool))
    return [odds[total] for total in range(max(odds) + 1)]


@given(st.lists(dice, min_size=1, max_size=3).map(tuple), st.integers(0, 1))
def test_odds_match_brute_force(pool, wild):
    assert list(totals(pool, wild)) == pytest.approx(brute_force(pool, wild))


def test_a_penalty_never_goes_below_zero():
    assert shifted((0.25, 0.25, 0.5), -1) == (0.5, 0.5)
    assert shifted((0.5, 0.5), -3) == (1.0,)


def test_dice_are_fair_from_the_first_roll_of_neighbouring_seeds():
    firsts = Counter(Chance.seeded(seed).roll(range(6)) for seed in range(6000))
    assert all(900 < firsts[face] < 1100 for face in range(6))
