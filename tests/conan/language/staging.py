"""Starting a small scenario, and proving a position in it sound."""

import pytest

import game
from tests.conan.table import Table, scenario, short_searches, write
from tests.conformance.checks import conform


def stage(folder, more, **cast):
    return Table(game.new(write(folder, scenario(more, **cast)), seed=1)).stances()


@short_searches()
def reloaded(table, folder):
    """The same game, after the conformance checks, a save and a load."""
    conform(table.game, steps=30)
    table.game.save(folder / "middle.json")
    again = Table(game.load(folder / "middle.json"))
    assert (again.view, again.legal) == (table.view, table.legal)
    return again


@short_searches()
def assert_sound(table, folder):
    """The table goes on from the reloaded game, in which a bot can play too."""
    table.game = reloaded(table, folder).game
    match, bot = table.game.copy(), game.bot("veteran")
    for _ in range(12):
        if not match.outcome:
            match.play(bot.choose(match))


def refused(folder, reason, more, **cast):
    with pytest.raises(game.ContentError, match=reason):
        stage(folder, more, **cast)
