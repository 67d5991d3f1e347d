"""Moving gems about."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.conan.compile import Definitions
from game.conan.constants import OVERLORD
from game.conan.effects.facts import GEMS, WOUNDS, altered
from game.conan.effects.field_types import Effect, Who, Whoever, needs_an_owner, picked, present
from game.conan.events import GemsGiven, Recovered, Tired
from game.conan.language import effect
from game.conan.scope import Scope
from game.conan.state import State
from game.core.names import counted
from game.script.selectors import THEM, Selector
from game.script.values import Number, Quantity, in_words, quantity
from game.script.verbs import Altered, Fact


def _gems(names: Definitions, amount: Number) -> str:
    if isinstance(amount, int):
        return counted(amount, "gem")
    return f"as many gems as {amount.describe(names)}"


def _payers(state: State, scope: Scope, who: Selector) -> list[str]:
    payers = dict.fromkeys(state.payer(model) for model in picked(state, scope, who))
    return [payer for payer in payers if payer]


@effect("recover")
@dataclass(frozen=True, slots=True)
class Recover(Effect):
    """Gems go from Fatigue to Reserve: the Overlord's, or those that pay for "who"."""

    short = "amount"

    amount: Quantity
    who: Whoever = None

    def run(self, state: State, scope: Scope) -> None:
        gems = quantity(self.amount, state, scope)
        for payer in _payers(state, scope, self.who) if self.who else [OVERLORD]:
            state.events.append(Recovered(payer, state.purses[payer].recover(gems)))

    def describe(self, names: Definitions) -> str:
        who = self.who.describe(names, "each") if self.who else "the Overlord"
        return f"{who} recovers {_gems(names, self.amount)}"

    def changes(self) -> list[Fact]:
        return altered(GEMS)


@effect("tire")
@dataclass(frozen=True, slots=True)
class Tire(Effect):
    """Gems go from the Reserve that pays for them to Fatigue."""

    short = "amount"

    amount: Quantity
    who: Who = THEM

    def run(self, state: State, scope: Scope) -> None:
        if gems := quantity(self.amount, state, scope):
            for payer in _payers(state, scope, self.who):
                state.events.append(Tired(payer, state.purses[payer].tire(gems)))

    def describe(self, names: Definitions) -> str:
        return f"{self.who.describe(names, 'each')} tires {_gems(names, self.amount)}"

    def changes(self) -> list[Fact]:
        return altered(GEMS)


@effect("give-gems")
@dataclass(frozen=True, slots=True)
class GiveGems(Effect):
    """Gems go from the Reserve of the rule's owner to another hero's, for good."""

    short = "amount"

    amount: Quantity
    who: Who = THEM

    def run(self, state: State, scope: Scope) -> None:
        purses = state.purses
        for hero in present(state, scope, self.who):
            if scope.owner in purses and hero.id in purses:
                giver = purses[scope.owner]
                spare = min(giver.reserve, max(0, giver.life - 1))  # its last gem is its life
                gems = min(quantity(self.amount, state, scope), spare)
                giver.reserve -= gems
                purses[hero.id].reserve += gems
                state.events.append(GemsGiven(scope.owner, hero.id, gems))

    def describe(self, names: Definitions) -> str:
        return f"this model gives {self.who.describe(names, 'each')} {_gems(names, self.amount)}"

    def changes(self) -> list[Fact]:
        return altered(GEMS, WOUNDS)

    def faults(self, compiler: Any) -> Iterator[str]:
        return needs_an_owner(compiler, self)


@effect("recovery")
@dataclass(frozen=True, slots=True)
class SetRecovery(Effect):
    """The Overlord's new recovery value."""

    gems: Quantity

    def run(self, state: State, scope: Scope) -> None:
        state.recovery = quantity(self.gems, state, scope)

    def describe(self, names: Definitions) -> str:
        return f"the Overlord's recovery becomes {in_words(self.gems, names)}"

    def changes(self) -> list[Fact]:
        return [Altered("recovery")]
