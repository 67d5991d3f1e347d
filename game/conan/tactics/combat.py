"""The attacks that a model could make from where it stands."""

from collections.abc import Iterator

from game.conan import words as w
from game.conan.orders import Order, order, with_gems
from game.conan.rules.manipulation import throwable
from game.conan.rules.targeting import enemies_in, melee_targets, ranged_targets
from game.conan.state import Model
from game.conan.tactics import blows
from game.conan.tactics.danger import Danger
from game.conan.tactics.ideas import SLIGHT, Deed
from game.conan.tactics.outlook import Outlook
from game.conan.tactics.worth import average, gear
from game.conan.telling.previews import success_chance
from game.core.names import counted


def attacks(
    outlook: Outlook, danger: Danger | None, model: Model, outlay: int = 0
) -> Iterator[Deed]:
    """``danger`` is given for the heroes' side, which also gains by being rid of a threat.

    ``outlay`` is the gems paid to get here. A hero who pays for a shot wants its quarry in sight.
    """
    if not model.sheet.hero:
        for command in _unit_orders(outlook, model):
            yield from rated(outlook, danger, model, (command,), "attack")
        return
    state, items = outlook.state, outlook.state.setup.items
    if gems := state.spendable(model, w.MELEE):
        for target in _distinct(outlook, melee_targets(state, model)):
            item, second = max(
                model.kit.grips, key=lambda grip: sum([average(items[i].melee) for i in grip if i])
            )
            orders = with_gems(gems, "melee", model.id, target, item=item, second=second)
            yield from rated(outlook, danger, model, orders, "strike")
    if model.kit.missiles and (gems := state.spendable(model, w.RANGED)):
        for target in _distinct(outlook, ranged_targets(state, model)):
            for item in model.kit.missiles:
                casual = not outlay and not items[item].thrown
                if (casual or target in outlook.quarry) and item not in outlook.needs.kept:
                    orders = with_gems(gems, "shoot", model.id, target, item=item)
                    parting = _parting(outlook, model, item) if items[item].thrown else 0.0
                    yield from rated(outlook, danger, model, orders, "shoot", parting)
    for bomb in model.kit.items:
        if bomb.explodes and throwable(bomb):
            yield from _throws(outlook, model, bomb.id)


def rated(
    outlook: Outlook,
    danger: Danger | None,
    model: Model,
    orders: tuple[Order, ...],
    verb: str,
    penalty: float = 0.0,
) -> Iterator[Deed]:
    """Attacks on one target that differ only in their gems: the best buy, and the strongest."""
    state, target = outlook.state, orders[0].target
    results = blows.strikes(outlook, model, orders)
    if results[-1].loss - penalty < SLIGHT:
        return
    victim = state.models.get(target)
    relief = danger.relief(victim) if danger and victim else 0.0
    whole = outlook.lives(victim)[state.life(victim)] if victim else 1.0
    benefits = [
        loss + relief * max(death, 0.6 * min(1.0, loss / whole)) - penalty
        for loss, death in results
    ]
    picks = [0]
    if len(orders) > 1:
        prices = outlook.prices(model)
        thrifty = max(range(len(orders)), key=lambda n: benefits[n] - prices[n + 1])
        picks = list({thrifty: None, len(orders) - 1: None})
    for pick in picks:
        command, (loss, death) = orders[pick], results[pick]
        text = f"{verb} {state.name(target)}".replace("{", "{{").replace("}", "}}")
        text += f" with {counted(command.gems, 'gem')}" if command.gems else ""
        text += " ({:.0%} to kill)" if death >= 0.05 else ""
        yield Deed((command,), command.gems, benefits[pick], text, loss - penalty, death)


def _unit_orders(outlook: Outlook, model: Model) -> list[Order]:
    state, found = outlook.state, list[Order]()
    if model.attacked:
        return found
    if model.sheet.dice[w.MELEE]:
        found += [order("melee", model.id, target) for target in melee_targets(state, model)]
    if model.sheet.dice[w.RANGED]:
        found += [order("shoot", model.id, target) for target in ranged_targets(state, model)]
    if w.WEB_PROJECTION in model.kit.skills:
        seen = enemies_in(state, model, state.terrain.sight(model.area), w.RANGED)
        found += [order("web", model.id, target) for target in seen]
    return found


def _distinct(outlook: Outlook, targets: list[str]) -> list[str]:
    """One of each set of like models in an area."""
    if len(targets) < 2:
        return targets
    kinds: dict[object, str] = {}
    for target in targets:
        model = outlook.state.models.get(target)
        kinds.setdefault((model.sheet.tiles, model.area, model.damage) if model else target, target)
    return list(kinds.values())


def _parting(outlook: Outlook, hero: Model, item: str) -> float:
    """What a hero loses with an item."""
    left = list(hero.carries)
    left.remove(item)
    kit = outlook.state.setup.kit(hero.id, tuple(left), hero.effects)
    return gear(hero.sheet, hero.kit, outlook.horizon) - gear(hero.sheet, kit, outlook.horizon)


def _throws(outlook: Outlook, hero: Model, item: str) -> Iterator[Deed]:
    state, dice = outlook.state, outlook.state.setup.items[item].explodes
    most = state.spendable(hero, w.MANIPULATION)
    crowded = [foe.area for foe in outlook.foes]
    for area in [area for area in state.terrain.sight(hero.area)[1:] if most and area in crowded]:
        hit = blows.bombard(outlook, hero, area, dice)
        miss = min(0.0, blows.bombard(outlook, hero, hero.area, dice))
        text = f"throw {state.name(item)} into {state.setup.label(area)}"
        for gems in range(1, most + 1) if hit > 0 else ():
            aimed = order("throw", hero.id, item, area, gems=gems)
            chance = success_chance(state, aimed)
            benefit = chance * hit + (1 - chance) * miss - _parting(outlook, hero, item)
            yield Deed((aimed,), aimed.gems, benefit, text, benefit)
