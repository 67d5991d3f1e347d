"""What the designer's objects mean: areas, sight points and barriers."""

import difflib
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Any

import shapely

from game.content.maps import limits
from game.content.maps.checks import Remark
from game.content.maps.document import Node, Reading
from game.content.maps.geometry import SLACK, rounded, spot
from game.content.maps.shapes import (
    AREA_KINDS,
    BARRIER_KINDS,
    MATERIALS,
    SEE_THROUGH,
    AreaShape,
    BarrierShape,
)
from game.core.board import Point
from game.core.errors import Problem
from game.core.names import slug, titled, unknown

CLASSES: dict[str, tuple[str, ...]] = {
    "area": ("kind", "level", "capacity", "label", "room", "indoors", "sees", "unseen"),
    "sight-point": (),
    **{kind: () if kind in SEE_THROUGH else ("height",) for kind in BARRIER_KINDS},
}
"""Our object classes, and the properties that each understands."""
AREA_LISTS = ("sees", "unseen")

_RANGES = {
    "level": (-limits.LEVEL, limits.LEVEL),
    "height": (-limits.LEVEL, limits.LEVEL),
    "capacity": (1, limits.CAPACITY),
}


@dataclass(frozen=True, slots=True)
class Figure:
    """An object as Tiled shows it: moved, turned, and with curves made of short lines."""

    node: Node
    form: str
    points: Sequence[Point]
    properties: Mapping[str, str | None]


@lru_cache(maxsize=256)
def _spelling(text: str, known: tuple[str, ...]) -> str | None:
    """The known id that was typed, whether as ``Wooden Wall`` or ``WoodenWall``."""
    letters = slug(text[:100]).replace("-", "")
    return next((name for name in known if name.replace("-", "") == letters), None)


@lru_cache(maxsize=256)
def _resembles(text: str, known: tuple[str, ...]) -> bool:
    return bool(difflib.get_close_matches(slug(text[:100]), known, cutoff=0.75))


def rule_class(node: Node) -> str | None:
    return _spelling(node.role, tuple(CLASSES))


def explain_stray(reading: Reading, node: Node) -> None:
    """An object that is neither rules nor art is a misspelling, or a note of the designer's."""
    if _resembles(node.role, tuple(CLASSES)):
        reading.report(node.problem(unknown("class", slug(node.role[:100]), CLASSES)))
    elif node.child("text") is None and len(reading.warnings) < limits.PROBLEMS:
        why = unknown("class", slug(node.role[:100]), CLASSES) if node.role else "it has no class"
        if slug(node.role[:100]) in ("door", "chest", "exit"):
            why = "doors, chests and exits belong in the scenario"
        reading.warn(node.problem(f"it is ignored, as {why}"))


def explain_unread(reading: Reading, node: Node, name: str, kind: str) -> None:
    """Warn of a list or class property only if it has the name of one of ours."""
    if key := _spelling(name, CLASSES[rule_class(node) or ""]):
        reading.warn(node.problem(f"{key} is ignored, as it is a {kind}; give it a single value"))


def _with_marks(name: str) -> tuple[str, str]:
    """A name's id, and its letters with the accents and vowel signs that an id leaves out."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return slug(name), "".join(c for c in letters if unicodedata.category(c)[0] in "LMN")


def _numbered_ids(names: Iterable[str]) -> dict[tuple[str, str], str]:
    """Numbered ids for names that differ only in such marks. The bare id then names no area."""
    alike = defaultdict(list)
    for identifier, letters in sorted(set(map(_with_marks, names))):
        alike[identifier].append(letters)
    return {
        (identifier, letters): f"{identifier}-{number}"
        for identifier, group in alike.items()
        if identifier and len(group) > 1
        for number, letters in enumerate(group, 1)
    }


@dataclass
class RuleObjects:
    """Shapes in the making, each with the object that it came from."""

    reading: Reading
    areas: list[AreaShape] = field(default_factory=list)
    barriers: list[BarrierShape] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)
    """Areas that could not be read. What refers to them is not blamed as well."""
    _nodes: dict[str, list[Node]] = field(default_factory=lambda: {"areas": [], "barriers": []})
    _numbered: dict[tuple[str, str], str] = field(default_factory=dict)

    def add(self, figures: Sequence[Figure]) -> None:
        nodes = (figure.node for figure in figures if rule_class(figure.node) == "area")
        self._numbered = _numbered_ids(node.get("name", "") for node in nodes)
        points = []
        for figure in figures:
            with self.reading.carrying_on():
                match rule_class(figure.node):
                    case "area":
                        self._add_area(figure)
                    case "sight-point":
                        points.append(figure)
                    case kind:
                        self._add_barrier(figure, str(kind))
        outlines = shapely.STRtree([shapely.Polygon(area.outline) for area in self.areas])
        for figure in points:
            with self.reading.carrying_on():
                self._add_sight_point(figure, outlines)

    def problem(self, remark: Remark) -> Problem:
        return self._nodes[remark.section][remark.index].problem(remark.message)

    def _id(self, name: str) -> str:
        return self._numbered.get(_with_marks(name), slug(name))

    def _add_area(self, figure: Figure) -> None:
        node = figure.node
        values = self._values(figure, "area")
        outline = self._points(figure)
        name = node.get("name", "").strip()
        unclosed = figure.form == "polyline" and math.dist(outline[0], outline[-1]) > SLACK
        if unclosed or len(outline) < 3 or figure.form == "text":
            self.unreadable.append(self._id(name))
            raise node.error(
                "an area must be closed; join the ends of this polyline"
                if unclosed
                else "an area must be a polygon, a rectangle or an ellipse with some size"
            )
        if not (identifier := self._id(name)):
            self.reading.report(node.problem("it has no name; an area's name is its id"))
            identifier = f"unnamed-{len(self.areas) + 1}"
        elif identifier != slug(name):
            why = f'only accents tell its name from another\'s, so its id is "{identifier}"'
            self.reading.warn(node.problem(why))
        values.setdefault("label", titled(name) if name == identifier else name)
        if (figure.form == "polyline" or outline[0] == outline[-1]) and len(outline) > 3:
            outline = outline[:-1]
        self.areas.append(AreaShape(id=identifier, outline=outline, **values))
        self._nodes["areas"].append(node)

    def _add_barrier(self, figure: Figure, kind: str) -> None:
        values: dict[str, Any] = {"kind": kind, **self._values(figure, kind)}
        line = self._points(figure)
        if len(line) < 2 or figure.form == "text":
            raise figure.node.error("a barrier must be a line or a shape with some size")
        # A rectangle with no thickness is a line.
        closed = figure.form != "polyline" and len(set(line)) > 2
        if closed and kind in SEE_THROUGH:
            line, closed = (*line[: limits.POINTS_IN_A_SHAPE - 1], line[0]), False
        self.barriers.append(BarrierShape(line=line, filled=closed, **values))
        self._nodes["barriers"].append(figure.node)

    def _add_sight_point(self, figure: Figure, outlines: shapely.STRtree) -> None:
        ((x, y),) = rounded(shapely.MultiPoint(self._points(figure)).envelope.centroid.coords)
        boxed = sorted(outlines.query(shapely.Point(x, y)).tolist())
        around = [
            index for index in boxed if shapely.intersects_xy(outlines.geometries[index], x, y)
        ]
        if not around and not self.unreadable:
            raise figure.node.error("it is in no area; move it into one or delete it")
        for index in around[:1]:
            area = self.areas[index]
            if area.sight_point:
                where = spot(area.sight_point)
                raise figure.node.error(f'area "{area.id}" already has one, at {where}')
            self.areas[index] = area.model_copy(update={"sight_point": (x, y)})

    def _points(self, figure: Figure) -> tuple[Point, ...]:
        """Without the repeats that a double click leaves."""
        points = rounded(figure.points)
        if any(abs(value) > limits.REACH for point in points for value in point):
            raise figure.node.error("it lies far outside the map; move it or delete it")
        return tuple(point for point, _ in groupby(points))

    def _values(self, figure: Figure, role: str) -> dict[str, Any]:
        """The properties that we use. An empty one is the same as none."""
        values: dict[str, Any] = {}
        for name, text in figure.properties.items():
            if key := _spelling(name, CLASSES[role]):
                values.pop(key, None)
                if text and text.strip():
                    with self.reading.carrying_on():
                        values[key] = self._value(figure.node, key, text.strip())
            elif _resembles(name, CLASSES[role]):
                hint = unknown("property", slug(name[:100]), CLASSES[role])
                self.reading.warn(figure.node.problem(hint))
        return values

    def _value(self, node: Node, key: str, text: str) -> object:
        if key in _RANGES:
            number = node.parsed(key, text, *_RANGES[key])
            if not number.is_integer():
                raise node.error(f"{key} must be a whole number, not {text[:40]}")
            return int(number)
        if key == "kind":
            if kind := _spelling(text, AREA_KINDS):
                return kind
            raise node.error(unknown("kind of area", slug(text[:100]), AREA_KINDS))
        if key == "indoors":
            return self._material(node, slug(text[:100]))
        if key in AREA_LISTS:
            return tuple(dict.fromkeys(filter(None, map(self._id, re.split("[,;\n]", text)))))
        return (slug(text) or None) if key == "room" else text

    def _material(self, node: Node, word: str) -> str | None:
        """An unknown word is only a warning, as ``indoors`` may be the designer's own."""
        if word in ("true", "yes"):
            return MATERIALS[0]
        if word not in (*MATERIALS, "false", "no"):
            self.reading.warn(node.problem(unknown("kind of indoors", word, (*MATERIALS, "no"))))
        return word if word in MATERIALS else None
