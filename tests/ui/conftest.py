import pytest

from game import library
from game.ui.play import Table
from tests.ui.driver import Driver


@pytest.fixture
def driver():
    with Driver((960, 540)) as driver:
        yield driver


@pytest.fixture
def sit(driver):
    """Sit down above the menu at the plain table, which offers each command by its notation."""

    def sit(scenario="yaras-trap", table=Table, seed=1, **players):
        driver.menu()
        return driver.play(library.new(scenario, seed), table, **players)

    return sit
