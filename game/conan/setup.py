"""The state in which a scenario starts."""

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.effects.secrets import SecretChoice
from game.conan.rules.river import add_tile
from game.conan.rules.turns import Clock, Opening
from game.conan.state import Model, Purse, State, empty_board
from game.core.chance import Chance


def blank_model(defs: Definitions, key: str) -> Model:
    sheet = defs.sheets[key]
    return Model(key, sheet.side, sheet, defs.kit(key, (), ()), absence=w.WAITING)


def deal(layout: State, seed: int) -> State:
    state = layout.copy()
    state.chance = Chance.seeded(seed)
    state.deck = state.chance.shuffled(state.deck)
    return state


def lay_out(defs: Definitions) -> State:
    """All of the start that does not depend on the seed."""
    scenario = defs.scenario
    overlord = scenario.overlord.model_copy(
        update=defs.variant.overlord.model_dump(exclude_none=True)
    )
    doors = tuple(defs.doors)
    state = State(
        **empty_board(defs),
        terrain=defs.terrain(doors, (), ()),
        chance=Chance(0),
        models={key: blank_model(defs, key) for key in defs.sheets},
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
        tokens=tuple(key for key, token in defs.tokens.items() if not token.hidden),
        counters={key: counter.start for key, counter in scenario.counters.items()},
        suspects={key: tuple(dict.fromkeys(each.areas)) for key, each in scenario.secrets.items()},
    )
    for model in state.models.values():
        if not model.sheet.tiles or model.sheet.tiles[0] in state.river:
            state.place(model, model.sheet.start)
    for tile in defs.variant.add_tiles:
        add_tile(state, tile)

    for entry in defs.party:
        hero = state.models[entry.hero]
        hero.carries = tuple(entry.carries)
        hero.halo = max((defs.spells[spell].amount for spell in entry.already_cast), default=0)
        state.refit(hero)
        reserve = hero.sheet.life - entry.fatigue - entry.wounds
        purse = state.purses[hero.id] = Purse(reserve, entry.fatigue, entry.wounds)
        purse.bound = purse.take(sum(defs.items[item].binds_gem for item in entry.carries))
    return state
