"""Marrow Hall: its floors and walls, and the mere that it has risen from."""

import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from sprites.painter.boards.plan import Plan, paced, strands
from sprites.painter.boards.scene import Scene, traced
from sprites.painter.hellboy.boards import floors, props, shadows
from sprites.painter.hellboy.boards.floors import room
from sprites.painter.hellboy.boards.manor_rooms import FURNISHERS
from sprites.painter.hellboy.ink import (
    INK,
    TEAL,
    dim,
    flat,
    flick,
)
from sprites.painter.shapes import box, oval, placed

_STONE = "8f8d82"


def paint(s: Scene, plan: Plan) -> None:
    built = plan.region(*plan.areas)
    _mere(s, plan, built)
    _floors(s, plan)
    _glazing_bars(s, plan)
    shadows.gloom(s, plan, built, 0.04)
    props.furnish(s, plan, FURNISHERS)
    _walls(s, plan)
    shadows.fall_to_black(s, plan)


def _mere(s: Scene, plan: Plan, built: BaseGeometry) -> None:
    s.wash("14262c")
    water = plan.frame - built.buffer(18)
    for x, y in s.scatter(water, 2600):
        flick(
            s,
            f"M{x:.0f} {y:.0f} L{x + s.between(25, 110):.0f} {y:.0f}",
            s.between(2, 7),
            s.random.choice((INK, INK, dim(TEAL, 0.5))),
        )
    for distance, tone in ((32, TEAL), (48, dim(TEAL, 0.25)), (70, dim(TEAL, 0.45))):
        for shore in strands(built.buffer(distance).boundary):
            for x, y, heading in paced(shore, 44):
                if s.chance(0.7):
                    flick(s, placed("M-20 0 Q0 -3 20 0", x, y, s.about(1, 0.3), heading), 3.6, tone)
    for x, y in s.scatter(built.buffer(60) - built.buffer(30), 330):
        if s.chance(0.5):
            props.reeds(s, x, y, 44, dim(TEAL, 0.1))
        else:
            for _ in range(3):
                props.lily(s, *s.near(x, y, 24), s.between(7, 14))
    s.fill(traced(translate(built.buffer(10), 12, 14)), INK)


def _floors(s: Scene, plan: Plan) -> None:
    floors.planks(s, plan.areas["jetty"], "6e6552", 27)
    floors.flags(s, plan.areas["porch"], "66727a", 54)
    for area in ("jetty", "porch"):
        s.line(traced(plan.areas[area]), INK, 5)
    floors.chequer(s, room(plan, "great-hall"), "968a68", "716850", 87.5)
    floors.planks(s, room(plan, "library"), "85603a")
    floors.flags(s, room(plan, "chapel"), "627088")
    floors.planks(s, room(plan, "gallery"), "6c566a", 20)
    floors.planks(s, room(plan, "dining-room"), "80503c", 20)
    floors.flags(s, room(plan, "kitchen"), "8e7f5e", 39)
    floors.chequer(s, room(plan, "conservatory"), "62805e", "526f54", 52)
    floors.flags(s, room(plan, "crypt"), "4a625f", 44)


def _glazing_bars(s: Scene, plan: Plan) -> None:
    """The shadow of the conservatory's dome."""
    with s.inside(traced(room(plan, "conservatory"))), s.at(*plan.middle("lily-pond")):
        for turn in range(0, 360, 20):
            s.line(placed("M100 0 L520 0", turn=turn), INK, 7, 0.4)
        for radius in (220, 310):
            s.line(oval(0, 0, radius), INK, 6, 0.4)


def _walls(s: Scene, plan: Plan) -> None:
    walls = shapely.union_all(plan.lines("wall"))
    glazed = (
        room(plan, "conservatory").buffer(4)
        - room(plan, "dining-room").buffer(6)
        - room(plan, "gallery").buffer(6)
    )
    for *_, passage in plan.openings():
        with s.at(*passage.middle, 1, passage.angle):
            flat(s, box(-48, -11, 48, 11), dim(_STONE, 0.4), 1.2)
    s.fill(traced(walls.buffer(15, cap_style="flat", join_style="mitre")), INK)
    for wall in strands(walls & glazed):
        props.masonry(s, wall, "7fb8ac", 8, 46)
    for wall in strands(walls - glazed):
        props.masonry(s, wall, _STONE)
    for x, y in sorted({point for wall in strands(walls) for point in _corners(wall)}):
        props.block(s, box(x - 15, y - 15, x + 15, y + 15, 2), _STONE, 5)


def _corners(wall: shapely.LineString) -> list[tuple[int, int]]:
    """The ends of a wall, on a grid coarse enough for walls that meet to share a pier."""
    return [(round(x / 10) * 10, round(y / 10) * 10) for x, y in (wall.coords[0], wall.coords[-1])]
