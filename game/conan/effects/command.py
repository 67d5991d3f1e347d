"""Who plays a model, whose side it is on, and which sheet it has."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, Self

from game.conan import constants as w
from game.conan.compile import Definitions
from game.conan.effects.facts import FATE, MOVING, SIDE, STATUS_CHANGE, WOUNDS, altered
from game.conan.effects.field_types import (
    Condition,
    Effect,
    Who,
    Whoever,
    names_only_heroes,
    needs_an_owner,
    picked,
    player,
    player_name,
    present,
)
from game.conan.events import Became, ChangedSide
from game.conan.language import condition, effect
from game.conan.rules.movement import transport
from game.conan.rules.orders import Mustering, Orders, Permission, able, give_orders
from game.conan.rules.river import nearest_room
from game.conan.schema.references import SheetId, Side, StatusId
from game.conan.scope import Scope
from game.conan.state import State
from game.core.names import listed
from game.core.schema import Positive, Slugged
from game.script.selectors import THEM
from game.script.values import Quantity, in_words, quantity
from game.script.verbs import UNWRITTEN, Fact


@effect("command")
@dataclass(frozen=True, slots=True)
class GiveOrders(Effect):
    """One side plays these models now, like a tile: all, or the "most" that it picks."""

    short = "who"

    who: Who = THEM
    by: Annotated[Literal["heroes", "overlord", "them", "self"], Slugged] | None = None
    """A side, or the side of a model. Without it, each is played by its own."""
    most: Quantity | None = None
    may: tuple[Annotated[Permission, Slugged], ...] = ()
    points: Quantity | None = None
    """The movement points of each, in place of its own and of any that gems would buy."""
    status: StatusId | None = None
    """They have it meanwhile."""

    def run(self, state: State, scope: Scope) -> None:
        models = able(state, present(state, scope, self.who))
        by = self.by and player(state, scope, self.by)
        points = None if self.points is None else quantity(self.points, state, scope)
        for side in (w.OVERLORD, w.HEROES):
            orders = Orders(side, self.may, points, self.status or "")
            led = [model for model in models if (by or model.side) == side]
            if led and self.most is None:
                give_orders(state, orders, led)
            elif led and self.most is not None:
                keys = tuple(model.id for model in led)
                state.stack.append(Mustering(orders, keys, quantity(self.most, state, scope)))

    def describe(self, names: Definitions) -> str:
        leader = player_name(names, self.by) if self.by else "their own side"
        most = "" if self.most is None else f"up to {in_words(self.most, names)} of "
        allowed = listed(list(self.may or ("move", "attack")))
        terms = [] if self.points is None else [f"{in_words(self.points, names)} movement points"]
        terms += [f"the status {names.statuses[self.status].name}"] if self.status else []
        text = f"{leader} may {allowed} with {most}{self.who.describe(names, 'all')}"
        return f"{text} (each has {listed(terms)})" if terms else text

    def changes(self) -> list[Fact]:
        given = [w.ON_ORDERS, self.status, *(w.SERVES.values() if self.by else ())]
        return [Fact("orders"), *(Fact("status", key) for key in given if key), *STATUS_CHANGE]

    def faults(self, compiler: Any) -> Iterator[str]:
        if self.points is not None and self.may and "move" not in self.may:
            yield '"points" are for moving, so "may" needs "move"'
        if self.by == "them" and not compiler.context.personal:
            yield 'no model sets this off, so "by" must be heroes or overlord'
        if self.by == "self":
            yield from needs_an_owner(compiler, self)


@effect("change-side")
@dataclass(frozen=True, slots=True)
class ChangeSide(Effect):
    """Units or allies go over to a side for good, perhaps under a "leader" of their own."""

    short = "to"

    to: Side
    who: Who = THEM
    leader: Whoever = None

    def run(self, state: State, scope: Scope) -> None:
        named = picked(state, scope, self.leader) if self.leader else []
        leaders = tuple(model.id for model in named if model.sheet.hero)
        for model in present(state, scope, self.who):
            guise = model.guise._replace(side=self.to, leaders=leaders)
            if guise != model.guise and not model.sheet.hero:
                model.guise, model.leader = guise, ""
                state.refit(model)
                state.events.append(ChangedSide(model.id, self.to, leaders))

    def describe(self, names: Definitions) -> str:
        leader = f", led by {self.leader.describe(names)}" if self.leader else ""
        return f"{self.who.describe(names, 'each')} goes over to {names.side_name(self.to)}{leader}"

    def changes(self) -> list[Fact]:
        return [SIDE]

    def faults(self, compiler: Any) -> Iterator[str]:
        if names_only_heroes(compiler, self.who):
            yield 'a hero changes side only for a while: use "command", or a status with a "side"'
        if self.leader and self.to != w.HEROES:
            yield 'only the heroes\' models have a "leader"'
        elif self.leader and not (self.leader.roles or names_only_heroes(compiler, self.leader)):
            yield 'a "leader" must be a hero'


@condition("on-side")
@dataclass(frozen=True, slots=True)
class OnSide(Condition):
    """One of them is on that side now."""

    short = "side"

    side: Side
    who: Who = THEM

    def holds(self, state: State, scope: Scope) -> bool:
        return any(model.side == self.side for model in picked(state, scope, self.who))

    def describe(self, names: Definitions) -> str:
        return f"{self.who.describe(names)} is on the side of {names.side_name(self.side)}"

    def consults(self) -> list[Fact]:
        return [SIDE, FATE]


@effect("become")
@dataclass(frozen=True, slots=True)
class Become(Effect):
    """Models take another unit's figures, or heroes another sheet. With "life", they are unhurt."""

    short = "as"

    as_: SheetId
    who: Who = THEM
    life: Positive | None = None
    is_hero: bool = field(default=False, metadata=UNWRITTEN)
    skills: tuple[str, ...] = field(default=(), metadata=UNWRITTEN)

    def compiled(self, compiler: Any) -> Self:
        units, sheets = compiler.components.units, compiler.components.sheets
        is_hero = self.as_ in sheets and (
            self.as_ not in units or names_only_heroes(compiler, self.who)
        )
        spec = (sheets if is_hero else units).get(self.as_)
        return replace(self, is_hero=is_hero, skills=tuple(spec.skills) if spec else ())

    def run(self, state: State, scope: Scope) -> None:
        for model in present(state, scope, self.who):
            if model.sheet.hero != self.is_hero:
                continue
            model.guise = model.guise._replace(kind=self.as_, life=self.life or model.guise.life)
            model.damage = 0 if self.life else model.damage
            state.refit(model)
            state.events.append(Became(model.id, self.as_))
            is_cramped = state.crowd[model.area] > state.capacity[model.area]
            if is_cramped and (area := nearest_room(state, model, model.area)):
                transport(state, model, area, "teleport")

    def describe(self, names: Definitions) -> str:
        life = f", with {self.life} life" if self.life else ""
        return f"{self.who.describe(names, 'each')} becomes {names.kind_name(self.as_)}{life}"

    def changes(self) -> list[Fact]:
        sheet = Fact("sheets" if self.is_hero else "units", self.as_)
        skills = [Fact("skills", skill) for skill in self.skills]
        return [Fact("guise"), sheet, *skills, *altered(WOUNDS), *MOVING]

    def faults(self, compiler: Any) -> Iterator[str]:
        heroes = {entry.hero for entry in compiler.scenario.heroes}
        if self.is_hero and self.life:
            yield 'a hero keeps the same gems, and so takes no "life"'
        elif self.is_hero and not (self.who.roles or self.who.members & heroes):
            yield "only a hero can take a hero's sheet"
        elif not self.is_hero and names_only_heroes(compiler, self.who):
            yield 'a hero can become only one of the "sheets", not a unit'
