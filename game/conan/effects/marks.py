"""Area marks: fire, webs, rubble."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from game.conan.compile import Definitions
from game.conan.effects.field_types import Achievement, AreaOrHere, Effect, Variable
from game.conan.effects.places import Region, locate_all, needs_a_place, where
from game.conan.events import Marked, Unmarked
from game.conan.language import condition, effect, variable
from game.conan.schema.references import AreaId, MarkId
from game.conan.scope import Scope
from game.conan.state import State
from game.conan.survey import Setting
from game.core.names import listed
from game.script.verbs import Altered, Fact


def areas_with(state: State, mark: str) -> list[str]:
    return [area for area, key in state.marks if key == mark]


def put_mark(state: State, mark: str, areas: Iterable[str]) -> None:
    """An area has one of each at most."""
    fresh = [area for area in dict.fromkeys(areas) if area and (area, mark) not in state.marks]
    state.marks = tuple(sorted([*state.marks, *((area, mark) for area in fresh)]))
    state.update_terrain()
    state.events += [Marked(mark, area) for area in fresh]


@effect("mark")
@dataclass(frozen=True, slots=True)
class PutMark(Effect):
    """Puts a mark on areas."""

    short = "id"

    id: MarkId
    at: tuple[Region, ...] = ("",)

    def run(self, state: State, scope: Scope) -> None:
        put_mark(state, self.id, locate_all(state, scope, self.at))

    def describe(self, names: Definitions) -> str:
        return f"{names.marks[self.id].name} appears {where(names, *self.at)}"

    def changes(self) -> list[Fact]:
        return [Fact("mark", self.id)]

    def faults(self, compiler: Any) -> Iterator[str]:
        return needs_a_place(compiler, *self.at)


@effect("unmark")
@dataclass(frozen=True, slots=True)
class Unmark(Effect):
    """Takes a mark off areas, or off the board with "everywhere"."""

    short = "id"

    id: MarkId
    at: tuple[Region, ...] = ("",)
    everywhere: bool = False

    def run(self, state: State, scope: Scope) -> None:
        areas = areas_with(state, self.id)
        if not self.everywhere:
            named = locate_all(state, scope, self.at)
            areas = [area for area in areas if area in named]
        state.marks = tuple(it for it in state.marks if it[1] != self.id or it[0] not in areas)
        state.update_terrain()
        state.events += [Unmarked(self.id, area) for area in areas]

    def describe(self, names: Definitions) -> str:
        at = "everywhere" if self.everywhere else where(names, *self.at)
        return f"{names.marks[self.id].name} ends {at}"

    def changes(self) -> list[Fact]:
        return [Altered("mark", self.id)]

    def faults(self, compiler: Any) -> Iterator[str]:
        if not self.everywhere:
            yield from needs_a_place(compiler, *self.at)
        elif self.at != ("",):
            yield 'say either "at" or "everywhere"'

    def obstacle(self, setting: Setting) -> str | None:
        return setting.survey.unused("marks", self.id)


@effect("spread")
@dataclass(frozen=True, slots=True)
class Spread(Effect):
    """A mark spreads one area across open borders and flaps: anywhere, or only "to" these."""

    short = "id"

    id: MarkId
    to: tuple[AreaId, ...] = ()
    through_walls: bool = False

    def run(self, state: State, scope: Scope) -> None:
        board, terrain = state.defs.board, state.terrain
        beside = [
            area
            for origin in areas_with(state, self.id)
            for area in (
                board.areas[origin].borders if self.through_walls else terrain.adjoining(origin)
            )
        ]
        put_mark(state, self.id, [area for area in beside if not self.to or area in self.to])

    def describe(self, names: Definitions) -> str:
        return f"{names.marks[self.id].name} spreads"

    def changes(self) -> list[Fact]:
        return [Altered("mark", self.id)]

    def obstacle(self, setting: Setting) -> str | None:
        return setting.survey.unused("marks", self.id)


@condition("marked")
@dataclass(frozen=True, slots=True)
class IsMarked(Achievement):
    """All of these areas have the mark."""

    short = "id"

    id: MarkId
    at: tuple[AreaOrHere, ...] = ("",)

    def holds(self, state: State, scope: Scope) -> bool:
        return all((area or scope.here, self.id) in state.marks for area in self.at)

    def describe(self, names: Definitions) -> str:
        places = listed([names.where(area) for area in self.at])
        return f"there is {names.marks[self.id].name} {places}"

    def consults(self) -> list[Fact]:
        return [Fact("mark", self.id)]

    def obstacle(self, setting: Setting) -> str | None:
        nowhere = setting.without("them") if "" in self.at else None
        return setting.survey.unused("marks", self.id) or (nowhere and 'it needs an "at" here')


@variable("marks")
@dataclass(frozen=True, slots=True)
class MarkCount(Variable):
    """How many areas have this mark."""

    id: MarkId

    def value(self, state: State, scope: Scope) -> int:
        return len(areas_with(state, self.id))

    def describe(self, names: Definitions) -> str:
        return f"the number of areas with {names.marks[self.id].name}"

    def consults(self) -> list[Fact]:
        return [Fact("mark", self.id)]
