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
    t = sit("cursed-mirrors", "place afari 26")
    driver.click("tile:afari")
    driver.click("token:item/26/mirror-3")
    assert t.legal == ["accept", "sacrifice corsairs-2"]
    click(driver, t, "sacrifice corsairs-2")
