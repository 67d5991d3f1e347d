from functools import partial

import pytest

from game import library
from game.core.game import Game, Step
from game.hellboy.rules.actions import AgentPhase
from game.hellboy.rules.rounds import Phase
from game.hellboy.state import Deck
from tests.hellboy.support import QUIET
from tests.playthroughs.transcript import first_release


@pytest.fixture(scope="session")
def sources():
    return {}


@pytest.fixture
def today(table):
    """The same with today's cards and figures, but no requisitioned gear and no early minion."""
    return partial(table, shipped=True)


@pytest.fixture
def table(sources):
    """The manor in its first Agent phase, with every room open but the crypt and any `closed`.

    Keywords place the team, and minions by slot: `table(hellboy="nave", abe="altar", a=["nave"])`.
    Only blank cards lie in the Deck of Doom, under any named in `doom`. The cards and figures are
    the first release's, so that retuning the game moves no test of a rule.
    """

    def build(*, doom=(), closed=(), changes=None, tokens=None, shipped=False, **places):
        minions = {slot: places.pop(slot) for slot in "abcd" if slot in places}
        places = places or {"hellboy": "porch", "abe": "porch"}
        changes = {"team": list(places), f"doom-cards.{QUIET}": {"name": "Quiet"}} | (changes or {})
        key = repr((changes, shipped))
        if key not in sources and shipped:
            bare = {"budget": 0, "case.0.doom-phase": []}
            sources[key] = library.open_source("drowned-manor", bare | changes)
        elif key not in sources:
            sources[key] = library.changed(first_release("drowned-manor"), changes)
        g = library.start(sources[key], 1)
        state = g.state
        assert state.stack == [Phase("rest"), AgentPhase()]
        state.explored = frozenset(state.defs.rooms) - {"crypt", *closed}
        state.decks["doom"] = Deck((*doom, *[QUIET] * 20))
        for name, area in places.items():
            state.agents[name].area = area
        for slot, areas in minions.items():
            for figure, area in zip(
                state.defs.figures[state.defs.slots[slot]], areas, strict=False
            ):
                g.edit(f"place {figure} {area}")
        for token, areas in (tokens or {}).items():
            g.state.tokens[token] = tuple(areas)
        # Undo must come back to this position, not to the case's own setup.
        return Game.resumed(g.rules, g.source, g.seed, g.state, [Step("", "set up")])

    return build
