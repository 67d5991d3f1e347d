"""The heroes' chance at the start of each turn, from playouts that begin there.

An estimate draws on playouts from its own position and from the opening, never from a later
position, so it is a forecast and owes nothing to how the game really ended.
"""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from game.core.chance import derive_seed
from game.core.game import Game
from game.core.timeline import Timeline
from game.review.findings import Estimate, Tally
from game.review.model import Model, Trail, features
from game.review.playouts import HEROES, Playout, guessed

_MODEL_WEIGHT = 5
"""How many playouts from a position the model's view of it counts as."""
_MOST_PLAYOUTS = 40
_OPENING_SHARE = 0.35
"""Of the commands. Every estimate's model is fitted to the playouts from the opening."""


class Playouts:
    """Those from one position."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self.features = features(guessed(game, HEROES, 0))
        self.trails: list[Trail] = []
        self.lengths: list[int] = []

    def extend(self, commands: float) -> Iterator[None]:
        """Play more, until they add up to that many commands."""
        while sum(self.lengths) < commands and len(self.trails) < _MOST_PLAYOUTS:
            seed = derive_seed("chances", self._game.step_count, len(self.trails))
            playout = Playout(self._game, HEROES, seed)
            passed = [self.features, *map(features, playout.turns())]
            self.trails.append(Trail(passed, playout.winner == HEROES))
            self.lengths.append(playout.length)
            yield


class Chances:
    def __init__(self, timeline: Timeline, commands: int) -> None:
        """All its playouts will add up to about that many commands."""
        self._timeline, self._commands = timeline, commands
        games = {n: timeline.at(n) for n in sorted({0, *timeline.turns, timeline.last})}
        self.playouts = {n: Playouts(game) for n, game in games.items() if game.seat}
        """For each position that gets an estimate, unless the game is over there."""
        self._tallies: dict[int, Tally] = {}

    def add_tallies(self, tallies: Mapping[int, Tally]) -> None:
        """Games that a moment played from some positions, which then get estimates too."""
        self._tallies.update(tallies)

    def play_out(self, share: float = 1, only: int | None = None) -> Iterator[None]:
        """Spend up to a share of the commands, on every position or on what one position needs.

        It pauses after each playout.
        """
        if not self.playouts:
            return
        opening, later = self.playouts[0], list(self.playouts)[1:]
        yield from opening.extend(share * self._commands * _OPENING_SHARE)
        # A very long game cannot afford a playout from every turn, which lasts half a game.
        budget = self._commands * (1 - _OPENING_SHARE)
        stride = math.ceil(len(later) * opening.lengths[0] / 2 / budget)
        chosen = later[:: max(1, stride)]
        for position in chosen:
            if only in (None, position):
                yield from self.playouts[position].extend(share * budget / len(chosen))

    def model(self) -> Model:
        """Fitted to all the playouts."""
        everything = self.playouts.values()
        trails = [trail for each in everything for trail in each.trails]
        return Model(trails, [each.features for each in everything])

    def forecast(self, position: int) -> Tally:
        opening, own = self.playouts[0], self.playouts[position]
        if opening.trails:
            trails = opening.trails + own.trails if position else own.trails
            model = Model(trails, [own.features])
        else:  # The first picture has no playout to tell it how far positions usually differ.
            model = self.model()
        returns = model.returns[len(model.returns) - len(own.trails) :]
        won = _MODEL_WEIGHT * model.of(own.features) + sum(returns)
        return Tally(won, _MODEL_WEIGHT + len(returns))

    def estimates(self) -> tuple[Estimate, ...]:
        timeline = self._timeline
        found = {position: self.forecast(position) for position in self.playouts}
        if timeline.outcome:
            found[timeline.last] = Tally.certain(timeline.outcome.winner)
        for position, (won, games) in self._tallies.items():
            also = found.get(position, Tally(0.5, 1))
            found[position] = Tally(won + also.won, games + also.games)
        return tuple(
            Estimate(position, timeline.at(position).state.turn, round(won / games, 3))
            for position, (won, games) in sorted(found.items())
        )
