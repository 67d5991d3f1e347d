"""What players choose between: upgrades, roads, gear, difficulty, and cards that stay in play."""

import pytest

import game
from game.core.events import Damaged
from game.hellboy.dice import PLUS_ONE
from game.hellboy.events import CardDiscarded, CardDrawn, Scored
from game.hellboy.queries.case import doom_cards_in_play
from game.hellboy.queries.skill_tests import called_for
from game.hellboy.rules.enemies import strength
from tests.hellboy.support import (
    CASES,
    EVERYONE,
    SERVANTS,
    THRALL,
    dice,
    next_round,
    of,
    refusal,
    roll,
)

FOREST = {"slots": {"a": "rattlebones", "b": "skull-lantern", "c": "grey-wolf", "d": "leshy"}}


def advice(g):
    return game.bot("veteran", 1).advise(g).commands


def against(g, command):
    return called_for(g.state, g.rules.parse(g.state, command)).against


def hut_confrontation():
    g = game.new("hut-on-hens-legs", 1, {"agents.hellboy.slots": 99, "agents.abe.slots": 99})
    g.edit(f"set case doom {g.state.defs.case.doom}")
    for minion in [name for name in g.state.enemies if name != "baba-yaga"]:
        g.edit(f"set {minion} life 0")
    return g


def test_a_cube_upgrades_a_die_and_adds_2(today):
    g = today(d=["porch"])
    for command in ("fight hellboy drowned-butler-1", "boost abe"):
        g.play(command)
    assert dice(g, "roll") == "black red red"
    assert of(Scored, roll(g, "roll", 1, 1, 0, PLUS_ONE))[0].score == 2 + 1 + 2


def test_the_bots_strike_a_whelp_plainly_and_pool_their_cubes_against_the_witch(today):
    assert not any("boost" in command for command in advice(today(a=["porch"])))
    g = hut_confrontation()
    for agent in ("hellboy", "abe"):
        g.edit(f"place {agent} stove")
    assert advice(g)[:2] == ("fight hellboy baba-yaga", "boost abe")


def test_each_minion_shields_her_so_the_bots_kill_it_first():
    g = hut_confrontation()
    for model in ("hellboy", "abe"):
        g.edit(f"place {model} stove")
    bare = against(g, "fight hellboy baba-yaga")
    g.edit("place rattlebones-1 stove")
    assert against(g, "fight hellboy baba-yaga") == bare + 1
    assert "rattlebones-1" in advice(g)[0]


def test_she_opens_with_servants_and_has_played_thrall_by_her_third_card():
    g = hut_confrontation()
    events = [event for _ in range(3) for event in next_round(g)]
    cards = [event.card for event in of(CardDrawn, events)]
    assert cards[0] == SERVANTS
    assert cards.count(THRALL) == 1


def test_she_must_be_beaten_twice():
    g = hut_confrontation()
    g.edit("set baba-yaga life 0")
    assert g.outcome is None
    assert g.state.life(g.state.enemies["baba-yaga"]) > 1
    g.edit("set baba-yaga life 0")
    assert g.outcome.winner == "heroes"


def test_the_confrontation_gets_the_knocked_out_back_up(today):
    g = today()
    g.edit("set abe life 0")
    g.edit(f"set case doom {g.state.defs.case.doom}")
    assert not g.state.agents["abe"].out


def test_the_manors_minions_each_have_a_rule(today):
    g = today(hellboy="porch", abe="altar", a=["porch", "porch"], c=["altar"], d=["porch"])
    whelp, hound = g.state.enemies["bog-whelp-1"], g.state.enemies["fen-hound-1"]
    assert strength(g.state, whelp, "melee") == 4 + 2
    assert strength(g.state, hound, "melee", ("abe",)) == 5 + 2
    assert against(g, "fight hellboy bog-whelp-1") == 1 + 1
    g = today(hellboy="porch", abe="altar", b=["jetty"])
    next_round(g)
    assert [agent.cubes for agent in g.state.agents.values()] == [2, 3]


def test_the_forests_minions_each_have_a_rule(today):
    g = today(changes=FOREST, a=["jetty"], c=["porch"])
    assert against(g, "shoot abe rattlebones-1") == 1 + 2
    events = roll(g, "fight hellboy grey-wolf-1", 1, 1, 0, PLUS_ONE)
    assert [(e.model, e.amount) for e in of(Damaged, events)] == [
        ("grey-wolf-1", 1),
        ("hellboy", 2),
    ]
    g = today(changes=FOREST, b=["porch"], d=["scullery"], closed=["kitchen"])
    assert {e.model for e in of(Damaged, g.edit("set skull-lantern-1 life 0"))} >= {
        "abe",
        "hellboy",
    }
    g.edit("set leshy-1 life 1")
    next_round(g)
    assert g.state.enemies["leshy-1"].damage == 0


def test_each_agent_has_a_rule_that_is_always_on(today):
    g = today(hellboy="porch", abe="porch", liz="altar", johann="nave", a=["jetty", "nave"])
    assert g.state.value(g.state.agents["abe"], "defence") == 1
    assert g.state.value(g.state.agents["hellboy"], "defence") == 0
    assert dice(g, "shoot abe bog-whelp-1") == "black red red"
    g.edit("set bog-whelp-2 life 0")
    assert g.state.agents["johann"].track == 4
    g.edit("place drowned-butler-1 altar")
    assert Damaged("drowned-butler-1", "altar", 1, None) in next_round(g)


def test_a_doom_card_stays_until_an_action_discards_it(today):
    g = today(doom=["black-mould"])
    assert "act hellboy smash-a-window" not in g.legal()
    next_round(g)
    assert g.state.agents["hellboy"].damage == 2
    assert advice(g)[0] == "act hellboy smash-a-window"
    roll(g, "act hellboy smash-a-window", 0, 0, 0, PLUS_ONE)
    assert doom_cards_in_play(g.state) == {"black-mould": None}
    events = roll(g, "act hellboy smash-a-window", 2, 2, 2, PLUS_ONE)
    assert CardDiscarded("black-mould") in events
    assert not of(Damaged, next_round(g))


def test_a_doom_card_may_stay_for_some_rounds(today):
    g, left = today(doom=["the-dinner-gong"]), []
    for _ in range(3):
        next_round(g)
        left.append(doom_cards_in_play(g.state).get("the-dinner-gong"))
    assert left == [1, 0, None]


def test_the_first_road_to_be_finished_turns_the_card_and_its_terms_hold(today):
    g = today()
    g.edit("set case information 4")
    g.play("act abe ring")
    assert refusal(g, "act abe ring") == "Abe Sapien may try that 1 time in a round"
    for _ in range(3):
        g.edit("place drowned-butler-1 jetty")
        events = g.edit("set drowned-butler-1 life 0")
    assert [event.card for event in of(CardDrawn, events)] == [
        "by-the-front-door",
        "the-water-falls",
    ]
    assert "hollow-wall" not in g.state.points
    g.edit(f"set case doom {g.state.defs.case.doom}")
    assert g.state.causes(g.state.enemies["drowned-lord"], "melee")["By the Front Door"] == -1


def test_failing_at_a_point_has_its_price(today):
    g = today(hellboy="west-gallery", abe="porch")
    g.edit("set case information 4")
    roll(g, "interact hellboy hollow-wall", 1, 1, 1, PLUS_ONE)
    assert (g.state.doom, g.state.used) == (1, ())


@pytest.mark.parametrize("team", [EVERYONE[:2], EVERYONE[2:], EVERYONE])
@pytest.mark.parametrize(("difficulty", "points"), [("normal", 4), ("hard", 3)])
def test_any_team_starts_with_gear_that_spends_its_budget(team, difficulty, points):
    defs = game.new(CASES[0], 1, {"team": team, "difficulty": difficulty}).state.defs
    gear = [item for items in defs.requisition.values() for item in items]
    spent = sum(defs.parts.items[item].cost for item in gear)
    assert len(set(gear)) == len(gear)
    assert points * len(team) - 1 <= spent <= points * len(team)


def test_the_budget_is_shared():
    chosen = {"abe": ["medical-bag", "silver-bullets", "flak-vest"]}
    agents = game.new(CASES[0], 1, {"requisition": chosen}).state.agents
    assert agents["abe"].carries == ("service-pistol", *chosen["abe"])
    assert agents["hellboy"].carries == ("hand-cannon",)


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("requisition.abe", ["medical-bag", "silver-bullets", "sledgehammer"], "costs 9.* is 8"),
        ("requisition.abe", ["shotgun"], 'it has no "cost"'),
        ("requisition", {"abe": ["grenade"], "hellboy": ["grenade"]}, "there is only one"),
        ("difficulty", "hrad", 'did you mean "hard"'),
        ("unexpected-threat", "counting-finger", 'did you mean "counting-fingers"'),
        ("case.1.roads", ["low-tied"], 'did you mean "low-tide"'),
        ("rules", [{"action": "a", "who": "d", "do": {"doom": 1}}], "only agents take actions"),
        ("rules", [{"action": "a", "who": "abe", "skill": "fight", "do": {"doom": 1}}], "both"),
    ],
)
def test_a_choice_that_cannot_be_made_says_why(key, value, message):
    with pytest.raises(game.ContentError, match=message):
        game.new(CASES[0], changes={key: value})


@pytest.mark.parametrize("case", CASES)
def test_a_harder_case_leaves_less_time_and_has_a_hardier_boss(case):
    terms = []
    for difficulty in ("easy", "normal", "hard"):
        g = game.new(case, 1, {"difficulty": difficulty})
        g.edit(f"set case doom {g.state.defs.case.doom}")
        terms.append((-g.state.doom, g.state.health(g.state.enemies[g.state.boss])))
    assert all(
        len(set(column)) == 3 and sorted(column) == [*column] for column in zip(*terms, strict=True)
    )


def test_the_cases_share_no_encounter_and_each_has_more_than_rooms():
    manor, hut = (game.new(case, 1).state.defs for case in CASES)
    assert not set(manor.encounter_deck()) & set(hut.encounter_deck())
    assert all(len(defs.encounter_deck()) > len(defs.rooms) for defs in (manor, hut))


def test_objectives_and_the_reference_keep_the_story_to_themselves(today):
    g = today()
    told = repr([g.rules.objectives(g.state), g.rules.reference()])
    assert not any(word in told for word in ("crypt", "sluice", "Flood Ledger", "Low Water"))
    g.edit("set case information 4")
    reach, defeat = g.rules.objectives(g.state)
    assert (reach.have, reach.need, reach.met, defeat.met) == (1, 3, False, False)
    assert [met for _, met in reach.milestones] == [True, False]


def test_the_epilogue_follows_the_road():
    g = hut_confrontation()
    g.state.roads = ("stolen-fire",)
    for _ in range(2):
        g.edit("set baba-yaga life 0")
    assert "The skull lights" in g.rules.ending(g.state).epilogue
