"""Watching a designer's files, and writing edits back into them."""

import os
import sys
import time

import pytest

from game import ContentError, library
from game.editor import ScenarioDraft
from tests.lab.conftest import SCENARIO, until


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
    ("mark", "codec", "ending"),
    [
        ("\ufeff", "utf-8", "\r\n"),
        ("\ufeff", "utf-16-le", "\r\n"),
        ("\ufeff", "utf-16-be", "\n"),
        ("", "cp1252", "\r"),
    ],
)
def test_a_file_keeps_its_encoding_and_its_line_ends(design, mark, codec, ending):
    text = mark + SCENARIO.replace("The Ford", "Le Gué d’Été").replace("\n", ending)
    design.path.write_bytes(text.encode(codec))
    draft = ScenarioDraft(design.path)
    draft.edit("turns", 9)
    draft.save()
    assert design.path.read_bytes() == text.replace("turns: 4", "turns: 9").encode(codec)
    draft.edit("title", "Брод")
    draft.save()
    assert library.open_source(design.path).scenario["title"] == "Брод"


def test_a_figure_of_a_shipped_component_changes_and_the_others_stay(design):
    draft = ScenarioDraft(design.path)
    before = draft.source.components
    draft.edit("units.thak.armor", 1)
    draft.edit("units.thak.skills.0", "reach")
    draft.edit("items.axe.load", 1)
    after = draft.source.components
    skills = ["reach", *before["units"]["thak"]["skills"][1:]]
    assert after["units"]["thak"] == before["units"]["thak"] | {"armor": "1", "skills": skills}
    assert after["items"]["axe"] == before["items"]["axe"] | {"load": "1"}


def test_a_step_is_undone_and_redone_whole(design):
    draft = ScenarioDraft(design.path)
    with draft.step():
        draft.edit("turns", 9)
        draft.edit("overlord.recovery", 1)
    edited = draft.text
    with pytest.raises(ContentError, match="nowhere"), draft.step():
        draft.edit("turns", 2)
        draft.edit("heroes.0.at", "nowhere")
    assert draft.unsaved == ["turns 4 → 9", "overlord.recovery 3 → 1"]
    draft.undo()
    assert (draft.text, draft.edited, draft.can_undo) == (SCENARIO, False, False)
    draft.redo()
    assert draft.text == edited


def test_unsaved_edits_are_on_the_disk_until_they_are_saved_or_undone(design, home):
    draft = ScenarioDraft(design.path)
    draft.edit("turns", 9)
    refuge = home / "scenarios" / "ford-unsaved-1.yaml"
    assert library.open_source(refuge).scenario["turns"] == "9"
    draft.undo()
    assert not refuge.exists()
    draft.redo()
    draft.save()
    assert not refuge.exists()


def test_an_edit_in_a_further_layout_changes_only_that_layout(design):
    layouts = "layouts:\n  late:\n    changes:\n      heroes.0.at: yard  # nearer\n"
    design.path.write_text(SCENARIO + layouts)
    draft = ScenarioDraft(design.path, "late")
    draft.edit("heroes.conan.at", "ford")
    draft.edit("overlord.river.1.life", 2)
    draft.edit("units.thak.armor", 0)
    draft.edit("turns", 9)
    draft.edit("turns", 4)
    assert draft.source.components["units"]["thak"]["armor"] == "0"
    assert draft.text == SCENARIO + layouts.replace("yard", "ford") + (
        "      overlord.river.thak.life: 2\n      units.thak.armor: 0\n"
    )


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


def test_other_files_and_mere_reading_are_no_save(design, home):
    home.rmdir()
    draft = ScenarioDraft(design.path)
    (home / "house").mkdir(parents=True)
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
    scenario, kept = draft.source.scenario, draft.dropped_edits
    assert (scenario["overlord"]["recovery"], scenario["overlord"]["reserve"]) == ("9", "1")
    assert scenario["turns"] == "5"
    draft.save()
    assert library.open_source(kept).scenario["turns"] == "7"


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
    design.edit("title:", "title: [")
    with pytest.raises(ContentError, match="not closed"):
        draft.save(design.path)
    assert "turns: 4" in design.text
    assert draft.edited
