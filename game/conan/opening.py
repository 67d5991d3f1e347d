"""The state in which a scenario starts."""

from game.conan import words as w
from game.conan.rules.river import add_tile
from game.conan.rules.turns import Clock, Opening
from game.conan.script.secrets import SecretChoice
from game.conan.setup import Setup
from game.conan.state import Model, Purse, State, empty_board
from game.core.chance import Chance


def blank_model(setup: Setup, key: str) -> Model:
    sheet = setup.sheets[key]
    return Model(key, sheet.side, sheet, setup.kit(key, (), ()), absence=w.WAITING)


def deal(layout: State, seed: int) -> State:
    state = layout.copy()
    state.chance = Chance.seeded(seed)
    state.deck = state.chance.shuffled(state.deck)
    return state


def lay_out(setup: Setup) -> State:
    """All of the start that does not depend on the seed."""
    scenario = setup.scenario
    overlord = scenario.overlord.model_copy(
        update=setup.variant.overlord.model_dump(exclude_none=True)
    )
    doors = tuple(setup.doors)
    state = State(
        **empty_board(setup),
        terrain=setup.terrain(doors, (), ()),
        chance=Chance(0),
        models={key: blank_model(setup, key) for key in setup.sheets},
        purses={w.OVERLORD: Purse(overlord.reserve, overlord.fatigue)},
        stack=[Clock(), Opening(), *map(SecretChoice, reversed(scenario.secrets))],
        turn=1,
        side=scenario.first,
        river=tuple(tile.key for tile in overlord.river),
        recovery=overlord.recovery,
        chests=tuple(scenario.chests.at),
        deck=tuple(scenario.chests.deck),
        floor=tuple((thing.at, thing.item) for thing in scenario.objects),
        doors=doors,
        tokens=tuple(key for key, token in setup.tokens.items() if not token.hidden),
        counters={key: counter.start for key, counter in scenario.counters.items()},
        suspects={key: tuple(dict.fromkeys(each.areas)) for key, each in scenario.secrets.items()},
    )
    for model in state.models.values():
        if not model.sheet.tiles or model.sheet.tiles[0] in state.river:
            state.place(model, model.sheet.start)
    for tile in setup.variant.add_tiles:
        add_tile(state, tile)

    for entry in setup.party:
        hero = state.models[entry.hero]
        hero.carries = tuple(entry.carries)
        hero.halo = max((setup.spells[spell].amount for spell in entry.already_cast), default=0)
        state.refit(hero)
        reserve = hero.sheet.life - entry.fatigue - entry.wounds
        purse = state.purses[hero.id] = Purse(reserve, entry.fatigue, entry.wounds)
        purse.bound = purse.take(sum(setup.items[item].binds_gem for item in entry.carries))
    return state
