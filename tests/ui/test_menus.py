import shutil
from pathlib import Path

import pygame
import pytest

from game import library
from game.content.data_folders import shipped
from game.core.errors import ContentError
from game.ui.screens.briefing import Briefing
from game.ui.screens.key_list import KEYS
from game.ui.screens.prologue import Prologue


@pytest.fixture
def mine(tmp_path):
    """A scenario of the player's own."""
    folder = tmp_path / "mes scénarios"
    folder.mkdir()
    return Path(shutil.copy(shipped("scenarios") / "yaras-trap.yaml", folder / "mine.yaml"))


def test_a_game_starts_from_the_menu_with_the_chosen_players(driver):
    driver.menu()
    for name in ("new", "scenario:yogahs-rebirth", "player:overlord:novice", "begin"):
        driver.click(name)
    for screen in (Prologue, Briefing):
        assert isinstance(driver.scene, screen)
        driver.click("begin")
    assert driver.scene.about.title == library.new("yogahs-rebirth").rules.about.title
    assert driver.scene.session.players == {"heroes": "human", "overlord": "novice"}
    assert driver.app.settings.scenario == "yogahs-rebirth"


def test_enter_alone_leads_to_a_first_game(driver):
    driver.menu()
    for _ in range(4):
        driver.key("return")
    assert driver.scene.live


def test_a_broken_scenario_is_listed_with_its_errors_and_read_again(driver, home, mine):
    broken = home / "scenarios" / "broken.yaml"
    broken.parent.mkdir()
    broken.write_text("title: [unclosed\n")
    driver.menu()
    driver.click("new")
    driver.click("scenario:broken")
    assert isinstance(driver.scene.preview, ContentError)
    assert "broken.yaml:" in str(driver.scene.preview)
    shutil.copy(mine, broken)
    driver.click("retry")
    assert "begin" in driver.names(usable=True)


def test_a_scenario_is_found_in_the_browser(driver, mine, monkeypatch):
    monkeypatch.chdir(mine.parent.parent)
    driver.menu()
    driver.click("open")
    driver.click("file:mes scénarios")
    driver.type("nothing.yaml")
    driver.key("return")
    assert driver.toasts[-1].startswith("There is no")
    for _ in "nothing.yaml":
        driver.key("backspace")
    driver.click("file:mine.yaml")
    assert driver.scene.chosen.name == str(mine)
    assert "begin" in driver.names(usable=True)


def test_a_dropped_scenario_or_save_opens(driver, mine, tmp_path):
    driver.menu()
    driver.drop(mine)
    assert driver.scene.chosen.name == str(mine)
    library.new("yaras-trap", 77).save(tmp_path / "kept.json")
    driver.drop(tmp_path / "kept.json")
    assert driver.scene.session.game.seed == 77


@pytest.mark.parametrize("name", ["picture.png", "notes.json", "map.tmx"])
def test_dropping_something_else_leaves_the_game_open(driver, sit, tmp_path, name):
    scene = sit()
    (tmp_path / name).write_bytes(b"\x89\0\xff")
    driver.drop(tmp_path / name)
    assert scene in driver.app.scenes
    assert driver.toasts or driver.scene is not scene


def test_the_reference_shows_every_entry_and_can_be_searched(driver, sit):
    rules = sit().session.game.rules
    driver.key("f1")
    shown = []
    for section in driver.names("section:"):
        driver.click(section)
        shown += driver.scene.shown
    assert set(shown) >= set(rules.reference())
    assert rules.about.objective in shown[0].text
    driver.type("wall wre")
    assert driver.scene.shown[0].id == "wall-wrecker"


def test_the_reference_scrolls_by_keyboard_although_it_takes_all_typing(driver, sit):
    sit()
    driver.key("f1")
    driver.type("e")
    top = picture(driver, "entries")
    driver.key("page down")
    assert picture(driver, "entries") != top
    driver.key("page up")
    assert picture(driver, "entries") == top


def picture(driver, name):
    part = driver.ui.surface.subsurface(driver.ui.rect(driver.spot(name).box))
    return pygame.image.tobytes(part, "RGB")


def test_the_focus_returns_to_the_menu_after_a_dialog(driver):
    driver.menu()
    while driver.ui.hot != "settings":
        driver.key("down")
    for key in ("return", "down"):
        driver.key(key)
    assert driver.ui.hot == "scale:0.8"
    driver.key("escape")
    assert driver.ui.hot == "settings"


def test_enter_chooses_a_scenario_and_then_plays_it(driver):
    driver.menu()
    for key in ("return", "down", "down", "return"):
        driver.key(key)
    title = driver.scene.chosen.title
    assert driver.scene.chosen is driver.scene.items[1]
    driver.key("return")
    assert driver.scene.about.title == title


def test_the_scenario_played_last_is_in_view(driver):
    driver.menu()
    driver.app.configure(ui_scale=1.25)
    driver.click("new")
    last = driver.scene.items[-1].name
    driver.key("escape")
    driver.app.configure(scenario=last)
    driver.click("new")
    driver.step()
    row = driver.spot(f"scenario:{last}")
    assert row.clip.holds(row.point)


def test_a_bar_buttons_menu_opens_below_it(driver, sit):
    sit()
    button = driver.spot("view").box
    driver.click("view")
    assert driver.spot("popup").box.y >= button.bottom


def test_the_manual_lists_every_key():
    manual = (Path(__file__).parents[2] / "docs" / "controls.md").read_text(encoding="utf-8")
    assert [key for keys in KEYS.values() for key, _ in keys if key not in manual] == []


def test_the_list_is_read_again_after_the_editor(driver, home, mine):
    driver.menu()
    for name in ("new", "edit"):
        driver.click(name)
    (home / "scenarios").mkdir(exist_ok=True)
    shutil.copy(mine, home / "scenarios")
    driver.scene.close()
    driver.settle()
    assert "scenario:mine" in driver.names()


def test_the_browser_opens_although_the_working_folder_is_gone(driver, tmp_path, monkeypatch):
    def gone():
        raise FileNotFoundError

    monkeypatch.setattr(Path, "cwd", gone)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    (tmp_path / "here.yaml").touch()
    driver.menu()
    driver.click("open")
    assert "file:here.yaml" in driver.names()
