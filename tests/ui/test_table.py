import os
import signal

import pygame
import pytest

from game import library
from game.ai import bot
from game.core.events import Moved, Secret
from game.ui import navigation
from game.ui.bot_worker import BackgroundBotWorker, BotWorker
from game.ui.play import Guide, Session, Table
from game.ui.play.game_log import GameLog
from game.ui.play.play_scene import PlayScene
from game.ui.play.replay_scene import ReplayScene
from game.ui.screens.game_over import GameOverDialog
from tests.ui.driver import Driver
from tests.ui.plain import first, give, take_stance


def test_what_is_shown_waits_for_the_animation(driver, sit):
    scene = sit()
    take_stance(driver)
    game, before = scene.session.game, scene.table.state
    move = first(game, "move")
    _, model, area, *_ = move.split()
    start = scene.board.place(model)
    give(driver, move, settle=False)
    assert game.history[-1].command == move
    assert scene.table.state is before
    assert not scene.live
    trail = set()
    while scene.animator.playing:
        trail |= {pose.point for pose in scene.board.poses.values()}
        driver.step()
    assert len(trail - {start, scene.board.place(model)}) > 10
    assert scene.board.tokens[model].area == area
    assert game.rules.snapshot(scene.table.state) == game.rules.snapshot(game.state)


@pytest.mark.parametrize("scenario", ["yaras-trap", "drowned-manor"])
def test_a_hurried_frame_paints_every_pixel(driver, scenario):
    navigation.play(
        driver.app, library.new(scenario, 1), {"heroes": "random", "overlord": "random"}
    )
    screen, stain = driver.app.window.get_surface(), (255, 0, 255)
    for _ in range(40):
        driver.ui.fill(driver.ui.box.inset(-1), stain)
        if driver.step(0.2) and not driver.ui.behind:
            assert pygame.mask.from_threshold(screen, stain, (1, 1, 1)).count() == 0


def test_a_skip_never_answers_the_next_prompt(driver, sit):
    scene = sit(overlord="random")
    take_stance(driver)
    delegate = driver.position("delegate")
    give(driver, first(scene.session.game, "move"), settle=False)
    played = len(scene.session.game.history)
    driver.click_at(delegate, settle=False)
    assert not scene.animator.playing
    driver.click_at(delegate, settle=False)
    driver.key("ctrl+d", settle=False)
    driver.settle()
    assert len(scene.session.game.history) == played
    driver.click_at(delegate)
    assert len(scene.session.game.history) > played


def test_one_key_skips_the_rest_of_the_bots_turn(driver, sit):
    scene = sit(overlord="veteran")
    game = scene.session.game
    take_stance(driver)
    give(driver, "end", settle=False)
    driver.step(0.35)
    driver.key("space", settle=False)
    for _ in range(200):
        assert not scene.animator.playing
        driver.step(0)
    assert scene.live
    assert any(step.seat == "overlord" for step in game.history)


def test_a_decision_of_several_commands_is_undone_and_redone_as_one(driver, sit):
    scene = sit()
    take_stance(driver)
    game, lines = scene.session.game, list(scene.log.lines)
    ahead = game.copy()
    for _ in range(2):
        ahead.play(first(ahead, "move"))
    scene.play(*(step.command for step in ahead.history[-2:]))
    driver.settle()
    assert game.history == ahead.history
    driver.key("ctrl+z")
    assert game.history == ahead.history[:-2]
    assert scene.log.lines == lines
    driver.click("redo")
    assert game.history == ahead.history


def test_a_hint_gives_a_reason_and_can_be_followed(driver, sit):
    scene = sit()
    driver.key("h")
    hint = scene.session.hint
    assert hint.reason
    driver.click("hint:follow")
    assert scene.session.game.history[0].command == hint.commands[0]
    assert scene.session.hint is None


def guided(driver, guide):
    """At the plain table, as in a tutorial."""
    driver.menu()
    session = Session(library.new("yaras-trap", 1), {"overlord": "human"}, driver.app.bot_worker)
    return driver.open(PlayScene(driver.app, session, Table, guide=guide))


def test_a_guide_stops_a_legal_command(driver):
    class Strict(Guide):
        def admit(self, commands):
            return "not in this lesson"

    scene = guided(driver, Strict)
    take_stance(driver)
    assert scene.session.game.history == []
    assert driver.toasts == ["Not in this lesson"]


@pytest.mark.parametrize(("overlord", "covered"), [("human", True), ("random", False)])
def test_a_secret_choice_is_covered_only_at_a_shared_screen(driver, sit, overlord, covered):
    class Secretive(Table):
        def secret(self):
            return True

    sit(table=Secretive, overlord=overlord)
    assert (driver.names() == ["uncover"]) is covered
    if covered:
        driver.click("uncover")
    assert "commands" in driver.names(usable=True)


@pytest.mark.parametrize(("viewer", "told"), [("overlord", 1), ("heroes", 0), (None, 0)])
def test_the_chronicle_keeps_secrets(viewer, told):
    class Teller:
        def narrate(self, event):
            return "She is in the north hut."

    log = GameLog(Teller(), viewer)
    log.add(Secret("overlord"))
    assert len(log.lines) == told


def test_the_chronicle_tells_a_walk_as_one_line():
    class Teller:
        def narrate(self, event):
            return f"{event.model} {event.area}"

    log = GameLog(Teller(), None)
    for step in ("ann 1 open", "ann 2 flap", "ann 3 leap", "ann 4 open", "bo 5 open", "bo 6 open"):
        model, area, via = step.split()
        log.add(Moved(model, "", area, via))
    assert [line.text for line in log.lines] == ["ann 2", "ann 3", "ann 4", "bo 6"]


def test_a_lesson_has_no_bot_to_lean_on_and_ends_on_what_to_do_next(driver):
    scene = guided(driver, Guide)
    assert not {"hint", "delegate"} & set(driver.names())
    for seat in scene.session.players:
        scene.reseat(seat, "random")
    driver.settle()
    driver.click("lessons")
    assert driver.names("tutorial:")
    assert scene not in driver.app.scenes


def test_hotseat_recaps_the_turn_that_has_just_ended(driver, sit):
    scene = sit()
    take_stance(driver)
    give(driver, first(scene.session.game, "move"))
    moved = scene.log.lines[-1]
    give(driver, "end")
    assert scene.recapping
    driver.key("l")
    assert moved.text in driver.scene.text


def test_the_end_counts_every_die_and_offers_to_swap_sides(driver, sit):
    scene = sit(heroes="random", overlord="novice")
    ending, history = driver.scene, scene.session.game.history
    assert isinstance(ending, GameOverDialog)
    faces = [face for step in history for face in step.rolled]
    assert sum(luck.dice for luck in ending.summary.luck.values()) == len(faces) > 0
    assert sum(luck.rolled for luck in ending.summary.luck.values()) == sum(faces)
    driver.click("swap", settle=False)
    assert driver.scene.session.players == {"heroes": "novice", "overlord": "random"}
    assert scene not in driver.app.scenes


def test_a_replay_is_scrubbed_and_taken_over(driver, sit):
    finished = sit(heroes="random", overlord="random").session.game
    driver.click("replay")
    replay = driver.scene
    assert isinstance(replay, ReplayScene)
    driver.click("timeline")
    assert replay.step == pytest.approx(len(finished.history) / 2, abs=1.5)
    driver.key("[")
    assert replay.step in replay.turns
    driver.key(".")
    driver.click("take-over")
    driver.click("take:all")
    assert driver.scene.live
    assert driver.scene.session.game.history == finished.history[: replay.step]
    driver.click("delegate")
    assert len(replay.session.game.history) == replay.step


def test_a_bot_in_another_process_chooses_as_it_does_here_even_after_a_kill(driver):
    game = library.new("yaras-trap", 3)
    for _ in range(5):
        game.play(bot("novice", 1).choose(game))
    bot_worker = BackgroundBotWorker()
    try:
        expected = driver.app.bot_worker.ask(game, "veteran").result()
        assert bot_worker.ask(game, "veteran").result(60) == expected
        for walk in (-1, -2):  # Only the steps that differ are sent, after an undo too.
            moved = game.copy()
            moved.play(game.legal()[walk])
            here = BotWorker().ask(moved, "random").result()
            assert bot_worker.ask(moved, "random").result(60) == here
        bot_worker.process.kill()
        assert bot_worker.ask(game, "veteran").result(60) == expected
    finally:
        bot_worker.close()


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs to suspend a process")
def test_the_window_answers_however_long_the_master_thinks():
    bot_worker, game = BackgroundBotWorker(), library.new("yaras-trap", 1)
    with Driver((960, 540), bot_worker) as driver:
        bot_worker.ask(game, "random").result(60)
        os.kill(bot_worker.process.pid, signal.SIGSTOP)
        scene = navigation.play(driver.app, game, {"heroes": "master"})
        for _ in range(3):
            driver.step()
        assert scene.session.thinking
        driver.post(pygame.MOUSEMOTION, pos=(300, 200))
        driver.post(pygame.MOUSEWHEEL, x=0, y=1)
        assert driver.step()
        assert scene.board.zoom == 1
        driver.click("menu")
        driver.click("player:heroes:human")
        driver.click("resume")
        assert scene.live
