"""Errors in shapes that stop them making a board, and warnings about the board that they make."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

import numpy as np
import shapely
from shapely import Polygon, STRtree

from game.content.maps import limits
from game.content.maps.borders import NEAR_MISS, SHORTEST, NearMiss
from game.content.maps.geometry import SLACK, spot
from game.content.maps.shapes import OPEN, SEE_THROUGH, AreaShape, BarrierShape
from game.core.board import Board, Pair, Point
from game.core.names import unknown


@dataclass(frozen=True, slots=True)
class Remark:
    """Something to say about one shape. The reader knows which object and line that was."""

    section: Literal["areas", "barriers"]
    index: int
    message: str


def shape_errors(
    areas: Sequence[AreaShape], barriers: Sequence[BarrierShape], excused: Sequence[str] = ()
) -> Iterator[Remark]:
    """What stops these shapes from making a board. ``sees`` may also name an excused area."""
    points = sum(len(area.outline) for area in areas) + sum(len(each.line) for each in barriers)
    if points > limits.POINTS:
        yield Remark("areas" if areas else "barriers", 0, limits.TOO_MANY_POINTS)
        return
    sound: dict[int, Polygon] = {}
    for index, area in enumerate(areas):
        if fault := _outline_fault(area.outline):
            yield Remark("areas", index, fault)
        else:
            sound[index] = Polygon(np.array(area.outline))
    for index, barrier in enumerate(barriers):
        if barrier.filled and (fault := _outline_fault(barrier.line)):
            yield Remark("barriers", index, fault)
        elif len(set(barrier.line)) < 2:
            yield Remark("barriers", index, "it has no length; redraw it or delete it")
    yield from _name_errors(areas, excused)
    if _tangled([*sound.values(), *(shapely.LineString(each.line) for each in barriers)]):
        message = f"too many shapes lie on one another; the limit is {limits.CONTACTS:,} contacts"
        yield Remark("areas" if areas else "barriers", 0, message)
    else:
        yield from _overlaps(areas, sound)


def _tangled(shapes: Sequence[shapely.Geometry]) -> bool:
    tree = STRtree(shapes)
    totals = accumulate(len(tree.query(shape, "dwithin", NEAR_MISS)) - 1 for shape in shapes)
    return any(total > 2 * limits.CONTACTS for total in totals)


def _outline_fault(outline: Sequence[Point]) -> str | None:
    if len(outline) < 3 or (polygon := Polygon(np.array(outline))).convex_hull.area < 1:
        return "it encloses nothing; redraw it or delete it"
    reason = shapely.is_valid_reason(polygon)
    if found := re.search(r"\[(\S+) (\S+)\]", reason):
        where = spot([float(found[1]), float(found[2])])
        return f"its outline crosses itself at {where}; move or delete a corner there"
    return None


def _overlaps(areas: Sequence[AreaShape], sound: Mapping[int, Polygon]) -> Iterator[Remark]:
    """Areas overlap too much if they still meet when each has lost half the slack."""
    places = list(sound)
    cores = [outline.buffer(-SLACK / 2 - 0.05) for outline in sound.values()]
    tree = STRtree(cores)
    for later, core in enumerate(cores):
        for earlier in sorted(tree.query(core, "intersects").tolist()):
            if earlier < later:
                where = spot(core.intersection(cores[earlier]).representative_point().coords[0])
                message = (
                    f'it overlaps area "{areas[places[earlier]].id}" around {where}; '
                    f"areas may overlap by {SLACK:g} px at most"
                )
                yield Remark("areas", places[later], message)


def _name_errors(areas: Sequence[AreaShape], excused: Sequence[str]) -> Iterator[Remark]:
    first: dict[str, AreaShape] = {}
    for index, area in enumerate(areas):
        if (twin := first.setdefault(area.id, area)) is not area:
            message = f"the area at {spot(twin.outline[0])} has the same name; rename one of them"
            yield Remark("areas", index, message)
    hidden = {name: set(area.unseen) for name, area in first.items()}
    for index, area in enumerate(areas):
        for key, names in (("sees", area.sees), ("unseen", area.unseen)):
            for name in names:
                if name in excused:
                    continue
                if name not in first:
                    yield Remark("areas", index, f"{key}: {unknown('area', name, first)}")
                elif key == "sees" and (name in hidden[area.id] or area.id in hidden[name]):
                    message = f'"{name}" is both seen and unseen from here; overrides go both ways'
                    yield Remark("areas", index, message)


def shape_warnings(board: Board, near_misses: Mapping[Pair, NearMiss]) -> Iterator[Remark]:
    """What is allowed but is more often a slip of the mouse."""
    place = {name: index for index, name in enumerate(board.areas)}
    for (one, other), miss in near_misses.items():
        why = (
            f"the gap is {miss.gap:g} px, and {SLACK:g} is the most"
            if miss.gap > SLACK
            else f"they share {int(miss.shared)} px of edge, and {SHORTEST:g} is the least"
        )
        message = f'it nearly touches "{other}" at {spot(miss.where + board.origin)}, but {why}'
        yield Remark("areas", place[one], message)
    for (one, other), passages in board.passages.items():
        ends = board.areas[one], board.areas[other]
        if OPEN in passages and {end.kind for end in ends} == {"ground", "wall"}:
            where = spot(np.add(passages[OPEN].middle, board.origin))
            message = (
                f'its border with "{other}" is open at {where}, so models '
                "walk between ground and wall; unless these are stairs, draw a parapet there"
            )
            yield Remark("areas", place[one], message)
        if "parapet" in passages and ends[0].level == ends[1].level:
            message = f'"{other}" is on the same level, so nobody can cross the parapet between'
            yield Remark("areas", place[one], message)
    centres = [area.centre for area in board.areas.values()]
    for index, barrier in enumerate(board.barriers):
        if barrier.filled and barrier.kind not in SEE_THROUGH and barrier.height is None:
            under = shapely.contains_xy(Polygon(barrier.line), centres)
            if under.any():
                message = (
                    f'it covers the sight point of "{list(place)[under.argmax()]}", which is '
                    "blind; move the point, or draw a polyline if the shape should be hollow"
                )
                yield Remark("barriers", index, message)
