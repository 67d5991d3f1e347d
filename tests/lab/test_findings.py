"""The lab finds flaws that were planted, and not where there are none."""

from collections import Counter

import pytest

from game.core.events import Damaged, Died
from game.lab import simulate
from game.lab.charts import sections
from game.lab.comparison import compare
from game.lab.counting import Measure
from game.lab.cues import cue
from game.lab.findings import findings
from game.lab.heat import heat_map, shade
from tests.lab.conftest import VETERANS, Design

PENNILESS = {"overlord.reserve": 0, "overlord.recovery": 0}


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    design = Design(tmp_path_factory.mktemp("design"))
    return lambda changes=None: simulate(design.batch(16, VETERANS, changes=changes))


@pytest.fixture(scope="module")
def sound(play):
    return play()


@pytest.fixture(scope="module")
def penniless(play):
    return play(PENNILESS)


def saying(words, results):
    return [finding for finding in findings(results) if words in finding.text]


def test_it_finds_an_overlord_with_no_gems(penniless, sound):
    for words in ("Overlord's gems in Reserve: none", "the Overlord ever attacks"):
        assert [finding.weight for finding in saying(words, penniless)] == ["flaw"]
        assert not saying(words, sound)
    assert saying("Tiles never used: Bossonian Guards, Thak and Event", penniless)


def test_it_finds_a_unit_that_is_walled_in(play, sound):
    walled_in = play({"overlord.river.thak.at": ["cell"]})
    (finding,) = saying("Thak never moves and never attacks", walled_in)
    assert (finding.weight, finding.areas) == ("flaw", ("cell",))
    assert not saying("Thak never moves", sound)


def test_it_finds_a_hut_that_nobody_needs(play, sound):
    (finding,) = saying("Nobody enters North Hut", sound)
    assert "north-hut" in finding.areas
    assert not saying("enters North Hut", play({"chests.at": ["north-hut"]}))


def test_a_few_games_prove_nothing(design):
    assert findings(simulate(design.batch(3, changes=PENNILESS))) == []


def test_a_change_is_compared_seed_by_seed(sound, penniless):
    comparison = compare(sound, penniless)
    gained = penniless.count("heroes") - sound.count("heroes")
    assert comparison.pairs == 16
    assert comparison.wins["heroes"].value == gained / 16 > 0
    for number in comparison.swung["heroes"]:
        assert sound.row(number).result != penniless.row(number).result == "heroes"
    assert not compare(sound, sound).wins["heroes"].excludes_zero


@pytest.mark.parametrize(("measure", "kind"), [(Measure.WOUNDS, Damaged), (Measure.DEATHS, Died)])
@pytest.mark.parametrize("winner", [None, "heroes", "overlord"])
def test_heat_maps_agree_with_the_replays(sound, measure, kind, winner):
    rows, expected = [row for row in sound.rows if winner in (None, row.result)], Counter()
    for row in rows:
        for _, events in sound.batch.replayed(row).replay():
            for event in events:
                if isinstance(event, kind) and event.model != "conan":
                    expected[event.area,] += getattr(event, "amount", 1)
    cells = heat_map(sound, measure, "overlord", winner).cells
    assert {place: round(cell.value * len(rows)) for place, cell in cells.items()} == +expected


def test_a_cell_leads_to_the_moment_behind_it(sound):
    cell = heat_map(sound, Measure.DEATHS, "overlord").cells["yard",]
    game = sound.batch.replayed(sound.row(cell.games[0]))
    steps = [events for _, events in game.replay()]
    step = cue((Measure.DEATHS, "overlord", "yard"), steps, game.rules.pieces(game.state))
    assert any(isinstance(event, Died) and event.area == "yard" for event in steps[step])


def test_the_charts_account_for_every_game_and_wound(sound):
    charts = sections(sound)
    (endings, lengths), (_, taken) = charts["Endings"], charts["Damage"]
    assert sum(bar.estimate.value for bar in endings.bars) == pytest.approx(1)
    assert sum(b.estimate.value for s in lengths.stacks.values() for b in s) == pytest.approx(1)
    wounds = sum(sum(row.wounds) for row in sound.rows) / 16
    assert sum(bar.estimate.value for bar in taken.bars) == pytest.approx(wounds)
    assert {"Events", "Exits", "Chests"} <= {chart.title for chart in charts["Use"]}


@pytest.mark.parametrize(
    "weights",
    [(0.21, 0.72, 0.07), (0.11, 0.80, 0.09), (0.29, 0.70, 0.01)],
    ids=["usual", "weak-red", "weak-blue"],
)
def test_hotter_is_always_lighter(weights):
    colours = [shade(step / 24) for step in range(25)]
    light = [
        sum(w * (c / 255) ** 2.2 for w, c in zip(weights, rgb, strict=True)) for rgb in colours
    ]
    assert light == sorted(set(light))
