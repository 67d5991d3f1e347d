"""Trying something out on the real machine, to see what the case's own rules make of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from game.core.errors import RunawayRule
from game.engine.machine import Machine
from game.engine.outcomes import Explorer
from game.hellboy.constants import HEROES
from game.hellboy.state import Deck, Frame, State

T = TypeVar("T")

_USUAL_LUCK = 0.4
"""A little under the median, since a poor roll costs more than a good one saves."""
_MOST_ANSWERS = 60


class _SteadyLuck(Explorer):
    """Every roll falls at one percentile. Following all the ways would be too slow for a bot."""

    __slots__ = ("luck",)

    def __init__(self, luck: float) -> None:
        super().__init__(0, HEROES, (), sampling=False)
        self.luck = luck

    def fork(self, choices: Sequence[tuple[T, float]]) -> T:
        left = self.luck
        for result, chance in sorted(choices):
            if (left := left - chance) < 0:
                return result
        return max(choices)[0]


@dataclass(slots=True)
class _Curtain(Frame):
    """Where a rehearsal stops. The case card is not turned, since the next is face down."""

    def advance(self, state: State) -> str:
        return HEROES


def rehearse(
    rules: Machine[State, Any],
    state: State,
    begin: Callable[[State], object],
    luck: float = _USUAL_LUCK,
) -> State:
    """A copy in which that has been begun and seen through, with the plainest answers.

    Its decks are empty, so that no guess at a card counts for or against it.
    """
    there = state.copy()
    there.stack, there.chance = [_Curtain()], _SteadyLuck(luck)
    there.decks = {name: Deck((), deck.drawn) for name, deck in state.decks.items()}
    try:
        begin(there)
        rules.run(there)
        for _ in range(_MOST_ANSWERS):
            if len(there.stack) <= 1:
                break
            rules.apply(there, rules.legal(there)[0])
    except RunawayRule:  # playing it reports the rule
        return state
    return there
