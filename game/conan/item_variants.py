"""Items that are made from others, so that in play every item is a plain id.

Commands pick an object with life by its id, so several of one kind are numbered: ``mirror-2``.
An item with a status on it is an item of its own too: ``coated-sword``.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.conan.definitions import Item, StatusKind
from game.conan.schema.components import Components
from game.conan.schema.scenario import Scenario


def twins_of(scenario: Scenario, components: Components) -> dict[str, list[str]]:
    """The ids of the objects with life of which the board starts with several."""
    stock = Counter(thing.item for thing in scenario.objects)
    return {
        key: [f"{key}-{number + 1}" for number in range(stock[key])]
        for key, item in components.items.items()
        if item.whole_life and stock[key] > 1
    }


def starting_floor(scenario: Scenario, twins: Mapping[str, list[str]]) -> list[tuple[str, str]]:
    ids = {key: iter(each) for key, each in twins.items()}
    return [(it.at, next(ids[it.item]) if it.item in ids else it.item) for it in scenario.objects]


def variant_id(base: str, status: str) -> str:
    return f"{status}-{base}" if status else base


def numbered(items: Mapping[str, Item], twins: Mapping[str, list[str]]) -> dict[str, Item]:
    return {
        key: replace(items[base], id=key, name=f"{items[base].name} {number}")
        for base, keys in twins.items()
        for number, key in enumerate(keys, 1)
    }


def with_statuses(items: Iterable[Item], statuses: list[StatusKind]) -> dict[str, Item]:
    """An object with life takes none."""
    return {
        key: replace(item, id=key, name=f"{status.name} {item.name}", status=status.id)
        for item in items
        for status in statuses
        if not item.life
        for key in [variant_id(item.id, status.id)]
    }
