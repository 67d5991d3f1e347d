"""The phases that the cards run, wounds, and Taking Time."""

import pytest

import game
from game.core.events import Attacked, Damaged, Moved
from game.hellboy.dice import PLUS_ONE, SKULL
from game.hellboy.events import CardDrawn, Injured, KnockedOut, PhaseBegan, Reshuffled
from tests.hellboy.support import (
    EVERYONE,
    STILL,
    areas,
    dice,
    end_phase,
    next_round,
    of,
    roll,
    stack_deck,
)


def attacks(events):
    return [(attack.model, attack.target, attack.kind) for attack in of(Attacked, events)]


def test_a_round_is_enemy_agent_rest_doom_end(table):
    g = table()
    phases = [event.phase for event in of(PhaseBegan, g.opening + next_round(g))]
    assert phases == ["enemy", "agent", "rest", "doom", "end", "enemy", "agent"]
    assert g.state.turn == 2


def test_minions_act_in_slot_order(table):
    g = table(d=["porch"], b=["porch"], a=["porch"], c=["porch"])
    assert [attack[0] for attack in attacks(next_round(g))] == [
        "bog-whelp-1",
        "marsh-wisp-1",
        "fen-hound-1",
        "drowned-butler-1",
    ]


def test_a_melee_minion_moves_toward_the_nearest_agent_and_attacks_on_arrival(table):
    g = table(hellboy="porch", abe="altar", a=["reading-bay"], d=["stacks"])
    events = next_round(g)
    assert attacks(events) == [("bog-whelp-1", "abe", "melee")]
    assert len(of(Moved, events)) == 2 + 1


def test_a_ranged_minion_moves_only_until_it_can_shoot(table):
    g = table(hellboy="altar", abe="porch", b=["reading-bay", "nave", "porch"])
    assert attacks(next_round(g)) == [
        ("marsh-wisp-1", "hellboy", "ranged"),
        ("marsh-wisp-2", "hellboy", "ranged"),
        ("marsh-wisp-3", "abe", "melee"),
    ]
    assert areas(g, "marsh-wisp") == ["nave", "nave", "porch"]


def test_enemies_go_round_an_unexplored_room(table):
    g = table(hellboy="nave", abe="nave", a=["hall-west"], closed=["library"])
    next_round(g)
    assert areas(g, "bog-whelp") == ["east-gallery"]


def test_a_full_area_keeps_an_enemy_out(table):
    g = table(a=["porch"] * 4, c=["jetty"])
    next_round(g)
    assert areas(g, "fen-hound") == ["jetty"]


def test_priority_starts_by_threat_and_the_target_goes_to_the_back(table):
    g = table(**dict.fromkeys(reversed(EVERYONE), "porch"), a=["porch"] * 2)
    assert list(g.state.priority) == EVERYONE
    assert [attack[1] for attack in attacks(next_round(g))] == ["hellboy", "abe"]
    assert g.state.priority == ("liz", "johann", "hellboy", "abe")


def test_a_lone_target_keeps_its_place_in_the_queue(table):
    g = table(hellboy="nave", abe="porch", a=["nave"])
    next_round(g)
    assert g.state.priority == ("hellboy", "abe")


def test_damage_is_the_attack_less_the_defence_score(table):
    g = table(hellboy="nave", abe="porch", d=["nave"])
    g.play("end")
    g.rig([1, 0, 0, PLUS_ONE])
    assert Damaged("hellboy", "nave", 4, "drowned-butler-1") in g.play("roll")


def test_cubes_refill_but_one_spent_on_defence_is_missed(table):
    g = table(hellboy="nave", abe="nave", a=["nave"])
    g.play("end")
    g.play("boost abe")
    g.rig([3, 3, 3, PLUS_ONE])
    g.play("roll")
    assert [agent.cubes for agent in g.state.agents.values()] == [3, 2]


def test_wounds_fill_then_flip_into_injuries_then_knock_out(table):
    g = table()
    assert not of(Injured, g.edit("set hellboy life 7"))
    assert g.state.agents["hellboy"].wounds == 6
    assert len(of(Injured, g.edit("set hellboy life 1"))) == 6
    assert not g.state.agents["hellboy"].out
    assert of(KnockedOut, g.edit("set hellboy life 0"))
    assert g.outcome is None


def test_each_injury_downgrades_its_skill(table):
    g = table(a=["porch"])
    g.state.agents["hellboy"].injuries = ("fight", "shoot", "fight")
    assert dice(g, "fight hellboy bog-whelp-1") == "red orange orange"


def test_enemies_ignore_the_knocked_out(table):
    g = table(hellboy="nave", abe="altar", a=["nave"])
    g.edit("set hellboy life 0")
    assert attacks(next_round(g)) == [("bog-whelp-1", "abe", "melee")]


def test_the_case_is_lost_when_all_are_out(table):
    g = table(d=["porch"])
    g.edit("set abe life 0")
    g.edit("set hellboy life 1")
    next_round(g)
    assert (g.outcome.winner, g.seat, g.legal()) == ("overlord", None, [])


def test_there_is_no_taking_time_with_an_enemy_on_the_board(table):
    g = table(a=["scullery"], closed=["kitchen"])
    g.play("end")
    assert g.state.turn == 2


def test_taking_time_costs_doom_reloads_and_lets_each_agent_move_and_heal_or_examine(table):
    g = table(tokens={"clue": ["hearth"]}, closed=["kitchen"])
    g.state.unloaded = ("service-pistol",)
    g.edit("set hellboy life 5")
    g.play("end")
    g.play("take-time")
    assert "rest hellboy scullery" not in g.legal()
    g.play("rest hellboy altar")
    roll(g, "search abe hearth", 2, 2, 2, PLUS_ONE)
    hellboy = g.state.agents["hellboy"]
    assert (hellboy.area, hellboy.wounds, hellboy.injuries) == ("altar", 5, ())
    assert (g.state.doom, g.state.information, g.state.unloaded) == (1, 2, ())


def test_the_knocked_out_return_with_no_injuries(table):
    g = table()
    g.edit("set abe life 0")
    g.play("end")
    g.play("take-time")
    abe = g.state.agents["abe"]
    assert (abe.out, abe.injuries, abe.wounds) == (False, (), 5)


def test_the_deck_of_doom_is_the_base_the_cases_cards_and_one_for_each_agent():
    g = game.new("hut-on-hens-legs", seed=1, changes={"team": ["liz", "johann"]})
    deck = set(g.state.decks["doom"].cards)
    assert {"croaking", "the-black-rider", "it-wants-out", "a-slow-leak"} < deck
    assert not {"rising-water", "the-crown-that-waits"} & deck
    assert len(deck) == 7 + len(g.state.defs.case.deck_of_doom) + 2


def test_one_doom_card_is_drawn_each_round(table):
    g = table(doom=["damp-powder", "croaking"])
    assert of(CardDrawn, next_round(g)) == [CardDrawn("doom-cards", "damp-powder")]
    assert (g.state.doom, len(g.state.unloaded)) == (1, 2)


def test_an_empty_deck_of_doom_advances_doom(table):
    g = table()
    stack_deck(g, "doom")
    next_round(g)
    assert g.state.doom == 1


@pytest.mark.parametrize(("swarms", "doom"), [(2, 0), (3, 1), (5, 1), (6, 2)])
def test_every_full_three_swarms_advance_doom(table, swarms, doom):
    g = table(tokens={"swarm": ["nave"] * swarms})
    next_round(g)
    assert g.state.doom == doom


def test_an_inferno_burns_every_figure_in_its_area(table):
    g = table(hellboy="nave", abe="altar", d=["nave"], tokens={"inferno": ["nave"]})
    assert {e.model for e in of(Damaged, end_phase(g))} == {"hellboy", "drowned-butler-1"}


def test_a_minion_with_no_room_is_set_up_in_the_nearest_area(table):
    g = table(hellboy="altar", abe="altar", b=["altar"] * 4, doom=["something-behind-you"])
    end_phase(g)
    assert areas(g, "bog-whelp") == ["nave"]


def test_a_boss_counts_as_two_figures(table):
    g = table(doom=["counting-fingers"])
    next_round(g)
    g.edit("place baba-yaga porch")
    assert g.state.space("porch") == 2


def test_the_boss_acts_before_minions_and_its_deck_is_reshuffled(table):
    g = table(doom=["thirteenth-chime"], changes=STILL)
    next_round(g)
    g.edit("place sexton porch")
    g.edit("place bog-whelp-1 porch")
    g.edit("set hellboy life 13")
    stack_deck(g, "behaviour", "maul")
    assert [attack[0] for attack in attacks(next_round(g))] == ["sexton", "bog-whelp-1"]
    events = next_round(g)
    assert Reshuffled("behaviour") in events
    assert CardDrawn("behaviours", "maul") in events


def test_a_skull_in_defence_empties_no_gun(table):
    g = table(a=["porch"])
    g.play("end")
    g.rig([1, 1, 1, SKULL])
    g.play("roll")
    assert g.state.unloaded == ()
