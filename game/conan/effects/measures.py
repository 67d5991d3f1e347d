"""The values that a rule can read from the position."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Self

from game.conan import constants as w
from game.conan import stats
from game.conan.compile import Definitions
from game.conan.effects.facts import FATE, GEMS, ITEMS, SIDE, WOUNDS
from game.conan.effects.field_types import THE_HEROES, Variable, Who, picked, present, things
from game.conan.effects.items import meant_by_it, own_item
from game.conan.language import LANGUAGE, variable
from game.conan.schema.references import IT, ItemId, WhoOrItemId
from game.conan.scope import Scope
from game.conan.state import State
from game.core.names import unknown
from game.core.schema import Id, several
from game.script.selectors import THEM, Selector
from game.script.values import Amount
from game.script.verbs import UNWRITTEN, Fact, Written


@variable("turn")
@dataclass(frozen=True, slots=True)
class TurnNumber(Variable):
    """The turn's number."""

    def value(self, state: State, scope: Scope) -> int:
        return state.turn

    def describe(self, names: Definitions) -> str:
        return "the turn's number"

    def consults(self) -> list[Fact]:
        return [Fact("turn")]


@variable("successes")
@dataclass(frozen=True, slots=True)
class Successes(Amount):
    """What was rolled for an action that has a difficulty."""

    def describe(self, names: Definitions) -> str:
        return "the number of successes"


@variable("life")
@dataclass(frozen=True, slots=True)
class Life(Variable):
    """The life that these models have left, in all."""

    who: Who

    def value(self, state: State, scope: Scope) -> int:
        return sum(map(state.life, picked(state, scope, self.who)))

    def describe(self, names: Definitions) -> str:
        return f"the life of {self.who.describe(names, 'all')}"

    def consults(self) -> list[Fact]:
        return [Fact("stat", stats.LIFE), WOUNDS, FATE]


@variable("wounds")
@dataclass(frozen=True, slots=True)
class Wounds(Variable):
    """The wounds of those of these models that are on the board, in all."""

    who: Who

    def value(self, state: State, scope: Scope) -> int:
        return sum(
            state.purses[model.id].wound if model.sheet.hero else model.damage
            for model in present(state, scope, self.who)
        )

    def describe(self, names: Definitions) -> str:
        return f"the number of wounds on {self.who.describe(names, 'all')}"

    def consults(self) -> list[Fact]:
        return [WOUNDS, FATE]


@variable("gems")
@dataclass(frozen=True, slots=True)
class Gems(Variable):
    """The gems in the Reserves that pay for these models."""

    who: Who

    def value(self, state: State, scope: Scope) -> int:
        payers = {state.payer(model) for model in present(state, scope, self.who)}
        payers.update(name for name in self.who.names if name == w.OVERLORD)
        return sum(state.purses[payer].reserve for payer in payers if payer)

    def describe(self, names: Definitions) -> str:
        return f"the Reserve of {self.who.describe(names, 'all')}"

    def consults(self) -> list[Fact]:
        return [GEMS, SIDE, FATE]


def _models_or_items(language: Any) -> Any:
    return several(WhoOrItemId | language.schemas.record(language.narrowing))


@variable("load")
@dataclass(frozen=True, slots=True)
class Load(Variable):
    """The load that these models carry, or of these items or of "it", in all."""

    who: Annotated[Selector, Written(_models_or_items, lambda c, names: c.selector(names))]
    items: tuple[str, ...] = field(default=(), metadata=UNWRITTEN)
    own: str = field(default="", metadata=UNWRITTEN)

    def compiled(self, compiler: Any) -> Self:
        items = {*compiler.components.items, IT} - (compiler.groups.keys() - compiler.twins.keys())
        named = tuple(name for name in self.who.names if name in items)
        return replace(self, items=named, own=own_item(compiler))

    def value(self, state: State, scope: Scope) -> int:
        items = [key for key in self.items if key != IT]
        items += meant_by_it(state, scope, self.own)[:1] if IT in self.items else []
        borne = sum(model.kit.load for model in picked(state, scope, self.who))
        return borne + sum(state.defs.items[key].load for key in items)

    def describe(self, names: Definitions) -> str:
        whose = "the item" if self.who.names == (IT,) else self.who.describe(names, "all")
        return f"the load of {whose}"

    def consults(self) -> list[Fact]:
        return [ITEMS, FATE, *([Fact("attack")] if IT in self.items else [])]


@variable("carried")
@dataclass(frozen=True, slots=True)
class Carried(Variable):
    """How many items of these kinds the heroes hold, or "who" does, on the board or fled."""

    short = "item"

    item: tuple[ItemId, ...]
    who: Who = THE_HEROES

    def value(self, state: State, scope: Scope) -> int:
        bearers = picked(state, scope, self.who)
        items = state.defs.items
        return sum(items[key].base in self.item for model in bearers for key in model.carries)

    def describe(self, names: Definitions) -> str:
        return f"the number of {things(names, self.item)} held by {self.who.describe(names, 'all')}"

    def consults(self) -> list[Fact]:
        return [*(Fact("item", item) for item in self.item), FATE]


@variable("stat")
@dataclass(frozen=True, slots=True)
class StatValue(Variable):
    """A number such as armor or move: the highest among "who", by default that model."""

    short = "name"

    name: Id
    who: Who = THEM

    def value(self, state: State, scope: Scope) -> int:
        models = present(state, scope, self.who)
        if self.name == stats.LIFE:
            return max(map(state.full_life, models), default=0)
        return max((state.stat(model, self.name, blow=scope.blow) for model in models), default=0)

    def describe(self, names: Definitions) -> str:
        return f"{LANGUAGE.stats[self.name].name} of {self.who.describe(names)}"

    def consults(self) -> list[Fact]:
        return [Fact("stat", self.name), FATE]

    def faults(self, compiler: Any) -> Iterator[str]:
        numbers = [stats.LIFE, *(key for key, base in stats.BASES.items() if type(base) is int)]
        if self.name not in numbers:
            yield unknown("number on a model's sheet called", self.name, numbers)
