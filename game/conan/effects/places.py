"""The areas that a step means: by name, by who stands there, or by what they are near."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import BeforeValidator

from game.conan.compile import Definitions
from game.conan.effects.facts import POSITIONS, TERRAIN
from game.conan.effects.field_types import AreaOrHere, model_named, needs_its_model
from game.conan.language import LANGUAGE
from game.conan.schema.references import PlaceOrModelId, SpotId
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.core.names import counted, listed
from game.core.schema import several
from game.script.conditions import Test
from game.script.selectors import Selector
from game.script.values import NEVER, Quantity, in_words, quantity
from game.script.verbs import Fact, Verb, Written


def area_for_rule(model: Model, scope: Scope, supposes: bool = False) -> str:
    """Where a rule takes a model to be. One that has just died or fled is where that happened.

    If the rule ``supposes``, ``them`` counts as standing ``here`` in any case.
    """
    if model.id == scope.them and (supposes or not model.area):
        return scope.here
    return model.area


@dataclass(frozen=True, slots=True)
class Spots(Verb):
    """Some areas, and wherever some models stand."""

    areas: tuple[str, ...]
    who: Selector | None

    def located(self, state: State, scope: Scope, supposes: bool) -> list[str]:
        who, areas = self.who, [area or scope.here for area in self.areas]
        models = [m for m in state.models.values() if who and who.includes(state, scope, m.id)]
        return [
            area for area in (*areas, *(area_for_rule(m, scope, supposes) for m in models)) if area
        ]

    def describe(self, names: Definitions) -> str:
        models = [self.who.describe(names)] if self.who else []
        return listed([*map(names.label, self.areas), *models], "or")


def _spots(compiler: Any, names: list[str]) -> Spots:
    places = {*compiler.board.areas, "here"}.difference(compiler.groups, LANGUAGE.roles)
    areas = tuple(compiler.place(name) for name in names if name in places)
    return Spots(areas, compiler.selector(name for name in names if name not in places))


Around = Annotated[Spots, Written(lambda _: several(SpotId), _spots)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Vicinity(Verb):
    """The keys that say where something is, whether it is an area or a model."""

    next_to: Around | None = None
    """Across an open border or a flap."""
    within: Quantity | None = None
    """In areas that touch, through walls too."""
    of: Around | None = None
    in_sight_of: Around | None = None

    def covers(self, state: State, scope: Scope, area: str, supposes: bool = False) -> bool:
        if self.of and self.within is not None:
            away, most = state.defs.board.distances(area), quantity(self.within, state, scope)
            if all(away.get(s, NEVER) > most for s in self.of.located(state, scope, supposes)):
                return False
        terrain = state.terrain
        return all(
            any(area in seen_from(spot) for spot in spots.located(state, scope, supposes))
            for spots, seen_from in (
                (self.next_to, terrain.adjoining),
                (self.in_sight_of, terrain.sight),
            )
            if spots
        )

    def whereabouts(self, names: Definitions) -> list[str]:
        within = self.within
        reach = counted(within, "area") if isinstance(within, int) else in_words(within or 0, names)
        relations = {
            "next to": self.next_to,
            f"within {reach} of": self.of,
            "in sight of": self.in_sight_of,
        }
        return [f"{word} {spots.describe(names)}" for word, spots in relations.items() if spots]

    def consults(self) -> list[Fact]:
        return [POSITIONS, *(TERRAIN if self.next_to or self.in_sight_of else ())]

    def faults(self, compiler: Any) -> Iterator[str]:
        if (self.within is None) != (self.of is None):
            yield '"within" and "of" go together, as in {within: 2, of: conan}'


@dataclass(frozen=True, slots=True)
class Areas(Vicinity):
    """Those "among" some areas, or all, that pass each of its other keys."""

    short = "among"

    among: tuple[AreaOrHere, ...] = ()
    except_: Around | None = None
    if_: Test | None = None
    """Of each area in turn, as ``here``."""

    def located(self, state: State, scope: Scope) -> list[str]:
        barred = self.except_.located(state, scope, False) if self.except_ else ()
        return [
            area
            for area in [each or scope.here for each in self.among] or state.defs.board.areas
            if area and area not in barred and self.covers(state, scope, area)
            if not self.if_ or self.if_.holds(state, replace(scope, here=area))
        ]

    def describe(self, names: Definitions, article: str = "an") -> str:
        words = [f"{article} area"]
        words += [f"among {listed([*map(names.label, self.among)])}"] if self.among else []
        words += self.whereabouts(names)
        words += [f"but not at {self.except_.describe(names)}"] if self.except_ else []
        words += [f"(if {self.if_.describe(names)})"] if self.if_ else []
        return " ".join(words)


def _place(compiler: Any, written: Any) -> Any:
    return compiler.place(written) if isinstance(written, str) else compiler.record(Areas, written)


def _only_one(written: Any) -> Any:
    if isinstance(written, dict):
        fix = "put {choose: {areas: ...}} before this step, and say here; or walk: {towards: ...}"
        raise ValueError(f"this takes one area, and a mapping may pick several; {fix}")
    return written


_OnePlace = Annotated[PlaceOrModelId, BeforeValidator(_only_one)]
Place = Annotated[str, Written(lambda _: _OnePlace, _place)]
"""An area, a secret, a model that stands there, or nothing for ``here``."""
Region = Annotated[
    str | Areas, Written(lambda language: PlaceOrModelId | language.schemas.record(Areas), _place)
]
"""A place, or a mapping that picks any number of areas."""


def locate(state: State, scope: Scope, place: str) -> str:
    """Empty if there is no such area now. A secret one comes out."""
    if not place or state.defs.is_place(place):
        return state.locate(place, scope)
    model = model_named(state, scope, place)
    return area_for_rule(model, scope) if model else ""


def locate_all(state: State, scope: Scope, regions: Iterable[str | Areas]) -> list[str]:
    found: list[str] = []
    for each in regions:
        found += (
            each.located(state, scope) if isinstance(each, Areas) else [locate(state, scope, each)]
        )
    return list(dict.fromkeys(filter(None, found)))


def area_name(names: Definitions, place: str) -> str:
    if not place or names.is_place(place):
        return names.label(place)
    return f"{names.model_name(place)}'s area"


def where(names: Definitions, *regions: str | Areas, article: str = "each") -> str:
    said = [
        f"in {each.describe(names, article)}" if isinstance(each, Areas) else names.where(each)
        for each in regions
    ]
    return listed(said, "and" if article == "each" else "or")


def needs_a_place(compiler: Any, *regions: str | Areas) -> Iterator[str]:
    if "" in regions and not compiler.placed:
        hint = ', such as "at: them"' if compiler.peopled else ', or "choose" an area first'
        yield f'nothing here says where; give this step an "at"{hint}'
    for name in regions:
        if isinstance(name, str) and name not in (*compiler.board.areas, *compiler.secrets):
            yield from needs_its_model(compiler, name)
