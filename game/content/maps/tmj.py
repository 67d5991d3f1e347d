"""Tiled's JSON formats, rewritten as the elements of their XML twins."""

import json
import re
from pathlib import Path
from typing import Any

from game.content.maps import limits
from game.content.maps.document import Node
from game.core.errors import ContentError, Problem

_TOKENS = re.compile(r'"(?:[^"\\]|\\.?)*+"?|[{}\[\]]', re.DOTALL)
_LAYER_TAGS = {"tilelayer": "layer"}
_LISTS = {"tilesets": "tileset", "tiles": "tile", "objects": "object", "layers": "layer"}


class _Record(dict[str, Any]):
    line: int


def parse_json(text: str, path: Path, tag: str) -> Node:
    lines = iter(_object_lines(text, path))

    def record(fields: dict[str, Any]) -> _Record:
        found = _Record(fields)
        found.line = next(lines, 1)
        return found

    try:
        root = json.loads(text, object_hook=record)
    except ValueError as error:
        line, why = getattr(error, "lineno", None), getattr(error, "msg", "a number is too long")
        message = f"this is not a Tiled file, or it is damaged: {why}"
        raise ContentError(Problem(str(path), line, message)) from None
    if tag == "map" and "layers" not in root and "type" not in root:
        raise ContentError(Problem(str(path), 1, "this is JSON, but not a Tiled map"))
    return _element(str(root.get("type", tag)), root, path)


def _object_lines(text: str, path: Path) -> list[int]:
    """The line on which each object starts, in the order in which they end."""
    lines: list[int] = []
    unclosed: list[int] = []
    line, position = 1, 0
    for count, token in enumerate(_TOKENS.finditer(text)):
        if token[0] in "{[":
            line += text.count("\n", position, token.start())
            position = token.start()
            unclosed.append(line)
        elif token[0] in "}]" and unclosed:
            start = unclosed.pop()
            if token[0] == "}":
                lines.append(start)
        if len(unclosed) > limits.DEPTH:
            raise ContentError(Problem(str(path), line, limits.TOO_DEEP))
        if count > 4 * limits.ELEMENTS:
            raise ContentError(Problem(str(path), line, limits.TOO_MANY_ELEMENTS))
    return lines


def _text(value: object) -> str:
    return str(value).encode(errors="replace").decode()


def _element(tag: str, record: _Record, path: Path) -> Node:
    simple = {k: _text(v) for k, v in record.items() if isinstance(v, str | int | float)}
    node = Node(tag, simple, path, record.line)

    def add(tag: str, **attributes: str) -> Node:
        node.append(child := Node(tag, attributes, path, record.line))
        return child

    def records(key: str) -> list[_Record]:
        found = record.get(key) or []
        if not isinstance(found, list) or not all(isinstance(each, _Record) for each in found):
            raise node.error(f'"{key}" must be a list of JSON objects, as Tiled saves it')
        return found

    for key, item in _LISTS.items():
        for each in records(key):
            kind = _text(each.get("type")) if key == "layers" else item
            node.append(_element(_LAYER_TAGS.get(kind, kind), each, path))
    for key in ("object", "tileset", "tileoffset", "text"):
        if isinstance(record.get(key), _Record):
            node.append(_element(key, record[key], path))
    for key, item in (("properties", "property"), ("animation", "frame")):
        if key in record:
            add(key).extend([_element(item, each, path) for each in records(key)])
    if tag == "property" and simple.get("type") == "list":
        items = record.get("value")
        for each in items if isinstance(items, list) else []:
            if isinstance(each, _Record):
                node.append(_element("item", each, path))
            else:
                add("item", value=_text(each))
    for key in ("polygon", "polyline"):
        if key in record:
            add(key, points=" ".join(_text(f"{p.get('x')},{p.get('y')}") for p in records(key)))
    for key in ("ellipse", "capsule", "point"):
        if record.get(key):
            add(key)
    if "image" in simple:
        add("image", source=simple["image"], trans=simple.get("transparentcolor", ""))
    if tag == "layer":
        encoding, compression = simple.get("encoding", "csv"), simple.get("compression", "")
        data = add("data", encoding=encoding, compression=compression)
        data.text = _cells(record)
        for each in records("chunks"):
            data.append(chunk := _element("chunk", each, path))
            chunk.text = _cells(each)
    return node


def _cells(record: _Record) -> str:
    data = record.get("data", "")
    return ",".join(map(str, data)) if isinstance(data, list) else str(data)
