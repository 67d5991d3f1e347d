"""Values, comparisons, narrowed selectors and loops."""

import pytest

from tests.conan.language.staging import assert_sound, refused, stage

CAST = {
    "conan": {"at": "market", "carries": ["sword", "kris"], "wounds": 2, "fatigue": 4},
    "shevatas": "porch",
    "captain": "field",
    "hyenas": ["market", "hut", "crag"],
}
COUNTERS = {"n": {"min": -999}, "rage": 4}


def on_entering(*steps, **more):
    rule = {"when": {"enters": "alley"}, "do": list(steps)}
    return {"counters": COUNTERS, "rules": [rule], **more}


def run(folder, *steps):
    """Shevatas sets them off from the alley."""
    return stage(folder, on_entering(*steps), **CAST).do("move shevatas alley")


@pytest.mark.parametrize(
    ("value", "number"),
    [
        ("turn", 1),
        ({"life": "conan"}, 9),
        ({"life": ["captain", "hyenas"]}, 7),
        ({"wounds": "heroes"}, 2),
        ({"gems": "conan"}, 7),
        ({"gems": "overlord"}, 8),
        ({"load": "conan"}, 3),
        ({"carried": ["sword", "kris", "life-potion"]}, 2),
        ({"carried": {"item": "sword", "who": "them"}}, 0),
        ({"stat": {"name": "armor", "who": "captain"}}, 3),
        ({"sum": [{"counter": "rage"}, "turn", 2]}, 7),
        ({"difference": [1, {"count": "hyenas"}]}, -2),
        ({"product": [900, 900]}, 999),
        ({"quotient": [7, 2]}, 3),
        ({"quotient": [7, {"counter": "n"}]}, 0),
        ({"least": [5, {"greatest": [1, {"counter": "rage"}]}]}, 4),
        ({"count": {"among": "hyenas", "at": ["hut", "crag"]}}, 2),
        ({"count": {"within": 1, "of": "them", "except": "them"}}, 2),
        ({"count": {"among": "overlord", "within": 0, "of": ["hut", "conan"]}}, 2),
        ({"count": {"among": "hyenas", "in-sight-of": "here"}}, 1),
        ({"count": {"carrying": "kris"}}, 1),
        ({"count": {"among": "heroes", "skill": "evasive"}}, 1),
        ({"count": {"if": {"compare": {"value": {"life": "them"}, "is": 1}}}}, 3),
    ],
    ids=str,
)
def test_a_value(tmp_path, value, number):
    t = run(tmp_path, {"set": {"n": value}})
    assert t.view["counters"]["n"] == number
    assert "becomes" in t.game.rules.defs.rules[0].describe(t.game.rules.defs)


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ({"compare": {"value": {"life": "conan"}, "more-than": {"life": "captain"}}}, True),
        ({"compare": {"value": "turn", "at-least": 1, "less-than": 1}}, False),
        ({"counter": {"rage": {"life": "captain"}}}, True),
        ({"counter": {"rage": "turn"}}, False),
        ({"counter": {"rage": {"at-least": "turn"}}}, True),
        ({"at-least": 2, "of": [{"turn": 1}, {"turn": 2}, {"counter": {"rage": 4}}]}, True),
        ({"at-most": 1, "of": [{"turn": 1}, {"turn": 2}, {"counter": {"rage": 4}}]}, False),
        ({"anyone": {"among": "hyenas", "at": "here"}}, False),
        ({"carries": {"item": ["sword", "kris", "shield"], "at-least": 2, "alone": True}}, True),
        ({"carries": {"item": ["sword", "sword", "shield"], "at-least": 2}}, False),
    ],
    ids=str,
)
def test_a_condition(tmp_path, condition, holds):
    t = run(tmp_path, {"if": condition, "set": {"n": 1}})
    assert t.view["counters"]["n"] == int(holds)


@pytest.mark.parametrize(
    ("word", "key", "won"), [("fled", "with", False), ("carried-off", "items", True)]
)
def test_any_three_of_five_by_one_hero_or_between_them(tmp_path, word, key, won):
    goal = {word: {key: ["kris", "kris", "sword", "shield", "life-potion"], "at-least": 3}}
    more = {"victory": {"heroes": goal}}
    cast = {"conan": {"at": "porch", "carries": ["kris", "kris"]}, "captain": "crag"}
    t = stage(tmp_path, more, **cast, shevatas={"at": "porch", "carries": ["sword"]})
    assert bool(t.do("flee conan", "flee shevatas").game.outcome) == won
    cast["conan"]["carries"].append("life-potion")
    assert "3 of" in stage(tmp_path, more, **cast).do("flee conan").game.outcome.reason


def test_each_runs_for_every_model_and_waits_for_its_defence(tmp_path):
    steps = [{"damage": {"amount": 2, "who": "them"}}, {"add": {"n": {"life": "them"}}}]
    t = stage(tmp_path, on_entering({"each": {"at": ["market", "hut"], "do": steps}}), **CAST)
    t.play("move shevatas alley")
    assert "Conan faces an attack of 2" in t.game.rules.prompt(t.game.state)
    assert_sound(t, tmp_path)
    t.settle()
    assert [death.model for death in t.all("Died")] == ["hyenas-1", "hyenas-2"]
    assert t.view["counters"]["n"] == 7


def test_each_gives_an_event_a_model(tmp_path):
    hurt = {"compare": {"value": {"wounds": "them"}, "at-least": 1}}
    event = {"each": {"who": "heroes", "if": hurt, "do": {"heal": 1}}}
    t = stage(tmp_path, {"overlord": {"events": [event]}}, **CAST).activate("event")
    assert [each.model for each in t.all("Healed")] == ["conan"]


def test_repeat(tmp_path):
    t = run(tmp_path, {"repeat": {"times": {"count": "hyenas"}, "do": {"add": {"n": 2}}}})
    assert [each.value for each in t.all("Counted")] == [2, 4, 6]


def test_an_action_for_some_models_knows_its_successes(tmp_path):
    who = {"among": "heroes", "carrying": "kris"}
    carve = {"action": "carve", "who": who, "difficulty": 1, "do": {"set": {"n": "successes"}}}
    t = stage(tmp_path, {"counters": COUNTERS, "rules": [carve]}, **CAST)
    assert {command.split()[1] for command in t.legal if command.startswith("act")} == {"conan"}
    assert t.do("act conan carve gems=2", dice=[2, 2]).view["counters"]["n"] == 3  # hindered


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ({"set": {"n": {"sum": 1}}}, "two values or more"),
        ({"set": {"n": {"stat": "armour"}}}, "armor"),
        ({"kill": {"among": "hyena"}}, "hyenas"),
        ({"kill": {"withn": 1, "of": "them"}}, "within"),
        ({"kill": {"within": 1}}, "go together"),
        ({"if": {"compare": {"value": 1}}, "say": "x"}, "what to compare"),
        ({"if": {"of": [{"turn": 1}]}, "say": "x"}, "how many"),
        ({"if": {"turn": 1, "at-least": 1}, "say": "x"}, 'needs "of"'),
        ({"if": {"carries": {"item": "kris", "at-least": 2}}, "say": "x"}, "once for each copy"),
    ],
    ids=str,
)
def test_slips_are_refused(tmp_path, step, reason):
    refused(tmp_path, reason, on_entering(step), **CAST)


def test_areas_moved_count_until_that_side_s_next_turn(tmp_path):
    more = {"rules": [{"modify": {"armor": {"moved": "them"}}}]}
    table = stage(tmp_path, more, conan="porch", captain="field")
    table.do("move conan alley", "move conan porch").activate("captain").do("move captain market")
    assert_sound(table, tmp_path)
    assert (table["conan"]["armor"], table["captain"]["armor"]) == (2, 3 + 1)
    table.next_turn()
    assert (table["conan"]["armor"], table["captain"]["armor"]) == (0, 3 + 1)


@pytest.mark.parametrize(("dice", "n"), [([3, 1], 4), ([1, 1], -1)])
def test_a_roll_is_the_amount_of_the_steps_after_it(tmp_path, dice, n):
    test = {"if": {"amount": {"at-least": 3}}, "set": {"n": "amount"}, "else": {"set": {"n": -1}}}
    table = stage(tmp_path, on_entering({"roll": "r r"}, test), **CAST)
    assert table.do("move shevatas alley", dice=dice).view["counters"]["n"] == n


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        (
            {"compare": {"value": {"wounds": "conan"}, "at-most": 0}},
            "the number of wounds on Conan is at most 0",
        ),
        ({"not": {"in-river": "captain"}}, "the tile Captain is not in the River"),
        ({"not": {"not": {"turn": 2}}}, "the turn is 2"),
        ({"not": {"any": [{"turn": 2}, {"turn": 3}]}}, "the turn is not 2 and the turn is not 3"),
        ({"not": {"counter": {"n": 1, "rage": 2}}}, "N is not 1 or Rage is not 2"),
        ({"not": {"stands": "alley"}}, "it is not so that a hero is at Alley"),
    ],
)
def test_a_condition_and_its_opposite_are_put_in_words(tmp_path, condition, words):
    defs = stage(
        tmp_path,
        {"counters": COUNTERS, "victory": {"heroes": {"turn": 5, "all": condition}}},
        **CAST,
    ).game.rules.defs
    assert words in dict(defs.victory)["heroes"].describe(defs)
