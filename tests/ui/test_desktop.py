"""Small screens, other windows, touchpads and other alphabets."""

import os
import signal
import sys

import pygame
import pytest

from game import cli
from game.ui.desktop import quitting_on_hangup, window_size
from game.ui.kit import WHITE, fonts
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


def test_sdl_is_asked_not_to_let_windows_stretch_the_picture():
    assert os.environ["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"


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


def scroll(driver, name, *amounts, sideways=False):
    """As SDL reports a touchpad, an amount a frame."""
    driver.hover(name)
    for amount in amounts:
        x, y = (amount, 0.01) if sideways else (0.0, amount)
        driver.post(pygame.MOUSEWHEEL, x=int(x), y=int(y), precise_x=x, precise_y=y)
        driver.app.handle(pygame.event.get())
        driver.ui.now += 1 / 60
    driver.settle()


def test_small_amounts_add_up_and_a_flick_is_one_notch(driver, form):
    scroll(driver, "level", 0.3, 0.3, 0.3)
    assert form.level == 0.5
    scroll(driver, "level", 0.3)
    assert form.level == 0.6
    scroll(driver, "level", -0.4, -2.5, -6.1, -4.2, -2.2, -1.1, -0.5)
    assert form.level == 0.5


def test_a_wheel_turns_as_many_notches_as_it_reports(driver, form):
    scroll(driver, "level", 3.0)
    assert form.level == 0.8


def test_a_list_follows_a_touchpad_by_its_amount(driver, form):
    scroll(driver, "row:1", -1.0)
    notch = form.scroll.offset
    scroll(driver, "row:2", -0.25, -0.25)
    assert form.scroll.offset == 1.5 * notch > 0


def test_a_flick_zooms_one_step_and_sideways_scrolling_pans(driver, sit):
    view = sit().board
    area = f"area:{view.area_at(view.box.centre)}"
    scroll(driver, area, 0.4, 2.5, 6.1, 4.2, 2.2, 1.1, 0.5)
    assert view.zoom == 1
    x, y = view.to_board(view.box.centre)
    scroll(driver, area, 0.3, 0.3, sideways=True)
    across, down = view.to_board(view.box.centre)
    assert (view.zoom, down) == (1, y)
    assert across > x


def pixels(text, face):
    picture = fonts.line(text, face, 24, WHITE)
    assert picture.width == pytest.approx(fonts.width(text, face, 24), abs=1)
    return pygame.image.tobytes(picture, "RGBA")


@pytest.mark.parametrize("text", ["Башня", "Πύργος", "Tháp Ngọc"])
def test_a_heading_falls_back_to_the_body_font(driver, text):
    assert pixels(text, "carved") == pixels(text, "bold")
    assert pixels("Tower’s é", "carved") != pixels("Tower’s é", "bold")


def test_an_accent_typed_apart_is_drawn_on_its_letter(driver):
    assert pixels("Ngo\u0323c", "body") == pixels("Ng\u1ecdc", "body")


@pytest.mark.parametrize("face", ["carved", "body", "italic"])
def test_other_letters_come_from_the_system(driver, face):
    if "wenquanyimicrohei" not in pygame.font.get_fonts():
        pytest.skip("needs the font WenQuanYi Micro Hei")
    assert pixels("Yag 塔 2", face) != pixels("Yag 象 2", face)  # Boxes would be alike.


def test_check_warns_once_of_letters_that_no_shipped_font_has(tmp_path, capsys):
    path = tmp_path / "tower.yaml"
    path.write_text(
        "format: 1  # 注\ngame: conan\ntitle: Башня Ngọc\nobjective: 塔へ\nmap: village\n"
        "turns: 4\nheroes: {hero: conan, at: 27}\nsheets: {conan: {name: 코난}}\n"
        "overlord: {reserve: 4, recovery: 3, river: [{unit: captain, at: 6}]}\n"
        "victory: {heroes: {dead: captain}}\n",
        encoding="utf-8",
    )
    assert cli.main(["check", str(path)]) == 0
    warning, verdict = capsys.readouterr().out.splitlines()
    assert warning.startswith(f"{path}:4: warning: no font of the game's has 塔 へ 코 난;")
    assert verdict.endswith("ok, 1 warning")
