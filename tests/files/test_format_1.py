"""Files of the first release must open for ever, so these fixtures are never rewritten."""

from pathlib import Path

import pytest

import game
from game.core.saves import read_header
from tests.files.conftest import play_randomly

FIXTURES = Path(__file__).parent / "format_1"


def test_a_scenario_and_its_map_still_play():
    g = game.new(FIXTURES / "scenario.yaml", seed=1)
    assert g.rules.board.areas["bridge"].borders == {"lane": ("open",), "house": ("flap",)}
    assert g.view("heroes")["models"]["conan"]["carries"] == ["sword"]
    assert play_randomly(g, 5000).outcome


@pytest.mark.parametrize(
    ("name", "title"), [("conan", "Yogah's Rebirth"), ("hellboy", "The Drowned Manor")]
)
def test_a_save_from_just_after_a_roll_still_plays_on(name, title):
    path = FIXTURES / f"{name}.json"
    header, g = read_header(path), game.load(path)
    assert (header.game, header.title) == (name, title)
    assert (g.state.turn, g.seat) == (header.turn, header.seat)
    assert g.history[-1].rolled
    assert play_randomly(g, 20_000).outcome
