"""Values that are made of others, and comparing them."""

import math
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from game.core.names import listed
from game.script.values import NEVER, Number, Value, evaluate, in_words
from game.script.verbs import Condition, Variable


@dataclass(frozen=True, slots=True)
class Formula(Variable[Any, Any]):
    terms: tuple[Value, ...]

    def combine(self, numbers: list[int]) -> int:
        raise NotImplementedError

    def value(self, state: Any, scope: Any) -> int:
        """No further from 0 than a number that can be typed, so that any save can hold it."""
        result = self.combine([evaluate(term, state, scope) for term in self.terms])
        return max(-NEVER, min(NEVER, result))

    def words(self, names: Any) -> list[str]:
        said = [(term, in_words(term, names)) for term in self.terms]
        return [f"({text})" if isinstance(term, Formula) else text for term, text in said]

    def faults(self, compiler: Any) -> Iterator[str]:
        if len(self.terms) < 2:
            yield f'"{self.word}" takes a list of two values or more, such as [turn, 2]'


class Sum(Formula):
    """These values added up."""

    def combine(self, numbers: list[int]) -> int:
        return sum(numbers)

    def describe(self, names: Any) -> str:
        return " plus ".join(self.words(names))


class Difference(Formula):
    """The first value less the others."""

    def combine(self, numbers: list[int]) -> int:
        return numbers[0] - sum(numbers[1:])

    def describe(self, names: Any) -> str:
        return " less ".join(self.words(names))


class Product(Formula):
    """These values multiplied."""

    def combine(self, numbers: list[int]) -> int:
        return math.prod(numbers)

    def describe(self, names: Any) -> str:
        return " times ".join(self.words(names))


class Quotient(Formula):
    """The first value divided by the others, rounded down. Dividing by 0 gives 0."""

    def combine(self, numbers: list[int]) -> int:
        divisor = math.prod(numbers[1:])
        return numbers[0] // divisor if divisor else 0

    def describe(self, names: Any) -> str:
        return " divided by ".join(self.words(names))


class Least(Formula):
    """The smallest of these values."""

    def combine(self, numbers: list[int]) -> int:
        return min(numbers)

    def describe(self, names: Any) -> str:
        return f"the least of {listed(self.words(names))}"


class Greatest(Formula):
    """The largest of these values."""

    def combine(self, numbers: list[int]) -> int:
        return max(numbers)

    def describe(self, names: Any) -> str:
        return f"the greatest of {listed(self.words(names))}"


FORMULAS = {
    "sum": Sum,
    "difference": Difference,
    "product": Product,
    "quotient": Quotient,
    "least": Least,
    "greatest": Greatest,
}


@dataclass(frozen=True, slots=True)
class Compare(Condition[Any, Any]):
    """The "value" "is" another, or is "at-least", "at-most", "more-than" or "less-than" it."""

    value: Value
    is_: Value | None = None
    at_least: Value | None = None
    at_most: Value | None = None
    more_than: Value | None = None
    less_than: Value | None = None

    def tests(self) -> list[tuple[str, Callable[[int, int], bool], Number]]:
        every = (
            ("", operator.eq, self.is_),
            ("at least ", operator.ge, self.at_least),
            ("at most ", operator.le, self.at_most),
            ("more than ", operator.gt, self.more_than),
            ("less than ", operator.lt, self.less_than),
        )
        return [(phrase, test, other) for phrase, test, other in every if other is not None]

    def holds(self, state: Any, scope: Any) -> bool:
        number = evaluate(self.value, state, scope)
        return all(test(number, evaluate(other, state, scope)) for _, test, other in self.tests())

    def describe(self, names: Any) -> str:
        bounds = [phrase + in_words(other, names) for phrase, _, other in self.tests()]
        return f"{in_words(self.value, names)} is {listed(bounds)}"

    def explain(self, state: Any, scope: Any) -> str:
        return self.describe(state.defs)

    def faults(self, compiler: Any) -> Iterator[str]:
        if not self.tests():
            yield 'say what to compare it with: "is", "at-least", "more-than" or their like'
