from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.chance import Chance
from game.core.dice import Die
from game.core.odds import highest_odds, mean, shifted, tally, totals
from game.hellboy.dice import REROLL, reroll_odds, score, score_odds, worth_rerolling

RED = Die("r", (0, 1, 1, 2, 2, 3))
D20 = Die("d", tuple(range(1, 21)))
EFFECT_DIE = Die("effect", tuple(range(6)))


@st.composite
def pools(draw, stars=True):
    """A few dice, of up to three colours with any faces."""
    faces = st.lists(st.integers(0, 6), min_size=1, max_size=4).map(tuple)
    colours = [Die(name, draw(faces)) for name in "abc"]
    dice = draw(st.lists(st.sampled_from(colours), max_size=4))
    return tuple(die._replace(starred=stars and draw(st.booleans())) for die in dice)


def thrown(pool, faces, again):
    """Each way that some of the dice can fall anew, with its chance."""
    rolls = list(product(*(die.faces if n in again else [faces[n]] for n, die in enumerate(pool))))
    return [(roll, 1 / len(rolls)) for roll in rolls]


def brute_force(pool, wild):
    """The chance of each set of final faces, by walking every roll and every reroll."""
    colours = list(dict.fromkeys(die.id for die in pool))

    def poor(faces):
        under = [n for n, die in enumerate(pool) if faces[n] < die.mean]
        return sorted(under, key=lambda n: (faces[n] - pool[n].mean, colours.index(pool[n].id)))

    def starred(faces):
        stars = Counter(die.id for die in pool if die.starred)
        return [n for c in stars for n in [n for n in poor(faces) if pool[n].id == c][: stars[c]]]

    odds = {(): 1.0}
    for choose in (lambda _: range(len(pool)), starred, lambda faces: poor(faces)[:wild]):
        before, odds = odds, Counter()
        for faces, chance in before.items():
            for roll, share in thrown(pool, faces, choose(faces)):
                odds[roll] += chance * share
    return odds


@given(pools(), st.integers(0, 1))
def test_odds_match_brute_force(pool, wild):
    sums, joint = [], Counter()
    for faces, chance in brute_force(pool, wild).items():
        sums.append((sum(faces), chance))
        joint[sum(faces), max(faces, default=0)] += chance
    assert totals(pool, wild) == pytest.approx(tally(sums))
    assert highest_odds(pool, wild) == pytest.approx(dict(joint))


@given(pools(stars=False))
def test_hellboys_odds_match_brute_force(pool):
    scores = []
    for faces, chance in brute_force(pool, 0).items():
        again = worth_rerolling(pool, faces)
        rolls = thrown(pool, faces, [number - 1 for number in again])
        assert reroll_odds(pool, faces, again) == pytest.approx(
            tally([(sum(roll), share) for roll, share in rolls])
        )
        for effect in EFFECT_DIE.faces:
            ends = rolls if effect == REROLL else [(faces, 1)]
            scores += [(score(end, effect), chance * share / 6) for end, share in ends]
    assert score_odds(pool, EFFECT_DIE) == pytest.approx(tally(scores))


def test_two_stars_never_reroll_the_same_die():
    assert mean(totals((RED._replace(starred=True),) * 2)) == pytest.approx(23 / 6)


def test_big_pools_have_exact_odds():
    starred = (D20._replace(starred=True),) * 20
    assert mean(totals(starred)) == pytest.approx(20 * 13)  # half keep 15.5, half get 10.5
    assert highest_odds((D20,) * 12)[240, 20] == pytest.approx(20.0**-12, rel=1e-9, abs=0)
    mixed = tuple(Die(name, D20.faces, n < 2) for name in "abcd" for n in range(5))
    assert sum(totals(mixed, 1)) == pytest.approx(1)
    assert mean(totals(mixed, 1)) > mean(totals(mixed)) + 5


def test_a_penalty_never_goes_below_zero():
    assert shifted((0.25, 0.25, 0.5), -1) == (0.5, 0.5)
    assert shifted((0.5, 0.5), -3) == (1.0,)


def test_dice_are_fair_from_the_first_roll_of_neighbouring_seeds():
    firsts = Counter(Chance.seeded(seed).roll(range(6)) for seed in range(6000))
    assert all(900 < firsts[face] < 1100 for face in range(6))
