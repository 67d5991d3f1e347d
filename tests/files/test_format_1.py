"""Files of the first release must open for ever, so these fixtures are never rewritten."""

import json
import shutil
from pathlib import Path

import pytest

import game
from game import library
from game.content.maps import shipped_maps
from game.core.saves import read_header, write_save
from tests.files.conftest import play_randomly

FIXTURES = Path(__file__).parent / "format_1"
SAVES = ["conan", "conan-secret", "hellboy", "hellboy-over"]


def kept(old, new):
    """The new data, less any keys that a later release has added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: kept(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(kept, old, new))
    return new


def test_a_scenario_and_its_map_still_play():
    g = game.new(FIXTURES / "scenario.yaml", seed=1)
    assert g.rules.board.areas["bridge"].borders == {"lane": ("open",), "house": ("flap",)}
    assert g.view("heroes")["models"]["conan"]["carries"] == ["sword"]
    assert play_randomly(g, 5000).outcome


def test_a_case_on_a_shipped_map_still_plays():
    g = game.new(FIXTURES / "case.yaml", seed=1)
    assert list(g.view("heroes")["agents"]) == ["hellboy", "abe"]
    assert play_randomly(g, 20_000).outcome


def test_house_files_still_apply(home):
    shutil.copytree(FIXTURES / "house", home / "house")
    conan, hellboy = game.new(FIXTURES / "scenario.yaml", seed=1), game.new("hut-on-hens-legs", 1)
    assert conan.rules.dice["y"].faces == (0, 0, 1, 1, 1, 2)
    assert conan.source.components["items"]["sword"]["load"] == "1"
    skill = conan.source.components["skills"]["reach"]
    assert (skill["name"], bool(skill["rules"])) == ("Allonge", True)
    assert hellboy.source.components["bosses"]["baba-yaga"]["health"] == "10"
    assert play_randomly(conan, 5000).outcome
    assert play_randomly(hellboy, 20_000).outcome


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_whole_and_plays_to_its_end(name, tmp_path):
    path, again = FIXTURES / f"{name}.json", tmp_path / "again.json"
    g = game.load(path)
    write_save(g, again, read_header(path).notes)
    old, new = (json.loads(each.read_bytes()) for each in (path, again))
    del old["format"]
    old["snapshot"] = g.rules.upgrade_snapshot(old["snapshot"], new["snapshot"])
    assert kept(old, new) == old
    assert play_randomly(g, 20_000).outcome


@pytest.mark.parametrize("name", SAVES[:3])
def test_a_save_from_the_middle_of_an_attack_still_waits_for_its_answer(name):
    legal = game.load(FIXTURES / f"{name}.json").legal()
    assert "accept" in legal
    assert "end" not in legal


def test_every_shipped_name_that_a_file_may_use_is_still_there():
    present = {"scenarios": [each.name for each in library.catalogue()], "maps": shipped_maps()}
    for file in ("scenario.yaml", "case.yaml"):
        source = library.open_source(FIXTURES / file)
        present |= {f"{source.scenario['game']}.{k}": v for k, v in source.components.items()}
    for section, names in json.loads((FIXTURES / "names.json").read_bytes()).items():
        assert set(names) <= set(present[section]), section


def test_a_scenarios_own_component_takes_nothing_from_a_later_namesake(design, house):
    house.write_text("items: {stone: {name: Pebble}}")
    design.add(
        "items: {axe: {load: 1, melee: r}, stone: {load: 1}, sword: {load: 1}}\n"
        "units: {dragon: {move: 1, melee: y}, slasher: {move: 1}}"
    )
    parts = library.open_source(design.path).components
    assert parts["items"]["axe"] == {"load": "1", "melee": "r"}
    assert parts["items"]["stone"] == {"name": "Pebble", "load": "1"}
    assert parts["units"]["dragon"] == {"move": "1", "melee": "y"}
    assert (parts["items"]["sword"]["melee"], parts["units"]["slasher"]["melee"]) == ("o*", "r o")
