"""Changes to a scenario by dotted path, such as ``overlord.recovery`` or ``heroes.0.carries``."""

import difflib
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.content.documents import Document, Place
from game.content.yaml_reader import MAX_NESTING, parse_yaml
from game.core.errors import ContentError, Problem, Trail, dotted
from game.core.names import counted, slug, unknown


class _BadChange(Exception):
    pass


class Change(NamedTuple):
    path: str
    value: Any
    """As the YAML reader would give it."""
    places: Mapping[Trail, Place]
    """Where it was written, and where each part of its value was. It has the empty trail."""

    @classmethod
    def given(cls, path: str, value: Any, file: str) -> "Change":
        """A change from a program or a command line. Raises ContentError, naming ``file``."""
        change = cls(path, None, {(): Place(file)})
        try:
            return change._replace(value=_as_typed(_parsed(value)))
        except _BadChange as error:
            raise change.refused(str(error)) from None

    def refused(self, reason: str) -> ContentError:
        return ContentError(Problem(*self.places[()], f'cannot set "{self.path}": {reason}'))


def steps_of(path: str) -> list[str]:
    return [slug(step) for step in path.split(".")]


def trail_of(data: Any, path: str) -> Trail | None:
    """Where a path leads, with a number for each entry of a list. None if it leads nowhere."""
    try:
        return _replaced(data, steps_of(path), None, (), None)[1]
    except _BadChange:
        return None


def with_change(document: Document, change: Change, existing: int = 0) -> Document:
    """A copy with one value replaced or added. Raises ContentError for a path to nowhere.

    Groups are made along the way, except in the first ``existing`` steps.
    """
    steps = steps_of(change.path)
    try:
        if not all(steps) or ".-" in change.path or len(steps) > MAX_NESTING:
            raise _BadChange('write a path such as "overlord.recovery" or "heroes.0.at"')
        data, trail = _replaced(document.data, steps, change.value, (), existing)
    except _BadChange as error:
        raise change.refused(str(error)) from None
    places = {old: at for old, at in document.places.items() if old[: len(trail)] != trail}
    for length in range(1, len(trail)):
        places.setdefault(trail[:length], change.places[()])
    places.update({(*trail, *inner): at for inner, at in change.places.items()})
    return Document(data, places)


def _parsed(value: Any) -> Any:
    """A command line has only text, so ``[sword, shield]`` is read as a file's would be."""
    if not (isinstance(value, str) and value.startswith(("[", "{"))):
        return value
    try:
        return parse_yaml(f"value: {value}", "").data["value"]
    except ContentError as error:
        raise _BadChange(error.problems[0].message) from None


def _as_typed(value: Any, depth: int = 0) -> Any:
    """The value as the YAML reader would give it, so that equal content has one digest."""
    if depth > MAX_NESTING:
        raise _BadChange("the value is nested too deeply")
    if isinstance(value, Mapping):
        return {slug(str(key)): _as_typed(inner, depth + 1) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_as_typed(entry, depth + 1) for entry in value]
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else str(value)


def _replaced(
    node: Any, steps: list[str], value: Any, trail: Trail, existing: int | None
) -> tuple[Any, Trail]:
    """The changed node and the value's trail. With ``existing`` None, any group may be new."""
    if not steps:
        return value, trail
    step, *rest = steps
    if isinstance(node, list):
        index = _index(node, step, trail)
        inner, trail = _replaced(node[index], rest, value, (*trail, index), existing)
        return [*node[:index], inner, *node[index + 1 :]], trail
    if not isinstance(node, dict | None):
        raise _BadChange(f'"{dotted(trail)}" is the single value "{node}", with nothing inside it')
    node = node or {}
    # A new group may be one left at its defaults; one much like a neighbour is a slip.
    is_new_group = bool(rest) and step not in node
    if (
        is_new_group
        and existing is not None
        and (len(trail) < existing or difflib.get_close_matches(step[:100], node, cutoff=0.8))
    ):
        raise _BadChange(unknown("key", step, node))
    inner, trail = _replaced(node.get(step), rest, value, (*trail, step), existing)
    return node | {step: inner}, trail


def _index(entries: list[Any], step: str, trail: Trail) -> int:
    """An entry goes by its number, from 0, or by a name that only it holds."""
    names = [_names(entry) for entry in entries]
    numbered = [index for index in range(len(entries)) if str(index) == step]
    named = [index for index, own in enumerate(names) if step in own and not step.isdigit()]
    if len(found := numbered or named) == 1:
        return found[0]
    size = counted(len(entries), "entry", "entries")
    reason = f'{len(found)} are "{step}"' if found else f'none is "{step}"'
    raise _BadChange(f'"{dotted(trail)}" has {size}, numbered from 0, and {reason}')


def _names(entry: Any) -> set[str]:
    values = entry.values() if isinstance(entry, dict) else [entry]
    return {slug(value) for value in values if isinstance(value, str)}
