"""The attacks that a model could make from where it stands."""

from collections.abc import Iterator

from game.conan import constants as w
from game.conan import stats
from game.conan.ai import attack_value
from game.conan.ai.analysis import Analysis
from game.conan.ai.candidates import SLIGHT, Option
from game.conan.ai.danger import Danger
from game.conan.ai.values import Table, average, gear
from game.conan.commands import Command, make_command, with_gems
from game.conan.queries.odds import success_chance
from game.conan.rules.attacks import grips, with_skills
from game.conan.rules.manipulation import throwable
from game.conan.rules.targeting import enemies_in, melee_targets, ranged_targets
from game.conan.state import Model
from game.core.names import counted

_AGAIN = 0.9


def attacks(
    analysis: Analysis, danger: Danger | None, model: Model, outlay: int = 0
) -> Iterator[Option]:
    """``danger`` is given for the heroes' side, which also gains by being rid of a threat.

    ``outlay`` is the gems paid to get here. A hero who pays for a shot wants its quarry in sight.
    """
    if not model.sheet.hero:
        for command in _unit_attacks(analysis, model):
            yield from rated(analysis, danger, model, (command,), "attack")
        return
    state, items = analysis.state, analysis.state.defs.items
    if gems := state.spendable(model, w.MELEE):
        for target in distinct(analysis, melee_targets(state, model)):
            for item, second in _best_grips(analysis, model):
                commands = with_gems(gems, "melee", model.id, target, item=item, second=second)
                if model.kit.choices and not _could_cleave(analysis, target):
                    commands = tuple(with_skills(state, model, commands)[:gems]) or commands
                yield from rated(analysis, danger, model, commands, "strike")
    if model.kit.missiles and (gems := state.spendable(model, w.RANGED)):
        for target in distinct(analysis, ranged_targets(state, model)):
            for item in model.kit.missiles:
                casual = not outlay and not items[item].thrown
                is_spare = not items[item].thrown or item not in analysis.needs.kept
                if (casual or target in analysis.quarry) and (is_spare or analysis.needs.steps):
                    commands = with_gems(gems, "shoot", model.id, target, item=item)
                    parting = _parting(analysis, model, item) if items[item].thrown else 0.0
                    yield from rated(analysis, danger, model, commands, "shoot", parting)
    for bomb in model.kit.items:
        if bomb.explodes and throwable(bomb):
            yield from _throws(analysis, model, bomb.id)


def _best_grips(analysis: Analysis, hero: Model) -> list[tuple[str, str]]:
    """The strongest, and any with a weapon that a special rule names."""
    items, named = analysis.state.defs.items, analysis.mind.agendas[w.HEROES].plot.watched
    every = grips(analysis.state, hero)
    best = max(every, key=lambda grip: sum([average(items[i].melee) for i in grip if i]))
    return [best, *(grip for grip in every if grip != best and not named.isdisjoint(grip))]


def _could_cleave(analysis: Analysis, target: str) -> bool:
    """Whether it falls to one wound, and has a friend beside it to take the rest."""
    model = analysis.state.models.get(target)
    return bool(model and analysis.state.life(model) == 1 and analysis.state.company(model)[0])


def rated(
    analysis: Analysis,
    danger: Danger | None,
    model: Model,
    commands: tuple[Command, ...],
    verb: str,
    penalty: float = 0.0,
) -> Iterator[Option]:
    """Attacks on one target that differ only in their gems: the best buy, and the strongest."""
    state, target = analysis.state, commands[0].target
    if target in state.sides[model.side]:  # a neutral one
        return
    results = attack_value.strikes(analysis, model, commands)
    if results[-1].loss - penalty < SLIGHT:
        return
    victim = state.models.get(target)
    relief = danger.relief(victim) if danger and victim else 0.0
    whole = analysis.lives(victim)[state.life(victim)] if victim else 1.0
    benefits = [
        loss + relief * max(death, 0.6 * min(1.0, loss / whole)) - penalty
        for loss, death in results
    ]
    picks = [0]
    if len(commands) > 1:
        prices = analysis.prices(model)
        if victim and state.life(victim) > 1 and not penalty:
            benefits = _repeated(benefits, prices, whole + relief)
        thrifty = max(range(len(commands)), key=lambda n: benefits[n] - prices[n + 1])
        picks = list({thrifty: None, len(commands) - 1: None})
    for pick in picks:
        command, (loss, death) = commands[pick], results[pick]
        text = f"{verb} {state.name(target)}".replace("{", "{{").replace("}", "}}")
        text += f" with {counted(command.gems, 'gem')}" if command.gems else ""
        text += " ({:.0%} to kill)" if death >= 0.05 else ""
        yield Option((command,), command.gems, benefits[pick], text, loss - penalty, death)


def _repeated(benefits: list[float], prices: Table, most: float) -> list[float]:
    """With what the gems left would add in more such attacks. A weapon's dice come with each."""
    found = []
    for gems, benefit in enumerate(benefits, 1):
        runs = [
            min(max(most, benefit), benefit * (1 + _AGAIN * (times - 1))) - prices[times * gems]
            for times in range(1, len(benefits) // gems + 1)
        ]
        found.append(max(runs) + prices[gems])
    return found


def _unit_attacks(analysis: Analysis, model: Model) -> list[Command]:
    state, found = analysis.state, list[Command]()
    if model.attacked:
        return found
    if (targets := melee_targets(state, model)) and state.stat(model, stats.MELEE):
        found += [make_command("melee", model.id, target) for target in targets]
    if state.stat(model, stats.RANGED):
        found += [
            make_command("shoot", model.id, target) for target in ranged_targets(state, model)
        ]
    if state.stat(model, stats.WEB):
        seen = enemies_in(state, model, state.terrain.sight(model.area), w.RANGED)
        found += [make_command("web", model.id, target) for target in seen]
    return found


def distinct(analysis: Analysis, targets: list[str]) -> list[str]:
    """One of each set of like models in an area."""
    if len(targets) < 2:
        return targets
    kinds: dict[object, str] = {}
    for target in targets:
        model = analysis.state.models.get(target)
        is_unit = model and not model.sheet.hero and model.sheet.tiles
        like = (
            (model.sheet.tiles, model.area, model.damage, model.statuses)
            if model and is_unit
            else target
        )
        kinds.setdefault(target if target in analysis.quarry else like, target)
    return list(kinds.values())


def _parting(analysis: Analysis, hero: Model, item: str) -> float:
    """What a hero loses with an item."""
    left = list(hero.carries)
    left.remove(item)
    kit = analysis.state.defs.kit(hero.id, tuple(left), hero.statuses)
    return gear(hero.sheet, hero.kit, analysis.horizon) - gear(hero.sheet, kit, analysis.horizon)


def _throws(analysis: Analysis, hero: Model, item: str) -> Iterator[Option]:
    state, dice = analysis.state, analysis.state.defs.items[item].explodes
    most = state.spendable(hero, w.MANIPULATION)
    crowded = [foe.area for foe in analysis.foes]
    for area in [area for area in state.terrain.sight(hero.area)[1:] if most and area in crowded]:
        hit = attack_value.bombard(analysis, hero, area, dice)
        miss = min(0.0, attack_value.bombard(analysis, hero, hero.area, dice))
        text = f"throw {state.name(item)} into {state.defs.label(area)}"
        for gems in range(1, most + 1) if hit > 0 else ():
            aimed = make_command("throw", hero.id, item, area, gems=gems)
            chance = success_chance(state, aimed)
            benefit = chance * hit + (1 - chance) * miss - _parting(analysis, hero, item)
            yield Option((aimed,), aimed.gems, benefit, text, benefit)
