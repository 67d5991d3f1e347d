"""The dataclasses that a state is made of: what their fields hold, and quick copies of them."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Annotated, Any, TypeVar

from pydantic import Field, PlainValidator, ValidationInfo

from game.core.dice import Pool, parse_pool
from game.core.references import refers, spaced

T = TypeVar("T")

DERIVED = {"derived": True}
"""A field's metadata, if it follows from the others and so is not saved."""


def _read_pool(dice: Any, info: ValidationInfo) -> Pool:
    return parse_pool(str(spaced(dice)), (info.context or {})["die"])


# What these say is checked only when a save is read.
Amount = Annotated[int, Field(ge=0, le=9999)]
Dice = Annotated[Pool, PlainValidator(_read_pool)]
AreaIdOrNone = Annotated[str, refers("area")]
ModelIdOrNone = Annotated[str, refers("model")]
AreaId = Annotated[AreaIdOrNone, Field(min_length=1)]
ModelId = Annotated[ModelIdOrNone, Field(min_length=1)]


def stored_fields(record: Any) -> list[str]:
    return [each.name for each in fields(record) if not each.metadata.get("derived")]


def per_class(function: Callable[[Any], T]) -> Callable[[Any], T]:
    """``cache``, typed to take a class."""
    return cache(function)


@per_class
def copier(record: Any) -> Callable[[Any], Any]:
    """Makes shallow copies of a dataclass, several times as fast as ``copy.copy``."""
    names = [each.name for each in fields(record)]
    if len(names) < 2:
        return lambda original: record(*[getattr(original, name) for name in names])
    values = attrgetter(*names)
    return lambda original: record(*values(original))


def shallow_copy(original: T) -> T:
    twin: T = copier(original.__class__)(original)
    return twin


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The same, less one of these."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
