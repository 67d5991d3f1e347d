"""A game that raises or stalls is counted apart, and saved."""

import pytest

import game
from game.ai.bots import Random
from game.cli import main
from game.lab import runner, simulate
from game.lab.failed_games import save_failures
from game.lab.findings import findings
from game.lab.json_export import summary


@pytest.fixture
def sabotage(monkeypatch):
    def make_bots(misbehave, seed):
        choose = Random.choose

        def choose_or_not(bot, g):
            if g.seed == seed and len(g.history) == 4:
                misbehave()
            return choose(bot, g)

        monkeypatch.setattr(Random, "choose", choose_or_not)

    return make_bots


def test_a_game_that_raises_is_nobodys_win_and_is_saved_as_it_stood(design, sabotage):
    batch = design.batch(5)
    sabotage(lambda: 1 / 0, batch.seed_of(2))
    results = simulate(batch)
    data = summary(results)
    assert (data["games"], data["errors"], sum(data["wins"].values())) == (5, 1, 4)
    assert sum(rate["value"] for rate in data["rates"].values()) == pytest.approx(1)
    assert "ZeroDivisionError" in findings(results)[0].text
    saved = game.load(save_failures(results)[2])
    saved.verify()
    assert (saved.seed, len(saved.history), saved.outcome) == (batch.seed_of(2), 4, None)


def test_a_rule_that_never_stops_is_named_with_its_line_and_no_folder(design, home, capsys):
    echo = "{name: Echo, when: {changes: a}, do: [{set: {a: 1}}, {set: {a: 2}}]}"
    first = "{when: {turn-starts: overlord}, do: {set: {a: 1}}}"
    design.edit("exits:", f"counters: {{a: {{max: 5}}}}\nrules: [{first}, {echo}]\nexits:")
    main(["simulate", str(design.path), "-n", "2", "--jobs", "1", "--heroes", "random"])
    out, error = capsys.readouterr()
    assert '2 games failed, and no figure counts them: ford.yaml:28: "Echo" sets itself off' in out
    saved = sorted((home / "failed-games").iterdir())
    assert len(saved) == 2
    assert any(f'yogah replay "{path}"' in error for path in saved)


def test_a_decision_that_never_comes_is_a_stall(design, sabotage, monkeypatch):
    def dither():
        monkeypatch.setattr(runner, "PATIENCE", 60)
        while True:
            pass

    batch = design.batch(2)
    sabotage(dither, batch.seed_of(1))
    monkeypatch.setattr(runner, "PATIENCE", 0.5)
    results = simulate(batch)
    assert [row.failed for row in results.rows] == [True, False]
    assert (summary(results)["stalls"], results.rows[0].commands) == (1, 4)


def test_a_turn_that_never_ends_is_a_stall(design, monkeypatch):
    monkeypatch.setattr(runner, "MOST_COMMANDS_A_TURN", 1)
    results = simulate(design.batch(3))
    assert (results.count("stall"), results.count(), len(save_failures(results))) == (3, 0, 3)


def test_a_game_that_cannot_be_set_up_is_counted_apart_too(design, monkeypatch):
    batch = design.batch(2)
    monkeypatch.setattr(type(batch.rules), "start", lambda *_: 1 / 0)
    results = simulate(batch)
    assert (results.count("error"), results.count(), save_failures(results)) == (2, 0, {})
