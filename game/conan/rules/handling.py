"""Simple manipulations: taking, giving, dropping, drinking and catching."""

from dataclasses import dataclass

from game.conan.events import Dropped, GemBound, Took, Used
from game.conan.orders import ACCEPT, LEAVE, Order, order
from game.conan.parts import Item
from game.conan.rules.exertion import exert, overexertion
from game.conan.rules.strikes import blast
from game.conan.rules.wounds import heal, kill, release
from game.conan.state import AreaId, Frame, ItemId, Model, ModelId, State, without
from game.conan.words import AGGRESSIVE, HEROES, MANIPULATION


def can_carry(state: State, hero: Model, item: str) -> bool:
    return hero.kit.load + state.setup.items[item].load <= hero.sheet.max_load


def acquire(state: State, hero: Model, item: str, giver: str | None = None) -> None:
    hero.carries += (item,)
    state.refit(hero)
    state.events.append(Took(hero.id, item, hero.area, giver))
    if state.setup.items[item].binds_gem:
        purse = state.purses[hero.id]
        purse.bound += purse.take(1)
        state.events.append(GemBound(hero.id, item))
        if not purse.life:
            kill(state, hero)


def lift(state: State, hero: Model, item: str, area: str) -> None:
    state.floor = without(state.floor, (area, item))
    acquire(state, hero, item)


def let_go(state: State, hero: Model, item: str, area: str) -> None:
    """An item leaves a hero's hands and lands, or goes off, in an area."""
    release(state, hero, item)
    if dice := state.setup.items[item].explodes:
        blast(state, hero, area, dice, item)
    else:
        state.floor += ((area, item),)


def offer(state: State, hero: Model, options: list[Order]) -> None:
    for item in hero.kit.items:
        if "drop" not in item.forbids:
            options.append(order("drop", hero.id, item.id))
        if item.heals:
            options += _draughts(state, hero, item)
    if not state.spendable(hero, MANIPULATION):
        return
    for area, lying in dict.fromkeys(state.floor):
        if area == hero.area and can_carry(state, hero, lying):
            options.append(order("take", hero.id, lying))
    for key in state.setup.heroes:
        friend = state.models[key]
        if friend.area != hero.area or friend is hero:
            continue
        for item in hero.kit.items:
            if "give" not in item.forbids and can_carry(state, friend, item.id):
                options.append(order("give", hero.id, friend.id, item.id))
        for item in friend.kit.items:
            if "give" not in item.forbids and can_carry(state, hero, item.id):
                options.append(order("take", hero.id, item.id, target=friend.id))


def _draughts(state: State, hero: Model, potion: Item) -> list[Order]:
    """Plain ``use`` heals wounds first; ``fatigue=N`` takes more than that from Fatigue."""
    purse = state.purses[hero.id]
    least = max(0, potion.heals - purse.wound)
    mixes = range(least + 1, min(potion.heals, purse.fatigue) + 1)
    plain = order("use", hero.id, potion.id)
    return [plain, *[order("use", hero.id, potion.id, number=gems) for gems in mixes]]


def take(state: State, order: Order) -> None:
    hero = state.models[order.model]
    exert(state, hero, MANIPULATION, 1)
    if order.target:
        release(state, state.models[order.target], order.item)
        acquire(state, hero, order.item, order.target)
    else:
        lift(state, hero, order.item, hero.area)


def give(state: State, order: Order) -> None:
    hero = state.models[order.model]
    exert(state, hero, MANIPULATION, 1)
    release(state, hero, order.item)
    acquire(state, state.models[order.target], order.item, hero.id)


def drop(state: State, order: Order) -> None:
    hero = state.models[order.model]
    state.events.append(Dropped(hero.id, order.item, hero.area))
    let_go(state, hero, order.item, hero.area)


def use(state: State, order: Order) -> None:
    hero, gems = state.models[order.model], state.setup.items[order.item].heals
    release(state, hero, order.item)
    state.events.append(Used(hero.id, order.item))
    wounds = min(gems - order.number, state.purses[hero.id].wound)
    heal(state, hero, wounds, gems - wounds)


@dataclass(slots=True)
class Loot(Frame):
    """A chest's card lies revealed, and its finder may take it for nothing."""

    answers = ("take",)
    declines = ("leave", "accept")

    model: ModelId
    item: ItemId

    def advance(self, state: State) -> str | None:
        hero = state.models[self.model]
        if (hero.area, self.item) in state.floor and can_carry(state, hero, self.item):
            return HEROES
        state.stack.pop()
        return None

    def options(self, state: State) -> list[Order]:
        return [order("take", self.model, self.item), LEAVE]

    def prompt(self, state: State) -> str:
        return f"{state.name(self.model)} finds {state.name(self.item)}: take it, or leave it"

    def choose(self, state: State, order: Order) -> None:
        state.stack.pop()
        hero = state.models[self.model]
        lift(state, hero, self.item, hero.area)


@dataclass(slots=True)
class Catch(Frame):
    answers = ("catch",)
    declines = ("accept",)

    thrower: ModelId
    item: ItemId
    area: AreaId

    def advance(self, state: State) -> str | None:
        if (self.area, self.item) in state.floor and len(self.options(state)) > 1:
            return HEROES
        state.stack.pop()
        return None

    def options(self, state: State) -> list[Order]:
        catchers = [
            order("catch", hero.id)
            for hero in state.heroes()
            if hero.area == self.area
            and hero.id != self.thrower
            and hero.stance == AGGRESSIVE
            and state.spendable(hero, MANIPULATION)
            and can_carry(state, hero, self.item)
        ]
        return [ACCEPT, *catchers]

    def prompt(self, state: State) -> str:
        return f"{state.name(self.item)} is in the air: catch it for 1 gem, or let it fall"

    def choose(self, state: State, order: Order) -> None:
        state.stack.pop()
        hero = state.models[order.model]
        exert(state, hero, MANIPULATION, 1)
        lift(state, hero, self.item, self.area)


def not_held(state: State, hero: Model, item: str) -> str | None:
    return None if item in hero.carries else f"{hero.sheet.name} does not carry {state.name(item)}"


def _too_heavy(state: State, hero: Model, item: str) -> str | None:
    if can_carry(state, hero, item):
        return None
    return f"{state.name(item)} would take {hero.sheet.name} past a load of {hero.sheet.max_load}"


def _no_exchange(state: State, hero: Model, partner: str, item: str) -> str | None:
    if "give" in state.setup.items[item].forbids:
        return f"{state.name(item)} cannot change hands"
    if any(friend.id == partner and friend.sheet.hero for friend in state.company(hero)[0]):
        return None
    return f"{state.name(partner)} is not another hero in {hero.sheet.name}'s area"


def object_to_taking(state: State, order: Order) -> str | None:
    hero = state.models[order.model]
    if order.target:
        absent = _no_exchange(state, hero, order.target, order.item) or not_held(
            state, state.models[order.target], order.item
        )
    elif (hero.area, order.item) in state.floor or any(
        order.item in friend.carries for friend in state.company(hero)[0]
    ):
        absent = None
    else:
        absent = f"{state.name(order.item)} is not in {hero.sheet.name}'s area"
    return (
        absent or _too_heavy(state, hero, order.item) or overexertion(state, hero, MANIPULATION, 1)
    )


def object_to_giving(state: State, order: Order) -> str | None:
    hero = state.models[order.model]
    return (
        not_held(state, hero, order.item)
        or _no_exchange(state, hero, order.target, order.item)
        or _too_heavy(state, state.models[order.target], order.item)
        or overexertion(state, hero, MANIPULATION, 1)
    )


def object_to_dropping(state: State, order: Order) -> str | None:
    hero = state.models[order.model]
    return not_held(state, hero, order.item) or f"{state.name(order.item)} cannot be dropped"


def object_to_using(state: State, order: Order) -> str | None:
    hero, item = state.models[order.model], state.setup.items[order.item]
    if not item.heals:
        return f"{item.name} is not something to drink"
    return not_held(state, hero, item.id) or "that mix of gems is not there to recover"
