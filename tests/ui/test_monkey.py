"""Random clicks, keys and resizes. YOGAH_MONKEY=20000 gives the long run."""

import os
import random
import secrets
from collections import Counter
from functools import cache
from itertools import cycle

import pygame
import pytest

from game import library
from game.record import add_result, result_of
from game.ui import navigation
from game.ui.board import picture
from game.ui.bot_worker import BotWorker
from game.ui.play.play_scene import PlayScene
from game.ui.play.table_scene import TableScene
from game.ui.screens.file_browser import FileBrowser
from tests.ui.driver import Driver

ACTIONS = int(os.environ.get("YOGAH_MONKEY", "240"))
GAMES = ("conan", "hellboy")
STORY = {"Prologue", "Briefing", "GameOverDialog", "RecordDialog"}
MENUS = {
    *["TitleScene", "ScenarioScene", "TutorialList", "FileBrowser", "SaveList", "SettingsDialog"],
    *["KeyList", "PauseMenu", "Reference", "Question", "Message", "Popup", "ReplayScene"],
}
SIZES = [(960, 540), (1280, 720), (1000, 900), (1500, 600)]
KEYS = [
    *"abcdefghijklmnopqrstuvwxyz123+-,.[]",
    *["tab", "return", "space", "up", "down", "left", "right", "escape"] * 3,
    *["shift+tab", "shift+return", "shift+left", "shift+down", "page up", "page down", "home"],
    *["ctrl+z", "ctrl+y", "ctrl+d", "ctrl+s", "ctrl+v", "ctrl+backspace", "backspace", "end"],
    *["f1", "f2", "f3", "f4", "f10", "f11"],
]


class Hasty(BotWorker):
    def ask(self, game, bot, explain=False):
        return super().ask(game, "novice", explain)


def act(driver, chance):
    width, height = driver.app.window.size

    def anywhere():
        return (chance.randrange(width), chance.randrange(height))

    def usable():
        spots = [driver.spot(name) for name in driver.names(usable=True)]
        x, y = chance.choice([spot.point for spot in spots if spot.box.w])
        return (round(x * width / driver.ui.box.w), round(y * width / driver.ui.box.w))

    # Mostly it waits, but sometimes the next action comes in the middle of an animation.
    roll, waits = chance.random(), chance.random() < 0.7
    if not isinstance(driver.scene, PlayScene) and chance.random() < 0.2:
        driver.key("escape", settle=waits)  # Or it would spend its life in the menus.
    elif roll < 0.5:
        driver.click_at(usable(), settle=waits)
    elif roll < 0.6:
        driver.click_at(anywhere(), chance.choice((1, 1, 2, 3)), settle=waits)
    elif roll < 0.85:
        driver.key(chance.choice(KEYS), settle=waits)
    elif roll < 0.96:
        driver.post(pygame.MOUSEMOTION, pos=chance.choice((usable, anywhere))())
        driver.post(pygame.MOUSEWHEEL, x=0, y=chance.choice((-1, 0, 1)))
        driver.step(0.1)
    elif roll < 0.98:
        driver.drag(anywhere(), anywhere())
    elif roll < 0.99:
        driver.type(chance.choice(("a", "é/", "\0", "😀", " ")))
    else:
        driver.resize(*chance.choice(SIZES))


def assert_not_stuck(driver):
    """From any scene Escape leads to a game or the menu, and a game can go on."""
    for _ in range(12):
        driver.settle()
        scene = driver.scene
        if isinstance(scene, PlayScene) and scene.live and not scene.special:
            before = len(scene.session.game.history)
            driver.click("delegate")
            assert len(scene.session.game.history) > before
            return
        if len(driver.app.scenes) == 1:
            return
        if exits := {"uncover", "leave"} & set(driver.names()):
            driver.click(*exits)
        else:
            driver.key("escape")
    pytest.fail(f"stuck in {driver.app.scenes}")


def test_a_monkey_causes_no_error_and_never_gets_stuck(monkeypatch, home):
    # The lab, the editor and the review have tests of their own.
    for way in ("open_lab", "open_sandbox", "edit", "new_scenario", "review"):
        monkeypatch.setattr(navigation, way, lambda *_, **__: None)
    keep_the_browser_in(home, monkeypatch)
    # It changes boards far more often than a player, so all their pictures are kept.
    monkeypatch.setattr(picture, "_shipped_picture", cache(picture._shipped_picture))
    chance = random.Random(int(os.environ.get("YOGAH_MONKEY_SEED", "1")))
    monkeypatch.setattr(secrets, "randbelow", chance.randrange)  # the games' seeds
    monkeypatch.setattr(random, "choice", chance.choice)  # and their layouts
    visited, games = Counter(), cycle(GAMES)
    with Driver(SIZES[0], Hasty()) as driver:
        for number in range(ACTIONS):
            if not driver.app.scenes:
                driver.menu()
            if number % 80 == 0:
                assert_not_stuck(driver)
                if number < 160 or len(driver.app.scenes) == 1 or chance.random() < 0.3:
                    start_a_game(driver, chance, next(games))
            if number % 240 == 170:
                finish_a_game(driver, chance, next(games))
            if number % 240 == 200:
                open_from_the_menu(driver, "new", "scenario:yaras-trap", "record")
            if number % 240 == 215:
                open_from_the_menu(driver)
                name, people = "cursed-mirrors", {"heroes": "human", "overlord": "human"}
                navigation.begin(driver.app, name, library.new(name), people)
                driver.settle()
                visited.update(type(scene).__name__ for scene in driver.app.scenes[-2:])
            if number % 400 == 300:
                open_from_the_menu(driver)
            if driver.scene.busy and not isinstance(driver.scene, TableScene):
                driver.settle()  # Games are opened on a thread, and no two runs would be alike.
            scene = driver.scene
            visited[scene.about.game if isinstance(scene, PlayScene) else type(scene).__name__] += 1
            act(driver, chance)
    print(visited)
    assert min(visited[game] for game in GAMES) > ACTIONS / 50
    assert set(visited) >= STORY
    assert ACTIONS < 20_000 or set(visited) >= MENUS


def keep_the_browser_in(folder, monkeypatch):
    """Or it would roam the disk, and no two runs would be alike."""
    enter = FileBrowser._enter
    monkeypatch.setattr(
        FileBrowser,
        "_enter",
        lambda browser, path: enter(browser, path if path.is_relative_to(folder) else folder),
    )


def open_from_the_menu(driver, *names):
    driver.app.home()
    driver.settle()
    for name in names:
        driver.click(name)


def any_scenario(chance, game):
    return chance.choice([each.name for each in library.catalogue() if each.game == game])


def finish_a_game(driver, chance, kind):
    """It would seldom get to an ending by itself."""
    game = library.new(any_scenario(chance, kind), chance.randrange(1000))
    while not game.outcome:
        game.play("end" if "end" in game.legal() else chance.choice(game.legal()))
    players = {"heroes": "human", "overlord": chance.choice(("human", "novice"))}
    add_result(result_of(game, players, ()))
    open_from_the_menu(driver)
    driver.play(game, **players)


def start_a_game(driver, chance, game):
    open_from_the_menu(driver, "new", f"scenario:{any_scenario(chance, game)}")
    for seat in ("heroes", "overlord"):
        if driver.names(f"player:{seat}:"):
            driver.click(f"player:{seat}:{chance.choice(('human', 'human', 'novice'))}")
    while not isinstance(driver.scene, PlayScene) and "begin" in driver.names():
        driver.click("begin")
