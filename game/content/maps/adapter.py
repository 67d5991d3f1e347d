"""The only user of pytmx: a tidy document goes in, and plain data comes out."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.content.maps import limits
from game.content.maps.document import Node, Reading
from game.content.maps.normalise import FORMS, Layer
from game.core.board import Point

Place = tuple[float, float, float]
"""An object's x, y and rotation."""
Outline = tuple[Point, ...]

_ARC_STEPS = 16
_HEXAGONAL_TURN = 1 << 28


@dataclass(frozen=True, slots=True)
class Figure:
    """An object as Tiled shows it: moved, turned, and with curves made of short lines."""

    node: Node
    form: str
    points: Outline


class Flips(NamedTuple):
    horizontal: bool
    vertical: bool
    diagonal: bool


def read_figures(reading: Reading, objects: Sequence[tuple[Layer, Node]]) -> list[Figure]:
    kept, elements, corners = [], [], 0
    for layer, node in objects:
        with reading.carrying_on():
            form, points = _form(node)
            place = node.number("x"), node.number("y"), node.number("rotation")
            elements.append(_element(layer, place, points))
            kept.append((node, form))
            if (corners := corners + len(points)) > 2 * limits.POINTS:
                reading.stop(node.problem(limits.TOO_MANY_POINTS))
    placed = _placed(elements)
    return [Figure(node, form, points) for (node, form), points in zip(kept, placed, strict=True)]


def place_boxes(layer: Layer, boxes: Sequence[tuple[Place, Sequence[Point]]]) -> list[Outline]:
    """Where the corners of tile objects end up."""
    return _placed([_element(layer, place, corners) for place, corners in boxes])


def split_gid(gid: int) -> tuple[int, Flips]:
    """A tile's number, and the flips that are packed in with it."""
    number, flags = _pytmx().decode_gid(gid & ~_HEXAGONAL_TURN)
    return number, Flips(*flags)


def csv_gids(text: str) -> list[int]:
    return list(_pytmx().unpack_gids(text.rstrip(","), "csv"))


@cache
def _pytmx() -> Any:
    # pytmx imports pygame, which greets the terminal and is slow to load.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from pytmx import pytmx

    return pytmx


def _element(layer: Layer, place: Place, points: Sequence[Point]) -> Element:
    """Any object as a polygon, with only the attributes that pytmx reads rightly."""
    x, y, rotation = place
    element = Element("object", x=str(layer.x + x), y=str(layer.y + y), rotation=str(rotation))
    SubElement(element, "polygon", points=" ".join(f"{x},{y}" for x, y in points))
    return element


def _placed(objects: Sequence[Element]) -> list[Outline]:
    document = Element("map")
    SubElement(document, "objectgroup").extend(objects)
    parsed = _pytmx().TiledMap().parse_xml(document)
    return [tuple(each.apply_transformations()) for each in parsed.objects]


def _form(node: Node) -> tuple[str, list[Point]]:
    """What kind of shape an object is, and its points before it is moved and turned."""
    width, height = node.number("width"), node.number("height")
    shape = next(iter(node.children(*FORMS)), None)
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
