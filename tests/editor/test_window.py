"""The editor's screen: pieces, layouts, and never losing what was done."""

import pygame

from game import library
from game.ui.screens.crash_dialog import report_error
from tests.lab.conftest import SCENARIO, until

GUARD = "token:overlord.river.0.at.1"


def test_a_piece_is_moved_removed_and_brought_back(d, design):
    draft = d.edit(design.path)
    d.drag(GUARD, "area:gate")
    assert draft.text == SCENARIO.replace("[yard, yard]", "[yard, gate]")
    d.drag(GUARD, "search")
    assert draft.text == SCENARIO.replace("[yard, yard]", "[yard]")
    for key in ("ctrl+z", "ctrl+z", "ctrl+y"):
        d.key(key)
    assert d.data["overlord"]["river"][0]["at"] == ["yard", "gate"]


def test_a_problem_shows_on_its_piece_and_stands_in_the_way_of_play(d, design):
    design.edit("carries: [sword]", "carries: [sword], fatigue: 12")
    d.edit(design.path)
    assert "only 11 gems" in d.tip("token:heroes.0.at").text
    assert not d.tip(GUARD).text
    d.click("play")
    d.click("problem:0")
    d.click("less:heroes.0.fatigue")
    assert not any("gems" in text for _, text in d.remarks)


def test_a_door_that_was_searched_for_goes_on_the_nearest_border_to_a_click(d, design):
    d.edit(design.path)
    d.type("door")
    d.key("return")
    gate, ratio = d.spot("area:gate").box, d.app.window.size[0] / d.ui.box.w
    d.click_at((round(gate.centre[0] * ratio), round((gate.y + 20) * ratio)))
    assert d.data["doors"] == [{"between": ["gate", "north-hut"]}]


def test_what_is_changed_in_a_new_layout_belongs_to_it(d, design):
    d.edit(design.path)
    d.click("page:Layouts")
    d.answer("add:layouts", "By night")
    d.drag(GUARD, "area:gate")
    d.key("ctrl+s")
    assert design.text.startswith(SCENARIO)
    by_night = library.open_source(design.path, layout="by-night")
    assert by_night.scenario["overlord"]["river"][0]["at"] == ["yard", "gate"]


def test_an_outside_edit_that_clashes_loses_neither_side(d, design, home):
    draft = d.edit(design.path)
    d.drag("token:exits.0", "area:gate")
    design.edit("exits: [ford]", "exits: [yard]")
    until(lambda: d.editor.update(0) or d.scene is not d.editor)
    assert (d.data["exits"], draft.edited) == (["yard"], False)
    assert "exits: [gate]" in (home / "scenarios" / "ford-unsaved-1.yaml").read_text()
    d.key("return")
    d.key("ctrl+z")
    assert d.data["exits"] == ["gate"]


def test_neither_a_crash_nor_closing_the_window_loses_anything(d, design, home):
    d.menu()
    d.edit(design.path)
    d.drag("token:exits.0", "area:gate")
    report_error(d.app, RuntimeError("planted"))
    assert "ford-unsaved-1.yaml" in d.scene.text
    d.edit(design.path)
    assert "ford-unsaved-1.yaml" in d.toasts[-1]
    d.drag("token:exits.0", "area:yard")
    d.post(pygame.QUIT)
    d.settle()
    d.click("confirm")
    kept = [
        library.open_source(path).scenario["exits"] for path in sorted(home.glob("scenarios/*"))
    ]
    assert (kept, design.text) == ([["gate"], ["yard"]], SCENARIO)


def test_a_case_is_built_on_a_tiled_file_that_was_dropped(d, design, home):
    d.start("Cold Case", "game:hellboy", dropping=design.map)
    d.put("agents.hellboy", "gate")
    d.put("agents.abe", "yard")
    d.put("point", "ford")
    assert (d.data["team"], d.data["start"]) == (["hellboy", "abe"], "yard")
    assert d.data["rooms"] == {"ford": {"do": [{"set-up": "point-1"}]}}
    assert {path for path, _ in d.remarks} == {("map",)}  # Its walled rooms have no door.


def test_a_file_of_components_is_included_from_a_browser(d, design, monkeypatch):
    design.path.with_name("loot.yaml").write_text("items: {idol: {name: Idol, load: 2}}")
    monkeypatch.chdir(design.path.parent)
    d.edit(design.path)
    d.click("page:More")
    d.click("set:include")
    d.click("file:loot.yaml")
    d.put("items.idol", "gate")
    assert (d.data["include"], d.remarks) == (["loot.yaml"], [])


def test_a_rule_is_read_back_in_plain_words_even_while_another_is_unfinished(d, design):
    design.path.write_text(SCENARIO + "rules: [{when: {enters: yard}, do: {damage: o}}]")
    d.edit(design.path)
    d.click("page:Rules")
    d.click("add:rules")
    d.click("choice:when")
    d.key("escape")
    assert d.remarks
    context = d.editor.context
    said = context.meaning(context.form.at("rules", 0))
    assert "everyone there faces an attack" in said and "the briefing leaves it out" in said
