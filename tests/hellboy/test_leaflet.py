"""Each rule of the Baba Yaga booster's leaflet, and our readings of what it leaves open."""

from collections import Counter

import pytest

import game
from game.core.events import Appeared, Attacked, Damaged
from game.hellboy.dice import PLUS_ONE, PLUS_TWO
from game.hellboy.events import Awoke, CardDrawn, DoomMoved, PhaseBegan, Withdrew
from game.hellboy.rules.enemies import strength
from tests.hellboy.support import (
    SERVANTS,
    STILL,
    THRALL,
    areas,
    end_phase,
    go_on,
    next_round,
    of,
    refusal,
    roll,
    stack_deck,
)

SOFT = {"bosses.baba-yaga.resilience": 3}
"""Her stat block is house, so these tests set the figure that their sums need."""
THREATS = {"counting-fingers", "thirteenth-chime"}


@pytest.fixture
def haunted(today):
    """Counting Fingers was drawn last round, and Baba Yaga stands dormant at `at`."""

    def build(at, *behaviours, **setup):
        g = today(doom=["counting-fingers"], changes=STILL | SOFT, **setup)
        next_round(g)
        stack_deck(g, "behaviour", *behaviours, *["still"] * 9)
        g.edit(f"place baba-yaga {at}")
        return g

    return build


def offered(today, **setup):
    """The areas in which Counting Fingers may put her."""
    g = today(doom=["counting-fingers"], **setup)
    end_phase(g)
    return set(areas(g, "baba-yaga")) or {command.area for command in g.legal()}


def test_a_case_that_calls_for_a_threat_gets_exactly_one_at_random():
    added, places = Counter(), set()
    for seed in range(60):
        deck = game.new("drowned-manor", seed=seed).state.decks["doom"].cards
        (threat,) = (card for card in deck if card in THREATS)
        added[threat] += 1
        places.add(deck.index(threat))
    assert set(added) == THREATS
    assert min(added.values()) >= 18
    assert len(places) > 10


def test_a_case_that_does_not_call_for_a_threat_gets_none():
    assert not THREATS & set(game.new("hut-on-hens-legs", seed=1).state.decks["doom"].cards)


def test_nobody_sees_which_threat_was_added():
    g = game.new("drowned-manor", seed=1)
    told = repr([g.view("heroes"), g.view("overlord"), g.opening])
    assert "ThreatAdded" in told
    assert not any(threat in told for threat in THREATS)


def test_a_chosen_threat_lies_near_the_top_and_the_bots_know_no_more_than_that():
    places = set()
    for seed in range(30):
        g = game.new("drowned-manor", seed, {"unexpected-threat": "Counting Fingers"})
        deck = g.state.decks["doom"].cards
        assert THREATS.intersection(deck) == {"counting-fingers"}
        guess = g.rules.resample(g.state, "heroes", seed).decks["doom"].cards
        places.add((deck.index("counting-fingers"), guess.index("counting-fingers")))
    assert {real for real, _ in places} == {guessed for _, guessed in places} == {0, 1, 2, 3}
    assert any(real != guessed for real, guessed in places)


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_no_difficulty_changes_the_8_damage(today, difficulty):
    g = today(doom=["counting-fingers"], changes={"difficulty": difficulty})
    next_round(g)
    assert g.view("heroes")["enemies"]["baba-yaga"]["health"] == 8


def test_counting_fingers_takes_effect_when_drawn_and_stays_in_play(today):
    g = today(doom=["counting-fingers"])
    events = next_round(g)
    assert CardDrawn("threats", "counting-fingers") in events
    assert [event.model for event in of(Appeared, events)] == ["baba-yaga"]
    next_round(g)
    assert g.view("heroes")["threat"] == "counting-fingers"


def test_her_behaviour_deck_is_mostly_her_own_and_holds_both_printed_cards(today):
    g = today(doom=["counting-fingers"])
    next_round(g)
    cards = g.state.decks["behaviour"].cards
    assert len(set(cards)) == len(cards) == 7
    assert sum(g.state.defs.parts.behaviours[card].generic for card in cards) == 1
    assert {SERVANTS, THRALL} < set(cards)


def test_she_appears_as_far_as_possible_but_within_two_rooms(today):
    # The chapel, kitchen and conservatory are farther from the landing, but three rooms away.
    assert offered(today, hellboy="porch", abe="porch") == {"reading-bay", "west-gallery", "hearth"}


def test_with_agents_in_different_rooms_she_is_farthest_from_the_nearest(today):
    # The scullery is farthest from Hellboy, but only two areas from Abe. The jetty is four.
    assert offered(today, hellboy="altar", abe="long-table") == {"jetty"}


def test_she_need_be_within_two_rooms_of_only_one_agent(today):
    # The scullery is four rooms from the chapel, and two from the hall.
    assert offered(today, hellboy="altar", abe="hall-west") == {"scullery", "lily-pond"}


def test_the_players_break_a_tie(today):
    g = today(doom=["counting-fingers"])
    end_phase(g)
    assert "choose hearth" in refusal(g, "choose altar")
    g.play("choose hearth")
    assert areas(g, "baba-yaga") == ["hearth"]


def test_unexplored_rooms_count_and_stay_unexplored(today):
    closed = ["great-hall", "library", "gallery", "dining-room"]
    g = today(doom=["counting-fingers"], closed=closed)
    next_round(g)
    assert g.state.room_of(g.state.enemies["baba-yaga"]) in closed[1:]
    assert not g.state.explored & set(closed)


def test_a_hidden_room_is_not_on_the_board_for_her(today):
    assert not offered(today, hellboy="hall-east", abe="hall-east") & {"ossuary", "black-pool"}


def test_she_is_not_activated_while_the_trigger_marker_is_there(haunted):
    g = haunted("stacks", SERVANTS, hellboy="hall-west", abe="hall-west")
    assert g.view("heroes")["dormant"]
    for _ in range(2):
        assert not [card for card in of(CardDrawn, next_round(g)) if card.section == "behaviours"]
    assert areas(g, "baba-yaga") == ["stacks"]


def test_entering_any_area_of_her_room_removes_the_marker(haunted):
    g = haunted("reading-bay", SERVANTS, hellboy="hall-west", abe="porch")
    assert Awoke("baba-yaga") in g.play("move hellboy stacks")
    assert CardDrawn("behaviours", SERVANTS) in next_round(g)


def test_passing_through_her_room_removes_the_marker(haunted):
    g = haunted("west-gallery", hellboy="hall-east", abe="porch")
    g.play("move hellboy fernery")
    assert not g.state.dormant


def test_neither_opening_her_room_nor_shooting_into_it_removes_the_marker(haunted):
    g = haunted("stacks", hellboy="porch", abe="hall-west", closed=["library"])
    stack_deck(g, "encounter")
    g.play("explore abe library")
    roll(g, "shoot abe baba-yaga", 3, 3, 0, PLUS_ONE)
    assert g.state.enemies["baba-yaga"].damage == 4
    assert g.state.dormant


def test_the_marker_comes_off_at_once_if_she_arrives_in_an_agents_room(today):
    g = today(doom=["counting-fingers"], changes={"threats.counting-fingers.within-rooms": 0})
    assert Awoke("baba-yaga") in end_phase(g)


def test_a_minion_a_appears_in_her_area_in_each_later_doom_phase(haunted):
    g = haunted("scullery", closed=["kitchen"])
    assert areas(g, "bog-whelp") == []
    events = next_round(g)
    cause, first, *_ = events[events.index(PhaseBegan("doom")) + 1 :]
    assert (cause.name, first) == ("Counting Fingers", Appeared("bog-whelp-1", "scullery"))
    next_round(g)
    assert areas(g, "bog-whelp") == ["scullery", "scullery"]


def test_minions_in_her_unexplored_room_wait_until_it_is_opened(haunted):
    g = haunted("scullery", hellboy="long-table", abe="porch", closed=["kitchen"])
    next_round(g)
    stack_deck(g, "encounter")
    g.play("explore hellboy kitchen")
    assert Attacked("bog-whelp-1", "hellboy", "melee") in next_round(g)


@pytest.mark.parametrize(("last_die", "stays"), [(0, True), (1, False)])
def test_she_withdraws_at_8_damage_and_not_at_7(haunted, last_die, stays):
    g = haunted("porch")
    roll(g, "fight hellboy baba-yaga", 3, 3, 0, PLUS_TWO)  # 8, less her Resilience of 3
    events = roll(g, "fight hellboy baba-yaga", 3, 1, last_die, PLUS_ONE)
    assert of(Damaged, events)[0].amount + 5 == (7 if stays else 8)
    assert ("baba-yaga" in g.state.enemies) == stays
    assert (g.state.threat == "counting-fingers") == stays
    assert bool(of(Withdrew, events)) != stays
    assert g.outcome is None


def test_8_damage_is_enough_against_four_agents_too(haunted):
    g = haunted("porch", hellboy="porch", abe="porch", liz="jetty", johann="jetty")
    roll(g, "fight hellboy baba-yaga", 3, 3, 3, PLUS_TWO)
    assert g.state.threat is None


def test_once_she_has_withdrawn_no_more_minions_come(haunted):
    g = haunted("porch")
    roll(g, "fight hellboy baba-yaga", 3, 3, 3, PLUS_TWO)
    assert not of(Appeared, next_round(g))


def test_a_threat_still_in_play_leaves_when_the_confrontation_begins(haunted):
    g = haunted("hearth")
    assert of(Withdrew, g.edit(f"set case doom {g.state.defs.case.doom}"))
    assert (g.state.threat, g.state.boss, g.state.dormant) == (None, "drowned-lord", False)


def summoned(g):
    """Who appears in the next Enemy phase, and that phase's events."""
    events = next_round(g)
    events = events[events.index(PhaseBegan("enemy")) :]
    return [(g.state.defs.kind_of(e.model), e.area) for e in of(Appeared, events)], events


def test_servants_sets_up_one_minion_a_in_each_area_with_any_agents(haunted):
    g = haunted("jetty", SERVANTS, hellboy="porch", abe="porch", liz="altar", johann="hearth")
    come, _ = summoned(g)
    assert come == [("bog-whelp", "porch"), ("bog-whelp", "altar"), ("bog-whelp", "hearth")]


def test_servants_attack_in_the_phase_that_brings_them(haunted):
    g = haunted("jetty", SERVANTS, hellboy="porch", abe="altar")
    _, events = summoned(g)
    assert "abe" in [attack.target for attack in of(Attacked, events)]


def test_servants_advances_doom_once_however_many_figures_are_missing(haunted):
    g = haunted(
        "jetty", SERVANTS, hellboy="porch", abe="altar", a=["scullery"] * 5, closed=["kitchen"]
    )
    come, events = summoned(g)  # The Doom phase takes the sixth figure.
    assert come == []
    assert of(DoomMoved, events) == [DoomMoved(1, 1, "figures")]


def test_thrall_sets_up_a_minion_d_in_her_area_if_agents_are_there(haunted):
    g = haunted("jetty", THRALL, hellboy="porch", abe="jetty")
    assert summoned(g)[0] == [("drowned-butler", "jetty")]


def test_otherwise_thrall_sets_it_up_in_the_closest_area_with_agents(haunted):
    g = haunted("stacks", THRALL, hellboy="hearth", abe="reading-bay")
    g.play("move abe altar")  # Three areas from her, and Hellboy is four.
    assert summoned(g)[0] == [("drowned-butler", "altar")]


def test_target_priority_settles_thralls_tie(haunted):
    g = haunted("hall-west", THRALL, abe="vestibule", hellboy="stacks")
    assert summoned(g)[0] == [("drowned-butler", "stacks")]


@pytest.mark.parametrize("hellboy", ["jetty", "porch"])
def test_the_thrall_has_3_more_melee_until_the_phase_ends(haunted, hellboy):
    g = haunted("jetty", THRALL, hellboy=hellboy, abe="altar")
    end_phase(g)
    thrall = g.state.enemies["drowned-butler-1"]
    while g.state.stack[-1].target != thrall.id:
        g.rig([1, 1, 1, PLUS_ONE])
        g.play("roll")
    assert g.state.stack[-1].strength == 6 + 3
    assert Damaged("hellboy", hellboy, 5, thrall.id) in go_on(g)
    assert strength(g.state, g.state.enemies[thrall.id], "melee") == 6
    g.edit("set hellboy life 13")
    assert Damaged("hellboy", hellboy, 2, thrall.id) in next_round(g)


def test_only_the_thrall_itself_has_the_bonus(haunted):
    g = haunted("jetty", THRALL, hellboy="jetty", abe="altar")
    g.edit("place drowned-butler-1 jetty")
    end_phase(g)
    bonuses = {e.id: e.bonus for e in g.state.enemies.values() if e.kind == "drowned-butler"}
    assert bonuses == {"drowned-butler-1": 0, "drowned-butler-2": 3}


def test_exactly_the_leaflets_cards_are_marked_as_from_the_leaflet():
    entries = game.new("drowned-manor", seed=1).rules.reference()
    printed = {entry.id for entry in entries if entry.source != "house"}
    assert printed == {"unexpected-threats", "counting-fingers", SERVANTS, THRALL}


def test_the_briefing_admits_what_the_leaflet_lacks():
    notes = " ".join(game.new("hut-on-hens-legs", seed=1).rules.about.house)
    assert "lacks her stat block" in notes
    assert "lacks her Confrontation cards" in notes
    assert "back of the Unexpected" in " ".join(game.new("drowned-manor", seed=1).rules.about.house)
