"""The lab finds flaws that were planted, and not where there are none."""

from collections import Counter

import pytest

from game.core.events import Damaged, Died
from game.lab import Results, Row, simulate
from game.lab.chart_data import sections
from game.lab.comparison import changes, compare
from game.lab.event_counts import Measure
from game.lab.findings import findings
from game.lab.heat_maps import heat_map, name_lines, shade
from game.lab.replay_index import cue
from game.lab.runner import Played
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
    for words in ("Overlord's gems in Reserve: 0 at the end", "the Overlord ever attacks"):
        assert [finding.weight for finding in saying(words, penniless)] == ["flaw"]
        assert not saying(words, sound)
    assert saying("Tiles never used in 16 games: Bossonian Guards, Thak and Event", penniless)


def test_it_finds_a_unit_that_is_walled_in(play, sound):
    walled_in = play({"overlord.river.thak.at": ["cell"]})
    (finding,) = saying("Thak never moves and never attacks", walled_in)
    assert (finding.weight, finding.areas) == ("flaw", ("cell",))
    assert not saying("Thak never moves", sound)


def test_it_finds_a_hut_that_nobody_needs(play, sound):
    (finding,) = saying("Nobody enters North Hut", sound)
    assert "north-hut" in finding.areas
    assert not saying("enters North Hut", play({"chests.at": ["north-hut"]}))


def test_it_finds_a_special_rule_that_never_runs(design):
    rules = [
        {"name": name, "when": when, "do": {"say": "Hush"}}
        for name, when in (("Dawn", "turn-starts"), ("Rescue", {"enters": "cell"}))
    ]
    rules.append({"name": "Tough", "modify": {"armor": 1}, "who": "heroes"})
    results = simulate(design.batch(10, changes={"rules": rules}))
    assert saying("Rule never used in 10 games: Rescue.", results)


def test_a_few_games_prove_nothing(design):
    assert findings(simulate(design.batch(3, changes=PENNILESS))) == []


def made_up(design, *groups):
    """Each group is a number of games, their winner, and what they all use."""
    results = Results(design.batch())
    for games, winner, *used in groups:
        for _ in range(games):
            row = Row(len(results.rows) + 1, len(results.rows), winner, winner, 3, 0, (), (), b"")
            results.add(Played(row, {(Measure.USES, *feature): 1 for feature in used}))
    return results


@pytest.mark.parametrize(
    ("feature", "without", "told"),
    [(("chest", "yard"), 40, True), (("chest", "yard"), 8, False), (("tile", "thak"), 40, False)],
    ids=["stark", "too-few-games", "only-a-matter-of-time"],
)
def test_what_goes_with_winning_needs_evidence(design, feature, without, told):
    design.edit("exits:", "tokens: {id: gong, at: yard}\nexits:")
    used = feature, ("token", "gong") if told else feature
    groups = (5, "heroes", *used), (95, "overlord", *used), (without, "heroes")
    text = "The Heroes win 5% of the 100 games that use the chest “Yard”, and 100% of the rest."
    found = saying("of the rest", made_up(design, *groups))
    assert [finding.text.casefold() for finding in found] == [text.casefold()] * told


@pytest.mark.parametrize(("games", "weight"), [(12, "note"), (200, "doubt")])
def test_never_weighs_more_in_more_games(design, games, weight):
    (finding,) = saying(f"Chest never used in {games} games", made_up(design, (games, "heroes")))
    assert finding.weight == weight


def test_an_ending_that_has_died_out_is_still_charted(design):
    before, after = made_up(design, (5, "overlord")), made_up(design, (5, "heroes"))
    bars = sections(after, before)["Endings"][0].bars
    assert [(bar.side, bar.estimate.value) for bar in bars] == [("heroes", 1), ("overlord", 0)]


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ({"overlord.recovery": 5}, "overlord.recovery 3 → 5"),
        ({"overlord.fatigue": 2}, "overlord.fatigue 2"),
        ({"overlord.river.thak.life": 4}, "overlord.river.thak.life 6 → 4"),
        ({"heroes.0.at": "yard"}, "heroes.conan.at gate → yard"),
        ({"exits": ["gate", "ford"]}, "exits [ford] → [gate, ford]"),
        ({"rules": [{"when": "dies", "do": {"say": "Alas"}}]}, "rules added"),
    ],
)
def test_a_change_is_named(design, edit, words):
    assert changes(design.batch(), design.batch(changes=edit)) == [words]


def test_other_bots_another_order_and_another_map_are_named(design):
    before = design.batch()
    design.edit('type="flap"', 'type="boulders"', design.map)
    river = {"overlord.river": before.source.scenario["overlord"]["river"][::-1]}
    after = design.batch(bots={"heroes": "novice", "overlord": "random"}, changes=river)
    named = ["Heroes: random → novice", "overlord.river reordered", "the map"]
    assert changes(before, after) == named


@pytest.mark.parametrize(
    ("letter", "lines"), [(10, ["North Hut"]), (30, ["North", "Hut"]), (60, [])]
)
def test_an_areas_name_is_written_as_it_fits(design, letter, lines):
    board = design.batch().rules.board
    assert name_lines(board, "north-hut", lambda text: letter * len(text)) == lines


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
