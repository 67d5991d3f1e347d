"""Bringing models on to the board, and taking them off it alive."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.effects.facts import FATE, ITEMS, LEAVING, POSITIONS, RIVER, WOUNDS, altered
from game.conan.effects.field_types import Effect, Who, Whoever, names_only_heroes, present
from game.conan.effects.places import Region, locate_all, needs_a_place, where
from game.conan.events import Withdrew
from game.conan.language import effect
from game.conan.rules.damage import take_off
from game.conan.rules.reinforcements import Reinforcing, Spawning
from game.conan.scope import Scope
from game.conan.state import State
from game.core.names import counted, listed
from game.core.schema import Positive
from game.script.selectors import Selector
from game.script.values import Quantity, in_words, quantity
from game.script.verbs import Fact


@dataclass(frozen=True, slots=True, kw_only=True)
class _Arrival(Effect):
    at: tuple[Region, ...] = ()
    beside: Whoever = None
    """They come in the areas of these models."""
    per_area: Positive | None = None

    def areas(self, state: State, scope: Scope) -> tuple[str, ...] | None:
        if not (self.at or self.beside):
            return None
        areas = locate_all(state, scope, self.at)
        areas += [model.area for model in present(state, scope, self.beside)] if self.beside else []
        return tuple(dict.fromkeys(areas))

    def terms(self, names: Definitions) -> str:
        places = [where(names, *self.at, article="an")] if self.at else []
        places += [f"beside {self.beside.describe(names)}"] if self.beside else []
        cap = f", at most {self.per_area} to an area" if self.per_area else ""
        return (f" {listed(places, 'or')}" if places else "") + cap

    def positions(self) -> list[Fact]:
        places = (*self.at, "") if self.beside else self.at
        named = [Fact("position", each if isinstance(each, str) else "") for each in places]
        return [*(named or [Fact("entrances")]), *altered(POSITIONS, FATE, WOUNDS, ITEMS, RIVER)]

    def faults(self, compiler: Any) -> Iterator[str]:
        return needs_a_place(compiler, *self.at)


def _named(state: State, scope: Scope, who: Selector) -> tuple[str, ...]:
    """The models that it picks, including those that have yet to come."""
    return tuple(key for key in state.models if who.includes(state, scope, key))


@effect("reinforce")
@dataclass(frozen=True, slots=True)
class Reinforce(_Arrival):
    """Reinforcement points, to be spent at once: perhaps only on "who", and in other places."""

    short = "points"

    points: Quantity
    who: Whoever = None

    def run(self, state: State, scope: Scope) -> None:
        models = _named(state, scope, self.who) if self.who else None
        points = quantity(self.points, state, scope)
        state.stack.append(Reinforcing(points, models, self.areas(state, scope), self.per_area))

    def describe(self, names: Definitions) -> str:
        if isinstance(self.points, int):
            points = counted(self.points, "reinforcement point")
        else:
            points = f"reinforcement points: {self.points.describe(names)}"
        who = f" for {self.who.describe(names, 'all')}" if self.who else ""
        return points + who + self.terms(names)

    def changes(self) -> list[Fact]:
        return [Fact("reinforcements"), *self.positions()] if self.points else []

    def faults(self, compiler: Any) -> Iterator[str]:
        yield from _Arrival.faults(self, compiler)
        if self.who and names_only_heroes(compiler, self.who):
            yield "reinforcements are the Overlord's models"


@effect("spawn")
@dataclass(frozen=True, slots=True)
class Spawn(_Arrival):
    """So many units or allies come on to the board for nothing, from their pool or the fallen."""

    short = "who"

    who: Who
    count: Quantity = 1

    def run(self, state: State, scope: Scope) -> None:
        models = [state.models[key] for key in _named(state, scope, self.who)]
        due = [m for m in models if m.absence in (w.DEAD, w.WAITING) and not m.sheet.hero]
        if due:
            count, keys = quantity(self.count, state, scope), tuple(model.id for model in due)
            areas = self.areas(state, scope)
            side: Any = due[0].side
            state.stack.append(Spawning(count, keys, areas, self.per_area, side=side))

    def describe(self, names: Definitions) -> str:
        count, who = in_words(self.count, names), self.who.describe(names, "all")
        return f"{count} of {who} {'comes' if self.count == 1 else 'come'}{self.terms(names)}"

    def changes(self) -> list[Fact]:
        return [*(Fact("arrival", name) for name in self.who.names), *self.positions()]

    def faults(self, compiler: Any) -> Iterator[str]:
        yield from _Arrival.faults(self, compiler)
        if names_only_heroes(compiler, self.who):
            yield "only units and allies can be brought on to the board"
        elif not (self.at or self.beside or compiler.scenario.has_entrances):
            yield 'say where they come, with "at" or "beside"'


@effect("withdraw")
@dataclass(frozen=True, slots=True)
class Withdraw(Effect):
    """Units or allies leave the board without dying, and wait in their pool."""

    who: Who

    def run(self, state: State, scope: Scope) -> None:
        for model in present(state, scope, self.who):
            if not model.sheet.hero:
                state.events.append(Withdrew(model.id, model.area))
                take_off(state, model, w.WAITING)

    def describe(self, names: Definitions) -> str:
        return f"{self.who.describe(names, 'each')} leaves the board"

    def changes(self) -> list[Fact]:
        return [*LEAVING]

    def faults(self, compiler: Any) -> Iterator[str]:
        if names_only_heroes(compiler, self.who):
            yield "only units and allies can be withdrawn"
