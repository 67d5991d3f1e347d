"""A state as JSON with named fields, and back again with every field checked."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import partial, reduce
from operator import or_
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    create_model,
)

from game.core.chance import Chance
from game.core.dice import Die
from game.core.errors import Fault, FaultyData, Trail
from game.core.names import unknown
from game.core.references import Known, faults_of
from game.core.source import Json
from game.engine.frames import Frame
from game.engine.records import per_class, stored_fields
from game.engine.state import S

_PLAIN = frozenset({str, int, bool, NoneType})


def encode(value: Any) -> Any:
    """Any part of a state as JSON-ready data."""
    kind = type(value)
    return value if kind in _PLAIN else _encoder(kind)(value)


@per_class
def _encoder(kind: type) -> Callable[[Any], Any]:
    if issubclass(kind, Die):
        return str
    if issubclass(kind, Chance):
        # As text, because many JSON readers round 64-bit numbers.
        return lambda chance: {"value": str(chance.value), "rigged": list(chance.rigged)}
    if is_dataclass(kind) or hasattr(kind, "_fields"):
        names = getattr(kind, "_fields", None) or stored_fields(kind)
        tag = {"frame": kind.tag} if issubclass(kind, Frame) else {}
        return lambda record: tag | {name: encode(getattr(record, name)) for name in names}
    if issubclass(kind, tuple | list):
        return lambda items: [encode(each) for each in items]
    if issubclass(kind, Mapping):
        return lambda mapping: {key: encode(each) for key, each in mapping.items()}
    return sorted if issubclass(kind, frozenset) else lambda value: value


def decode(kind: type[S], snapshot: Json, known: Known) -> S:
    """Its derived fields are None. ``known`` holds the frames by tag. Raises FaultyData."""
    try:
        state: S = _built(kind, _schema(kind).model_validate(snapshot, context=known))
    except ValidationError as error:
        raise FaultyData(faults_of(error, "snapshot")) from None
    state.events, state.urgent = [], ()
    return state


def damaged(trail: Trail, message: str) -> FaultyData:
    return FaultyData([Fault(("snapshot", *trail), message)])


class _SavedChance(BaseModel):
    value: Annotated[int, Field(ge=0, lt=2**64)]
    rigged: tuple[int, ...] = ()


@per_class
def _schema(record: Any) -> type[BaseModel]:
    """A field that a save lacks takes its default, so later versions may add some."""
    hints, stored = get_type_hints(record, include_extras=True), stored_fields(record)
    columns: dict[str, Any] = {
        each.name: (_readable(hints[each.name]), _default(each))
        for each in fields(record)
        if each.name in stored
    }
    return create_model(record.__name__, __config__=ConfigDict(extra="forbid"), **columns)


def _default(field: Any) -> Any:
    if field.default_factory is not MISSING:
        return Field(default_factory=field.default_factory)
    return ... if field.default is MISSING else field.default


def _readable(hint: Any) -> Any:
    """The same type, with each record in it read by its own schema."""
    origin, inner = get_origin(hint), get_args(hint)
    if hint is Chance:
        return Annotated[_SavedChance, AfterValidator(lambda saved: Chance(**dict(saved)))]
    if origin is Frame:
        return Annotated[Json, AfterValidator(_frame)]
    if is_dataclass(hint):
        return Annotated[_schema(hint), AfterValidator(partial(_built, hint))]
    if origin in (Union, UnionType):
        return reduce(or_, map(_readable, inner))
    if origin in (dict, Mapping, list, tuple):
        return origin[tuple(map(_readable, inner))]
    return hint


def _built(record: Any, saved: BaseModel) -> Any:
    return record(**dict.fromkeys(each.name for each in fields(record)) | dict(saved))


def _frame(saved: Json, info: ValidationInfo) -> Any:
    kinds, tag = (info.context or {})["frame"], str(saved.get("frame"))
    if tag not in kinds:
        raise ValueError(unknown("frame", tag, kinds))
    parts = {key: value for key, value in saved.items() if key != "frame"}
    return _built(kinds[tag], _schema(kinds[tag]).model_validate(parts, context=info.context))
