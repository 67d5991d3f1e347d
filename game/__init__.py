"""Yogah: tabletop games with every rule enforced.

``__all__`` is the public interface, which docs/python.md describes; every other module may
change. The readers, rule sets and bots load only when first used.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from game.core.commands import Command
from game.core.errors import ContentError, IllegalCommand, Problem
from game.core.events import Event
from game.core.game import Game, ReplayMismatch
from game.core.ruleset import Outcome
from game.core.storage import PathLike

if TYPE_CHECKING:
    from game.ai import Bot

__version__ = "1.1.0"

__all__ = [
    "Command",
    "ContentError",
    "Event",
    "Game",
    "IllegalCommand",
    "Outcome",
    "Problem",
    "ReplayMismatch",
    "bot",
    "load",
    "new",
]


def new(
    name_or_path: PathLike,
    seed: int | None = None,
    changes: Mapping[str, Any] | None = None,
    layout: str | None = None,
) -> Game[Any]:
    """Start a scenario, perhaps with changes such as ``{"overlord.recovery": 5}``.

    They apply after the layout, which is the scenario's first unless one is named. The same seed
    and commands always give the same game. Raises ContentError.
    """
    from game import library

    return library.new(name_or_path, seed, changes, layout)


def load(path: PathLike) -> Game[Any]:
    """Open a saved game. Raises ContentError."""
    from game import library

    return library.load(path)


def bot(name: str, seed: int = 0) -> "Bot":
    """A computer player: ``random``, ``novice``, ``veteran`` or ``master``."""
    from game import ai

    return ai.bot(name, seed)
