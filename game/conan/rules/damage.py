"""Damage, death and healing."""

from game.conan.constants import DEAD
from game.conan.events import Battered, Destroyed, Dropped, Healed, TileDied
from game.conan.rules.doors import remove_door
from game.conan.state import Model, State, without
from game.core.events import Damaged, Died


def life_of(state: State, target: str) -> int:
    """The life left in a model, a door or an object."""
    if target in state.models:
        return state.life(state.models[target])
    thing = state.defs.doors.get(target) or state.defs.items[target]
    return max(0, thing.life - state.battered.get(target, 0))


def area_of(state: State, target: str) -> str:
    """Where a model, door or object is, or empty if it is out of play."""
    if target in state.models:
        return state.models[target].area
    if target in state.defs.doors:
        return state.defs.doors[target].areas[0] if target in state.doors else ""
    lying = [area for area, item in state.floor if item == target]
    return next(iter(lying + [hero.area for hero in state.heroes() if target in hero.carries]), "")


def living_objects(state: State, area: str, carried_too: bool = False) -> list[str]:
    items = [item for where, item in state.floor if where == area]
    if carried_too:
        items += [item for model in state.occupants(area) for item in model.carries]
    return [item for item in dict.fromkeys(items) if state.defs.items[item].life]


def hurt(state: State, target: str, damage: int, by: str | None = None) -> None:
    """Deal damage that has got past any defence. ``by`` is a model, or ``overlord``."""
    area = area_of(state, target)
    damage = min(damage, life_of(state, target))
    if not damage or not area:
        return
    model = state.models.get(target)
    if model is None:
        _batter(state, target, area, damage, by)
        return
    if model.sheet.hero:
        purse = state.purses[target]
        purse.wound += purse.take(damage)
    else:
        model.damage += damage
    state.events.append(Damaged(target, area, damage, by if by in state.models else None))
    if not state.life(model):
        kill(state, model, by)


def kill(state: State, model: Model, by: str | None = None) -> None:
    area = model.area
    state.place(model, "")
    model.absence = DEAD
    _note_death(state, model.id, by)
    state.events.append(Died(model.id, area, by if by in state.models else None))

    for item in (*model.carries, *model.sheet.drops):
        state.floor += ((area, item),)
        state.events.append(Dropped(model.id, item, area))
    model.carries = model.effects = model.provoked = ()
    model.halo = 0
    state.refit(model)
    if model.sheet.hero:
        purse = state.purses[model.id]
        purse.wound += purse.take(purse.life) + purse.bound
        purse.bound = 0

    for tile in model.sheet.tiles:
        if tile in state.river and is_dead_tile(state, tile):
            state.river = (*without(state.river, tile), tile)
            state.events.append(TileDied(tile))


def is_dead_tile(state: State, tile: str) -> bool:
    members = state.defs.tiles[tile].models
    for model in members:
        if state.models[model].absence != DEAD:
            return False
    return bool(members)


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
    state.deck = tuple(card for card in state.deck if card != item)
    state.floor = tuple(lying for lying in state.floor if lying[1] != item)
    for hero in state.heroes():
        while item in hero.carries:
            release(state, hero, item)


def release(state: State, hero: Model, item: str) -> None:
    """The item leaves the hero's hands, and any gem bound to it goes to Fatigue."""
    hero.carries = without(hero.carries, item)
    state.refit(hero)
    purse = state.purses[hero.id]
    if state.defs.items[item].binds_gem and purse.bound:
        purse.bound -= 1
        purse.fatigue += 1


def _note_death(state: State, target: str, by: str | None) -> None:
    side = state.models[by].side if by is not None and by in state.models else by or ""
    state.slain = {**state.slain, target: side}


def _batter(state: State, target: str, area: str, damage: int, by: str | None) -> None:
    state.battered = {**state.battered, target: state.battered.get(target, 0) + damage}
    state.events.append(Battered(target, damage))
    if life_of(state, target):
        return
    model = by if by in state.models else None
    _note_death(state, target, by)
    state.events.append(Destroyed(target, area, model))
    if target in state.defs.doors:
        remove_door(state, target, model)
        return
    # Another of its kind, if a rule makes one, starts unhurt.
    state.battered = {key: harm for key, harm in state.battered.items() if key != target}
    if (area, target) in state.floor:
        state.floor = without(state.floor, (area, target))
    else:
        release(state, next(m for m in state.occupants(area) if target in m.carries), target)
