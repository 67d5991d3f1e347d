"""Reads a Tiled map into shapes for the rules."""

import math
from dataclasses import dataclass
from pathlib import Path

from game.content.maps import limits
from game.content.maps.adapter import read_figures
from game.content.maps.checks import flaws
from game.content.maps.compiler import survey
from game.content.maps.document import Reading
from game.content.maps.normalise import Layer, Templates, flat_layers
from game.content.maps.objects import RuleObjects, explain_stray, rule_class
from game.content.maps.parsing import open_document
from game.content.maps.shapes import Shapes
from game.core.errors import Problem
from game.core.source import Json


@dataclass(frozen=True, slots=True)
class MapFile:
    shapes: Json
    files: tuple[Path, ...]
    """The map, then every tileset, template and image that it uses."""
    warnings: tuple[Problem, ...]


def read_map(path: Path | str) -> MapFile:
    """Raises a ContentError that holds every problem in the map."""
    reading = Reading(Path(path))
    root = open_document(reading, reading.path, "map")
    templates = Templates(reading)
    objects = []
    for layer in flat_layers(reading, Layer(root)):
        for node in layer.node.children("object"):
            with reading.carrying_on():
                templates.apply(node)
                if node.get("gid"):
                    continue
                if rule_class(node):
                    objects.append((layer, node))
                else:
                    explain_stray(reading, node)
    rules = RuleObjects(reading, (0, 0))
    rules.add(read_figures(reading, objects))
    for flaw in flaws(rules.areas, rules.barriers):
        reading.report(rules.problem(flaw))
    if not 0 < len(rules.areas) <= limits.AREAS:
        reading.report(root.problem("it needs from 1 to 1,000 areas"))
    reading.finish()
    shapes = Shapes(
        version=1,
        width=math.ceil(root.number("width") * root.number("tilewidth")),
        height=math.ceil(root.number("height") * root.number("tileheight")),
        areas=tuple(rules.areas),
        barriers=tuple(rules.barriers),
    ).model_dump(mode="json")
    doubts = map(rules.problem, survey(shapes, str(path)).doubts)
    return MapFile(shapes, tuple(reading.files), (*reading.warnings, *doubts))
