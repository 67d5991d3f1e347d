"""Tiled leaves a default out of the file, so the project's defaults must be ours."""

import json
from pathlib import Path

from game.content.data_folders import shipped
from game.content.maps import read_map
from game.content.maps.shapes import AREA_KINDS, MATERIALS
from game.content.maps.tiled_objects import CLASSES
from tests.maps.drawing import area, areas_of, layer, line, tmx

PROJECT = json.loads((shipped("maps") / "yogah.tiled-project").read_text())
TYPES = {each["name"]: each for each in PROJECT["propertyTypes"]}
DEFAULTS = {
    name: {member["name"]: member["value"] for member in each["members"]}
    for name, each in TYPES.items()
    if each["type"] == "class"
}


def test_the_project_defines_exactly_our_classes_and_kinds():
    assert {name: set(members) for name, members in DEFAULTS.items()} == {
        name: set(members) for name, members in CLASSES.items()
    }
    assert tuple(TYPES["area-kind"]["values"]) == AREA_KINDS
    assert tuple(TYPES["indoors"]["values"]) == ("no", *MATERIALS)


def test_spelling_out_the_projects_defaults_changes_nothing(save):
    def shapes(defaults):
        kinds = [kind for kind in CLASSES if kind not in ("area", "sight-point")]
        barriers = [line(kind, (0, 0), (9, 9), **defaults.get(kind, {})) for kind in kinds]
        field = area("a", 0, 0, **defaults.get("area", {}))
        return read_map(save(tmx(layer(field, *barriers)))).shapes

    assert shapes(DEFAULTS) == shapes({})


def test_the_guides_example_is_a_sound_map(save):
    guide = (Path(__file__).parents[2] / "docs" / "maps.md").read_text()
    path = save(guide.partition("```xml\n")[2].partition("```")[0])
    assert areas_of(path)["yard"]["borders"] == {"north-hut": ["flap", "wooden-wall"]}
    assert not read_map(path).warnings
