"""The goals that bots are measured on are fair. No bot plays them here."""

import pytest

from benchmarks.goals.probes import passive, probes
from game import library


@pytest.mark.parametrize("probe", probes(), ids=lambda probe: probe.path.stem)
def test_a_goal_checks_clean_and_is_won_by_its_solution_but_not_by_idling(probe):
    assert library.check(probe.path) == library.Report()
    assert probe.solved_by(probe.solver(), seed=0)
    assert not probe.solved_by(passive, seed=0)
