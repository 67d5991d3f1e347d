"""The files that a scenario names, and those that they name in turn."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from enum import Enum
from html import escape, unescape
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from game.content.includes import INCLUDE, included_names, included_path
from game.content.maps import find_map, limits
from game.content.maps.document import Node, Reading
from game.content.maps.parsing import linked_file, open_document
from game.content.text_files import read_text
from game.content.yaml_reader import MAX_SIZE, read_yaml, tidied
from game.core.errors import ContentError, Trail
from game.core.names import slug
from game.core.storage import is_file

_ART, _MAP = "art", "map"
_ATTRIBUTE = re.compile(r"""(\s(?:source|template)\s*=\s*)("[^"]*"|'[^']*')""")
_MEMBER = re.compile(r'("(?:source|template|image)"\s*:\s*)("(?:[^"\\]|\\.)*")')


class Role(Enum):
    """What a file is read as, which depends on where it is named and not on its own name."""

    YAML = "yaml"
    MAP = "map"
    TILESET = "tileset"
    TEMPLATE = "template"
    PICTURE = "picture"


_TILED_LINKS = {
    "tileset": ("source", Role.TILESET),
    "image": ("source", Role.PICTURE),
    "object": ("template", Role.TEMPLATE),
}


class Link(NamedTuple):
    holder: Path
    line: int | None
    key: str
    written: str
    role: Role
    hidden: bool = False
    """Whether it is the picture of a hidden layer, such as a sketch to trace over."""

    def target(self) -> Path | None:
        """The file that it names, if that exists."""
        with suppress(ContentError):
            if self.role is Role.MAP:
                return find_map(self.written, self.holder.parent)
            if self.key not in (_ART, INCLUDE):
                node = Node("", {}, self.holder, self.line)
                return linked_file(Reading(self.holder), node, self.written, self.role.value)
            path = included_path(self.written, self.holder)
            path = Path(os.path.normpath(path)) if self.key == _ART else path
            return path if is_file(path) else None
        return None


def links_in(path: Path, role: Role) -> list[Link]:
    """The links in a file, or none if it cannot be read."""
    with suppress(ContentError):
        if role is Role.YAML:
            return list(_in_yaml(path))
        if role is not Role.PICTURE:
            return list(_in_tiled(open_document(Reading(path), path, role.value), hidden=False))
    return []


def relinked(path: Path, role: Role, paths: Mapping[Link, str]) -> bytes:
    """The file with other paths in some of its links, and all else as it was."""
    if role is Role.YAML:
        return _relinked_yaml(path, {(k.key, k.written): new for k, new in paths.items()}).encode()
    text, new = read_text(path, limits.BYTES), {link.written: new for link, new in paths.items()}

    def member(match: re.Match[str]) -> str:
        old = json.loads(match[2])
        return match[1] + json.dumps(new[old]) if old in new else match[0]

    def attribute(match: re.Match[str]) -> str:
        old = unescape(match[2][1:-1])
        return f'{match[1]}"{escape(new[old])}"' if old in new else match[0]

    is_json = text.lstrip().startswith("{")
    return (_MEMBER.sub(member, text) if is_json else _ATTRIBUTE.sub(attribute, text)).encode()


def _in_yaml(path: Path) -> Iterator[Link]:
    document = read_yaml(path)

    def link(trail: Trail, key: str, written: str, role: Role) -> Link:
        return Link(path, document.problem(trail, "").line, key, written, role)

    if isinstance(name := document.data.get(_MAP), str):
        yield link((_MAP,), _MAP, name, Role.MAP)
    for number, name in enumerate(included_names(document)):
        yield link((INCLUDE, number), INCLUDE, name, Role.YAML)
    for trail, name in _pictures(document.data, ()):
        yield link(trail, _ART, name, Role.PICTURE)


def _pictures(data: Any, trail: Trail) -> Iterator[tuple[Trail, str]]:
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _pictures(value, (*trail, key))
    elif isinstance(data, str) and _last_step(str(trail[-1])) == _ART:
        yield trail, data


def _last_step(key: str) -> str:
    """A layout's keys are dotted paths."""
    return slug(key.rpartition(".")[2]) or slug(key)


def _in_tiled(node: Node, hidden: bool) -> Iterator[Link]:
    hidden |= node.tag in ("group", "imagelayer") and not node.flag("visible", True)
    key, role = _TILED_LINKS.get(node.tag, ("", Role.PICTURE))
    if key and (written := node.get(key)):
        yield Link(node.file, node.line, key, written, role, hidden and role is Role.PICTURE)
    for child in node:
        if isinstance(child, Node):
            yield from _in_tiled(child, hidden)


def _relinked_yaml(path: Path, paths: Mapping[tuple[str, str], str]) -> str:
    text = tidied(read_text(path, MAX_SIZE), str(path))
    parts, done, key, previous = [], 0, "", None
    for token in yaml.scan(text, yaml.BaseLoader):
        if isinstance(token, yaml.ScalarToken) and isinstance(previous, yaml.KeyToken):
            key = _last_step(token.value)
        elif isinstance(token, yaml.ScalarToken) and (key, token.value) in paths:
            start = token.start_mark.index
            parts += [text[done:start], json.dumps(paths[key, token.value], ensure_ascii=False)]
            # A block of text runs on to the start of the next line.
            done = start + len(text[start : token.end_mark.index].rstrip())
        previous = token
    return "".join([*parts, text[done:]])
