"""The conditions that combine others."""

from dataclasses import dataclass
from typing import Annotated, Any

from game.core.names import listed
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

    def explain(self, state: Any, scope: Any) -> str:
        return next(each for each in self.conditions if each.holds(state, scope)).explain(
            state, scope
        )


@dataclass(frozen=True, slots=True)
class Not(Condition[Any, Any]):
    """This does not hold."""

    condition: Test

    def holds(self, state: Any, scope: Any) -> bool:
        return not self.condition.holds(state, scope)

    def describe(self, names: Any) -> str:
        return f"it is not so that {self.condition.describe(names)}"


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
