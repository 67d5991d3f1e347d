"""Declaring a melee, ranged or web attack."""

from game.conan import constants as w
from game.conan.commands import Command, make_command, with_gems
from game.conan.events import Threw
from game.conan.rules.costs import limit_refusal, pay_for_action
from game.conan.rules.damage import area_of, release
from game.conan.rules.defence import Blow
from game.conan.rules.movement import roll_penalty
from game.conan.rules.strikes import Attack, launch, melee_blow
from game.conan.rules.targeting import enemies_in, melee_targets, out_of_reach, ranged_targets
from game.conan.state import Model, State
from game.core.dice import Pool

UNARMED_PENALTY = 2


def elevation_dice(state: State, origin: str, area: str) -> Pool:
    here, there = state.defs.board.areas[origin], state.defs.board.areas[area]
    looks_down = here.level > there.level and "tower" not in (here.kind, there.kind)
    return state.defs.elevation_dice if looks_down else ()


def attack_for(state: State, command: Command) -> Attack:
    """The attack that a ``melee``, ``shoot`` or ``web`` would be. Changes nothing."""
    model = state.models[command.model]
    sheet, skills = model.sheet, model.kit.skills
    weapons = [state.defs.items[item] for item in (command.item, command.second) if item]
    times = command.gems if sheet.hero else 1
    if command.verb == "melee":
        blow = melee_blow(model, model.area, command.item, any(item.two_handed for item in weapons))
        dice = sum((item.melee for item in weapons), sheet.dice[w.MELEE] * times)
        return Attack(blow, command.target, dice, UNARMED_PENALTY * (sheet.hero and not weapons))

    pierce = int(w.PRECISION_SHOT in skills)
    if command.verb == "web":
        blow = Blow(model.id, w.WEB, model.area, w.WEB_PROJECTION, pierce=pierce)
        dice = state.defs.skill_dice[w.WEB_PROJECTION]
    else:
        blow = Blow(model.id, w.RANGED, model.area, command.item, pierce=pierce)
        dice = sum((item.ranged for item in weapons), sheet.dice[w.RANGED] * times)
    dice += elevation_dice(state, model.area, area_of(state, command.target))
    penalty = 0 if w.ELITE_SHOOTER in skills else roll_penalty(state, model)
    return Attack(blow, command.target, dice, penalty)


def offer_hero(state: State, hero: Model, options: list[Command]) -> None:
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


def offer_unit(state: State, model: Model, options: list[Command]) -> None:
    if model.attacked:
        return
    if model.sheet.dice[w.MELEE]:
        options += [
            make_command("melee", model.id, target) for target in melee_targets(state, model)
        ]
    if model.sheet.dice[w.RANGED]:
        options += [
            make_command("shoot", model.id, target) for target in ranged_targets(state, model)
        ]
    _offer_webs(state, model, options)


def _offer_webs(state: State, model: Model, options: list[Command]) -> None:
    if w.WEB_PROJECTION in model.kit.skills:
        targets = enemies_in(state, model, state.terrain.sight(model.area), w.RANGED)
        options += [make_command("web", model.id, target) for target in targets]


def attack(state: State, command: Command) -> None:
    model, declared = state.models[command.model], attack_for(state, command)
    if model.sheet.hero:
        pay_for_action(
            state, model, w.MELEE if command.verb == "melee" else w.RANGED, command.gems or 1
        )
    else:
        model.attacked = model.halted = True
        for tile in model.sheet.tiles[:1]:
            for comrade in state.defs.tiles[tile].models:
                state.models[comrade].halted = True
    launch(state, declared)
    if command.verb == "shoot" and command.item and state.defs.items[command.item].thrown:
        area = area_of(state, command.target)
        release(state, model, command.item)
        state.floor += ((area, command.item),)
        state.events.append(Threw(model.id, command.item, model.area, area))


def attack_refusal(state: State, command: Command) -> str | None:
    model = state.models[command.model]
    kind = w.MELEE if command.verb == "melee" else w.RANGED
    if command.verb == "web" and w.WEB_PROJECTION not in model.kit.skills:
        return f"{model.sheet.name} has no Web Projection"
    means = _weapon_refusal if model.sheet.hero else _unit_refusal
    return means(state, model, command, kind) or out_of_reach(state, model, command.target, kind)


def _unit_refusal(state: State, model: Model, command: Command, kind: str) -> str | None:
    if model.attacked:
        return f"{model.sheet.name} has already attacked in this activation"
    if command.verb != "web" and not model.sheet.dice[kind]:
        return f"{model.sheet.name} has no {kind} attack"
    return "a unit attacks with its tile's dice alone" if command.gems or command.item else None


def _weapon_refusal(state: State, hero: Model, command: Command, kind: str) -> str | None:
    for item in filter(None, (command.item, command.second)):
        if item not in hero.carries:
            return f"{hero.sheet.name} does not carry {state.name(item)}"
    if command.verb == "shoot" and command.item not in hero.kit.missiles:
        return "a ranged attack needs a weapon with ranged dice"
    if command.verb == "melee" and (command.item, command.second) not in hero.kit.grips:
        if command.second:
            return "only an Ambidextrous hero fights with two weapons, both one-handed"
        return f"{state.name(command.item)} is no melee weapon"
    return limit_refusal(state, hero, kind, command.gems or 1)
