"""The board has most of the window, and nothing is laid over the models."""

import math
import os
import threading

import pygame
import pytest

import game
from game import library
from game.ui import navigation
from game.ui.board import overlays
from game.ui.kit import Box, clamp
from game.ui.kit.canvas import Canvas
from game.ui.play.table_scene import TableScene
from tests.ui_conan.conftest import ARENA

LEAFLET = ["yaras-trap", "yogahs-rebirth"]
THOROUGH = int(os.environ.get("YOGAH_COVER_GAMES", 0))
"""So many games of each scenario, at every decision. Otherwise a sample of one."""


@pytest.fixture
def plates(monkeypatch):
    """Every filled panel, tag and button that is drawn, whoever draws it."""
    drawn = []

    def spy(method):
        def draw(ui, box, fill=(), *args, **kwargs):
            if fill is not None or method is panel:
                drawn.append(box)
            method(ui, box, fill or None, *args, **kwargs)

        return draw

    panel = Canvas.panel
    monkeypatch.setattr(Canvas, "panel", spy(panel))
    monkeypatch.setattr(Canvas, "rounded", spy(Canvas.rounded))
    return drawn


def covered(scene, plates):
    def hides(plate, token):
        x, y = token.centre
        nearest = clamp(x, plate.x, plate.right), clamp(y, plate.y, plate.bottom)
        return math.dist(nearest, (x, y)) < token.w / 2

    board = scene.board
    models = [name for name, token in board.tokens.items() if not token.picture]
    return [name for name in models if any(hides(each, board.token_box(name)) for each in plates)]


@pytest.mark.parametrize("scenario", LEAFLET)
def test_the_board_has_over_half_of_the_window(driver, scenario):
    board = driver.play(library.new(scenario, 1)).board
    far = board.to_screen((board.board.width, board.board.height))
    near = board.to_screen((0, 0))
    picture = Box(*near, far[0] - near[0], far[1] - near[1]).overlap(board.box)
    assert picture.w * picture.h > 0.55 * driver.ui.box.w * driver.ui.box.h


@pytest.mark.parametrize("seed", range(THOROUGH or 1))
@pytest.mark.parametrize("scenario", [*LEAFLET, *(["drowned-manor"] if THOROUGH else [])])
def test_nothing_covers_a_model_in_a_game_between_bots(driver, plates, scenario, seed):
    driver.app.configure(reduced_motion=True)
    match, bot = library.new(scenario, seed), game.bot("novice", seed)
    scene, checked = driver.play(match), 0
    while not match.outcome and (THOROUGH or checked < 5):
        scene.jump(scene.session.events)
        scene._asked = True
        driver.app.draw()
        aims = driver.names("token:", usable=True) + driver.names("area:", usable=True)[-1:]
        for name in ["end", *(aims if THOROUGH else aims[-2:])]:
            driver.ui.pointer = driver.ui.spots.get(name, driver.spot("board")).point
            driver.app.controls.refresh()
            driver.app.controls.hot_since = -1
            driver.ui.inputs += 1
            plates.clear()
            driver.app.draw()
            assert covered(scene, plates) == [], (len(match.history), name)
        checked += 1
        for _ in range(1 if THOROUGH else 11):
            if not match.outcome:
                scene.session.perform(bot.choose(match))
    assert checked > 2


def test_menus_confirmations_and_refusals_stay_off_the_board(driver, arena, plates):
    arena()
    scene = driver.scene
    for act in (
        lambda: driver.click("token:blue-guards-1", button=3),
        lambda: driver.click("end"),
        lambda: driver.click("redo"),
    ):
        plates.clear()
        act()
        assert driver.toasts or not isinstance(driver.scene, TableScene)
        assert covered(scene, plates) == []
        if driver.scene is not scene:
            assert driver.spot("popup").box == scene.dock.box
            driver.key("escape")


def test_six_heroes_and_thirty_counters_can_all_be_reached(driver):
    known = library.new(ARENA, 1).state.defs.components.sheets
    heroes = [
        {"hero": key, "at": at}
        for key, at in zip(known, ["3", "4", "5", "8", "9", "10"], strict=False)
    ]
    changes = {
        "heroes": heroes,
        "allies": [],
        "counters": {f"c{n}": n for n in range(30)},
        "victory": {"heroes": {"dead": "shubba"}},
    }
    driver.play(library.new(ARENA, 1, changes))
    assert len(driver.names("hero:")) == len(heroes) >= 5
    for name in driver.names("hero:") + driver.names("counter:") + driver.names("tile:"):
        driver.position(name)
    assert len(driver.names("counter:")) == 30


def test_a_hidden_counter_is_neither_shown_nor_told(driver, arena):
    rule = {"when": {"turn-starts": "overlord"}, "do": {"add": {"alarm": 1}}}
    table = arena(changes={"counters.alarm.hidden": True, "rules": [rule]}, then=["end"])
    assert table.state.counters["alarm"] == 1 and not driver.names("counter:")
    assert not any("Alarm" in line.text for line in table.context.scene.log.lines)


def test_sight_lines_are_drawn_a_part_at_a_time_and_then_kept(driver, arena, monkeypatch):
    areas = arena().context.board.board.areas
    lines, drawn = sum(a < b for a in areas for b in areas[a].sees), []
    overlays._sight_layer.cache_clear()  # Another test may have drawn them.
    monkeypatch.setattr(overlays, "_LINES_A_FRAME", 10)
    monkeypatch.setattr(pygame.draw, "aaline", lambda *line: drawn.append(line))
    driver.key("f4", settle=False)
    assert len(drawn) == 10 < lines
    for _ in range(lines // 10 + 3):
        driver.app.draw()
    assert len(drawn) == lines


def test_the_window_is_drawn_while_a_game_opens(driver):
    gate, opened = threading.Event(), []

    def read():
        gate.wait(30)
        return library.new(ARENA, 1)

    driver.menu()
    navigation.open_game(driver.app, read, opened.append, "scenario")
    assert all(driver.step(0.2) for _ in range(3)) and not opened
    gate.set()
    driver.settle()
    assert opened[0].rules.about.title == "Arena"
