"""The skills and statuses that a model has."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from game.conan.compile import Definitions
from game.conan.definitions import Status
from game.conan.effects.facts import FATE, SIDE, altered
from game.conan.effects.field_types import Condition, Effect, Who, ability_key, picked, present
from game.conan.language import condition, effect
from game.conan.rules.statuses import afflict, cure
from game.conan.schema.references import SkillId, StatusId
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.conan.survey import Setting
from game.script.selectors import THEM
from game.script.values import Quantity, Span, quantity
from game.script.verbs import UNWRITTEN, Altered, Fact


@effect("status")
@dataclass(frozen=True, slots=True)
class GiveStatus(Effect):
    """Gives models a status. Its rules may use the amount."""

    short = "id"

    id: StatusId
    who: Who = THEM
    amount: Quantity = 0
    card: str = field(default="", metadata=UNWRITTEN)

    def compiled(self, compiler: Any) -> Self:
        return replace(self, card=ability_key(compiler))

    def run(self, state: State, scope: Scope) -> None:
        for model in present(state, scope, self.who):
            amount = quantity(self.amount, state, scope)
            afflict(state, model, Status(self.id, scope.owner, amount, self.card))

    def describe(self, names: Definitions) -> str:
        return f"{self.who.describe(names, 'each')} gets the status {names.statuses[self.id].name}"

    def changes(self) -> list[Fact]:
        return [Fact("status", self.id), *altered(SIDE)]


@effect("end-status")
@dataclass(frozen=True, slots=True)
class EndStatus(Effect):
    """Takes a status off models."""

    short = "id"

    id: StatusId
    who: Who = THEM

    def run(self, state: State, scope: Scope) -> None:
        for model in present(state, scope, self.who):
            cure(state, model, self.id)

    def describe(self, names: Definitions) -> str:
        return f"{self.who.describe(names, 'each')} loses the status {names.statuses[self.id].name}"

    def changes(self) -> list[Fact]:
        return [Altered("status", self.id), *altered(SIDE)]

    def obstacle(self, setting: Setting) -> str | None:
        return setting.lack("status", [self.id])


@condition("has-status")
@dataclass(frozen=True, slots=True)
class HasStatus(Condition):
    """One of them has the status, with such an amount."""

    short = "id"

    id: StatusId
    who: Who = THEM
    amount: Span | None = None
    from_this: bool = False
    """Whether one that stacks must have come from the card whose rule this is."""
    card: str = field(default="", metadata=UNWRITTEN)

    def compiled(self, compiler: Any) -> Self:
        return replace(self, card=ability_key(compiler))

    def holds(self, state: State, scope: Scope) -> bool:
        return any(
            status.id == self.id
            and (not self.from_this or status.card in ("", self.card))
            and (self.amount is None or self.amount.holds(status.amount, state, scope))
            for model in picked(state, scope, self.who)
            for status in model.statuses
        )

    def describe(self, names: Definitions) -> str:
        origin = f" from {names.name(self.card)}" if self.from_this else ""
        return f"{self.who.describe(names)} has the status {names.statuses[self.id].name}{origin}"

    def consults(self) -> list[Fact]:
        return [Fact("status", self.id), FATE]

    def obstacle(self, setting: Setting) -> str | None:
        return setting.nobody(self.who) or setting.lack("status", [self.id])


@condition("has-skill")
@dataclass(frozen=True, slots=True)
class HasSkill(Condition):
    """One of them has the skill now or, if "printed", on its sheet."""

    short = "skill"

    skill: SkillId
    who: Who = THEM
    printed: bool = False

    def has(self, model: Model) -> bool:
        return self.skill in (model.sheet.skills if self.printed else model.kit.skills)

    def holds(self, state: State, scope: Scope) -> bool:
        return any(map(self.has, picked(state, scope, self.who)))

    def describe(self, names: Definitions) -> str:
        return f"{self.who.describe(names)} has {names.name(self.skill)}"

    def consults(self) -> list[Fact]:
        return [Fact("skills", self.skill), FATE]

    def obstacle(self, setting: Setting) -> str | None:
        return setting.nobody(self.who) or setting.lack("skills", [self.skill])


@condition("lacks-skill")
@dataclass(frozen=True, slots=True)
class LacksSkill(HasSkill):
    """One of them is without the skill."""

    def holds(self, state: State, scope: Scope) -> bool:
        return not all(map(self.has, picked(state, scope, self.who)))

    def describe(self, names: Definitions) -> str:
        return f"{self.who.describe(names)} lacks {names.name(self.skill)}"

    def obstacle(self, setting: Setting) -> str | None:
        return setting.nobody(self.who)
