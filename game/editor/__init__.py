"""Editing a scenario: the draft, and the forms and pieces by which a window shows it."""

from game.editor.draft import ScenarioDraft

__all__ = ["ScenarioDraft"]
