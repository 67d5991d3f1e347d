"""The only user of pytmx: a tidy document goes in, and plain data comes out."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.content.maps import limits
from game.content.maps.document import Node, Reading
from game.content.maps.normalise import FORMS, Layer
from game.core.board import Point

_ARC_STEPS = 16


@dataclass(frozen=True, slots=True)
class Figure:
    """An object as Tiled shows it: moved, turned, and with curves made of short lines."""

    node: Node
    form: str
    points: tuple[Point, ...]


def read_figures(reading: Reading, objects: Sequence[tuple[Layer, Node]]) -> list[Figure]:
    document = Element("map")
    group = SubElement(document, "objectgroup")
    kept = []
    for layer, node in objects:
        with reading.carrying_on():
            form, element = _tidy_object(layer, node)
            group.append(element)
            kept.append((node, form))
    return [
        Figure(node, form, tuple((x, y) for x, y in parsed.apply_transformations()))
        for (node, form), parsed in zip(kept, _parse(document).objects, strict=True)
    ]


def _parse(document: Element) -> Any:
    # pytmx imports pygame, which greets the terminal and is slow to load.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    parsed = pytmx.TiledMap(load_all=False, invert_y=False)
    parsed.filename = ""
    return parsed.parse_xml(document)


def _tidy_object(layer: Layer, node: Node) -> tuple[str, Element]:
    """Any form of object as a polygon, with only the attributes that pytmx reads rightly."""
    element = Element(
        "object",
        x=str(layer.x + node.number("x")),
        y=str(layer.y + node.number("y")),
        rotation=str(node.number("rotation")),
    )
    width, height = node.number("width"), node.number("height")
    shape = next(iter(node.children(*FORMS)), None)
    form = "rectangle" if shape is None else shape.tag
    if shape is not None and form in ("polygon", "polyline"):
        points = _corners(node, shape.get("points", ""))
    elif form == "point":
        points = [(0, 0)]
    elif form == "ellipse":
        points = _rounded_box(width, height, width / 2, height / 2)
    elif form == "capsule":
        points = _rounded_box(width, height, min(width, height) / 2, min(width, height) / 2)
    else:
        points = [(0, 0), (width, 0), (width, height), (0, height)]
    SubElement(element, "polygon", points=" ".join(f"{x},{y}" for x, y in points))
    return form, element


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
