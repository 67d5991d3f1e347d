"""What the lab counts."""

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.definitions import Sheet
from game.conan.schema.scenario import model_ids
from game.conan.state import State
from game.core.names import titled
from game.core.ruleset import Piece


def pieces(state: State) -> list[Piece]:
    """Each counts for the side that it started on, so that games can be compared."""
    return [
        Piece(
            id=model.id,
            name=model.sheet.name,
            side=state.defs.sheets[model.id].side,
            kind=model.sheet.kind,
            group=_group(state.defs, model.sheet),
            area=model.area or None,
            life=state.life(model),
        )
        for model in state.models.values()
        if model.absence != w.WAITING
    ]


def _group(defs: Definitions, sheet: Sheet) -> str:
    """The name of a model's tile, or of its band of allies; failing that, its own."""
    if sheet.tiles:
        return defs.tiles[sheet.tiles[0]].name
    for band in () if sheet.hero else defs.scenario.allies:
        if band.count > 1 and sheet.id in model_ids(band):
            return band.name or titled(band.key).title()
    return sheet.name


def gauges(state: State) -> dict[str, float]:
    purses = [state.purses[hero] for hero in state.defs.heroes]
    units = [state.models[key] for key in state.defs.sides[w.OVERLORD]]
    foes = [model for model in units if model.absence != w.WAITING]
    return {
        "Heroes' wounds": sum(purse.wound for purse in purses),
        "Overlord's wounds": sum(state.full_life(foe) - state.life(foe) for foe in foes),
        "Heroes' gems in Reserve": sum(purse.reserve for purse in purses),
        "Overlord's gems in Reserve": state.purses[w.OVERLORD].reserve,
    } | {state.defs.counter_name(key): value for key, value in state.counters.items()}


def features(defs: Definitions) -> dict[str, dict[str, str]]:
    scenario = defs.scenario
    events = range(1, len(scenario.overlord.events) + 1)
    rules = enumerate(scenario.rules, 1)  # A modifier is in force without ever running.
    found = {
        "spell": {spell.id: spell.name for s in defs.sheets.values() for spell in s.spells},
        "event": {str(number): defs.event_name(number) for number in events},
        "rule": {str(n): rule.name or f"Rule {n}" for n, rule in rules if rule.modify is None},
        "exit": {area: defs.label(area) for area in scenario.exits},
        "chest": {area: defs.label(area) for area in scenario.chests.at},
        "token": {token: defs.name(token) for token in defs.tokens},
        "tile": {key: tile.name for key, tile in defs.tiles.items()},
    }
    return {kind: names for kind, names in found.items() if names}
