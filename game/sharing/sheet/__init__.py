"""The printable sheet. Each game says what is on it, and ``page`` lays that out."""

from importlib import import_module
from typing import Any

from game.core.ruleset import Ruleset
from game.core.source import Source
from game.sharing.sheet.contents import Contents
from game.sharing.sheet.diagram import Drawing
from game.sharing.sheet.page import page

__all__ = ["Contents", "Drawing", "contents_of", "page"]


def contents_of(rules: Ruleset[Any], source: Source) -> Contents:
    """The same for every seed, so it cannot give a deal away."""
    found: Contents = import_module(f"{__name__}.{rules.about.game}").contents(rules, source)
    return found
