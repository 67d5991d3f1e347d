"""Plain data as YAML, laid out as a person would type it."""

import io
import json
import re
import textwrap
from collections.abc import Iterator
from typing import Any, NamedTuple

from ruamel.yaml import YAML, events
from ruamel.yaml.tag import Tag

WIDTH = 100
_UNBROKEN = 10**6
_DEEPEST_FLOW = 3
_TEXT = Tag(suffix="tag:yaml.org,2002:str")
# PyYAML reads a colon or a question mark between brackets otherwise than ruamel.yaml does.
_NEEDS_QUOTES = re.compile(r"^(~|null|Null|NULL|<<|)$|[:?]")


class Indents(NamedTuple):
    """How far a file indents under a key."""

    mapping: int = 2
    dash: int = 2


def fits_a_line(value: Any, room: int) -> bool:
    """Whether it reads well between brackets. A list of mappings never does."""
    length = len(json.dumps(value, ensure_ascii=False).replace('"', ""))
    return length <= room and _is_simple(value, _DEEPEST_FLOW)


def in_flow(value: Any, quote: str | None = None) -> str:
    """On one line, fit to stand between brackets."""
    inner = [_scalar(value, quote)] if isinstance(value, str) else _events(value, None, 0)
    start = events.SequenceStartEvent(None, None, True, flow_style=True)
    return _emitted([start, *inner, events.SequenceEndEvent()], Indents(), _UNBROKEN).strip()[1:-1]


def in_block(
    key: str | None, value: Any, column: int, indents: Indents, spread: bool, folds: bool
) -> str:
    """The lines of an entry that starts at a column: after its key or, with none, after a dash.

    With ``spread``, a mapping has a line for each key even if it would fit one.
    """
    in_brackets = key is None and isinstance(value, list)  # Two dashes on a line are easily missed.
    room = None if in_brackets else WIDTH - column - len(key or "") - 2
    inner = _events(value, room, WIDTH - column, spread, folds)
    if key is None:
        start = events.SequenceStartEvent(None, None, True, flow_style=False)
        entry = [start, *inner, events.SequenceEndEvent()]
    else:
        mapping = events.MappingStartEvent(None, None, True, flow_style=False)
        entry = [mapping, _scalar(key), *inner, events.MappingEndEvent()]
    # The emitter breaks a line only once it is past the width.
    width = WIDTH - column - 10 if any(getattr(e, "style", "") == ">" for e in entry) else _UNBROKEN
    lines = textwrap.dedent(_emitted(entry, indents, width))
    return textwrap.indent(lines, " " * column)


def _is_simple(value: Any, depth: int) -> bool:
    if isinstance(value, dict):
        return depth > 0 and all(_is_simple(inner, depth - 1) for inner in value.values())
    return not isinstance(value, list) or all(_is_simple(inner, 0) for inner in value)


def _events(
    value: Any, room: int | None, width: int, spread: bool = False, folds: bool = False
) -> Iterator[events.Event]:
    """With no room given, it is already between brackets."""
    if not isinstance(value, dict | list):
        is_long = room is not None and folds and _is_prose(value, room)
        yield _scalar(value, ">" if is_long else None)
        return
    spread = spread and isinstance(value, dict)
    flow = room is None or not value or (fits_a_line(value, room) and not spread)
    width -= 4
    if isinstance(value, list):
        yield events.SequenceStartEvent(None, None, True, flow_style=flow)
        for inner in value:
            in_brackets = flow or isinstance(inner, list)
            yield from _events(inner, None if in_brackets else width, width, folds=folds)
        yield events.SequenceEndEvent()
    else:
        yield events.MappingStartEvent(None, None, True, flow_style=flow)
        for key, inner in value.items():
            yield _scalar(key)
            yield from _events(inner, None if flow else width - len(key), width, folds=folds)
        yield events.MappingEndEvent()


def _is_prose(text: str | None, room: int) -> bool:
    """Whether it is long, and has no white space that folding would lose."""
    if not text or (len(text) <= room and "\n" not in text) or text[0] == "\n":
        return False
    tidy = all(line.isprintable() and line == line.strip() for line in text.split("\n"))
    return tidy and not text.endswith("\n\n") and "  " not in text


def _scalar(text: str | None, style: str | None = None) -> events.ScalarEvent:
    if text is None:
        return events.ScalarEvent(None, None, (True, True), "null")
    if style != ">" and (not text.isprintable() or (not style and _NEEDS_QUOTES.search(text))):
        style = '"'
    return events.ScalarEvent(None, _TEXT, (True, True), text, style=style)


def _emitted(content: list[events.Event], indents: Indents, width: int) -> str:
    yaml, stream = YAML(typ="safe", pure=True), io.StringIO()
    yaml.width = width
    # The reader tidies odd spaces away, unless they are escaped.
    quoted = (e.value for e in content if isinstance(e, events.ScalarEvent) and e.style == '"')
    yaml.allow_unicode = all(text.replace("\n", "").isprintable() for text in quoted)
    yaml.indent(mapping=indents.mapping, sequence=indents.dash + 2, offset=indents.dash)
    opening = [events.StreamStartEvent(), events.DocumentStartEvent()]
    yaml.emit([*opening, *content, events.DocumentEndEvent(), events.StreamEndEvent()], stream)
    return stream.getvalue().removesuffix("...\n")
