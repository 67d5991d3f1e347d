"""YAML as people really save it.

Every scalar stays the text that was typed and every key but a dotted path becomes a slug; the
schemas decide what is a number. Nothing in a file is ever constructed or run.
"""

import re
from functools import lru_cache
from typing import Any

import yaml

from game.content.documents import Document, Place
from game.content.layouts import holds_paths
from game.content.text_files import read_text, with_plain_line_ends
from game.core.errors import ContentError, Problem, Trail, too_new
from game.core.names import slug
from game.core.storage import MEGABYTE, PathLike

FORMAT = 1
MAX_SIZE = MEGABYTE
MAX_NESTING = 50

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_PLAIN_TAGS = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")
_TOO_DEEP = f"this is nested more than {MAX_NESTING} levels deep"
_QUOTE_IT = "put the whole text in quotes"

_ODD_SPACE = "\u00a0\u2000-\u200a\u202f\u205f\u3000"
INVISIBLE = re.compile("[\ufeff\u200b\u2060]")
_FALSE_BREAK = re.compile("[\x85\u2028\u2029]")
_STRUCTURAL_SPACE = re.compile(f"(?:^|(?<=[-:,]))[ {_ODD_SPACE}]+|[{_ODD_SPACE}](?=#)")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")

# Patterns in the parser's messages, and what to tell a designer instead.
_ADVICE = {
    "mapping values are not allowed": (
        f'a ":" is out of place: line this up with its neighbours, or if it is text, {_QUOTE_IT}'
    ),
    "expected ',' or ']'": 'the "[" here is not closed, or a comma is missing inside it',
    "expected ',' or '}'": 'the "{" here is not closed, or a comma is missing inside it',
    "end of stream|document indicator": "the quotation mark here is never closed",
    "expected ':'": 'this line needs a ":" and a space after its key',
    "expected key|'-' indicator|document start|entries are not allowed": (
        "this does not line up with the lines above: check its indentation, "
        f"or if it is text with quotation marks in it, {_QUOTE_IT}"
    ),
    "undefined alias": f'nothing above is marked with this "&" name; if it is text, {_QUOTE_IT}',
    "cannot start any token|alphabetic": f"text cannot start with this sign; {_QUOTE_IT}",
    "escape|hex": 'a "\\" in double quotes has a special meaning: use single quotes, or "/"',
    "another document": 'a file holds one document: remove this "---"',
    "second occurrence": 'this "&" name is already used above',
    "nesting depth": _TOO_DEEP,
    "node content": "a value is missing here: look for a stray comma or an unclosed bracket",
}
_OPENED_EARLIER = ("while parsing a flow", "while scanning a quoted", "while scanning a simple")


def read_yaml(path: PathLike) -> Document:
    """Raises ContentError."""
    return parse_yaml(read_text(path, MAX_SIZE), str(path))


def read_versioned(path: PathLike) -> Document:
    """Read a scenario or components, unless they are of a later format than ours."""
    document = read_yaml(path)
    version = str(document.data.get("format"))
    if version.isdecimal() and len(version) < 10 and int(version) > FORMAT:
        raise ContentError(document.problem(("format",), too_new("file", int(version), FORMAT)))
    return document


@lru_cache(maxsize=64)
def parse_yaml(text: str, file: str) -> Document:
    """Raises ContentError."""
    builder = _Builder(file)
    root = _composed(tidied(text, file), file)
    data = None if root is None else builder.build(root, (), root)
    if not isinstance(data, dict | None):
        builder.complain(root, 'expected lines such as "title: My scenario"')
    if builder.problems:
        raise ContentError(*dict.fromkeys(builder.problems))
    return Document(data or {}, {(): Place(file, 1), **builder.places})


def tidied(text: str, file: str) -> str:
    """Undo what word processors and web pages do to white space, keeping every line's number."""
    text = _FALSE_BREAK.sub(" ", INVISIBLE.sub("", with_plain_line_ends(text)))
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        if odd := _CONTROL.search(line):
            message = f"this is not plain text: it holds the control character {odd[0]!r}"
            raise ContentError(Problem(file, number, message))
        line = _STRUCTURAL_SPACE.sub(lambda run: " " * len(run[0]), line.rstrip())
        content = line.lstrip()
        indent = line.removesuffix(content)
        if content.startswith("#"):
            indent = indent.replace("\t", " ")
        lines.append(indent + content.replace("\t", " "))
    return "\n".join(lines)


def _composed(text: str, file: str) -> Any:
    try:
        # Composing recurses, in C, so the depth is measured first.
        depth = 0
        for event in yaml.parse(text, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_NESTING:
                raise ContentError(Problem(file, _line(event), _TOO_DEEP))
        return yaml.compose(text, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        raise ContentError(_syntax_problem(error, text.split("\n"), file)) from None
    except (yaml.YAMLError, ValueError) as error:
        raise ContentError(Problem(file, None, f"this is not YAML: {error}")) from None


def _syntax_problem(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> Problem:
    said, mark = error.problem or "", error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    if "\t" in lines[index]:
        return Problem(file, index + 1, "this line is indented with a tab; use spaces instead")
    if lines[index].startswith("```"):
        return Problem(file, index + 1, "remove the ``` lines that were copied with the text")
    if error.context_mark and (error.context or "").startswith(_OPENED_EARLIER):
        index = min(error.context_mark.line, index)
    advice = (advice for pattern, advice in _ADVICE.items() if re.search(pattern, said))
    return Problem(file, index + 1, next(advice, f"this is not YAML: {said}"))


def _line(marked: Any) -> int:
    return int(marked.start_mark.line) + 1


class _Builder:
    """Turns nodes into plain data. An alias becomes a copy, which counts towards the size."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.size = 0
        self.places: dict[Trail, Place] = {}
        self.problems: list[Problem] = []

    def complain(self, node: Any, message: str) -> None:
        self.problems.append(Problem(self.file, _line(node), message))

    def build(self, node: Any, trail: Trail, label: Any) -> Any:
        """``label`` is the node whose line is reported: a value's key, if it has one."""
        self.places[trail] = Place(self.file, _line(label))
        self._measure(node, len(trail))
        if not _PLAIN_TAGS.fullmatch(node.tag):
            self.complain(node, f'text cannot start with "!"; {_QUOTE_IT}')
            return None
        if isinstance(node, yaml.ScalarNode):
            return None if not node.style and node.value in _NULLS else node.value
        if isinstance(node, yaml.SequenceNode):
            return [self.build(entry, (*trail, n), entry) for n, entry in enumerate(node.value)]
        entries = self._entries(node, len(trail))
        if holds_paths(trail):
            entries = {key.value: (key, value) for key, value in entries.values()}
        return {
            name: self.build(value, (*trail, name), key) for name, (key, value) in entries.items()
        }

    def _measure(self, node: Any, depth: int) -> None:
        scalar = isinstance(node, yaml.ScalarNode)
        # Written out, anything takes at least a separator and a space.
        self.size += 2 + (len(node.value) if scalar else 0)
        if depth >= MAX_NESTING and not scalar:
            raise ContentError(Problem(self.file, _line(node), _TOO_DEEP))
        if self.size > MAX_SIZE:
            message = f"with its aliases written out, this is larger than {MAX_SIZE // MEGABYTE} MB"
            raise ContentError(Problem(self.file, _line(node), message))

    def _entries(self, node: Any, depth: int) -> dict[str, tuple[Any, Any]]:
        inherited: dict[str, tuple[Any, Any]] = {}
        own: dict[str, tuple[Any, Any]] = {}
        for key, value in node.value:
            self._measure(key, depth)
            if not isinstance(key, yaml.ScalarNode):
                self.complain(key, "a key must be a name, not a list or a group in braces")
            elif key.value == "<<":
                inherited = self._inherited(value, depth + 1) | inherited
            elif not (name := slug(key.value)):
                self.complain(key, f'the key "{key.value}" needs a letter or a digit')
            elif name in own:
                lines = f"on line {_line(own[name][0])} and on line {_line(key)}"
                self.complain(key, f'"{name}" is given twice, {lines}; keep one')
            else:
                own[name] = key, value
        return inherited | own

    def _inherited(self, node: Any, depth: int) -> dict[str, tuple[Any, Any]]:
        """The entries that ``<<: *other`` brings in."""
        entries: dict[str, tuple[Any, Any]] = {}
        for parent in node.value if isinstance(node, yaml.SequenceNode) else [node]:
            self._measure(parent, depth)
            if isinstance(parent, yaml.MappingNode):
                entries = self._entries(parent, depth) | entries
            else:
                self.complain(parent, '"<<" needs a group of keys to copy, such as *guards')
        return entries
