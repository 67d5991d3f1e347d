"""``yogah new``, and the JSON Schema that it writes for text editors."""

import json

import jsonschema
import pytest
import yaml

import game
from game import library
from tests.files.conftest import play_randomly

SHIPPED = [listing for listing in library.catalogue() if listing.shipped]


def editor_accepts(design):
    schema = json.loads((design.folder / "scenario.schema.json").read_text())
    return jsonschema.Draft7Validator(schema).is_valid(yaml.safe_load(design.text))


def test_new_writes_a_scenario_that_plays_to_its_end(yogah, tmp_path):
    folder = tmp_path / "new" / "déjà vu"
    assert yogah("new", folder)[0] == 0
    names = {"scenario.yaml", "map.tmx", "yogah.tiled-project", "scenario.schema.json"}
    assert {path.name for path in folder.iterdir()} == names
    assert library.check(folder / "scenario.yaml") == library.Report()
    assert play_randomly(game.new(folder / "scenario.yaml", seed=1), 5000).outcome


def test_new_overwrites_nothing(yogah, tmp_path):
    mine = tmp_path / "map.tmx"
    mine.write_text("an evening's work")
    for target in (tmp_path, mine):
        status, _, errors = yogah("new", target)
        assert status == 2
        assert errors.startswith(f"{mine}: ")
    assert list(tmp_path.iterdir()) == [mine]
    assert mine.read_text() == "an evening's work"


@pytest.mark.parametrize("listing", SHIPPED, ids=lambda listing: listing.name)
def test_the_schema_accepts_every_shipped_scenario_and_component(listing):
    validator = jsonschema.Draft7Validator(library.scenario_schema(listing.game))
    source = library.open_source(listing.name)
    validator.validate(yaml.load(listing.path.read_bytes(), yaml.BaseLoader))
    validator.validate(source.components | source.scenario)


@pytest.mark.parametrize(
    ("old", "new", "accepted"),
    [
        ("turns: 6", "Turns: 6", True),
        ("turns: 6", 'turns: "6"', True),
        ("reinforce-at", "reinforce_at", True),
        ("first: heroes", "first: Overlord", True),
        ("exits: [ford]", "exits: ford", True),
        ("# items:", "items: {Xuthal's Crown: {load: 3}}", True),
        ("# items:", "doors: [[road, green]]", True),
        ("turns: 6", "turn: 6", False),
        ("turns: 6", "turns: six", False),
        ("life: 4", "lfie: 4", False),
        ("first: heroes", "first: me", False),
        ("# items:", "items: {sword: {lode: 3}}", False),
    ],
)
def test_the_schema_agrees_with_the_game(design, old, new, accepted):
    design.edit(old, new)
    assert editor_accepts(design) == (not library.check(design.path).problems) == accepted
