"""A place in a scenario, with what stands there and what may."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from game.content.edits import found_at
from game.core.errors import Trail, dotted
from game.core.names import slug
from game.editor.shapes import Key, Shape

_TRUE = ("true", "yes", "on", "y", "t", "1")


class Slot:
    """It reads as if no shorthand had been used, and as empty wherever the file is malformed."""

    def __init__(
        self, about: Key, raw: Any, own: Any, parent: "Slot | None" = None, key: str | int = ""
    ) -> None:
        self.about, self.parent, self.key = about, parent, key
        self.raw = raw
        """As it is typed, in this file or in another of components. None if it is left out."""
        self.own = own
        """As much of that as this file has."""
        self.path: Trail = (*parent.path, key) if parent else ()
        self.shape: Shape = about.shape.branch(about.default if raw is None else raw)
        self._children: dict[str | int, Slot] = {}

    def __getitem__(self, key: str | int) -> "Slot":
        """Raises LookupError for a key that its shape lacks."""
        if key not in self._children:
            shape = self.shape
            about = shape.keys[str(key)] if shape.kind == "group" else Key(shape.inner[-1])
            raw = found_at(self.value, (key,))
            is_shorthand = self.own is not None and not self.is_spelt_out
            own = raw if is_shorthand else found_at(self.own, (key,))
            self._children[key] = Slot(about, raw, own, self, key)
        return self._children[key]

    def __iter__(self) -> Iterator["Slot"]:
        """What is written in it, in the file's order."""
        if self.shape.kind == "list":
            return map(self.__getitem__, range(len(self.value)))
        is_map = self.shape.kind == "map"
        keys = self.value if isinstance(self.value, dict) else ()
        return (self[k] for k in keys if is_map or (k in self.shape.keys and self[k].is_given))

    @property
    def name(self) -> str:
        return dotted(self.path)

    @property
    def is_given(self) -> bool:
        return self.raw is not None

    @cached_property
    def value(self) -> Any:
        """A list or a dict if it holds others, and otherwise text."""
        spelt_out = self.shape.expanded(self.raw) if self.is_given else self.about.default
        kind = {"list": list, "map": dict, "group": dict}.get(self.shape.kind, str)
        if spelt_out is True:
            return "true"
        return spelt_out if isinstance(spelt_out, kind) else kind()

    @property
    def id(self) -> str:
        return slug(self.value) if isinstance(self.value, str) else ""

    @property
    def number(self) -> int | None:
        text = str(self.value).strip()
        return int(text) if text.removeprefix("-").isdecimal() and len(text) < 10 else None

    @property
    def is_on(self) -> bool:
        return self.id in _TRUE

    @property
    def next(self) -> "Slot":
        """Of a list: where one more entry would go."""
        return self[len(self.value)]

    @cached_property
    def is_spelt_out(self) -> bool:
        return isinstance(self.raw, dict | list) and self.raw == self.value

    @cached_property
    def trail(self) -> Trail:
        """Where it is typed, or else the nearest thing around it that is."""
        if not self.parent:
            return ()
        is_typed = self.parent.is_spelt_out and self.is_given
        return (*self.parent.trail, self.key) if is_typed else self.parent.trail

    @cached_property
    def stands_alone(self) -> bool:
        """Whether it can be written at its path without spelling out anything around it."""
        parent = self.parent
        if not parent:
            return True
        is_there = isinstance(self.key, str) or (parent.own is not None and self.is_given)
        return parent.stands_alone and parent.is_spelt_out and is_there

    def holding(self, key: str | int, raw: Any) -> Any:
        """Its value, with another at a key or just past the end."""
        if isinstance(key, int):
            return [*self.value[:key], raw, *self.value[key + 1 :]]
        return self.with_key(self.value, key, raw)

    def with_key(self, entries: dict[str, Any], key: str, raw: Any) -> dict[str, Any]:
        """A new key of a group goes where the schema has it, after the last that comes before."""
        order, keys = list(self.shape.keys), list(entries)
        if key in order and key not in entries:
            earlier = order[: order.index(key)]
            keys.insert(max((n + 1 for n, it in enumerate(keys) if it in earlier), default=0), key)
        return {each: entries.get(each) for each in keys} | {key: raw}

    def typed(self, value: Any) -> Any:
        """A list or a group as it is to be written here: short, unless the file has it long."""
        is_new_list = isinstance(value, list) and not self.is_given
        return value if self.is_spelt_out or is_new_list else self.shape.shortened(value)

    def walk(self) -> Iterator["Slot"]:
        """It, and all of this file's that is in it."""
        yield self
        for inner in self:
            if inner.own is not None:
                yield from inner.walk()
