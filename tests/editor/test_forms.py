"""The forms, without a window. YOGAH_EDITS=200 gives the long run."""

import os
import random
import re
import subprocess
import sys
from contextlib import suppress

import pytest

from game import library
from game.content.edits import Edit
from game.content.yaml_reader import read_yaml
from game.editor import ScenarioDraft, menus, starting
from game.editor.adapter import Target
from game.editor.form import Form, Refusal
from game.editor.problems import layout_remarks, remarks
from game.editor.sentences import Chip, first_blank, sentence
from tests.lab.conftest import SCENARIO

SEEDS = int(os.environ.get("YOGAH_EDITS", "2"))


def said(form, *path):
    lines = sentence(form, form.at(*path))
    return [" ".join(f"[{p.text}]" if isinstance(p, Chip) else p for p in it.parts) for it in lines]


def opened(design, more=""):
    design.path.write_text(SCENARIO + more)
    return Form(ScenarioDraft(design.path))


def test_a_rule_reads_as_a_sentence_however_it_was_shortened(design):
    form = opened(design, "rules: {when: {enters: North Hut, who: heroes}, do: {damage: o o}}\n")
    assert said(form, "rules", 0) == [
        "[when] [a hero] [enters] [North Hut]",
        "then [damage] [o o]",
        "[a step] [a condition] [a name]",
    ]


def test_a_shorthand_is_spelt_out_only_when_it_must_be(design):
    form = opened(design, "rules: {when: dies, do: {place: sword}}\n")
    form.set(("rules", 0, "do", 0, "place", "item"), "kris")
    assert form.draft.text.endswith("rules: {when: dies, do: {place: kris}}\n")
    form.set(("rules", 0, "do", 0, "place", "at"), "ford")
    assert form.draft.text.endswith("rules: {when: dies, do: {place: {item: kris, at: ford}}}\n")


def test_a_new_id_takes_its_mentions_along(design):
    form = opened(design, "rules: [{when: {dies: guards}, do: {march: guards}}]\n")
    menus.set_text(form, form.at("overlord", "river", 0, "id"), "Night watch")
    assert form.draft.text == SCENARIO.replace("id: guards", "id: night-watch") + (
        "rules: [{when: {dies: night-watch}, do: {march: night-watch}}]\n"
    )


def test_layouts_follow_what_is_renamed_or_removed(design):
    changes = "      overlord.river.guards.at: [gate]\n      overlord.river.thak.at: [yard]\n"
    form = opened(design, f"layouts:\n  late:\n    changes:\n{changes}")
    menus.set_text(form, form.at("overlord", "river", 0, "id"), "watch")
    form.insert(("overlord", "river", 1), {"id": "twin", "unit": "thak", "at": "gate"})
    assert list(form.draft.layouts[1].changes)[1] == "overlord.river.2.at"
    form.remove(("overlord", "river", 2))
    assert form.draft.layouts[1].changes == {"overlord.river.watch.at": ["gate"]}
    form.draft.apply(Edit(("layouts", "late", "changes", "turns"), "never"))
    assert "turns" in layout_remarks(form, form.draft.layouts[1])[0].text


def test_a_figure_can_be_put_back(design):
    form = opened(design)
    with form.step():
        form.set(("units", "thak", "armor"), "9")
    assert form.draft.text == SCENARIO + "units:\n  thak: {armor: 9, source: house}\n"
    with form.step():
        form.remove(("units", "thak", "armor"))
    assert form.draft.text == SCENARIO


def test_what_is_changed_in_a_printed_scenario_is_marked_as_house(design):
    form = opened(design, "source: leaflet\n")
    for path, value in [
        (("objective",), "Get across."),
        (("turns",), "9"),
        (("heroes", 0, "at"), "ford"),
        (("exits", 0), "gate"),
        (("overlord", "recovery"), "7"),
    ]:
        with form.step():
            form.set(path, value)
    assert form.at("house").value == ["turns", "placements", "overlord-recovery"]
    form.draft.undo()
    assert form.at("house").value == ["turns", "placements"]


def test_what_the_scenario_has_is_offered_first(design):
    form = opened(design, "rules: [{when: {takes: ''}, do: {place: kris}}]\n")
    offered = menus.value_menu(form, form.at("rules", 0, "when", "takes", 0)).choices
    names = [choice.name for choice in offered]
    assert names.index("kris") < names.index("halberd")


def test_problems_lie_at_what_they_concern_and_names_are_still_offered(design):
    form = opened(design, "rules: [{when: {takes: ''}, do: {add: {alarm: 1}}}]\ncolour: red\n")
    form.set(("overlord", "river", 1, "life"), "0")
    found = {remark.path: remark for remark in remarks(form)}
    assert found["rules", 0, "when", "takes", 0].text == "Choose an item."
    assert "life" in found["overlord", "river", 1, "life"].text
    assert found[()].stray == ("colour",)
    offered = menus.value_menu(form, form.at("rules", 0, "when", "who", 0)).choices
    assert {"conan", "guards", "heroes"} <= {choice.name for choice in offered}


def any_menu(form, chance):
    """That of a chip or a line, anywhere in the scenario."""
    parts = [slot for slot in form.root if slot.own and slot.key not in ("game", "map")]
    line = chance.choice(sentence(form, chance.choice([*parts, *[form.at("rules")] * 5])))
    chip = chance.choice([None, *(part for part in line.parts if isinstance(part, Chip))])
    if not chip:
        return menus.line_menu(form, line)
    if chip.role in ("verb", "key"):
        menu = menus.verb_menu if chip.role == "verb" else menus.key_menu
        return menu(form, chip.slot.parent, chip.slot.key)
    return menus.question(form, chip.slot)


def any_edit(form, chance):
    areas, pieces = list(form.names.board.areas), form.adapter.pieces(form)
    if chance.random() < 0.25:
        target = Target(chance.choice(areas), chance.choice(areas), chance.choice([None, *pieces]))
        chance.choice(form.adapter.palette(form)).put(target)
        return
    menu = any_menu(form, chance)
    for _ in range(3):
        if not isinstance(menu, menus.Menu):
            return
        path = chance.choice([*menu.choices, menu.typed("7") or menus.Choice("", "", tuple)]).act()
        slot = form.at(*path) if path else first_blank(form, ("rules",))
        menu = slot and menus.question(form, slot)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_whatever_is_chosen_is_saved_as_it_is_shown_with_the_comments(seed):
    chance, listings = random.Random(seed), library.catalogue()
    game = ("conan", "hellboy")[seed % 2]
    draft = starting.as_copy(chance.choice([it for it in listings if it.game == game]).path, "Mine")
    commented = re.sub(r"^(\w[\w-]*):", r"# About \1.\n\1:", draft.text, flags=re.MULTILINE)
    draft = ScenarioDraft(draft.path, text=commented)
    form = Form(draft)
    for _ in range(6 if SEEDS < 10 else 25):
        with suppress(Refusal), form.step():
            any_edit(form, chance)
    assert draft.edited
    draft.save()
    assert read_yaml(draft.path).data == form.root.own
    assert set(re.findall("# About.*", commented)) <= set(draft.text.splitlines())


NEW_VERB = '''
import sys
from dataclasses import dataclass

import game
from game.conan.effects.counters import set_counter
from game.conan.effects.field_types import Effect
from game.conan.language import effect
from game.conan.schema.references import AreaId, CounterId
from game.editor import ScenarioDraft, menus
from game.editor.form import Form
from game.editor.sentences import first_blank


@effect("census")
@dataclass(frozen=True, slots=True)
class Census(Effect):
    """Counts the models in an area."""

    of: AreaId
    into: CounterId

    def run(self, state, scope):
        set_counter(state, self.into, sum(m.area == self.of for m in state.models.values()))

    def describe(self, names):
        return "they are counted"


form = Form(ScenarioDraft(sys.argv[1]))
slot = form.at("rules")
for answer in ("when", "setup", "census", "yard", "Heads"):
    menu = menus.question(form, slot)
    choice = next((each for each in menu.choices if each.name == answer), menu.typed(answer))
    choice.act()
    print(choice.text or choice.area or choice.label)
    slot = first_blank(form, ("rules",))
form.draft.save()
print(slot, game.new(sys.argv[1]).view("heroes")["counters"])
'''


def test_a_new_verb_needs_no_editor_code(design):
    command = [sys.executable, "-c", NEW_VERB, design.path]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.stdout.splitlines()[2:] == [
        "Counts the models in an area.",
        "yard",
        "New counter: Heads",
        "None {'heads': 2}",
    ], run.stderr


@pytest.mark.parametrize("name", ["yogahs-rebirth", "drowned-manor"])
def test_each_meaning_belongs_to_a_sentence_of_the_file(name):
    form = Form(ScenarioDraft(name))
    meanings = form.adapter.meanings(library.compile_rules(form.draft.source))
    assert meanings and all(form.at(*path).is_given for path in meanings)
