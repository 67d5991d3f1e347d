"""The playtest lab in the window: live results, the set-up editor and the sandbox."""

from game.ui.lab.sandbox import open_sandbox
from game.ui.lab.scene import LabScene

__all__ = ["LabScene", "open_sandbox"]
