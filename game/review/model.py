"""The heroes' chance in a position, by a logistic fit to playouts of the scenario at hand."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.game import Game
from game.review.playouts import HEROES

Features = dict[str, float]
Floats = NDArray[np.float64]

_TRUST = 1.0
"""The weight that the bots' evaluation starts with, in logits for a standard deviation."""
_RIDGE = 10.0
_LAMBDA = 0.75
_ROUNDS = 8
_FURTHEST = 4.0
"""Standard deviations. A person reaches positions that no veteran does."""


def features(game: Game[Any]) -> Features:
    """What any rule set can say of a position that is not over."""
    rules, state = game.rules, game.state
    tactics = rules.tactics
    prospects = tactics.prospects(state, HEROES)
    found: Features = {
        "evaluation": tactics.evaluate(state, HEROES) + prospects,
        "prospects": prospects,
        "turn": state.turn,
        "to move": state.seat == HEROES,
    }
    found |= {f"gauge {name}": value for name, value in rules.gauges(state).items()}
    for number, clause in enumerate(rules.objectives(state)):
        found[f"clause {number}"] = clause.met
        found[f"count {number}"] = clause.have
        found[f"milestones {number}"] = sum(done for _, done in clause.milestones)
    lives: Counter[str] = Counter()
    for piece in rules.pieces(state):
        lives[f"life {piece.group}"] += piece.life if piece.area else 0
    return found | lives


class Trail(NamedTuple):
    """A playout, as the model learns from it."""

    positions: Sequence[Features]
    """Where it began, and where each later turn did."""
    won: bool


class Model:
    def __init__(self, trails: Sequence[Trail], familiar: Sequence[Features]) -> None:
        """With no trails, it only trusts the bots' evaluation, scaled to the familiar positions."""
        seen = [*familiar, *(position for trail in trails for position in trail.positions)]
        self._names = sorted({name for position in seen for name in position})
        table = self._table(seen)
        self._mean = table.mean(axis=0)
        spread = table.std(axis=0)
        self._spread = np.where(spread > 1e-9, spread, np.inf)
        self._weights = np.array([_TRUST * (name == "evaluation") for name in self._names] + [0.0])
        self.returns: list[float] = []
        """What each trail says of the position where it began."""
        if trails:
            self._fit(trails, self._scaled(table[len(familiar) :]))

    def of(self, position: Features) -> float:
        return float(_logistic(self._scaled(self._table([position])) @ self._weights)[0])

    def chance(self, game: Game[Any]) -> float:
        return float(game.outcome.winner == HEROES) if game.outcome else self.of(features(game))

    def _table(self, positions: Sequence[Features]) -> Floats:
        return np.array([[each.get(name, 0) for name in self._names] for each in positions], float)

    def _scaled(self, table: Floats) -> Floats:
        standard = np.clip((table - self._mean) / self._spread, -_FURTHEST, _FURTHEST)
        return np.hstack([standard, np.ones((len(table), 1))])

    def _fit(self, trails: Sequence[Trail], table: Floats) -> None:
        """Ridge regression by Newton's method, on TD(lambda) returns.

        One game's result says little of its first turns, so each position also learns from the
        model's view of those that followed it.
        """
        prior = self._weights
        ridge = _RIDGE * np.eye(len(prior))
        starts = np.cumsum([0, *(len(trail.positions) for trail in trails)])
        targets = np.repeat([float(trail.won) for trail in trails], np.diff(starts))
        for _ in range(_ROUNDS):
            chances = _logistic(table @ self._weights)
            slope = table.T @ (targets - chances) - ridge @ (self._weights - prior)
            curvature = (table.T * np.maximum(chances * (1 - chances), 0.05)) @ table + ridge
            self._weights = self._weights + np.linalg.solve(curvature, slope)
            chances = _logistic(table @ self._weights)
            for start, end in pairwise(starts):
                for row in range(end - 2, start - 1, -1):
                    targets[row] = _LAMBDA * targets[row + 1] + (1 - _LAMBDA) * chances[row + 1]
        self.returns = targets[starts[:-1]].tolist()


def _logistic(logits: Floats) -> Floats:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)
