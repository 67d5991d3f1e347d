"""Steps that find an area, a tile or an item by way of a model."""

import pytest

from game import library
from tests.conan.language.staging import refused, reloaded, stage
from tests.conan.table import scenario, write

CAST = {
    "conan": {"at": "field", "carries": ["battle-axe"]},
    "captain": "field",
    "hyenas": ["market", "porch"],
}


def action(*steps, **terms):
    rule = {"action": "try", "who": "heroes", "do": list(steps), **terms}
    return {"counters": {"n": 0}, "marks": {"fire": {}}, "rules": [rule]}


def test_a_shove_goes_to_a_neighbour_that_the_actors_side_picks(tmp_path):
    steps = {"choose": {"areas": {"next-to": "self"}}}, {"move": "here"}
    t = stage(tmp_path, action(*steps, target={"model": "enemies-here"}), **CAST)
    assert [each for each in t.legal if each.startswith("act")] == ["act conan try captain"]
    t = reloaded(t.play("act conan try captain"), tmp_path)
    assert (t.game.seat, t.legal) == ("heroes", ["choose market"])
    assert t.game.rules.prompt(t.game.state) == "Choose an area for Try"
    assert t.play("choose market")["captain"]["area"] == "market"


def test_choosing_a_model_keeps_the_area_and_enemies_here_are_the_owners(tmp_path):
    steps = {"choose": {"model": "enemies-here"}}, {"move": "here"}
    t = stage(tmp_path, action(*steps, target={"area": {"distance": 1}}), **CAST)
    assert t.play("act conan try market").legal == ["select captain"]
    assert t.play("select captain")["captain"]["area"] == "market"


@pytest.mark.parametrize(
    ("at", "areas"),
    [
        ("hyenas-2", "porch"),
        ("self", "field"),
        ({"next-to": "hyenas-2"}, "alley square"),
        ({"within": 1, "of": "pond", "except": "nook"}, "alley pond"),
        ({"among": ["market", "alley"], "if": {"anyone": {"at": "here"}}}, "market"),
        (["hut", {"among": ["tower", "market"], "in-sight-of": "them"}], "hut market"),
    ],
    ids=str,
)
def test_the_areas_of_a_step(tmp_path, at, areas):
    t = stage(tmp_path, action({"mark": {"id": "fire", "at": at}}), **CAST).do("act conan try")
    assert [mark["area"] for mark in t.view["marks"]] == areas.split()


def test_a_model_stands_for_its_area_and_its_tile(tmp_path):
    steps = {"move": {"who": "self", "to": "them"}}, {"move-tile": {"tile": "them", "to": "front"}}
    t = stage(tmp_path, action({"choose": {"model": "hyenas"}}, *steps), **CAST)
    t.do("act conan try", "select hyenas-2")
    assert (t["conan"]["area"], t.view["river"]) == ("porch", ["hyenas", "captain"])


def test_the_load_of_an_item(tmp_path):
    weigh = {"set": {"n": {"load": ["it", "kris"]}}}
    t = stage(tmp_path, action(weigh, target="item"), **CAST).do("act conan try battle-axe")
    items = t.game.rules.defs.items
    assert t.view["counters"]["n"] == items["battle-axe"].load + items["kris"].load


def test_a_target_that_nobody_fits_is_warned_of(tmp_path):
    more = action({"heal": 1}, target={"model": {"who": "heroes"}})
    warnings = library.check(write(tmp_path, scenario(more, **CAST))).warnings
    assert any('"side" may be enemy, friend or any' in each.message for each in warnings)


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ([{"move-tile": "them"}], '"them" means nobody'),
        ([{"place": {"item": "sword", "at": "self"}}], '"self" means nobody'),
        ([{"choose": {"model": "hyenas"}}, {"place": "sword"}], 'such as "at: them"'),
        ([{"place": {"item": "sword", "at": "hyenas"}}], 'single model "hyenas"'),
        ([{"choose": {"areas": {"distance": 1}}}], "choose from next-to, within, of"),
        ([{"move": {"who": "conan", "to": {"next-to": "hut"}}}], "put {choose: "),
        ([{"walk": {"who": "conan"}}], 'exactly one of "to", "towards"'),
        ([{"move": "hut", "who": "conan"}], r"as in \{move: \{to: hut, who: conan\}\}"),
        (
            [{"tire": {"who": "conan", "amount": {"count": "hyenas", "at": "hut"}}}],
            r"as in \{count: \{among: hyenas, at: hut\}\}",
        ),
        (
            [{"affect": {"who": "conan", "modify": {"armor": {"count": "hyenas", "at": "hut"}}}}],
            r"as in \{count: \{among: hyenas, at: hut\}\}",
        ),
        ([{"if": {"count": "hyenas", "at-least": 2}, "kill": "conan"}], "write {compare: "),
    ],
)
def test_a_slip_is_told_with_its_fix(tmp_path, steps, reason):
    refused(tmp_path, reason, {"rules": [{"when": "turn-ends", "do": steps}]}, **CAST)


def test_beside_is_of_that_model_when_the_rule_has_no_owner(tmp_path):
    rule = {"modify": {"armor": 4}, "who": "overlord", "if": {"beside": "conan"}}
    t = stage(tmp_path, {"rules": [rule]}, **CAST)
    assert (t["captain"]["armor"], t["hyenas-1"]["armor"]) == (7, 0)


@pytest.mark.parametrize(
    ("aim", "area"),
    [
        ({"to": "alley"}, "field"),
        ({"towards": "alley"}, "market"),
        ({"away-from": "self"}, "market"),
    ],
    ids=str,
)
def test_a_walk_of_one_border(tmp_path, aim, area):
    t = stage(tmp_path, action({"walk": {"who": "captain", "most": 1, **aim}}), **CAST)
    assert t.do("act conan try")["captain"]["area"] == area


@pytest.mark.parametrize(
    ("when", "reason"), [({"enters": "any"}, "a bare word"), ({"moves": "conan"}, "write {enters")]
)
def test_a_slip_in_what_a_rule_waits_for(tmp_path, when, reason):
    refused(tmp_path, reason, {"rules": [{"when": when, "do": {"tire": 1}}]}, **CAST)
