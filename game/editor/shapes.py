"""What may stand at each place of a file, read off the schemas that validate it."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator
from pydantic.fields import FieldInfo

from game.core.references import DiceText, DiceTextOrOwn, DieText, Reference
from game.core.schema import Late, Slugged

Kind = Literal[
    "text", "id", "art", "number", "flag", "word", "name", "die", "dice",
    "list", "map", "group", "either",
]  # fmt: skip

_BY_CHECK: dict[Any, Kind] = {
    get_args(DieText)[-1].func: "die",
    get_args(DiceText)[-1].func: "dice",
    get_args(DiceTextOrOwn)[-1].func: "dice",
}
_SPAN = {"at-least", "at-most"}


@dataclass(frozen=True, eq=False)
class Shape:
    kind: Kind
    parts: tuple[Any, ...] = ()
    """The schemas of a list's entries, of a map's keys and values, or of the branches."""
    model: type[BaseModel] | None = None
    words: tuple[str, ...] = ()
    reference: Reference | None = None
    least: int | None = None
    """Of a number, or of the length of a list."""
    most: int | None = None
    shorthands: tuple[Callable[[Any], Any], ...] = field(default=(), repr=False)

    @cached_property
    def inner(self) -> tuple["Shape", ...]:
        """They are made late, since a step holds steps."""
        shapes = [part if isinstance(part, Shape) else shape_of(part) for part in self.parts]
        if self.kind != "either":
            return tuple(shapes)
        return tuple(each for it in shapes for each in (it.inner if it.kind == "either" else [it]))

    @property
    def keys(self) -> dict[str, "Key"]:
        return keys_of(self.model) if self.model else {}

    @property
    def takes_nothing(self) -> bool:
        """Of a map: whether a key may stand with no value."""
        return NoneType in get_args(self.parts[-1])

    @cached_property
    def main(self) -> str | None:
        """The key of a group that a bare value stands for."""
        spelt_out = self.expanded("?")
        return next((key for key in self.keys if spelt_out == {key: "?"}), None)

    def expanded(self, written: Any) -> Any:
        """With the outermost shorthand spelt out."""
        with suppress(ValueError, TypeError):
            for shorthand in self.shorthands:
                written = shorthand(written)
        return written

    def shortened(self, value: Any) -> Any:
        """The shorthand for a list or a group, if it has one."""
        forms = [*value.values(), *value] if isinstance(value, dict) else value[:1]
        fitting = (each for each in forms if each is not None and self.expanded(each) == value)
        return next(fitting, value)

    def branch(self, written: Any) -> "Shape":
        """Of an ``either``: the one that a value seems to be of."""

        def fit(shape: Shape) -> float:
            if isinstance(written, dict):
                return 0.5 + len(written.keys() & shape.keys) if shape.kind == "group" else 0
            if isinstance(written, list):
                return shape.kind == "list"
            if shape.kind == "flag":
                return str(written).lower() in ("true", "false", "yes", "no")
            if shape.kind == "number":
                return str(written).lstrip("+-").isdecimal() or 0.1
            return 1 if written in shape.words else 0.5 * (shape.kind in ("name", "id", "text"))

        return max(self.inner, key=fit) if self.kind == "either" else self


class Key(NamedTuple):
    shape: Shape
    is_required: bool = False
    default: Any = None
    """As a file would give it, if it is a single value."""
    text: str = ""


@cache
def keys_of(model: type[BaseModel]) -> dict[str, Key]:
    keys = {}
    for name, info in model.model_fields.items():
        key, default = info.alias or name, info.default
        shape = Shape("art") if key == "art" else shape_of(info.rebuild_annotation())
        typed = str(default).lower() if isinstance(default, bool) else str(default)
        usual = typed if isinstance(default, str | int) else None
        keys[key] = Key(shape, info.is_required(), usual, info.description or "")
    return keys


def shape_of(schema: Any) -> Shape:
    schema, notes = _unwrapped(schema)
    origin, parts = get_origin(schema), get_args(schema)
    functions = [getattr(note, "func", None) for note in notes]
    common: dict[str, Any] = {
        "shorthands": tuple(_shorthands(schema, notes)),
        "least": _bound(notes, "ge", "min_length"),
        "most": _bound(notes, "le", "max_length"),
    }
    if origin in (Union, UnionType):
        return Shape("either", tuple(part for part in parts if part is not NoneType))
    if origin in (list, tuple, dict):
        kind: Kind = "map" if origin is dict else "list"
        return Shape(kind, parts if origin is dict else parts[:1], **common)
    if origin is Literal:
        return Shape("word", words=tuple(map(str, parts)))
    if isinstance(schema, type) and issubclass(schema, BaseModel):
        if keys_are_a_span(schema):
            exactly = schema.model_fields["at_least"].rebuild_annotation()
            return Shape("either", (exactly, Shape("group", model=schema)))
        return Shape("group", model=schema, **common)
    if schema in (bool, int):
        return Shape("flag" if schema is bool else "number", **common)
    if reference := next((each for each in functions if isinstance(each, Reference)), None):
        return Shape("name", reference=reference)
    checked = (kind for check, kind in _BY_CHECK.items() if check in functions)
    return Shape(next(checked, "id" if Slugged.func in functions else "text"), **common)


def keys_are_a_span(model: type[BaseModel]) -> bool:
    """Such a group may give way to one number."""
    return {info.alias for info in model.model_fields.values()} == _SPAN


def _unwrapped(schema: Any) -> tuple[Any, list[Any]]:
    """Without ``Annotated``, ``Late`` and ``| None``, and with the notes from the inside out."""
    notes: list[Any] = []
    while True:
        parts = [part for part in get_args(schema) if part is not NoneType]
        if get_origin(schema) is Annotated:
            schema, *own = get_args(schema)
            for note in reversed(own):
                notes[:0] = note.metadata if isinstance(note, FieldInfo) else [note]
                schema = note.schema() if isinstance(note, Late) else schema
        elif get_origin(schema) in (Union, UnionType) and len(parts) == 1:
            schema = parts[0]
        else:
            return schema, notes


def _shorthands(schema: Any, notes: list[Any]) -> Iterator[Callable[[Any], Any]]:
    functions: list[Any] = [
        note.func for note in reversed(notes) if isinstance(note, BeforeValidator)
    ]
    if decorators := getattr(schema, "__pydantic_decorators__", None):
        own = decorators.model_validators.values()
        functions += [each.func for each in own if each.info.mode == "before"]
    for function in functions:
        if function is not Slugged.func and len(inspect.signature(function).parameters) == 1:
            yield function


def _bound(notes: list[Any], *names: str) -> int | None:
    bounds = (getattr(note, name, None) for note in notes for name in names)
    return next((bound for bound in bounds if bound is not None), None)
