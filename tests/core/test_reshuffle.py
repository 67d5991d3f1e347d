"""A game that goes on with other dice and cards, as a retry does."""

import pytest

import game
from game.core.game import RESHUFFLE, Step


def test_it_changes_only_what_is_to_come_and_replays(tmp_path):
    g = game.new("yaras-trap", seed=1)
    g.play("stance yogah aggressive")
    twins = [g.copy() for _ in range(8)]
    for seed, twin in enumerate(twins):
        twin.reshuffle("heroes", seed)
        assert twin.view("heroes") == g.view("heroes") and not twin.can_undo
    assert len({twin.state.deck for twin in twins}) > 1
    assert len({twin.state.chance.value for twin in twins}) == len(twins)
    twins[0].save(tmp_path / "save.json")
    game.load(tmp_path / "save.json").verify()


def test_a_damaged_one_does_not_replay():
    with pytest.raises(game.ReplayMismatch):
        game.new("yaras-trap").repeat(Step(RESHUFFLE, "heroes soon"))
