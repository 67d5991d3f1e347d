"""Saves of format 2 must open for ever, so these fixtures are never rewritten."""

import json
from pathlib import Path

import pytest

import game
from game.core.saves import read_header, write_save
from tests.files.conftest import play_randomly
from tests.files.test_format_1 import kept

SAVES = sorted((Path(__file__).parent / "format_2").glob("*.json"))


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_save_from_the_middle_of_a_roll_opens_whole_and_plays_to_its_end(path, tmp_path):
    g = game.load(path)
    write_save(g, tmp_path / "again.json", read_header(path).notes)
    old, new = (json.loads(each.read_bytes()) for each in (path, tmp_path / "again.json"))
    assert old["format"] == 2
    for key in ("seed", "history", "snapshot"):
        assert kept(old[key], new[key]) == old[key]
    assert "accept" in g.legal()
    assert "end" not in g.legal()
    assert play_randomly(g, 20_000).outcome
