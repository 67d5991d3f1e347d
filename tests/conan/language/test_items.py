import pytest

import game
from tests.conan.language.staging import assert_sound

COAT = {
    "action": "coat",
    "who": "heroes",
    "target": {"item": "weapon"},
    "do": {"item-status": "oiled"},
}
BITE = {
    "when": {"defends": "captain", "by": "self"},
    "if": {"attack": {"with": "oiled"}, "amount": {"at-least": 1}},
    "do": [{"add": {"venom": 1}}, {"clear-item-status": "oiled"}],
}
OIL = {"rules": [COAT], "statuses": {"oiled": {"rules": [BITE]}}, "counters": {"venom": 0}}


def armed(*items):
    return {"at": "market", "carries": list(items)}


def action(step, **keys):
    return {"rules": [{"action": "try", "who": "heroes", "do": step, **keys}]}


def test_a_status_stays_on_one_weapon_until_its_rule_ends_it(table, tmp_path):
    t = table(OIL, conan=armed("sword", "sword", "leather-armor"), belit="market", captain="market")
    t.refuses("act conan coat leather-armor", "one of its own weapons")
    t.do("act conan coat sword", "give conan belit oiled-sword")
    assert (t["conan"]["carries"], t["belit"]["carries"]) == (
        ["sword", "leather-armor"],
        ["oiled-sword"],
    )
    assert_sound(t, tmp_path)
    blow = "melee belit captain gems=1 with=oiled-sword"
    assert t.do(blow, dice=[0, 0]).view["counters"] == {"venom": 0}
    assert (t.do(blow, dice=[2, 2]).view["counters"], t["belit"]["carries"]) == (
        {"venom": 1},
        ["sword"],
    )


def test_a_status_counts_on_either_of_two_weapons(table):
    more = OIL | {"rules": [COAT, {"modify": {"two-weapons": True}}]}
    t = table(more, conan=armed("dagger", "sword"), captain="market").do("act conan coat sword")
    t.do("melee conan captain gems=1 with=dagger and=oiled-sword", dice=[2, 1, 1])
    assert (t.view["counters"], t["conan"]["carries"]) == ({"venom": 1}, ["dagger", "sword"])


def test_a_thrown_weapon_keeps_its_rules_until_it_has_struck(table):
    t = table(OIL, conan=armed("javelin"), captain="field").do("act conan coat javelin")
    t.do("shoot conan captain gems=1 with=oiled-javelin", dice=[2, 2])
    assert (t.view["counters"], t.floor) == ({"venom": 1}, [("field", "javelin")])


def test_an_item_with_a_status_still_goes_by_its_name(table):
    spent = {
        "when": {"defends": "captain"},
        "if": {"attack": {"with": "javelin"}},
        "do": {"take-away": "it"},
    }
    victory = {"heroes": {"fled": {"with": "sword"}}}
    more = OIL | {"rules": [COAT, spent], "victory": victory, "exits": ["market"]}
    t = table(more, conan=armed("javelin", "sword"), captain="field")
    t.do("act conan coat javelin", "act conan coat sword")
    assert t.do("shoot conan captain gems=1 with=oiled-javelin", dice=[0, 0]).floor == []
    assert t.do("flee conan").game.outcome.winner == "heroes"


@pytest.mark.parametrize(
    ("step", "floor", "given"),
    [
        ({"drop": "dagger"}, [("market", "dagger")], []),
        ({"take-away": "dagger"}, [], []),
        ({"use-up": "dagger"}, [], []),
        ({"hand-over": {"item": "dagger", "to": "belit"}}, [], ["dagger"]),
        ({"hand-over": {"item": "dagger", "to": "captain"}}, [("crag", "dagger")], []),
    ],
)
def test_a_step_takes_just_one_item(table, step, floor, given):
    t = table(action(step), conan=armed("dagger", "dagger"), belit="alley", captain="crag")
    t.do("act conan try")
    assert (t["conan"]["carries"], t.floor, t["belit"]["carries"]) == (["dagger"], floor, given)


def test_it_is_the_item_whose_rule_runs(table):
    more = {"items": {"idol": {"rules": {"when": "wounded", "do": "drop"}}}}
    t = table(more, conan=armed("sword", "idol"), captain="market").activate("captain")
    assert t.do("melee captain conan", dice=[2, 2]).floor == [("market", "idol")]


def test_a_status_that_ends_by_itself_is_not_for_an_item(table):
    with pytest.raises(game.ContentError, match='has no "until"'):
        table(action({"item-status": "dizzy"}), conan="alley", captain="crag")
