"""Damage, death and healing."""

from dataclasses import dataclass

from game.conan.constants import AREA, DEAD, FLED, HEROES, WAITING
from game.conan.definitions import Door, Item
from game.conan.events import (
    Battered,
    DamageChanged,
    Deserted,
    Destroyed,
    Dropped,
    Healed,
    Struck,
    TileDied,
)
from game.conan.rules.doors import remove_door
from game.conan.rules.immunity import damage_taken
from game.conan.rules.statuses import relocate
from game.conan.scope import Blow, Scope
from game.conan.state import Absence, Model, State
from game.core.events import Damaged, Died, Event
from game.engine.proposals import Proposal
from game.engine.records import without
from game.script.scope import Happening


def thing_of(state: State, target: str) -> Door | Item:
    """A target that is no model."""
    return state.defs.doors.get(target) or state.defs.items[target]


def is_open_to(thing: Door | Item, attacker: Model | None, kind: str) -> bool:
    """Whether that kind of attack can fall on it. A scenario's rule has no attacker."""
    if thing.attackers is not None and not (attacker and attacker.sheet.groups & thing.attackers):
        return False
    if isinstance(thing, Door):
        return True
    spared = kind != AREA and attacker is not None and attacker.side == thing.side
    return not spared and (not thing.attacks or kind in thing.attacks)


def life_of(state: State, target: str) -> int:
    """The life left in a model, a door or an object."""
    if target in state.models:
        return state.life(state.models[target])
    return max(0, thing_of(state, target).life - state.battered.get(target, 0))


def area_of(state: State, target: str) -> str:
    """Where a model, door or object is, or empty if it is out of play."""
    if target in state.models:
        return state.models[target].area
    if target in state.defs.doors:
        return state.defs.doors[target].areas[0] if target in state.doors else ""
    areas = [area for area, item in state.floor if item == target]
    areas += [m.area for m in state.models.values() if m.area and target in m.carries]
    return areas[0] if areas else ""


def living_objects(state: State, area: str, carried_too: bool = False) -> list[str]:
    items = [item for where, item in state.floor if where == area]
    if carried_too:
        items += [item for model in state.occupants(area) for item in model.carries]
    return [item for item in dict.fromkeys(items) if state.defs.items[item].life]


def hurt(
    state: State, target: str, damage: int, by: str | None = None, blow: Blow | None = None
) -> int:
    """Deal damage that has got past any defence, and return how much of it was taken.

    ``by`` is a model, or ``overlord``.
    """
    if damage <= 0 or not area_of(state, target):
        return 0
    if model := state.models.get(target):
        dealt, damage = (
            damage,
            damage_taken(state, model, damage, by if by in state.models else "", blow),
        )
        if damage != dealt:
            state.events.append(DamageChanged(target, dealt, damage))
    elif damage < thing_of(state, target).strength:
        return 0
    return damage if damage and Damage(target, by, damage, blow).propose(state) else 0


def kill(state: State, target: str, by: str | None = None) -> None:
    Death(target, by).propose(state)


@dataclass(slots=True)
class _Harm(Proposal[State]):
    target: str
    by: str | None
    amount: int = 0
    blow: Blow | None = None

    def attacker(self, state: State) -> str | None:
        return self.by if self.by in state.models else None

    def happening(self, state: State) -> Happening:
        them, here = self.target if self.target in state.models else "", area_of(state, self.target)
        scope = Scope(them, here, self.attacker(state) or "", self.amount, blow=self.blow)
        return Happening(self.word, self.target, scope)


@dataclass(slots=True)
class Damage(_Harm):
    word = "wounded"

    def apply(self, state: State) -> None:
        target, life = self.target, life_of(state, self.target)
        amount = min(self.amount, life)
        if model := state.models.get(target):
            _wound(state, model, amount)
            _report(state, Damaged(target, model.area, amount, self.attacker(state)), self.blow)
        else:
            state.battered = {**state.battered, target: state.battered.get(target, 0) + amount}
            state.events.append(Battered(target, amount))
        if amount == life:
            Death(target, self.by, amount, self.blow).propose(state)


@dataclass(slots=True)
class Death(_Harm):
    word = "dies"

    def apply(self, state: State) -> None:
        attacker = self.attacker(state)
        side = state.models[attacker].side if attacker else self.by or ""
        state.slain = {**state.slain, self.target: side}
        if self.target in state.models:
            _remove_model(state, state.models[self.target], attacker, self.blow)
        else:
            _remove_thing(state, self.target, attacker, self.blow)

    def avert(self, state: State) -> None:
        """Whatever survives its death is left with 1 life."""
        model, life = state.models.get(self.target), life_of(state, self.target)
        if model is None:
            state.battered = {**state.battered, self.target: state.battered[self.target] - 1}
        elif not model.sheet.hero:
            model.damage = state.full_life(model) - 1
        elif life:
            _wound(state, model, life - 1)
        else:
            purse = state.purses[model.id]
            purse.fatigue += 1
            if purse.wound:
                purse.wound -= 1
            else:
                purse.bound -= 1


def _wound(state: State, model: Model, amount: int) -> None:
    if model.sheet.hero:
        purse = state.purses[model.id]
        purse.wound += purse.take(amount)
    else:
        model.damage += amount


def _report(state: State, harm: Event, blow: Blow | None) -> None:
    state.events.append(harm)
    if blow and state.defs.recalls_blows:
        state.events.append(Struck(blow))


def _remove_model(state: State, model: Model, by: str | None, blow: Blow | None) -> None:
    _report(state, Died(model.id, model.area, by), blow)
    take_off(state, model, DEAD)


def take_off(state: State, model: Model, absence: Absence) -> None:
    """A model leaves the board, and what it carries stays behind."""
    area = model.area
    relocate(state, model, "")
    model.absence = absence
    for item in (*model.carries, *(model.sheet.drops if absence == DEAD else ())):
        state.floor += ((area, item),)
        state.events.append(Dropped(model.id, item, area))
    model.carries = model.statuses = model.provoked = ()
    state.refit(model)
    if model.sheet.hero:
        purse = state.purses[model.id]
        purse.wound += purse.take(purse.life) + purse.bound
        purse.bound = 0
        dismiss_allies(state, model)
    for tile in model.sheet.tiles:
        if tile in state.river and is_dead_tile(state, tile):
            state.river = (*without(state.river, tile), tile)
            state.events.append(TileDied(tile))


def dismiss_allies(state: State, gone: Model) -> None:
    """Allies leave when the last hero who could lead them dies or, for some, flees."""
    for ally in [state.models[key] for key in state.defs.followers if state.area_of(key)]:
        sheet = state.defs.sheet(ally.id, ally.guise, ())
        leaders = state.defs.leaders if sheet.leaders is None else sheet.leaders
        if not sheet.leaves_with_leader:
            leaders = (*leaders, *state.defs.leaders) if leaders else ()
        fates = (DEAD, FLED) if sheet.leaves_with_leader else (DEAD,)
        is_alone = gone.id in leaders and all(state.models[key].absence in fates for key in leaders)
        if sheet.side == HEROES and is_alone:
            state.events.append(Deserted(ally.id, ally.area))
            take_off(state, ally, FLED)


def _remove_thing(state: State, thing: str, by: str | None, blow: Blow | None) -> None:
    area = area_of(state, thing)
    _report(state, Destroyed(thing, area, by), blow)
    if thing in state.defs.doors:
        remove_door(state, thing, by)
        return
    # Another of its kind, if a rule makes one, starts unhurt.
    state.battered = {key: harm for key, harm in state.battered.items() if key != thing}
    if (area, thing) in state.floor:
        state.floor = without(state.floor, (area, thing))
    else:
        release(state, next(m for m in state.occupants(area) if thing in m.carries), thing)


def is_dead_tile(state: State, tile: str) -> bool:
    """Whether some of its models have died, and any others are still in their pool."""
    has_lost = False
    for model in state.defs.tiles[tile].models:
        absence = state.models[model].absence
        if absence == DEAD:
            has_lost = True
        elif absence != WAITING:
            return False
    return has_lost


def heal(state: State, model: Model, amount: int, fatigue: int = 0) -> None:
    """Move gems from Wound, and from Fatigue, to Reserve; or give a unit back its life."""
    if model.sheet.hero:
        purse = state.purses[model.id]
        amount = min(amount, purse.wound)
        purse.wound -= amount
        purse.reserve += amount
        fatigue = purse.recover(fatigue)
    else:
        amount = min(amount, model.damage)
        model.damage -= amount
    state.events.append(Healed(model.id, amount, fatigue))


def remove_item(state: State, item: str) -> None:
    """Take every such item out of play: from the deck, the floor and anyone's hands."""
    kinds = {key for key, each in state.defs.items.items() if each.base == item}
    state.deck = tuple(card for card in state.deck if card != item)
    state.decks = {k: tuple(c for c in cards if c != item) for k, cards in state.decks.items()}
    state.floor = tuple(lying for lying in state.floor if lying[1] not in kinds)
    for model in state.models.values():
        for key in model.carries if model.area else ():
            if key in kinds:
                release(state, model, key)


def release(state: State, hero: Model, item: str) -> None:
    """The item leaves the hero's hands, and any gem bound to it goes to Fatigue."""
    hero.carries = without(hero.carries, item)
    state.refit(hero)
    purse = state.purses.get(hero.id)
    if state.defs.items[item].binds_gem and purse and purse.bound:
        purse.bound -= 1
        purse.fatigue += 1
