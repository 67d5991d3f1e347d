"""The lab works on the editor's draft."""

from game.editor import ScenarioDraft

__all__ = ["ScenarioDraft"]
