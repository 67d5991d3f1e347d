"""Starting a small scenario, and proving a position in it sound."""

import pytest

import game
from tests.conan.table import Table, scenario, write
from tests.conformance.checks import conform


def stage(folder, more, **cast):
    return Table(game.new(write(folder, scenario(more, **cast)), seed=1)).stances()


def reloaded(table, folder):
    """The same game, after the conformance checks, a save and a load."""
    conform(table.game)
    table.game.save(folder / "middle.json")
    again = Table(game.load(folder / "middle.json"))
    assert (again.view, again.legal) == (table.view, table.legal)
    return again


def refused(folder, reason, more, **cast):
    with pytest.raises(game.ContentError, match=reason):
        stage(folder, more, **cast)
