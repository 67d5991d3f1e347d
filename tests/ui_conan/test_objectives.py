"""The clauses of victory: their words, their counts and their milestones."""

import pytest

from game import library
from game.conan.queries.objectives import checklist, prizes
from tests.ui_conan.conftest import ARENA

CROWN = "xuthals-crown"


def begin(changes):
    game = library.new(ARENA, 1, changes)
    for hero in game.state.defs.heroes:
        game.play(f"stance {hero} aggressive")
    return game


def first(game):
    return game.rules.objectives(game.state)[0]


@pytest.mark.parametrize(
    ("goal", "text", "have", "need"),
    [
        ({"dead": "shubba"}, "Kill Shubba", 0, 0),
        ({"dead": "blue-guards"}, "Kill all the Bossonian Guards", 0, 2),
        ({"fled": {"with": [CROWN, CROWN]}}, "Get a hero out with both Xuthal's Crowns", 0, 2),
        ({"carried-off": ["sword", "kris"]}, "Carry off Sword and Kris", 1, 2),
        ({"counter": {"alarm": {"at-least": 3}}}, "Raise “Alarm” to 3", 0, 3),
        ({"counter": {"alarm": 3}, "reason": "The town wakes"}, "The town wakes", 0, 3),
        ({"escaped": {"who": "heroes", "at-least": 2}}, "Get 2 of the Heroes out", 0, 2),
        (
            {"of": [{"turn": 1}, {"open": "gate"}, {"worked": "gong"}], "at-least": 2},
            "Do any 2 of these 3",
            1,
            2,
        ),
    ],
)
def test_a_clause_is_worded_and_counted(goal, text, have, need):
    clause = first(begin({"victory.heroes": goal}))
    assert (clause.text, clause.have, clause.need, clause.met) == (text, have, need, False)


def test_an_item_is_first_found_and_then_handed_over():
    game = begin({"victory.heroes": {"fled": {"hero": "hadrathus", "with": ["javelin"]}}})
    assert prizes(game.state.defs) == {"javelin"}
    steps = ("Pick up Javelin", "Put it in Hadrathus's hands")
    assert first(game).milestones == ((steps[0], False), (steps[1], False))
    game.play("take conan javelin")
    assert first(game).milestones == ((steps[0], True), (steps[1], False))
    game.play("give conan hadrathus javelin")
    assert first(game).milestones == ((steps[0], True), (steps[1], True))
    assert not first(game).met


def test_a_clause_that_the_winner_overruled_is_not_met():
    game = begin({"victory.heroes": {"fled": "conan"}, "exits": [15], "heroes.0.wounds": 0})
    game.play("flee conan")
    assert [(each.text, each.met) for each in checklist(game.state)] == [
        ("Get Conan out", True),
        ("Kill Conan", False),
        ("Conan fled empty-handed", False),
        ("Hold out for 6 turns", False),
    ]
