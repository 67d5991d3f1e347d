"""The fort's wall walks, battlements and round towers."""

import math

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from game.core.board import Passage
from sprites.painter.boards import props, stone
from sprites.painter.boards.plan import Plan, Pose, centre, heading, paced, pieces, strands
from sprites.painter.boards.props import offset
from sprites.painter.boards.scene import Scene, stroke, traced
from sprites.painter.palette import INK, darker, lighter
from sprites.painter.shapes import oval, polygon

ASHLAR = ("9a9c9a", "8c9296", "a09c90")
WALK = 92
"""How high the wall walks stand."""
TOWER_FLOOR = 88
"""Higher than the rules have it, or the towers would be wells of shadow."""
RUIN = 58
_TOWER = 136
_BANNERED = ("6", "14", "20", "24")
_VAULTS = ("9", "26", "31")


def paint_footings(scene: Scene, plan: Plan) -> None:
    """The walls are battered, so a little of each face shows from above, course under course."""
    built = plan.region(*plan.of_kind("wall")) | plan.region(*plan.of_kind("tower")).buffer(18)
    for course, reach in enumerate((27, 21, 15, 9)):
        for line in strands(built.buffer(reach, join_style="mitre").boundary):
            scene.solid(traced(line.buffer(4)), stone.MORTAR, 6 + 18 * course, 0)
            for block in stone.blocks(scene, line, 8, 30):
                colour = darker(scene.varied(*ASHLAR), 0.4 - 0.07 * course)
                stone.slab(scene, block, colour, 8 + 18 * course, 0.3, 1)


def paint_floors(scene: Scene, plan: Plan) -> None:
    for walk in pieces(plan.region(*plan.of_kind("wall"))):
        scene.solid(traced(walk), "3c3e40", WALK - 2, 0, ink=2)
        stone.pave(
            scene, stone.coursed(scene, walk, 24), walk, ("9c9c96", "92969a", "a29e92"), WALK
        )
    for tower in _towers(plan):
        scene.solid(traced(tower), stone.MORTAR, TOWER_FLOOR - 2, 0)
        rings = stone.concentric(scene, centre(tower), 0, 270, 30)
        stone.pave(scene, rings, tower, ("767470", "6e7070", "7c766a"), TOWER_FLOOR)
    for room in plan.of_kind("tower"):
        if room not in _VAULTS:
            _planks(scene, plan.areas[room])
    for one, other, doorway in plan.openings():
        if plan.board.areas[one].kind != plan.board.areas[other].kind:
            _steps(scene, plan, one, other, doorway)


def paint_walls(scene: Scene, plan: Plan) -> None:
    walks = plan.region(*plan.of_kind("wall"))
    bailey = walks.convex_hull.buffer(-60)
    for line in plan.lines("parapet"):
        for inner in strands(line & bailey):
            for block in stone.blocks(scene, inner, 17, 40):
                stone.slab(scene, block, scene.varied(*ASHLAR), WALK + scene.between(3, 7), 0.4)
        for outer in strands(line.difference(bailey)):
            if outer.length > 70 or not line.intersects(bailey):
                _battlements(scene, outer, 24, WALK + 4)

    rims = shapely.MultiLineString([tower.exterior for tower in _towers(plan)]).buffer(4)
    walls = plan.lines("wall")
    for line in walls:
        if not rims.contains(line):
            stone.wall(scene, line, 28, ASHLAR, _TOWER - 14, decay=6)
    for line in filter(rims.contains, walls):
        stone.wall(scene, line, 40, ASHLAR, _TOWER, decay=5)
        tower = min(_towers(plan), key=line.distance)
        for outer in strands(tower.buffer(17).exterior & line.buffer(30, cap_style="flat")):
            _battlements(scene, outer, 19, _TOWER)
    for *sides, doorway in plan.openings():
        in_ruins = all(plan.board.areas[side].kind == "ground" for side in sides)
        height = RUIN + 8 if in_ruins else _TOWER + 14
        for jamb in (doorway.line[0], doorway.line[-1]):
            _pier(scene, (*jamb, heading(doorway.middle, jamb)), height)
    for area in plan.of_kind("wall"):
        outward = heading(centre(bailey), plan.middle(area))
        inward = round(outward / 90) * 90 + 180
        pose = plan.beside_edge(area, inward, 2)
        if area in _BANNERED:
            _banner(scene, *pose)
        else:
            props.torch(scene, pose, WALK + 6)


def _towers(plan: Plan) -> list[Polygon]:
    return pieces(plan.region(*plan.of_kind("tower")))


def _battlements(scene: Scene, line: LineString, width: float, sill: float) -> None:
    scene.solid(
        traced(line.buffer(width / 2, cap_style="flat")), stone.MORTAR, sill - 2, 0, ink=1.5
    )
    for index, block in enumerate(stone.blocks(scene, line, width, 32)):
        colour = scene.varied(*ASHLAR)
        if index % 2 or scene.chance(0.1):
            stone.slab(scene, block, darker(colour, 0.3), sill, 0.3)
        else:
            merlon = block.buffer(3.5, join_style="mitre")
            scene.line(traced(merlon), INK, 1.6, 0.7)
            stone.slab(scene, merlon, lighter(colour, 0.14), sill + scene.about(19), 0.2, 2)


def _pier(scene: Scene, pose: Pose, top: float) -> None:
    """A capped pillar at the side of a doorway. The pose faces away from the opening."""
    corners = [offset(pose, *corner) for corner in ((-2, -26), (34, -26), (34, 26), (-2, 26))]
    scene.line(polygon(corners), INK, 4, 0.8)
    stone.faceted(scene, corners, lighter(scene.varied(*ASHLAR), 0.1), top, 0.7)


def _planks(scene: Scene, room: BaseGeometry) -> None:
    left, top, right, bottom = (round(edge) for edge in room.bounds)
    scene.solid(traced(room), "1c1612", TOWER_FLOOR, 0, ink=0)
    for y in range(top, bottom, 21):
        x = left - scene.between(0, 120)
        while x < right:
            end = x + scene.between(110, 190)
            board = traced(shapely.box(x + 0.8, y + 0.9, end - 0.8, y + 20.1) & room)
            wood = scene.varied("76604a", "6a5846", "7c6a54", spread=0.18)
            scene.solid(board, wood, TOWER_FLOOR + scene.between(1, 3), 2, 0.25, ink=0.4)
            with scene.inside(board):
                for _ in range(16):
                    start, level = scene.between(x - 30, end), y + scene.between(1, 20)
                    grain = [(start + 22 * n, level + scene.between(-0.8, 0.8)) for n in range(4)]
                    scene.line(stroke(*grain), scene.varied("33261a", "9a8468"), 0.7, 0.45)
                for nail in (y + 6, y + 15):
                    scene.fill(oval(x + 6, nail, 1.2), INK, 0.8)
            x = end


def _steps(scene: Scene, plan: Plan, one: str, other: str, doorway: Passage) -> None:
    """A flight at a tower's doorway: down to the court, or down from a wall walk."""
    by_kind = {plan.board.areas[area].kind: area for area in (one, other)}
    lower = plan.areas[by_kind.get("ground", by_kind["tower"])]
    ahead = shapely.Point(offset((*doorway.middle, doorway.angle), 0, 30))
    pose = (*doorway.middle, doorway.angle + (0 if lower.contains(ahead) else 180))
    width = math.dist(doorway.line[0], doorway.line[-1]) / 2
    drop = 19 if "ground" in by_kind else 1.5
    for step in reversed(range(4)):
        tread = LineString([offset(pose, side * width, step * 18 - 8) for side in (-1, 1)])
        bed = tread.buffer(13, cap_style="flat")
        scene.fill(traced(bed.buffer(5)), INK, 0.7, 3)
        colour = darker(scene.varied("a09c94", spread=0.04), 0.05 + step * 0.09)
        stone.slab(scene, bed, colour, WALK + 2 - step * drop, 0, 2)


def _banner(scene: Scene, x: float, y: float, turn: float) -> None:
    """A torn red standard, flying out over the court."""
    pose = (x, y, turn)
    hem = [
        (-20, -4),
        (20, -4),
        (22, -30),
        (19, -66),
        (10, -52),
        (3, -60),
        (-4, -46),
        (-18, -70),
        (-22, -32),
    ]
    cloth = Polygon([offset(pose, *corner) for corner in hem])
    scene.solid(traced(cloth), "842a26", WALK - 20, 5, 0.3)
    for fold in paced(LineString([offset(pose, -13), offset(pose, 13)]), 13):
        scene.line(stroke(fold[:2], offset(fold, 2, -48)), "3c0e10", 3, 0.4, 1.5)
    scene.line(oval(*offset(pose, 0, -27), 9), "d0a850", 2.4, 0.9)
    props.pole(scene, offset(pose, -27, -6), offset(pose, 27, -6), 5, WALK + 10)
