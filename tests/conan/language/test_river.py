"""Rules that bend the River, and models that come on to the board in play."""

import pytest

from tests.conan.language.staging import refused, reloaded, stage

CAST = {"conan": "market", "guards": ["field", "field"], "captain": "crag", "hyenas": ["tower"]}
LATECOMERS = {"id": "archers", "unit": "bossonian-archers", "at": ["rampart"]}


def on_entering(*steps, **more):
    return {"rules": [{"when": {"enters": "alley"}, "do": list(steps)}], **more}


def event(step, **overlord):
    return {"overlord": {"events": [step], "reinforce-at": ["tower"], **overlord}}


def entries(table):
    return sorted({command.split()[2] for command in table.legal if "reinforce" in command})


@pytest.mark.parametrize(
    ("step", "river"),
    [
        ("guards", ["captain", "hyenas", "guards"]),
        ({"tile": "hyenas", "to": "front"}, ["hyenas", "guards", "captain"]),
        ({"tile": "guards", "to": 2}, ["captain", "guards", "hyenas"]),
        ({"tile": "guards", "to": 9}, ["captain", "hyenas", "guards"]),
        ({"tile": "hyenas", "to": {"place-of": "captain"}}, ["guards", "hyenas", "captain"]),
    ],
)
def test_a_tile_moves(tmp_path, step, river):
    t = stage(tmp_path, on_entering({"move-tile": step}), **CAST).do("move conan alley")
    assert t.view["river"] == river
    assert len(t.all("TileMoved")) == 1


def test_a_tile_is_replaced_where_it_lies(tmp_path):
    swap = {"replace-tile": {"tile": "captain", "with": "archers"}}
    t = stage(tmp_path, on_entering(swap, overlord={"waiting": [LATECOMERS]}), **CAST)
    t = reloaded(t.do("move conan alley"), tmp_path)
    assert t.view["river"] == ["guards", "archers", "hyenas"]
    assert (t["archers"]["area"], t["captain"]["area"]) == ("rampart", "crag")


def test_a_tile_and_its_models_leave_and_come_back(tmp_path):
    more = on_entering({"remove-tile": "captain"}, {"withdraw": "captain"})
    more["rules"].append({"when": {"enters": "porch"}, "do": {"add-tile": "captain"}})
    more["victory"] = {"heroes": {"killed": "captain"}}
    t = reloaded(stage(tmp_path, more, **CAST).do("move conan alley"), tmp_path)
    assert "captain" not in (*t.view["river"], *t.view["models"])
    t.do("move conan porch")
    assert (t.view["river"][-1], t["captain"]["area"], t.game.outcome) == ("captain", "crag", None)


def test_a_rule_waits_on_a_tiles_place(tmp_path):
    first = {"in-river": {"tile": "captain", "place": 1}}
    more = {"rules": [{"modify": {"armor": 2}, "who": "captain", "if": first}]}
    t = stage(tmp_path, more, **CAST)
    assert t["captain"]["armor"] == 3
    assert t.activate("guards")["captain"]["armor"] == 5


def test_two_plain_event_tiles_offer_the_same_events(tmp_path):
    t = stage(tmp_path, event({"recover": 1}, river=["event", "event"]), conan="market")
    assert t.view["river"] == ["event", "event-2"]
    assert t.activate("event-2").last("EventChosen").number == 1


def test_each_event_tile_has_its_own_events(tmp_path):
    events = [{"recover": 1}, *({"tile": "omen", "recover": gems} for gems in (2, 3))]
    river = ["event", {"unit": "event", "id": "omen"}]
    t = stage(tmp_path, {"overlord": {"river": river, "events": events}}, conan="market")
    t = reloaded(t.activate("omen"), tmp_path)
    assert t.legal == ["event 2", "event 3"]
    assert t.play("event 3").activate("event").last("EventChosen").number == 1


def test_both_tiles_of_a_pair_die_together(tmp_path):
    river = [
        {"unit": "captain", "at": "market"},
        {"id": "again", "models-of": "captain"},
        {"unit": "hyenas", "at": "tower"},
    ]
    t = stage(tmp_path, {"overlord": {"river": river}}, conan="market").edit("set captain life 0")
    assert t.view["river"] == ["hyenas", "captain", "again"]
    assert t.view["dead_tiles"] == ["captain", "again"]


def test_reinforcements_with_a_most_for_each_area(tmp_path):
    more = event({"reinforce": {"points": 9, "per-area": 1, "at": ["tower", "slide"]}})
    t = stage(tmp_path, more, **CAST).edit("set guards-1 life 0", "set guards-2 life 0")
    t = reloaded(t.activate("event").play("reinforce guards-1 tower"), tmp_path)
    assert t.legal == ["end", "reinforce guards-2 slide"]
    t.refuses("reinforce guards-2 tower", "an area takes 1 model at most")


def test_reinforcements_of_one_unit_beside_a_model(tmp_path):
    more = event({"reinforce": {"points": 9, "who": "guards", "beside": "captain"}})
    t = stage(tmp_path, more, **CAST).edit("set guards-1 life 0", "set hyenas life 0")
    assert t.activate("event").legal == ["end", "reinforce guards-1 crag"]
    t.refuses("reinforce hyenas crag", "not among these reinforcements")
    texts = [entry.text for entry in t.game.rules.reference()]
    assert "9 reinforcement points for the Bossonian Guards beside Captain." in texts


def test_a_pool_enters_by_its_tiles_own_areas(tmp_path):
    pool = {"pool": 2, "life": 1, "reinforce-at": ["slide"]}
    more = event({"reinforce": 9}) | {"victory": {"heroes": {"killed": "guards"}}}
    t = stage(tmp_path, more, conan="market", guards=pool)
    assert (list(t.view["models"]), t.view["dead_tiles"]) == (["conan"], [])
    t = reloaded(t.activate("event"), tmp_path)
    assert entries(t) == ["slide"]
    assert t.play("reinforce guards-2 slide", "end")["guards-2"]["area"] == "slide"
    assert t.game.outcome is None


def test_spawning_in_one_place_asks_nobody(tmp_path):
    more = on_entering({"spawn": {"who": "guards", "count": 2, "at": "here"}})
    more["rules"].append({"when": {"arrives": "guards"}, "do": {"recover": 1}})
    t = stage(tmp_path, more, conan="market", guards={"at": ["field"], "pool": 3})
    t.do("move conan alley")
    assert [model["area"] for model in t.view["models"].values()].count("alley") == 3
    assert (t.game.seat, t.view["overlord"]["reserve"]) == ("heroes", 10)


def test_the_heroes_place_their_own_allies(tmp_path):
    more = on_entering({"spawn": {"who": "allies", "at": ["porch", "square"]}})
    more["allies"] = [{"id": "band", "unit": "belits-guards", "pool": 2}]
    t = stage(tmp_path, more, belit="market", captain="crag").play("move belit alley")
    t = reloaded(t, tmp_path)
    assert (t.game.seat, entries(t), "end" in t.legal) == ("heroes", ["porch", "square"], False)
    assert "lead belit band-1" in t.play("reinforce band-1 porch").legal


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        (event({"recover": 1, "tile": "captain"}), "event tile"),
        (on_entering({"spawn": "guards"}), "say where they come"),
        (on_entering({"withdraw": "conan"}), "only units and allies"),
        (on_entering({"add-tile": "guards"}), "already in the River"),
        (event({"reinforce": {"points": 1, "at": "here"}}), "nothing here says where"),
    ],
)
def test_what_cannot_work_is_refused(tmp_path, more, reason):
    refused(tmp_path, reason, more, **CAST)
