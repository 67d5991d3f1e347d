"""Baba Yaga's forest: its clearings, and the thickets, logs and bones that part them."""

import math
from functools import partial
from itertools import pairwise

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from sprites.painter.boards.plan import Plan, curve, heading, paced, strands
from sprites.painter.boards.scene import Scene, traced
from sprites.painter.hellboy import horrors, things
from sprites.painter.hellboy.boards import floors, props, shadows
from sprites.painter.hellboy.boards.floors import room
from sprites.painter.hellboy.boards.forest_rooms import FURNISHERS
from sprites.painter.hellboy.ink import (
    INK,
    RED,
    TAN,
    YELLOW,
    bough,
    dim,
    flat,
    nibbed,
    pale,
)
from sprites.painter.shapes import Point, along, limb, oval, pair, placed, polar, polygon

_CLEARINGS = {
    "trail": ("6f7248", "9a8a48"),
    "birch-grove": ("827c48", "d0ac48"),
    "camp": ("7c6444", "a8743c"),
    "graveyard": ("5c6a80", "8490a0"),
    "mire": ("4c665a", "6c8458"),
    "wolf-hollow": ("6a5a6c", "98584c"),
    "bone-yard": ("744238", "b8906c"),
}
"""The colours of each room's ground and of what lies on it."""
_PATHS = (
    (
        "milestone",
        "forest-edge",
        "white-birches",
        "fairy-ring",
        "bone-gate",
        "hens-legs",
        "threshold",
    ),
    ("forest-edge", "woodpile", "cold-campfire", "leaning-crosses", "skull-fence", "bone-gate"),
    ("white-birches", "weeping-birch", "stepping-stones", "hollow-oak", "wolf-den", "hens-legs"),
)
_NEEDLES = "223c3c"
_BRIAR = "8a8068"


def paint(s: Scene, plan: Plan) -> None:
    ground, indoors = plan.region(*plan.areas), plan.region(*plan.of_kind("hut"))
    s.wash(INK)
    for name, (colour, litter) in _CLEARINGS.items():
        floors.turf(s, room(plan, name), colour, litter)
    for areas in _PATHS:
        _path(s, plan, areas)
    floors.planks(s, room(plan, "hut"), "86623e", 32)
    floors.planks(s, room(plan, "bathhouse"), "8a7454")
    for name in _CLEARINGS:
        _overhanging_boughs(s, plan, room(plan, name))
    shadows.gloom(s, plan, ground, 0.06)
    _firs(s, plan.frame - ground.buffer(22))

    walls = shapely.union_all(plan.lines("wall"))
    timber, yard = indoors.buffer(5), room(plan, "bone-yard").buffer(5)
    for wall in strands(walls - timber - yard):
        _thicket(s, wall)
    props.furnish(s, plan, FURNISHERS)
    _bone_fence(s, strands((walls & yard) - timber))
    for wall in strands(walls & timber):
        _log_wall(s, wall)
    shadows.fall_to_black(s, plan)


def _path(s: Scene, plan: Plan, areas: tuple[str, ...]) -> None:
    """A trodden way through the doorways, with the hut's footprints along it."""
    crossings = {frozenset((one, other)): gap.middle for one, other, gap in plan.passages("open")}
    stops = [plan.middle(areas[0]), *(crossings[frozenset(step)] for step in pairwise(areas))]
    bends = zip(pairwise(stops), areas, strict=False)
    way = LineString([xy for (a, b), area in bends for xy in curve(a, plan.middle(area), b).coords])
    trodden = nibbed(traced(way.buffer(30)), 2.4)
    s.fill(trodden, pale(TAN), 0.17)
    for index, (x, y, toward) in enumerate(paced(way, 150)[1:-1]):
        place = polar(16, toward + (90 if index % 2 else -90), x, y)
        s.fill(placed(things.TRACK, *place, 0.6, toward + 90), INK, 0.5)


def _overhanging_boughs(s: Scene, plan: Plan, clearing: BaseGeometry) -> None:
    """The shadows of bare branches, which reach in from the edge but spare the doorways."""
    doorways = shapely.MultiPoint([gap.middle for *_, gap in plan.openings()]).buffer(110)
    with s.inside(traced(clearing)):
        for edge in strands(clearing.boundary - doorways):
            for x, y, toward in paced(edge, 125):
                inward = 90 if shapely.contains_xy(clearing, *polar(9, toward + 90, x, y)) else -90
                bough(s, x, y, s.between(30, 46), toward + inward + s.between(-35, 35), 12)


def _firs(s: Scene, wilds: BaseGeometry) -> None:
    for x, y in _thinned(s.scatter(wilds, 5000), 56):
        room_to_grow = wilds.boundary.distance(shapely.Point(x, y))
        _fir(s, x, y, min(s.between(48, 72), room_to_grow + 34))
    for x, y in s.scatter(wilds.buffer(-40), 70):
        s.fill(oval(x, y, 24, 13), INK)
        s.fill(placed(pair("M4 2 L16 -4 L12 4Z"), x, y, 1, s.between(-20, 20)), RED)


def _fir(s: Scene, x: float, y: float, radius: float) -> None:
    for tier, share in enumerate((1, 0.72, 0.44)):
        start, tips = s.between(0, 360), 26 - 6 * tier
        boughs = polygon(
            polar(
                s.about(radius * share, 0.14) * (0.62 if tip % 2 else 1),
                start + tip * 360 / tips,
                x - 3 * tier,
                y - 3 * tier,
            )
            for tip in range(tips)
        )
        s.fill(placed(boughs, 6, 7), INK)
        flat(s, boughs, dim(pale(_NEEDLES, 0.07 * tier), 0.4 - 0.2 * tier), 1.3)


def _thicket(s: Scene, wall: LineString) -> None:
    s.fill(nibbed(traced(wall.buffer(17, cap_style="flat")), 1.5), INK)
    poses = paced(wall, 13)[1:-1]
    for x, y, _ in poses:
        for _ in range(3):
            leaf = placed(
                "M0 0 L7 -6 L12 -4 L21 0 L12 4 L7 6Z",
                *s.near(x, y, 10),
                s.about(0.9),
                s.between(0, 360),
            )
            flat(s, leaf, floors.weathered(s, "3d5c48", 0.4), 1.2)
    for x, y, toward in poses[1:-1:2]:
        bow = s.between(-20, 20)
        briar = placed(f"M-26 0 C-10 {bow:.0f} 10 {-bow:.0f} 26 0", *s.near(x, y, 6), 1, toward)
        for at_x, at_y, turn in along(briar, 5):
            thorn = placed("M-2.5 0 L0 -9 L2.5 0Z", at_x, at_y, 1, turn + s.random.choice((0, 180)))
            flat(s, thorn, _BRIAR, 0.9)
        flat(s, limb(briar, 1, 4.4, 3.6, 1), _BRIAR, 1.2)
        if s.chance(0.25):
            for _ in range(3):
                flat(s, oval(*s.near(x, y, 9), 3.2), RED, 1)


def _bone_fence(s: Scene, fence: list[LineString]) -> None:
    s.fill(traced(shapely.union_all(fence).buffer(19, cap_style="flat")), INK)
    for wall in fence:
        for index, (x, y, toward) in enumerate(paced(wall, 15)[1:-1]):
            with s.at(x, y, s.about(0.44, 0.1), toward + (20 if index % 2 else -20)):
                horrors.bone(s)
    posts = [(x, y) for wall in fence for x, y, _ in paced(wall, 95)]
    for x, y in _thinned(posts, 44):
        shadows.lamplight(s, x, y, 66)
        shadows.stand(s, partial(horrors.skull, eyes=YELLOW), x, y, 48, s.between(-14, 14), 5)


def _thinned(places: list[Point], gap: float) -> list[Point]:
    kept: list[Point] = []
    for place in places:
        if all(math.dist(place, other) > gap for other in kept):
            kept.append(place)
    return kept


def _log_wall(s: Scene, wall: LineString) -> None:
    s.fill(traced(wall.buffer(18, cap_style="flat")), INK)
    for start, end in pairwise(shapely.get_coordinates(wall.simplify(6)).tolist()):
        run = LineString([start, end])
        for side in (-8, 8):
            middle = run.offset_curve(side).centroid
            props.log(s, middle.x, middle.y, run.length + 14, heading(start, end), 8)
