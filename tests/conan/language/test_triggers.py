"""What a rule with ``when`` knows, and what the players are told of it."""

import pytest

from tests.conan.language.staging import refused, reloaded, stage

CAST = {"conan": {"at": "field", "carries": ["sword"]}, "hyenas": ["field", "field"]}
UP, DOWN = {"add": {"n": 1}}, {"add": {"n": -1}}


def rules(*written):
    return {"counters": {"n": {"min": -9}}, "rules": list(written)}


@pytest.mark.parametrize("word", ["wounded", "dies"])
def test_a_wound_or_a_death_knows_its_attack_and_else_runs_without_it(tmp_path, word):
    rule = {"when": {word: "hyenas"}, "if": {"attack": {"with": "sword"}}, "do": UP, "else": DOWN}
    t = stage(tmp_path, rules(rule), **CAST)
    t.do("melee conan hyenas-1 gems=1 with=sword", dice=[3, 2])
    assert t.view["counters"]["n"] == 1
    t = reloaded(t, tmp_path).do("melee conan hyenas-2 gems=2", dice=[3, 3])
    assert t.view["counters"]["n"] == 0


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ({"when": "dies", "do": UP}, 'needs an "if"'),
        ({"instead-of": "dies", "if": {"turn": 1}, "do": UP}, "write do: {if: "),
        ({"action": "try", "who": "heroes", "if": {"turn": 1}, "do": UP}, "write do: {if: "),
        ({"modify": {"armor": 1}, "if": {"turn": 1}}, "write a second one"),
    ],
)
def test_an_else_that_cannot_stand_there_says_what_can(tmp_path, rule, reason):
    refused(tmp_path, reason, rules(rule | {"else": DOWN}), **CAST)


def test_a_named_rule_is_in_the_reference_and_a_nameless_one_is_a_surprise(tmp_path):
    rule = {
        "when": {"dies": "hyenas"},
        "do": [{"say": "Yelp!"}, {"tire": {"who": "heroes", "amount": 1}}],
    }
    t = stage(tmp_path, rules(rule, rule | {"name": "Howl"}), **CAST)
    told = {
        each.name: each.text for each in t.game.rules.reference() if each.id.startswith("rule-")
    }
    assert told == {"Howl": "When one of the Hyenas dies: each hero tires 1 gem."}


def test_what_is_shut_or_open_to_a_side_follows_a_change_of_side(tmp_path):
    turn = {"change-side": {"who": "captain", "to": "heroes", "leader": "conan"}}
    gate = {"id": "gate", "between": ["porch", "square"], "life": 2, "attackers": "allies"}
    more = rules({"action": "bribe", "who": "heroes", "do": turn})
    more["doors"] = [gate | {"shut-to": "overlord"}]
    t = stage(tmp_path, more, conan="field", captain="porch")
    t.do("act conan bribe", "lead conan captain")
    assert {"move captain square", "melee captain gate"} <= set(t.legal)


def test_a_hidden_counter_counts_but_is_not_spoken_of(tmp_path):
    more = rules({"action": "tally", "who": "heroes", "do": {"add": {"n": 1, "book": 1}}})
    more["counters"]["book"] = {"hidden": True}
    t = stage(tmp_path, more, **CAST).do("act conan tally")
    told = [*map(t.game.rules.narrate, t.events), t.game.rules.reference()[0].text]
    assert t.view["counters"] == {"n": 1, "book": 1}
    assert "N rises by 1" in str(told)
    assert "Book" not in str(told)
