import pytest

import game
from tests.conan.table import Table, scenario, write


@pytest.fixture
def table(tmp_path_factory):
    """Sets up a game on the test board, with every hero aggressive."""

    def set_up(more=None, **cast):
        path = write(tmp_path_factory.mktemp("table"), scenario(more, **cast))
        return Table(game.new(path, seed=1)).stances()

    return set_up


@pytest.fixture
def shipped():
    return lambda name, **changes: Table(game.new(name, seed=1, changes=changes))
