"""Wherever a number is wanted, a value may stand; and dice may be a component's own."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from pydantic import BeforeValidator, create_model

from game.core.dice import Pool
from game.core.references import DiceTextOrOwn
from game.core.schema import Spec
from game.script.scope import Scope
from game.script.verbs import Variable, Verb, Written

Number = int | Variable[Any, Any]
NEVER = 999
"""A cost that nobody can pay, written ``never``."""


def valued(least: int = -999, most: int = 999) -> Written:
    """The bounds are for a number that is typed."""
    return Written(lambda language: language.schemas.value(least, most), _read_value)


def _read_value(compiler: Any, written: Any) -> Number:
    value: Number = compiler.value(written)
    return value


Value = Annotated[Number, valued()]
Quantity = Annotated[Number, valued(0)]
DicePool = Annotated[Pool, Written(lambda _: DiceTextOrOwn, lambda c, text: c.pool(text))]


def evaluate(number: Number, state: Any, scope: Any) -> int:
    return number if isinstance(number, int) else number.value(state, scope)


def quantity(number: Number, state: Any, scope: Any) -> int:
    return max(0, evaluate(number, state, scope))


def in_words(number: Number, names: Any) -> str:
    if isinstance(number, int):
        return "never" if number == NEVER else str(number)
    return number.describe(names)


@dataclass(frozen=True, slots=True)
class Amount(Variable[Any, Scope]):
    """Of the damage or payment that set the rule off, or of the status that it belongs to."""

    def value(self, state: Any, scope: Scope) -> int:
        return scope.amount

    def describe(self, names: Any) -> str:
        return "that amount"


@dataclass(frozen=True, slots=True)
class Range(Verb):
    at_least: Number | None = None
    at_most: Number | None = None

    def holds(self, number: int, state: Any, scope: Any) -> bool:
        least, most = self.at_least, self.at_most
        return (least is None or number >= evaluate(least, state, scope)) and (
            most is None or number <= evaluate(most, state, scope)
        )

    def describe(self, names: Any) -> str:
        if self.at_least is not None and self.at_least == self.at_most:
            return in_words(self.at_least, names)
        bounds = {"at least": self.at_least, "at most": self.at_most}
        said = [f"{key} {in_words(n, names)}" for key, n in bounds.items() if n is not None]
        return " and ".join(said) or "anything"


def _exactly(schemas: Any, value: Any) -> Any:
    is_value = schemas.is_value(value, ("at-least", "at-most")) or value in schemas.words
    if isinstance(value, dict | Spec) and not is_value:
        return value
    if not (is_value or str(value).removeprefix("-").isdecimal()):
        raise ValueError("write one whole number, or a range such as {at-least: 2, at-most: 4}")
    return {"at-least": value, "at-most": value}


def _range_schema(language: Any) -> Any:
    def build() -> Any:
        bound = (language.schemas.value(-999, 999) | None, None)
        spec = create_model("Range", __base__=Spec, at_least=bound, at_most=bound)
        return Annotated[spec, BeforeValidator(partial(_exactly, language.schemas))]

    return language.schemas.once("range", build)


def _read_range(compiler: Any, spec: Any) -> Range:
    bounds = (spec.at_least, spec.at_most)
    return Range(*(None if bound is None else compiler.value(bound) for bound in bounds))


Span = Annotated[Range, Written(_range_schema, _read_range)]
"""One value exactly, or ``{at-least, at-most}``."""
