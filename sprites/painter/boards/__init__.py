"""The paintings of the village and the fort, laid over the geometry of their Tiled maps.

Each is painted flat together with a relief of its heights, and then lit, so every shadow follows
from how tall things are. Move a wall in Tiled, paint again, and the picture follows.
"""

from collections.abc import Callable, Mapping

from sprites.painter import SPRITES
from sprites.painter.boards import fort, village
from sprites.painter.boards.plan import Plan
from sprites.painter.boards.scene import Scene

MAPS = SPRITES.parent / "maps"
PAINTERS = {"village": village.paint, "fort": fort.paint}
PIXELS_PER_UNIT = 1.5
"""Enough for the board to fill a 4K screen."""


def paint_all() -> None:
    paint_boards(PAINTERS)


def paint_boards(painters: Mapping[str, Callable[[Scene, Plan], None]]) -> None:
    for name, paint in painters.items():
        plan = Plan(MAPS / f"{name}.tmx")
        scene = Scene(plan.board.width, plan.board.height, PIXELS_PER_UNIT, seed=name)
        paint(scene, plan)
        scene.save(MAPS / "art" / f"{name}.jpg")
