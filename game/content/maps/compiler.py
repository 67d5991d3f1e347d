"""From shapes to a board."""

import json
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np
from pydantic import ValidationError
from shapely import Polygon

from game.content.maps import limits
from game.content.maps.borders import Border, BorderFinder
from game.content.maps.checks import Remark, shape_errors, shape_warnings
from game.content.maps.geometry import rounded
from game.content.maps.shapes import Shapes
from game.content.maps.sight import Crossings, sight_point, sight_table
from game.core.board import Area, Barrier, Board, Pair, Point, pair
from game.core.errors import ContentError, Problem, dotted
from game.core.source import Json


@dataclass(frozen=True, slots=True)
class Compiled:
    board: Board
    warnings: tuple[Remark, ...]


class _BadShapes(Exception):
    """Its arguments are messages. They name no file, since the cache is shared between files."""


def compile_board(shapes: Json, file: str = "map") -> Board:
    """The board that the shapes describe. Equal shapes give the same object."""
    return compile_shapes(shapes, file).board


def compile_shapes(shapes: Json, file: str) -> Compiled:
    """The board with its warnings. Raises ContentError."""
    try:
        text = json.dumps(shapes, sort_keys=True)
    except (TypeError, ValueError, RecursionError):
        raise ContentError(Problem(file, None, "the map's shapes are not plain data")) from None
    try:
        return _compiled(text)
    except _BadShapes as error:
        raise ContentError(*(Problem(file, None, message) for message in error.args)) from None


def board_json(board: Board) -> Json:
    """What ``yogah board --json`` prints. Centres are where Tiled shows them."""
    left, top = board.origin
    return {
        "areas": {
            area.id: {
                "kind": area.kind,
                "level": area.level,
                "capacity": area.capacity,
                "centre": [round(left + area.centre[0]), round(top + area.centre[1])],
                "sees": sorted(area.sees),
                "borders": {other: list(kinds) for other, kinds in area.borders.items()},
            }
            for area in board.areas.values()
        }
    }


def _validated(text: str) -> Shapes:
    try:
        shapes = Shapes.model_validate_json(text)
    except ValidationError as error:
        faults = [(each["loc"], each["msg"]) for each in error.errors()[: limits.PROBLEMS]]
    else:
        found = islice(shape_errors(shapes.areas, shapes.barriers), limits.PROBLEMS)
        faults = [((remark.section, remark.index), remark.message) for remark in found]
        if not faults:
            return shapes
    raise _BadShapes(*(f"{dotted(('map', *trail))}: {why}" for trail, why in faults))


def _from_the_corner(shapes: Shapes) -> Shapes:
    """The same shapes, measured from the board's top left corner."""
    if not any(shapes.origin):
        return shapes

    def moved(*points: Point) -> tuple[Point, ...]:
        return rounded(np.subtract(points, shapes.origin))

    areas = [
        area.model_copy(
            update={
                "outline": moved(*area.outline),
                "sight_point": area.sight_point and moved(area.sight_point)[0],
            }
        )
        for area in shapes.areas
    ]
    barriers = [each.model_copy(update={"line": moved(*each.line)}) for each in shapes.barriers]
    return shapes.model_copy(update={"areas": areas, "barriers": barriers})


@lru_cache(maxsize=16)
def _compiled(text: str) -> Compiled:
    shapes = _from_the_corner(_validated(text))
    ids = [area.id for area in shapes.areas]
    outlines = [Polygon(area.outline) for area in shapes.areas]

    finder = BorderFinder(outlines, shapes.barriers)
    borders: dict[Pair, Border] = {}
    touching: list[dict[str, tuple[str, ...]]] = [{} for _ in ids]
    near_misses = {}
    for one, other in finder.neighbours():
        if border := finder.border(one, other):
            borders[pair(ids[one], ids[other])] = border
            touching[one][ids[other]] = touching[other][ids[one]] = tuple(border.passages)
        elif miss := finder.near_miss(one, other):
            near_misses[ids[one], ids[other]] = miss

    centres = list(map(sight_point, shapes.areas, outlines))
    points = np.array(centres)
    table = sight_table(shapes, outlines, points)
    areas = {
        area.id: Area(
            id=area.id,
            label=area.label,
            kind=area.kind,
            level=area.level,
            capacity=area.capacity,
            room=area.room,
            centre=centres[index],
            outline=area.outline,
            sees=tuple(ids[seen] for seen in np.flatnonzero(table[index]).tolist()),
            borders=touching[index],
            indoors=area.indoors,
        )
        for index, area in enumerate(shapes.areas)
    }
    board = Board(
        shapes.width,
        shapes.height,
        areas,
        tuple(Barrier(each.kind, each.line, each.filled, each.height) for each in shapes.barriers),
        {key: border.passages for key, border in borders.items()},
        Crossings(ids, points, table, borders),
        origin=shapes.origin,
    )
    return Compiled(board, tuple(shape_warnings(board, near_misses)))
