import pytest

from game.ui import navigation
from game.ui.conan import ConanTable
from game.ui.dialogs import Popup
from game.ui.screens.game_over import GameOverDialog

TUTORIALS = {tutorial.id: tutorial for tutorial in ConanTable.tutorials}


def begin(driver, name):
    navigation.start_tutorial(driver.app, TUTORIALS[name])
    driver.settle()
    return driver.scene.guide


def follow(driver, guide):
    """Do as the note says, by clicking only what it points at."""
    step = guide.step
    if not step.commands:
        driver.click("guide:next")
        return
    if "Turn the wheel" in step.text:
        driver.wheel(step.spots[0], 1)
    for spot in step.spots:
        driver.click(spot)
    if isinstance(driver.scene, Popup):
        driver.click(*[name for name in driver.names(usable=True) if "give" in name])


@pytest.mark.parametrize("name", TUTORIALS)
def test_following_the_notes_wins_the_lesson(driver, name):
    guide = begin(driver, name)
    for step in (step for step in guide.script if step.text):
        assert guide.step == step, (driver.toasts, guide.context.game.history[-4:])
        assert set(step.spots) <= set(driver.names())
        follow(driver, guide)
    assert guide.context.game.outcome.winner == guide.context.session.viewer
    assert isinstance(driver.scene, GameOverDialog)


def test_a_lesson_refuses_other_moves_and_survives_undo(driver):
    guide = begin(driver, "conan-heroes")
    follow(driver, guide)
    follow(driver, guide)
    walk = guide.step
    driver.click("area:26")  # Its first step is the one that is wanted.
    assert guide.context.state.models["yogah"].area == "27"
    assert "follow the note" in driver.toasts[-1]
    follow(driver, guide)
    driver.click("undo")
    assert guide.step == walk


def test_a_game_that_leaves_the_lesson_goes_on(driver):
    guide = begin(driver, "conan-heroes")
    follow(driver, guide)
    guide.context.game.play("stance yogah cautious")  # As a bot in that seat might.
    driver.scene.catch_up()
    driver.settle()
    assert guide.step.title == "Off the path"
    driver.click("end")
    assert "end" in [step.command for step in guide.context.game.history]


def test_the_threats_are_shown_while_the_note_that_asks_for_them_is_up(driver):
    guide = begin(driver, "conan-heroes")
    while "threats" not in guide.step.spots:
        follow(driver, guide)
    driver.click("threats")
    assert guide.reading and driver.scene.table.threats.shown
