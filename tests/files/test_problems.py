"""What is wrong in a file is told in plain words, at its line, all at once."""

from typing import Literal

import pytest

import game
from game import library
from game.content.validation import validated
from game.core.schema import Count, Spec


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("turns: 6", "turn: 6", 'there is no key "turn"; did you mean "turns"?'),
        ("recovery: 3", "recovry: 3", 'there is no key "recovry"; did you mean "recovery"?'),
        ("carries: [sword,", "carry: [sword,", 'did you mean "carries"?'),
        ("exits: [ford]", "falling: {dice: 2 r}\nexits: [ford]", 'with no space, as in "2red"'),
        ("life: 4", "lfie: 4", 'did you mean "life"?'),
        ("- dead: conan", "- daed: conan", 'did you mean "dead"?'),
        ("exits: [ford]", "itmes: {}\nexits: [ford]", 'did you mean "items"?'),
        ("turns: 6", "turns: six", '"turns" must be a whole number, not "six"'),
        ("turns: 6", "turns: 0", '"turns" must be at least 1, not 0'),
        ("turns: 6", "turns:", '"turns" is empty; it must be a whole number'),
        ("first: heroes", "first: heros", 'did you mean "heroes"?'),
        ("first: heroes", "first: me", '"first" must be "heroes" or "overlord", not "me"'),
        ("game: conan", "game: connan", 'there is no game "connan"; did you mean "conan"?'),
        ("map: map.tmx", "map: vilage", 'did you mean "village"?'),
        ("at: road", "at: raod", 'did you mean "road"?'),
        ("[sword,", "[sowrd,", 'did you mean "sword"?'),
        ("unit: captain", "unit: captian", 'did you mean "captain"?'),
        ("format: 1", "format: 2\nweather: rain", "format 2, from a newer Yogah"),
    ],
)
def test_one_slip_gives_one_problem_at_its_line(design, old, new, words):
    line = design.edit(old, new)
    (problem,) = design.problems()
    assert (problem.file, problem.line) == (str(design.path), line)
    assert words in problem.message


def test_a_missing_key_is_reported_at_its_group(design):
    design.edit("  reserve: 4", "  #")
    (problem,) = design.problems()
    assert design.text.splitlines()[problem.line - 1] == "overlord:"
    assert problem.message == '"reserve" is missing from "overlord"'


def test_slips_of_form_do_not_hide_slips_of_meaning(design):
    lines = [
        design.edit("turns: 6", "turns: many"),
        design.edit("at: road", "at: moon"),
        design.edit("recovery: 3", "recovry: 3"),
        design.edit("life-potion", "live-potion"),
    ]
    assert [problem.line for problem in design.problems()] == lines


def test_the_scenario_its_components_and_its_map_are_reported_together(design, house):
    house.write_text("items:\n  sword:\n    load: heavy\n")
    line = design.edit("turns: 6", "turns: many")
    design.map.write_text(design.map.read_text().replace('name="well"', 'name="road"'))
    first, second, *rest = design.problems()
    assert (first.file, first.line) == (str(design.path), line)
    assert (second.file, second.line) == (str(house), 3)
    assert {problem.file for problem in rest} == {str(design.map)}


def test_components_come_from_the_game_then_the_house_then_the_scenario(design, house):
    printed = library.open_source(design.path).components["items"]["sword"]
    house.write_text("format: 1\nitems:\n  Sword: {load: 7, name: Old sword}\nunits:\n")
    design.add("items: {sword: {load: 9}}")
    source = library.open_source(design.path)
    assert source.components["items"]["sword"] == printed | {"load": "9", "name": "Old sword"}
    assert "captain" in source.components["units"]
    assert "items" not in source.scenario


def test_an_unreadable_house_file_is_not_passed_over(design, house):
    game.new(design.path)
    house.write_text("items: [\n")
    assert [problem.file for problem in design.problems()] == [str(house)]


def test_keys_keep_their_order(design):
    design.edit("  out-of-time: overlord", "  nobody: {dead: captain}\n  out-of-time: overlord")
    victory = library.open_source(design.path).scenario["victory"]
    assert list(victory) == ["heroes", "overlord", "nobody", "out-of-time"]


def test_check_takes_components_under_any_name(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("game: conan\nitems:\n  cudgel: {melee: o}\n")
    assert library.check(path) == library.Report()
    path.write_text("game: conan\nitems:\n  cudgel: {melee: purple}\n")
    (problem,) = library.check(path).problems
    assert (problem.file, problem.line) == (str(path), 3)


class Strike(Spec):
    strike: Count
    times: Count = 1


class Walk(Spec):
    walk: Count
    quietly: bool = False


class Orders(Spec):
    do: list[Literal["rest"] | Strike | Walk]


@pytest.mark.parametrize(
    ("entry", "trail", "message"),
    [
        ({"walk": "far"}, ("do", 0, "walk"), '"walk" must be a whole number, not "far"'),
        ({"wallk": "1"}, ("do", 0, "wallk"), 'there is no key "wallk"; did you mean "walk"?'),
        ("rets", ("do", 0), 'for entry 1 of "do" there is no choice "rets"; did you mean "rest"?'),
        (
            [],
            ("do", 0),
            'entry 1 of "do" must be "rest" or a group of "key: value" entries, not a list',
        ),
    ],
)
def test_a_union_speaks_only_of_the_branch_that_was_meant(entry, trail, message):
    (fault,) = validated(Orders, {"do": [entry]}).faults
    assert (fault.trail, fault.message) == (trail, message)
