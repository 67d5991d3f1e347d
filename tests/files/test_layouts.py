"""A scenario's several set-ups."""

import json

import pytest

import game
from game import library

LAYOUTS = """\
layouts:
  By day: {text: The usual way in.}
  by-night:
    title: Under the moon
    deal: no
    changes:
      turns: 3
      heroes.0.at: ford
      Overlord.Recovery: 1
      items.sword.load: 1
      briefing: "[whispered] Go."
"""


def start_of(g):
    return g.view("heroes")["models"]["conan"]["area"]


def test_the_first_layout_is_the_top_level_and_the_callers_changes_come_last(design):
    plain = game.new(design.path, seed=1)
    design.add(LAYOUTS)
    first = game.new(design.path, seed=1)
    night = game.new(design.path, seed=1, changes={"turns": 4}, layout="By Night")

    assert (plain.source.layout, first.source.layout) == ("standard", "by-day")
    assert first.source == plain.source
    assert (night.source.layout, start_of(night)) == ("by-night", "ford")
    assert (night.rules.about.turns, night.rules.about.briefing) == (4, "[whispered] Go.")
    assert night.source.components["items"]["sword"]["load"] == "1"
    assert library.changed(night.source, {"turns": 5}).layout == "by-night"
    assert library.check(design.path) == library.Report()


def test_the_menu_learns_of_them_and_deals_only_those_that_allow_it(design):
    design.add(LAYOUTS)
    day, night = layouts = library.layouts(design.path)
    assert (day.title, day.text, night.title) == ("By day", "The usual way in.", "Under the moon")
    assert {library.dealt(layouts).name for _ in range(20)} == {"by-day"}
    assert library.dealt([night]) == night


def test_an_unnamed_first_layout_is_still_the_default(design):
    design.add("layouts:\n  short: {changes: {turns: 2}}")
    assert [layout.name for layout in library.layouts(design.path)] == ["standard", "short"]


def test_a_save_remembers_its_layout(design, tmp_path):
    design.add(LAYOUTS)
    game.new(design.path, layout="by-night").save(tmp_path / "night.json")
    design.path.unlink()
    loaded = game.load(tmp_path / "night.json")
    assert (loaded.source.layout, start_of(loaded)) == ("by-night", "ford")


def test_an_unknown_name_gets_a_suggestion(design):
    design.add(LAYOUTS)
    with pytest.raises(game.ContentError, match='no layout "by-nite"; did you mean "by-night"'):
        game.new(design.path, layout="by-nite")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("heroes.0.at: ford", "heroes.0.at: fjord", 'the layout "by-night", there is no area'),
        ("heroes.0.at: ford", "heroes.7.at: ford", 'cannot set "heroes.7.at"'),
        ("heroes.0.at: ford", "heroes.-1.at: ford", "write a path such as"),
        ("turns: 3", "turns: many", '"turns" must be'),
        ("turns: 3", "trns: 3", 'did you mean "turns"'),
        ("turns: 3", "map: fort", 'cannot set "map"'),
        ("items.sword.load: 1", "items.swrod.load: 1", 'did you mean "sword"'),
        ("deal: no", "deal: sometimes", '"deal" must be true or false'),
        ("deal: no", "exits: [ford]", 'new values go under "changes"'),
        ("title: Under the moon", "titel: Under the moon", 'did you mean "title"'),
        ("  by-night:", "  idle:\n  by-night:", '"idle" needs "changes"'),
        ("By day: {text: The usual way in.}", "By day: [a]", "a layout takes keys"),
    ],
)
def test_check_puts_a_layouts_error_at_its_own_line(design, old, new, said):
    design.add(LAYOUTS)
    line = design.edit(old, new)
    (problem,) = library.check(design.path).problems
    assert (problem.line, said in problem.message) == (line, True), problem


def test_an_error_inside_a_long_value_has_its_own_line_and_spares_the_other_layouts(design):
    first = design.add("layouts:\n  odd:\n    changes:\n      exits:\n      - ford\n      - moon")
    assert [problem.line for problem in library.check(design.path).problems] == [first + 5]
    assert game.new(design.path).seat


def test_an_error_that_all_layouts_share_is_told_once(design):
    design.add(LAYOUTS + "fallen: some")
    assert len(library.check(design.path).problems) == 1


def test_the_commands_list_and_take_layouts(yogah):
    listed = {each["name"]: each["layouts"] for each in json.loads(yogah("list", "--json")[1])}
    assert listed["clutches-of-the-picts"] == ["printed", "hunters-away"]
    assert listed["cursed-mirrors"] == ["standard"]
    for command in (["play"], ["simulate"], ["tune", "--vary", "turns=3"], ["lab"]):
        status, _, errors = yogah(*command, "clutches-of-the-picts", "--layout", "printd")
        assert (status, 'did you mean "printed"' in errors) == (2, True), command
