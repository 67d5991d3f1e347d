import random

import pytest

from game.core.names import percent
from game.lab.statistics import mean_of, paired_shift, percents, share


@pytest.mark.parametrize(
    ("hits", "tries", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1), (0, 0, 0, 1)],
)
def test_wilsons_interval(hits, tries, low, high):
    assert share(hits, tries)[1:] == pytest.approx((low, high), abs=1e-4)


def test_a_means_interval_is_students():
    # The standard error is the root of a half, and t is 2.776 for four degrees of freedom.
    assert mean_of([1, 2, 3, 4, 5]) == pytest.approx((3, 1.037, 4.963), abs=0.002)


@pytest.mark.parametrize(("up", "down"), [(0.2, 0.05), (0.1, 0.1), (0.03, 0)])
def test_the_paired_interval_holds_the_truth_nineteen_times_in_twenty(up, down):
    dice, held = random.Random(1), 0
    for _ in range(1000):
        pairs = dice.choices("+-=", (up, down, 1 - up - down), k=60)
        shift = paired_shift(pairs.count("+"), pairs.count("-"), 60)
        held += shift.low <= up - down <= shift.high
    assert held >= 935


@pytest.mark.parametrize("total", [3, 7, 40, 200])
def test_shares_add_up(total):
    for heroes in range(total + 1):
        for nobody in range(0, total - heroes + 1, 1 + total // 40):
            shown = percents([heroes, total - heroes - nobody, nobody])
            if "<1%" not in shown:
                assert sum(int(each[:-1]) for each in shown) == 100
                assert abs(int(shown[0][:-1]) - 100 * heroes / total) < 1
    assert percents([85, 115]) == [percent(0.425), percent(0.575)] == ["42%", "58%"]
    assert percents([1, 999, 0]) == ["<1%", ">99%", "0%"]
