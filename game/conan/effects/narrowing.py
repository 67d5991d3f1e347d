"""Picking models by where they are and what they have, and doing something for each."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Self

from game.conan.compile import Definitions
from game.conan.effects.field_types import AreaOrHere, Condition, Effect, Who, Whoever, present
from game.conan.language import LANGUAGE, condition, effect
from game.conan.schema.references import ItemId, SkillId, SpotId, StatusId
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.conan.survey import Setting
from game.core.names import counted, listed
from game.core.schema import several
from game.script import selectors
from game.script.conditions import Test
from game.script.loops import PersonalSteps
from game.script.selectors import Selector
from game.script.values import NEVER, Quantity, in_words, quantity
from game.script.verbs import UNWRITTEN, Fact, Verb, Written


@dataclass(frozen=True, slots=True)
class Spots(Verb):
    """Some areas, and wherever some models stand."""

    areas: tuple[str, ...]
    who: Selector | None

    def describe(self, names: Definitions) -> str:
        models = [self.who.describe(names)] if self.who else []
        return listed([*map(names.label, self.areas), *models], "or")


def _spots(compiler: Any, names: list[str]) -> Spots:
    places = {*compiler.board.areas, "here"}.difference(compiler.groups, LANGUAGE.roles)
    areas = tuple(compiler.place(name) for name in names if name in places)
    return Spots(areas, compiler.selector(name for name in names if name not in places))


Around = Annotated[Spots, Written(lambda _: several(SpotId), _spots)]


@dataclass(frozen=True, slots=True)
class Narrowing(selectors.Narrowing):
    """Those "among" some models on the board that pass each of its other keys."""

    among: Whoever = None
    except_: Whoever = None
    at: tuple[AreaOrHere, ...] = ()
    within: Quantity | None = None
    """In areas that touch, through walls too."""
    of: Around | None = None
    in_sight_of: Around | None = None
    carrying: tuple[ItemId, ...] = ()
    skill: tuple[SkillId, ...] = ()
    status: tuple[StatusId, ...] = ()
    if_: Test | None = None
    """Of each model in turn, as ``them``."""
    supposes: bool = field(default=False, metadata=UNWRITTEN)
    """Whether ``them`` counts as standing ``here``, as when the stat of a move is asked for."""

    def compiled(self, compiler: Any) -> Self:
        return replace(self, supposes=compiler.context.modifies)

    @property
    def name(self) -> str:
        return f"one of {listed(self.among.names, 'or')}" if self.among else "a model"

    def possible(self, names: Definitions, owner: str, model: str) -> bool:
        if model not in names.sheets or (self.except_ and model in self.except_.members):
            return False
        return self.among is None or self.among.possible(names, owner, model)

    def includes(self, state: State, scope: Scope, model: str) -> bool:
        if model not in state.models or (
            self.among and not self.among.includes(state, scope, model)
        ):
            return False
        candidate = state.models[model]
        area = self._area(candidate, scope)
        return (
            bool(area)
            and not (self.except_ and self.except_.includes(state, scope, model))
            and self._has_all(state, candidate)
            and self._is_placed(state, scope, area)
            and (not self.if_ or self.if_.holds(state, replace(scope, them=model, here=area)))
        )

    def _area(self, model: Model, scope: Scope) -> str:
        """One that has just died or fled is still where that happened."""
        if model.id == scope.them and (self.supposes or not model.area):
            return scope.here
        return model.area

    def _has_all(self, state: State, model: Model) -> bool:
        wanted = (
            (self.carrying, [state.defs.items[key].base for key in model.carries]),
            (self.skill, model.kit.skills),
            (self.status, model.kit.statuses),
        )
        return all(not any_of or any(key in has for key in any_of) for any_of, has in wanted)

    def _is_placed(self, state: State, scope: Scope, area: str) -> bool:
        if self.at and area not in [each or scope.here for each in self.at]:
            return False
        if self.of and self.within is not None:
            away, most = state.defs.board.distances(area), quantity(self.within, state, scope)
            if all(away.get(spot, NEVER) > most for spot in self._areas(state, scope, self.of)):
                return False
        return not self.in_sight_of or any(
            area in state.terrain.sight(spot)
            for spot in self._areas(state, scope, self.in_sight_of)
        )

    def _areas(self, state: State, scope: Scope, spots: Spots) -> list[str]:
        who, areas = spots.who, [area or scope.here for area in spots.areas]
        models = [m for m in state.models.values() if who and who.includes(state, scope, m.id)]
        return [area for area in (*areas, *(self._area(m, scope) for m in models)) if area]

    def describe(self, names: Definitions) -> str:
        def either(keys: tuple[str, ...]) -> str:
            return listed([names.name(key) for key in keys], "or")

        within = self.within
        reach = counted(within, "area") if isinstance(within, int) else in_words(within or 0, names)
        words = [
            self.among.describe(names) if self.among else "a model",
            self.except_ and f"other than {self.except_.describe(names)}",
            self.at and names.where(*self.at),
            self.of and f"within {reach} of {self.of.describe(names)}",
            self.in_sight_of and f"in sight of {self.in_sight_of.describe(names)}",
            self.carrying and f"carrying {either(self.carrying)}",
            self.skill and f"with {either(self.skill)}",
            self.status
            and f"that is {listed([names.statuses[s].name for s in self.status], 'or')}",
            self.if_ and f"(if {self.if_.describe(names)})",
        ]
        return " ".join(word for word in words if isinstance(word, str))

    def reads(self) -> list[Fact]:
        return [Fact("position"), *Verb.reads(self)]

    def faults(self, compiler: Any) -> Iterator[str]:
        if (self.within is None) != (self.of is None):
            yield '"within" and "of" go together, as in {within: 2, of: conan}'


LANGUAGE.narrowing = Narrowing


@condition("anyone")
@dataclass(frozen=True, slots=True)
class Anyone(Condition):
    """One of these models is on the board."""

    who: Who

    def holds(self, state: State, scope: Scope) -> bool:
        return bool(present(state, scope, self.who))

    def describe(self, names: Definitions) -> str:
        return f"{self.who.describe(names)} is on the board"

    def reads(self) -> list[Fact]:
        return [Fact("position"), *self.who.reads()]

    def obstacle(self, setting: Setting) -> str | None:
        return setting.nobody(self.who)


@effect("each")
@dataclass(frozen=True, slots=True)
class Each(Effect):
    """Runs the steps under "do" for each model that fits now, as "them"."""

    do: PersonalSteps
    who: Whoever = None
    at: tuple[AreaOrHere, ...] = ()
    if_: Test | None = None

    @property
    def whom(self) -> Narrowing:
        return Narrowing(self.who, at=self.at, if_=self.if_)

    def run(self, state: State, scope: Scope) -> None:
        whom, models = self.whom, state.models.values()
        fitting = [
            model for model in models if model.area and whom.includes(state, scope, model.id)
        ]
        state.loop(self.do, tuple(replace(scope, them=m.id, here=m.area) for m in fitting))

    def describe(self, names: Definitions) -> str:
        return f"for {self.whom.describe(names)}, each in turn: {self.do.describe(names)}"
