"""Cards and events in words."""

import pytest

from game import library
from game.hellboy.dice import PLUS_ONE
from game.hellboy.text.cards import rules_text
from tests.hellboy.support import CASES, EVERYONE, next_round, roll


def reference(case="drowned-manor", team=EVERYONE):
    entries = library.new(case, 1, {"team": team}).rules.reference()
    return {entry.id: entry.text for entry in entries}


@pytest.mark.parametrize(("team", "whelps"), [(EVERYONE[:2], 2), (EVERYONE, 4)])
def test_a_card_totals_what_it_sets_up_for_this_team(team, whelps):
    text = reference(team=team)["the-nest"]
    assert text == f"Set up {whelps} × Bog Whelp (A) and a clue in the room."


def test_an_agents_own_card_names_the_agent_and_the_track():
    assert reference()["it-wants-out"] == (
        "Doom advances by 1. Flame rises by 2. Set up an inferno in Liz Sherman's area."
    )


@pytest.mark.parametrize("case", CASES)
def test_every_entry_of_the_reference_says_something(case):
    assert all(reference(case).values())


def test_the_log_shows_how_damage_adds_up(table):
    g = table(hellboy="porch", abe="porch", d=["jetty"])
    events = roll(g, "shoot hellboy drowned-butler-1", 1, 1, 1, PLUS_ONE)
    assert list(filter(None, map(g.rules.narrate, events)))[1:] == [
        "Hellboy scores 4 + 2 against Resilience 3.",
        "Drowned Butler 1 takes 3 damage.",
    ]


def log(g, events):
    return " ".join(filter(None, map(g.rules.narrate, events)))


def test_a_rule_is_named_before_what_it_does(today):
    g = today(hellboy="porch", abe="nave", b=["jetty"])
    told = "Hellboy takes 1 damage. Marsh Wisp 1: Numbing. Hellboy loses 1 cube."
    assert told in log(g, next_round(g))


def test_a_rule_that_changes_nothing_is_not_named(today):
    g = today(d=["scullery"], changes={"slots.d": "leshy"})
    assert "Takes Root" not in log(g, next_round(g))
    g.edit("set leshy-1 life 3")
    assert "Leshy 1: Takes Root. Leshy 1 heals 1." in log(g, next_round(g))


@pytest.mark.parametrize(
    ("section", "card", "words"),
    [
        ("case", "nobody-answers", "if this is the card's first round, set up a Bog Whelp"),
        ("case", "the-water-falls", "Remove the Chapel Sluice, the Garden Sluice and the Hollow"),
        ("behaviours", "sweep-away-the-tracks", "Baba Yaga moves away from the nearest agent"),
        ("behaviours", "maul", "the boss makes a Melee Attack at +3 on one agent there."),
        ("threats", "counting-fingers", "A Grudging Answer (house): Agents who drive her off"),
    ],
)
def test_a_card_reads_as_a_person_would_put_it(section, card, words):
    defs = library.new("drowned-manor", 1).rules.defs
    assert words in rules_text(defs, defs.cards[section][card])


def test_a_designers_trigger_is_put_into_words():
    rule = {"when": {"dies": "minions", "by": "agents"}, "do": {"set-up": "clue", "count": 2}}
    entries = library.new("drowned-manor", 1, {"rules": [rule]}).rules.reference()
    assert [entry.text for entry in entries if entry.section == "Special rules"] == [
        "When any minion falls to any agent: set up 2 clues in the room."
    ]
