"""``include``: components from files beside the scenario."""

import json
import shutil

import jsonschema
import pytest
import yaml

import game
from game import library
from game.content.includes import MOST_INCLUDES
from game.editor import ScenarioDraft
from tests.files.conftest import ROOT, play_randomly


def write(design, name, text):
    path = design.folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"{text}\n", encoding="utf-8")
    return path


def sword(design):
    return library.open_source(design.path).components["items"]["sword"]


def test_each_layer_overrides_those_before_it(design, house):
    house.write_text("items: {sword: {name: House, load: 1, melee: y, guard: y}}")
    write(design, "first.yaml", "items: {sword: {load: 2, melee: o, guard: o}}")
    write(design, "second.yaml", "format: 1\ngame: conan\nitems: {sword: {melee: r, guard: r}}")
    design.add("include: [first.yaml, second.yaml]\nitems: {sword: {guard: y y}}")
    wanted = {"name": "House", "load": "2", "melee": "r", "guard": "y y"}
    assert sword(design).items() >= wanted.items()


def test_included_files_build_on_one_another_by_paths_of_their_own(design):
    write(design, "base.yaml", "items: {sword: {load: 1, melee: y}}")
    write(design, "arms/heavy.yaml", "include: ../base.yaml\nitems: {sword: {load: 3}}")
    write(design, "arms/keen.yaml", "include: ../base.yaml\nitems: {sword: {melee: r r}}")
    design.add(r"include: [arms/heavy.yaml, arms\keen.yaml]")
    assert (sword(design)["load"], sword(design)["melee"]) == ("3", "r r")


def test_a_case_takes_an_included_file_too(tmp_path):
    case = tmp_path / "case.yaml"
    case.write_text((ROOT / "scenarios/drowned-manor.yaml").read_text() + "include: more.yaml\n")
    (tmp_path / "more.yaml").write_text("numbers: {cubes: 5}\n")
    assert {agent.cubes for agent in game.new(case).state.agents.values()} == {5}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("items:\n  sword:\n    laod: 2", 3, 'did you mean "load"?'),
        ("items:\n  sword:\n    melee: purple", 3, 'there is no die "purple"'),
        ("skills:\n  climb:\n    rules:\n      when: dies\n      do: {kill: yeti}", 5, '"yeti"'),
        ("items: [a, b", 1, "is not closed"),
        ("format: 1\ngame: hellboy", 2, 'this file is for "hellboy"'),
        ("format: 9", 1, "from a newer Yogah"),
        ("items: {}\nturns: 3", 2, 'there is no key "turns"'),
        ("items: {}\ninclude: arms.yaml", 2, "arms.yaml includes arms.yaml"),
        ("items: {}\ninclude: scenario.yaml", 2, "scenario.yaml includes arms.yaml includes scen"),
        ("include:\n  - Arms.yml", 2, 'there is no file "Arms.yml"; did you mean "arms.yaml"?'),
        ("include: [{file: x}]", 1, '"include" takes the paths of files'),
        ("includes: x", 1, 'did you mean "include"?'),
    ],
)
def test_a_slip_in_an_included_file_is_told_at_its_own_line(design, text, line, words):
    path = write(design, "arms.yaml", text)
    design.add("include: arms.yaml")
    (problem,) = design.problems()
    assert (problem.file, problem.line) == (str(path), line)
    assert words in problem.message


def test_another_scenario_is_not_included(design):
    shutil.copy(design.path, design.folder / "other.yaml")
    line = design.add("include: other.yaml")
    (problem,) = design.problems()
    assert problem.line == line
    assert '"other.yaml" is a scenario' in problem.message


def test_an_endless_chain_of_included_files_is_cut_short(design):
    for number in range(MOST_INCLUDES + 5):
        write(design, f"{number}.yaml", f"include: {number + 1}.yaml")
    design.add("include: 0.yaml")
    (problem,) = design.problems()
    assert f"{MOST_INCLUDES} files at most" in problem.message


def test_a_save_opens_without_the_included_file(design, tmp_path):
    write(design, "arms.yaml", "items: {sword: {name: Old Faithful}}")
    design.add("include: arms.yaml")
    played = play_randomly(game.new(design.path, seed=1), 10)
    played.save(tmp_path / "save.json")
    shutil.rmtree(design.folder)
    loaded = game.load(tmp_path / "save.json")
    assert loaded.view("heroes") == played.view("heroes")
    assert loaded.rules.defs.name("sword") == "Old Faithful"


def test_an_included_file_is_watched_even_before_it_exists(design):
    design.add("include: arms.yaml")
    assert (design.folder / "arms.yaml").resolve() in library.watched_files(design.path)
    for load in "12":
        write(design, "arms.yaml", f"items: {{sword: {{load: {load}}}}}")
        assert sword(design)["load"] == load


def test_saving_in_another_folder_keeps_the_included_files(design, tmp_path):
    write(design, "arms.yaml", "items: {sword: {name: Old Faithful}}")
    design.add("include: arms.yaml")
    draft = ScenarioDraft(design.path)
    draft.edit("turns", 9)
    draft.save(tmp_path / "copy.yaml")
    assert game.new(tmp_path / "copy.yaml").rules.defs.name("sword") == "Old Faithful"


def test_an_included_file_is_checked_alone_but_for_what_only_a_scenario_names(design):
    rule = "{when: {enters: Old well}, do: [{add: {alarm: 1}}, {march: wolves}]}"
    path = write(design, "arms.yaml", f"items:\n  horn:\n    rules: [{rule}]")
    assert library.check(path) == library.Report()
    assert library.check(write(design, "all.yaml", "include: arms.yaml")) == library.Report()
    assert library.check(write(design, "guns.yaml", "items: {colt: {name: Colt, gun: yes}}")) == (
        library.Report()
    )
    write(design, "arms.yaml", f"items:\n  horn:\n    rules: [{rule}]\n    melee: purple")
    assert [problem.line for problem in library.check(path).problems] == [4]


def test_the_menu_does_not_list_an_included_file(design, home):
    write(design, "arms.yaml", "items: {}")
    design.add("include: arms.yaml")
    shutil.copytree(design.folder, home / "scenarios" / "mine")
    assert [each.name for each in library.catalogue() if not each.shipped] == ["mine"]


def test_editors_know_the_key(design):
    schema = json.loads((design.folder / "scenario.schema.json").read_text())
    jsonschema.validate(yaml.safe_load(design.text) | {"include": ["arms.yaml"]}, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"include": {"arms": "yaml"}}, schema)
