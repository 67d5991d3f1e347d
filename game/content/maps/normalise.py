"""Rewrites a map, however it was saved, as a document that pytmx reads rightly.

Groups, offsets, templates and curves are resolved, and hidden art is left out. Each value is
checked on the way, since pytmx would fail without saying where.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.maps import limits
from game.content.maps.document import Node, Reading, element
from game.content.maps.images import Images
from game.content.maps.parsing import linked_file, open_document
from game.content.maps.tiled_objects import AREA_LISTS, explain_stray, explain_unread, rule_class
from game.content.maps.tiles import LAST_GID, Tilesets, grids
from game.core.board import Point

_FORMS = ("polygon", "polyline", "ellipse", "capsule", "point", "text")
_ARC_STEPS = 16


@dataclass(frozen=True, slots=True)
class Layer:
    """A layer with all that it inherits from the groups around it."""

    node: Node
    x: float = 0
    y: float = 0
    visible: bool = True
    tint: tuple[float, ...] = (1, 1, 1, 1)
    """Multiplies red, green, blue and opacity."""


class Normalised:
    """In ``document``, the id of a layer or an object is its place in ``layers`` or ``objects``."""

    def __init__(self, reading: Reading, root: Node) -> None:
        self.reading, self.root = reading, root
        self.images = Images(reading)
        self.tilesets = Tilesets(reading, root, self.images)
        self.layers = list(self._flattened(Layer(root)))
        self.objects: list[Node] = []
        self._templates: dict[Path, Node] = {}
        self._names = {each.get("id"): each.get("name", "") for each in root.iter("object")}
        self._corners = 0
        self.document = element("map", renderorder=root.get("renderorder", "right-down"))
        for index, layer in enumerate(self.layers):
            with reading.carrying_on():
                self.document.extend(list(self._parts(index, layer)))
        self.document.extend(self.tilesets.elements)

    def _flattened(self, parent: Layer) -> Iterator[Layer]:
        """Every layer but the groups, from the bottom up."""
        for node in parent.node.children("group", "layer", "imagelayer", "objectgroup"):
            layer = Layer(node)
            with self.reading.carrying_on():
                *own, alpha = (part / 255 for part in node.colour("tintcolor") or (255,) * 4)
                own.append(alpha * node.opacity)
                layer = Layer(
                    node,
                    parent.x + node.number("offsetx"),
                    parent.y + node.number("offsety"),
                    parent.visible and node.flag("visible", True),
                    tuple(outer * inner for outer, inner in zip(parent.tint, own, strict=True)),
                )
            yield from self._flattened(layer) if node.tag == "group" else [layer]

    def _parts(self, index: int, layer: Layer) -> Iterator[Element]:
        """A layer may come to nothing or, in an infinite map, to one for each chunk."""
        node = layer.node
        if node.tag == "objectgroup":
            order = node.get("draworder", "topdown")
            yield element(node.tag, *self._objects(layer), id=index, draworder=order)
        elif node.tag == "layer":
            yield from grids(self.reading, node, index) if layer.visible else ()
        else:
            # A hidden layer is often a sketch to trace over, which its designer does not hand on.
            with self.reading.carrying_on(None if layer.visible else self.reading.warn):
                if (picture := self.images.read(node)) and layer.visible:
                    x, y = layer.x + node.number("x"), layer.y + node.number("y")
                    yield element(node.tag, self.images.element(picture), id=index, x=x, y=y)

    def _objects(self, layer: Layer) -> Iterator[Element]:
        """Rule objects, and the tile objects that show."""
        for node in layer.node.children("object"):
            with self.reading.carrying_on():
                link = self._apply_template(node)
                if node.get("gid", "0") != "0":
                    if rule_class(node):
                        message = "a tile is only art; draw a shape for the rule"
                        self.reading.warn(node.problem(message))
                    if layer.visible and node.flag("visible", True):
                        gid = node.whole("gid", low=1, high=LAST_GID) + self.tilesets.shift(link)
                        yield self._object(layer, node, gid=gid, opacity=node.opacity)
                elif rule_class(node):
                    form, points = _form(node)
                    self._corners += len(points)
                    if self._corners > 2 * limits.POINTS:
                        self.reading.stop(node.problem(limits.TOO_MANY_POINTS))
                    shape = element("polygon", points=" ".join(f"{x},{y}" for x, y in points))
                    values = element("properties", *self._properties(node))
                    yield self._object(layer, node, shape, values, form=form)
                else:
                    explain_stray(self.reading, node)

    def _object(self, layer: Layer, node: Node, *parts: Element, **more: object) -> Element:
        more |= {key: node.number(key) for key in ("width", "height", "rotation")}
        more |= {"x": layer.x + node.number("x"), "y": layer.y + node.number("y")}
        self.objects.append(node)
        return element("object", *parts, id=len(self.objects) - 1, **more)

    def _properties(self, node: Node) -> Iterator[Element]:
        """As text. An object's own come after its template's, and win."""
        for each in node.iterfind("properties/property"):
            name, kind = each.get("name", ""), each.get("type")
            if name.strip().lower() in AREA_LISTS and kind in ("list", "object"):
                names = map(self._area_name, each.findall("item") if kind == "list" else [each])
                yield element("property", name=name, value=",".join(names))
            elif kind in ("class", "list"):
                explain_unread(self.reading, node, name, kind)
            else:
                yield element("property", name=name, value=each.get("value", each.text or ""))

    def _area_name(self, item: Element) -> str:
        """It was typed, or the area was picked on the map."""
        name = item.get("value", "")
        if item.get("type") == "object":
            name = "" if name == "0" else self._names.get(name) or f"object {name}"
        return name.replace(",", " ")

    def _apply_template(self, node: Node) -> Node | None:
        """Completes the object. If its tile is the template's, returns that tile's tileset."""
        if not (source := node.get("template")):
            return None
        path = linked_file(self.reading, node, source, "template")
        if path not in self._templates:
            self._templates[path] = open_document(self.reading, path, "template")
        root = self._templates[path]
        if (model := root.child("object")) is None:
            raise root.error("it holds no object")
        link = None if "gid" in node.attrib else root.child("tileset")
        inherited = {key: value for key, value in model.items() if key not in ("id", "x", "y")}
        node.attrib = inherited | node.attrib | {"type": node.role or model.role}
        if not node.children(*_FORMS):
            node.extend(model.children(*_FORMS))
        node[:0] = model.children("properties")
        # A small file could otherwise multiply a large template without limit.
        size = sum(len(value) for part in model.iter() for value in part.attrib.values())
        self.reading.spend(size, node.file, node.line)
        return link


def _form(node: Node) -> tuple[str, list[Point]]:
    """What kind of shape an object is, and its points before it is moved and turned."""
    width, height = node.number("width"), node.number("height")
    shape = next(iter(node.children(*_FORMS)), None)
    form = "rectangle" if shape is None else shape.tag
    if shape is not None and form in ("polygon", "polyline"):
        return form, _corners(node, shape.get("points", ""))
    if form == "point":
        return form, [(0, 0)]
    if form == "ellipse":
        return form, _rounded_box(width, height, width / 2, height / 2)
    if form == "capsule":
        return form, _rounded_box(width, height, min(width, height) / 2, min(width, height) / 2)
    return form, [(0, 0), (width, 0), (width, height), (0, height)]


def _corners(node: Node, text: str) -> list[Point]:
    corners = [corner.partition(",") for corner in text.split(maxsplit=limits.POINTS_IN_A_SHAPE)]
    if not corners:
        raise node.error("it has no corners; redraw it or delete it")
    if len(corners) > limits.POINTS_IN_A_SHAPE:
        raise node.error(f"it has too many corners; the limit is {limits.POINTS_IN_A_SHAPE:,}")
    reach = -limits.REACH, limits.REACH
    return [
        (node.parsed("a corner's x", x, *reach), node.parsed("a corner's y", y, *reach))
        for x, _, y in corners
    ]


def _rounded_box(width: float, height: float, across: float, down: float) -> list[Point]:
    right, bottom = width - across, height - down
    centres = [(right, bottom), (across, bottom), (across, down), (right, down)]
    return [
        (x + across * math.cos(angle), y + down * math.sin(angle))
        for quarter, (x, y) in enumerate(centres)
        for step in range(_ARC_STEPS + 1)
        for angle in [(quarter + step / _ARC_STEPS) * math.pi / 2]
    ]
