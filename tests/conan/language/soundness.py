"""What must be true of any position, whatever rules of its own the scenario has."""

import game
from tests.conformance.checks import conform


def assert_sound(table, folder):
    """It conforms, is the same after a save and a load, and a bot can play on from it."""
    conform(table.game)
    table.game.save(folder / "middle.json")
    loaded = game.load(folder / "middle.json")
    assert (loaded.legal(), loaded.view("heroes")) == (table.game.legal(), table.view)
    table.game, match, bot = loaded, loaded.copy(), game.bot("veteran")
    for _ in range(30):
        if not match.outcome:
            match.play(bot.choose(match))
