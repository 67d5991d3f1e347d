from tests.conan.language.staging import assert_sound

HANDS = {"modify": {"manipulates": True, "max-load": 3, "flees": True}, "who": "guards"}


def test_a_unit_picks_up_in_place_of_its_attack_and_flees_with_it(table, tmp_path):
    more = {
        "rules": [HANDS],
        "objects": [{"item": "sword", "at": "porch"}],
        "victory": {"overlord": {"escaped": {"who": "guards", "with": "sword"}}},
    }
    t = table(more, conan="crag", guards=["porch", "porch"], captain="porch").activate("captain")
    t.refuses("take captain sword", "cannot manipulate")
    t.refuses("flee captain", "only heroes flee")
    t.do("end").activate("guards").do("flee guards-2", "take guards-1 sword")
    assert (t["guards-1"]["carries"], t["guards-1"]["free_movement"]) == (["sword"], 0)
    assert_sound(t, tmp_path)
    assert t.game.outcome is None
    assert t.do("flee guards-1").game.outcome.winner == "overlord"


def test_a_unit_opens_a_chest_and_works_a_token(table, tmp_path):
    more = {
        "rules": [HANDS, {"modify": {"manipulation": "r"}, "who": "guards"}],
        "chests": {"at": "market", "deck": "sword"},
        "tokens": [{"id": "gong", "at": "market"}],
    }
    t = table(more, conan="crag", guards=["market", "market"]).activate("guards")
    t.play("unlock guards-1", "accept", dice=[2])
    assert (t.game.seat, t.dice) == ("overlord", "r")
    assert_sound(t, tmp_path)
    t.play("take guards-1 sword").refuses("work guards-1 gong", "already")
    assert t.do("work guards-2 gong").view["worked"] == ["gong"]


def test_a_bot_decides_on_a_units_failed_roll(table, tmp_path):
    doors = [{"id": "gate", "between": ["market", "alley"], "difficulty": 2}]
    t = table({"rules": [HANDS], "doors": doors}, conan="crag", guards=["market"])
    assert_sound(t.activate("guards").play("pick guards gate", dice=[0, 1]), tmp_path)


def test_what_a_unit_carries_has_its_rules_and_falls_when_it_dies(table):
    more = {"items": {"charm": {"rules": {"modify": {"armor": 1}}}}}
    t = table(more, conan="market", hyenas={"at": ["market"], "carries": "charm"})
    assert t["hyenas"]["armor"] == 1
    assert t.do("melee conan hyenas gems=2", dice=[3, 3]).floor == [("market", "charm")]


def test_a_hero_loads_an_ally(table):
    more = {
        "allies": [{"unit": "bossonian-guards", "id": "porter", "at": "alley"}],
        "rules": [{"modify": {"max-load": 2}, "who": "porter"}],
    }
    t = table(more, belit={"at": "alley", "carries": ["sword", "dagger"]}, captain="crag")
    t.do("give belit porter sword").refuses("give belit porter dagger", "past a load of 2")
    assert t.do("take belit sword from=porter")["porter"]["carries"] == []


def test_an_exit_and_hands_can_be_denied_to_a_hero(table):
    rule = {"modify": {"flees": False, "manipulates": False}, "who": "conan", "at": "porch"}
    more = {"rules": [rule], "objects": [{"item": "sword", "at": "porch"}]}
    t = table(more, conan="porch", belit="porch", captain="crag")
    t.refuses("flee conan", "Conan cannot flee here")
    t.refuses("take conan sword", "Conan cannot manipulate")
    assert {"flee belit", "take belit sword"} <= set(t.legal)
