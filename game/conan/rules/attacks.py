"""Declaring a melee, ranged or web attack."""

from collections.abc import Iterable

from game.conan import constants as w
from game.conan import stats
from game.conan.commands import GRAMMAR, Command, make_command, with_gems
from game.conan.events import Threw
from game.conan.rules.costs import limit_refusal, pay_for_action, use_attack
from game.conan.rules.damage import area_of, release
from game.conan.rules.movement import roll_penalty
from game.conan.rules.refusals import not_held
from game.conan.rules.strikes import Attack, launch, wielder, with_attack_stats
from game.conan.rules.targeting import enemies_in, melee_targets, out_of_reach, ranged_targets
from game.conan.scope import Blow, Kind
from game.conan.state import Model, State
from game.core.dice import Pool

_KINDS: dict[str, Kind] = {"melee": w.MELEE, "shoot": w.RANGED, "web": w.WEB}


def elevation_dice(state: State, origin: str, area: str) -> Pool:
    here, there = state.defs.board.areas[origin], state.defs.board.areas[area]
    looks_down = here.level > there.level and "tower" not in (here.kind, there.kind)
    return state.defs.elevation_dice if looks_down else ()


def bare_dice(state: State, command: Command) -> Pool:
    """The dice of a ``melee`` or ``shoot``, before any modifier."""
    sheet, items = state.models[command.model].sheet, state.defs.items
    weapons = [items[item] for item in (command.item, command.second) if item]
    times = command.gems if sheet.hero else 1
    if command.verb == "melee":
        return sum((item.melee for item in weapons), sheet.dice[w.MELEE] * times)
    return sum((item.ranged for item in weapons), sheet.dice[w.RANGED] * times)


def attack_penalty(state: State, blow: Blow) -> int:
    """The successes that a ``melee`` loses to bare hands, or a shot to hindering."""
    model = wielder(state, blow)
    if blow.kind != w.MELEE:
        hindered = roll_penalty(state, model)
        return int(state.modified(model, stats.SHOT_HINDERING, hindered, blow=blow))
    unarmed = model.sheet.hero and not (blow.means or blow.second)
    return int(state.stat(model, stats.UNARMED, blow=blow)) if unarmed else 0


def attack_for(state: State, command: Command) -> Attack:
    """The attack that a ``melee``, ``shoot`` or ``web`` would be. Changes nothing."""
    model, kind, means = state.models[command.model], _KINDS[command.verb], command.item
    if kind == w.WEB:
        means = next((s for s in state.defs.skills_with(stats.WEB) if s in model.kit.skills), "")
    forgone = model.kit.choices.get(command.skill, ())
    blow = Blow(
        model.id,
        kind,
        model.area,
        means,
        forgone=forgone,
        target=command.target,
        second=command.second,
    )
    blow = with_attack_stats(state, blow)
    if kind == w.WEB:
        dice = state.stat(model, stats.WEB, blow=blow)
    else:
        dice = state.modified(wielder(state, blow), kind, bare_dice(state, command), blow=blow)
    if kind != w.MELEE:
        dice += elevation_dice(state, model.area, area_of(state, command.target))
    return Attack(blow, command.target, dice, attack_penalty(state, blow))


def skill_matters(state: State, command: Command) -> bool:
    """Whether naming its skill makes a ``melee`` any different."""
    named, usual = (
        attack_for(state, each) for each in (command, GRAMMAR.changed(command, skill=""))
    )
    named.blow = named.blow._replace(forgone=())
    return named != usual


def with_skills(state: State, model: Model, commands: Iterable[Command]) -> list[Command]:
    """The model's ``melee`` commands again, with each skill that is a real choice."""
    blows = [each for each in commands if each.verb == "melee" and each.model == model.id]
    named = [GRAMMAR.changed(each, skill=skill) for skill in model.kit.choices for each in blows]
    return [each for each in named if skill_matters(state, each)]


def grips(state: State, hero: Model) -> tuple[tuple[str, str], ...]:
    """The ways to fight in melee, as one weapon and another. Either may be empty."""
    kit = hero.kit
    if stats.TWO_WEAPONS in kit.fixed:
        return kit.grips
    singles = tuple(grip for grip in kit.grips if not grip[1])
    return singles + kit.pairs if state.stat(hero, stats.TWO_WEAPONS) else singles


def offer_hero(state: State, hero: Model, options: list[Command]) -> None:
    if (targets := melee_targets(state, hero)) and (gems := state.spendable(hero, w.MELEE)):
        for target in targets:
            for item, second in grips(state, hero):
                options += with_gems(gems, "melee", hero.id, target, item=item, second=second)
        if hero.kit.choices:
            options += with_skills(state, hero, options)
    if hero.kit.missiles and (gems := state.spendable(hero, w.RANGED)):
        for target in ranged_targets(state, hero):
            for item in hero.kit.missiles:
                options += with_gems(gems, "shoot", hero.id, target, item=item)
    if stats.WEB in hero.kit.stats.modifiers and state.spendable(hero, w.RANGED):
        _offer_webs(state, hero, options)


def offer_unit(state: State, model: Model, options: list[Command]) -> None:
    if model.attacked:
        return
    if (targets := melee_targets(state, model)) and state.stat(model, stats.MELEE):
        options += [make_command("melee", model.id, target) for target in targets]
        if model.kit.choices:
            options += with_skills(state, model, options)
    if state.stat(model, stats.RANGED):
        options += [
            make_command("shoot", model.id, target) for target in ranged_targets(state, model)
        ]
    if stats.WEB in model.kit.stats.modifiers:
        _offer_webs(state, model, options)


def _offer_webs(state: State, model: Model, options: list[Command]) -> None:
    if state.stat(model, stats.WEB):
        targets = enemies_in(state, model, state.terrain.sight(model.area), w.RANGED)
        options += [make_command("web", model.id, target) for target in targets]


def attack(state: State, command: Command) -> None:
    model, declared = state.models[command.model], attack_for(state, command)
    if model.sheet.hero:
        space = w.MELEE if command.verb == "melee" else w.RANGED
        pay_for_action(state, model, space, command.gems or 1)
    use_attack(state, model)
    launch(state, declared)
    if command.verb == "shoot" and command.item and state.defs.items[command.item].thrown:
        area = area_of(state, command.target)
        release(state, model, command.item)
        state.floor += ((area, command.item),)
        state.events.append(Threw(model.id, command.item, model.area, area))


def attack_refusal(state: State, command: Command) -> str | None:
    model = state.models[command.model]
    kind: Kind = w.MELEE if command.verb == "melee" else w.RANGED
    if command.verb == "web" and not state.stat(model, stats.WEB):
        return f"{model.sheet.name} has no {state.defs.skill_names(stats.WEB)}"
    if command.skill and command.skill not in model.kit.skills:
        return f"{model.sheet.name} has no {state.name(command.skill)}"
    means = _weapon_refusal if model.sheet.hero else _unit_refusal
    return means(state, model, command, kind) or out_of_reach(state, model, command.target, kind)


def _unit_refusal(state: State, model: Model, command: Command, kind: str) -> str | None:
    if model.attacked:
        return f"{model.sheet.name} has already attacked in this activation"
    if command.verb != "web" and not state.stat(model, kind):
        return f"{model.sheet.name} has no {kind} attack"
    return "a unit attacks with its tile's dice alone" if command.gems or command.item else None


def _weapon_refusal(state: State, hero: Model, command: Command, kind: str) -> str | None:
    for item in filter(None, (command.item, command.second)):
        if reason := not_held(state, hero, item):
            return reason
    if command.verb == "shoot" and command.item not in hero.kit.missiles:
        return "a ranged attack needs a weapon with ranged dice"
    if command.verb == "melee" and (command.item, command.second) not in grips(state, hero):
        if command.second:
            skill = state.defs.skill_names(stats.TWO_WEAPONS)
            return f"only a hero with {skill} fights with two weapons, both one-handed"
        return f"{state.name(command.item)} is no melee weapon"
    return limit_refusal(state, hero, kind, command.gems or 1)
