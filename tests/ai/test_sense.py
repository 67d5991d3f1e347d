"""What a person would do, in positions that leave no doubt."""

import pytest

import game
from tests.ai.playing import play_turn

ESCAPE = {"victory": {"heroes": {"fled": "yogah"}, "out-of-time": "overlord"}}
ORB = {
    "items": {"orb": {"name": "Orb", "load": 8}},
    "victory": {
        "heroes": {"fled": {"hero": "yogah", "with": "orb"}},
        "overlord": {"dead": "yogah"},
        "nobody": {"fled": {"hero": "yogah", "without": "orb"}},
        "out-of-time": "nobody",
    },
}


def reach(area, **more):
    return {"victory": {"heroes": {"stands": area}, "out-of-time": "overlord"}, **more}


@pytest.mark.parametrize("bot", ["novice", "veteran", "master"])
def test_a_win_in_reach_is_taken(table, bot):
    t = table(ESCAPE, yogah={"at": "market", "carries": "halberd"}, guards=["market"])
    play_turn(t, bot)
    assert t.game.outcome.winner == "heroes"


def test_possession_frees_a_hero_from_a_blocker(table):
    t = table(ESCAPE, yogah={"at": "square", "spells": "sets-possession"}, thak="square")
    assert "cast yogah sets-possession thak" in play_turn(t)
    assert t.game.outcome.winner == "heroes"


def test_a_wall_is_wrecked_when_that_is_the_short_way(table):
    t = table(reach("hut", turns=1), conan="field", guards=["pond"])
    play_turn(t)
    assert t.all("WallWrecked")


def test_a_hero_leaps_when_that_is_the_short_way(table):
    t = table(reach("market", turns=1), hadrathus="rampart", guards=["pond"])
    play_turn(t)
    assert t.all("Moved")[0].via == "parapet"
    assert t.game.outcome.winner == "heroes"


def test_load_is_shed_for_what_must_be_carried(table):
    laden = {"at": "market", "carries": ["halberd", "chain-mail"]}
    t = table(ORB, yogah=laden, conan={"at": "market", "carries": "orb"}, guards=["slide"])
    play_turn(t)
    assert "orb" in t["yogah"]["carries"]
    assert t.all("Dropped")


@pytest.mark.parametrize(("life", "flees"), [(12, False), (1, True)])
def test_a_hero_flees_empty_handed_only_when_death_is_close(table, life, flees):
    hidden = {"chests": {"at": ["tower"], "deck": ["orb"]}}
    t = table(ORB | hidden, yogah="porch", afari="square", ghayoor="alley")
    t.edit(f"set yogah life {life}")
    assert ("flee yogah" in play_turn(t)) == flees


def test_a_spent_hero_rests_before_a_fight(table):
    duel = {"victory": {"heroes": {"dead": "thak"}, "out-of-time": "overlord"}, "turns": 9}
    t = table(duel, conan={"at": "market", "fatigue": 11, "carries": "sword"}, thak="market")
    t.do("end", "end").edit("set conan reserve 0")
    assert game.bot("veteran").choose(t.game) == "stance conan cautious"


def test_a_mortal_blow_is_guarded(table):
    t = table(ORB, yogah="square", afari="square").edit("set yogah life 3")
    t.activate("afari").play("melee afari yogah", "accept", dice=[3, 2])
    assert game.bot("veteran").choose(t.game).startswith("guard")


def test_a_minion_takes_the_blow_for_the_leader_who_must_live(table):
    hunt = {"victory": {"heroes": {"dead": "shubba"}, "out-of-time": "overlord"}}
    t = table(hunt, conan={"at": "square", "carries": "sword"}, shubba="square", guards=["square"])
    t.play("melee conan shubba gems=5 with=sword")
    assert game.bot("veteran").choose(t.game) == "sacrifice guards"


def test_the_overlord_brings_back_the_fallen(table):
    events = {"events": [{"reinforce": 2}], "reinforce-at": ["alley"], "recovery": 5}
    t = table(ESCAPE | {"overlord": events}, yogah="slide", guards=["pond", "pond"])
    play_turn(t.edit("set guards-1 life 0", "set guards-2 life 0").do("end"))
    assert len(t.all("Reinforced")) == 2


def test_the_overlord_dredges_a_dead_leader_that_clogs_the_river(table):
    rich = {"overlord": {"reserve": 4, "fatigue": 10, "recovery": 4}, "turns": 9}
    t = table(ESCAPE | rich, yogah="slide", guards=["pond"], captain="porch")
    t.edit("set captain life 0")
    assert "dredge captain" in play_turn(t.do("end"))


def test_the_overlord_does_not_hide_its_secret_in_one_place():
    match = game.new("clutches-of-the-picts", seed=1)
    assert len({game.bot("veteran", seed=seed).choose(match) for seed in range(20)}) > 2


def test_a_hint_says_what_and_why(shipped):
    plan = game.bot("master", seed=1).advise(shipped("yaras-trap").stances().game)
    assert plan.reason.startswith("Yogah of Yag: ")


@pytest.mark.parametrize("bot", ["novice", "veteran", "master"])
def test_nobody_rests_with_nothing_to_recover(table, bot):
    t = table(ORB, yogah="slide", afari="porch").do("end", "end")
    assert game.bot(bot).choose(t.game) == "stance yogah aggressive"


def test_the_hero_who_must_live_does_not_shield_another(table):
    t = table(ORB, yogah="square", hadrathus="square", ghayoor="square")
    t.edit("set hadrathus life 1").activate("ghayoor").play("melee ghayoor hadrathus")
    assert "sacrifice yogah" in t.legal
    assert game.bot("veteran").choose(t.game) == "accept"


def test_a_hero_who_cannot_leave_keeps_his_weapon(table):
    laden = {"at": "square", "carries": ["orb", "sword"]}
    assert "drop yogah sword" not in play_turn(table(ORB, yogah=laden, thak="square"))


def test_a_chest_is_opened_with_dice_of_twenty_faces(table):
    big = {"faces": list(range(1, 21))}
    more = {
        "dice": {"y": big, "o": big, "r": big},
        "chests": {"at": ["porch"], "deck": ["life-potion"], "difficulty": 20},
    }
    t = table(more, conan="porch", guards=["slide"])
    assert any(command.startswith("unlock") for command in play_turn(t))


def test_an_item_that_only_a_special_rule_makes_useful_is_taken(table):
    rule = {"modify": {"armor": 2}, "if": {"carries": {"who": "them", "item": "charm"}}}
    more = {"items": {"charm": {"load": 0}}, "objects": [{"item": "charm", "at": "square"}]}
    t = table(reach("tower") | more | {"rules": [rule]}, conan="square", afari="market")
    assert "take conan charm" in play_turn(t)
