"""Watching a designer's files, and writing edits back into them."""

import copy
import os
import re
import sys
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import ContentError, library
from game.content.rewriting import rewritten
from game.content.yaml_reader import parse_yaml, read_yaml
from game.lab.scenario_draft import ScenarioDraft
from tests.lab.conftest import SCENARIO, until


def comments(text):
    return sorted(re.findall(r"#.*", text))


def test_saving_changes_the_values_and_nothing_else(design):
    draft = ScenarioDraft(design.path)
    draft.edit("overlord.reserve", 10)
    draft.edit("overlord.fatigue", 2)
    draft.edit("heroes.0.wounds", 1)
    draft.edit("overlord.river.0.at.1", "gate")
    draft.save(design.path)
    assert design.text == (
        SCENARIO.replace("reserve: 4", "reserve: 10")
        .replace("reinforce-at: [ford]\n", "reinforce-at: [ford]\n  fatigue: 2\n")
        .replace("[sword]}", "[sword], wounds: 1}")
        .replace("[yard, yard]", "[yard, gate]")
    )
    assert not draft.edited


def test_a_tile_takes_its_comments_along_the_river(design):
    draft = ScenarioDraft(design.path)
    draft.edit("overlord.river.1.life", 8)
    guards, thak, event = draft.source.scenario["overlord"]["river"]
    draft.edit("overlord.river", [thak, event, guards])
    draft.save(design.path)
    assert (
        "  river:\n    - unit: thak\n      life: 8   # do not go lower\n      at: [ford]\n"
        "    - event\n    # They hold the yard.\n"
        "    - {id: guards, unit: bossonian-guards, at: [yard, yard]}   # a pair\n  events:"
    ) in design.text


def test_a_copy_in_another_folder_still_finds_its_map(design, tmp_path):
    draft, target = ScenarioDraft(design.path), tmp_path / "trials" / "long.yaml"
    draft.edit("turns", 9)
    edited = draft.source
    draft.save(target)
    assert "map: ../ford.tmx   # beside this file" in target.read_text()
    assert library.open_source(target).map == edited.map
    assert (design.text, draft.path) == (SCENARIO, target)


@pytest.mark.parametrize(
    ("typed", "value", "expected"),
    [
        ("a: &n 1  # one\nb: *n\n", "2", "a: &n 2  # one\nb: 1\n"),
        ("b: &n 1\na: *n  # same\n", "2", "b: &n 1\na: 2  # same\n"),
        ("b: &n {x: 1}\na:\n  <<: *n\n", {"x": "2"}, "b: &n {x: 1}\na:\n  <<: *n\n  x: 2\n"),
        ("b: é\u00a0ü\t\nA:\u00a0'1'\t# kept\n", "2", "b: é\u00a0ü\t\nA:\u00a02\t# kept\n"),
        ("a:\n- x  # first\n-\n  y\n", ["y", "x"], "a:\n-\n  y\n- x  # first\n"),
        ("a: [x,  # first\n  y]\n", ["y", "x"], "a: [y,  # first\n  x]\n"),
        (
            "a:\n  t: >\n    long\n\nb: 1\n",
            {"t": "long\n", "n": "1"},
            "a:\n  t: >\n    long\n  n: 1\n\nb: 1\n",
        ),
        ("a:\nb: 1", "x: y", 'a: "x: y"\nb: 1\n'),
        ("a: 1\r\nb: 1\r\n", "null", 'a: "null"\r\nb: 1\r\n'),
    ],
)
def test_yaml_as_people_write_it(tmp_path, typed, value, expected):
    path, head = tmp_path / "odd.yaml", "map: fort\r\n" if "\r" in typed else "map: fort\n"
    path.write_bytes((head + typed).encode("utf-16"))
    assert rewritten(path, {"a": value}, path).decode() == head + expected


def test_a_change_that_would_break_an_alias_is_refused(tmp_path):
    path = tmp_path / "odd.yaml"
    path.write_text("map: fort\na:\n  - &n {x: 1}\n  - {<<: *n, y: 2}\n")
    with pytest.raises(ContentError, match="text editor"):
        rewritten(path, {"a": read_yaml(path).data["a"][::-1]}, path)


@settings(max_examples=12)
@given(st.data())
def test_any_shipped_river_can_be_shuffled_and_edited(data):
    listing = data.draw(st.sampled_from([s for s in library.catalogue() if s.game == "conan"]))
    before = read_yaml(listing.path).data
    overlord = copy.deepcopy(before["overlord"])
    overlord["river"] = data.draw(st.permutations(overlord["river"]))
    for tile in overlord["river"]:
        if isinstance(tile, dict) and "at" in tile and data.draw(st.booleans()):
            tile["life"], tile["at"][0] = "12", "7"
    text = rewritten(listing.path, {"overlord": overlord}, listing.path).decode()
    assert parse_yaml(text, "").data == before | {"overlord": overlord}
    assert comments(text) == comments(listing.path.read_text(encoding="utf-8"))


def test_a_saved_map_is_noticed(design):
    draft = ScenarioDraft(design.path)
    design.edit('type="flap"', 'type="wall"', design.map)
    until(draft.poll)
    assert library.compile_rules(draft.source).board.areas["gate"].borders["north-hut"] == ("wall",)


def test_house_figures_are_noticed_even_in_a_new_folder(design, home):
    draft = ScenarioDraft(design.path)
    (home / "house").mkdir()
    (home / "house" / "conan.yaml").write_text("units: {thak: {armor: 1}}\n")
    until(draft.poll)
    assert draft.source.components["units"]["thak"]["armor"] == "1"


def test_a_file_that_is_replaced_is_noticed_each_time(design):
    draft, other = ScenarioDraft(design.path), design.path.with_name("other.tmp")
    for turns in ("5", "6"):
        other.write_text(SCENARIO.replace("turns: 4", f"turns: {turns}"))
        other.replace(design.path)
        until(draft.poll)
        assert draft.source.scenario["turns"] == turns


def test_other_files_and_mere_reading_are_no_save(design):
    draft = ScenarioDraft(design.path)
    design.path.with_name("notes.txt").write_text(design.text)
    for _ in range(3):
        time.sleep(0.11)
        assert not draft.poll()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_a_neighbour_whose_name_is_not_utf_8_does_not_stop_the_watch(design):
    draft = ScenarioDraft(design.path)
    design.path.with_name(os.fsdecode(b"caf\xe9")).touch()
    design.edit("turns: 4", "turns: 5")
    until(draft.poll)
    assert draft.source.scenario["turns"] == "5"


def test_edits_outlive_a_save_unless_it_changes_the_same_thing(design):
    draft = ScenarioDraft(design.path)
    draft.edit("overlord.recovery", 9)
    draft.edit("turns", 7)
    design.edit("reserve: 4", "reserve: 1")
    design.edit("turns: 4", "turns: 5")
    until(draft.poll)
    scenario = draft.source.scenario
    assert (scenario["overlord"]["recovery"], scenario["overlord"]["reserve"]) == ("9", "1")
    assert (scenario["turns"], draft.dropped_edits) == ("5", True)


def test_saving_keeps_what_was_typed_a_moment_ago(design):
    draft = ScenarioDraft(design.path)
    draft.edit("turns", 7)
    design.edit("reserve: 4", "reserve: 1")
    draft.save(design.path)
    assert design.text == SCENARIO.replace("turns: 4", "turns: 7").replace(
        "reserve: 4", "reserve: 1"
    )


def test_a_broken_file_is_not_saved_over(design):
    draft = ScenarioDraft(design.path)
    draft.edit("turns", 7)
    design.edit("title:", "titel:")
    with pytest.raises(ContentError, match="titel"):
        draft.save(design.path)
    assert "turns: 4" in design.text
    assert draft.edited
