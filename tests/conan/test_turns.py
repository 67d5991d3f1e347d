import pytest


@pytest.mark.parametrize(("fallen", "gems"), [(0, (2, 5)), (1, (3, 6)), (2, (4, 7)), (3, (4, 7))])
def test_stances_recover_more_as_heroes_fall(table, fallen, gems):
    tired = {"at": "square", "fatigue": 9}
    others = dict.fromkeys(["hadrathus", "shevatas", "belit"], "alley")
    t = table(conan=tired, yogah=tired, **others)
    t.edit(*(f"set {hero} life 0" for hero in list(others)[:fallen]))
    t.edit("set conan fatigue 9", "set yogah fatigue 9").next_turn(yogah="cautious")
    assert (9 - t["conan"]["fatigue"], 9 - t["yogah"]["fatigue"]) == gems


def test_a_fled_hero_is_not_a_dead_one(table):
    t = table(conan="porch", yogah={"at": "square", "fatigue": 9}).do("flee conan").next_turn()
    assert t.last("StanceTaken").recovered == 2
    assert (t["conan"]["area"], t["conan"]["life"]) == (None, 11)
    t.refuses("move conan square", "has fled")


def test_a_cautious_hero_only_guards_and_rerolls(table):
    t = table(conan={"at": "square", "carries": ["life-potion"]}, thak="square").next_turn(
        "cautious"
    )
    assert t.legal == ["end"]
    t.refuses("use conan life-potion", "cautious")
    t.activate("thak").play("melee thak conan", "accept", "guard gems=1")
    assert "reroll 1" in t.legal


def test_spent_gems_go_to_fatigue_when_the_turn_ends_and_guard_gems_when_the_next_begins(table):
    t = table(conan="square", thak="square").do("melee conan thak gems=2", "end", dice=[0, 0])
    assert (t["conan"]["fatigue"], t.spent("conan")) == (2, 0)
    t.activate("thak").play("melee thak conan", "accept", "guard gems=3", "accept", dice=[0, 0])
    assert t.spent("conan") == 3
    assert t.do("end", "end")["conan"]["fatigue"] == 5


def test_heroes_interleave_their_actions(table):
    t = table(conan="porch", yogah="porch")
    t.do("move conan square", "move yogah alley", "move conan market")
    assert t.spent("conan") == 0


def test_each_side_plays_every_turn_before_time_runs_out(table):
    t = table({"turns": 2}, conan="square").do("end", "end").stances().do("end")
    assert (t.view["turn"], t.game.seat) == (2, "overlord")
    assert t.do("end").game.outcome.winner == "overlord"
    assert (t.game.seat, t.legal) == (None, [])
    t.refuses("end", "over")


def test_the_overlord_may_go_first(table):
    t = table({"first": "overlord", "turns": 1}, conan="square", thak="field")
    assert t.game.seat == "overlord"
    assert t.do("end").stances().do("end").game.outcome.reason == "Time ran out"


def test_a_tile_costs_its_place_and_goes_to_the_end(table):
    t = table(conan="porch", guards=["field"], thak="crag", captain="tower").activate("thak")
    assert t.view["river"] == ["guards", "captain", "thak"]
    assert (t.view["overlord"]["reserve"], t.view["overlord"]["fatigue"]) == (6, 4)


def test_one_tile_can_take_both_activations_but_there_is_no_third(table):
    t = table(conan="porch", guards=["field"], thak="crag").activate("guards").do("end")
    t.activate("guards").do("move guards market", "end")
    assert t.view["overlord"]["reserve"] == 8 - 1 - 2
    t.refuses("activate 1", "2 tiles a turn")


def test_a_tile_must_be_affordable(table):
    t = table({"overlord": {"reserve": 1}}, conan="porch", guards=["field"], thak="crag").do("end")
    t.refuses("activate 2", "costs 2 gems")


def test_the_overlord_recovers_guard_gems_too(table):
    t = table({"overlord": {"fatigue": 0, "recovery": 3}}, conan="square", thak="square")
    t.play("melee conan thak gems=1", "accept", "guard gems=4", "accept", "end")
    assert (t.view["overlord"]["reserve"], t.view["overlord"]["fatigue"]) == (7, 1)


def test_the_first_attack_ends_the_free_movement_of_the_whole_tile(table):
    t = table(conan="square", guards=["square", "field"]).activate("guards")
    t.do("melee guards-1 conan", "move guards-2 market", "move guards-2 square")
    assert t.spent("overlord") == 2
    t.refuses("melee guards-1 conan", "already attacked")
    t.refuses("move guards-2 porch", "can buy no more")


def test_a_dead_tile_goes_to_the_end_and_does_nothing(table):
    t = table(conan="porch", guards=["field"], thak="crag").edit("set guards life 0")
    assert t.view["river"] == ["thak", "guards"]
    t.activate("guards")
    assert t.view["overlord"]["reserve"] == 6
    assert "activate 1" in t.legal


def test_dredging_takes_fatigue_then_benefits_then_reserve_for_good(table):
    t = table(
        {"overlord": {"fatigue": 0}}, conan="porch", hyenas=["field"], thak="crag", guards=["hut"]
    )
    t.edit("set hyenas life 0", "set guards life 0").activate("thak")
    t.do("move thak slide", "move thak rampart", "dredge hyenas")
    assert t.view["overlord"] | {"spent": {}, "fatigue": 0, "reserve": 6} == t.view["overlord"]
    t.do("dredge guards")
    assert (t.view["overlord"]["reserve"], t.view["overlord"]["removed"]) == (4, 4)
    assert t.view["river"] == ["thak"]
    t.refuses("dredge thak", "not a dead tile")


REINFORCE = {"overlord": {"events": [{"reinforce": 2}], "reinforce-at": ["nook"]}}


def test_reinforcing_turns_a_tile_face_up_where_it_lies(table):
    t = table(REINFORCE, conan="porch", guards=["field"] * 3, captain="crag")
    t.edit("set captain life 0", *(f"set guards-{n} life 0" for n in (1, 2, 3))).activate("event")
    t.refuses("reinforce captain nook", "cannot come back")
    t.refuses("reinforce guards-1 market", "reinforcement area")
    t.play("reinforce guards-1 nook", "reinforce guards-2 nook")
    assert t.view["river"] == ["captain", "guards", "event"]
    assert (t.view["dead_tiles"], t["guards-3"]["area"]) == (["captain"], None)


def test_reinforcements_enter_beside_a_full_area(table):
    t = table(REINFORCE, conan="porch", guards=["field"], thak="nook")
    t.edit("set guards life 0").activate("event")
    assert t.legal == ["end", "reinforce guards market"]


def test_a_dredged_tile_cannot_be_reinforced(table):
    t = table(REINFORCE, conan="porch", guards=["field"]).edit("set guards life 0")
    t.do("end", "dredge guards").activate("event")
    assert not any(command.startswith("reinforce") for command in t.legal)
