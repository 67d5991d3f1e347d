"""A scenario's counters, and its own dice rolls."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.conan.compile import Definitions
from game.conan.effects.field_types import Condition, Effect, Variable
from game.conan.events import Counted
from game.conan.language import condition, effect, variable
from game.conan.rules.rolls import cast_dice
from game.conan.schema.references import CounterId
from game.conan.scope import Scope
from game.conan.state import State
from game.core.names import listed
from game.script.effects import answer_script
from game.script.values import DicePool, Range, Span, Value, evaluate, in_words
from game.script.verbs import Fact


def set_counter(state: State, counter: str, value: int) -> None:
    limits = state.defs.counters[counter]
    value = max(limits.min, min(limits.max, value))
    if value != state.counters[counter]:
        state.counters = {**state.counters, counter: value}
        state.events.append(Counted(counter, value))


def _shown(names: Definitions, values: dict[str, Value]) -> list[tuple[str, Value]]:
    return [(key, value) for key, value in values.items() if not names.counters[key].hidden]


@effect("set")
@dataclass(frozen=True, slots=True)
class SetCounters(Effect):
    """Sets counters."""

    values: dict[CounterId, Value]

    def run(self, state: State, scope: Scope) -> None:
        for counter, value in self.values.items():
            set_counter(state, counter, evaluate(value, state, scope))

    def describe(self, names: Definitions) -> str:
        values = _shown(names, self.values)
        return listed([f"{names.counter_name(k)} becomes {in_words(n, names)}" for k, n in values])

    def changes(self) -> list[Fact]:
        return [Fact("counter", counter) for counter in self.values]


@effect("add")
@dataclass(frozen=True, slots=True)
class AddToCounters(Effect):
    """Adds to counters, or with a negative number takes away."""

    amounts: dict[CounterId, Value]

    def run(self, state: State, scope: Scope) -> None:
        for counter, amount in self.amounts.items():
            set_counter(state, counter, state.counters[counter] + evaluate(amount, state, scope))

    def describe(self, names: Definitions) -> str:
        def change(by: Value) -> str:
            if isinstance(by, int) and by < 0:
                return f"falls by {-by}"
            return f"rises by {in_words(by, names)}"

        return listed(
            [f"{names.counter_name(k)} {change(n)}" for k, n in _shown(names, self.amounts)]
        )

    def changes(self) -> list[Fact]:
        return [Fact("counter", counter) for counter in self.amounts]


@effect("roll")
@dataclass(frozen=True, slots=True)
class RollDice(Effect):
    """Rolls dice. The total goes "into" a counter, or else is the "amount" of the later steps."""

    short = "dice"

    dice: DicePool
    into: CounterId | None = None

    @property
    def answers_script(self) -> bool:
        return not self.into

    def run(self, state: State, scope: Scope) -> None:
        total = sum(cast_dice(state, None, self.dice, "rule"))
        if self.into:
            set_counter(state, self.into, total)
        else:
            answer_script(state, amount=total)

    def describe(self, names: Definitions) -> str:
        result = names.counter_name(self.into) if self.into else "the amount"
        return f"{result} becomes a roll of {names.dice_text(self.dice)}"

    def changes(self) -> list[Fact]:
        return [Fact("counter", self.into)] if self.into else []

    def faults(self, compiler: Any) -> Iterator[str]:
        if not self.into and "together" in compiler.context.trail:
            yield 'steps under "together" share one "amount"; roll before them, or "into" a counter'


@condition("counter")
@dataclass(frozen=True, slots=True)
class CountersAre(Condition):
    """Each counter has that value, or lies in that range."""

    spans: dict[CounterId, Span]

    def holds(self, state: State, scope: Scope) -> bool:
        return all(s.holds(state.counters[key], state, scope) for key, s in self.spans.items())

    def describe(self, names: Definitions) -> str:
        spans = self.spans.items()
        return listed([f"{names.counter_name(key)} is {s.describe(names)}" for key, s in spans])

    def deny(self, names: Definitions) -> str:
        spans = self.spans.items()
        said = [f"{names.counter_name(key)} is not {s.describe(names)}" for key, s in spans]
        return listed(said, "or")

    def explain(self, state: State, scope: Scope) -> str:
        name = state.defs.counter_name
        return listed([f"{name(key)} reached {state.counters[key]}" for key in self.spans])

    def consults(self) -> list[Fact]:
        return [Fact("counter", counter) for counter in self.spans]

    def ranges(self) -> list[tuple[Fact, Range]]:
        return [(Fact("counter", key), span) for key, span in self.spans.items()]


@variable("counter")
@dataclass(frozen=True, slots=True)
class CounterValue(Variable):
    """What a counter shows."""

    counter: CounterId

    def value(self, state: State, scope: Scope) -> int:
        return state.counters[self.counter]

    def describe(self, names: Definitions) -> str:
        return f"the count of {names.counter_name(self.counter)}"

    def consults(self) -> list[Fact]:
        return [Fact("counter", self.counter)]
