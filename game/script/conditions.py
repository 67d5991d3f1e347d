"""The conditions that combine others."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from game.core.names import listed
from game.script.values import Quantity, Range
from game.script.verbs import Condition, Written

Test = Annotated[
    Condition[Any, Any],
    Written(lambda language: language.condition_spec, lambda c, spec: c.condition(spec)),
]


@dataclass(frozen=True, slots=True)
class All(Condition[Any, Any]):
    """Every one of these holds."""

    conditions: tuple[Test, ...]

    def holds(self, state: Any, scope: Any) -> bool:
        for condition in self.conditions:
            if not condition.holds(state, scope):
                return False
        return True

    def describe(self, names: Any) -> str:
        return listed([each.describe(names) for each in self.conditions])

    def explain(self, state: Any, scope: Any) -> str:
        return listed([text for each in self.conditions if (text := each.explain(state, scope))])


@dataclass(frozen=True, slots=True)
class AnyOf(Condition[Any, Any]):
    """At least one of these holds."""

    conditions: tuple[Test, ...]

    def holds(self, state: Any, scope: Any) -> bool:
        for condition in self.conditions:
            if condition.holds(state, scope):
                return True
        return False

    def describe(self, names: Any) -> str:
        return listed([each.describe(names) for each in self.conditions], "or")

    def deny(self, names: Any) -> str:
        return listed([each.deny(names) for each in self.conditions])

    def explain(self, state: Any, scope: Any) -> str:
        return next(each for each in self.conditions if each.holds(state, scope)).explain(
            state, scope
        )


@dataclass(frozen=True, slots=True)
class SomeOf(Condition[Any, Any]):
    """So many of these hold: write "at-least" or "at-most" beside it."""

    flat = True

    conditions: tuple[Test, ...]
    at_least: Quantity | None = None
    at_most: Quantity | None = None

    @property
    def span(self) -> Range:
        return Range(self.at_least, self.at_most)

    def met(self, state: Any, scope: Any) -> list[Condition[Any, Any]]:
        return [each for each in self.conditions if each.holds(state, scope)]

    def holds(self, state: Any, scope: Any) -> bool:
        return self.span.holds(len(self.met(state, scope)), state, scope)

    def describe(self, names: Any) -> str:
        said = "; ".join(each.describe(names) for each in self.conditions)
        return f"{self.span.describe(names)} of these hold ({said})"

    def explain(self, state: Any, scope: Any) -> str:
        return All(tuple(self.met(state, scope))).explain(state, scope)

    def faults(self, compiler: Any) -> Iterator[str]:
        if self.at_least is None and self.at_most is None:
            yield 'say how many must hold, with "at-least" or "at-most" beside "of"'
        elif isinstance(self.at_least, int) and self.at_least > len(self.conditions):
            yield f"{self.at_least} of them cannot hold, as it lists {len(self.conditions)}"


@dataclass(frozen=True, slots=True)
class Not(Condition[Any, Any]):
    """This does not hold."""

    condition: Test

    def holds(self, state: Any, scope: Any) -> bool:
        return not self.condition.holds(state, scope)

    def describe(self, names: Any) -> str:
        return self.condition.deny(names)

    def deny(self, names: Any) -> str:
        return self.condition.describe(names)


@dataclass(frozen=True, slots=True)
class Reasoned(Condition[Any, Any]):
    """A condition with the designer's own words for the ending."""

    condition: Condition[Any, Any]
    reason: str

    def holds(self, state: Any, scope: Any) -> bool:
        return self.condition.holds(state, scope)

    def describe(self, names: Any) -> str:
        return self.condition.describe(names)

    def explain(self, state: Any, scope: Any) -> str:
        return self.reason


def provided(condition: Condition[Any, Any], names: Any) -> str:
    if isinstance(condition, Not):
        return f"unless {condition.condition.describe(names)}"
    return f"if {condition.describe(names)}"


def ways(condition: Condition[Any, Any] | None) -> list[list[Condition[Any, Any]]]:
    """The alternatives that would each make it hold, as their clauses."""
    match clauses(condition):
        case []:
            return []
        case [AnyOf(alternatives)]:
            return [way for each in alternatives for way in ways(each)]
        case needed:
            return [needed]


def clauses(condition: Condition[Any, Any] | None) -> list[Condition[Any, Any]]:
    """The simplest conditions that must all hold for this one to."""
    match condition:
        case None:
            return []
        case Reasoned(inner):
            return clauses(inner)
        case All(conditions):
            return [clause for each in conditions for clause in clauses(each)]
    return [condition]
