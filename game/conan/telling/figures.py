"""What the lab counts."""

from game.conan import words as w
from game.conan.parts import Sheet
from game.conan.setup import Setup, model_ids
from game.conan.state import State
from game.core.names import titled
from game.core.ruleset import Piece


def pieces(state: State) -> list[Piece]:
    return [
        Piece(
            id=model.id,
            name=model.sheet.name,
            side=model.side,
            kind=model.sheet.kind,
            group=_group(state.setup, model.sheet),
            area=model.area or None,
            life=state.life(model),
        )
        for model in state.models.values()
        if model.absence != w.WAITING
    ]


def _group(setup: Setup, sheet: Sheet) -> str:
    """The name of a model's tile, or of its band of allies; failing that, its own."""
    if sheet.tiles:
        return setup.tiles[sheet.tiles[0]].name
    for band in () if sheet.hero else setup.scenario.allies:
        if len(band.at) > 1 and sheet.id in model_ids(band):
            return band.name or titled(band.key).title()
    return sheet.name


def gauges(state: State) -> dict[str, float]:
    purses = [state.purses[hero] for hero in state.setup.heroes]
    foes = [m for m in state.models.values() if m.side == w.OVERLORD and m.absence != w.WAITING]
    return {
        "Heroes' wounds": sum(purse.wound for purse in purses),
        "Overlord's wounds": sum(foe.sheet.life - state.life(foe) for foe in foes),
        "Heroes' gems in Reserve": sum(purse.reserve for purse in purses),
        "Overlord's gems in Reserve": state.purses[w.OVERLORD].reserve,
    } | {state.setup.counter_name(key): value for key, value in state.counters.items()}


def features(setup: Setup) -> dict[str, dict[str, str]]:
    scenario = setup.scenario
    events = range(1, len(scenario.overlord.events) + 1)
    found = {
        "spell": {spell.id: spell.name for s in setup.sheets.values() for spell in s.spells},
        "event": {str(number): setup.event_name(number) for number in events},
        "rule": {str(n): rule.name or f"Rule {n}" for n, rule in enumerate(scenario.rules, 1)},
        "exit": {area: setup.label(area) for area in scenario.exits},
        "chest": {area: setup.label(area) for area in scenario.chests.at},
        "token": {token: setup.name(token) for token in setup.tokens},
        "tile": {key: tile.name for key, tile in setup.tiles.items()},
    }
    return {kind: names for kind, names in found.items() if names}
