"""The scenario editor's screen."""

from game.ui.editor.new_scenario import NewScenario
from game.ui.editor.scene import EditorScene

__all__ = ["EditorScene", "NewScenario"]
