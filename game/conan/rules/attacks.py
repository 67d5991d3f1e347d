"""Declaring a melee, ranged or web attack."""

from game.conan import words as w
from game.conan.events import Threw
from game.conan.orders import Order, order, with_gems
from game.conan.rules.defence import Blow
from game.conan.rules.exertion import exert, overexertion
from game.conan.rules.movement import roll_penalty
from game.conan.rules.strikes import Attack, launch, melee_blow
from game.conan.rules.targeting import enemies_in, melee_targets, out_of_reach, ranged_targets
from game.conan.rules.wounds import area_of, release
from game.conan.state import Model, State
from game.core.dice import Pool

UNARMED_PENALTY = 2


def elevation_dice(state: State, origin: str, area: str) -> Pool:
    here, there = state.setup.board.areas[origin], state.setup.board.areas[area]
    looks_down = here.level > there.level and "tower" not in (here.kind, there.kind)
    return state.setup.elevation_dice if looks_down else ()


def attack_for(state: State, order: Order) -> Attack:
    """The attack that a ``melee``, ``shoot`` or ``web`` would be. Changes nothing."""
    model = state.models[order.model]
    sheet, skills = model.sheet, model.kit.skills
    weapons = [state.setup.items[item] for item in (order.item, order.second) if item]
    times = order.gems if sheet.hero else 1
    if order.verb == "melee":
        blow = melee_blow(model, model.area, order.item, any(item.two_handed for item in weapons))
        dice = sum((item.melee for item in weapons), sheet.dice[w.MELEE] * times)
        return Attack(blow, order.target, dice, UNARMED_PENALTY * (sheet.hero and not weapons))

    pierce = int(w.PRECISION_SHOT in skills)
    if order.verb == "web":
        blow = Blow(model.id, w.WEB, model.area, w.WEB_PROJECTION, pierce=pierce)
        dice = state.setup.skill_dice[w.WEB_PROJECTION]
    else:
        blow = Blow(model.id, w.RANGED, model.area, order.item, pierce=pierce)
        dice = sum((item.ranged for item in weapons), sheet.dice[w.RANGED] * times)
    dice += elevation_dice(state, model.area, area_of(state, order.target))
    penalty = 0 if w.ELITE_SHOOTER in skills else roll_penalty(state, model)
    return Attack(blow, order.target, dice, penalty)


def offer_hero(state: State, hero: Model, options: list[Order]) -> None:
    if gems := state.spendable(hero, w.MELEE):
        for target in melee_targets(state, hero):
            for item, second in hero.kit.grips:
                options += with_gems(gems, "melee", hero.id, target, item=item, second=second)
    if gems := state.spendable(hero, w.RANGED):
        if hero.kit.missiles:
            for target in ranged_targets(state, hero):
                for item in hero.kit.missiles:
                    options += with_gems(gems, "shoot", hero.id, target, item=item)
        _offer_webs(state, hero, options)


def offer_unit(state: State, model: Model, options: list[Order]) -> None:
    if model.attacked:
        return
    if model.sheet.dice[w.MELEE]:
        options += [order("melee", model.id, target) for target in melee_targets(state, model)]
    if model.sheet.dice[w.RANGED]:
        options += [order("shoot", model.id, target) for target in ranged_targets(state, model)]
    _offer_webs(state, model, options)


def _offer_webs(state: State, model: Model, options: list[Order]) -> None:
    if w.WEB_PROJECTION in model.kit.skills:
        targets = enemies_in(state, model, state.terrain.sight(model.area), w.RANGED)
        options += [order("web", model.id, target) for target in targets]


def attack(state: State, order: Order) -> None:
    model, declared = state.models[order.model], attack_for(state, order)
    if model.sheet.hero:
        exert(state, model, w.MELEE if order.verb == "melee" else w.RANGED, order.gems or 1)
    else:
        model.attacked = model.halted = True
        for tile in model.sheet.tiles[:1]:
            for comrade in state.setup.tiles[tile].models:
                state.models[comrade].halted = True
    launch(state, declared)
    if order.verb == "shoot" and order.item and state.setup.items[order.item].thrown:
        area = area_of(state, order.target)
        release(state, model, order.item)
        state.floor += ((area, order.item),)
        state.events.append(Threw(model.id, order.item, model.area, area))


def object_to_attack(state: State, order: Order) -> str | None:
    model = state.models[order.model]
    kind = w.MELEE if order.verb == "melee" else w.RANGED
    if order.verb == "web" and w.WEB_PROJECTION not in model.kit.skills:
        return f"{model.sheet.name} has no Web Projection"
    means = _object_to_weapons if model.sheet.hero else _object_to_unit
    return means(state, model, order, kind) or out_of_reach(state, model, order.target, kind)


def _object_to_unit(state: State, model: Model, order: Order, kind: str) -> str | None:
    if model.attacked:
        return f"{model.sheet.name} has already attacked in this activation"
    if order.verb != "web" and not model.sheet.dice[kind]:
        return f"{model.sheet.name} has no {kind} attack"
    return "a unit attacks with its tile's dice alone" if order.gems or order.item else None


def _object_to_weapons(state: State, hero: Model, order: Order, kind: str) -> str | None:
    for item in filter(None, (order.item, order.second)):
        if item not in hero.carries:
            return f"{hero.sheet.name} does not carry {state.name(item)}"
    if order.verb == "shoot" and order.item not in hero.kit.missiles:
        return "a ranged attack needs a weapon with ranged dice"
    if order.verb == "melee" and (order.item, order.second) not in hero.kit.grips:
        if order.second:
            return "only an Ambidextrous hero fights with two weapons, both one-handed"
        return f"{state.name(order.item)} is no melee weapon"
    return overexertion(state, hero, kind, order.gems or 1)
