"""What ``outcomes`` foresees, against odds that are known another way."""

import pytest

import game
from game.core.events import Damaged
from game.engine import outcomes as module
from game.engine.outcomes import outcomes
from tests.conan.table import Table, scenario, write


def table(folder, more=None, **cast):
    return Table(game.new(write(folder, scenario(more, **cast)), seed=1)).stances().game


def foreseen(match, *commands):
    return outcomes(match.rules, match.state, commands)


def wounds(branch):
    return sum(event.amount for event in branch.events if isinstance(event, Damaged))


def test_an_attack_has_the_published_odds(tmp_path):
    more = {"items": {"dagger": {"melee": "y"}}}
    match = table(tmp_path, more, hadrathus={"at": "market", "carries": "dagger"}, thak="market")
    odds = foreseen(match, "melee hadrathus thak gems=2 with=dagger").odds(wounds)
    assert odds == pytest.approx((0.8704, 0.0972, 0.0278, 0.0046), abs=1e-4)


def test_a_walk_stops_where_a_trap_kills(tmp_path):
    trap = {"when": {"enters": "market"}, "do": {"damage": {"dice": "y", "defended": False}}}
    match = table(tmp_path, {"rules": [trap]}, conan={"at": "alley", "wounds": 10}, thak="crag")
    ahead = foreseen(match, "move conan market", "move conan field")
    assert ahead.exact and ahead.reveals
    assert ahead.chance(lambda branch: branch.unplayed) == pytest.approx(1 / 2)
    assert [type(event).__name__ for event in ahead.certain()] == ["Moved", "AreaAttacked"]


def test_a_card_is_foreseen_by_its_share_of_the_deck(tmp_path):
    chests = {"at": "alley", "deck": ["sword", "sword", "kris"], "difficulty": 0}
    match = table(tmp_path, {"chests": chests}, conan="alley", thak="crag")
    ahead = foreseen(match, "unlock conan gems=1")
    found = ahead.chance(lambda branch: ("alley", "kris") in branch.state.floor)
    assert found == pytest.approx(1 / 3)


def test_too_many_branches_are_estimated(tmp_path, monkeypatch):
    match = table(tmp_path, conan={"at": "market", "carries": "sword"}, afari="market")
    monkeypatch.setattr(module, "MOST_RUNS", 3)
    monkeypatch.setattr(module, "MOST_SAMPLES", 2)
    ahead = foreseen(match, "melee conan afari gems=1 with=sword")
    assert not ahead.exact
    assert len(ahead.branches) <= 4
    assert ahead.chance(bool) == pytest.approx(1)
