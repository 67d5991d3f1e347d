"""A scenario as it is being drawn. Each drawn part has a line, so an error says which to drop."""

import json
import re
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
    return [(opening + first, own), *inner, (f"{last},", [])]


def blamed(lines, problem):
    """What was drawn on its line; or else whatever it names; or else the keys of its entry."""
    if parts := lines[problem.line - 1][1]:
        return parts
    names = re.findall(r'"[\w-]+"', problem.message)[:1]
    keys = [(text, parts) for text, parts in lines if text.lstrip().startswith('"')]
    if named := [p for text, parts in keys if any(n in text for n in names) for p in parts]:
        return named
    indent = _indent(lines[problem.line - 1][0])
    return next((p for text, p in reversed(lines[: problem.line]) if _indent(text) < indent), [])


def _indent(text):
    return len(text) - len(text.lstrip())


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
