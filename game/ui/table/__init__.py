"""The scene in which any game is played, and what each game's table supplies to it."""

from game.ui.table.session import HUMAN, Session
from game.ui.table.stage import Clip, Script, Stage
from game.ui.table.table import BarButton, Layout, Table, Tutorial, table_for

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
