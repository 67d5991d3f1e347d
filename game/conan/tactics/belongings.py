"""Taking, shedding, handing over and drinking, judged by trying them on a copy."""

from collections.abc import Iterator
from itertools import combinations

from game.conan import words as w
from game.conan.orders import Order, order
from game.conan.rules.handling import can_carry
from game.conan.rules.movement import blocker, immobility
from game.conan.state import Model
from game.conan.tactics.evaluation import VICTORY, standing
from game.conan.tactics.ideas import Deed
from game.conan.tactics.outlook import Outlook
from game.conan.tactics.worth import gear
from game.core.names import listed

_FETCHING = 6.0
_WORTH_BRINGING = 3
_MOST_SHED = 3
_RELUCTANCE = 0.2
"""Keeps a hero from dropping and lifting the same thing by turns."""
_QUEST_ITEM = 2.5


def change(outlook: Outlook, *commands: Order) -> float:
    """What these commands, which roll nothing, would gain the heroes."""
    after = outlook.after(*commands)
    if outcome := after.state.outcome:
        return VICTORY if outcome.winner == w.HEROES else -VICTORY
    held = _wanted(after) - _wanted(outlook)
    return standing(after) - standing(outlook) + _QUEST_ITEM * held


def _wanted(outlook: Outlook) -> int:
    """How many of the things that the heroes need are in the right hands."""
    needs = outlook.needs
    bearers = {item: who for item, who in needs.cargo if who}
    return sum(
        item in needs.kept and bearers.get(item, hero.id) == hero.id
        for hero in outlook.heroes
        for item in hero.carries
    )


def improves(outlook: Outlook, hero: Model, item: str) -> float:
    """What an item would add to a hero's gear."""
    kit = outlook.state.setup.kit(hero.id, (*hero.carries, item), hero.effects)
    return gear(hero.sheet, kit, outlook.horizon) - gear(hero.sheet, hero.kit, outlook.horizon)


def handlings(outlook: Outlook, hero: Model) -> Iterator[Deed]:
    """What a hero could do with things without moving."""
    state, name = outlook.state, outlook.state.name
    for item in hero.kit.items:
        if item.heals:
            drink = order("use", hero.id, item.id)
            purse = state.purses[hero.id]
            if purse.wound + purse.fatigue >= item.heals:
                spare = (
                    _RELUCTANCE
                    * (hero.carries.count(item.id) > 1)
                    * 12
                    * (purse.wound < item.heals)
                )
                yield Deed((drink,), 0, change(outlook, drink) - spare, f"drink {item.name}")
    if hero.kit.pace < hero.sheet.move and not (immobility(hero) or blocker(state, hero)):
        for items in _loads(outlook, hero, keep_wanted=False):
            drops = tuple([order("drop", hero.id, item) for item in items])
            text = f"drop {listed([name(item) for item in items])} to move faster"
            yield Deed(drops, 0, change(outlook, *drops) - _RELUCTANCE, text)
    if state.spendable(hero, w.MANIPULATION):
        price = outlook.prices(hero)[1]
        for commands, text in _transfers(outlook, hero):
            gain = change(outlook, *commands) - _RELUCTANCE
            if commands[-1].verb == "take" and (duty := fetching(outlook, hero, commands[-1].item)):
                gain = max(gain, duty + gain / 10)
            yield Deed(commands, 1, gain + price, text)


def fetching(outlook: Outlook, hero: Model, item: str) -> float:
    """What it is worth to lift an item for an errand, or for a friend, however heavy it is."""
    tour = outlook.agenda.tours[hero.id]
    if tour.errand and tour.errand.verb == "take" and tour.errand.subject == item:
        return _FETCHING
    for cargo, who in outlook.needs.cargo if tour.role == "help" else ():
        if cargo == item and who and (hero.area, item) in outlook.state.floor:
            bearer = outlook.state.models[who]
            if outlook.distances(bearer).to((hero.area,))[bearer.area] >= _WORTH_BRINGING:
                return _FETCHING / 2
    return 0.0


def _transfers(outlook: Outlook, hero: Model) -> Iterator[tuple[tuple[Order, ...], str]]:
    state, name, kept = outlook.state, outlook.state.name, outlook.needs.kept
    offers = [(item, "") for area, item in dict.fromkeys(state.floor) if area == hero.area]
    for friend in [each for each in state.company(hero)[0] if each.sheet.hero]:
        offers += [(item, friend.id) for item in friend.carries if item in kept]
        for item in dict.fromkeys(hero.carries):
            if item in kept and can_carry(state, friend, item):
                give = order("give", hero.id, friend.id, item)
                yield (give,), f"hand {name(item)} to {friend.sheet.name}"
    for item, giver in offers:
        take = order("take", hero.id, item, target=giver) if giver else order("take", hero.id, item)
        if can_carry(state, hero, item):
            if item in kept or improves(outlook, hero, item) > 0.5:
                yield (take,), f"take {name(item)}"
        elif item in kept:
            excess = hero.kit.load + state.setup.items[item].load - hero.sheet.max_load
            for items in _loads(outlook, hero, keep_wanted=True):
                if sum(state.setup.items[each].load for each in items) >= excess:
                    drops = [order("drop", hero.id, each) for each in items]
                    text = f"drop {listed([name(each) for each in items])} to take {name(item)}"
                    yield (*drops, take), text


def _loads(outlook: Outlook, hero: Model, keep_wanted: bool) -> Iterator[tuple[str, ...]]:
    """The sets of things that a hero might put down."""
    needs = outlook.needs
    busy = not keep_wanted and outlook.agenda.tours[hero.id].role != "bring"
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
