"""Things that people leave about. Each is painted at a pose, on a floor of some height."""

from collections.abc import Callable

import skia

from sprites.painter.boards.plan import Pose
from sprites.painter.boards.scene import Fire, Scene, facet, stroke
from sprites.painter.boards.stone import rock
from sprites.painter.brushes import radial
from sprites.painter.palette import BONE, FLAME, INK, IRON, darker, lighter
from sprites.painter.shapes import (
    Point,
    Shape,
    along,
    box,
    limb,
    oval,
    pair,
    placed,
    polar,
    polygon,
    spiral,
    star,
    whole,
)

Prop = Callable[[Scene, Pose, float], None]
TIMBER = ("7a5733", "6a4a2e", "87663f")
OCHRE = "a8402a"
WOAD = "2f7480"
_PELT = whole(
    "M0 -44 Q9 -43 11 -31 Q19 -27 33 -36 L36 -27 Q21 -17 22 0 Q22 14 37 27 L31 35 Q17 25 6 34 L0 52"
)


def put(shape: Shape, pose: Pose, scale: float = 1) -> Shape:
    return placed(shape, pose[0], pose[1], scale, pose[2])


def offset(pose: Pose, ahead: float, aside: float = 0) -> Point:
    x, y, turn = pose
    return polar(aside, turn + 90, *polar(ahead, turn, x, y))


def pole(
    scene: Scene, start: Point, end: Point, width: float, top: float, colour: str = ""
) -> None:
    colour = colour or scene.varied(*TIMBER)
    body = limb(stroke(start, end), width, width * 0.85)
    scene.solid(body, colour, top, width / 2, 0.4, ink=min(1, width / 5))
    for _ in range(int(width / 2)):
        grain = stroke(scene.near(*start, width * 0.4), scene.near(*end, width * 0.35))
        scene.line(grain, darker(colour, 0.5), 0.6, 0.5)


def post(scene: Scene, x: float, y: float, radius: float, top: float) -> None:
    """An upright log in its bark, hewn to a point."""
    bark = polygon(scene.blob(x, y, radius, 14, 0.1))
    scene.solid(bark, scene.varied("54381f"), top, 3, 1, 1.3)
    tip = scene.near(x - 1, y - 1, radius * 0.2)
    wood = scene.varied("d0a868", "b48a52", spread=0.2)
    cut = scene.blob(x, y, radius * 0.72, 7, 0.12)
    for corner, following in zip(cut, [*cut[1:], cut[0]], strict=True):
        scene.fill(polygon([tip, corner, following]), facet(wood, corner, following))
        scene.line(stroke(tip, corner), INK, 0.5, 0.35)
    scene.line(polygon(cut), INK, 0.7, 0.5)


def skull(scene: Scene, pose: Pose, floor: float, size: float = 1) -> None:
    head = "M-7 1 C-10 -12 10 -12 7 1 L4.5 4 L4 9 L-4 9 L-4.5 4 Z"
    scene.solid(put(head, pose, size), scene.varied("d2c6a8"), floor + 5, 3, ink=0.7)
    for hollow in (pair(oval(3.1, -0.5, 2.1)), "M0 2 L1.2 5 L-1.2 5 Z"):
        scene.fill(put(hollow, pose, size), INK, 0.9)


def bones(scene: Scene, pose: Pose, floor: float) -> None:
    for rib in range(5):
        cage = pair(
            limb(f"M0 {rib * 4.5} Q12 {rib * 4.5 - 4} {13 - rib} {rib * 4.5 + 5}", 2.2, 1.2)
        )
        scene.solid(put(cage, pose), "b9ae94", floor + 3, 0, ink=0.4)
    pole(scene, offset(pose, 0, -4), offset(pose, 0, 28), 3, floor + 3, "b9ae94")
    for side in (-1, 1):
        hip = offset(pose, side * 7, 31)
        pole(scene, hip, polar(22, pose[2] + scene.between(30, 150), *hip), 3, floor + 3, "b9ae94")
    skull(scene, (*offset(pose, 3, -14), pose[2] + 25), floor)


def pelt(scene: Scene, pose: Pose, floor: float) -> None:
    fur = scene.random.choice(["a8844c", "8a7a66", "9c7444"])
    hide = put(_PELT, (pose[0], pose[1], pose[2] + 90), 0.9)
    scene.solid(hide, fur, floor + 2, 3, ink=0.7)
    with scene.inside(hide):
        scene.line(stroke(offset(pose, -40), offset(pose, 40)), darker(fur, 0.5), 12, 0.6, 5)
        for _ in range(90):
            scene.fill(polygon(scene.blob(*scene.near(*pose[:2], 42), 1.9, 5, 0.4)), "33200f", 0.7)
    for x, y, turn in along(hide, 130):
        hair = stroke((x, y), polar(3.5, turn + scene.between(0, 360), x, y))
        scene.line(hair, lighter(fur, 0.2), 0.8, 0.8)


def mat(scene: Scene, pose: Pose, floor: float) -> None:
    dye = scene.random.choice([OCHRE, WOAD])
    scene.solid(put(box(-40, -21, 40, 21, 2), pose), "6d5830", floor + 2, 2, ink=0.7)
    for reed in range(-39, 40, 2):
        colour = dye if abs(reed) in (21, 23, 25, 31) else "b39b5c"
        ends = (offset(pose, reed, scene.about(side, 0.08)) for side in (-22, 22))
        scene.line(stroke(*ends), scene.varied(colour, spread=0.2), 1.6)
    for seam in (-13, 0, 13):
        scene.line(stroke(offset(pose, -40, seam), offset(pose, 40, seam)), "4a381c", 0.8, 0.6)


def pots(scene: Scene, pose: Pose, floor: float) -> None:
    for ahead, aside, radius in ((-19, 2, 9), (0, -2, 13), (17, 9, 8)):
        x, y = offset(pose, ahead, aside)
        clay = scene.varied("a85c36", "8e6a48", "b0784a")
        scene.solid(oval(x, y, radius), clay, floor + radius, radius * 0.7, 0.1)
        scene.line(star(x, y, radius * 0.85, radius * 0.65, 9), darker(clay, 0.6), 0.8, 0.7)
        scene.fill(oval(x, y, radius * 0.45), "1e120c")
        scene.line(oval(x, y, radius * 0.45), lighter(clay, 0.25), 1.6)


def baskets(scene: Scene, pose: Pose, floor: float) -> None:
    for ahead, aside in ((-15, 0), (15, 4)):
        x, y = offset(pose, ahead, aside)
        scene.solid(oval(x, y, 14), "a88a4c", floor + 9, 4)
        scene.line(star(x, y, 14, 11, 20), "5a4220", 0.7)
        scene.fill(oval(x, y, 10.5), "33230f")
        crop = scene.random.choice(["d2a63a", "b8452a", "86983c"])
        for _ in range(16):
            fruit = oval(*scene.near(x, y, 7.5), 3.2)
            scene.solid(fruit, scene.varied(crop, spread=0.25), floor + 9, 2, ink=0.4)


def drum(scene: Scene, pose: Pose, floor: float) -> None:
    x, y, turn = pose
    scene.solid(oval(x, y, 17), "5a3820", floor + 13, 4)
    scene.line(star(x, y, 17, 12, 10), BONE, 0.8, 0.7)
    scene.solid(oval(x, y, 13), "c9b083", floor + 14, 2, ink=0.5)
    scene.line(placed(spiral(1, 9, 2.2), x, y, turn=turn), OCHRE, 1.7)


def arms(scene: Scene, pose: Pose, floor: float) -> None:
    """Spears, and a painted shield lying across them."""
    for aside in (-7, 0, 7):
        tip = offset(pose, 36, aside * 1.6)
        pole(scene, offset(pose, -42, aside * 0.5), tip, 2.8, floor + 3)
        scene.solid(
            placed("M-2 0 L3 -3.5 L15 0 L3 3.5 Z", *tip, 1, pose[2]),
            "9aa0a0",
            floor + 3,
            2,
            ink=0.5,
        )
    scene.solid(put("M-32 2 Q-8 -26 18 2 Q-8 30 -32 2 Z", pose), "3c6468", floor + 7, 6)
    scene.fill(oval(*offset(pose, -7, 2), 4), BONE, 0.8)
    scene.line(put("M-26 2 Q-8 -18 12 2 Q-8 22 -26 2 Z", pose), BONE, 1.2, 0.6)


def firewood(scene: Scene, pose: Pose, floor: float) -> None:
    for layer, count in enumerate((5, 3)):
        for index in range(count):
            aside = (index - (count - 1) / 2) * 7.5
            ends = [
                offset(pose, scene.about(end), aside + scene.between(-2, 2)) for end in (-23, 23)
            ]
            pole(scene, ends[0], ends[1], 8, floor + 6 + 5 * layer)


def barrels(scene: Scene, pose: Pose, floor: float) -> None:
    for ahead, aside in ((-17, 0), (15, -3), (1, 24))[: scene.random.randint(2, 3)]:
        x, y = offset(pose, ahead, aside)
        scene.solid(oval(x, y, 15), scene.varied(*TIMBER), floor + 17, 5, 0.5)
        with scene.inside(oval(x, y, 11)), scene.at(x, y, turn=scene.between(0, 180)):
            for joint in (-7.5, -2.5, 2.5, 7.5):
                scene.line(stroke((joint, -12), (joint, 12)), INK, 0.8, 0.6)
        scene.line(oval(x, y, 11), INK, 1.2, 0.7)
        scene.line(oval(x, y, 13.3), IRON, 1.6)


def wheel(scene: Scene, pose: Pose, floor: float) -> None:
    x, y, turn = pose
    for spoke in range(7):
        pole(scene, (x, y), polar(24, turn + spoke * 45, x, y), 3.6, floor + 4)
    rim = skia.Path().addArc(skia.Rect(x - 25, y - 25, x + 25, y + 25), turn - 15, 295)
    scene.solid(limb(rim, 6, 6), scene.varied(*TIMBER), floor + 6, 3, 0.6)
    scene.solid(oval(x, y, 5.5), IRON, floor + 8)


def campfire(scene: Scene, x: float, y: float, size: float, floor: float, reach: float) -> None:
    scene.fill(oval(x, y, size * 2), "17110e", 0.6, size * 0.5)
    scene.fill(oval(x, y, size * 1.2), radial((x, y), size * 1.2, [FLAME, "6a1c0c", "1c1412"]))
    for turn in range(0, 360, 33):
        ends = polar(scene.about(size * 1.1), turn, x, y), scene.near(x, y, size * 0.3)
        pole(scene, *ends, size * 0.22, floor + 5, scene.varied("33231a"))
    stones = int(9 + size / 4)
    for index in range(stones):
        place = polar(size * 1.42, index * 360 / stones, x, y)
        rock(scene, *place, scene.about(size * 4.9 / stones), scene.varied("6c675e"), floor + 7)
    scene.fires.append(Fire(x, y, floor + 16 + size * 0.7, size, reach))


def hearth(scene: Scene, pose: Pose, floor: float) -> None:
    campfire(scene, pose[0], pose[1], 11, floor, 210)


def torch(scene: Scene, pose: Pose, floor: float) -> None:
    x, y, turn = pose
    scene.solid(star(x, y, 15, 8, 4, turn), "34302e", floor + 6, 2)
    scene.solid(oval(x, y, 10), "46403c", floor + 12, 3)
    scene.fill(oval(x, y, 7.5), "7a240c")
    scene.fires.append(Fire(x, y, floor + 30, 9, 230))
