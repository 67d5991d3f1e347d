"""Grass, ferns, bushes and trees, leaf by leaf."""

import math
from collections.abc import Sequence

import skia

from sprites.painter.boards.scene import Scene, stroke, sunward
from sprites.painter.palette import darker, lighter, mix
from sprites.painter.shapes import Point, along, limb, path, placed, polar, polygon

_LEAF = path("M0 0 C.2 -.34 .7 -.3 1 0 C.7 .3 .2 .34 0 0 Z")
_HALF_LEAF = path("M0 0 C.2 -.34 .7 -.3 1 0 Z")
_SHADE = "0a1610"
_SUNLIT = "c4cf62"


def grass(scene: Scene, places: Sequence[Point], colours: Sequence[str], length: float) -> None:
    for x, y in places:
        tuft, lean = skia.Path(), scene.random.gauss(-70, 30)
        for _ in range(scene.random.randint(3, 6)):
            root, turn = scene.near(x, y, 3), scene.random.gauss(lean, 32)
            reach = scene.about(length, 0.5)
            tuft.moveTo(*root).quadTo(*polar(reach / 2, lean, *root), *polar(reach, turn, *root))
        scene.line(placed(tuft, 0.9, 0.9), _SHADE, 1.2, 0.3)
        scene.line(tuft, scene.varied(*colours, spread=0.2), 0.95, 0.85)


def leaf(scene: Scene, root: Point, length: float, turn: float, colour: str, top: float) -> None:
    scene.solid(placed(_LEAF, *root, length, turn), colour, top, bevel=0, rough=0.05, ink=0.55)
    # One half of the folded leaf tilts to the light or away from it.
    tilt = sunward(turn - 90)
    half = mix(colour, _SUNLIT, 0.25 * tilt) if tilt > 0 else mix(colour, _SHADE, -0.35 * tilt)
    scene.fill(placed(_HALF_LEAF, *root, length, turn), half)


def litter(scene: Scene, places: Sequence[Point], colours: Sequence[str]) -> None:
    for place in places:
        fallen = placed(_LEAF, *place, scene.between(5, 10), scene.between(0, 360))
        scene.line(fallen, _SHADE, 1, 0.35)
        scene.fill(fallen, scene.varied(*colours, spread=0.25), 0.9)


def bush(scene: Scene, x: float, y: float, radius: float, colour: str, top: float) -> None:
    """A dome of leaves, from the dark skirt up to the crown."""
    scene.solid(
        polygon(scene.blob(x, y, radius * 0.8, 9, 0.15)), _SHADE, top - radius / 2, 0, ink=0
    )
    length = min(17, 6 + radius * 0.3)
    count = int(9 * (radius / length) ** 2) + 8
    for index in range(count):
        out, turn = (1 - index / count) ** 0.6, index * 137.5 + scene.between(-20, 20)
        lit = max(0, 0.16 + 0.24 * out * sunward(turn))
        tone = mix(mix(colour, _SUNLIT, lit), _SHADE, 0.3 * out**2)
        root = polar(out * (radius - length * 0.6), turn, x, y)
        height = top - out**2 * radius * 0.4
        leaf(
            scene,
            root,
            scene.about(length),
            scene.random.gauss(turn, 28),
            scene.varied(tone),
            height,
        )


def tree(scene: Scene, x: float, y: float, radius: float, colour: str, top: float) -> None:
    count = int((radius / 23) ** 2) + 2
    for index in range(count):
        out = (1 - (index + 1) / count) ** 0.5
        bough = polar(out * radius * 0.75, index * 137.5 + scene.between(-15, 15), x, y)
        tone = scene.varied(mix(colour, _SHADE, 0.3 * out))
        bush(scene, *bough, scene.about(33), tone, top - out**2 * 26)


def fern(scene: Scene, x: float, y: float, radius: float, colour: str, top: float) -> None:
    """Arching fronds. A large one on a tall stem is a palm."""
    count = 7 + int(radius / 12)
    for index in range(count):
        turn, rank = index * 137.5 + x, index / count
        length = scene.about(radius * (1.05 - 0.35 * rank), 0.12)
        tip = polar(length, turn + scene.between(-22, 22), x, y)
        spine = skia.Path().moveTo(x, y).quadTo(*polar(length * 0.6, turn, x, y), *tip)
        ribs = along(spine, 7 + int(length / 6))
        frond, width = skia.Path(), length / len(ribs) * 0.55
        for step, (rib_x, rib_y, bearing) in enumerate(ribs[1:], 1):
            span = length * 0.25 * math.sin(math.pi * (0.1 + 0.83 * step / len(ribs)))
            base = [polar(width, bearing + back, rib_x, rib_y) for back in (0, 180)]
            for side in (-1, 1):
                point = polar(scene.about(span, 0.15), bearing + side * 58, rib_x, rib_y)
                frond.addPath(polygon([*base, point][::side]))
        tone = scene.varied(mix(mix(colour, _SHADE, 0.3), mix(colour, _SUNLIT, 0.3), rank))
        scene.solid(frond, tone, top - (1 - rank) * radius * 0.16, 0, 0.05, ink=0.6)
        scene.line(spine, lighter(tone, 0.22), 0.5 + radius / 90)


def broadleaf(scene: Scene, x: float, y: float, radius: float, colour: str, top: float) -> None:
    for index in range(9):
        turn, length = index * 137.5 + y, scene.about(radius * (1 - index * 0.05))
        tone = scene.varied(mix(colour, _SUNLIT, index * 0.025))
        leaf(scene, (x, y), length, turn, tone, top - 8 + index)
        scene.line(stroke((x, y), polar(length * 0.85, turn, x, y)), lighter(tone, 0.25), 0.8, 0.8)


def blossoms(scene: Scene, x: float, y: float, radius: float, colour: str) -> None:
    for _ in range(int(radius / 3)):
        heart = scene.near(x, y, radius)
        for petal in range(5):
            shape = placed(_LEAF, *heart, scene.about(3.8), petal * 72 + x)
            scene.fill(shape, scene.varied(colour))


def dead_tree(scene: Scene, root: Point, turn: float, length: float, top: float) -> None:
    """A bare bough that forks until it is twigs."""
    tip = polar(length, turn + scene.between(-20, 20), *root)
    spine = skia.Path().moveTo(*root).quadTo(*polar(length / 2, turn, *root), *tip)
    if length > 13:
        for side in (-1, 1):
            fork = turn + side * scene.between(12, 48)
            dead_tree(scene, tip, fork, length * scene.between(0.55, 0.8), top + 2)
    bark = darker(scene.varied("766a5c"), 0.1)
    scene.solid(limb(spine, length * 0.22, length * 0.14), bark, top, length / 10, 0.8, ink=0.7)
