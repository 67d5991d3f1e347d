"""What a review finds. No test depends on what a bot does with a given seed."""

import json
import random

import pytest

import game
from game.cli import main
from game.core.game import Step
from game.core.timeline import Timeline
from game.review import Cause, Effort, review, reviews, wording
from game.review.model import Model, Trail
from game.review.outlook import prospects
from tests.review.conftest import LITTLE, passively, played, quick_review

ESCAPE = """
turns: 1
heroes: [{hero: conan, at: well}]
victory: {heroes: {fled: {hero: conan}}}
"""
DUEL = """
turns: 1
heroes: [{hero: conan, at: shrine, wounds: 6, carries: [halberd]}]
victory: {heroes: {dead: captain}}
"""
SEARCH = """
turns: 1
heroes: [{hero: conan, at: well, wounds: 9}]
chests: {at: [well, shrine], deck: [kris, xuthals-crown], difficulty: 0}
victory: {heroes: {carries: xuthals-crown}}
"""


def said(moment, you=None):
    return moment.text({"heroes": "Heroes", "overlord": "Overlord"}, you)


def test_it_finds_a_planted_blunder(pit):
    found = quick_review(pit)
    [blunder] = found.moments
    assert (blunder.cause, blunder.step, blunder.seat) == (Cause.CHOICE, 1, "heroes")
    assert said(blunder, "heroes").startswith("A choice cost you about 100 points: Conan moves to")
    assert blunder.better[0] != "move conan green" and blunder.better[0] in pit.at(1).legal()
    assert found.chances[0].heroes > 0.7 and found.chances[-1].heroes == 0


def test_only_the_seats_asked_for_are_judged(pit):
    [moment] = quick_review(pit, "overlord").moments
    assert moment.cause is Cause.TURN and "Conan dies" in said(moment)


def test_it_finds_a_planted_missed_win_at_the_step_that_let_it_go(field):
    g = passively(played(field(ESCAPE), "move conan ford", "end"))
    found = quick_review(g)
    [missed] = found.moments
    assert (missed.cause, missed.step) == (Cause.MISSED_WIN, 2)
    assert said(missed).startswith("The Heroes had a sure win: Conan flees by")
    assert played(g.at(2), *missed.better).outcome.winner == "heroes"
    assert {each.step: each.heroes for each in found.chances}[2] == 1


@pytest.mark.parametrize("commands", [["move conan ford"], ["move conan ford", "flee conan"]])
def test_a_win_that_was_taken_or_is_still_there_is_not_missed(field, commands):
    found = quick_review(played(field(ESCAPE), *commands))
    assert found.moments and not any(each.cause.is_choice for each in found.moments)


def test_a_good_move_that_rolled_badly_is_not_blamed(field):
    g = field(DUEL)
    g.rig([0] * 7)
    passively(played(g, "melee conan captain gems=5 with=halberd"))
    [moment] = quick_review(g).moments
    assert (moment.cause, moment.step) == (Cause.DICE, 1) and moment.swing < -0.5
    assert said(moment, "overlord").startswith("The dice gave you")
    assert "Conan strikes Captain" in said(moment, "heroes")


def test_giving_up_with_a_fair_chance_left_is_blamed(field):
    g = passively(field(DUEL.replace("wounds: 6, carries: [halberd]", "wounds: 6")))
    [moment] = quick_review(g).moments
    assert moment.cause is Cause.CHOICE and "melee conan captain" in moment.better[-1]


def test_the_account_of_a_turn_says_whom_it_killed(field):
    g = field(DUEL)
    g.rig([3] * 5)
    timeline = Timeline(passively(played(g, "melee conan captain gems=3 with=halberd")))
    told = wording.deeds(timeline, 1, timeline.last, "heroes")
    assert told == "Conan strikes Captain with Halberd; Captain dies"


def test_a_poor_move_that_rolled_well_is_luck(field):
    g = field(DUEL.replace("wounds: 6, carries: [halberd]", "wounds: 8"))
    g.rig([3] * 3)
    passively(played(g, "melee conan captain gems=3"))
    assert g.outcome.winner == "heroes"
    [moment] = quick_review(g).moments
    assert moment.cause is Cause.DICE and moment.swing > 0.5


def test_the_outlook_tells_a_sure_win_from_a_likely_one_and_from_none(field):
    def outlook(lines):
        return dict([*prospects(field(lines), "heroes")][-1])

    assert outlook(ESCAPE)["heroes"] is None
    assert 2 <= outlook(DUEL)["heroes"] <= 8
    assert outlook(DUEL.replace("turns: 1", "turns: 5").replace("at: shrine", "at: road")
                   .replace("wounds: 6", "wounds: 10")) == {}  # fmt: skip


def test_it_knows_nothing_of_what_is_hidden(field):
    games = {g.state.deck: g for g in (field(SEARCH, seed) for seed in range(8))}
    one, other = (quick_review(passively(g)) for g in games.values())
    assert one == other


def test_a_game_that_has_not_begun_has_a_chance_and_a_moment():
    first = next(reviews(game.new("yaras-trap", 1)))
    assert [each.step for each in first.chances] == [0] and len(first.moments) == 1
    assert first.progress < 1


def test_a_history_is_reviewed_as_far_as_it_replays(field):
    g = field(ESCAPE)
    g.history = [*g.history, Step("heroes", "fly conan")]
    assert quick_review(g).chances[-1].step == 1


@pytest.mark.parametrize("scenario", ["conan-overlord", "drowned-manor"])
def test_any_game_gets_a_chance_for_each_turn_and_moments_in_order(scenario):
    g, chooser = game.new(scenario, 3), random.Random(3)
    for number in range(9):
        if g.seat:
            g.play(chooser.choice(g.legal()))
        if number == 5:
            g.reshuffle("heroes", 1)
    found = review(g, effort=Effort(chances=1, choices=1, rerolls=1))
    assert {each.step for each in found.chances} >= {0, *Timeline(g).turns, g.step_count}
    assert all(0 <= each.heroes <= 1 for each in found.chances)
    steps = [each.step for each in found.moments]
    assert steps and steps == sorted(steps)


def test_the_model_learns_what_tells_and_ignores_what_does_not():
    chooser = random.Random(1)
    leads = [chooser.gauss(0, 1) for _ in range(200)]
    trails = [
        Trail([{"lead": lead, "evaluation": chooser.random()}], lead + chooser.gauss(0, 0.5) > 0)
        for lead in leads
    ]
    model = Model(trails, [])
    assert model.of({"lead": 1.5, "evaluation": 0.1}) > 0.75
    assert model.of({"lead": -1.5, "evaluation": 0.9}) < 0.25


def test_the_command_prints_the_same_review_every_time(pit, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("game.cli.review.reviews", lambda g, seats: reviews(g, seats, LITTLE))
    pit.save(path := tmp_path / "save.json")
    printed = []
    for flags in (["--json"], ["--json"], []):
        assert main(["review", str(path), *flags]) == 0
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1]
    data = json.loads(printed[0])
    assert data["chances"][-1] == {"step": pit.step_count, "turn": 1, "heroes": 0}
    [moment] = data["moments"]
    assert moment.keys() == {"step", "text"} and moment["text"] in printed[2]
