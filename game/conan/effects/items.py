"""What a rule can do to one item."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from game.conan.compile import Definitions
from game.conan.effects.facts import GEMS, ITEMS, LEAVING, WOUNDS, altered
from game.conan.effects.field_types import Effect, Who, Whoever, ability_key, present
from game.conan.events import Dropped, ItemChanged, Removed, Used
from game.conan.item_variants import variant_id
from game.conan.language import SELF, effect
from game.conan.rules.damage import release
from game.conan.rules.inventory import acquire, can_carry, let_go
from game.conan.schema.references import IT, StatusId
from game.conan.scope import Scope
from game.conan.state import Model, State
from game.core.references import refers
from game.core.schema import Id
from game.engine.records import without
from game.script.selectors import Selector
from game.script.verbs import UNWRITTEN, Altered, Fact

ItemOrIt = Annotated[Id, refers("item-or-it", "item")]


class Found(NamedTuple):
    item: str
    bearer: Model | None
    """None if it lies on the ground, in the rule's area."""


def in_question(state: State, scope: Scope) -> list[str]:
    """The item that an action was aimed at or a rule set off by, or an attack's weapon."""
    keys = (scope.item, *((scope.blow.means, scope.blow.second) if scope.blow else ()))
    return [key for key in keys if key in state.defs.items]


def own_item(compiler: Any) -> str:
    return ability_key(compiler) if compiler.context.ability.startswith("items/") else ""


def meant_by_it(state: State, scope: Scope, own: str) -> list[str]:
    """In an item's ``own`` rule, "it" is that item, unless the rule is aimed at another."""
    return [own] if own and not scope.item else in_question(state, scope)


def items_at_hand(state: State, scope: Scope, who: Selector | None) -> list[Found]:
    """Their items or, with nobody named, those of the rule's own models and on the ground there."""
    own = [state.models[key] for key in (scope.owner, scope.by, scope.them) if key]
    bearers = present(state, scope, who) if who else [model for model in own if model.area]
    found = [Found(item, bearer) for bearer in bearers for item in bearer.carries]
    found += [Found(item, None) for area, item in state.floor if area == scope.here and not who]
    first = in_question(state, scope)
    return sorted(found, key=lambda each: each.item not in first)


def take_out(state: State, scope: Scope, found: Found) -> None:
    if found.bearer:
        release(state, found.bearer, found.item)
    else:
        state.floor = without(state.floor, (scope.here, found.item))


def set_status(state: State, scope: Scope, found: Found, status: str) -> None:
    changed = variant_id(state.defs.items[found.item].base, status)
    if changed == found.item or changed not in state.defs.items:
        return
    if bearer := found.bearer:
        bearer.carries = (*without(bearer.carries, found.item), changed)
        state.refit(bearer)
    else:
        state.floor = (*without(state.floor, (scope.here, found.item)), (scope.here, changed))
    state.events.append(ItemChanged(found.item, changed))


@dataclass(frozen=True, slots=True)
class ItemStep(Effect):
    short = "item"
    in_hand: ClassVar[bool] = True
    """Whether only an item that somebody holds will do."""

    item: ItemOrIt = field(default=IT, kw_only=True)
    who: Whoever = field(default=None, kw_only=True)
    own: str = field(default="", metadata=UNWRITTEN, kw_only=True)

    def compiled(self, compiler: Any) -> Self:
        return replace(self, own=own_item(compiler))

    def run(self, state: State, scope: Scope) -> None:
        wanted = meant_by_it(state, scope, self.own) if self.item == IT else [self.item]
        for found in items_at_hand(state, scope, self.who):
            item = state.defs.items[found.item]
            if any(map(item.is_called, wanted)) and (found.bearer or not self.in_hand):
                self.handle(state, scope, found)
                return

    def handle(self, state: State, scope: Scope, found: Found) -> None:
        raise NotImplementedError

    def subject(self, names: Definitions) -> str:
        name = "the item" if self.item == IT else names.name(self.item)
        return f"{name} (of {self.who.describe(names)})" if self.who else name

    def consults(self) -> list[Fact]:
        return [Fact("attack")] if self.item == IT else []

    def happens(self, word: str) -> list[Fact]:
        return [Fact(word, self.own if self.item == IT else self.item)]

    def changes(self) -> list[Fact]:
        return [Altered("item", "" if self.item == IT else self.item), *altered(GEMS, WOUNDS)]


@effect("drop")
@dataclass(frozen=True, slots=True)
class Drop(ItemStep):
    """One such item falls from its bearer's hands."""

    def handle(self, state: State, scope: Scope, found: Found) -> None:
        assert found.bearer
        state.events.append(Dropped(found.bearer.id, found.item, found.bearer.area))
        let_go(state, found.bearer, found.item, found.bearer.area)

    def describe(self, names: Definitions) -> str:
        return f"{self.subject(names)} is dropped"

    def changes(self) -> list[Fact]:
        return [*ItemStep.changes(self), *LEAVING]  # it may explode


@effect("take-away")
@dataclass(frozen=True, slots=True)
class TakeAway(ItemStep):
    """One such item leaves the game, from its bearer's hands or from the ground there."""

    in_hand = False

    def handle(self, state: State, scope: Scope, found: Found) -> None:
        take_out(state, scope, found)
        state.events.append(Removed(found.item))

    def describe(self, names: Definitions) -> str:
        return f"{self.subject(names)} leaves the game"


@effect("use-up")
@dataclass(frozen=True, slots=True)
class UseUp(ItemStep):
    """Its bearer uses one such item, which is then gone."""

    def handle(self, state: State, scope: Scope, found: Found) -> None:
        assert found.bearer
        take_out(state, scope, found)
        state.events.append(Used(found.bearer.id, found.item))

    def describe(self, names: Definitions) -> str:
        return f"{self.subject(names)} is used up"

    def changes(self) -> list[Fact]:
        return [*self.happens("uses"), *ItemStep.changes(self)]


@effect("hand-over")
@dataclass(frozen=True, slots=True)
class HandOver(ItemStep):
    """One such item goes "to" another model, or to its feet if it cannot carry it."""

    in_hand = False

    to: Who = SELF

    def handle(self, state: State, scope: Scope, found: Found) -> None:
        takers = [model for model in present(state, scope, self.to) if model is not found.bearer]
        if not takers or state.defs.items[found.item].fixed:
            return
        taker, giver = takers[0], found.bearer
        take_out(state, scope, found)
        if can_carry(state, taker, found.item):
            acquire(state, taker, found.item, giver.id if giver else None)
        else:
            state.floor += ((taker.area, found.item),)
            state.events.append(Dropped(taker.id, found.item, taker.area))

    def describe(self, names: Definitions) -> str:
        return f"{self.subject(names)} goes to {self.to.describe(names)}"

    def changes(self) -> list[Fact]:
        return [*ItemStep.changes(self), *LEAVING]


@effect("item-status")
@dataclass(frozen=True, slots=True)
class GiveItemStatus(ItemStep):
    """Puts a status on one item, in place of any other. Its rules hold for the item's bearer."""

    short = "id"
    in_hand = False

    id: StatusId

    def handle(self, state: State, scope: Scope, found: Found) -> None:
        set_status(state, scope, found, self.id)

    def describe(self, names: Definitions) -> str:
        return f"{self.subject(names)} is {names.statuses[self.id].name}"

    def changes(self) -> list[Fact]:
        return [Fact("status", self.id), Fact("item-status", self.id), *ItemStep.changes(self)]

    def faults(self, compiler: Any) -> Iterator[str]:
        parts = compiler.components
        if self.id in parts.statuses and parts.statuses[self.id].until:
            yield 'on an item, a status has no "until"; end it with "clear-item-status"'
        for key in parts.items:
            if (taken := variant_id(key, self.id)) in parts.items:
                yield f'"{key}" with this status would be "{taken}", which is another item'


@effect("clear-item-status")
@dataclass(frozen=True, slots=True)
class ClearItemStatus(Effect):
    """Takes the status off one item that has it."""

    short = "id"

    id: StatusId
    who: Whoever = None

    def run(self, state: State, scope: Scope) -> None:
        for found in items_at_hand(state, scope, self.who):
            if state.defs.items[found.item].status == self.id:
                set_status(state, scope, found, "")
                return

    def describe(self, names: Definitions) -> str:
        return f"the item is no longer {names.statuses[self.id].name}"

    def changes(self) -> list[Fact]:
        return altered(ITEMS)
