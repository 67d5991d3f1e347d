"""Scenarios drawn at random are valid, and pass every check."""

import random

import pytest

from tests.conan.generator.scenarios import draw_scenario
from tests.conan.generator.trial import trial


@pytest.mark.parametrize("seed", range(20))
def test_a_drawn_scenario_passes_every_check(tmp_path, seed):
    result = trial(seed, tmp_path, games=1, positions=2)
    assert result.rules >= 5
    assert result.ran


def test_a_seed_always_draws_the_same_scenario(tmp_path):
    first, second = (draw_scenario(random.Random(1), tmp_path)[1] for _ in range(2))
    assert first == second
