"""Cards and events in words."""

import pytest

from game import library
from game.hellboy.dice import PLUS_ONE
from tests.hellboy.support import CASES, EVERYONE, roll


def reference(case="drowned-manor", team=EVERYONE):
    entries = library.new(case, 1, {"team": team}).rules.reference()
    return {entry.id: entry.text for entry in entries}


@pytest.mark.parametrize(("team", "whelps"), [(EVERYONE[:2], 2), (EVERYONE, 4)])
def test_a_card_totals_what_it_sets_up_for_this_team(team, whelps):
    text = reference(team=team)["the-nest"]
    assert text == f"Set up {whelps} × Bog Whelp (A) and a clue in the room."


def test_an_agents_own_card_names_the_agent_and_the_track():
    assert reference()["it-wants-out"] == (
        "Doom advances by 1. Flame rises by 2. Set up an inferno in the area of Liz Sherman."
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
