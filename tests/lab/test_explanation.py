"""The first finding names the cause that was planted."""

import json

import pytest

from game.cli import main
from game.lab import Batch, Results, Row, simulate
from game.lab.event_counts import Measure
from game.lab.explanation import Explanation
from game.lab.json_export import summary
from game.lab.report import report
from game.lab.runner import Played
from game.library import open_source
from tests.lab.conftest import RANDOM, VETERANS

CROWN = "xuthals-crown"
GENTLE = {"overlord.reserve": 0, "overlord.recovery": 0, "overlord.river.thak.at": ["cell"]}
HUNT = {"victory.heroes": {"dead": "thak"}, "exits": [], "overlord.reserve": 0}
PLANTED = {
    "unkillable-leader": (
        HUNT | {"overlord.river.thak.life": 90, "overlord.recovery": 0},
        "Thak is too hard to kill.",
    ),
    "unkillable-in-a-short-game": (
        HUNT | {"overlord.river.thak.life": 200, "overlord.river.thak.at": ["gate"], "turns": 1},
        "Thak is too hard to kill.",
    ),
    "chest-out-of-reach": (
        GENTLE | {"chests.at": ["gate", "cell"], "chests.deck": [CROWN, CROWN]}
        | {"victory.heroes.fled.with": [CROWN, CROWN], "victory.overlord": {"dead": "conan"}},
        "The chest in cell cannot be reached.",
    ),
    "too-few-turns": (
        GENTLE | {"turns": 1, "chests.at": ["north-hut"], "victory.overlord": {"dead": "conan"}},
        "Time is too short, at 1 turn.",
    ),
    "overwhelming-foe": (
        {"first": "overlord", "overlord.river.thak.at": ["gate"], "units.thak.melee": "r " * 12},
        "“Conan died” comes too soon for the Heroes.",
    ),
    "penniless-overlord": (GENTLE | {"turns": 8}, "The Overlord cannot strike a blow."),
}  # fmt: skip


@pytest.fixture
def plans(design, monkeypatch):
    """Says which clauses the bots have no plan for, whatever they can really see."""
    rules, unseen = design.batch().rules, []

    def planned(_, state):
        return [each.text not in unseen for each in rules.objectives(state)]

    monkeypatch.setattr(type(rules.tactics), "planned", planned)
    return unseen


@pytest.mark.parametrize("name", PLANTED)
def test_the_first_finding_names_the_planted_cause(design, plans, name):
    changes, headline = PLANTED[name]
    first = summary(simulate(design.batch(10, VETERANS, changes=changes)))["findings"][0]
    assert first["text"].casefold().startswith(headline.casefold()), first


def test_no_plan_is_said_first_and_then_nothing_is_called_unbalanced(design, plans):
    batch = design.batch(12, changes={"turns": 1})
    assert any("goes to the Heroes" in str(f) for f in Explanation(simulate(batch)).findings)
    plans.append(batch.rules.objectives(batch.rules.start(0)[0])[0].text)
    data = summary(results := simulate(batch))
    assert data["findings"][0]["text"].startswith(f"The bots have no plan for “{plans[0]}”.")
    assert [each["planned"] for each in data["objectives"]] == [False, True, True]
    assert not any(word in str(data["findings"]) for word in ("to the Heroes", "too short"))
    assert b"(no plan)" in report(results)


def test_steps_are_counted_as_the_replays_have_them(design):
    results = simulate(design.batch(8, VETERANS))
    ends = [results.rules.objectives(results.batch.replayed(row).state) for row in results.rows]
    for place, objective in enumerate(summary(results)["objectives"]):
        assert objective["side"] == ends[0][place].side
        assert objective["reached"]["value"] == sum(end[place].met for end in ends) / 8
    found, escape = Explanation(results).clauses[0].steps
    assert found.games >= sum(end[0].milestones[0][1] for end in ends) >= escape.games
    turns = sorted(row.turns for row in results.rows if row.result == "heroes")
    assert [turn for turn, tally in escape.by_turn.items() for _ in range(tally.games)] == turns


def test_what_holds_from_the_start_counts_only_if_it_lasts(design):
    victory = {"all": [{"not": {"turn": {"at-least": 2}}}, {"dead": "thak"}]}
    changes = GENTLE | {"victory": {"heroes": victory}, "exits": [], "turns": 2}
    kept, _ = summary(simulate(design.batch(3, changes=changes)))["objectives"]
    assert kept["reached"]["value"] == 0


def test_heroes_who_flee_are_no_progress_for_the_overlord(design):
    party = [{"hero": hero, "at": "ford"} for hero in ("conan", "belit")]
    changes = {"heroes": party, "victory.overlord": {"heroes-left": 0}, "turns": 1}
    results = simulate(design.batch(2, changes=changes))
    (last_stand,) = (each for each in Explanation(results).clauses if each.side == "overlord")
    assert last_stand.steps == [last_stand.goal]


def test_a_cases_milestones_are_learnt_from_its_games():
    results = simulate(Batch(open_source("drowned-manor"), RANDOM, 1))
    assert "Information Gathered" in Explanation(results).clauses[0].steps[0].label


def made_up(design, *groups, won_at_once=0):
    """Each group is a number of games of four turns, their winner, and what they all count."""
    results = Results(design.batch())
    for seed in range(won_at_once):
        results.add(Played(Row(seed + 1, 1, "heroes", "heroes", 1, 0, (), (), b""), {}))
    for games, winner, *keys in groups:
        for _ in range(games):
            row = Row(len(results.rows) + 1, 1, winner, winner, 4, 0, (), (), b"")
            results.add(Played(row, dict.fromkeys(keys, 1)))
    return [str(finding) for finding in Explanation(results).influences]


def test_a_turning_point_needs_evidence(design):
    thak, conan = (Measure.SO_FAR, "2", "dead", "thak"), (Measure.SO_FAR, "1", "hurt", "conan")
    groups = (18, "heroes", thak, conan), (2, "overlord", thak), (10, "heroes")
    assert made_up(design, *groups, (30, "overlord", conan)) == [
        "Games turn most on whether Thak is dead by turn 2. "
        "If so, the Heroes win 90% (20 games); if not, 25% (40 games)."
    ]
    [said] = made_up(design, *groups, (30, "overlord", conan), won_at_once=5)
    assert said.endswith("25% (40 games). That leaves out 5 games that had ended by then.")
    assert made_up(design, *groups, (4, "overlord", conan)) == []


@pytest.mark.parametrize(("wins", "said"), [(4, "decides much: up to 60 points"), (14, "no clear")])
def test_how_much_the_deal_decides(design, wins, said):
    top, bottom = (Measure.DEAL, "0", "it is on top"), (Measure.DEAL, "1", "it is not")
    groups = (16, "heroes", top), (4, "overlord", top), (wins, "heroes", bottom)
    (text,) = made_up(design, *groups, (20 - wins, "overlord", bottom))
    assert said in text


def test_the_deal_is_where_the_last_prize_lies():
    rules = Batch(open_source("yaras-trap"), RANDOM, 1).rules
    for seed in range(8):
        state = rules.start(seed)[0]
        deal = rules.balance.deal(state)
        assert state.deck[deal.rank] == CROWN not in state.deck[deal.rank + 1 :]


def test_the_command_leads_with_the_cause_and_lists_the_clauses(design, plans, capsys):
    command = ["simulate", str(design.path), "-n10", "--jobs=1", "--heroes=random", "--set=turns=1"]
    main([*command, "--json"])
    data = json.loads(capsys.readouterr().out)
    main(command)
    lines = capsys.readouterr().out.splitlines()
    assert lines[3] == data["findings"][0]["text"]
    assert all(any(each["text"] in line for line in lines[5:]) for each in data["objectives"])
    assert {"side", "text", "reached", "planned"} <= set(data["objectives"][0])
