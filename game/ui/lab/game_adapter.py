"""What the sandbox must be told about a particular game."""

from importlib import import_module
from typing import Any, Protocol, cast

from game.core.names import slug
from game.core.source import Source
from game.ui.board import Token
from game.ui.lab.sandbox_controls import Group


class GameAdapter(Protocol):
    """A module of this package, named after its game."""

    def dials(self, state: Any) -> list[Group]:
        """What the sandbox can set."""

    def moves(self, token: Token, area: str) -> list[str]:
        """The edits that move a token in the sandbox, or none if it is fixed."""

    def face_tip(self, face: int) -> str:
        """What forcing a die to this face means."""


def adapter_for(source: Source) -> GameAdapter:
    return cast(GameAdapter, import_module(f"game.ui.lab.{slug(source.scenario['game'])}"))
