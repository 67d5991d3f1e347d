"""Cases, cards and components bend the game with rules of their own."""

import pytest

import game
from game import library
from game.core.events import Damaged, Died
from game.hellboy.dice import PLUS_ONE, PLUS_TWO
from game.hellboy.queries.case import enemy_stats
from game.hellboy.queries.previews import preview
from game.hellboy.queries.skill_tests import called_for
from tests.conformance.checks import conform
from tests.hellboy.support import EVERYONE, areas, dice, next_round, of, refusal, roll

FIGHT = "fight hellboy bog-whelp-1"
KILL = (3, 3, 3, PLUS_TWO)


def ruled(*rules):
    return {"rules": list(rules)}


def pending(g, command):
    return called_for(g.state, g.rules.parse(g.state, command))


def test_a_case_has_a_trigger_on_kills(table):
    rule = {"when": {"dies": "minions", "by": "hellboy"}, "once": True, "do": {"information": 1}}
    g = table(a=["porch"] * 3, changes=ruled(rule))
    roll(g, "fight abe bog-whelp-3", 1, 1, 1, PLUS_TWO)
    assert (len(g.state.enemies), g.state.information) == (2, 0)
    roll(g, FIGHT, 2, 2, 2, PLUS_TWO)
    roll(g, "fight hellboy bog-whelp-2", *KILL)
    assert (g.state.enemies, g.state.information) == ({}, 1)


def test_a_minion_s_own_trigger_runs_where_it_fell(table):
    burst = {
        "when": "dies",
        "do": [{"hurt": 2, "who": "company"}, {"set-up": "swarm", "at": "self"}],
    }
    g = table(hellboy="nave", abe="porch", a=["nave"], changes={"minions.bog-whelp.rules": burst})
    roll(g, FIGHT, *KILL)
    assert [agent.damage for agent in g.state.agents.values()] == [2, 0]
    assert g.state.tokens["swarm"] == ("nave",)


@pytest.mark.parametrize(
    ("when", "commands", "times"),
    [
        ({"enters": "jetty", "who": "abe"}, ["move hellboy jetty", "move abe jetty"], 1),
        ({"explores": "great-hall"}, ["explore abe great-hall"], 1),
        ({"phase-starts": "doom"}, ["end", "press-on"], 1),
        ("takes-time", ["end", "take-time"], 1),
        ("round-starts", ["end", "press-on"], 2),
    ],
)
def test_a_trigger_waits_for_its_happening(table, when, commands, times):
    g = table(closed=["great-hall"], changes=ruled({"when": when, "do": {"information": 1}}))
    for command in commands:
        g.play(command)
    assert g.state.information == times


def test_nobody_explores_the_rooms_that_the_confrontation_opens(table):
    g = table(changes=ruled({"when": "explores", "do": {"information": 1}}))
    g.edit(f"set case doom {g.state.defs.case.doom}")
    assert (g.state.confrontation, g.state.information) == ("high-water", 0)


def test_a_modifier_changes_a_test_and_is_named_among_its_causes(table):
    rule = {"name": "Holy Ground", "modify": {"fight": 2}, "at": "nave", "if": {"against": "a"}}
    g = table(hellboy="nave", abe="porch", a=["nave", "porch"], d=["nave"], changes=ruled(rule))
    g.state.agents["hellboy"].carries += ("cold-iron-poker",)
    causes = {"Enemies at hand": -1, "Cold Iron Poker": 1}
    assert pending(g, FIGHT).modifiers == causes | {"Holy Ground": 2}
    assert pending(g, "fight hellboy drowned-butler-1").modifiers == causes
    assert dice(g, FIGHT) == "black black red"
    assert dice(g, "fight abe bog-whelp-2") == "orange orange orange"


def test_modifiers_change_an_enemy_s_stats(table):
    pack = {"modify": {"melee": {"count": "bog-whelp"}, "health": {"set": 9}, "move": -5}}
    g = table(a=["porch", "nave"], changes={"minions.bog-whelp.rules": pack})
    assert enemy_stats(g.state, g.state.enemies["bog-whelp-1"]) == (0, 4 + 2, None, 1, 9)
    g.play("end")
    assert "attack of 6" in g.rules.prompt(g.state)


def test_a_confrontation_is_the_cause_of_its_boss_s_fury_and_health(table):
    g = table()
    g.edit(f"set case doom {g.state.defs.case.doom}")
    lord = g.state.enemies["drowned-lord"]
    assert g.state.causes(lord, "melee") == {"High Water": 1}
    assert (g.state.causes(lord, "health"), g.state.health(lord)) == ({"High Water": 6}, 26)


def test_modifiers_change_an_agent_s_cubes_and_move(table):
    g = table(changes={"agents.abe.rules": {"modify": {"cubes": 1, "move": -1}}})
    next_round(g)
    assert [agent.cubes for agent in g.state.agents.values()] == [3, 4]
    assert refusal(g, "move abe hall-west") == "Hall West is 2 areas away, and a move is 1"


def test_resilience_may_depend_on_the_gun(table):
    soft = {"modify": {"resilience": {"set": 0}}, "if": {"with": "service-pistol"}}
    g = table(d=["jetty"], changes={"minions.drowned-butler.rules": soft})
    assert pending(g, "shoot hellboy drowned-butler-1").against == 3
    events = roll(g, "shoot abe drowned-butler-1", 1, 1, 1, PLUS_ONE)
    assert of(Damaged, events)[0].amount == 4


def test_a_doom_card_s_rules_stay_in_play_once_it_is_drawn(table):
    fog = {"name": "Fog", "rules": {"modify": {"shoot": -1}}}
    g = table(doom=["fog"], changes={"doom-cards.fog": fog})
    told = []
    for _ in range(3):
        g.edit("place bog-whelp-1 jetty")
        told.append(pending(g, "shoot abe bog-whelp-1").modifiers)
        g.edit("set bog-whelp-1 life 0")
        next_round(g)
    assert told == [{}, {"Fog": -1}, {"Fog": -1}]


def test_a_replaced_death_leaves_1_life_and_the_preview_knows(table):
    rule = {"instead-of": "dies", "once": True, "do": {"doom": 1}}
    g = table(a=["porch"], changes={"minions.bog-whelp.rules": rule})
    (odds,) = preview(g.rules, g.state, g.rules.parse(g.state, FIGHT)).forecast.targets
    assert odds.decisive == 0
    assert not of(Died, roll(g, FIGHT, *KILL))
    assert (g.state.life(g.state.enemies["bog-whelp-1"]), g.state.doom) == (1, 1)
    assert of(Died, roll(g, FIGHT, 1, 0, 0, PLUS_ONE))


def test_an_agent_takes_the_damage_meant_for_a_friend(table):
    shield = {"instead-of": {"wounded": "company"}, "do": {"hurt": "amount"}}
    g = table(
        changes={"agents.hellboy.rules": shield, "doom-cards.quiet.do": {"hurt": 2, "who": "abe"}}
    )
    next_round(g)
    assert [agent.damage for agent in g.state.agents.values()] == [2, 0]


def test_a_replaced_step_ends_the_move(table):
    rule = {"instead-of": {"enters": "nave"}, "who": "agents", "do": {"hurt": 1}}
    g = table(hellboy="altar", abe="porch", changes=ruled(rule))
    g.play("move hellboy reading-bay")
    assert (g.state.agents["hellboy"].area, g.state.agents["hellboy"].wounds) == ("altar", 1)


def test_a_replaced_payment_still_buys_the_action(table):
    g = table(changes=ruled({"instead-of": {"pays": "abe"}, "do": {"hurt": "amount"}}))
    g.play("move abe jetty")
    abe = g.state.agents["abe"]
    assert (abe.area, abe.cubes, abe.wounds) == ("jetty", 3, 1)


def test_nothing_is_asked_about_an_enemy_that_a_rule_has_removed(table):
    rule = {"when": {"enters": "altar"}, "who": "agents", "do": {"hurt": 9, "who": "minions"}}
    g = table(hellboy="nave", abe="porch", a=["nave"], changes=ruled(rule))
    g.play("move hellboy altar")
    assert (areas(g, "bog-whelp"), "end" in g.legal()) == ([], True)


def test_a_rule_that_never_stops_is_named(table):
    rule = {"name": "Itch", "when": {"wounded": "abe"}, "do": [{"heal": 1}, {"hurt": 1}]}
    g = table(changes=ruled(rule))
    with pytest.raises(game.ContentError, match='"Itch" sets itself off for ever'):
        g.edit("set abe life 10")


def test_the_reference_words_every_rule():
    changes = ruled({"name": "Bounty", "when": {"dies": "boss"}, "do": {"doom": -1}}) | {
        "agents.abe.rules": {"modify": {"shoot": 1}, "if": {"with": "harpoon"}},
        "minions.fen-hound.rules": {"when": "dies", "do": {"hurt": 1, "who": "company"}},
    }
    texts = {e.name: e.text for e in game.new("drowned-manor", changes=changes).rules.reference()}
    assert texts["Bounty"] == "When the boss falls: doom falls back by 1."
    assert texts["Abe Sapien"].endswith("Shoot gains 1, if the attack is with Harpoon.")
    assert texts["Fen Hound"].endswith(
        "When it falls: each agent in Fen Hound's area takes 1 damage."
    )


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ({"modify": {"meele": 1}}, 'did you mean "melee"'),
        ({"when": {"dies": "bog-welp"}, "do": {"doom": 1}}, 'did you mean "bog-whelp"'),
        ({"when": "round-starts", "do": {"doom": {"count": "agnts"}}}, 'did you mean "agents"'),
        ({"when": "round-starts", "do": {"cubes": 1, "who": "boss"}}, 'only "hurt" and "heal"'),
        ({"when": "round-starts", "do": {"hurt": 1, "who": []}}, "at least"),
        ({"modify": {"range": 1}, "if": {"anyone": "in-range"}}, "cannot depend"),
    ],
)
def test_a_rule_that_makes_no_sense_says_why(rule, message):
    with pytest.raises(game.ContentError, match=message) as error:
        game.new("drowned-manor", changes=ruled(rule))
    assert len(error.value.problems) == 1


def test_a_key_that_its_verb_ignores_is_only_a_warning():
    g = game.new("drowned-manor", changes={"case.0.do": {"doom": 1, "who": "everyone"}})
    assert g.state.doom == 1
    warned = [fault.message for fault in g.rules.warnings() if fault.trail[0] == "scenario"]
    assert warned == ['"doom" ignores "who"']


@pytest.mark.parametrize(
    "condition", [{}, {"any": []}, {"explored": [], "at-least": 2}, {"track": 0, "agents": 0}]
)
def test_a_condition_that_asks_nothing_holds(condition):
    g = game.new("drowned-manor", changes={"case.0.do": {"doom": 1, "if": condition}})
    assert g.state.doom == 1


def test_a_case_full_of_rules_conforms():
    changes = ruled(
        {"when": {"attacked": "minions"}, "do": {"hurt": 1, "who": "them"}},
        {"when": {"enters": [], "who": "agents"}, "do": {"attack": 2}},
        {"instead-of": {"dies": "agents"}, "once": True, "do": {"attack": 3, "who": "everyone"}},
        {"modify": {"health": -1}, "who": "enemies", "if": {"doom": 2}},
    ) | {
        "team": EVERYONE[:3],
        "minions.bog-whelp.rules": {"when": "dies", "do": {"attack": 3, "who": "company"}},
        "items.revolver.rules": {"when": "round-starts", "do": {"attack": 1}},
    }
    conform(library.new("drowned-manor", 1, changes))
