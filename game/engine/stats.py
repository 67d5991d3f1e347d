"""Every number that rules can bend is a stat: a base, then modifiers applied in order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol


class Modifier(Protocol):
    @property
    def cause(self) -> str:
        """Its name, for players."""

    @property
    def constant(self) -> bool:
        """Whether it does the same in every position, and so needs no state or scope."""

    def apply(self, value: Any, state: Any, scope: Any) -> Any:
        """The value as this leaves it."""


@dataclass(frozen=True, slots=True)
class Bonus:
    """A fixed addition that a printed rule makes."""

    cause: str
    amount: Any
    constant = True

    def apply(self, value: Any, state: Any, scope: Any) -> Any:
        return value + self.amount


@dataclass(frozen=True, slots=True)
class Floor:
    least: int
    cause = "The least it can be"
    constant = True

    def apply(self, value: Any, state: Any, scope: Any) -> Any:
        return max(value, self.least)


class Cause(NamedTuple):
    modifier: Modifier
    before: Any
    after: Any


class Stat(NamedTuple):
    value: Any
    causes: tuple[Cause, ...]
    """Each modifier that made a difference, in order."""


class Stats:
    """One model's stats. All that cannot change with the position is worked out once, here."""

    __slots__ = ("bases", "fixed", "modifiers", "usual")

    def __init__(
        self, bases: Mapping[str, Any], modifiers: Mapping[str, Sequence[Modifier]]
    ) -> None:
        self.bases, self.modifiers = bases, modifiers
        self.usual = dict(bases)
        """Each stat without the modifiers that come and go: enough for a rough plan."""
        self.fixed = dict(bases)
        """The stats that have no such modifier."""
        for key in bases.keys() & modifiers.keys():
            for modifier in modifiers[key]:
                if modifier.constant:
                    self.usual[key] = modifier.apply(self.usual[key], None, None)
            self.fixed[key] = self.usual[key]
            if not all(modifier.constant for modifier in modifiers[key]):
                del self.fixed[key]

    def value(self, key: str, state: Any, scope: Any, base: Any = None) -> Any:
        """``base`` is for a stat whose base depends on the position."""
        value = self.bases[key] if base is None else base
        for modifier in self.modifiers.get(key, ()):
            value = modifier.apply(value, state, scope)
        return value

    def stat(self, key: str, state: Any, scope: Any, base: Any = None) -> Stat:
        """The value with its causes."""
        value, causes = self.bases[key] if base is None else base, []
        for modifier in self.modifiers.get(key, ()):
            before, value = value, modifier.apply(value, state, scope)
            if value != before:
                causes.append(Cause(modifier, before, value))
        return Stat(value, tuple(causes))
