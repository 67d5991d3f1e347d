"""The sheet for the real table."""

import re

import pytest

from game import library
from game.editor import starting
from game.sharing import sheet
from game.ui import sharing
from tests.ui.driver import Driver


def contents(name_or_path):
    source = library.open_source(name_or_path)
    return sheet.contents_of(library.compile_rules(source), source)


def said(*sections):
    return " ".join(f"{n.name}: {n.story} {n.text}" for each in sections for n in each.notes)


def test_it_shows_the_set_up_and_marks_what_is_house():
    found = contents("yaras-trap")
    placed = [(area, marker.name, marker.badge) for area, marker in found.markers]
    assert ("6", "Thak", "F") in placed and ("27", "Yogah of Yag", "") in placed
    assert [area for area, name, _ in placed if name == "Chest"] == ["11", "12", "14", "21"]
    river = [card.marker.name for card in found.rows[0].cards]
    assert river[-3:] == ["Captain", "Event", "Thak"]
    assert "Life Potion (×2) and Xuthal's Crown (×2)" in said(*found.sections)
    beacons = [note for each in contents("beacons-of-the-march").sections for note in each.notes]
    assert next(note for note in beacons if note.name == "A beacon burns").house


def test_a_surprise_is_for_the_overlord_only(design):
    design.add("rules: [{when: {takes: xuthals-crown}, do: [{damage: {dice: o}}]}]")
    design.add("tokens: [{id: trapdoor, at: well, hidden: true}]")
    design.add("counters: {wrath: {hidden: true}}")
    found = contents(design.path)
    for secret in ("Special rule 1", "Wrath", "Trapdoor: "):
        assert secret in said(found.sealed) and secret not in said(*found.sections)
    assert "Trapdoor" not in [marker.name for _, marker in found.markers]


def test_a_case_keeps_its_later_cards_and_hidden_rooms_apart():
    found = contents("hut-on-hens-legs")
    assert "stove" in found.veiled
    assert "The Doll's Advice" in said(found.sealed)
    assert not re.search("Doll's Advice|Stove", said(*found.sections))


def test_the_page_needs_no_other_file_and_keeps_text_as_text(design, yogah, tmp_path):
    design.edit("turns: 6", "turns: 6\nlayouts: {long-night: {changes: {turns: 9}}}")
    design.add("items: {sword: {name: '<script>alert(1)</script>', text: '</style><img src=x>'}}")
    path = tmp_path / "sheet.html"
    assert yogah("sheet", design.path, "--layout", "long-night", "-o", path)[0] == 0
    page = path.read_text("utf-8")
    assert "9 turns" in page and "Long night" in page
    assert "&lt;script&gt;alert(1)" in page and not re.search("<script|<img", page)
    assert all(link.startswith(("#", "data:")) for link in re.findall('href="(.{5})', page))


@pytest.mark.parametrize(("option", "ending"), [("sheet", ".html"), ("pack", ".yogah")])
def test_both_are_in_the_window(design, option, ending):
    with Driver() as d:
        d.menu()
        sharing.offer(d.app, design.path, library.open_source(design.path))
        d.settle()
        d.click(next(name for name in d.names() if name.endswith(option)))
        d.key("return")
    assert (design.folder / f"mon-scenario{ending}").stat().st_size


def test_a_pack_of_a_listed_scenario_is_not_listed_and_its_folder_is_shown(home, shown_outside):
    draft = starting.as_copy("yaras-trap", "Mine")
    draft.save()
    with Driver() as d:
        d.menu()
        sharing.offer(d.app, draft.path, draft.source)
        d.settle()
        d.click(next(name for name in d.names() if name.endswith("pack")))
        d.click("show")
    assert [each.name for each in library.catalogue() if not each.shipped] == ["mine"]
    assert (home / "shared" / "mine.yogah").is_file()
    assert shown_outside == [(home / "shared").as_uri()]
