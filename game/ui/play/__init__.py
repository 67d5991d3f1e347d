"""The scene in which any game is played, and the parts that every game's table is made of."""

from game.ui.play.animator import Animation, Animator, Clip
from game.ui.play.auto_answer import AutoAnswer
from game.ui.play.context import Context, Host, Switch
from game.ui.play.dock import Page
from game.ui.play.layout import Layout
from game.ui.play.prompts import Answer, Confirmation, Prompt, digit
from game.ui.play.session import Session
from game.ui.play.table import BarButton, Table, table_for
from game.ui.play.tutorials import Guide, ScriptedGuide, Step, Tutorial

__all__ = [
    "Animation",
    "Animator",
    "Answer",
    "AutoAnswer",
    "BarButton",
    "Clip",
    "Confirmation",
    "Context",
    "Guide",
    "Host",
    "Layout",
    "Page",
    "Prompt",
    "ScriptedGuide",
    "Session",
    "Step",
    "Switch",
    "Table",
    "Tutorial",
    "digit",
    "table_for",
]
