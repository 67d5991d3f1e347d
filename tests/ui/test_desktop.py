"""Small screens, other windows and touchpads."""

import signal
import sys

import pygame
import pytest

from game.ui.desktop import quitting_on_hangup, window_size
from tests.ui.test_toolkit import Form


@pytest.fixture
def form(driver):
    return driver.open(Form(driver.app))


@pytest.mark.parametrize("desktop", [(1280, 720), (1366, 768), (1280, 1024), (3440, 1440)])
def test_a_centred_window_clears_the_task_bar(desktop):
    width, height = window_size(desktop)
    assert width < desktop[0]
    assert (desktop[1] - height) / 2 >= 60
    assert width / height == pytest.approx(16 / 9, abs=0.01)


def test_the_screen_may_sleep(driver):
    assert pygame.display.get_allow_screensaver()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP")
def test_nohup_is_respected():
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        with quitting_on_hangup():
            assert signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    finally:
        signal.signal(signal.SIGHUP, before)


def test_a_drag_ends_when_the_window_loses_the_focus(driver, form):
    x, y = driver.position("level")
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    driver.post(pygame.MOUSEMOTION, pos=(x + 40, y))
    driver.settle()
    dragged_to = form.level
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.post(pygame.MOUSEMOTION, pos=(x - 80, y))
    driver.settle()
    assert form.level == dragged_to > 0.5
    assert not driver.ui.held
