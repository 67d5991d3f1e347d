import pytest

import game
from game import library
from tests.conan.table import scenario, write

WALLED_IN = {
    "doors": [
        {"between": ["square", "porch"], "locked": True},
        {"between": ["alley", "porch"], "locked": True},
    ]
}


@pytest.mark.parametrize(
    ("more", "cast", "message"),
    [
        ({}, {"thak": "feild"}, 'no area "feild"; did you mean "field"'),
        ({}, {"yogah": {"at": "hut", "carries": "swrod"}}, 'did you mean "sword"'),
        ({}, {"yogah": {"at": "hut", "fatigue": 13}}, "only 12 gems"),
        ({}, {"belit": {"at": "hut", "carries": ["halberd"] * 4}}, "load of 12"),
        ({}, {"guards": ["nook"] * 3}, "holds 2 models at most"),
        ({}, {"thak": {"life": 3}}, 'needs "at"'),
        ({}, {"thak": {"id": "conan", "at": "hut"}}, "already in use"),
        ({"doors": [["porch", "field"]]}, {}, "do not touch"),
        ({"items": {"sword": {"melee": "o x"}}}, {}, 'no die "x"'),
        ({"victory": {"heroes": {"dead": "tahk"}}}, {"thak": "hut"}, 'did you mean "thak"'),
        ({"victory": {"heroes": {}}}, {}, "condition is empty"),
        ({"rules": [{"when": "setup", "do": [{"add": {"doom": 1}}]}]}, {}, 'no counter "doom"'),
        ({"rules": [{"when": {"who": "conan"}, "do": [{"say": "Hi"}]}]}, {}, "exactly one of"),
        ({"rules": [{"when": "setup", "do": {"place": "kris"}}]}, {}, "nothing here says where"),
        ({"rules": [{"when": "turn-ends", "do": {"heal": 1}}]}, {}, 'needs a "who"'),
        (
            {"rules": [{"when": {"dies": [], "who": "conan"}, "do": {"say": "Hi"}}]},
            {},
            'under "by"',
        ),
        ({"rules": [{"when": "dies", "do": {"march": "conan"}}]}, {}, "a march takes"),
        ({"rules": [{"when": "dies", "then": {"say": "Hi"}}]}, {}, "choose from name, text, when"),
        ({"victory": {"heroes": {"turn": [2, 4]}}}, {}, "one whole number, or a range"),
        ({"items": {"kris": {"life": 1}}, "chests": {"deck": ["kris"] * 2}}, {}, "item of its own"),
        ({"party": 2}, {}, "lists only 1"),
        ({"allies": [{"unit": "hyenas", "at": "hut"}]}, {}, "Leadership"),
    ],
)
def test_nonsense_is_refused_with_its_line(tmp_path, more, cast, message):
    with pytest.raises(game.ContentError, match=message) as caught:
        game.new(write(tmp_path, scenario(more, conan="square", **cast)))
    assert all(problem.line for problem in caught.value.problems)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"chests": {"at": "crag", "deck": "kris"}}, "no hero can reach the chest in area crag"),
        (WALLED_IN, "no hero can reach the exit"),
        (
            WALLED_IN | {"victory": {"heroes": {"fled": "belit"}}},
            "cannot happen: no hero can reach",
        ),
        ({"victory": {"heroes": {"carried-off": "kris"}}}, "needs 1 of kris"),
        ({"victory": {"heroes": {"turn": {"at-least": 6}}}}, "ends with turn 5"),
        ({"counters": {"doom": 0}, "victory": {"heroes": {"counter": {"doom": 2}}}}, "never has"),
        ({"chests": {"at": "hut"}}, "will be empty"),
        ({"items": {"xuthal-crown": {"load": 2}}}, 'did you mean "xuthals-crown"'),
        ({"victory": {"heroes": {"stands": "square"}}}, "over before it starts"),
        ({}, "no way to win"),
    ],
)
def test_doubtful_scenarios_get_a_warning(tmp_path, more, message):
    report = library.check(write(tmp_path, scenario(more, belit="square")))
    assert not report.problems
    assert any(message in warning.message for warning in report.warnings)


def test_one_slip_gives_one_problem(tmp_path):
    more = {"rules": [{"when": "dies", "do": {"move": {"who": "conan"}}}]}
    assert len(library.check(write(tmp_path, scenario(more, conan="square"))).problems) == 1


def test_no_shipped_scenario_gets_a_warning():
    for listing in library.catalogue():
        assert not library.check(listing.name).warnings


def test_every_component_has_a_tooltip_and_inventions_are_marked():
    entries = {(e.section, e.id): e for e in game.new("yaras-trap").rules.reference()}
    assert all(entry.text and "{" not in entry.text for entry in entries.values())
    assert entries["Units", "belits-guards"].source == "fan"
    assert entries["Terrain", "capacity"].ruling
    assert "2 red" in entries["Items", "halberd"].text
