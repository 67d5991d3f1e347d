"""A state as JSON with named fields, and back again with every field checked."""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from typing import Any, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.effects import secrets, steps
from game.conan.rules import (
    activation,
    defence,
    forced_movement,
    inventory,
    manipulation,
    movement,
    river,
    rolls,
    spells,
    strikes,
    turns,
)
from game.conan.schema.references import Known
from game.conan.setup import blank_model
from game.conan.state import Frame, Model, Purse, State, empty_board
from game.core.chance import Chance
from game.core.dice import Die
from game.core.errors import Fault, FaultyData, Trail
from game.core.names import unknown
from game.core.source import Json

FRAMES: dict[str, type[Frame]] = {
    "clock": turns.Clock,
    "opening": turns.Opening,
    "stances": turns.Stances,
    "heroes-turn": turns.HeroesTurn,
    "overlords-turn": turns.OverlordsTurn,
    "activation": activation.Activation,
    "event-choice": river.EventChoice,
    "reinforcing": river.Reinforcing,
    "marching": river.Marching,
    "roll": rolls.Roll,
    "fall": movement.Fall,
    "attack": strikes.Attack,
    "blast": strikes.Blast,
    "defence": defence.Defence,
    "melee-defence": strikes.MeleeDefence,
    "cleave": strikes.Cleave,
    "last-blow": strikes.LastBlow,
    "attempt": manipulation.Attempt,
    "loot": inventory.Loot,
    "catch": inventory.Catch,
    "healing": spells.Healing,
    "forced-walk": forced_movement.ForcedWalk,
    "swarm": spells.Swarm,
    "script": steps.Script,
    "area-choice": steps.AreaChoice,
    "secret-choice": secrets.SecretChoice,
}
"""These names and the frames' fields are part of the save format."""

_FRAME_NAMES = {frame: name for name, frame in FRAMES.items()}
_NESTED: dict[str, Any] = {"chance": Json, "models": Json, "purses": Json, "stack": list[Json]}


def plain(value: Any) -> Any:
    """Any part of a state as JSON-ready data."""
    if isinstance(value, Die):
        return str(value)
    if isinstance(value, Chance):
        # As text, because many JSON readers round 64-bit numbers.
        return {"value": str(value.value), "rigged": list(value.rigged)}
    if is_dataclass(value):
        kind = {"frame": _FRAME_NAMES[type(value)]} if isinstance(value, Frame) else {}
        return kind | {
            f.name: plain(getattr(value, f.name)) for f in fields(value) if not f.metadata
        }
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, defence.Blow):
        return plain(value._asdict())
    return [plain(each) for each in value] if isinstance(value, tuple | list) else value


@cache
def _schema(record: Any) -> type[BaseModel]:
    """A field that a save lacks takes its default, so later versions may add some."""
    hints = get_type_hints(record, include_extras=True) | (_NESTED if record is State else {})
    columns: dict[str, Any] = {
        f.name: (hints[f.name], ... if f.default is MISSING else f.default)
        for f in fields(record)
        if not f.metadata
    }
    return create_model(record.__name__, __config__=ConfigDict(extra="forbid"), **columns)


class _Dice(BaseModel):
    value: int
    rigged: tuple[int, ...] = ()


def _damaged(trail: Trail, message: str) -> FaultyData:
    return FaultyData([Fault(("snapshot", *trail), message)])


def _read(schema: type[BaseModel], data: Any, known: Known, *trail: str | int) -> dict[str, Any]:
    try:
        return dict(schema.model_validate(data, context=known))
    except ValidationError as error:
        first = error.errors()[0]
        raise _damaged(
            (*trail, *first["loc"]), first["msg"].removeprefix("Value error, ")
        ) from None


def restore(defs: Definitions, snapshot: Json) -> State:
    known: dict[str, Any] = {
        "area": defs.board.areas,
        "model": defs.sheets,
        "item": defs.items,
        "tile": defs.tiles,
        "door": defs.doors,
        "token": defs.tokens,
        "die": defs.dice,
        "secret": defs.scenario.secrets,
        "target": [*defs.sheets, *defs.doors, *defs.items],
    }
    parts = _read(_schema(State), snapshot, known)
    expected = {
        "models": defs.sheets,
        "purses": [w.OVERLORD, *defs.heroes],
        "counters": defs.scenario.counters,
    }
    for name, keys in expected.items():
        if set(parts[name]) != set(keys):
            raise _damaged((name,), "these are not the scenario's")

    models = {}
    for key in defs.sheets:
        blank = blank_model(defs, key)
        saved = _read(_schema(Model), parts["models"][key], known, "models", key)
        models[key] = Model(key, blank.side, blank.sheet, blank.kit, **saved)
    parts |= {
        "chance": Chance(**_read(_Dice, parts["chance"], known, "chance")),
        "models": models,
        "purses": {
            key: Purse(**_read(_schema(Purse), parts["purses"][key], known, "purses", key))
            for key in expected["purses"]
        },
        "stack": [_frame(data, known, number) for number, data in enumerate(parts["stack"])],
    }
    terrain = defs.terrain(parts["doors"], parts["unlocked"], parts["gaps"])
    state = State(**empty_board(defs), terrain=terrain, **parts)
    for model in models.values():
        state.refit(model)
        if model.area:
            state.count(model, model.area, 1)
    _check_sense(state)
    return state


def _frame(data: Json, known: Known, number: int) -> Frame:
    name = str(data.get("frame"))
    if name not in FRAMES:
        raise _damaged(("stack", number), unknown("frame", name, FRAMES))
    saved = {key: value for key, value in data.items() if key != "frame"}
    frame: Any = FRAMES[name]
    return FRAMES[name](**_read(_schema(frame), saved, known, "stack", number))


def _check_sense(state: State) -> None:
    stack, scenario = state.stack, state.defs.scenario
    if not stack or not isinstance(stack[0], turns.Clock):
        raise _damaged(("stack",), "it must begin with the clock")
    for number, frame in enumerate(stack):
        if isinstance(frame, rolls.Roll) and (
            len(frame.dice) != len(frame.faces) or type(stack[number - 1]).rolled is Frame.rolled
        ):
            raise _damaged(("stack", number), "this roll fits nothing")
        if isinstance(frame, steps.Script):
            scripts = scenario.rules if frame.kind == "rule" else scenario.overlord.events
            if not 1 <= frame.number <= len(scripts):
                raise _damaged(("stack", number), f"the scenario has no such {frame.kind}")
    for key, model in state.models.items():
        if bool(model.area) == bool(model.absence) or (model.area and state.life(model) < 1):
            raise _damaged(("models", key), "it is neither properly on the board nor off it")
    choosing = {frame.secret for frame in stack if isinstance(frame, secrets.SecretChoice)}
    if {*state.secrets, *choosing} != set(scenario.secrets) or not (
        choosing <= set(state.suspects) <= set(scenario.secrets) and all(state.suspects.values())
    ):
        raise _damaged(("secrets",), "these are not the scenario's")
    if state.seat != (None if state.outcome else stack[-1].copy().advance(state.copy())):
        raise _damaged(("seat",), "it is not this seat's decision")
