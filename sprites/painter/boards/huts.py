"""The village's huts, with their roofs cut away to a rim of thatch."""

from collections.abc import Mapping

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from sprites.painter.boards import props, stone
from sprites.painter.boards.plan import Plan, centre, heading, paced, pieces, pose_at, strands
from sprites.painter.boards.props import Prop, offset
from sprites.painter.boards.scene import Scene, shaded, stroke, sunward, traced
from sprites.painter.palette import BONE, darker
from sprites.painter.shapes import oval, placed, polar, polygon, spiral, star

_STRAW = ("dcb458", "c89a46", "e8c870", "b8964c")
_FIELDSTONE = ("99958a", "8a8a80", "a39a86")
_EAVES = 34

# What stands against each hut's wall, by its bearing from the middle.
_FURNITURE: Mapping[str, Mapping[int, Prop]] = {
    "6": {45: props.pots, 100: props.bones, 165: props.hearth, 215: props.drum, 275: props.pelt},
    "10": {35: props.pots, 150: props.baskets, 195: props.mat, 265: props.hearth, 335: props.pelt},
    "11": {310: props.arms, 10: props.hearth, 75: props.pelt, 135: props.pots, 180: props.firewood},
    "12": {195: props.arms, 245: props.drum, 295: props.pelt, 350: props.hearth, 60: props.mat},
    "14": {50: props.hearth, 105: props.mat, 170: props.pelt, 222: props.pots, 320: props.drum},
    "18": {
        320: props.baskets,
        5: props.pots,
        50: props.baskets,
        95: props.hearth,
        145: props.firewood,
        200: props.pots,
    },
    "21": {195: props.pots, 255: props.mat, 320: props.hearth, 15: props.arms, 75: props.baskets},
    "22": {75: props.pots, 130: props.pelt, 195: props.hearth, 250: props.baskets, 310: props.drum},
}
_SHAMAN = "22"


def stone_huts(plan: Plan) -> list[str]:
    wooden = {hut for *pair, _ in plan.passages("wooden-wall") for hut in pair}
    return [hut for hut in plan.of_kind("hut") if hut not in wooden]


def paint_floors(scene: Scene, plan: Plan) -> None:
    for hut in plan.of_kind("hut"):
        floor = plan.areas[hut]
        if hut in stone_huts(plan):
            scene.fill(traced(floor), "3d372c")
            stone.pave(scene, stone.crazy(scene, floor, 34), floor, ("7d7666", "726f64"), 1)
        else:
            _beaten_earth(scene, floor)
    _magic_circle(scene, *plan.middle(_SHAMAN))
    for hut, furniture in _FURNITURE.items():
        for bearing, prop in furniture.items():
            prop(scene, plan.beside_edge(hut, bearing, 50), 1)


def paint_walls(scene: Scene, plan: Plan) -> None:
    flaps = shapely.union_all([line.buffer(30, cap_style="flat") for line in plan.lines("flap")])
    of_stone = stone_huts(plan)
    for hut in of_stone:
        for line in strands(plan.areas[hut].exterior.difference(flaps)):
            stone.wall(scene, line, 38, _FIELDSTONE, _EAVES + 6, decay=7)
    wooden = [hut for hut in plan.of_kind("hut") if hut not in of_stone]
    for building in pieces(plan.region(*wooden)):
        for line in strands(shapely.orient_polygons(building).exterior.difference(flaps)):
            _thatch(scene, line)
    for line in plan.lines("flap"):
        _flap(scene, line)


def _beaten_earth(scene: Scene, floor: BaseGeometry) -> None:
    x, y = centre(floor)
    scene.fill(traced(floor), "644a36")
    with scene.inside(traced(floor)):
        scene.fill(oval(x, y, 85), "866a4a", 0.7, 35)
        for place in scene.scatter(floor, 500):
            turn = heading((x, y), place) + scene.random.gauss(90, 12)
            sweep = stroke(place, polar(scene.between(8, 26), turn, *place))
            scene.line(sweep, scene.varied("9a7850", "54391f"), scene.between(1, 4), 0.16)
        for place in scene.scatter(floor.difference(floor.buffer(-62)), 900):
            straw = stroke(place, polar(scene.between(5, 13), scene.between(0, 360), *place))
            scene.line(straw, scene.varied(*_STRAW), 0.8, 0.5)


def _magic_circle(scene: Scene, x: float, y: float) -> None:
    for figure in (oval(x, y, 62), star(x, y, 60, 47, 14), placed(spiral(3, 36, 3), x, y)):
        scene.line(figure, "d8d0b4", 2.4, 0.3)


def _thatch(scene: Scene, line: LineString) -> None:
    """Three courses of straw, rising from the eaves to the cut. The hut is on the line's right."""
    scene.fill(traced(line.offset_curve(-12).buffer(20, cap_style="flat")), "140c06", 0.75, 4)
    scene.solid(traced(line.buffer(15, cap_style="flat")), "33230f", _EAVES - 8, 0)
    for course, (root, length) in enumerate(((-9, 23), (1, 19), (11, 16))):
        for x, y, turn in paced(line, 6.5):
            tone = scene.varied(*_STRAW, spread=0.2)
            tone = darker(tone, 0.27 - 0.17 * sunward(turn - 90) - 0.05 * course)
            reach, pose = scene.about(length, 0.2), (x, y, turn + scene.between(-5, 5))
            corners = ((-4, root), (4, root), (5, root - reach + 3), (-5, root - reach + 3))
            sheaf = polygon(offset(pose, *corner) for corner in corners)
            scene.solid(sheaf, darker(tone, 0.3), _EAVES - 11 + 6 * course, 0, ink=0)
            for _ in range(9):
                ahead = scene.between(-5, 5)
                tip = offset(pose, ahead + scene.between(-2, 2), root - scene.about(reach, 0.25))
                colour = shaded(tone, scene.between(-0.35, 0.3))
                scene.line(stroke(offset(pose, ahead, root), tip), colour, 0.95)
    hoop = line.offset_curve(12)
    scene.solid(traced(hoop.buffer(3.4)), "654424", _EAVES + 4, 3, 0.6)
    for pose in paced(line, 58):
        props.pole(scene, offset(pose, 0, -3), offset(pose, 0, 24), 5.5, _EAVES + 7)
        for cross in (-3, 3):
            lashing = stroke(offset(pose, -4, 12 - cross), offset(pose, 4, 12 + cross))
            scene.line(lashing, "d6c08a", 1.2)


def _flap(scene: Scene, line: LineString) -> None:
    """A dyed hide, hung in folds between two posts."""
    poses = paced(line, line.length / 12)
    hems = [
        [offset(pose, 0, side * (11 + 2.5 * (fold % 2))) for fold, pose in enumerate(poses)]
        for side in (-1, 1)
    ]
    scene.solid(polygon([*hems[0], *hems[1][::-1]]), "a03c28", 16, 5, 0.2, 1.3)
    for fold in range(1, 12, 2):
        scene.line(stroke(hems[0][fold], hems[1][fold]), "4a140e", 3, 0.45, 1.2)
    zigzag = (offset(pose, 0, 6 if fold % 2 else -6) for fold, pose in enumerate(poses))
    scene.line(stroke(*zigzag), BONE, 2, 0.9)
    for end in (0, line.length):
        props.post(scene, *pose_at(line, end)[:2], 10, _EAVES + 12)
