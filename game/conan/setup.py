"""Making a state: the one in which a scenario starts, or the rest of one that was saved."""

from typing import Any

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.definitions import MONSTER_SIZE
from game.conan.item_variants import starting_floor
from game.conan.purse import Purse
from game.conan.rules.doors import remove_door
from game.conan.rules.river import add_tile
from game.conan.rules.secrets import SecretChoice
from game.conan.rules.turns import Clock, Opening
from game.conan.schema.scenario import all_tiles, door_id, model_ids
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.core.chance import Chance
from game.engine.snapshot import damaged
from game.engine.state import blank


def _blank_model(defs: Definitions, key: str) -> Model:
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
    secrets = [SecretChoice(key) for key, secret in defs.secrets.items() if not secret.random]
    state = State(
        **blank(Clock(), Opening(), *reversed(secrets), chance=Chance(0), turn=1),
        **_empty_board(defs),
        terrain=defs.terrain(doors, (), ()),
        models={key: _blank_model(defs, key) for key in defs.sheets},
        purses={w.OVERLORD: Purse(overlord.reserve, overlord.fatigue)},
        spent_rules=(),
        side=scenario.first,
        river=tuple(tile.key for tile in overlord.river),
        recovery=overlord.recovery,
        chests=tuple(scenario.chests.at),
        deck=tuple(scenario.chests.deck),
        floor=tuple(starting_floor(scenario, defs.twins)),
        doors=doors,
        tokens=tuple(key for key, token in defs.tokens.items() if not token.hidden),
        counters={key: counter.start for key, counter in scenario.counters.items()},
        suspects={key: secret.answers for key, secret in defs.secrets.items()},
        decks={key: deck.cards for key, deck in defs.decks.items()},
    )
    for model in state.models.values():
        if model.side == w.HEROES or model.sheet.tiles[0] in state.river:
            state.place(model, model.sheet.start)
    for model in state.models.values():
        state.refit(model)
    marks = defs.components.marks.items()
    state.marks = tuple(sorted({(area, key) for key, spec in marks for area in spec.at}))
    state.update_terrain()
    for spec in all_tiles(scenario):
        for key in model_ids(spec) if spec.carries else ():
            state.models[key].carries = tuple(spec.carries)
            state.refit(state.models[key])
    for door in scenario.doors:
        if door.open:
            remove_door(state, door_id(door), None)
    for tile in defs.variant.add_tiles:
        add_tile(state, tile)

    for entry in defs.party:
        hero = state.models[entry.hero]
        hero.carries = tuple(entry.carries)
        state.refit(hero)
        reserve = hero.sheet.life - entry.fatigue - entry.wounds
        purse = state.purses[hero.id] = Purse(reserve, entry.fatigue, entry.wounds)
        purse.bound = purse.take(sum(defs.items[item].binds_gem for item in entry.carries))
        for spell in entry.already_cast:
            state.run_now(defs.spells[spell].rule.block, Scope(hero.id, hero.area, owner=hero.id))
    state.update_capacity()
    return state


def complete(defs: Definitions, state: State) -> None:
    """Fill in what a saved state leaves out. Raises FaultyData if it is not of this scenario."""
    choosing = {frame.secret for frame in state.stack if isinstance(frame, SecretChoice)}
    choosing |= {key for key in state.suspects if key in defs.secrets and defs.secrets[key].random}
    for name, found, expected in (
        ("decks", state.decks, defs.decks),
        ("models", state.models, defs.sheets),
        ("purses", state.purses, [w.OVERLORD, *defs.heroes]),
        ("counters", state.counters, defs.counters),
        ("secrets", {*state.secrets, *choosing}, defs.secrets),
        ("suspects", {*defs.secrets, *state.suspects}, defs.secrets),
    ):
        if set(found) != set(expected) or not all(state.suspects.values()):
            raise damaged((name,), "these are not the scenario's")
    for key, secret in defs.secrets.items():
        answers = {*state.suspects.get(key, ()), state.secrets.get(key, secret.answers[0])}
        if not answers.issubset(secret.answers):
            raise damaged(("secrets", key), "it cannot be that")
    if state.stack and not isinstance(state.stack[0], Clock):
        raise damaged(("stack",), "it must begin with the clock")
    for name, value in _empty_board(defs).items():
        setattr(state, name, value)
    if any((one, other) not in defs.board.passages for one, other, _ in state.rebuilt):
        raise damaged(("rebuilt",), "these areas do not touch")
    state.update_terrain()
    state.models = {key: state.models[key] for key in defs.sheets}
    for key, model in state.models.items():
        kinds = defs.components.sheets if key in defs.heroes else defs.components.units
        if model.guise.kind not in ("", *kinds):
            raise damaged(("models", key, "guise"), "it cannot have that sheet")
        sheet = defs.sheet(key, model.guise, model.statuses)
        model.id, model.side, model.sheet = key, sheet.side, sheet
        model.kit = defs.kit(key, model.carries, model.statuses, None, sheet)
        if model.area:
            state.count(model, model.area, 1)
    state.update_sides()
    for model in state.models.values():
        state.refit(model)
    state.update_capacity()
    for key, model in state.models.items():
        if bool(model.area) == bool(model.absence) or (model.area and state.life(model) < 1):
            raise damaged(("models", key), "it is neither properly on the board nor off it")


def _empty_board(defs: Definitions) -> dict[str, Any]:
    """The derived fields of a state before any model is counted."""
    capacity = defs.capacity
    return {
        "defs": defs,
        "rulebook": defs.rulebook,
        "sides": defs.sides,
        "capacity": capacity,
        "crowd": dict.fromkeys(capacity, 0),
        "heads": {side: dict.fromkeys(capacity, 0) for side in w.OPPONENT},
        "full": {
            size: frozenset(area for area, room in capacity.items() if room < size)
            for size in (1, MONSTER_SIZE)
        },
    }
