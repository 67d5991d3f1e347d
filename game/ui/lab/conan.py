"""Conan in the set-up editor and the sandbox."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast

from game import library
from game.conan import Conan
from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.schema.scenario import TileSpec, model_ids
from game.conan.state import State
from game.core.names import counted
from game.core.source import Source
from game.ui.board import Token
from game.ui.conan.pieces import Look, looks_of, marker
from game.ui.kit import EMBER
from game.ui.lab.edit_controls import Dial, Group, SetUp

_OVERLORD = Token(w.OVERLORD, "", w.OVERLORD, EMBER.overlord)
_LONGEST = 99


def set_up(source: Source) -> SetUp:
    defs = cast(Conan, library.compile_rules(source)).defs
    looks, scenario = looks_of(defs), defs.scenario
    found = SetUp(groups=list(_general_groups(defs)), placements=list(_markers(source, defs)))
    for path, entry in zip(_paths(source, "heroes"), defs.party, strict=False):
        token, gems = _model(defs, looks, entry.hero), defs.sheets[entry.hero].life
        dials = [
            Dial(f"{path}.fatigue", "Fatigue", entry.fatigue, high=gems - entry.wounds),
            Dial(f"{path}.wounds", "Wounds", entry.wounds, high=gems - 1),
        ]
        found.groups.append(Group(defs.name(entry.hero), dials, token))
        found.placements.append((replace(token, life=gems - entry.wounds), f"{path}.at"))
    for path, tile in _tiles(source, defs):
        tokens = [_model(defs, looks, model) for model in model_ids(tile)]
        if tokens:
            name = defs.name(tile.key if tile.key in defs.tiles else tokens[0].id)
            dial = Dial(f"{path}.life", "Life", tile.life, low=1)
            found.groups.append(Group(name, [dial], tokens[0]))
            found.placements += zip(
                tokens[: len(tile.at)], _paths(source, f"{path}.at"), strict=False
            )
    for tile in scenario.overlord.river:
        found.river.append((Token(tile.key, "", *looks[tile.key]), defs.name(tile.key)))
    found.doors = [door.areas for door in defs.doors.values()]
    return found


def dials(state: State) -> list[Group]:
    defs, looks, purse = state.defs, looks_of(state.defs), state.purses[w.OVERLORD]
    game = [Dial("game turn", "Turn", state.turn, 1, defs.turns)] + [
        Dial(f"counter {key}", defs.counter_name(key), state.counters[key], spec.min, spec.max)
        for key, spec in defs.scenario.counters.items()
    ]
    gems = {"reserve": purse.reserve, "fatigue": purse.fatigue, "recovery": state.recovery}
    overlord = [Dial(f"overlord {what}", what.capitalize(), n) for what, n in gems.items()]
    groups = [Group("Game", game), Group("Overlord", overlord, _OVERLORD)]
    for model in (model for model in state.models.values() if model.area):
        own = [Dial(f"{model.id} life", "Life", state.life(model), high=model.sheet.life)]
        if model.sheet.hero:
            purse = state.purses[model.id]
            own.append(Dial(f"{model.id} reserve", "Reserve", purse.reserve))
            own.append(Dial(f"{model.id} fatigue", "Fatigue", purse.fatigue))
        groups.append(Group(model.sheet.name, own, _model(defs, looks, model.id)))
    return groups


def moves(token: Token, area: str) -> list[str]:
    kind, *names = token.id.split("/")
    if not names:
        return [f"place {token.id} {area}"]
    thing = {"chest": "chest", "item": names[-1]}.get(kind)
    return [f"remove {thing} {token.area}", f"place {thing} {area}"] if thing else []


def face_tip(face: int) -> str:
    order = "A model's own dice are rolled first, then its item's, any bonus, and armor."
    return f"{counted(face, 'symbol')}. {order}"


def _paths(source: Source, path: str) -> list[str]:
    """Of each entry of a list, which may be one entry written without brackets."""
    value: Any = source.scenario
    for step in path.split("."):
        value = value[int(step)] if isinstance(value, list) else (value or {}).get(step)
    return [f"{path}.{n}" for n in range(len(value))] if isinstance(value, list) else [path]


def _tiles(source: Source, defs: Definitions) -> Iterator[tuple[str, TileSpec]]:
    scenario = defs.scenario
    yield from zip(_paths(source, "allies"), scenario.allies, strict=False)
    yield from zip(_paths(source, "overlord.river"), scenario.overlord.river, strict=False)
    yield from zip(_paths(source, "overlord.waiting"), scenario.overlord.waiting, strict=False)


def _model(defs: Definitions, looks: dict[str, Look], key: str) -> Token:
    sheet = defs.sheets[key]
    waits = any(tile.key in sheet.tiles for tile in defs.scenario.overlord.waiting)
    size, life = 1.2 if sheet.hero else 1, sheet.life if sheet.life > 1 else None
    tip = f"{sheet.name}, who waits until a rule calls" if waits else sheet.name
    return Token(key, sheet.start, *looks[key], 0.75 if waits else size, life, tip=tip)


def _general_groups(defs: Definitions) -> Iterator[Group]:
    """A figure that the size of the party overrides is changed where it is overridden."""
    variant, there = defs.variant, f"setups.{len(defs.party)}."
    turns = "turns" if variant.turns is None else f"{there}turns"
    yield Group("Game", [Dial(turns, "Turns", defs.turns, 1, _LONGEST)])
    dials = []
    for what in ("reserve", "fatigue", "recovery"):
        special = getattr(variant.overlord, what)
        value = getattr(defs.scenario.overlord, what) if special is None else special
        path = f"overlord.{what}" if special is None else f"{there}overlord.{what}"
        dials.append(Dial(path, what.capitalize(), value))
    yield Group("Overlord", dials, _OVERLORD)


def _markers(source: Source, defs: Definitions) -> Iterator[tuple[Token, str]]:
    scenario = defs.scenario
    for kind, path, areas, name in (
        ("chest", "chests.at", scenario.chests.at, "Chest"),
        ("exit", "exits", scenario.exits, "Exit"),
        (
            "reinforcement",
            "overlord.reinforce-at",
            scenario.overlord.reinforce_at,
            "Reinforcements",
        ),
    ):
        for number, (at, area) in enumerate(zip(_paths(source, path), areas, strict=False)):
            yield _marker(marker(kind, str(number)), area, f"pieces/{kind}", name), at
    for path, token in zip(_paths(source, "tokens"), scenario.tokens, strict=False):
        yield (
            _marker(
                marker("fixture", token.id), token.at, f"tokens/{token.id}", defs.name(token.id)
            ),
            f"{path}.at",
        )
    for path, thing in zip(_paths(source, "objects"), scenario.objects, strict=False):
        yield (
            _marker(marker("item", path), thing.at, "pieces/token", defs.name(thing.item)),
            f"{path}.at",
        )


def _marker(key: str, area: str, picture: str, name: str) -> Token:
    return Token(key, area, size=0.85, picture=picture, tip=name)
