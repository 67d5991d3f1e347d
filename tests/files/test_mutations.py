"""However a file is mangled, the answer is a playable game or a ContentError.

For a longer search: ``YOGAH_MUTATIONS=5000 pytest tests/files/test_mutations.py``.
"""

import copy
import json
import os
import random

import pytest

import game
from game import library
from game.content.maps import find_map
from game.content.yaml_reader import read_yaml
from tests.files.conftest import play_randomly

ROUNDS = int(os.environ.get("YOGAH_MUTATIONS", 4))
SHIPPED = [listing for listing in library.catalogue() if listing.shipped]
ODDITIES = [
    None,
    True,
    0,
    1,
    -1,
    99,
    10**30,
    0.5,
    "",
    "?",
    "0",
    "event",
    "é",
    [],
    [[]],
    {},
    {"a": 1},
]
SCRAPS = [b"\t", b"\0", b"\xff", b"\n", b" ", b"- ", b": ", b"&a ", b"*a", b"[", b"}", b'"', b"#"]

every_scenario = pytest.mark.parametrize("listing", SHIPPED, ids=lambda listing: listing.name)


def slots(node):
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from slots(node[key])


def mutate(data, chance):
    """Remove, repeat or replace one value, perhaps by one from elsewhere in the data."""
    everywhere = list(slots(data))
    (parent, key), (donor, name) = chance.choices(everywhere, k=2)
    way = chance.randrange(5)
    if way == 0:
        del parent[key]
    elif way == 1 and isinstance(parent, list):
        parent.append(copy.deepcopy(parent[key]))
    else:
        parent[key] = copy.deepcopy(donor[name] if way == 2 else chance.choice(ODDITIES))


def plays_or_is_refused(opener, path, seed):
    try:
        g = opener(path)
        for _ in range(3):
            for seat in g.rules.about.sides:
                json.dumps(g.view(seat))
            assert g.legal() or g.outcome
            play_randomly(g, 15, seed)
    except game.ContentError as error:
        assert error.problems
        assert all(problem.file and problem.message for problem in error.problems)
    except Exception as error:
        error.add_note(f"mutation {seed}, left in {path}")
        raise


def new_game(path):
    return game.new(path, seed=1)


@every_scenario
def test_a_mutated_scenario(listing, tmp_path):
    original = read_yaml(listing.path).data
    components = library.open_source(listing.name).components
    for seed in range(ROUNDS):
        chance = random.Random(seed)
        data = copy.deepcopy(original) | {"map": str(find_map(original["map"], listing.path))}
        if seed % 4:
            mutate(data, chance)
        else:
            section = chance.choice(list(components))
            data[section] = copy.deepcopy(components[section])
            mutate(data[section], chance)
        (tmp_path / "a.yaml").write_text(json.dumps(data, indent=1))
        plays_or_is_refused(new_game, tmp_path / "a.yaml", seed)


def test_a_scenario_with_mangled_bytes(design):
    original = design.path.read_bytes()
    for seed in range(ROUNDS * 8):
        chance = random.Random(seed)
        start = chance.randrange(len(original))
        end = start + chance.choice([0, 0, 1, 5, 40, 4000])
        design.path.write_bytes(original[:start] + chance.choice(SCRAPS) + original[end:])
        plays_or_is_refused(new_game, design.path, seed)


@every_scenario
def test_a_mutated_save(listing, tmp_path):
    path = tmp_path / "save.json"
    for seed in range(ROUNDS):
        chance = random.Random(seed)
        play_randomly(game.new(listing.name, seed), chance.randrange(1, 60), seed).save(path)
        save = json.loads(path.read_text())
        parts = [save, save["history"], save["source"]["scenario"], *[save["snapshot"]] * 4]
        mutate(chance.choice(parts), chance)
        path.write_text(json.dumps(save))
        plays_or_is_refused(game.load, path, seed)
