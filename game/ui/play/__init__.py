"""The scene in which any game is played, and the parts that every game's table is made of."""

from game.ui.play.auto_answer import AutoAnswer
from game.ui.play.context import Context, Host, Switch
from game.ui.play.prompts import Answer, Confirmation, Prompt, digit
from game.ui.play.session import HUMAN, Session
from game.ui.play.stage import Clip, Script, Stage
from game.ui.play.table import BarButton, Layout, Table, table_for
from game.ui.play.tutorials import Guide, ScriptedGuide, Step, Tutorial

__all__ = [
    "HUMAN",
    "Answer",
    "AutoAnswer",
    "BarButton",
    "Clip",
    "Confirmation",
    "Context",
    "Guide",
    "Host",
    "Layout",
    "Prompt",
    "Script",
    "ScriptedGuide",
    "Session",
    "Stage",
    "Step",
    "Switch",
    "Table",
    "Tutorial",
    "digit",
    "table_for",
]
