"""Undoes the many ways of saving one map: groups, offsets and templates."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.content.maps.document import Node, Reading
from game.content.maps.parsing import linked_file, open_document

Colour = tuple[int, int, int, int]
FORMS = ("polygon", "polyline", "ellipse", "capsule", "point", "text")


@dataclass(frozen=True, slots=True)
class Layer:
    """A layer with all that it inherits from the groups around it."""

    node: Node
    x: float = 0
    y: float = 0
    visible: bool = True
    tint: tuple[float, ...] = (1, 1, 1, 1)
    """Multiplies red, green, blue and opacity."""


def flat_layers(reading: Reading, parent: Layer) -> Iterator[Layer]:
    """Every layer but the groups, from the bottom up."""
    for node in parent.node.children("group", "layer", "imagelayer", "objectgroup"):
        layer = Layer(node)
        with reading.carrying_on():
            red, green, blue, alpha = (part / 255 for part in colour(node, "tintcolor", "#fff"))
            own = (red, green, blue, alpha * min(1, node.number("opacity", 1, low=0)))
            layer = Layer(
                node,
                parent.x + node.number("offsetx"),
                parent.y + node.number("offsety"),
                parent.visible and node.flag("visible", True),
                tuple(outer * inner for outer, inner in zip(parent.tint, own, strict=True)),
            )
        if node.tag == "group":
            yield from flat_layers(reading, layer)
        else:
            yield layer


def colour(node: Node, key: str, default: str) -> Colour:
    """Red, green, blue and alpha, from Tiled's ``#AARRGGBB`` or a shorter form."""
    digits = (node.get(key) or default).removeprefix("#")
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    try:
        alpha, red, green, blue = bytes.fromhex("ff" + digits if len(digits) == 6 else digits)
    except ValueError:
        raise node.error(f'{key} must be a colour such as #80ff00, not "{digits[:40]}"') from None
    return red, green, blue, alpha


class Templates:
    """Fills in objects from their template files, each read once."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._roots: dict[Path, Node] = {}

    def apply(self, node: Node) -> Node | None:
        """Completes the object. If its tile is the template's, returns that tile's tileset."""
        if not (source := node.get("template")):
            return None
        path = linked_file(self._reading, node, source, "template")
        if path not in self._roots:
            self._roots[path] = open_document(self._reading, path, "template")
        root = self._roots[path]
        if (model := root.child("object")) is None:
            raise root.error("it holds no object")
        tileset = None if "gid" in node.attrib else root.child("tileset")
        role = node.role or model.role
        inherited = {key: value for key, value in model.items() if key not in ("id", "x", "y")}
        node.attrib = inherited | node.attrib | {"type": role}
        if not node.children(*FORMS):
            node.extend(model.children(*FORMS))
        node[:0] = model.children("properties")
        # A small file could otherwise multiply a large template without limit.
        size = sum(len(value) for part in model.iter() for value in part.attrib.values())
        self._reading.spend(size, node.file, node.line)
        return tileset


def properties(node: Node) -> dict[str, str]:
    """An object's simple properties. Its own come after its template's, and win."""
    return {
        each.get("name", ""): each.get("value", each.text or "")
        for group in node.children("properties")
        for each in group.children("property")
        if each.get("type") not in ("class", "list")
    }
