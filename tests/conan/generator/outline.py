"""A scenario as it is being drawn. Each drawn part has a line, so an error says which to drop."""

import json
from dataclasses import dataclass


@dataclass(eq=False)
class Drawn:
    """An entry of a list or a mapping that the scenario can do without."""

    value: object
    dropped: bool = False


def lines_of(node, opening=""):
    """Each line of the file, with the drawn parts that an error on it may be about."""
    if isinstance(node, Drawn):
        return [(f"{opening}{json.dumps(node.value)},", [node])]
    if not isinstance(node, dict | list) or not drawn_in(node):
        return [(f"{opening}{json.dumps(plain(node))},", [])]
    is_list = isinstance(node, list)
    inner = [
        (f" {text}", parts)
        for key, each in _entries(node)
        for text, parts in lines_of(each, "" if is_list else f'"{key}": ')
    ]
    own = [each for _, each in _entries(node) if isinstance(each, Drawn)]
    first, last = "[]" if is_list else "{}"
    return [(opening + first, own or drawn_in(node)), *inner, (f"{last},", [])]


def blamed(lines, number):
    """What was drawn on that line, or else in the nearest entry around it."""
    indent = len(lines[number - 1][0]) + 1
    for text, parts in reversed(lines[:number]):
        if (own := len(text) - len(text.lstrip())) < indent:
            if parts:
                return parts
            indent = own
    return []


def drawn_in(node):
    if isinstance(node, dict | list):
        return [part for _, each in _entries(node) for part in drawn_in(each)]
    return [node] if isinstance(node, Drawn) else []


def plain(node):
    """As data."""
    if isinstance(node, dict):
        return {key: plain(each) for key, each in _entries(node)}
    if isinstance(node, list):
        return [plain(each) for _, each in _entries(node)]
    return node.value if isinstance(node, Drawn) else node


def _entries(node):
    entries = node.items() if isinstance(node, dict) else enumerate(node)
    return [(key, each) for key, each in entries if not (isinstance(each, Drawn) and each.dropped)]
