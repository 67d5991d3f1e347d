import pytest

import game
from tests.conan.language.staging import assert_sound


def door(one="alley", other="market", **keys):
    keys = {key.replace("_", "-"): value for key, value in keys.items()}
    return {"doors": [{"id": "gate", "between": [one, other], **keys}]}


def lever(*steps):
    return {"rules": [{"action": "pull", "who": "heroes", "cost": 0, "do": list(steps)}]}


def sees(t, one, other):
    return other in t.game.state.terrain.sight(one)


def test_a_door_closes_a_flap_and_leaves_the_flap_when_it_goes(table, tmp_path):
    t = table(door("square", "hut", removal=2, sturdy=True), conan="square", captain="crag")
    t.refuses("move conan hut via=door", "locked")
    assert "gate" in t.do("pick conan gate gems=1", dice=[1]).view["doors"]
    t.play("pick conan gate gems=1", dice=[2])
    assert_sound(t, tmp_path)
    assert (t.settle().view["doors"], t.view["gaps"]) == ({}, [])
    assert t.do("move conan hut").last("Moved").via == "flap"


def test_a_door_in_a_wall_is_a_way_through_it(table):
    t = table(door("hut", "tower"), conan="hut", captain="crag")
    assert not sees(t, "hut", "tower")
    assert t.do("move conan tower").view["gaps"] == [["hut", "tower"]]


def test_a_door_is_shut_to_some_and_stays_shut_behind_the_others(table, tmp_path):
    t = table(door(shut_to="overlord", stays_shut=True), conan="alley", captain="alley")
    assert "gate" in t.do("move conan market").view["doors"]
    assert_sound(t, tmp_path)
    t.activate("captain").refuses("move captain market", "the gate is shut to Captain")


@pytest.mark.parametrize("clear", [False, True])
@pytest.mark.parametrize("between", [("alley", "market"), ("square", "hut"), ("hut", "tower")])
def test_a_door_may_be_seen_through(table, between, clear):
    t = table(door(*between, see_through=clear), conan="alley", captain="crag")
    assert sees(t, *between) == clear


def test_only_one_strong_blow_breaks_it(table):
    conan = {"at": "alley", "carries": "sword"}
    t = table(
        door(locked=True, strength=4, attackers="conan"), conan=conan, belit="alley", captain="crag"
    )
    t.refuses("melee belit gate", "not open to")
    blow = "melee conan gate gems=1 with=sword"
    assert t.do(blow, blow, dice=[2, 1, 2, 1]).view["battered"] == {}
    assert t.do(blow, dice=[3, 1]).view["doors"] == {}


def test_a_rule_closes_and_locks_a_door(table, tmp_path):
    more = door(open=True, life=2, sturdy=True) | lever({"close": "gate", "lock": "gate"})
    t = table(more, conan="alley", captain="crag")
    assert sees(t, "alley", "market")
    t.do("act conan pull").refuses("move conan market", "locked")
    assert_sound(t, tmp_path)
    assert t.do("melee conan gate gems=2", dice=[3, 3]).view["doors"] == {}
    assert (list(t.do("act conan pull").view["doors"]), t.view["battered"]) == (["gate"], {})


def test_a_rule_changes_any_border(table, tmp_path):
    changes = [(["hut", "tower"], "open"), (["alley", "market"], "wall")]
    more = lever(*({"border": {"between": areas, "becomes": kind}} for areas, kind in changes))
    t = table(more, conan="alley", belit="hut", captain="crag").do("act conan pull")
    assert_sound(t, tmp_path)
    t.refuses("move conan market", "a wall is in the way")
    assert ("move belit tower" in t.legal, sees(t, "hut", "tower")) == (True, True)
    assert not sees(t, "alley", "field")


def mirrors(**keys):
    objects = [{"item": "mirror", "at": area} for area in ("market", "field")]
    victory = {"overlord": {"dead": "mirror"}, "out-of-time": "heroes"}
    return {"items": {"mirror": {"fixed": True, **keys}}, "objects": objects, "victory": victory}


def test_several_fixed_objects_of_a_kind(table, tmp_path):
    t = table(mirrors(strength=2), conan="market", guards=["market", "field"])
    t.refuses("take conan mirror-1", "cannot be moved")
    t.activate("guards").do("melee guards-1 mirror-1", dice=[1, 1])
    assert (t.floor, t.game.outcome) == ([("field", "mirror-2")], None)
    assert_sound(t, tmp_path)
    assert t.do("melee guards-2 mirror-2", dice=[1, 1]).game.outcome.winner == "overlord"


def test_an_object_has_armor_of_its_own(table):
    t = table(mirrors(life=5, toughness=2), conan="market", captain="crag")
    assert t.do("melee conan mirror-1 gems=2", dice=[3, 2]).view["battered"] == {"mirror-1": 1}


def test_an_object_is_open_to_some_attacks_only(table):
    more = mirrors(life=1, attacks="melee") | lever({"damage": {"amount": 5, "at": "field"}})
    t = table(more, conan={"at": "market", "carries": "crossbow"}, captain="crag")
    t.refuses("shoot conan mirror-2 with=crossbow", "not open to a ranged attack")
    assert len(t.do("act conan pull").floor) == 2


@pytest.mark.parametrize(("area", "offered"), [("market", True), ("alley", False)])
def test_a_friend_beside_an_object_may_sacrifice_itself_for_it(table, tmp_path, area, offered):
    more = mirrors(strength=2, side="heroes") | {"sheets": {"conan": {"skills": ["sacrifice"]}}}
    t = table(more, conan=area, captain="market")
    assert "melee conan mirror-1 gems=1" not in t.legal
    t.activate("captain").play("melee captain mirror-1")
    assert ("sacrifice conan" in t.legal) == offered
    assert_sound(t, tmp_path)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (door(removal=2, difficulty=2), "either picks it"),
        (door(attackers="conan"), 'is for a door with "life"'),
        (mirrors(side="heroes"), 'is for an object with "life"'),
        (lever({"border": {"between": ["porch", "crag"], "becomes": "open"}}), "do not touch"),
    ],
)
def test_keys_that_make_no_sense_are_refused(table, more, message):
    with pytest.raises(game.ContentError, match=message):
        table(more, conan="alley", captain="crag")
