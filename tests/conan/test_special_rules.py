"""Each mechanism that a designer can use, as a small scenario."""

import json

import pytest

import game

COUNT = {"add": {"score": 1}}


def counting(when, **rule):
    return {"counters": {"score": 0}, "rules": [{"when": when, "do": [COUNT], **rule}]}


def score(t):
    return t.view["counters"]["score"]


@pytest.mark.parametrize(("once", "total"), [(True, 1), (False, 2)])
def test_entering_an_area_triggers_once_or_always(table, once, total):
    t = table(
        counting({"enters": "market", "who": "heroes"}, once=once), conan="square", thak="field"
    )
    t.do("move conan market", "move conan square", "move conan market")
    assert score(t.activate("thak").do("move thak market")) == total


def test_a_death_triggers_by_tile_unit_or_tag(table):
    for name in ("guards", "bossonian-guards", "watch", "overlord"):
        t = table(
            counting({"dies": name}),
            conan="square",
            yogah="hut",
            guards={"at": ["field"] * 2, "tags": "watch"},
        )
        assert score(t.edit("set guards-1 life 0", "set yogah life 0")) == 1


def test_a_pick_up_and_a_drop_trigger(table):
    for when in ("takes", "drops"):
        t = table(counting({when: "sword"}), conan={"at": "square", "carries": ["sword", "kris"]})
        assert score(t.do("drop conan kris", "drop conan sword", "take conan sword")) == 1


@pytest.mark.parametrize(
    ("when", "scores"),
    [
        ("setup", [1, 1, 1]),
        ("turn-starts", [1, 2, 3]),
        ({"turn-starts": "overlord"}, [0, 1, 1]),
        ({"turn-ends": "overlord"}, [0, 0, 1]),
    ],
)
def test_turns_trigger(table, when, scores):
    t = table(counting(when), conan="square")
    assert [score(t), score(t.do("end")), score(t.do("end"))] == scores


def test_the_other_happenings_trigger(table):
    whens = [{"opens-chest": "porch"}, {"opens": "gate"}, {"wounded": "thak"}, "flees", "activates"]
    more = {
        "counters": {"score": 0},
        "rules": [{"when": when, "do": [COUNT]} for when in whens],
        "chests": {"at": ["porch"], "deck": ["kris"]},
        "doors": [{"id": "gate", "between": ["square", "porch"]}],
    }
    t = table(more, conan="square", thak="field").do("move conan porch")
    t.play("unlock conan gems=1", "accept", "leave", dice=[2]).do("flee conan")
    assert score(t.edit("set thak life 1").activate("thak")) == len(whens)


def test_a_rule_sees_what_the_rule_before_it_did(table):
    more = counting({"enters": "market"})
    more["rules"].append({"when": "enters", "if": {"counter": {"score": 1}}, "do": {"say": "Hush"}})
    assert table(more, conan="square").do("move conan market").last("Said").text == "Hush"


def test_a_counter_stays_in_its_range_and_can_win(table):
    more = {
        "counters": {"score": {"name": "Glory", "start": 1, "max": 3}},
        "rules": [{"when": "enters", "do": [{"add": {"score": 5}}]}],
        "victory": {"heroes": {"counter": {"score": {"at-least": 3}}}},
    }
    outcome = table(more, conan="square").do("move conan market").game.outcome
    assert (outcome.winner, outcome.reason) == ("heroes", "Glory reached 3")


def test_the_last_turns_end_can_still_win(table):
    more = counting({"turn-ends": "overlord"}) | {
        "turns": 1,
        "victory": {"heroes": {"counter": {"score": 1}}},
    }
    assert table(more, conan="square").do("end", "end").game.outcome.winner == "heroes"


SECRET = {
    "secrets": {"lair": ["hut", "market", "porch"]},
    "rules": [
        {"when": {"enters": "lair", "who": "heroes"}, "once": True, "do": [{"place": "kris"}]}
    ],
}


def test_a_secret_shows_in_no_view_or_event_of_the_heroes(table):
    seen = set()
    for area in ("hut", "porch"):
        t = table(SECRET, conan="square")
        assert t.game.seat == "overlord"
        t.play(f"choose {area}").stances().do("move conan market")
        assert t.game.view("overlord")["secrets"] == {"lair": area}
        guess = t.game.rules.snapshot(t.game.rules.resample(t.game.state, "heroes", 5))
        told = [repr(event) for event in t.events if event.visible_to("heroes")]
        seen.add(json.dumps([t.view, told, t.legal, guess]))
    assert len(seen) == 1


def test_searching_for_a_secret_cannot_be_undone_and_finding_it_reveals_it(table):
    t = table(SECRET, conan="square").play("choose porch").stances().do("move conan market")
    assert not t.game.can_undo
    assert t.view["suspects"] == {"lair": ["hut", "porch"]}
    t.do("move conan square", "move conan porch")
    assert (t.floor, t.view["secrets"]) == ([("porch", "kris")], {"lair": "porch"})


def test_a_unit_drops_an_object_that_can_be_carried_off(table):
    more = {"items": {"seal": {"load": 2}}, "victory": {"heroes": {"carried-off": "seal"}}}
    t = table(more, conan="porch", captain={"at": "porch", "drops": "seal"}).edit(
        "set captain life 0"
    )
    assert (
        t.do("take conan seal", "flee conan").game.outcome.reason == "The heroes carried off Seal"
    )


HOSTAGE = {
    "items": {"hostage": {"load": 2, "life": 1}},
    "objects": [{"item": "hostage", "at": "market"}],
    "victory": {
        "heroes": {"killed": {"what": "hostage", "by": "overlord"}},
        "overlord": {"killed": {"what": "hostage", "by": "heroes"}},
    },
}


def test_the_side_that_kills_an_object_is_known(table):
    t = table(HOSTAGE, conan="market").do("melee conan hostage gems=1", dice=[3])
    assert t.game.outcome.winner == "overlord"
    t = table(HOSTAGE, conan="market", shubba={"at": "square", "spells": "lightning-storm"})
    t.do("take conan hostage").activate("shubba").do(
        "cast shubba lightning-storm market", dice=[1, 0]
    )
    assert t.game.outcome.winner == "heroes"


def test_a_token_is_worked_by_a_manipulation(table):
    tokens = [
        {"id": "winch", "at": "square", "difficulty": 3},
        {"id": "altar", "at": "square", "needs": "kris", "once": False},
    ]
    t = table(counting("works") | {"tokens": tokens}, belit={"at": "square", "carries": "kris"})
    assert score(t.do("work belit winch gems=1", dice=[2])) == 0
    t.do("work belit winch gems=2", "work belit altar", dice=[2, 1])
    assert (score(t), t.view["tokens"]) == (2, {"altar": "square"})
    t.do("drop belit kris").refuses("work belit altar", "needs Kris")


def door(**lock):
    return {"doors": [{"id": "gate", "between": ["square", "market"], **lock}]}


def test_a_keyed_door_opens_for_the_bearer(table):
    t = table(door(key="kris"), belit="square", shevatas={"at": "square", "carries": "kris"})
    t.refuses("move belit market", "locked")
    assert "move belit market" in t.do("move shevatas market").legal


def test_a_lock_can_be_picked(table):
    t = table(door(difficulty=4), shevatas="square").do("pick shevatas gate gems=1", dice=[2, 2])
    assert t.view["doors"]["gate"]["locked"] is False
    assert "move shevatas market" in t.legal


def test_wall_wrecker_passes_a_locked_door_unless_it_is_sturdy(table):
    assert table(door(locked=True), conan="square").do("move conan market").spent("conan") == 1
    table(door(locked=True, sturdy=True), conan="square").refuses("move conan market", "locked")


@pytest.mark.parametrize(("origin", "area"), [("square", "market"), ("hut", "tower")])
def test_a_border_with_life_opens_when_broken(table, origin, area):
    barricade = {"id": "heap", "between": [origin, area], "life": 4, "armor": 1}
    t = table({"barricades": [barricade]}, conan={"at": origin, "carries": "sword"})
    t.do("melee conan heap gems=1 with=sword", dice=[3, 1]).refuses(
        f"move conan {area}", "broken first"
    )
    t.do("melee conan heap gems=1 with=sword", f"move conan {area}", dice=[2, 0])
    assert t["conan"]["free_movement"] == 1


def test_an_event_has_a_condition_and_several_steps_with_dice_on_an_area(table):
    avalanche = {
        "name": "Avalanche",
        "if": {"turn": {"at-least": 2}},
        "do": [{"choose": ["square", "field"]}, {"damage": "r r"}, {"recover": 1}, COUNT],
    }
    more = {"counters": {"score": 0}, "overlord": {"events": [{"say": "Rain"}, avalanche]}}
    t = table(more, conan="square", guards=["square"]).activate("event")
    assert t.last("Said").text == "Rain"
    t.next_turn().activate("event").play("event 2", "choose square", dice=[2, 1, 2])
    t.play("guard gems=1").settle()
    assert (t["conan"]["wound"], t["guards"]["area"], score(t)) == (1, None, 1)


def test_steps_open_move_heal_harm_and_remove(table):
    steps = [
        {"unlock": "gate"},
        {"open": "gate"},
        {"damage": {"amount": 3, "who": "them", "defended": False}},
        {"heal": 1},
        {"if": {"carries": "halberd"}, "win": "overlord"},
        {"remove": "leather-armor"},
        {"move": "tower"},
        {"recovery": 6},
    ]
    more = door(locked=True) | {"rules": [{"when": {"enters": "porch"}, "do": steps}]}
    t = table(more, conan={"at": "square", "carries": "leather-armor"}).do("move conan porch")
    assert (t["conan"]["area"], t["conan"]["wound"], t["conan"]["carries"]) == ("tower", 2, [])
    assert (t.view["doors"], t.view["overlord"]["recovery"], t.game.outcome) == ({}, 6, None)


def test_a_rule_adds_a_tile_to_the_river(table):
    more = {
        "overlord": {"waiting": [{"unit": "thak", "life": 6, "at": "field"}]},
        "rules": [{"when": {"enters": "market"}, "do": [{"add-tile": "thak"}]}],
    }
    t = table(more, conan="square", guards=["hut"])
    assert "thak" not in t.view["models"]
    t.do("move conan market", "move conan square", "move conan market")
    assert (t.view["river"], t["thak"]["area"]) == (["guards", "thak"], "field")


def test_two_tiles_move_one_unit_and_die_together(table):
    river = [
        {"unit": "thak", "life": 6, "at": "field"},
        {"id": "thak-again", "models-of": "thak"},
        {"unit": "captain", "at": "hut"},
    ]
    t = table({"overlord": {"river": river}}, conan="porch")
    t.activate("thak").do("move thak market", "end").activate("thak-again").do("move thak square")
    assert t.edit("set thak life 0").view["dead_tiles"] == ["thak", "thak-again"]


@pytest.mark.parametrize(("party", "reserve", "river"), [(1, 8, []), (2, 11, ["thak"])])
def test_the_setup_follows_the_number_of_heroes(table, party, reserve, river):
    more = {
        "party": party,
        "overlord": {"waiting": [{"unit": "thak", "at": "field"}]},
        "setups": {2: {"overlord": {"reserve": 11}, "add-tiles": "thak"}},
    }
    t = table(more, conan="square", yogah="square")
    assert (t.view["overlord"]["reserve"], t.view["river"]) == (reserve, river)
    assert ("yogah" in t.view["models"]) == (party == 2)


def test_victory_combines_conditions(table):
    goal = {
        "all": [{"stands": "market"}, {"any": [{"dead": "thak"}, {"carries": "kris"}]}],
        "not": {"turn": 2},
    }
    t = table({"victory": {"heroes": goal}}, conan="square", thak="field").do("move conan market")
    assert t.game.outcome is None
    assert t.edit("set thak life 0").game.outcome.winner == "heroes"


@pytest.mark.parametrize("order", [("heroes", "overlord"), ("overlord", "heroes")])
def test_victories_are_tried_in_the_order_written(table, order):
    t = table({"victory": {side: {"fled": "conan"} for side in order}}, conan="porch")
    assert t.do("flee conan").game.outcome.winner == order[0]


def test_a_rule_that_triggers_itself_for_ever_is_named_and_nothing_is_lost(table):
    flips = [{"set": {"score": 0}}, {"set": {"score": 1}}]
    more = counting({"enters": "market"})
    more["rules"].append({"name": "Echo", "when": {"changes": "score"}, "do": flips})
    t = table(more, conan="square")
    with pytest.raises(game.ContentError, match='"Echo" sets itself off for ever') as caught:
        t.play("move conan market")
    assert caught.value.problems[0].line
    assert (t["conan"]["area"], score(t)) == ("square", 0)
    assert t.do("move conan porch")["conan"]["area"] == "porch"


def test_the_rules_that_an_event_sets_off_run_before_victory_is_judged(table):
    victory = {"heroes": {"counter": {"score": 1}}, "overlord": {"heroes-left": 0}}
    t = table(counting("flees") | {"victory": victory}, conan="porch")
    assert t.do("flee conan").game.outcome.winner == "heroes"


def test_a_trigger_can_name_the_killer(table):
    more = counting({"dies": "hyenas", "by": "conan"})
    t = table(more, conan="square", yogah="square", hyenas=["square"] * 2)
    assert score(t.do("melee yogah hyenas-1 gems=1", dice=[3])) == 0
    assert score(t.do("melee conan hyenas-2 gems=1", dice=[3])) == 1


def test_a_killing_still_counts_after_a_reinforcement(table):
    more = {
        "overlord": {"events": [{"reinforce": 1}], "reinforce-at": "field"},
        "victory": {"heroes": {"killed": {"what": "hyenas", "by": "heroes"}, "turn": 2}},
    }
    t = table(more, conan="square", hyenas=["square"]).do("melee conan hyenas gems=1", dice=[3])
    assert t.activate("event").do("reinforce hyenas field", "end").game.outcome.winner == "heroes"


def test_an_object_that_is_placed_again_can_be_killed_again(table):
    rule = {"when": {"dies": "hostage"}, "do": [COUNT, {"place": "hostage"}]}
    more = HOSTAGE | {"victory": {}, "counters": {"score": 0}, "rules": [rule]}
    t = table(more, conan="market").do(*["melee conan hostage gems=1"] * 2, dice=[3, 3])
    assert score(t) == 2


def test_a_trap_catches_a_model_that_is_walked_through_it(table):
    trap = {"rules": [{"when": {"enters": "market"}, "do": [{"kill": "them"}]}]}
    t = table(trap, hadrathus={"at": "hut", "spells": "mind-control"}, captain="field")
    assert t.do("cast hadrathus mind-control captain to=alley gems=2").last("Died").area == "market"


def test_the_overlords_models_do_not_find_a_secret(table):
    more = SECRET | {"rules": [{"when": {"enters": "lair"}, "do": [{"place": "kris"}]}]}
    t = table(more, conan="alley", thak="field").play("choose market").stances().activate("thak")
    assert t.do("move thak market").view["secrets"] == {"lair": None}


def test_a_roll_can_show_a_token_and_an_item_can_be_delivered(table):
    steps = [
        {"roll": {"dice": "2o", "into": "score"}},
        {"if": {"counter": {"score": {"at-least": 3}}}, "show": "shrine"},
        {"remove": "halberd"},
    ]
    more = {
        "counters": {"score": 0},
        "chests": {"at": "hut", "deck": "halberd"},
        "items": {"kris": {"forbids": "give"}},
        "tokens": [{"id": "shrine", "at": "porch", "hidden": True}],
        "rules": [{"when": {"uses": "life-potion"}, "do": steps}],
        "victory": {"heroes": {"lies": {"item": "kris", "at": "porch"}}},
    }
    t = table(more, conan={"at": "square", "carries": ["kris", "life-potion"]}, yogah="square")
    assert t.view["tokens"] == {}
    t.do("use conan life-potion", dice=[2, 1]).refuses("give conan yogah kris", "change hands")
    assert (t.view["tokens"], t.view["cards_left"]) == ({"shrine": "porch"}, 0)
    assert t.do("move conan porch").game.outcome.reason == "Kris came to Porch"


def test_a_rule_that_runs_is_counted_but_told_to_nobody(table):
    t = table(counting({"enters": "market"}), conan="square", thak="field")
    assert t.game.rules.features()["rule"] == {"1": "Rule 1"}
    ran = t.do("move conan market").last("RuleRan")
    assert ran.uses() == ("rule", "1")
    assert not any(ran.visible_to(seat) for seat in ("heroes", "overlord", None))
