"""A game's history, replayed once, with every position within reach."""

from collections.abc import Iterator
from typing import Any

from game.core.events import Event, TurnBegan
from game.core.game import Game, ReplayMismatch


class Timeline:
    """Position ``n`` is the one after ``n`` steps, so ``steps[n]`` is what was done in it."""

    def __init__(self, game: Game[Any]) -> None:
        self.rules = game.rules
        self.events: list[list[Event]] = []
        """For each position, the events of the step that led to it."""
        self.mismatch: ReplayMismatch | None = None
        """Why it ends early, if it does."""
        try:
            for moment, events in game.replay():
                self.game = moment.copy()
                """The game after the last step that replays."""
                self.events.append(events)
        except ReplayMismatch as mismatch:
            self.mismatch = mismatch
        self.steps = self.game.history
        self.outcome = self.game.outcome
        self.turns = {
            number: event
            for number, events in enumerate(self.events)
            for event in events
            if isinstance(event, TurnBegan)
        }
        """The positions at which a side's turn has just begun."""

    @property
    def last(self) -> int:
        return len(self.steps)

    def at(self, position: int) -> Game[Any]:
        return self.game.at(position)

    def between(self, start: int, end: int) -> list[Event]:
        """What happened on the way from one position to another."""
        return [event for events in self.events[start + 1 : end + 1] for event in events]

    def turn_end(self, position: int) -> int:
        """The first later position that is in another turn, or else the last."""
        return min((start for start in self.turns if start > position), default=self.last)

    def won_in_turn(self, position: int, seat: str) -> bool:
        """Whether that seat won before the turn was out."""
        won = self.outcome is not None and self.outcome.winner == seat
        return won and self.turn_end(position) == self.last

    def stretches(self) -> Iterator[range]:
        """The runs of steps that one seat made in one turn, learning nothing in between."""
        start = 0
        for end, step in enumerate(self.steps, 1):
            goes_on = end < self.last and self.steps[end].seat == step.seat
            if step.revealed or end in self.turns or not goes_on:
                yield range(start, end)
                start = end
