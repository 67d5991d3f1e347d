"""Changes values in a scenario file and leaves the rest, comments and all, as it was typed."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from game.content.includes import INCLUDE, included_names, included_path
from game.content.text_files import read_text, with_plain_line_ends
from game.content.yaml_reader import INVISIBLE, MAX_SIZE, parse_yaml, tidied
from game.core.errors import ContentError, Problem
from game.core.names import slug
from game.core.source import Json

_PASSES = 4
_NEEDS_NO_QUOTES = re.compile(r"(?!(?i:null)$)[\w.][\w./-]*( [\w./-]+)*")


@dataclass(slots=True)
class _Node:
    """Where something is in the text. Unlike PyYAML's nodes, an alias has a place of its own."""

    start: int
    end: int
    event: Any
    children: list["_Node"] = field(default_factory=list)
    """A mapping's are its keys and values in turn."""


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


def rewritten(path: Path, changes: Json, target: Path) -> bytes:
    """The file with new values for some top-level keys, to be saved as ``target``.

    Scalars are text, as the reader gives them. Raises ContentError.
    """
    file, original = str(path), read_text(path, MAX_SIZE)
    text = INVISIBLE.sub("", with_plain_line_ends(original)).removesuffix("\n") + "\n"
    wanted = parse_yaml(text, file).data | changes
    wanted["map"] = _map_from(target, wanted["map"], path)
    if wanted.get(INCLUDE) and path.parent.resolve() != target.parent.resolve():
        includes = [included_path(name, path) for name in included_names(parse_yaml(text, file))]
        wanted[INCLUDE] = [_path_from(target, included) for included in includes]
    with suppress(ContentError):
        # A change under an anchor changes its aliases too, and the next pass puts them right.
        for _ in range(_PASSES):
            if (present := parse_yaml(text, file).data) == wanted:
                return text.replace("\n", "\r\n" if "\r\n" in original else "\n").encode()
            splices = _Rewriter(text).splices(_tree(text, file), present, wanted)
            text = _spliced(text, 0, len(text), list(splices))
    reason = 'this change would break the "&" and "*" names in the file; make it in a text editor'
    raise ContentError(Problem(file, None, reason))


def _map_from(target: Path, name: str, origin: Path) -> str:
    """What the scenario must call its map once it is in another folder."""
    from game.content.maps import find_map  # shapely is slow to import

    found, folder = find_map(name, origin.parent).resolve(), target.parent.resolve()
    with suppress(ContentError):
        if find_map(name, folder / target.name).resolve() == found:
            return name
    return _path_from(target, found)


def _path_from(target: Path, file: Path) -> str:
    try:
        return Path(os.path.relpath(file.resolve(), target.parent.resolve())).as_posix()
    except ValueError:  # It is on another drive.
        return file.resolve().as_posix()


def _tree(text: str, file: str) -> _Node:
    # Tidying swaps characters one for one, but for trimming lines: padded, the places agree.
    lines = zip(tidied(text, file).split("\n"), text.split("\n"), strict=True)
    padded = "\n".join(tidy.ljust(len(line)) for tidy, line in lines)
    stack = [_Node(0, 0, None)]
    events: Iterator[Any] = yaml.parse(padded, yaml.BaseLoader)
    for event in events:
        node = _Node(event.start_mark.index, event.end_mark.index, event)
        if isinstance(event, yaml.NodeEvent):
            # A block of text runs on to the start of the next line.
            node.end = node.start + len(padded[node.start : node.end].rstrip())
            stack[-1].children.append(node)
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append(node)
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = stack.pop()
            closed.end = node.end if closed.event.flow_style else closed.children[-1].end
    return stack[0].children[0]


class _Rewriter:
    def __init__(self, text: str) -> None:
        self.text = text

    def splices(self, node: _Node, old: Any, new: Any) -> Iterator[_Splice]:
        if old == new:
            return
        is_list = isinstance(node.event, yaml.SequenceStartEvent) and isinstance(new, list)
        if isinstance(node.event, yaml.MappingStartEvent) and isinstance(new, dict):
            yield from self._in_mapping(node, old, new)
        elif is_list and len(old) == len(new):
            yield from self._in_list(node, old, new)
        else:
            anchor = None if isinstance(node.event, yaml.AliasEvent) else node.event.anchor
            lead = f"&{anchor} " if anchor else " " * (node.start == node.end)
            yield _Splice(node.start, node.end, lead + _written(new))

    def _in_mapping(self, node: _Node, old: Json, new: Json) -> Iterator[_Splice]:
        keys, values = node.children[::2], node.children[1::2]
        own = {slug(getattr(k.event, "value", "")): v for k, v in zip(keys, values, strict=True)}
        for key, value in new.items():
            if key in own:
                yield from self.splices(own[key], old[key], value)
            elif key not in old or old[key] != value:
                entry = f"{key}: {_written(value)}"
                if node.event.flow_style:
                    at = values[-1].end if values else node.end - 1
                    yield _Splice(at, at, f", {entry}" if values else entry)
                else:
                    at, indent = self._line_end(node.end), keys[0].event.start_mark.column
                    yield _Splice(at, at, f"{' ' * indent}{entry}\n")

    def _in_list(self, node: _Node, old: list[Any], new: list[Any]) -> Iterator[_Splice]:
        """An entry that moves takes its comments along."""
        spans = self._spans(node)
        for place, origin in enumerate(_origins(old, new)):
            inner = list(self.splices(node.children[origin], old[origin], new[place]))
            yield _Splice(*spans[place], _spliced(self.text, *spans[origin], inner))

    def _spans(self, node: _Node) -> list[tuple[int, int]]:
        """Each entry; in a block, its whole lines with the comments just above them."""
        if node.event.flow_style:
            return [(entry.start, entry.end) for entry in node.children]
        spans, floor = [], 0
        for entry in node.children:
            start = self._line_start(entry.start)
            while not self.text[start : entry.start].lstrip().startswith("-") and start > floor:
                start = self._line_start(start - 1)  # Its dash has a line to itself.
            while start > floor and self._is_comment(above := self._line_start(start - 1)):
                start = above
            floor = self._line_end(entry.end)
            spans.append((start, floor))
        return spans

    def _is_comment(self, line_start: int) -> bool:
        return self.text[line_start : self._line_end(line_start)].lstrip().startswith("#")

    def _line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def _line_end(self, index: int) -> int:
        return self.text.index("\n", index) + 1


def _origins(old: list[Any], new: list[Any]) -> list[int]:
    """Which old entry each new one was: the most alike, and of equals the nearest."""
    pairs = sorted(
        (-_likeness(was, now), abs(origin - place), place, origin)
        for origin, was in enumerate(old)
        for place, now in enumerate(new)
    )
    origins: dict[int, int] = {}
    for *_, place, origin in pairs:
        if place not in origins and origin not in origins.values():
            origins[place] = origin
    return [origins[place] for place in range(len(new))]


def _likeness(old: Any, new: Any) -> float:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return float(old == new)
    # An entry's first value says what it is, as in "unit: thak".
    same = [value == new.get(key) for key, value in old.items()]
    return (sum(same) + 2 * any(same[:1])) / (len(same) + 2)


def _spliced(text: str, start: int, end: int, splices: list[_Splice]) -> str:
    """A stretch of the text, with splices made in it."""
    parts = []
    for splice in sorted(splices, key=lambda splice: splice.start):
        parts += [text[start : splice.start], splice.text]
        start = splice.end
    return "".join([*parts, text[start:end]])


def _written(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {_written(inner)}' for key, inner in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    plain = isinstance(value, str) and _NEEDS_NO_QUOTES.fullmatch(value)
    return str(value) if plain else json.dumps(value, ensure_ascii=False)
