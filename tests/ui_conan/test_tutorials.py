import pytest

from game.ui.conan import ConanTable
from game.ui.screens.ending import Ending

TUTORIALS = {tutorial.id: tutorial for tutorial in ConanTable.tutorials()}


def begin(driver, name):
    TUTORIALS[name].start(driver.app)
    driver.settle()
    return driver.scene.table


def follow(driver, table):
    """Do as the note says, by clicking only what it points at."""
    step = table.tutor.step
    if not step.commands:
        driver.click("guide:next")
        return
    if "Turn the wheel" in step.text:
        driver.wheel(step.spots[0], 1)
    for spot in step.spots:
        driver.click(spot)


@pytest.mark.parametrize("name", TUTORIALS)
def test_following_the_notes_wins_the_lesson(driver, name):
    table = begin(driver, name)
    for step in (step for step in table.tutor.lesson.steps if step.text):
        assert table.tutor.step == step, (driver.toasts, table.game.history[-4:])
        assert set(step.spots) <= set(driver.names())
        follow(driver, table)
    assert table.game.outcome.winner == table.tutor.lesson.seat
    assert isinstance(driver.scene, Ending)


def test_a_lesson_refuses_other_moves_and_survives_undo(driver):
    table = begin(driver, "conan-heroes")
    follow(driver, table)
    follow(driver, table)
    walk = table.tutor.step
    driver.click("area:26")  # Its first step is the one that is wanted.
    assert table.state.models["yogah"].area == "27"
    assert "follow the note" in driver.toasts[-1]
    follow(driver, table)
    driver.click("undo")
    assert table.tutor.step == walk


def test_a_game_that_leaves_the_lesson_goes_on(driver):
    table = begin(driver, "conan-heroes")
    follow(driver, table)
    table.game.play("stance yogah cautious")  # As a bot in that seat might.
    driver.scene.catch_up()
    driver.settle()
    assert table.tutor.step.title == "Off the path"
    driver.click("end")
    assert "end" in [step.command for step in table.game.history]
