"""Random play keeps the invariants. YOGAH_RANDOM_GAMES=2000 gives a longer run."""

import json
import os
import random
from collections import Counter

import pytest

import game
from game.conan.commands import GRAMMAR
from tests.conan.table import AREAS, scenario, write

GAMES = int(os.environ.get("YOGAH_RANDOM_GAMES", "12"))
SHIPPED = [
    "yaras-trap",
    "yogahs-rebirth",
    "clutches-of-the-picts",
    "beacons-of-the-march",
    "cursed-mirrors",
    "lion-among-panthers",
    "dragon-on-the-marches",
]
IDLE = ("end", "drop", "throw", "flee")


def eager(match, rng):
    """A random verb, then a random command of it: unlike a uniform pick, this gets into fights."""
    legal = match.legal()
    assert legal, "a dead end"
    verbs = list(dict.fromkeys(command.verb for command in legal))
    verb = rng.choices(verbs, [1 if verb in IDLE else 6 for verb in verbs])[0]
    return rng.choice([command for command in legal if command.verb == verb])


def gems(match):
    view = match.view("heroes")
    heroes = [model for model in view["models"].values() if "reserve" in model]
    totals = []
    for purses in (heroes, [view["overlord"]]):
        zones = ("reserve", "fatigue", "wound", "bound", "removed")
        piles = [n for p in purses for n in (*(p.get(z, 0) for z in zones), *p["spent"].values())]
        assert min(piles) >= 0
        totals.append(sum(piles))
    crowd = Counter()
    for key, model in view["models"].items():
        crowd[model["area"]] += match.rules.defs.sheets[key].size
    assert all(crowd[key] <= area.capacity for key, area in match.rules.board.areas.items())
    return totals


def play_out(match, rng, pick=eager):
    start = gems(match)
    while match.seat:
        for event in match.play(pick(match, rng)):
            match.rules.narrate(event)
        assert gems(match) == start
    assert match.outcome.reason


@pytest.mark.parametrize("name", SHIPPED)
def test_random_games_end_with_gems_conserved_and_capacity_kept(name):
    for seed in range(GAMES):
        pick = eager if seed % 2 else lambda match, rng: rng.choice(match.legal())
        play_out(game.new(name, seed=seed), random.Random(seed), pick)


def menagerie(folder, seed):
    """Every skill, spell and item, dealt out at random on a cramped board."""
    rng = random.Random(seed)
    parts = game.new("yaras-trap").rules.defs.components
    areas = [area for row in AREAS for area in row if area not in ("nook", "hut")]

    def skills():
        return ["spell-caster", *rng.sample(list(parts.skills), 6)]

    def model():
        return {"at": rng.choice(areas[:5]), "spells": rng.sample(list(parts.spells), 4)}

    light = [key for key, item in parts.items.items() if item.load <= 2]
    heroes = {key: model() | {"carries": rng.sample(light, 3)} for key in ("conan", "belit")}
    more = {
        "turns": 3,
        "sheets": {key: {"skills": dict.fromkeys(skills())} for key in heroes},
        "units": {
            key: {"skills": skills()} for key in ("captain", "pict-hunters", "belits-guards")
        },
        "items": {"idol": {"load": 1, "life": 2, "binds-gem": True}},
        "objects": [{"item": "idol", "at": "square"}],
        "allies": [model() | {"unit": "belits-guards"}],
        "chests": {"at": areas[:4], "deck": rng.sample(list(parts.items), 3)},
        "doors": [{"between": ["square", "market"], "difficulty": 1, "life": 2}],
        "barricades": [{"between": ["alley", "market"], "life": 2}],
        "tokens": [{"id": "lever", "at": "porch", "difficulty": 1}],
        "rules": [{"when": {"enters": "alley"}, "do": [{"damage": "y"}, {"move": "nook"}]}],
        "overlord": {
            "recovery": 8,
            "events": [{"reinforce": 2}, {"march": "captain"}],
            "reinforce-at": "nook",
        },
    }
    hunters = model() | {"at": rng.sample(areas, 2)}
    return write(folder, scenario(more, **heroes, captain=model(), pict_hunters=hunters))


@pytest.mark.parametrize("seed", range(GAMES // 2))
def test_any_mix_of_components_plays_saves_and_refuses_in_words(tmp_path, seed):
    match, rng = game.new(menagerie(tmp_path, seed), seed=seed), random.Random(seed)
    rules, start, met = match.rules, gems(match), list(GRAMMAR.verbs)
    while match.seat:
        met += match.legal()[-3:] + match.legal()[1:3]
        if (stale := rng.choice(met)) not in match.legal():
            try:
                assert rules.parse(match.state, stale) in match.legal()
            except game.IllegalCommand as refusal:
                assert len(str(refusal)) > 10
        if rng.random() < 0.2:
            saved = json.loads(json.dumps(rules.snapshot(match.state)))
            assert rules.legal(rules.restore(saved)) == match.legal()
        for event in match.play(eager(match, rng)):
            rules.narrate(event)
        assert gems(match) == start
    match.verify()
