import pytest

import game
from game.conan.queries.previews import Preview
from tests.conan.language.staging import assert_sound

RING = {"action": "ring", "who": "heroes", "do": {"add": {"peals": 1}}}


def ring(**keys):
    rule = RING | {key.rstrip("_").replace("_", "-"): value for key, value in keys.items()}
    return {"rules": [rule], "counters": {"peals": 0}}


def peals(t):
    return t.view["counters"]["peals"]


def acts(t):
    return [command for command in t.legal if command.startswith("act ")]


def test_an_action_is_a_simple_manipulation(table, tmp_path):
    t = table(ring(at="market"), conan="alley", captain="crag")
    t.refuses("act conan ring", "Ring is done at")
    t.do("move conan market", "act conan ring")
    assert (peals(t), t["conan"]["spent"], t["conan"]["free_movement"]) == (
        1,
        {"manipulation": 1},
        0,
    )
    assert_sound(t, tmp_path)
    t.do("act conan ring", "act conan ring").refuses("act conan ring", "Manipulation limit")


def test_it_may_be_for_whoever_passes_a_test(table):
    conan = {"at": "alley", "carries": "sword"}
    t = table(ring(who={"carrying": "sword"}), conan=conan, belit="alley", captain="crag")
    assert acts(t) == ["act conan ring"]
    assert acts(t.do("give conan belit sword")) == ["act belit ring"]


def test_a_cautious_hero_takes_no_action(table):
    t = table(ring(), conan="alley", captain="crag").next_turn("cautious")
    t.refuses("act conan ring", "cautious")


def test_a_difficulty_makes_it_complex_and_else_runs_on_failure(table, tmp_path):
    more = ring(difficulty=2, once=True, do={"add": {"peals": "successes"}}, else_={"tire": 1})
    t = table(more, conan="alley", captain="crag")
    assert acts(t) == [f"act conan ring gems={n}" for n in (1, 2, 3)]
    assert Preview(
        t.game.rules, t.game.state, [t.game.rules.parse(t.game.state, acts(t)[0])]
    ).success == pytest.approx(1 / 3)
    t.do("act conan ring", dice=[1])
    assert (peals(t), t["conan"]["fatigue"]) == (0, 1)
    t.play("act conan ring gems=2", dice=[2, 1])
    assert_sound(t, tmp_path)
    assert peals(t.settle()) == 3
    t.next_turn().refuses("act conan ring", "only once")


@pytest.mark.parametrize("cost", [0, 5])
def test_a_cost_goes_to_fatigue_in_place_of_the_gem(table, cost):
    t = table(ring(cost=cost), conan="alley", captain="crag").do("act conan ring")
    assert (peals(t), t["conan"]["fatigue"], t.spent("conan")) == (1, cost, 0)


def test_a_limit_for_each_model_in_each_turn(table, tmp_path):
    t = table(ring(per_turn=1), conan="alley", belit="alley", captain="crag").do("act conan ring")
    assert_sound(t, tmp_path)
    assert acts(t) == ["act belit ring"]
    assert acts(t.next_turn()) == ["act conan ring", "act belit ring"]


def test_a_unit_takes_it_in_place_of_its_attack(table, tmp_path):
    t = table(ring(who="guards", cost=2), conan="market", guards=["market", "market"])
    assert not acts(t)
    reserve = t.activate("guards").view["overlord"]["reserve"]
    assert_sound(t, tmp_path)
    t.do("act guards-1 ring").refuses("melee guards-1 conan", "already")
    assert (peals(t), t.view["overlord"]["reserve"]) == (1, reserve - 2)
    t.do("melee guards-2 conan").refuses("act guards-2 ring", "already")


def test_a_unit_rolls_the_dice_that_a_rule_gives_it(table):
    more = ring(who="captain", difficulty=2)
    more["rules"].append({"modify": {"manipulation": "y y y"}, "who": "captain"})
    t = table(more, conan="alley", captain="crag").activate("captain")
    t.do("act captain ring", dice=[1, 0, 1])
    assert (t.dice, peals(t)) == ("y y y", 1)


def test_a_target_is_them(table, tmp_path):
    more = ring(
        target={"model": {"in-sight": True}}, do={"attack": {"dice": "r", "kind": "ranged"}}
    )
    t = table(more, conan="alley", guards=["market", "tower"])
    assert acts(t) == ["act conan ring guards-1"]
    t.refuses("act conan ring guards-2", "an enemy in sight")
    assert_sound(t, tmp_path)
    assert t.do("act conan ring guards-1", dice=[3])["guards-1"]["area"] is None


def test_a_target_may_be_an_area_and_cost_by_the_area(table):
    near = ring(target={"area": {"distance": 1}}, do={"place": "sword"})
    assert table(near, conan="alley", captain="crag").do("act conan ring market").floor == [
        ("market", "sword")
    ]
    t = table(ring(target="jump", cost=2, do={"move": "here"}), conan="alley", captain="crag")
    t.do("act conan ring field")
    assert (t["conan"]["area"], t["conan"]["fatigue"], t.spent("conan")) == ("field", 4, 0)


def test_an_item_is_needed_or_used_up(table):
    more = ring(needs="sword", uses_up="dagger")
    more["rules"].append({"when": {"uses": "dagger"}, "do": {"add": {"peals": 10}}})
    conan, belit = ({"at": "alley", "carries": ["dagger", *rest]} for rest in (["sword"], []))
    t = table(more, conan=conan, belit=belit, captain="crag")
    t.refuses("act belit ring", "needs Sword")
    assert (t.do("act conan ring")["conan"]["carries"], peals(t)) == (["sword"], 11)


def test_an_items_action_goes_with_its_bearer(table, tmp_path):
    horn = {"rules": {"action": "blow", "do": {"add": {"peals": 1}}}}
    more = {"items": {"horn": horn}, "counters": {"peals": 0}}
    t = table(more, conan={"at": "alley", "carries": "horn"}, belit="alley", captain="crag")
    assert acts(t) == ["act conan blow"]
    assert acts(t.do("give conan belit horn")) == ["act belit blow"]
    assert_sound(t, tmp_path)
    entry = next(each for each in t.game.rules.reference() if each.id == "horn")
    assert "Blow: An action" in entry.text


def test_two_heroes_pay_and_roll_together(table, tmp_path):
    t = table(ring(difficulty=4, with_="heroes"), conan="alley", belit="market", captain="crag")
    t.refuses("act conan ring", "nobody can help")
    t.do("move belit alley").play("act conan ring gems=2", dice=[1, 1, 1, 1])
    assert_sound(t, tmp_path)
    assert (peals(t.settle()), t.spent("conan"), t.spent("belit")) == (1, 2, 2)


def test_a_partner_may_stand_elsewhere_and_a_unit_gives_its_attack(table):
    more = ring(who="guards", at="market", with_="guards", with_at="field")
    t = table(more, conan="field", guards=["market", "field"]).activate("guards")
    assert acts(t) == ["act guards-1 ring with=guards-2"]
    t.do("act guards-1 ring").refuses("melee guards-2 conan", "already")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"who": []}, 'say "who"'),
        ({"else_": {"say": "No."}}, 'failing its "difficulty"'),
        ({"during": {"attacked": "heroes"}, "cost": 1}, 'has no "during"'),
        ({"with_at": "field"}, "name the partner"),
        ({"target": "jump", "difficulty": 2}, "takes a number of gems"),
        ({"needs": "swrod"}, "sword"),
    ],
)
def test_keys_that_make_no_sense_are_refused(table, keys, message):
    with pytest.raises(game.ContentError, match=message):
        table(ring(**keys), conan="alley", captain="crag")
