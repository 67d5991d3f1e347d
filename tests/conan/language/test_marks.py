import pytest

import game
from tests.conan.language.staging import assert_sound

BURN = {"damage": {"amount": 1, "who": "them", "defended": False}}


def fire(*rules, **keys):
    keys = {key.replace("_", "-"): value for key, value in keys.items()}
    return {"marks": {"fire": {"at": "market", "rules": list(rules), **keys}}}


def burning(t):
    return [each["area"] for each in t.view["marks"]]


def test_a_marks_modifier_holds_once_and_only_there(table):
    more = fire({"modify": {"armor": 2}, "who": "heroes"})
    t = table(more, conan="alley", belit="market", hyenas=["market"])
    assert [t[model]["armor"] for model in ("conan", "belit", "hyenas")] == [0, 2, 0]
    assert t.do("move conan market")["conan"]["armor"] == 2


def test_its_triggers_fire_for_whoever_enters_or_stays(table, tmp_path):
    rules = [
        {"when": "enters", "who": "heroes", "do": BURN},
        {"when": {"turn-ends": "heroes"}, "do": BURN},
    ]
    t = table(fire(*rules), conan="alley", belit="market", shevatas="porch", captain="market")
    t.do("move conan market", "move shevatas square")
    assert [t[hero]["wound"] for hero in ("conan", "belit", "shevatas")] == [1, 0, 0]
    assert_sound(t, tmp_path)
    t.do("end")
    assert [t[hero]["wound"] for hero in ("conan", "belit", "shevatas")] == [2, 1, 0]
    assert t["captain"]["life"] == 3


def test_its_action_puts_it_out(table):
    t = table(fire({"action": "douse", "do": {"unmark": "fire"}}), conan="alley", captain="crag")
    assert "act conan douse" not in t.legal
    assert burning(t.do("move conan market", "act conan douse")) == []


@pytest.mark.parametrize(
    ("keys", "areas"),
    [
        ({}, ["hut", "square"]),
        ({"through-walls": True}, ["field", "hut", "square", "tower"]),
        ({"through-walls": True, "to": "tower"}, ["hut", "tower"]),
    ],
)
def test_it_spreads_one_area_at_a_time(table, keys, areas):
    rule = {"when": {"turn-starts": "heroes"}, "do": {"spread": {"id": "fire", **keys}}}
    assert (
        burning(table(fire(at="hut") | {"rules": [rule]}, conan="alley", captain="crag")) == areas
    )


def test_marks_can_be_counted_and_decide_the_game(table, tmp_path):
    torch = {"action": "torch", "who": "heroes", "target": "area", "do": {"mark": "fire"}}
    glow = {"modify": {"armor": {"marks": "fire"}}, "who": "conan"}
    victory = {"heroes": {"marked": {"id": "fire", "at": ["porch", "market"]}}}
    t = table(
        fire(at=[]) | {"rules": [torch, glow], "victory": victory}, conan="alley", captain="crag"
    )
    assert t.do("act conan torch market", "act conan torch market")["conan"]["armor"] == 1
    assert_sound(t, tmp_path)
    assert t.do("act conan torch porch").game.outcome.winner == "heroes"


def test_it_blocks_sight_into_out_of_and_across(table):
    sight = table(fire(blocks_sight=True), conan="alley", captain="crag").game.state.terrain.sight
    assert sight("market") == ("market",)
    assert {"market", "field", "porch"}.intersection(sight("alley")) == {"porch"}


def test_it_blocks_entry_even_by_a_spell(table, tmp_path):
    hadrathus = {"at": "alley", "spells": "teleportation"}
    t = table(fire(blocks_entry=True), hadrathus=hadrathus, captain="crag")
    t.refuses("move hadrathus market", "Fire keeps Hadrathus out")
    assert not [command for command in t.legal if "market" in command]
    assert_sound(t, tmp_path)


def test_it_is_shut_to_some_and_dear_to_the_rest(table):
    t = table(fire(shut_to="overlord", entry_cost=2), conan="alley", captain="field")
    assert t.do("move conan market")["conan"]["spent"] == {"move": 1}
    t.activate("captain").refuses("move captain market", "keeps Captain out")


def test_it_may_hinder_leaving_with_no_enemy_there(table):
    t = table(fire({"modify": {"move-hindering": 2}}), conan="market", captain="crag")
    assert t.do("move conan alley")["conan"]["spent"] == {"move": 1}


def test_a_mark_needs_a_place(table):
    with pytest.raises(game.ContentError, match="nothing here says where"):
        table(
            fire() | {"rules": [{"when": "setup", "do": {"mark": "fire"}}]},
            conan="alley",
            captain="crag",
        )
