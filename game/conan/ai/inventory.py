"""Taking, shedding, handing over and drinking, judged by trying them on a copy."""

from collections.abc import Iterator
from itertools import combinations

from game.conan import constants as w
from game.conan.ai.analysis import Analysis
from game.conan.ai.appraisal import difference
from game.conan.ai.candidates import Option
from game.conan.ai.values import gear
from game.conan.commands import Command, make_command
from game.conan.rules.inventory import can_carry, max_load
from game.conan.rules.movement import blocker, is_immobile
from game.conan.state import Model
from game.core.names import listed

_FETCHING = 6.0
_WORTH_BRINGING = 3
_MOST_SHED = 3
_RELUCTANCE = 0.2
"""Keeps a hero from dropping and lifting the same thing by turns."""


def change(analysis: Analysis, *commands: Command) -> float:
    """What these commands, which roll nothing, would gain the heroes."""
    return difference(analysis, analysis.after(*commands).state, w.HEROES)


def improves(analysis: Analysis, hero: Model, item: str) -> float:
    """What an item would add to a hero's gear."""
    if item in analysis.facts.charms:
        after = analysis.state.copy()
        after.models[hero.id].carries += (item,)
        after.refit(after.models[hero.id])
        return difference(analysis, after, w.HEROES)
    kit = analysis.state.defs.kit(hero.id, (*hero.carries, item), hero.statuses)
    return gear(hero.sheet, kit, analysis.horizon) - gear(hero.sheet, hero.kit, analysis.horizon)


def handlings(analysis: Analysis, hero: Model) -> Iterator[Option]:
    """What a hero could do with things without moving."""
    state, name = analysis.state, analysis.state.name
    for item in hero.kit.items:
        if item.heals:
            drink = make_command("use", hero.id, item.id)
            purse = state.purses[hero.id]
            if purse.wound + purse.fatigue >= item.heals:
                spare = (
                    _RELUCTANCE
                    * (hero.carries.count(item.id) > 1)
                    * 12
                    * (purse.wound < item.heals)
                )
                yield Option((drink,), 0, change(analysis, drink) - spare, f"drink {item.name}")
    if hero.kit.pace < hero.sheet.move and not (is_immobile(state, hero) or blocker(state, hero)):
        for items in _loads(analysis, hero, keep_wanted=False):
            drops = tuple([make_command("drop", hero.id, item) for item in items])
            text = f"drop {listed([name(item) for item in items])} to move faster"
            yield Option(drops, 0, change(analysis, *drops) - _RELUCTANCE, text)
    if state.spendable(hero, w.MANIPULATION):
        price = analysis.prices(hero)[1]
        for commands, text in _transfers(analysis, hero):
            gain = change(analysis, *commands) - _RELUCTANCE
            if commands[-1].verb == "take" and (
                duty := fetching(analysis, hero, commands[-1].item)
            ):
                gain = max(gain, duty + gain / 10)
            yield Option(commands, 1, gain + price, text)


def fetching(analysis: Analysis, hero: Model, item: str) -> float:
    """What it is worth to lift an item for an errand, or for a friend, however heavy it is."""
    tour = analysis.assignment.tours[hero.id]
    if tour.errand and tour.errand.verb == "take" and tour.errand.subject == item:
        return _FETCHING
    for cargo, who in analysis.needs.cargo if tour.role == "help" else ():
        if cargo == item and who and (hero.area, item) in analysis.state.floor:
            bearer = analysis.state.models[who]
            if analysis.distances(bearer).to((hero.area,))[bearer.area] >= _WORTH_BRINGING:
                return _FETCHING / 2
    return 0.0


def _transfers(analysis: Analysis, hero: Model) -> Iterator[tuple[tuple[Command, ...], str]]:
    state, name, kept = analysis.state, analysis.state.name, analysis.needs.kept
    offers = [(item, "") for area, item in dict.fromkeys(state.floor) if area == hero.area]
    for friend in [each for each in state.company(hero)[0] if each.sheet.hero]:
        offers += [(item, friend.id) for item in friend.carries if item in kept]
        for item in dict.fromkeys(hero.carries):
            if item in kept and can_carry(state, friend, item):
                give = make_command("give", hero.id, friend.id, item)
                yield (give,), f"hand {name(item)} to {friend.sheet.name}"
    for item, giver in offers:
        take = (
            make_command("take", hero.id, item, target=giver)
            if giver
            else make_command("take", hero.id, item)
        )
        if can_carry(state, hero, item):
            if item in kept or improves(analysis, hero, item) > 0.5:
                yield (take,), f"take {name(item)}"
        elif item in kept:
            excess = hero.kit.load + state.defs.items[item].load - max_load(state, hero)
            for items in _loads(analysis, hero, keep_wanted=True):
                if sum(state.defs.items[each].load for each in items) >= excess:
                    drops = [make_command("drop", hero.id, each) for each in items]
                    text = f"drop {listed([name(each) for each in items])} to take {name(item)}"
                    yield (*drops, take), text


def _loads(analysis: Analysis, hero: Model, keep_wanted: bool) -> Iterator[tuple[str, ...]]:
    """The sets of things that a hero might put down."""
    needs = analysis.needs
    busy = not keep_wanted and analysis.assignment.tours[hero.id].role != "bring"
    theirs = [item for item, who in needs.cargo if who not in ("", hero.id) and busy]
    loose = [
        item.id
        for item in hero.kit.items
        if item.load
        and not (item.explodes or "drop" in item.forbids)
        and (item.id not in needs.kept or item.id in theirs)
    ]
    for size in range(1, _MOST_SHED + 1):
        yield from combinations(loose, size)
