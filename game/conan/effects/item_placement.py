"""Bringing items into play, and taking them out of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from game.conan.compile import Definitions
from game.conan.effects.facts import GEMS, LEAVING, WOUNDS, altered
from game.conan.effects.field_types import Effect, Who, needs_an_owner, present
from game.conan.effects.places import Place, locate, needs_a_place
from game.conan.events import Placed, Removed
from game.conan.language import effect
from game.conan.rules.damage import remove_item
from game.conan.rules.inventory import acquire, can_carry, lift
from game.conan.schema.references import ItemId
from game.conan.scope import Scope
from game.conan.state import State
from game.core.references import refers
from game.core.schema import Id
from game.script.selectors import THEM
from game.script.verbs import Altered, Fact


def put_down(state: State, item: str, area: str) -> None:
    state.floor += ((area, item),)
    state.events.append(Placed(item, area))


@effect("place")
@dataclass(frozen=True, slots=True)
class PlaceItem(Effect):
    """Makes an item on the ground."""

    short = "item"

    item: ItemId
    at: Place = ""

    def run(self, state: State, scope: Scope) -> None:
        if area := locate(state, scope, self.at):
            put_down(state, self.item, area)

    def describe(self, names: Definitions) -> str:
        return f"{names.name(self.item)} appears {names.where(self.at)}"

    def changes(self) -> list[Fact]:
        return [Fact("item", self.item)]

    def faults(self, compiler: Any) -> Iterator[str]:
        return needs_a_place(compiler, self.at)


@effect("give")
@dataclass(frozen=True, slots=True)
class GiveItem(Effect):
    """Makes an item in a model's hands, or at its feet if it cannot carry it."""

    short = "item"

    item: ItemId
    who: Who = THEM

    def run(self, state: State, scope: Scope) -> None:
        for model in present(state, scope, self.who):
            if can_carry(state, model, self.item):
                acquire(state, model, self.item)
            else:
                put_down(state, self.item, model.area)

    def describe(self, names: Definitions) -> str:
        return f"{self.who.describe(names, 'each')} gets {names.name(self.item)}"

    def changes(self) -> list[Fact]:
        return [Fact("item", self.item), *LEAVING]


@effect("remove")
@dataclass(frozen=True, slots=True)
class Remove(Effect):
    """Takes a token, or every such item, out of play."""

    thing: Annotated[Id, refers("removable", "item or token", local=True)]

    def run(self, state: State, scope: Scope) -> None:
        state.tokens = tuple(token for token in state.tokens if token != self.thing)
        remove_item(state, self.thing)
        state.events.append(Removed(self.thing))

    def describe(self, names: Definitions) -> str:
        return f"{names.name(self.thing)} leaves the game"

    def changes(self) -> list[Fact]:
        gone = [Altered(kind, self.thing) for kind in ("item", "token")]
        return [*gone, *altered(GEMS, WOUNDS, Fact("deck"))]


@effect("fetch")
@dataclass(frozen=True, slots=True)
class Fetch(Effect):
    """The object that a spell was cast on comes to the caster's hand."""

    def run(self, state: State, scope: Scope) -> None:
        if (scope.here, scope.item) in state.floor:
            lift(state, state.models[scope.owner], scope.item, scope.here)

    def describe(self, names: Definitions) -> str:
        return "this model takes the object"

    def changes(self) -> list[Fact]:
        return [*LEAVING]

    def faults(self, compiler: Any) -> Iterator[str]:
        return needs_an_owner(compiler, self)
