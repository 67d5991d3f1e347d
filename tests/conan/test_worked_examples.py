"""The examples that the rulebooks work through, and two that follow from the figures."""

import pytest

from game.conan.queries.odds import success_chance
from game.core.dice import parse_pool
from game.core.odds import certain, surplus, totals

CHEST = {"chests": {"at": ["square"], "deck": ["life-potion"]}}


def test_shevatas_kills_a_guard_with_two_gems_and_the_kris(table):
    t = table(shevatas={"at": "square", "carries": ["kris"]}, guards=["square", "square"])
    t.play("melee shevatas guards-1 gems=2 with=kris", "accept", dice=[1, 1, 1])
    assert t.dice == "o o y"
    assert t.settle()["guards-1"]["area"] is None
    assert "melee shevatas guards-2 gems=2 with=kris" in t.legal
    t.refuses("melee shevatas guards-2 gems=3 with=kris", "limit is 4 with 2 already spent")


def test_conan_throws_the_battle_axe(table):
    t = table(conan={"at": "square", "carries": ["battle-axe"]}, thak="market")
    t.do("shoot conan thak gems=3 with=battle-axe")
    assert t.dice == "o o o r"
    assert t.floor == [("market", "battle-axe")]
    assert t["conan"]["carries"] == []


def test_a_dodge_of_two_against_five_leaves_three_wounds(table):
    t = table(shevatas="square", thak="square").activate("thak")
    t.play("melee thak shevatas", "accept", "guard gems=2", "accept", dice=[3, 2, 1, 1])
    assert t["shevatas"]["wound"] == 3


def test_two_rerolls_open_a_chest(table):
    t = table(CHEST, conan="square")
    t.play("unlock conan gems=2", "reroll 1", "reroll 2", "accept", dice=[0, 1, 1, 2])
    assert t.view["chests"] == []
    assert t.spent("conan") == 4


def test_entering_a_hut_after_killing_two_of_three_guards_costs_one_gem(table):
    t = table(conan={"at": "square", "carries": ["sword"]}, guards=["square"] * 3)
    t.do("melee conan guards-1 gems=1 with=sword", dice=[3, 0])
    t.do("melee conan guards-2 gems=1 with=sword", dice=[3, 0])
    assert t.do("move conan hut")["conan"]["spent"]["move"] == 1


@pytest.mark.parametrize(
    ("heroes", "enemies", "extra"), [(1, 1, 1), (2, 1, 0), (2, 3, 2), (1, 3, 3)]
)
def test_hindering_when_leaving(table, heroes, enemies, extra):
    friend = {"yogah": "square"} if heroes == 2 else {}
    t = table(conan="square", guards=["square"] * enemies, **friend).do("move conan market")
    assert 2 - t["conan"]["free_movement"] + t.spent("conan") == 1 + extra


@pytest.mark.parametrize(("friend", "needed"), [({}, 5), ({"yogah": "square"}, 4)])
def test_three_enemies_hinder_opening_a_chest(table, friend, needed):
    for rolled, chests in ((needed - 1, ["square"]), (needed, [])):
        t = table(CHEST, conan="square", guards=["square"] * 3, **friend)
        t.play("unlock conan gems=3", "accept", dice=[2, min(2, rolled - 2), max(0, rolled - 4)])
        assert t.view["chests"] == chests


def test_chain_mail_weighs_shevatas_down(table):
    mail = {"objects": [{"item": "chain-mail", "at": "square"}]}
    t = table(mail, shevatas={"at": "square", "carries": ["kris", "crossbow"]})
    shevatas = t.do("take shevatas chain-mail")["shevatas"]
    assert shevatas["load"] == 7
    assert shevatas["skills"] == ["climb", "leap", "lock-picking"]
    assert shevatas["free_movement"] == 2


def test_three_areas_ending_in_a_hut_cost_shevatas_one_gem(table):
    t = table(shevatas="alley")
    t.do("move shevatas market", "move shevatas square", "move shevatas hut")
    assert t.spent("shevatas") == 1


def test_five_against_an_unguarded_guard_kills(table):
    t = table(conan={"at": "square", "carries": ["sword"]}, guards=["square"])
    t.do("melee conan guards gems=1 with=sword", dice=[3, 2])
    assert (t.last("Defended").power, t.last("Defended").defence) == (5, 2)
    assert t["guards"]["area"] is None


def test_an_event_in_slot_seven_returns_three_hunters_and_loses_a_point(table):
    others = [{"id": f"beast-{n}", "unit": "hyenas", "at": ["tower"]} for n in range(5)]
    hunters = {"id": "hunters", "unit": "pict-hunters", "at": ["field"] * 3}
    river = [*others, {"unit": "thak", "at": ["crag"]}, "event", hunters]
    overlord = {"river": river, "events": [{"reinforce": 4}], "reinforce-at": ["alley"]}
    t = table({"overlord": overlord}, conan="square")
    t.edit(*(f"set hunters-{n} life 0" for n in (1, 2, 3))).activate("event")
    assert t.view["overlord"]["reserve"] == 8 - 7
    t.play(*(f"reinforce hunters-{n} alley" for n in (1, 2, 3)))
    assert [t[f"hunters-{n}"]["area"] for n in (1, 2, 3)] == ["alley"] * 3
    assert "activate 1" in t.legal


def test_warriors_in_slot_three_then_the_head_of_the_river_cost_five_gems(table):
    t = table(conan="square", thak="crag", guards=["tower"], pict_warriors=["square"])
    t.activate("pict-warriors").do("move pict-warriors market", "move pict-warriors field", "end")
    assert t.do("activate 1").view["overlord"]["reserve"] == 8 - (3 + 1 + 1)


def test_three_yellow_against_armor_three(table):
    pool = parse_pool("y y y", table(conan="square").game.rules.dice)
    percent = [round(100 * chance, 2) for chance in surplus(totals(pool), certain(3))]
    assert percent == [87.04, 9.72, 2.78, 0.46]


def test_yogah_opens_a_chest_five_times_in_eight(table):
    match = table(CHEST, yogah="square").game
    command = match.rules.parse(match.state, "unlock yogah gems=3")
    assert success_chance(match.state, command) == pytest.approx(0.625)


def test_the_orb_and_the_spear_leave_yogah_nothing(shipped):
    t = shipped(
        "yogahs-rebirth", **{"heroes.yogah.carries": ["ornamental-spear", "stygian-artifact"]}
    )
    yogah = t.stances()["yogah"]
    assert (yogah["load"], yogah["free_movement"]) == (10, 0)
    assert yogah["skills"] == ["attack-from-beyond"]
    t.refuses("cast yogah mitras-healing yogah", "carries too much")
