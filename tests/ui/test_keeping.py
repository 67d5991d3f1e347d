"""Nothing is lost: settings, autosaves, named saves, and the game after an error."""

import json
import os
import shutil
from pathlib import Path

import pygame
import pytest

from game import library
from game.ui import saving
from game.ui.play import Table
from game.ui.screens.crash_dialog import report_error
from game.ui.settings import Settings
from tests.ui.driver import Driver
from tests.ui.plain import give, take_stance


def autosaves():
    return [path for _, path in saving.newest_first(saving.autosaves_folder())]


def leave(driver):
    driver.click("menu")
    driver.click("leave")


def test_settings_last(driver):
    driver.menu()
    for name in ("settings", "scale:1.25", "speed:2.0", "reduced_motion"):
        driver.click(name)
    driver.wheel("volume", -2)
    assert driver.ui.box.w == pytest.approx(1280)
    assert Settings.load() == (Settings(1.25, volume=0.4, speed=2, reduced_motion=True), None)


def test_the_first_releases_settings_open(home):
    shutil.copy(Path(__file__).with_name("settings-1.json"), home / "settings.json")
    players, switches = {"heroes": "novice", "overlord": "human"}, {"conan-example": False}
    assert Settings.load() == (
        Settings(1.1, True, 0.3, 2, True, "yaras-trap", players, switches),
        None,
    )


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\xff\xfe{",
        b"[]",
        b"[" * 9999,
        b'{"version": 1, "volume": "loud"}',
        b'{"version": 1, "ui_scale": NaN}',
    ],
    ids=range(6),
)
def test_damaged_settings_are_set_aside(home, damage):
    (home / "settings.damaged-1.json").write_text("earlier")
    (home / "settings.json").write_bytes(damage)
    settings, notice = Settings.load()
    assert settings == Settings()
    assert "settings.damaged-2.json" in notice
    assert (home / "settings.damaged-2.json").read_bytes() == damage
    assert (home / "settings.damaged-1.json").read_text() == "earlier"


def test_saving_a_setting_keeps_those_of_another_copy_or_a_newer_version(driver, home):
    newer = {"version": 2, "speed": 4, "language": "fr"}
    (home / "settings.json").write_text(json.dumps(newer))
    driver.app.configure(volume=0)
    assert json.loads((home / "settings.json").read_text()) == newer | {"volume": 0}


def test_two_copies_keep_each_others_switches(driver):
    with Driver((960, 540)) as other:
        other.app.flip("theirs", True)
    driver.app.flip("ours", False)
    assert Settings.load()[0].switches == {"theirs": True, "ours": False}


def test_damaged_settings_are_mentioned_and_the_game_starts(home):
    (home / "settings.json").write_text("{")
    with Driver((960, 540)) as driver:
        driver.menu()
        assert "damaged" in driver.toasts[0]
        driver.app.configure(volume=0)
    assert Settings.load() == (Settings(volume=0), None)


def test_a_change_of_players_is_saved(driver, sit):
    sit()
    take_stance(driver)
    leave(driver)
    for name in ("continue", "menu", "player:overlord:novice", "leave", "continue"):
        driver.click(name)
    assert driver.scene.session.players["overlord"] == "novice"


@pytest.mark.parametrize("name", ["CON", "nul", "Com1"])
def test_no_save_is_named_after_a_windows_device(name):
    assert saving.named_path(name).stem == f"{name.lower()}-game"


def test_each_turn_is_saved_and_so_is_quitting(driver, sit):
    game = sit(overlord="human").session.game
    take_stance(driver)
    assert autosaves() == []
    give(driver, "end")
    assert library.load(*autosaves()).history == game.history
    driver.click("delegate")
    driver.post(pygame.QUIT)
    driver.settle()
    driver.menu()
    driver.click("continue")
    assert driver.scene.session.game.history == game.history
    assert driver.scene.session.players == {"heroes": "human", "overlord": "human"}


@pytest.mark.parametrize(
    "spoil", [lambda text: text[:500], lambda text: text.replace("snapshot", "x")]
)
def test_continue_falls_back_on_the_autosave_before(driver, sit, spoil):
    earlier = sit(seed=5).session.game
    take_stance(driver)
    leave(driver)
    (whole,) = autosaves()
    os.utime(whole, (1, 1))
    whole.with_name("later.json").write_text(spoil(whole.read_text()))
    driver.menu()
    driver.click("continue")
    assert driver.scene.session.game.history == earlier.history
    assert "later.json" in driver.toasts[0]


def test_two_copies_that_continue_one_game_keep_both(driver, sit):
    sit()
    take_stance(driver)
    leave(driver)
    driver.click("continue")
    with Driver((960, 540)) as other:
        other.menu()
        other.click("continue")
        other.click("delegate")
    driver.scene.play("end")
    driver.settle()
    assert len({tuple(library.load(path).history) for path in autosaves()}) == 2


def test_a_continued_game_keeps_one_autosave(driver, sit):
    game = sit().session.game
    take_stance(driver)
    for _ in range(2):
        leave(driver)
        driver.click("continue")
        driver.click("delegate")
    steps = driver.scene.session.game.history
    leave(driver)
    assert [library.load(path).history for path in autosaves()] == [steps] != [game.history]


def test_a_named_save_asks_before_replacing_and_loads(driver, sit):
    game = sit().session.game

    def save():
        driver.key("ctrl+s")
        driver.type("../é")
        driver.key("return")

    save()
    (path,) = saving.saves_folder().iterdir()
    take_stance(driver)
    save()
    driver.click("cancel")
    assert library.load(path).history == []
    save()
    driver.click("confirm")
    leave(driver)
    driver.click("load")
    driver.click(f"save:{path.stem}")
    assert driver.scene.session.game.history == game.history


def test_a_damaged_save_is_explained_and_left_alone(driver):
    path = saving.named_path("torn")
    path.parent.mkdir()
    path.write_text('{"kind": "yogah-save", "format": 99}')
    driver.menu()
    driver.click("load")
    driver.click("save:torn")
    assert "newer" in driver.scene.text
    assert path.read_text() == '{"kind": "yogah-save", "format": 99}'


def test_an_unexpected_error_saves_the_game_and_says_where(driver, sit, home):
    class Faulty(Table):
        def draw_top(self, ui):
            if self.context.game.history:
                raise KeyError("oops")

    scene = sit(table=Faulty)
    scene.play(scene.session.game.legal()[0])
    told = []

    def report_and_quit(app, error):
        report_error(app, error)
        told.append(app.scene.text)
        driver.post(pygame.QUIT)

    driver.app.run(report_and_quit)
    (rescued,) = saving.saves_folder().iterdir()
    assert str(rescued) in told[0]
    assert library.load(rescued).history == scene.session.game.history
    assert "KeyError: 'oops'" in (home / "errors.log").read_text()
