import pytest

from game import library
from tests.hellboy.support import classic
from tests.ui.driver import Driver


@pytest.fixture
def d():
    with Driver((960, 540)) as driver:
        yield driver


@pytest.fixture
def sit(d):
    """Open a case at its table, after some commands. Those that place or set are edits.

    It has the first release's cards and figures, unless it is to be as `shipped`.
    """

    def sit(*steps, case="drowned-manor", seed=1, shipped=False, **changes):
        new = library.new if shipped else classic
        game = new(case, seed, {"encounters.empty": {"name": "Empty"}, **changes})
        for step in steps:
            (game.edit if step.startswith(("place", "set")) else game.play)(step)
        d.play(game)
        return game

    return sit
