"""Reads a Tiled map into shapes, for the rules, and art."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from game.content.file_cache import FileCache
from game.content.file_kinds import Kind, expecting
from game.content.maps import limits
from game.content.maps.art import Art, ArtLayer
from game.content.maps.checks import shape_errors
from game.content.maps.compiler import compile_shapes
from game.content.maps.document import Node, Reading
from game.content.maps.images import Images
from game.content.maps.normalise import Normalised
from game.content.maps.parsing import open_document
from game.content.maps.shapes import AreaShape, Shapes
from game.content.maps.tiled_objects import RuleObjects, rule_class
from game.core.errors import Problem
from game.core.source import Json

_OVERHANG = 16
"""How far an area may stick out of the map, in pixels, before the board grows to hold it."""


@dataclass(frozen=True, slots=True)
class MapFile:
    shapes: Json
    files: tuple[Path, ...]
    """The map, then every tileset, template and image that it uses."""
    warnings: tuple[Problem, ...]


_maps = FileCache[MapFile]()


def read_map(path: Path | str) -> MapFile:
    """Raises a ContentError that holds every problem in the map."""
    if known := _maps.get(path):
        return known
    began, reading = time.time_ns(), Reading(Path(path))
    rules, art, images = _read(reading)
    images.warn_of_damage({stamp.picture.file for layer in art.layers for stamp in layer.stamps})
    shapes = Shapes(
        version=1,
        origin=art.origin,
        width=art.size[0],
        height=art.size[1],
        areas=tuple(rules.areas),
        barriers=tuple(rules.barriers),
    ).model_dump(mode="json")
    for remark in compile_shapes(shapes, str(path)).warnings:
        reading.warn(rules.problem(remark))
    read = MapFile(shapes, tuple(reading.files), tuple(reading.warnings))
    _maps.put(path, read, read.files, began)
    return read


def read_art(path: Path | str) -> Art:
    """What the map shows, hidden layers and rule objects aside."""
    return _read(Reading(Path(path)))[1]


def _read(reading: Reading) -> tuple[RuleObjects, Art, Images]:
    from game.content.maps.pytmx_adapter import ParsedMap  # pytmx imports pygame, which is slow.

    with expecting(reading.path, Kind.MAP):
        root = open_document(reading, reading.path, "map")
    if root.get("orientation", "orthogonal") != "orthogonal":
        raise root.error("only square grids work; set Map Properties > Orientation to Orthogonal")
    source = Normalised(reading, root)
    parsed = ParsedMap(source)
    figures, layers = parsed.figures(), list(parsed.art_layers())

    rules = RuleObjects(reading)
    areas = sum(rule_class(figure.node) == "area" for figure in figures)
    if areas > limits.AREAS or len(figures) - areas > limits.BARRIERS + limits.AREAS:
        what = f"{areas:,} areas and {len(figures) - areas:,} barriers and sight points"
        reading.stop(root.problem(f"it has {what}; {limits.MOST_OBJECTS}"))
    rules.add(figures)
    if len(rules.barriers) > limits.BARRIERS:
        reading.stop(
            root.problem(f"it has {len(rules.barriers):,} barriers; {limits.MOST_OBJECTS}")
        )
    for remark in shape_errors(rules.areas, rules.barriers, rules.unreadable):
        reading.report(rules.problem(remark))
    if not areas and not reading.problems:
        advice = 'draw a shape on an object layer, name it, and set its Class (or Type) to "area"'
        reading.report(root.problem(f"it has no areas; {advice}"))

    with reading.carrying_on():
        art = _framed(root, rules.areas, layers)
    reading.finish()
    return rules, art, source.images


def _framed(root: Node, areas: Sequence[AreaShape], layers: Sequence[ArtLayer]) -> Art:
    """The board is the map's rectangle (an infinite map's art), grown to hold every area."""
    if root.flag("infinite"):
        boxes = [layer.bounds() for layer in layers if not any(layer.repeats)]
    else:
        size = [root.number(key, low=0) * root.number(f"tile{key}") for key in ("width", "height")]
        boxes = [np.array([[0, 0], size])]
    corners = np.array([point for area in areas for point in area.outline] or [(0, 0)])
    page = np.concatenate(boxes or [corners])
    low, high = page.min(axis=0), page.max(axis=0)
    first, last = corners.min(axis=0), corners.max(axis=0)
    low = np.floor(np.where(first < low - _OVERHANG, first, low))
    high = np.ceil(np.where(last > high + _OVERHANG, last, high))
    width, height = (max(1, int(side)) for side in high - low)
    if max(width, height) > limits.PIXELS or np.abs(low).max() > limits.REACH:
        raise root.error(
            f"with its areas it spans {width:,} x {height:,} px; the limit is {limits.PIXELS:,} px "
            "a side, so resize the map or look for an object far from the rest"
        )
    background = root.colour("backgroundcolor")
    return Art((float(low[0]), float(low[1])), (width, height), background, tuple(layers))
