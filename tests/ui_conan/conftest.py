from pathlib import Path

import pytest

from game import library
from tests.ui.driver import Driver

ARENA = Path(__file__).with_name("arena.yaml")


@pytest.fixture
def driver():
    with Driver((960, 540)) as driver:
        yield driver


@pytest.fixture
def arena(driver):
    """Sit down in hotseat, in the heroes' first turn, after some sandbox edits and commands."""

    def arena(*edits, then=(), dice=(), changes=None):
        game = library.new(ARENA, 1, changes)
        for hero in game.state.defs.heroes:
            game.play(f"stance {hero} aggressive")
        for edit in edits:
            game.edit(edit)
        game.rig(dice)
        for command in then:
            game.play(command)
        return driver.play(game).table

    return arena
