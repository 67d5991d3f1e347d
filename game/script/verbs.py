"""The base classes of verbs. Each verb is a frozen dataclass, whose fields are its keys in a file.

A verb with no field is written as a bare word, and one with a single field takes just that value.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from game.engine.records import per_class

S = TypeVar("S")
P = TypeVar("P")
_COLLECTIONS = (dict, tuple, list)


@dataclass(frozen=True)
class Written:
    """In a field's ``Annotated``: how it is written, when that is not the type that play reads."""

    schema: Callable[[Any], Any]
    """Given the language."""
    read: Callable[[Any, Any], Any]
    """Given the compiler and the validated value."""


UNWRITTEN = {"written": False}
"""The metadata of a field that is no key in a file. It needs a default."""


class Fact(NamedTuple):
    """A part of the position that a verb reads or changes, such as ``Fact("counter", "alarm")``."""

    kind: str
    name: str = ""
    """Empty for any of that kind."""


class Altered(Fact):
    """A fact that a verb moves, lessens or ends, without bringing anything into play."""

    __slots__ = ()


@per_class
def _field_names(verb: Any) -> list[str]:
    return [field.name for field in fields(verb)]


class Verb:
    __slots__ = ()

    word: ClassVar[str]
    short: ClassVar[str] = ""
    """The field that a bare value stands for, if the verb has several."""
    flat: ClassVar[bool] = False
    """Whether its other fields stand beside it, even in a language that is not flat."""

    @classmethod
    def expanded(cls, value: Any) -> Any:
        """The keys that a bare value stands for."""
        return {cls.short: value} if cls.short else value

    def compiled(self, compiler: Any) -> Self:
        """A copy with its ``UNWRITTEN`` fields filled in from the rule that it stands in."""
        return self

    def describe(self, names: Any) -> str:
        """In words, to stand inside a sentence. ``names`` is the game's definitions."""
        raise NotImplementedError

    def reads(self) -> list[Fact]:
        """All that it depends on, besides its scope."""
        return [*self.consults(), *(fact for part in self.parts() for fact in part.reads())]

    def consults(self) -> list[Fact]:
        """What it reads itself, rather than through its parts."""
        return []

    def changes(self) -> list[Fact]:
        """All that it may change, apart from what other rules, or its own steps, then do.

        A happening that it causes is the fact of that word and its subject.
        """
        return []

    def brings(self) -> list[Fact]:
        """What it can bring into play. The lint takes all else to stay out of it."""
        return [fact for fact in self.changes() if not isinstance(fact, Altered)]

    def faults(self, compiler: Any) -> Iterator[str]:
        """Why it could never do what it says."""
        yield from ()

    def ignores(self, compiler: Any) -> Iterator[tuple[str, str]]:
        """Each of its keys that the others leave with nothing to do, and why."""
        yield from ()

    def obstacle(self, setting: Any) -> str | None:
        """For the lint: why it can never hold, or act, in that ``Setting``. If in doubt, None."""
        return None

    def parts(self) -> Iterator["Verb"]:
        """The verbs inside it."""
        for name in _field_names(type(self)):
            value = getattr(self, name)
            if isinstance(value, Verb):
                yield value
            elif value and isinstance(value, _COLLECTIONS):
                values = value.values() if isinstance(value, dict) else value
                yield from (each for each in values if isinstance(each, Verb))

    def walk(self) -> Iterator["Verb"]:
        """It, and every verb at any depth inside it."""
        yield self
        for part in self.parts():
            yield from part.walk()


class Effect(Verb, Generic[S, P]):
    __slots__ = ()

    @property
    def answers_script(self) -> bool:
        """Whether it gives the later steps of its script a new scope, as a choice does."""
        return False

    def run(self, state: S, scope: P) -> None:
        """Frames that it pushes are finished before the next effect runs."""
        raise NotImplementedError


class Condition(Verb, Generic[S, P]):
    __slots__ = ()

    def holds(self, state: S, scope: P) -> bool:
        raise NotImplementedError

    def deny(self, names: Any) -> str:
        """Its opposite, in words."""
        return f"it is not so that {self.describe(names)}"

    def explain(self, state: S, scope: P) -> str:
        """What made it true, for the ending; or nothing."""
        return ""

    def ranges(self) -> list[tuple[Fact, Any]]:
        """For the lint, if all that it does is compare numbers: each with its ``Range``."""
        return []


class Variable(Verb, Generic[S, P]):
    """A number that depends on the position."""

    __slots__ = ()

    def value(self, state: S, scope: P) -> int:
        raise NotImplementedError
