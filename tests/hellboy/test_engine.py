"""Whole games: secrets, saves, undo, the sandbox and the bots."""

import json
import os
import random
from collections import Counter

import pytest
from pydantic import ValidationError

import game
from game import library
from game.core.errors import FaultyData, IllegalCommand
from game.core.events import Ended
from game.hellboy.commands import GRAMMAR
from game.hellboy.dice import REROLL
from game.hellboy.events import CardDrawn
from game.hellboy.queries.previews import preview
from game.hellboy.state import Deck
from game.hellboy.text.prompts import label
from tests.hellboy.support import CASES, EVERYONE, of, random_steps, roll

GAMES = int(os.environ.get("YOGAH_RANDOM_GAMES", "18"))
TEAMS = (EVERYONE[:2], EVERYONE[1:], EVERYONE)


def games(case, number):
    sources = [library.open_source(case, {"team": team}) for team in TEAMS]
    return (library.start(sources[seed % len(TEAMS)], seed) for seed in range(number))


def planned_steps(g):
    """Follows the best plan to the end, yielding each command's events."""
    while not g.outcome:
        for command in max(g.rules.tactics.plans(g.state), key=lambda plan: plan.gain).commands:
            assert command in g.legal()
            yield g.play(command)


def with_other_secrets(g):
    """The same game to look at, with each deck upside down, the other threat and other dice."""
    swap = {"counting-fingers": "thirteenth-chime", "thirteenth-chime": "counting-fingers"}
    twin = g.copy()
    twin.state.chance.value ^= 0xBADC0FFEE
    for name, (cards, drawn) in g.state.decks.items():
        twin.state.decks[name] = Deck(tuple(swap.get(card, card) for card in cards[::-1]), drawn)
    return twin


@pytest.mark.parametrize("case", CASES)
def test_random_games_end_cleanly(case):
    for g in games(case, GAMES):
        features = g.rules.features()
        for events in random_steps(g, g.seed):
            state = g.state
            assert state.turn < 40
            assert all(state.space(model.area) >= 0 for model in state.enemies.values())
            assert all(state.space(a.area) >= 0 <= a.cubes for a in state.agents.values())
            assert len(set(g.legal())) == len(g.legal()) != 1 or g.legal() == ["end"]
            assert not (of(CardDrawn, events) and g.can_undo)
            for event in events:
                g.rules.narrate(event)
                if use := event.uses():
                    assert use[1] in features[use[0]]
        assert events[-1] == Ended(g.outcome.winner, g.outcome.reason)
        g.verify()


@pytest.mark.parametrize("case", CASES)
def test_every_legal_command_parses_previews_and_has_words(case):
    (g,) = games(case, 1)
    for _ in planned_steps(g):
        assert g.rules.prompt(g.state)
        for command in g.legal()[::3]:
            assert g.rules.parse(g.state, command.upper()) is command
            assert label(g.state, command)
            if ahead := preview(g.rules, g.state, command).forecast:
                assert all(sum(each.odds) == pytest.approx(1) for each in ahead.targets)


def test_any_other_command_is_refused_with_a_reason():
    chooser = random.Random(1)
    g = game.new(CASES[0], seed=3, changes={"team": EVERYONE})
    defs = g.state.defs
    words = [
        *defs.board.areas,
        *defs.rooms,
        *defs.actions_by_id,
        *defs.parts.items,
        *defs.case.points,
    ]
    for _ in random_steps(g, 3):
        for _ in range(0 if g.outcome else 8):
            names = [*words, *[*EVERYONE, *g.state.enemies, "swarm", "1"] * 4]
            rest = chooser.choices(names, k=chooser.randrange(3))
            typed = " ".join([chooser.choice(list(GRAMMAR.verbs)), chooser.choice(EVERYONE), *rest])
            try:
                assert g.rules.parse(g.state, typed) in g.legal()
            except IllegalCommand as error:
                assert len(str(error)) > 10


def test_views_samples_and_plans_do_not_depend_on_secrets():
    g = game.new(CASES[0], seed=5)
    rules = g.rules
    for step, _ in enumerate(planned_steps(g)):
        if step % 3 or g.outcome:
            continue
        twin = with_other_secrets(g)
        assert json.dumps(twin.view("heroes")) == json.dumps(g.view("heroes"))
        assert twin.view("overlord") == g.view("overlord")
        assert rules.tactics.plans(twin.state) == rules.tactics.plans(g.state)
        assert len({rules.tactics.evaluate(one.state, "heroes") for one in (g, twin)}) == 1
        sample, other = (rules.resample(one.state, "heroes", 7) for one in (g, twin))
        assert rules.snapshot(sample) == rules.snapshot(other)
        assert rules.view(sample, "heroes") == g.view("heroes")


def test_a_sample_deals_either_threat_and_drops_rigged_dice():
    g = game.new(CASES[0], seed=5)
    g.rig([1])
    samples = [g.rules.resample(g.state, "heroes", seed) for seed in range(20)]
    cards = Counter(card for sample in samples for card in sample.decks["doom"].cards)
    assert (
        cards["counting-fingers"] + cards["thirteenth-chime"] == 20 > cards["counting-fingers"] > 0
    )
    assert not any(sample.chance.rigged for sample in samples)


def test_planning_leaves_the_game_as_it_was():
    g = game.new(CASES[1], seed=2)
    for _ in zip(range(40), planned_steps(g), strict=False):
        before = g.rules.snapshot(g.state)
        assert all(plan.reason.endswith(".") for plan in g.rules.tactics.plans(g.state))
        assert g.rules.snapshot(g.state) == before


@pytest.mark.parametrize("case", CASES)
def test_following_the_plans_wins_some_games(case):
    endings = (list(planned_steps(g))[-1][-1] for g in games(case, 12))
    assert any(ending.winner == "heroes" for ending in endings)


def test_the_best_plan_finishes_the_boss_rather_than_a_minion(table):
    g = table(a=["porch"])
    g.edit(f"set case doom {g.state.defs.case.doom}")
    while "end" not in g.legal():
        g.play(g.legal()[0])
    g.edit("place drowned-lord porch")
    g.edit("set drowned-lord life 2")
    best = max(g.rules.tactics.plans(g.state), key=lambda plan: plan.gain)
    assert "on the Drowned Lord" in best.reason
    assert "to finish it" in best.reason


def test_a_cornered_agent_keeps_a_cube_to_fight_back(table):
    g = table(abe="jetty", hellboy="altar", d=["jetty"])
    g.edit("set abe life 3")
    g.play("end")
    assert game.bot("veteran", 1).advise(g).commands[-1] == "roll"


def test_a_door_is_not_opened_with_the_teams_last_cube(table):
    g = table(hellboy="porch", abe="porch", closed=["great-hall"])
    assert game.bot("veteran", 1).choose(g).startswith("explore")
    g.edit("set abe cubes 0")
    g.edit("set hellboy cubes 1")
    assert game.bot("veteran", 1).choose(g) == "end"


@pytest.mark.parametrize("case", CASES)
def test_a_snapshot_between_any_two_commands_restores_the_same_state(case):
    *_, g = games(case, 3)
    for _ in planned_steps(g):
        restored = g.rules.restore(json.loads(json.dumps(g.rules.snapshot(g.state))))
        restored.chance = g.state.chance
        assert restored == g.state


def test_a_game_saved_in_the_middle_of_a_test_plays_on_alike(table, tmp_path):
    g = table(d=["porch"])
    roll(g, "fight hellboy drowned-butler-1", 0, 3, 1, REROLL)
    g.save(tmp_path / "mid.json")
    loaded = game.load(tmp_path / "mid.json")
    assert loaded.legal() == g.legal()
    assert list(random_steps(loaded, 1)) == list(random_steps(g, 1))


def leaves(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from leaves(value)


def test_a_damaged_snapshot_is_refused_or_plays_on():
    chooser = random.Random(2)
    g = game.new(CASES[0], seed=2, changes={"team": EVERYONE})
    junk = [None, "", "nave", "abe", "sexton", "end", -1, 7, 10**30, True, [], {}, ["x"]]
    refused = 0
    for _ in random_steps(g, 2):
        for _ in range(3):
            snapshot = g.rules.snapshot(g.state)
            owner, key = chooser.choice(list(leaves(snapshot)))
            owner[key] = chooser.choice(junk)
            try:
                state = g.rules.restore(snapshot)
            except (FaultyData, ValidationError):
                refused += 1
                continue
            for _ in range(8):
                if not state.outcome:
                    g.rules.prompt(state)
                    g.rules.apply(state, chooser.choice(g.rules.legal(state)))
    assert refused > 100


def test_undo_takes_back_moves_and_cubes_but_not_a_roll(table):
    g = table(d=["jetty"])
    before = g.view("heroes")
    g.edit("set hellboy cubes 4")
    for command in ("move hellboy jetty", "fight hellboy drowned-butler-1", "boost hellboy"):
        g.play(command)
    while g.can_undo:
        g.undo()
    assert g.view("heroes") == before
    g.play("shoot abe drowned-butler-1")
    g.play("roll")
    assert not g.can_undo


def test_the_first_move_of_a_case_can_be_undone():
    g = game.new(CASES[0], seed=1)
    g.play("move abe jetty")
    assert g.can_undo


def test_sandbox_edits_replay():
    g = game.new(CASES[0], seed=1)
    for edit in (
        "place abe jetty",
        "place fen-hound-2 porch",
        "place clue jetty",
        "set abe life 2",
    ):
        g.edit(edit)
    pieces = {piece.id: (piece.area, piece.life) for piece in g.rules.pieces(g.state)}
    assert pieces == {"hellboy": ("porch", 13), "abe": ("jetty", 2), "fen-hound-2": ("porch", 3)}
    g.verify()


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        ("dance", "an edit is"),
        ("place abe nave", "unexplored"),
        ("place ghost porch", 'no model or token "ghost"'),
        ("place clue ossuary", 'no area "ossuary"'),
        ("set abe life -1", "from 0 to 11"),
        ("set abe gems 1", "choose from life, cubes, track"),
    ],
)
def test_an_impossible_edit_is_refused(edit, reason):
    with pytest.raises(IllegalCommand, match=reason):
        game.new(CASES[0], seed=1).edit(edit)
