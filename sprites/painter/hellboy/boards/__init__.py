"""The two cases' boards, inked over the geometry of their Tiled maps.

Floors, walls and shadows follow the map, and furniture is placed from the middle of its area.
"""

from sprites.painter.boards import MAPS, PIXELS_PER_UNIT
from sprites.painter.boards.plan import Plan
from sprites.painter.boards.scene import Scene
from sprites.painter.hellboy.boards import forest, manor

PAINTERS = {"drowned-manor": manor.paint, "hut-on-hens-legs": forest.paint}


def paint_all() -> None:
    for name, paint in PAINTERS.items():
        plan = Plan(MAPS / f"{name}.tmx")
        scene = Scene(plan.board.width, plan.board.height, PIXELS_PER_UNIT, seed=name)
        paint(scene, plan)
        scene.save(MAPS / "art" / f"{name}.jpg")
