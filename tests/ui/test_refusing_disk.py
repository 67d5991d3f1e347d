"""A full disk and a read-only folder. The system itself refuses the writes, even to root."""

import os
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from game import library
from game.core.storage import write_atomically
from game.ui import saving
from game.ui.settings import Settings
from tests.ui.plain import give, take_stance

resource = pytest.importorskip("resource")

NOBODY = 65534


@contextmanager
def full(folder):
    """A write stops after its first bytes, as it does when the disk fills up."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(folder):
    user, folders = os.geteuid(), [folder, *filter(Path.is_dir, folder.rglob("*"))]
    for each in folders:
        each.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for each in folders:
            each.chmod(0o755)


@pytest.fixture(params=[full, read_only])
def refuse(request, home, tmp_path, monkeypatch):
    """Call it to make the user's folder refuse writes, and perhaps the temporary folder too."""
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    def refuse(everywhere=False):
        def write(path, data):
            if everywhere or Path(path).is_relative_to(home):
                with request.param(home if Path(path).is_relative_to(home) else tmp_path):
                    write_atomically(path, data)
            else:
                write_atomically(path, data)

        for module in ("game.core.saves", "game.ui.settings"):
            monkeypatch.setattr(f"{module}.write_atomically", write)

    return refuse


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_autosave_harms_nothing_and_goes_elsewhere(driver, sit, home, tmp_path, refuse):
    game = sit().session.game
    take_stance(driver)
    give(driver, "end")
    before = contents(home)
    refuse()
    give(driver, "end")
    (spare,) = tmp_path.glob("*/*.json")
    assert contents(home) == before != {}
    assert library.load(spare).history == game.history
    assert str(spare) in driver.toasts[0]


def test_a_named_save_and_the_settings_stay_as_they_were(driver, sit, home, refuse):
    sit()
    driver.app.configure(volume=0.2)
    for key in ("ctrl+s", "return"):
        driver.key(key)
    take_stance(driver)
    before = contents(home)
    refuse()
    driver.app.configure(volume=0.9)
    for key in ("ctrl+s", "return", "return"):
        driver.key(key)
    assert driver.scene.title == "The game was not saved"
    assert "cannot be kept" in driver.toasts[-1]
    assert contents(home) == before
    assert (driver.app.settings.volume, Settings.load()[0].volume) == (0.9, 0.2)


def close_the_window(driver):
    driver.post(pygame.WINDOWCLOSE)
    driver.post(pygame.QUIT)
    driver.settle()


def leave_the_table(driver):
    driver.click("menu")
    driver.click("leave")


@pytest.mark.parametrize("leave", [close_the_window, leave_the_table])
def test_a_game_that_cannot_be_saved_is_not_left_unasked(driver, sit, refuse, monkeypatch, leave):
    scene = sit()
    take_stance(driver)
    refuse(everywhere=True)
    leave(driver)
    driver.key("return")
    assert driver.scene is scene
    monkeypatch.setattr("game.core.saves.write_atomically", write_atomically)
    leave(driver)
    assert scene not in driver.app.scenes
    ((_, path),) = saving.newest_first(saving.autosaves_folder())
    assert library.load(path).history == scene.session.game.history


def test_closing_the_window_twice_quits_all_the_same(driver, sit, refuse):
    sit()
    take_stance(driver)
    refuse(everywhere=True)
    close_the_window(driver)
    assert driver.scene.title == "Not saved"
    close_the_window(driver)
    assert driver.app.scenes == []
