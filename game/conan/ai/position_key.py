"""Telling positions apart, so that one which comes up again is not planned for twice."""

from collections.abc import Callable, Hashable
from dataclasses import fields
from operator import attrgetter
from typing import Any

from game.conan.commands import GRAMMAR, Command
from game.conan.purse import Purse
from game.conan.rules.turns import Clock, HeroesTurn
from game.conan.state import Model, State
from game.core.chance import Chance

_NESTED = ("chance", "deck", "models", "purses", "stack")
_BARE = (Clock, HeroesTurn)
"""Frames that are always the same, and are spared a ``repr``."""


def _stored(kind: Any, *besides: str) -> Any:
    names = [each.name for each in fields(kind) if not each.metadata.get("derived")]
    return attrgetter(*(name for name in names if name not in besides))


_model, _purse, _rest = _stored(Model), _stored(Purse, "spent"), _stored(State, *_NESTED)


def position(state: State) -> Hashable:
    """All of a state but the dice to come and the order of the deck."""
    return (
        tuple(map(_model, state.models.values())),
        tuple([(*_purse(purse), *purse.spent.items()) for purse in state.purses.values()]),
        tuple([tuple(x.items()) if isinstance(x, dict) else x for x in _rest(state)]),
        tuple(sorted(state.deck)),
        tuple(map(_frame, state.stack)),
    )


def _frame(frame: Any) -> Hashable:
    return frame.tag if type(frame) in _BARE else repr(frame)


def imagined(state: State) -> State:
    """A copy to try things on. What happens in it depends on the position alone."""
    twin = state.copy()
    twin.chance, twin.deck = Chance.seeded(0), tuple(sorted(state.deck))
    return twin


but_for_gems: Callable[[Command], Hashable] = attrgetter("verb", *GRAMMAR.blanks.keys() - {"gems"})
"""The same for commands that differ only in their gems."""
