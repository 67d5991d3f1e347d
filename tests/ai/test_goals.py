"""Bots work out what to do from a scenario's victory conditions alone."""

from itertools import product

import pytest

import game
from tests.ai.playing import play_out

KEYED = {"id": "gate", "between": ["field", "rampart"], "key": "key", "sturdy": True}
LEVERS = [{"id": name, "at": name, "difficulty": 1} for name in ("alley", "crag", "market")]
QUESTS = {
    "kill": ({"dead": "captain"}, {}),
    "flee": ({"fled": "conan"}, {}),
    "stand": ({"stands": "slide"}, {}),
    "find": (
        {"fled": {"with": "dagger"}},
        {"chests": {"at": ["market", "alley"], "deck": ["dagger", "kris"]}},
    ),
    "deliver": (
        {"lies": {"item": "dagger", "at": "nook"}},
        {"chests": {"at": ["market"], "deck": ["dagger"]}},
    ),
    "count": (
        {"counter": {"pulled": 2}},
        {
            "tokens": LEVERS,
            "counters": {"pulled": 0},
            "rules": [{"when": {"works": []}, "do": [{"add": {"pulled": 1}}]}],
        },
    ),
    "unlock": (
        {"open": "gate"},
        {
            "items": {"key": {"name": "Key", "load": 0}},
            "chests": {"at": ["alley"], "deck": ["key"]},
            "doors": [KEYED | {"between": ["market", "nook"]}],
        },
    ),
    "search": (
        {"carries": "dagger"},
        {
            "secrets": {"cache": {"areas": ["alley", "nook", "hut"]}},
            "rules": [{"when": {"enters": "cache"}, "once": True, "do": [{"place": "dagger"}]}],
        },
    ),
}


@pytest.mark.parametrize(
    ("quest", "bot"), [*product(QUESTS, ["novice", "veteran"]), ("find", "master")]
)
def test_unopposed_heroes_meet_any_kind_of_condition(table, quest, bot):
    condition, more = QUESTS[quest]
    idle = {"turns": 9, "overlord": {"reserve": 0, "fatigue": 1}}
    victory = {"victory": {"heroes": condition, "out-of-time": "overlord"}}
    t = table(more | idle | victory, conan={"at": "square", "carries": "sword"}, captain="field")
    assert play_out(t.game, heroes=bot, overlord="veteran").outcome.winner == "heroes"


def test_the_overlord_brings_a_model_to_where_it_wins(table):
    victory = {"overlord": {"stands": {"who": "captain", "at": "porch"}}, "out-of-time": "heroes"}
    t = table({"victory": victory}, belit="pond", captain="slide")
    assert play_out(t.game, heroes="novice", overlord="veteran").outcome.winner == "overlord"


@pytest.mark.parametrize("side", ["heroes", "overlord"])
@pytest.mark.parametrize(
    "name", ["yaras-trap", "yogahs-rebirth", "clutches-of-the-picts", "beacons-of-the-march"]
)
def test_a_veteran_wins_every_scenario_for_either_side(name, side):
    bots = {"heroes": "random", "overlord": "random", side: "veteran"}
    winners = (play_out(game.new(name, seed=seed), **bots).outcome.winner for seed in range(3))
    assert side in winners


def test_a_hero_who_teleports_shares_in_a_search():
    match, bot = game.new("clutches-of-the-picts", 1), game.bot("veteran", 1)
    match.play("choose 22")
    visited = set()
    while match.view("heroes")["side"] == "heroes":
        match.play(bot.choose(match))
        visited.add(match.view("heroes")["models"]["hadrathus"]["area"])
    assert visited & {"10", "11", "14", "21"}
