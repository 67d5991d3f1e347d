"""What would balance this? The search is tried on games whose odds are known."""

import json
import random

import pytest

from game import library
from game.cli import main
from game.lab import Batch, Row, Workers
from game.lab.balancing import Balancing
from game.lab.runner import Played, never
from tests.lab.conftest import RANDOM


class Odds(Workers):
    """The heroes win as often as a function of the scenario says."""

    def __init__(self, chance):
        self.chance = chance

    def play(self, batch, numbers, stop):
        for seed, number in ((batch.seed_of(number), number) for number in numbers):
            won = random.Random(seed).random() < self.chance(batch.source.scenario)
            yield Played(
                Row(number, seed, "heroes" if won else "overlord", "", 1, 0, (), (), b""), {}
            )


def by_thaks_life(scenario):
    return 1 / (1 + (int(scenario["overlord"]["river"][1]["life"]) / 9) ** 4)


def searched(batch, chance, **options):
    search = Balancing(batch, "heroes", 0.5, **options)
    search.run(Odds(chance), never, lambda _: None)
    return search


@pytest.mark.parametrize("life", [40, 4])
def test_it_finds_the_lever_that_matters_and_how_far_to_move_it(design, life):
    search = searched(design.batch(1600, changes={"overlord.river.thak.life": life}), by_thaks_life)
    (best,) = search.suggestions
    assert best.changes["overlord.river.1.life"] in (8, 9, 10)
    assert search.played <= 1600
    raced = {each.text: results.count() for each, results in search.tried}
    assert raced[best.setting.text] > 2 * min(raced.values())
    seen = {row.seed for _, results in search.tried for row in results.rows}
    assert seen.isdisjoint(row.seed for row in best.results.rows)


def test_printed_values_are_left_alone_if_asked_and_else_owned_up_to(design):
    changes = {"overlord.river.thak.life": 40, "source": "leaflet", "house": "placements"}
    batch = design.batch(400, changes=changes)
    assert searched(batch, by_thaks_life).suggestions[0].changes["house"] == ["placements", "life"]
    careful = searched(batch, by_thaks_life, keep_printed=True)
    assert {path for each, _ in careful.tried for path in each.changes} <= {"chests.at", "exits"}
    assert (careful.suggestions, "printed values" in careful.excuse) == ([], True)


@pytest.mark.parametrize("name", ["yogahs-rebirth", "clutches-of-the-picts", "drowned-manor"])
def test_a_rule_sets_levers_all_make_one_scenario_that_differs(name):
    source = library.open_source(name)
    rules = Batch(source, RANDOM, 1).rules
    levers = rules.balance.levers(rules.start(0)[0], source.scenario)
    settings = [each.settings[0] for each in levers if each.settings and each.favours == "heroes"]
    changes = {path: value for each in settings for path, value in each.changes.items()}
    assert len(changes) > 5
    assert library.changed(source, changes) != source


def test_tune_with_nothing_to_vary_suggests_changes(design, monkeypatch, capsys):
    monkeypatch.setattr(Workers, "hire", lambda *_: Odds(by_thaks_life))
    command = ["tune", str(design.path), "--set", "overlord.river.thak.life=40", "-n", "600"]
    assert main([*command, "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    best = data["suggestions"][0]
    assert (data["pick"], data["baseline"]["rate"]["high"] < 0.2) == (best["values"], True)
    assert best["rate"]["low"] < best["rate"]["value"] < best["rate"]["high"]
    assert main(command) == 0
    out = capsys.readouterr().out
    assert best["text"] in out
    assert f"--set overlord.river.1.life={best['values']['overlord.river.1.life']}" in out
