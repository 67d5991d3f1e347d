"""The scripted heroes of ``benchmarks.rivals`` still know how to win."""

import pytest

import game
from benchmarks.rivals.rival import Rival
from benchmarks.rivals.styles import RIVALS


@pytest.mark.parametrize(
    ("scenario", "rival"), [(scenario, rival) for scenario in RIVALS for rival in RIVALS[scenario]]
)
def test_a_rival_beats_an_overlord_who_does_nothing(scenario, rival):
    match = game.new(scenario, seed=1)
    heroes = Rival(RIVALS[scenario][rival], match)
    while match.seat:
        match.play(heroes.choose(match) if match.seat == "heroes" else match.legal()[0])
    assert match.outcome.winner == "heroes"
