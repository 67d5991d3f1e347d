"""The playtest lab in the window: live results, suggested changes and the sandbox."""

from game.ui.lab.sandbox import open_sandbox
from game.ui.lab.scene import LabScene

__all__ = ["LabScene", "open_sandbox"]
