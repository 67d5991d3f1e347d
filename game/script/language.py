"""A game's vocabulary: the registry of its verbs, stats, happenings and roles."""

import importlib
import pkgutil
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Annotated, Any, TypeVar

from game.core.events import Event
from game.core.schema import Late
from game.script.arithmetic import FORMULAS, Compare
from game.script.conditions import All, AnyOf, Not, SomeOf
from game.script.effects import Do, Together
from game.script.loops import Repeat
from game.script.modifiers import StatKind
from game.script.schemas import Schemas
from game.script.selectors import ROLES
from game.script.triggers import HappeningKind, Observer
from game.script.verbs import Verb

V = TypeVar("V", bound=type[Verb])


class Language:
    def __init__(
        self,
        package: str | None,
        who: Any,
        place: Any,
        area: Any,
        order: Sequence[str] = (),
        flat: bool = False,
        tolerated: Sequence[str] = (),
    ) -> None:
        """Every module of the package is imported for its verbs when they are first needed.

        ``who``, ``place`` and ``area`` are the schemas of such names in a rule. Several effects in
        one step run in the given ``order``, and then by the alphabet. In a ``flat`` language a step
        has one effect, and a verb's other fields stand beside it rather than under it.
        A key that does nothing where it stands is refused, unless files have always loaded with
        it: those that are ``tolerated`` get a warning.
        """
        self.package, self.order, self.flat, self.tolerated = package, order, flat, tolerated
        self.who, self.place, self.area = who, place, area
        self.effects: dict[str, type[Verb]] = {}
        self.conditions: dict[str, type[Verb]] = {}
        self.variables: dict[str, type[Verb]] = {}
        self.stats: dict[str, StatKind] = {}
        self.happenings: dict[str, HappeningKind] = {}
        self.observers: dict[type[Event], tuple[str, Observer]] = {}
        self.roles = dict(ROLES)
        self.narrowing: type[Verb] | None = None
        """What a mapping among the names of a ``who`` is, if the game has such."""
        self.action_terms: type[Verb] | None = None
        """Its fields are the further keys of an action that a model takes in its turn."""
        for word, condition in (("all", All), ("any", AnyOf), ("not", Not)):
            self.condition(word)(condition)
        self.condition("of")(SomeOf)
        self.condition("compare")(Compare)
        for word, formula in FORMULAS.items():
            self.variable(word)(formula)
        self.effect("repeat")(Repeat)
        self.effect("do")(Do)
        self.effect("together")(Together)
        self.step_spec: Any = Annotated[Any, Late(lambda: self.schemas.step)]
        self.condition_spec: Any = Annotated[Any, Late(lambda: self.schemas.condition)]
        self.rule_spec: Any = Annotated[Any, Late(lambda: self.schemas.rule)]

    def effect(self, word: str) -> Callable[[V], V]:
        return registering(self.effects, word)

    def condition(self, word: str) -> Callable[[V], V]:
        return registering(self.conditions, word)

    def variable(self, word: str) -> Callable[[V], V]:
        return registering(self.variables, word)

    def stat(self, key: str, name: str, kind: Any, text: str, **details: Any) -> str:
        """Returns the key."""
        self.stats[key] = StatKind(key, name, kind, text, **details)
        return key

    def happening(self, word: str, phrase: str, subject: Any = None, **details: Any) -> None:
        self.happenings[word] = HappeningKind(word, phrase, subject, **details)

    def observe(self, kind: type[Event], word: str, observer: Observer) -> None:
        """Such an event is that happening."""
        self.observers[kind] = (word, observer)

    @cached_property
    def schemas(self) -> Schemas:
        if self.package:
            path = importlib.import_module(self.package).__path__
            for module in pkgutil.iter_modules(path, f"{self.package}."):
                importlib.import_module(module.name)
        for table in (self.effects, self.conditions):
            known = [word for word in self.order if word in table]
            for word in (*known, *sorted(table.keys() - known)):
                table[word] = table.pop(word)
        return Schemas(self)


def registering(table: dict[str, type[Verb]], word: str) -> Callable[[V], V]:
    """A game may keep further families of verbs in tables of its own."""

    def register(verb: V) -> V:
        verb.word = word
        table[word] = verb
        return verb

    return register
