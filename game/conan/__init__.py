"""Conan: its state, commands and rules, and its plans for bots."""

from game.conan.ruleset import Conan

__all__ = ["Conan"]
