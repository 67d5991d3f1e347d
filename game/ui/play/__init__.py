"""The scene in which any game is played, and what each game's table supplies to it."""

from game.ui.play.session import HUMAN, Session
from game.ui.play.stage import Clip, Script, Stage
from game.ui.play.table import BarButton, Layout, Table, Tutorial, table_for

__all__ = [
    "HUMAN",
    "BarButton",
    "Clip",
    "Layout",
    "Script",
    "Session",
    "Stage",
    "Table",
    "Tutorial",
    "table_for",
]
