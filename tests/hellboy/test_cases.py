"""Case cards, points of interest, the Confrontation, and what cards can say."""

import re
from pathlib import Path

import pytest
import yaml

import game
from game import library
from game.core.events import Attacked
from game.hellboy.dice import PLUS_ONE, PLUS_TWO, SKULL
from game.hellboy.events import CardDrawn, PhaseBegan
from tests.hellboy.support import (
    CASES,
    STILL,
    areas,
    classic,
    dice,
    go_on,
    next_round,
    of,
    refusal,
    roll,
    stack_deck,
)

BARE = STILL | {"confrontations.low-water.do": [], "confrontations.low-water.each-round": []}


@pytest.fixture
def showdown(table):
    """The crypt has just been opened, and the Drowned Lord is alone in it."""

    def build(*behaviours, **places):
        g = table(hellboy="west-gallery", abe="west-gallery", changes=BARE)
        g.state.hidden = frozenset()
        g.play("explore abe crypt")
        stack_deck(g, "behaviour", *behaviours, *["still"] * 9)
        for name, area in places.items():
            g.edit(f"place {name} {area}")
        return g

    return build


def test_case_cards_turn_over_on_their_triggers(table):
    g = table(hellboy="lily-pond", abe="altar")
    assert not of(CardDrawn, g.edit("set case information 2"))
    assert CardDrawn("case", "the-flood-ledger") in g.edit("set case information 3")
    assert not of(CardDrawn, g.play("interact abe chapel-sluice"))
    roll(g, "interact hellboy garden-sluice", 1, 0, 0, PLUS_ONE)
    assert g.state.points == ("garden-sluice",)
    events = roll(g, "interact hellboy garden-sluice", 1, 1, 0, PLUS_ONE)
    assert CardDrawn("case", "the-water-falls") in events
    assert not g.state.hidden


def test_a_point_of_interest_needs_an_agent_there_and_no_enemy(table):
    g = table(hellboy="nave", abe="altar", a=["altar"])
    g.edit("set case information 3")
    assert refusal(g, "interact hellboy chapel-sluice") == "Chapel Sluice is in Altar"
    assert "with an enemy" in refusal(g, "interact abe chapel-sluice")


def test_any_two_of_three_points_can_turn_a_card():
    g = classic("hut-on-hens-legs")
    g.edit("set case information 2")
    g.state.used = ("starving-cat",)
    assert not of(CardDrawn, g.play("move abe milestone"))
    g.state.used += ("chained-hound",)
    assert CardDrawn("case", "turn-your-face-to-me") in g.play("move abe forest-edge")


def test_uncovering_the_boss_begins_the_confrontation_at_once(showdown):
    g = showdown()
    assert g.state.confrontation == "low-water"
    assert areas(g, "drowned-lord") == ["black-pool"]
    assert g.state.decks["encounter"].drawn == ()
    assert g.state.agents["hellboy"].cubes == 3


@pytest.mark.parametrize(
    ("case", "card", "boss"),
    [(CASES[0], "high-water", "drowned-lord"), (CASES[1], "supper-time", "baba-yaga")],
)
def test_doom_reaching_its_marker_begins_it_on_worse_terms(case, card, boss):
    g = game.new(case, seed=1)
    assert not of(CardDrawn, g.edit(f"set case doom {g.state.defs.case.doom - 1}"))
    stack_deck(g, "doom", "damp-powder")
    assert CardDrawn("confrontations", card) in next_round(g)
    assert g.state.boss == boss
    assert g.state.explored == set(g.state.defs.rooms)
    cards = g.state.defs.parts.confrontations
    assert cards[card].fury > cards[g.state.defs.case.confrontation.found].fury


def test_the_confrontation_has_no_rest_or_doom_phase(showdown):
    assert [e.phase for e in of(PhaseBegan, next_round(showdown()))] == ["end", "enemy", "agent"]


def test_each_insight_upgrades_attacks_on_the_boss_only(showdown):
    g = showdown(hellboy="black-pool", abe="ossuary")
    g.edit("place bog-whelp-1 ossuary")
    g.edit("set case information 6")
    assert dice(g, "fight hellboy drowned-lord") == "black black red"
    assert dice(g, "fight abe bog-whelp-1") == "orange orange orange"


def test_insight_does_not_help_against_an_unexpected_threat(table):
    g = table(doom=["counting-fingers"])
    next_round(g)
    g.edit("place baba-yaga porch")
    g.edit("set case information 9")
    assert dice(g, "fight hellboy baba-yaga") == "red red red"


def test_killing_the_boss_wins(showdown):
    g = showdown(hellboy="black-pool")
    g.edit("set drowned-lord life 2")
    roll(g, "fight hellboy drowned-lord", 1, 1, 1, PLUS_ONE)
    assert g.outcome is None
    roll(g, "fight hellboy drowned-lord", 1, 1, 0, PLUS_TWO)
    assert (g.outcome.winner, g.outcome.reason) == ("heroes", "The Drowned Lord is defeated.")


def test_the_case_is_lost_when_the_confrontations_rounds_run_out(showdown):
    g = showdown()
    for left in range(6, -1, -1):
        assert (g.view("heroes")["rounds_left"], g.outcome) == (left, None)
        next_round(g)
    assert g.outcome.winner == "overlord"


@pytest.mark.parametrize(
    ("card", "boss", "struck", "hellboy"),
    [
        ("maul", "crypt-stair", ["hellboy"], "crypt-stair"),
        ("sweeping-fury", "crypt-stair", ["hellboy"], "crypt-stair"),
        ("baleful-glare", "black-pool", ["hellboy", "abe"], "crypt-stair"),
        ("cast-aside", "crypt-stair", ["hellboy"], "ossuary"),
        ("smell-of-blood", "black-pool", ["abe"], "crypt-stair"),
        ("undertow", "black-pool", ["hellboy"], "black-pool"),
    ],
)
def test_behaviours_move_and_attack_as_they_say(showdown, card, boss, struck, hellboy):
    g = showdown(card, hellboy="crypt-stair")
    assert [attack.target for attack in of(Attacked, next_round(g))] == struck
    assert (areas(g, "drowned-lord"), g.state.agents["hellboy"].area) == ([boss], hellboy)


def test_a_card_can_attack_whoever_is_alone(table):
    g = table(hellboy="nave", abe="nave", liz="porch", doom=["never-split-up"])
    g.play("end")
    g.play("press-on")
    assert g.rules.prompt(g.state).startswith("Liz Sherman faces an attack of 6")
    g.rig([0, 0, 0, SKULL])
    g.play("roll")
    assert [agent.damage for agent in g.state.agents.values()] == [0, 0, 6]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("{agents: 2}", True),
        ("{agents: 3}", False),
        ("{explored: [chapel, crypt]}", False),
        ("{explored: [chapel, crypt], at-least: 1}", True),
        ("{any: [{doom: 1}, {anyone: alone}]}", False),
        ("{not: {all: [{rounds: 1}, {information: 0}]}}", True),
    ],
)
def test_conditions_combine(table, condition, holds):
    card = f"{{name: Omen, base: true, do: {{doom: 2, if: {condition}, else: {{doom: 1}}}}}}"
    g = table(doom=["omen"], changes={"doom-cards.omen": card})
    next_round(g)
    assert g.state.doom == 1 + holds
    assert "oom advances by" in next(e.text for e in g.rules.reference() if e.id == "omen")


def test_a_case_card_can_act_in_each_doom_phase_and_lose_the_case(table):
    g = table(changes={"case.0.doom-phase": "{lose: The tide is in., if: {rounds: 1}}"})
    next_round(g)
    assert g.outcome is None
    g.play("end")
    go_on(g)
    assert g.outcome.reason == "The tide is in."


@pytest.mark.parametrize("case", CASES)
def test_the_shipped_cases_check_clean(case):
    assert library.check(case) == library.Report()


def test_an_owner_replaces_house_values_from_one_file(home):
    (home / "house").mkdir()
    (home / "house" / "hellboy.yaml").write_text(
        "numbers: {cubes: 4}\n"
        "bosses:\n  baba-yaga: {health: 11, source: rulebook, ruling: ''}\n"
        "confrontations:\n  supper-time: {health: 0}\n"
    )
    g = game.new("hut-on-hens-legs", seed=1)
    g.edit(f"set case doom {g.state.defs.case.doom}")
    assert g.view("heroes")["enemies"]["baba-yaga"]["health"] == 22
    assert g.state.agents["hellboy"].cubes == 4
    entry = next(entry for entry in g.rules.reference() if entry.id == "baba-yaga")
    assert (entry.source, "Resilience 4, Health 11" in entry.text) == ("rulebook", True)
    assert "stat block" not in " ".join(g.rules.about.house)


def test_a_slip_in_the_house_file_is_reported_with_its_line(home):
    (home / "house").mkdir()
    (home / "house" / "hellboy.yaml").write_text("bosses:\n  baba-yaga:\n    behaviours: [mual]\n")
    with pytest.raises(game.ContentError, match=r'hellboy.yaml:3: .*did you mean "maul"'):
        game.new("hut-on-hens-legs")


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("team", ["abe"], "two to four agents, not 1"),
        ("team", ["abe", "abe"], "only once"),
        ("team", ["abe", "lizz"], 'did you mean "liz"'),
        ("start", "porhc", 'did you mean "porch"'),
        ("start", "ossuary", "first room cannot be hidden"),
        ("slots.a", "sexton", 'no minion "sexton"'),
        ("confrontation.late", "high-tide", 'no Confrontation "high-tide"'),
        ("case.1.until", "{used: chapel-slice}", 'did you mean "chapel-sluice"'),
        ("case.0.do", "{set-up: e}", 'no slot, token or point "e"'),
        ("case.0.do", "{set-up: a, at: navel}", 'did you mean "nave"'),
        ("case.0.do", "{doom: 1, heal: 1}", "separate effects"),
        ("case.0.do", "{count: 2}", "an effect needs one of"),
        ("agents.abe.skills.fight", "green", 'no die "green"'),
        ("agents.abe.carries", ["hand-cannon"], "only one"),
    ],
)
def test_a_case_that_makes_no_sense_says_why(key, value, message):
    with pytest.raises(game.ContentError, match=message):
        game.new("drowned-manor", changes={key: value})


def test_a_point_or_room_that_no_card_brings_into_play_is_warned_of():
    g = game.new("drowned-manor", changes={"case.1.do": [], "rooms.kitchen.hidden": True})
    warned = " ".join(fault.message for fault in g.rules.warnings())
    assert 'no card sets up "garden-sluice"' in warned
    assert 'no card reveals "kitchen"' in warned


def examples(page):
    manual = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)


def test_the_manuals_house_file_works_as_written(home):
    (home / "house").mkdir()
    (home / "house" / "hellboy.yaml").write_text(*examples("hellboy.md"))
    assert game.new(CASES[1], seed=1).state.defs.parts.bosses["baba-yaga"].melee == 6


@pytest.mark.parametrize("example", examples("hellboy-cases.md"), ids=lambda text: text[:12])
def test_the_manuals_cases_work_as_written(tmp_path, example):
    case = yaml.safe_load(examples("hellboy-cases.md")[0]) | yaml.safe_load(example)
    (tmp_path / "porter.yaml").write_text(yaml.safe_dump(case, sort_keys=False))
    assert library.check(tmp_path / "porter.yaml") == library.Report()
    g, player = game.new(tmp_path / "porter.yaml", seed=1), game.bot("veteran", seed=1)
    while not (g.outcome or g.state.chapter or g.state.confrontation):
        g.play(player.choose(g))
    assert g.state.doom < g.state.defs.case.doom


def test_a_case_can_override_a_minion(table):
    g = table(a=["porch"], changes={"minions.bog-whelp.health": 9})
    assert g.view("heroes")["enemies"]["bog-whelp-1"]["health"] == 9
