"""Picking models by where they are and what they have, and doing something for each."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from game.conan.compile import Definitions
from game.conan.effects.facts import POSITIONS
from game.conan.effects.field_types import AreaOrHere, Condition, Effect, Who, Whoever, present
from game.conan.effects.places import Vicinity, area_for_rule
from game.conan.language import LANGUAGE, condition, effect
from game.conan.schema.references import ItemId, SkillId, StatusId
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.conan.survey import Setting
from game.core.names import listed
from game.script import selectors
from game.script.conditions import Test
from game.script.loops import PersonalSteps
from game.script.selectors import Form
from game.script.verbs import UNWRITTEN, Fact


@dataclass(frozen=True, slots=True)
class Narrowing(Vicinity, selectors.Narrowing):
    """Those "among" some models on the board that pass each of its other keys."""

    short = "among"

    among: Whoever = None
    except_: Whoever = None
    at: tuple[AreaOrHere, ...] = ()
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
        area = area_for_rule(candidate, scope, self.supposes)
        return (
            bool(area)
            and not (self.except_ and self.except_.includes(state, scope, model))
            and self._has_all(state, candidate)
            and (not self.at or area in [each or scope.here for each in self.at])
            and self.covers(state, scope, area, self.supposes)
            and (not self.if_ or self.if_.holds(state, replace(scope, them=model, here=area)))
        )

    def _has_all(self, state: State, model: Model) -> bool:
        wanted = (
            (self.carrying, [state.defs.items[key].base for key in model.carries]),
            (self.skill, model.kit.skills),
            (self.status, model.kit.statuses),
        )
        return all(not any_of or any(key in has for key in any_of) for any_of, has in wanted)

    def describe(self, names: Definitions, form: Form = "one") -> str:
        def either(keys: tuple[str, ...]) -> str:
            return listed([names.name(key) for key in keys], "or")

        anyone = {"one": "a model", "each": "each model", "all": "the models"}[form]
        words = [
            self.among.describe(names, form) if self.among else anyone,
            self.except_ and f"other than {self.except_.describe(names)}",
            self.at and names.where(*self.at),
            *self.whereabouts(names),
            self.carrying and f"carrying {either(self.carrying)}",
            self.skill and f"with {either(self.skill)}",
            self.status
            and f"that is {listed([names.statuses[s].name for s in self.status], 'or')}",
            self.if_ and f"(if {self.if_.describe(names)})",
        ]
        return " ".join(word for word in words if isinstance(word, str))

    def consults(self) -> list[Fact]:
        return [
            *Vicinity.consults(self),
            *(Fact("item", key) for key in self.carrying),
            *(Fact("skills", key) for key in self.skill),
            *(Fact("status", key) for key in self.status),
        ]


LANGUAGE.narrowing = Narrowing


@condition("anyone")
@dataclass(frozen=True, slots=True)
class Anyone(Condition):
    """One of these models is on the board."""

    who: Who

    def holds(self, state: State, scope: Scope) -> bool:
        return bool(present(state, scope, self.who))

    def describe(self, names: Definitions) -> str:
        return f"there is {self.who.describe(names)}" + (
            "" if any(self.who.parts()) else " on the board"
        )

    def consults(self) -> list[Fact]:
        return [POSITIONS]

    def obstacle(self, setting: Setting) -> str | None:
        return setting.nobody(self.who)


@effect("each")
@dataclass(frozen=True, slots=True)
class Each(Effect):
    """Runs the steps under "do" for each model that fits now, as "them", and in its area."""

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
        return f"for {self.whom.describe(names, 'each')} in turn: {self.do.describe(names)}"
