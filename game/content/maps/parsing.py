"""Opens Tiled's XML and JSON files alike, within limits."""

import os
import re
from pathlib import Path
from xml.parsers import expat

from game.content.maps import limits
from game.content.maps.document import Node, Reading
from game.content.maps.finder import in_any_case
from game.content.maps.tmj import parse_json
from game.content.text_files import read_text, with_plain_line_ends
from game.core.errors import ContentError, Problem
from game.core.storage import is_file


def open_document(reading: Reading, path: Path, tag: str) -> Node:
    """The root of a ``map``, ``tileset`` or ``template`` file."""
    text = with_plain_line_ends(read_text(path, limits.BYTES))
    reading.spend(len(text), path)
    if not text.strip():
        raise ContentError(Problem(str(path), None, f"it is empty; save a {tag} from Tiled"))
    root = parse_json(text, path, tag) if text.lstrip()[0] == "{" else _parse_xml(text, path)
    if root.tag != tag:
        message = f"this is not a Tiled {tag}, but a file of type '{root.tag[:40]}'"
        raise ContentError(Problem(str(path), root.line, message))
    return root


def linked_file(reading: Reading, node: Node, source: str, what: str) -> Path:
    """A file that an element names, relative to the file that holds the element."""
    path = Path(os.path.normpath(node.file.parent / source.replace("\\", "/")))
    if not is_file(path):
        if not (found := in_any_case(path)):
            raise node.error(f'cannot find the {what} "{source[:200]}"; put it back or relink it')
        path, saved = found, Path(os.path.relpath(found, node.file.parent)).as_posix()
        why = f'the {what} "{source}" is saved as "{saved}"; relink it, or Tiled may not find it'
        reading.warn(node.problem(why))
    reading.files[path] = None
    return path


def _parse_xml(text: str, path: Path) -> Node:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    top = Node("", {}, path, None)
    stack: list[tuple[Node, list[str]]] = [(top, [])]
    count = 0

    def refuse(why: str) -> None:
        raise ContentError(Problem(str(path), parser.CurrentLineNumber, why))

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        if count > limits.ELEMENTS:
            refuse(limits.TOO_MANY_ELEMENTS)
        if len(stack) > limits.DEPTH:
            refuse(limits.TOO_DEEP)
        node = Node(tag, attributes, path, parser.CurrentLineNumber)
        stack[-1][0].append(node)
        stack.append((node, []))

    def end(_: str) -> None:
        node, pieces = stack.pop()
        node.text = "".join(pieces)

    def declare(*_: object) -> None:
        refuse("XML entities and other declarations are not allowed; Tiled never writes them")

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = lambda piece: stack[-1][1].append(piece)
    parser.EntityDeclHandler = declare
    parser.AttlistDeclHandler = declare
    try:
        # Blank lines before the declaration are a harmless slip, but XML forbids them.
        parser.Parse(re.sub(r"\A(\s*)<\?xml[^>\n]*\?>", r"\1", text), True)
    except expat.ExpatError as error:
        message = f"this is not a Tiled file, or it is damaged: {expat.ErrorString(error.code)}"
        raise ContentError(Problem(str(path), error.lineno, message)) from None
    return top.children(top[0].tag)[0]
