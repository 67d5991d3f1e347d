"""The dataclasses that a state is made of: what their fields hold, and quick copies of them."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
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
    """Makes shallow copies of a dataclass, from code written out as ``dataclass`` does its own.

    That is twice as fast as calling the class, and ten times as fast as ``copy.copy``.
    """
    lines = [f"twin.{each.name} = original.{each.name}" for each in fields(record)]
    code = "\n    ".join(["def copy(original):", "twin = new(record)", *lines, "return twin"])
    space: dict[str, Any] = {"new": object.__new__, "record": record}
    exec(code, space)
    copy: Callable[[Any], Any] = space["copy"]
    return copy


def shallow_copy(original: T) -> T:
    twin: T = copier(original.__class__)(original)
    return twin


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The same, less one of these."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
