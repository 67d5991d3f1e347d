"""Where models are, and putting them elsewhere."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Self

from game.conan.compile import Definitions
from game.conan.effects.facts import FATE, MOVES, MOVING, POSITIONS, altered
from game.conan.effects.field_types import (
    THE_HEROES,
    AreaOrHere,
    Condition,
    Effect,
    Variable,
    Who,
    model_named,
    needs_an_owner,
    picked,
    places,
    present,
    things,
)
from game.conan.effects.places import Place, area_for_rule, area_name, locate, needs_a_place
from game.conan.language import condition, effect, variable
from game.conan.rules.forced_movement import ForcedWalk, Walks, forced_walks
from game.conan.rules.movement import transport
from game.conan.rules.river import nearest_room
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.conan.survey import Setting
from game.script.selectors import THEM
from game.script.values import NEVER, Quantity, Range, Span, in_words, quantity
from game.script.verbs import UNWRITTEN, Fact


@effect("move")
@dataclass(frozen=True, slots=True)
class Move(Effect):
    """Puts models there, or in the nearest area with room."""

    short = "to"

    to: Place
    who: Who = THEM

    def run(self, state: State, scope: Scope) -> None:
        goal = locate(state, scope, self.to)
        for model in present(state, scope, self.who):
            area = nearest_room(state, model, goal) if goal not in ("", model.area) else ""
            if area not in ("", model.area):
                transport(state, model, area, "teleport")

    def describe(self, names: Definitions) -> str:
        return f"{self.who.describe(names, 'each')} is put {names.where(self.to)}"

    def changes(self) -> list[Fact]:
        return [Fact("position", self.to), *MOVING]

    def faults(self, compiler: Any) -> Iterator[str]:
        return needs_a_place(compiler, self.to)


@effect("walk")
@dataclass(frozen=True, slots=True)
class Walk(Effect):
    """Walks models for nothing, by a harmless way of at "most" so many borders.
    They go all the way "to" a place or not at all; or as far as they can "towards" or
    "away-from" it.
    """

    short = "to"

    to: Place | None = None
    who: Who = THEM
    most: Quantity = 99
    towards: Place | None = None
    away_from: Place | None = None

    @property
    def aims(self) -> list[tuple[str, str]]:
        given = {"to": self.to, "towards": self.towards, "away from": self.away_from}
        return [(how, place) for how, place in given.items() if place is not None]

    def run(self, state: State, scope: Scope) -> None:
        goal, most = locate(state, scope, self.aims[0][1]), quantity(self.most, state, scope)
        for model in reversed(present(state, scope, self.who)) if goal else ():
            walks = forced_walks(state, model, most)
            end = goal if self.to is not None else self._end(state, model, goal, walks)
            if walk := walks.get(end):
                steps = tuple([(way.area, way.via) for way in walk])
                state.stack.append(ForcedWalk(model.id, steps))

    def _end(self, state: State, model: Model, goal: str, walks: Walks) -> str:
        """On its way there, if it has one. Otherwise, by the count of areas between."""
        is_drawn = self.towards is not None
        if is_drawn and (route := forced_walks(state, model, 99).get(goal)):
            return next((way.area for way in reversed(route) if way.area in walks), "")
        away, sign = state.defs.board.distances(goal), 1 if is_drawn else -1
        return min((model.area, *walks), key=lambda area: sign * away.get(area, NEVER))

    def describe(self, names: Definitions) -> str:
        how, place = self.aims[0]
        most = "" if self.most == 99 else f" (borders: at most {in_words(self.most, names)})"
        return f"{self.who.describe(names, 'each')} walks {how} {area_name(names, place)}{most}"

    def changes(self) -> list[Fact]:
        return [*MOVING, *altered(Fact("door"), Fact("border"))]

    def faults(self, compiler: Any) -> Iterator[str]:
        if len(self.aims) != 1:
            yield '"walk" takes exactly one of "to", "towards" or "away-from"'
        yield from needs_a_place(compiler, *(place for _, place in self.aims))


@effect("pull")
@dataclass(frozen=True, slots=True)
class Pull(Effect):
    """Drags models into the area of the rule's owner, if there is room."""

    who: Who

    def run(self, state: State, scope: Scope) -> None:
        area = state.area_of(scope.owner)
        for model in present(state, scope, self.who) if area else ():
            if model.area != area and state.has_room(area, model):
                transport(state, model, area, "pulled")

    def describe(self, names: Definitions) -> str:
        return f"this model drags {self.who.describe(names, 'each')} into its area"

    def faults(self, compiler: Any) -> Iterator[str]:
        return needs_an_owner(compiler, self)

    def changes(self) -> list[Fact]:
        return [POSITIONS, *MOVING]


@condition("stands")
@dataclass(frozen=True, slots=True)
class Stands(Condition):
    """One of them is in one of these areas."""

    short = "at"

    at: tuple[AreaOrHere, ...]
    who: Who = THE_HEROES

    def holds(self, state: State, scope: Scope) -> bool:
        areas = [area or scope.here for area in self.at]
        return any(model.area in areas for model in present(state, scope, self.who))

    def describe(self, names: Definitions) -> str:
        return f"{self.who.describe(names)} is {names.where(*self.at)}"

    def explain(self, state: State, scope: Scope) -> str:
        return f"{things(state.defs, self.who.names)} reached {places(state.defs, self.at)}"

    def consults(self) -> list[Fact]:
        return [Fact("position", area) for area in self.at]

    def obstacle(self, setting: Setting) -> str | None:
        areas = self.at if all(self.at) else ()
        return setting.nobody(self.who) or setting.out_of_reach(setting.picks(self.who), areas)


@condition("beside")
@dataclass(frozen=True, slots=True)
class Beside(Condition):
    """One of them is in the area of the rule's owner or, if it has none, of that model."""

    who: Who
    of: str = field(default="self", metadata=UNWRITTEN)

    def compiled(self, compiler: Any) -> Self:
        return self if compiler.has_owner else replace(self, of="them")

    def holds(self, state: State, scope: Scope) -> bool:
        centre = model_named(state, scope, self.of)
        area = centre and (centre.area if self.of == "self" else area_for_rule(centre, scope))
        return any(m.area == area and m is not centre for m in present(state, scope, self.who))

    def describe(self, names: Definitions) -> str:
        return f"{self.who.describe(names)} is beside {names.model_name(self.of)}"

    def consults(self) -> list[Fact]:
        return [POSITIONS]

    def obstacle(self, setting: Setting) -> str | None:
        return setting.without(self.of) or setting.nobody(self.who)


@condition("heroes-left")
@dataclass(frozen=True, slots=True)
class HeroesLeft(Condition):
    """How many heroes are on the board."""

    span: Span

    def holds(self, state: State, scope: Scope) -> bool:
        return self.span.holds(len(state.heroes()), state, scope)

    def describe(self, names: Definitions) -> str:
        if self.span.at_most == 0:
            return "no hero is left on the board"
        is_one = self.span.at_most == 1 or (self.span.at_least, self.span.at_most) == (1, None)
        return f"{self.span.describe(names)} {'hero is' if is_one else 'heroes are'} on the board"

    def explain(self, state: State, scope: Scope) -> str:
        return f"{len(state.heroes()) or 'none'} of the heroes remained"

    def consults(self) -> list[Fact]:
        return [FATE]

    def ranges(self) -> list[tuple[Fact, Range]]:
        return [(Fact("heroes"), self.span)]


@variable("count")
@dataclass(frozen=True, slots=True)
class Count(Variable):
    """How many of these models are on the board."""

    who: Who

    def value(self, state: State, scope: Scope) -> int:
        return len(present(state, scope, self.who))

    def describe(self, names: Definitions) -> str:
        return f"the number of {self.who.describe(names, 'all').removeprefix('the ')}"

    def consults(self) -> list[Fact]:
        return [FATE, POSITIONS]


@variable("moved")
@dataclass(frozen=True, slots=True)
class AreasMoved(Variable):
    """How many areas these models have entered, by any means, since their side's turn began."""

    who: Who

    def value(self, state: State, scope: Scope) -> int:
        return sum(state.moves.get(model.id, 0) for model in picked(state, scope, self.who))

    def describe(self, names: Definitions) -> str:
        return f"the number of areas moved by {self.who.describe(names, 'all')}"

    def consults(self) -> list[Fact]:
        return [MOVES, FATE]
