"""The review's screen. YOGAH_MONKEY=20000 gives the monkey's long run."""

import os
import random
import time
from contextlib import closing

import pytest

import game
from game.record import Aid, add_result, read_record, result_of
from game.review import Cause, Moment, Review, reviews
from game.ui import navigation
from game.ui.bot_worker import BackgroundBotWorker, Job
from game.ui.play.play_scene import PlayScene
from game.ui.review import ReviewScene
from tests.review.conftest import quick_review
from tests.ui.driver import Driver
from tests.ui.test_monkey import Hasty, act

ACTIONS = int(os.environ.get("YOGAH_MONKEY", "240")) // 12
PLAYERS = {"heroes": "human", "overlord": "novice"}


class Idle:
    """A job whose reviews the test supplies."""

    latest, failure, is_closed = None, "", False

    def __init__(self, worker, kind, game, work):
        self.seats, self._told = work.keywords["seats"], (None, "")

    def poll(self):
        told, self._told = self._told, (self.latest, self.failure)
        return told != self._told

    def cancel(self):
        self.is_closed = True


@pytest.fixture
def d(monkeypatch):
    monkeypatch.setattr("game.ui.review.scene.Job", Idle)
    with Driver((960, 540), Hasty()) as driver:
        driver.menu()
        yield driver


def open_review(d, g, found=None):
    navigation.review(d.app, g, PLAYERS)
    d.scene.job.latest = found
    d.settle()
    return d.scene


def test_a_moment_is_shown_played_both_ways_and_tried_again(d, pit):
    scene = open_review(d, pit)
    assert scene.job.seats == ["heroes"] and not d.names("moment:")
    assert d.spot("take-over").refusal
    scene.job.latest = quick_review(pit)
    d.settle()
    d.click("moment:1")
    assert scene.step == 1 and scene.caption()[2] == "A choice cost you about 100 points"
    d.click("watch")
    assert scene.step == scene.chosen.end
    d.click("better")
    assert scene.session.game.history[1].command == scene.chosen.better[0]
    d.click("take-over")
    session = d.scene.session
    assert isinstance(d.scene, PlayScene) and session.players == PLAYERS
    assert session.aids == {Aid.RETRY}
    assert session.game.view("heroes") == pit.at(1).view("heroes")
    assert session.game.state.chance.value != pit.at(1).state.chance.value
    d.app.home()
    assert scene.job.is_closed


def test_a_game_that_is_reviewed_before_its_end_counts_apart(d, pit):
    open_review(d, pit.at(1))
    add_result(result_of(pit, PLAYERS, ()))
    assert read_record().results[0].aids == (Aid.REVIEW,)


def test_the_graph_scrubs_the_replay(d, pit):
    scene = open_review(d, pit, next(reviews(pit)))
    x, y = d.position("timeline")
    d.drag((x, y + 20), (0, y))
    assert scene.step == 0
    d.drag((x, y + 20), (959, y))
    assert scene.step == scene.last


def test_a_review_that_fails_says_so(d, pit):
    open_review(d, pit).job.failure = "its process was ended"
    d.settle()
    assert d.tip("failure").text == "its process was ended"


def test_the_bots_process_reviews_and_still_answers_meanwhile(pit):
    with closing(BackgroundBotWorker()) as worker:
        job, deadline = Job(worker, "review", pit, reviews), time.monotonic() + 120
        while not job.poll() and time.monotonic() < deadline:
            time.sleep(0.01)
        assert not job.failure and job.latest.chances[-1] == (pit.step_count, 1, 0)
        assert worker.ask(pit.at(1), "veteran").result(120).commands[0] in pit.at(1).legal()
        assert job.latest.progress < 1


@pytest.mark.parametrize("scenario", ["conan-heroes", "hut-on-hens-legs"])
def test_a_monkey_causes_no_error(d, scenario):
    chance, g = random.Random(int(os.environ.get("YOGAH_MONKEY_SEED", "1"))), game.new(scenario, 1)
    while g.seat and g.step_count < 30:
        g.play(chance.choice(g.legal()))
    first = next(reviews(g))

    def moment(cause):
        step = chance.randrange(g.step_count)
        there = g.at(step)
        better = (chance.choice(there.legal()),) if cause.is_choice else ()
        return Moment(cause, step, step + 1, 1, there.seat, -0.3, "words " * 30, better)

    for _ in range(ACTIONS):
        if not isinstance(d.scene, ReviewScene):
            d.app.home()
            open_review(d, g, first)
        if chance.random() < 0.2:
            moments = sorted(map(moment, Cause), key=lambda each: each.step)
            d.scene.job.latest = Review(first.chances, tuple(moments), chance.choice((0.5, 1)))
            d.settle()
            d.key(chance.choice("12345"))
            d.key(chance.choice("wg"), settle=False)
        act(d, chance)
