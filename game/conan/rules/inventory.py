"""Simple manipulations: taking, giving, dropping, drinking and catching."""

from dataclasses import dataclass
from functools import lru_cache

from game.conan import stats
from game.conan.commands import ACCEPT, LEAVE, Command, make_command
from game.conan.constants import AGGRESSIVE, HEROES, MANIPULATION
from game.conan.definitions import Item, Kit
from game.conan.events import Dropped, GemBound, Took, Used
from game.conan.rules.costs import (
    effort_refusal,
    exert,
    handling_refusal,
    manipulation_gems,
    pay_for_action,
)
from game.conan.rules.damage import heal, kill, release
from game.conan.rules.refusals import not_held
from game.conan.rules.strikes import blast
from game.conan.state import Frame, ItemId, Model, State
from game.engine.records import AreaId, ModelId, without


def max_load(state: State, hero: Model) -> int:
    load: int = state.stat(hero, stats.MAX_LOAD)
    return load


def can_carry(state: State, hero: Model, item: str) -> bool:
    """A unit carries nothing unless a rule gives it a load."""
    most, thing = max_load(state, hero), state.defs.items[item]
    return hero.kit.load + thing.load <= most and (hero.sheet.hero or most > 0) and not thing.fixed


def held(state: State, model: Model, name: str) -> list[str]:
    """Each item in its hands that goes by that name."""
    return [item for item in model.carries if state.defs.items[item].is_called(name)]


def acquire(state: State, hero: Model, item: str, giver: str | None = None) -> None:
    hero.carries += (item,)
    state.refit(hero)
    state.events.append(Took(hero.id, item, hero.area, giver))
    if state.defs.items[item].binds_gem and hero.sheet.hero:
        purse = state.purses[hero.id]
        purse.bound += purse.take(1)
        state.events.append(GemBound(hero.id, item))
        if not purse.life:
            kill(state, hero.id)


def lift(state: State, hero: Model, item: str, area: str) -> None:
    state.floor = without(state.floor, (area, item))
    acquire(state, hero, item)


def let_go(state: State, hero: Model, item: str, area: str) -> None:
    """An item leaves a hero's hands and lands, or goes off, in an area."""
    release(state, hero, item)
    if dice := state.defs.items[item].explodes:
        blast(state, hero, area, dice, item)
    else:
        state.floor += ((area, item),)


def offer(state: State, hero: Model, options: list[Command], gems: int) -> None:
    """For a hero with so many gems for manipulations."""
    kit = hero.kit
    options += drops(hero.id, kit)
    for item in kit.items:
        if item.heals:
            options += _ways_to_drink(state, hero, item)
    if gems:
        offer_transfers(state, hero, options)


def offer_transfers(state: State, hero: Model, options: list[Command]) -> None:
    """Picking up, giving, and taking from a friend."""
    here = hero.area
    for area, lying in state.floor:
        if area == here and can_carry(state, hero, lying):
            take = make_command("take", hero.id, lying)
            if state.floor.count((area, lying)) == 1 or take not in options:
                options.append(take)
    for key in state.defs.bearers if state.heads[hero.side][here] > 1 else ():
        friend = state.models[key]
        if friend.area == here and friend is not hero and friend.side == hero.side:
            most, theirs = state.stat(hero, stats.MAX_LOAD), state.stat(friend, stats.MAX_LOAD)
            options += _exchanges(hero.id, hero.kit, key, friend.kit, most, theirs)


@lru_cache(maxsize=4096)
def drops(hero: str, kit: Kit) -> list[Command]:
    return [make_command("drop", hero, item.id) for item in kit.items if "drop" not in item.forbids]


@lru_cache(maxsize=4096)
def _exchanges(
    hero: str, kit: Kit, friend: str, theirs: Kit, most: int, their_most: int
) -> list[Command]:
    def passed(giver: Kit, taker: Kit, limit: int) -> list[str]:
        loose = [item for item in giver.items if "give" not in item.forbids]
        return [item.id for item in loose if limit and taker.load + item.load <= limit]

    gifts = [make_command("give", hero, friend, i) for i in passed(kit, theirs, their_most)]
    return gifts + [make_command("take", hero, i, target=friend) for i in passed(theirs, kit, most)]


def _ways_to_drink(state: State, hero: Model, potion: Item) -> list[Command]:
    """Plain ``use`` heals wounds first; ``fatigue=N`` takes more than that from Fatigue."""
    purse = state.purses[hero.id]
    least = max(0, potion.heals - purse.wound)
    mixes = range(least + 1, min(potion.heals, purse.fatigue) + 1)
    plain = make_command("use", hero.id, potion.id)
    return [plain, *[make_command("use", hero.id, potion.id, number=gems) for gems in mixes]]


def take(state: State, command: Command) -> None:
    hero = state.models[command.model]
    exert(state, hero, 1)
    if command.target:
        release(state, state.models[command.target], command.item)
        acquire(state, hero, command.item, command.target)
    else:
        lift(state, hero, command.item, hero.area)


def give(state: State, command: Command) -> None:
    hero = state.models[command.model]
    exert(state, hero, 1)
    release(state, hero, command.item)
    acquire(state, state.models[command.target], command.item, hero.id)


def drop(state: State, command: Command) -> None:
    hero = state.models[command.model]
    state.events.append(Dropped(hero.id, command.item, hero.area))
    let_go(state, hero, command.item, hero.area)


def use(state: State, command: Command) -> None:
    hero, gems = state.models[command.model], state.defs.items[command.item].heals
    release(state, hero, command.item)
    state.events.append(Used(hero.id, command.item))
    wounds = min(gems - command.number, state.purses[hero.id].wound)
    heal(state, hero, wounds, gems - wounds)


@dataclass(slots=True)
class Loot(Frame):
    """A chest's card lies revealed, and its finder may take it for nothing, however heavy."""

    tag = "loot"
    answers = ("take",)
    declines = ("leave", "accept")

    model: ModelId
    item: ItemId

    def advance(self, state: State) -> str | None:
        hero, fixed = state.models[self.model], state.defs.items[self.item].fixed
        may_take = not fixed if hero.sheet.hero else can_carry(state, hero, self.item)
        if may_take and (hero.area, self.item) in state.floor:
            return hero.side
        state.stack.pop()
        return None

    def options(self, state: State) -> list[Command]:
        return [make_command("take", self.model, self.item), LEAVE]

    def prompt(self, state: State) -> str:
        return f"{state.name(self.model)} finds {state.name(self.item)}: take it, or leave it"

    def choose(self, state: State, command: Command) -> None:
        state.stack[-1] = Overload(self.model)
        hero = state.models[self.model]
        lift(state, hero, self.item, hero.area)


@dataclass(slots=True)
class Overload(Frame):
    """A hero who carries too much must drop things at once."""

    tag = "overload"
    actions = ("drop",)

    model: ModelId

    def advance(self, state: State) -> str | None:
        hero = state.models[self.model]
        if hero.kit.load > max_load(state, hero) and self.options(state):
            return hero.side
        state.stack.pop()
        return None

    def options(self, state: State) -> list[Command]:
        return [
            make_command("drop", self.model, item.id)
            for item in state.models[self.model].kit.items
            if item.load and "drop" not in item.forbids
        ]

    def prompt(self, state: State) -> str:
        hero = state.models[self.model]
        load = f"a load of {hero.kit.load}, and can carry {max_load(state, hero)}"
        return f"{hero.sheet.name} has {load}: drop something"

    def may_act(self, state: State, model: Model, command: Command) -> str | None:
        if model.id == self.model and state.defs.items[command.item].load:
            return None
        return f"first {state.name(self.model)} must drop something that has a load"


@dataclass(slots=True)
class Catch(Frame):
    tag = "catch"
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

    def options(self, state: State) -> list[Command]:
        catchers = [
            make_command("catch", hero.id)
            for hero in state.heroes()
            if hero.area == self.area
            and hero.id != self.thrower
            and hero.stance == AGGRESSIVE
            and manipulation_gems(state, hero)
            and can_carry(state, hero, self.item)
        ]
        return [ACCEPT, *catchers]

    def prompt(self, state: State) -> str:
        return f"{state.name(self.item)} is in the air: catch it for 1 gem, or let it fall"

    def choose(self, state: State, command: Command) -> None:
        state.stack.pop()
        hero = state.models[command.model]
        pay_for_action(state, hero, MANIPULATION, 1)
        lift(state, hero, self.item, self.area)


def _too_heavy(state: State, hero: Model, item: str) -> str | None:
    if can_carry(state, hero, item):
        return None
    if state.defs.items[item].fixed:
        return f"{state.name(item)} cannot be moved"
    return f"{state.name(item)} would take {hero.sheet.name} past a load of {max_load(state, hero)}"


def _no_exchange(state: State, hero: Model, partner: str, item: str) -> str | None:
    if "give" in state.defs.items[item].forbids:
        return f"{state.name(item)} cannot change hands"
    friends = [friend.id for friend in state.company(hero)[0]]
    if partner in friends and partner in state.defs.bearers:
        return None
    return f"{state.name(partner)} is not another hero in {hero.sheet.name}'s area"


def take_refusal(state: State, command: Command) -> str | None:
    hero = state.models[command.model]
    if command.target:
        absent = _no_exchange(state, hero, command.target, command.item) or not_held(
            state, state.models[command.target], command.item
        )
    elif (hero.area, command.item) in state.floor or any(
        command.item in friend.carries for friend in state.company(hero)[0]
    ):
        absent = None
    else:
        absent = f"{state.name(command.item)} is not in {hero.sheet.name}'s area"
    return (
        absent
        or _too_heavy(state, hero, command.item)
        or handling_refusal(state, hero)
        or effort_refusal(state, hero, 1)
    )


def give_refusal(state: State, command: Command) -> str | None:
    hero = state.models[command.model]
    return (
        not_held(state, hero, command.item)
        or _no_exchange(state, hero, command.target, command.item)
        or _too_heavy(state, state.models[command.target], command.item)
        or handling_refusal(state, hero)
        or effort_refusal(state, hero, 1)
    )


def drop_refusal(state: State, command: Command) -> str | None:
    hero = state.models[command.model]
    return not_held(state, hero, command.item) or f"{state.name(command.item)} cannot be dropped"


def use_refusal(state: State, command: Command) -> str | None:
    hero, item = state.models[command.model], state.defs.items[command.item]
    if not item.heals:
        return f"{item.name} is not something to drink"
    return not_held(state, hero, item.id) or "that mix of gems is not there to recover"
