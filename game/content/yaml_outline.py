"""Where each part of a YAML text lies, as ruamel.yaml parses it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

from ruamel.yaml import YAML, events

from game.content.yaml_reader import tidied
from game.content.yaml_writer import Indents

_TO_DASH = re.compile(r"(?:\s|#.*|[&!]\S*)*+-")
_TO_COLON = re.compile(r"(?:(?:\s|#.*)*+:)?")


@dataclass(slots=True)
class Node:
    """Unlike in a composed document, an alias has a place of its own."""

    start: int
    end: int
    event: Any
    children: list["Node"] = field(default_factory=list)
    """A mapping's are its keys and values in turn."""

    @property
    def kind(self) -> type | None:
        """``dict`` or ``list``, if it is written out as one."""
        kinds = {events.MappingStartEvent: dict, events.SequenceStartEvent: list}
        return kinds.get(type(self.event))

    @property
    def is_block(self) -> bool:
        """Whether its entries have a line each."""
        return self.kind is not None and not self.event.flow_style

    @property
    def anchor(self) -> str:
        """Its ``&name``, or nothing."""
        is_marked = self.event.anchor and not isinstance(self.event, events.AliasEvent)
        return f"&{self.event.anchor}" if is_marked else ""

    @property
    def quote(self) -> str | None:
        """The quotation mark that was chosen for it. An empty text had no choice."""
        style = getattr(self.event, "style", None)
        return style if style in ("'", '"') and self.event.value else None

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Entry(NamedTuple):
    key: str | int
    """As it was typed."""
    start: int
    """Of its key or its dash; between brackets, of a value that has neither."""
    mark: int
    """Just after its colon or its dash."""
    value: Node


class Outline:
    def __init__(self, text: str) -> None:
        """The text has plain line ends, and one at its end."""
        self.text = text
        # Tidying swaps characters one for one, and trims lines, so lines and columns agree.
        starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        stack = [Node(0, 0, None)]
        for event in YAML(typ="safe", pure=True).parse(tidied(text, "")):
            start, end = (starts[at.line] + at.column for at in (event.start_mark, event.end_mark))
            # A block of text runs on to the start of the next line.
            node = Node(start, start + len(text[start:end].rstrip()), event)
            if isinstance(event, events.NodeEvent):
                stack[-1].children.append(node)
            if isinstance(event, events.CollectionStartEvent):
                stack.append(node)
            elif isinstance(event, events.CollectionEndEvent):
                closed = stack.pop()
                closed.end = self.entries(closed)[-1].value.end if closed.is_block else end
        self.root = stack[0].children[0]

    def entries(self, node: Node) -> list[Entry]:
        found, floor = [], node.start
        if node.kind is dict:
            for key, value in zip(node.children[::2], node.children[1::2], strict=True):
                mark = self._after(_TO_COLON, key.end)
                found.append(Entry(getattr(key.event, "value", ""), key.start, mark, value))
        for number, value in enumerate(node.children if node.kind is list else ()):
            mark = self._after(_TO_DASH, floor) if node.is_block else value.start
            found.append(Entry(number, mark - node.is_block, mark, value))
            floor = mark if value.start == value.end else value.end
        for entry in found:
            if entry.value.start == entry.value.end:  # The parser puts a blank at what follows it.
                entry.value.start = entry.value.end = entry.mark
        return found

    def indents(self) -> Indents:
        """The file's indentation, going by its first nested mapping and list."""
        found: dict[type | None, int] = {}
        for node in self.root.walk():
            for entry in self.entries(node) if node.kind is dict and node.is_block else ():
                if entry.value.is_block:
                    inner = self.entries(entry.value)[0].start
                    found.setdefault(
                        entry.value.kind, self.column(inner) - self.column(entry.start)
                    )
        usual = Indents()
        return Indents(found.get(dict, usual.mapping), found.get(list, usual.dash))

    def line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def line_end(self, index: int) -> int:
        return self.text.index("\n", index) + 1

    def column(self, index: int) -> int:
        return index - self.line_start(index)

    def _after(self, pattern: re.Pattern[str], index: int) -> int:
        match = pattern.match(self.text, index)
        return match.end() if match else index
