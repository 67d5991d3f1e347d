"""The kernel by itself, under the little game of Diggers."""

import pytest

import game
from game.script.scope import Scope
from tests.conformance import diggers


def hit(match, digger, face):
    """Let a rock fall on that digger."""
    if match.seat != digger:
        match.play("end")
    match.state.deck = ("rock", *match.state.deck)
    match.rig([face])
    return match.play(f"dig {digger}") + match.play("accept")


def with_rules(*rules):
    return diggers.new(1, diggers.SCENARIO | {"rules": list(rules)})


def test_modifiers_apply_in_order_and_name_their_causes():
    match = with_rules(
        {"name": "Rust", "modify": {"armor": -5}, "who": "ada"},
        {"name": "Helmet", "modify": {"armor": {"at-least": 2}}},
    )
    stat = match.state.stats["ada"].stat("armor", match.state, Scope("ada"))
    causes = [(cause.modifier.cause, cause.after) for cause in stat.causes]
    assert (stat.value, causes) == (2, [("Gear", 1), ("Rust", -4), ("Helmet", 2)])


def test_a_scenario_s_modifier_is_not_owned_by_whoever_owns_the_one_before():
    gear = {"ada": {"rules": {"modify": {"armor": 1}, "who": "them"}}, "bo": {"rules": []}}
    rules = {"modify": {"armor": "amount"}, "if": {"all": []}}
    state, scope = diggers.new(1, {"gear": gear, "rules": rules}).state, Scope("ada")
    assert state.stats["ada"].value("armor", state, scope) == 1
    assert scope.owner == ""


def test_a_stat_never_goes_below_its_floor():
    match = with_rules({"modify": {"armor": -5}})
    hit(match, "ada", 2)
    assert match.view("ada")["life"]["ada"] == 4


def test_a_replacement_takes_the_place_of_its_happening_once():
    match = with_rules()
    hit(match, "bo", 3)
    hit(match, "bo", 2)
    seen = match.view("bo")
    assert (seen["life"]["bo"], seen["gold"]["bo"]) == (4, 1)


def test_a_trigger_knows_the_amount():
    match = diggers.new(1)
    hit(match, "ada", 3)
    assert match.view("ada")["gold"] == {"ada": 2, "bo": 0}


def test_steps_nest_under_an_if_and_an_else():
    never, always = {"any": []}, {"all": []}
    steps = [{"if": never, "gold": 9, "else": {"if": always, "do": [{"gold": 1}, {"gold": 1}]}}]
    match = with_rules({"when": "hurt", "do": steps})
    hit(match, "ada", 2)
    assert match.view("ada")["gold"]["ada"] == 2


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("dug ada", 'did you mean "dig"'),
        ("dig", "written: dig MODEL"),
        ("dig bo", '"dig ada"'),
        (" ", "no command was given"),
    ],
)
def test_a_refusal_says_what_would_do(typed, reason):
    with pytest.raises(game.IllegalCommand, match=reason):
        diggers.new(1).play(typed)


def test_the_bots_play_it():
    match, player = diggers.new(3), game.bot("veteran")
    for _ in range(40):
        if match.seat:
            match.play(player.choose(match))
    assert max(match.view("ada")["gold"].values()) >= 3
