"""Slips in the rule language get one plain message, and its words take no scenario's names away."""

import pytest

import game
from game.core.events import Rolled
from tests.conan.table import scenario, write

SPELL = "spells: {bolt: {cost: 1, do: {kill: them}, %s}}"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("rules: {modify: {armor: lots}}", '"armor" must be a whole number, "amount" or a value'),
        ("rules: {modify: {armor: 5000}}", '"armor" must be at most 999'),
        ("rules: {modify: {armor: {countr: x}}}", 'did you mean "counter"?'),
        ("rules: {modify: {armor: {counter: x, count: conan}}}", "a value is exactly one of"),
        ("rules: {modify: {armor: , move: 1}}", '"armor" is given no change'),
        ("rules: {modify: {melee: 1}}", 'for "melee", give dice'),
        ("rules: {modify: {armor: 1, who: conan}}", 'it belongs beside "modify"'),
        ("rules: {armor: 1, who: conan}", 'it belongs under "modify"'),
        ("rules: {when: {attackd: conan}, do: {say: Hi}}", 'did you mean "attacked"?'),
        ("rules: {when: {dyes: conan}, do: {kill: them}}", 'there is no key "dyes"'),
        ("rules: {when: dies, do: kill}", '"kill" needs something after it'),
        ("rules: {when: dies, do: {damage: purple}}", 'there is no die "purple"'),
        ("rules: {when: dies, do: {march: wolves}}", '"wolves"'),
        ("rules: {when: dies, if: {attack: mele}, do: {say: Hi}}", 'for "attack" there is no'),
        ("items: {idol: {name: Idol, life: 1, armor: 2}}", 'for "armor", give dice'),
        ("statuses: {numb: {modify: {move: -1}}}", 'it belongs under "rules"'),
        (SPELL % "target: modle", '"target" must be "model", '),
        (SPELL % "target: {model: {side: enemi}}", 'for "side" there is no choice "enemi"'),
    ],
)
def test_one_slip_gives_one_problem_that_names_what_was_typed(design, text, words):
    line = design.add(text)
    (problem,) = design.problems()
    assert problem.line == line
    assert words in problem.message


@pytest.mark.parametrize("word", ["self", "friends", "attacker", "source", "amount", "never"])
def test_a_tag_keeps_a_name_that_is_a_word_of_the_language(tmp_path, word):
    rules = {"rules": {"when": "setup", "do": {"kill": word}}}
    cast = {"conan": "square", "thak": {"at": "hut", "tags": word}, "captain": "field"}
    models = game.new(write(tmp_path, scenario(rules, **cast))).view("heroes")["models"]
    assert [key for key, model in models.items() if not model["area"]] == ["thak"]


@pytest.mark.parametrize("word", ["own", "amount"])
def test_so_does_a_die_and_spells_still_roll_their_own(tmp_path, word):
    more = {
        "dice": {word: {"faces": [1]}},
        "rules": {"when": {"enters": "market"}, "do": {"damage": word}},
    }
    caster = {"at": "square", "spells": "boris-rage"}
    match = game.new(write(tmp_path, scenario(more, hadrathus=caster, thak="field")))

    def dice(command):
        return next(event.dice for event in match.play(command) if isinstance(event, Rolled))

    match.play("stance hadrathus aggressive")
    start = match.copy()
    assert list(dice("move hadrathus market")) == [word]
    match = start
    match.play("move hadrathus porch")
    match.play("move hadrathus alley")
    assert list(dice("cast hadrathus boris-rage thak")) == ["o", "o"]


def test_them_is_whoever_set_the_rule_off_whatever_a_tag_is_called(tmp_path):
    rules = {"rules": {"when": {"enters": "market"}, "do": {"move": {"who": "them", "to": "nook"}}}}
    cast = {"conan": "square", "thak": {"at": "hut", "tags": "them"}}
    match = game.new(write(tmp_path, scenario(rules, **cast)))
    match.play("stance conan aggressive")
    match.play("move conan market")
    models = match.view("heroes")["models"]
    assert (models["conan"]["area"], models["thak"]["area"]) == ("nook", "hut")
