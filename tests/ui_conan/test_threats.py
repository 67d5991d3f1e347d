import random

import pytest

from game import library
from game.conan.queries.threats import threats
from game.core.events import Attacked
from game.ui import navigation
from tests.ui_conan.conftest import ARENA


def position(*edits, changes=None):
    game = library.new(ARENA, 1, changes)
    for edit in edits:
        game.edit(edit)
    return game


def danger(game, hero="conan"):
    return threats(game.rules, game.state, hero)


def prices(game, hero):
    return {threat.model: threat.gems for threat in danger(game, hero).found}


def test_a_threat_costs_its_tile_its_movement_and_its_spell():
    game = position(
        "place conan 8", "place spider 19", "place shubba 16", "set overlord recovery 0"
    )
    found = prices(game, "conan")
    assert found["blue-guards-1"] == 1
    assert found["spider"] == 2 + 1
    assert found["shubba"] == 4


def test_what_the_overlord_cannot_afford_is_no_threat():
    game = position("set overlord reserve 0", "set overlord recovery 1")
    assert danger(game).reserve == 1
    assert set(prices(game, "conan")) == {"blue-guards-1", "blue-guards-2"}
    game.edit("place conan 3")
    assert prices(game, "conan") == {}


def test_forced_march_brings_a_dear_tile_for_the_price_of_the_event():
    assert prices(position("place hyenas 15"), "conan")["hyenas"] == 5
    marching = {"overlord.river.hyenas.tags": ["brood"]}
    assert prices(position("place hyenas 15", changes=marching), "conan")["hyenas"] == 3


def test_a_distant_model_takes_both_activations():
    far = danger(position("place conan 3", "place spider 27")).found
    assert next(threat for threat in far if threat.model == "spider").twice


@pytest.mark.parametrize("area", ["3", "14", "19", "23"])
def test_no_random_turn_brings_an_attack_that_was_not_foreseen(area):
    start = position(f"place conan {area}", changes={"party": 1, "allies": []})
    start.play("stance conan cautious")
    before = start.rules.snapshot(start.state)
    foreseen, chance, seen = set(prices(start, "conan")), random.Random(0), set()
    assert start.rules.snapshot(start.state) == before
    start.play("end")
    for _ in range(150):
        game = start.copy()
        while game.state.side == "overlord" and not game.outcome:
            events = game.play(chance.choice(game.legal()))
            seen |= {e.model for e in events if isinstance(e, Attacked) and e.kind != "web"}
    assert seen <= foreseen


def test_the_overlay_follows_the_area_pointed_at(driver, arena):
    table = arena("set overlord reserve 0", "set overlord recovery 1")
    driver.key("t")
    assert driver.names("threat:")
    driver.hover("area:9")
    assert not driver.names("threat:")
    table.context.game.edit("place conan 9")
    assert danger(table.context.game).found == []


def test_a_replay_shows_threats_too(driver):
    navigation.watch(driver.app, position())
    driver.settle()
    driver.key("t")
    assert "threat:blue-guards-1" in driver.names()
