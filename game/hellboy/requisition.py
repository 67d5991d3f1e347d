"""The gear that the team takes along, out of one budget."""

from collections.abc import Iterable
from itertools import zip_longest

from game.hellboy.schema.case import Case
from game.hellboy.schema.components import Components


def budget(case: Case) -> int:
    return case.budget * len(case.team)


def price(parts: Components, items: Iterable[str]) -> int:
    return sum(parts.items[item].cost or 0 for item in items if item in parts.items)


def on_offer(case: Case, parts: Components) -> list[str]:
    """There is one of each item, so not those that the team carries already."""
    cards = [card for name, card in parts.agents.items() if name in case.team]
    owned = {item for card in cards for item in card.carries}
    return [name for name, item in parts.items.items() if item.cost and name not in owned]


def issued(case: Case, parts: Components) -> dict[str, tuple[str, ...]]:
    """Agents whose gear the case leaves open take turns at their requests, while points last."""
    gear = {name: case.requisition.get(name, ()) for name in case.team}
    taken, offered = [item for items in gear.values() for item in items], on_offer(case, parts)
    wishes = [
        [(name, item) for item in card.requests]
        for name, card in parts.agents.items()
        if name in gear and name not in case.requisition
    ]
    for name, item in (wish for turn in zip_longest(*wishes) for wish in turn if wish):
        if item in offered and item not in taken and price(parts, [*taken, item]) <= budget(case):
            gear[name] += (item,)
            taken.append(item)
    return gear
