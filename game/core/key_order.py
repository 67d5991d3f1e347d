"""The order of mappings' keys, as lists.

Order has meaning in scenarios and states, as in which victory is judged first. A JSON object has
none, and tools sort its keys freely; a list they leave alone.
"""

from itertools import chain, repeat
from typing import Any


def key_order(data: Any) -> list[Any]:
    """A mapping gives its keys, each as ``[key, order]`` if there are mappings inside it.

    A list gives the order of each item. Data with no mapping in it gives ``[]``.
    """
    if isinstance(data, dict):
        return [[key, inner] if (inner := key_order(each)) else key for key, each in data.items()]
    orders = [key_order(each) for each in data] if isinstance(data, list | tuple) else []
    return orders if any(orders) else []


def in_order(data: Any, order: Any) -> Any:
    """Equal data with its keys in that order. Keys that the order does not name come last."""
    if not order or not isinstance(order, list):
        return data
    if isinstance(data, list):
        return list(map(in_order, data, chain(order, repeat(None))))
    if not isinstance(data, dict):
        return data
    ordered = {}
    for entry in order:
        match entry:
            case str(key) if key in data:
                ordered[key] = data[key]
            case [str(key), inner] if key in data:
                ordered[key] = in_order(data[key], inner)
    return ordered | {key: each for key, each in data.items() if key not in ordered}
