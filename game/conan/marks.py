"""The rules of an area mark. Every model has them, and they hold only where the mark is."""

from dataclasses import dataclass, replace
from typing import Any

from game.conan.language import SELF
from game.conan.scope import Scope
from game.script.conditions import All
from game.script.modifiers import ModifierRule
from game.script.rulebook import Ability
from game.script.selectors import Selector
from game.script.triggers import Action, Pattern, Rule, Scripted
from game.script.verbs import Condition, Fact


@dataclass(frozen=True, slots=True)
class InMark(Condition[Any, Scope]):
    """The rule's owner is in a marked area, and is one of those that the rule is for."""

    mark: str
    who: Selector | None

    def holds(self, state: Any, scope: Scope) -> bool:
        # A stat or a step may be asked about as if its model stood elsewhere.
        area = scope.here if scope.owner == scope.them else state.area_of(scope.owner)
        return (area, self.mark) in state.marks and (
            self.who is None or self.who.includes(state, scope, scope.owner)
        )

    def describe(self, names: Any) -> str:
        return f"{(self.who or SELF).describe(names)} is in {names.marks[self.mark].name}"

    def consults(self) -> list[Fact]:
        return [Fact("mark", self.mark), Fact("position")]


def confined(ability: Ability, mark: str) -> Ability:
    return replace(ability, rules=tuple(_confined(rule, mark) for rule in ability.rules))


def _confined(rule: Rule, mark: str) -> Rule:
    """Whom a rule names narrows its owners, or else it would apply once for each of them."""
    who = None
    if isinstance(rule, ModifierRule | Action):
        who, rule = rule.who, replace(rule, who=None)
    elif isinstance(rule, Scripted) and rule.pattern and not _is_owners_blow(rule.pattern):
        who, rule = rule.pattern.who, replace(rule, pattern=replace(rule.pattern, who=SELF))
    inside = InMark(mark, who)
    return replace(rule, condition=All((inside, rule.condition)) if rule.condition else inside)


def _is_owners_blow(pattern: Pattern) -> bool:
    return pattern.by is not None and pattern.by.has_role("self")
