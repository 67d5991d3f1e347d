"""Finding scenarios, changing them, and noticing that their files have changed."""

import os
import shutil

import pytest

import game
from game import library


def refusal(function, *arguments):
    with pytest.raises(game.ContentError) as caught:
        function(*arguments)
    return str(caught.value)


def test_every_shipped_scenario_is_listed_and_sound():
    listings = library.catalogue()
    assert {"yaras-trap", "yogahs-rebirth"} <= {listing.name for listing in listings}
    for listing in listings:
        assert library.check(listing.name).problems == ()
        about = game.new(listing.name).rules.about
        assert (about.game, about.title) == (listing.game, listing.title)


def test_a_scenario_goes_by_its_printed_name_too():
    assert library.open_source("Yara's Trap") == library.open_source("yaras-trap")


def test_a_folder_stands_for_its_scenario(design):
    assert library.open_source(design.folder).name == "mon-scenario"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("yaras-trop", 'did you mean "yaras-trap"?'),
        ("nowhere/lost.yaml", "nowhere/lost.yaml: there is no such file"),
        ("", "there is no scenario"),
        ("x" * 5000 + ".yaml", "cannot be read"),
        ("a\0b.yaml", "cannot be read"),
    ],
    ids=["misspelt", "lost", "empty", "long", "null"],
)
def test_a_scenario_that_is_not_there(name, words):
    assert words in refusal(game.new, name)


def test_the_users_scenarios_follow_the_shipped_ones_and_a_broken_one_stops_nothing(home, starter):
    folder = home / "scenarios"
    shutil.copytree(starter, folder / "campaign" / "First Night")
    shutil.copytree(starter, folder / "yaras-trap")
    (folder / "broken.yml").write_text("title: Fine\ngame: [")
    mine = {listing.name: listing for listing in library.catalogue() if not listing.shipped}
    assert list(mine) == ["broken", "first-night", "yaras-trap-2"]
    assert mine["broken"].problem.line == 2
    assert mine["first-night"].objective.startswith("Take the Crown")
    assert game.new("yaras-trap-2").rules.about.title == "The Wayside Shrine"
    assert game.new("yaras-trap").rules.about.title == "Yara's Trap"


def test_equal_content_shares_its_rules_wherever_it_lies(design, starter):
    assert game.new(design.path).rules is game.new(starter).rules


@pytest.mark.parametrize("files", ["just written", "settled"])
def test_an_edit_is_seen_even_if_the_size_and_time_stay_the_same(design, monkeypatch, files):
    if files == "settled":
        monkeypatch.setattr("game.content.file_cache._SETTLING_NS", 0)
    for path, old, new in [(design.path, "turns: 6", "turns: 7"), (design.map, '"5"/', '"6"/')]:
        before, rules = path.stat(), game.new(design.path).rules
        path.write_text(path.read_text().replace(old, new))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert game.new(design.path).rules is not rules
    rules = game.new(design.path).rules
    assert (rules.about.turns, rules.board.areas["shrine"].capacity) == (7, 6)


def test_a_new_house_file_is_seen(house):
    game.new("yaras-trap")
    house.write_text("items: {sword: {load: 7}}")
    assert library.open_source("yaras-trap").components["items"]["sword"]["load"] == "7"


@pytest.mark.parametrize("name", ["Conan.yaml", "conan.YAML", "conan.yml", "conan.yaml.txt"])
def test_a_house_file_is_found_as_people_name_it(house, name):
    assert library.open_source("yaras-trap").components["units"]["thak"]["armor"] != "7"
    house.with_name(name).write_text("units: {thak: {armor: 7}}")
    assert library.open_source("yaras-trap").components["units"]["thak"]["armor"] == "7"


def test_the_files_to_watch_are_known_while_they_are_broken(design, house):
    expected = {design.path, design.map, house}
    assert expected <= set(library.watched_files(design.path))
    design.map.write_text("<map")
    assert expected <= set(library.watched_files(design.path))
    design.path.write_text("[")
    assert design.path in library.watched_files(design.path)


@pytest.mark.parametrize(
    ("changes", "old", "new"),
    [
        ({"overlord.recovery": "5"}, "recovery: 3", "recovery: 5"),
        ({"Overlord.Recovery": 5}, "recovery: 3", "recovery: 5"),
        ({"overlord.river.2.life": 9}, "life: 4", "life: 9"),
        ({"overlord.river.captain.life": 9}, "life: 4", "life: 9"),
        ({"heroes.0.carries": ["halberd"]}, "[sword, leather-armor]", "[halberd]"),
        ({"heroes.conan.carries": "[halberd]"}, "[sword, leather-armor]", "[halberd]"),
        ({"overlord.events.0": {"Reinforce": 4}}, "reinforce: 2", "reinforce: 4"),
        ({"items.sword.binds_gem": True}, "# items:", "items: {sword: {binds-gem: true}}"),
        ({"falling.dice": "r"}, "# items:", "falling: {dice: r}"),
    ],
)
def test_a_change_is_like_an_edit_of_the_file(design, changes, old, new):
    original = library.open_source(design.path)
    opened = library.open_source(design.path, changes)
    derived = library.changed(original, changes)
    assert library.open_source(design.path) == original != opened
    design.edit(old, new)
    assert opened == derived == library.open_source(design.path)


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("overlord.recovry", 5, 'overlord.recovry: there is no key "recovry"; did you mean'),
        ("overlrd.recovery", 5, 'did you mean "overlord"?'),
        ("items.swrod.load", 5, 'did you mean "sword"?'),
        ("items.banana.load", 5, 'there is no key "banana"'),
        ("overlord.recovery", "lots", 'overlord.recovery: "recovery" must be a whole number'),
        ("heroes.1.at", "well", '"heroes" has 1 entry, numbered from 0'),
        ("heroes.-1.at", "well", "write a path such as"),
        ("heroes.0.at", "moon", 'heroes.0.at: there is no area "moon"'),
        ("turns.first", 1, '"turns" is the single value "6"'),
        ("overlord..recovery", 1, "write a path such as"),
        ("exits", "[ford", "not closed"),
        ("map", "fort", "change the scenario's file"),
    ],
)
def test_a_bad_change_is_explained(design, path, value, words):
    source = library.open_source(design.path)
    assert words in refusal(library.open_source, design.path, {path: value})
    assert words in refusal(library.changed, source, {path: value})
