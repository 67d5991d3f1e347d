"""The special rules of the scenarios from the Book of Set, with the mouse."""

import pytest

from game import library
from tests.conan.table import Table
from tests.ui_conan.hands import give


@pytest.fixture
def sit(driver):
    def sit(name, *edits):
        t = Table(library.new(name, 1)).stances().edit(*edits)
        driver.play(t.game)
        return t

    return sit


def click(driver, t, *commands):
    for text in commands:
        give(driver, next(command for command in t.game.legal() if command == text))


def test_a_blow_at_a_mirror_is_not_questioned_and_a_guard_may_take_it(driver, sit):
    t = sit("cursed-mirrors", "place afari 22", "place corsairs-2 22")
    driver.click("tile:afari")
    driver.click("token:item/22/mirror-2")
    assert t.legal == ["accept", "sacrifice corsairs-2"]
    click(driver, t, "sacrifice corsairs-2")


def test_the_fetish_the_elixir_and_a_javelin_are_used_on_the_dragon(driver, sit):
    finds = [f"place {item} 16" for item in ("pictish-fetish", "elixir", "javelin")]
    t = sit("dragon-on-the-marches", *finds, "place savage-belit 16", "place conan-warlord 16")
    click(driver, t, "take conan-warlord pictish-fetish", "act conan-warlord burn")
    assert t.view["river"][-1] == "dragon"
    click(driver, t, "take savage-belit elixir", "take savage-belit javelin")
    click(driver, t, "act savage-belit coat javelin")
    t.game.rig([2, 3])
    click(driver, t, "shoot savage-belit dragon gems=1 with=coated-javelin")


def test_the_cage_is_opened_and_the_lion_led_out(driver, sit):
    t = sit("lion-among-panthers", "place amra 16")
    assert "reinforcement" not in driver.tip("token:lion").text
    t.game.rig([2, 2])
    driver.click("door:cage")
    click(driver, t, "lead amra lion", "move lion 16")
