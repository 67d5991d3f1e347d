"""Parsed JSON into records, checked against their annotations.

Saves and settings are read for the menu, which cannot wait for pydantic to load. So this asks only
its validator, ``pydantic_core``, and imports even that at first use.
"""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from game.core.errors import dotted

T = TypeVar("T")

_SCALARS = {bool: "bool", int: "int", float: "float", str: "str"}


class Between(NamedTuple):
    """A number's limits, as in ``Annotated[float, Between(0, 1)]``."""

    low: float
    high: float


def decode(record: type[T], data: object) -> T:
    """A dataclass or named tuple. Raises ValueError, naming the first value that is wrong.

    Unknown keys are passed over, and a dataclass's field with a default may be left out.
    """
    from pydantic_core import ValidationError

    try:
        decoded: T = _validator(record).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        fault = (
            "is missing" if first["type"] == "missing" else f"cannot be {_shown(first['input'])}"
        )
        raise ValueError(f"{dotted(first['loc']) or 'it'} {fault}") from None
    return decoded


@cache
def _validator(record: Any) -> Any:
    from pydantic_core import SchemaValidator

    return SchemaValidator(_schema(record))


def _schema(hint: Any) -> Any:
    from pydantic_core import core_schema as core

    origin, inner = get_origin(hint), get_args(hint)
    if hint is Any:
        return core.any_schema()
    if hint in _SCALARS:
        return {"type": _SCALARS[hint], "strict": True}
    if origin is Annotated:
        return _schema(inner[0]) | {"ge": inner[1].low, "le": inner[1].high}
    if origin in (Union, UnionType) and inner[1:] == (NoneType,):
        return core.nullable_schema(_schema(inner[0]))
    if origin in (dict, Mapping):
        return core.dict_schema(*map(_schema, inner))
    if origin is list:
        return core.list_schema(_schema(inner[0]))
    if origin is tuple:
        return core.tuple_schema([_schema(inner[0])], variadic_item_index=0)
    optional = [
        each.name
        for each in (fields(hint) if is_dataclass(hint) else ())
        if each.default is not MISSING or each.default_factory is not MISSING
    ]
    keys = {
        name: core.typed_dict_field(_schema(kind), required=name not in optional)
        for name, kind in get_type_hints(hint, include_extras=True).items()
    }
    return core.no_info_after_validator_function(
        lambda values: hint(**values), core.typed_dict_schema(keys)
    )


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a mapping"
    return json.dumps(value)[:40]
