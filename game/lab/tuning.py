"""Finds the values that bring a win rate closest to a target, by successive halving."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from game import library
from game.core.chance import derive_seed
from game.lab.batch import Batch
from game.lab.results import Results
from game.lab.runner import Stop
from game.lab.statistics import Estimate
from game.lab.workers import Workers

NO_PLAN = "The bots have no plan for a clause of victory, so this may mislead."
USUAL_GAMES = 1_200
FEWEST_GAMES = 10
"""For a candidate in a round, however small the budget."""

_CONFIRMING_SHARE = 4
_SEEDS = 10**9


@dataclass(slots=True)
class Candidate:
    values: dict[str, str]
    results: Results

    @property
    def name(self) -> str:
        return " ".join(f"{path}={value}" for path, value in self.values.items())


class Tuning:
    def __init__(
        self, batch: Batch, choices: Mapping[str, Sequence[str]], side: str, target: float
    ) -> None:
        """The batch's games are the budget. Raises ContentError for a value that cannot be."""
        self.batch = batch
        self.side = side
        self.target = target
        self.candidates = [
            Candidate(values, Results(replace(batch, source=library.changed(batch.source, values))))
            for picks in itertools.product(*choices.values())
            for values in [dict(zip(choices, picks, strict=True))]
        ]
        self.pick: Candidate | None = None
        self.confirmation: Results | None = None
        """The pick on fresh seeds: its own games flatter it, as it was chosen for them."""
        self.is_pointless = False
        """Whether, seed for seed, the side won or lost alike with every candidate."""
        self._confirming = max(FEWEST_GAMES, batch.games // _CONFIRMING_SHARE)
        self._rounds = _rounds(len(self.candidates), batch.games - self._confirming)

    @property
    def games(self) -> int:
        """How many it will play."""
        return sum(field * games for field, games in self._rounds) + self._confirming

    def rate(self, candidate: Candidate) -> Estimate:
        return candidate.results.rate(self.side)

    @property
    def on_target(self) -> bool:
        """Whether the fresh games are consistent with the target."""
        fresh = self.confirmation
        return bool(fresh and fresh.count() and fresh.rate(self.side).holds(self.target))

    def _all_agree(self) -> bool:
        games = [
            (r.number, r.result == self.side) for c in self.candidates for r in c.results.finished
        ]
        return len(set(games)) == len(dict(games)) < len(games)

    def run(self, workers: Workers, stop: Stop, advance: Callable[[str], object]) -> None:
        """Calls ``advance`` with a caption after each game. Raises WorkersLost."""

        field = self.candidates
        for number, (size, games) in enumerate(self._rounds, 1):
            field = sorted(field, key=self._miss)[:size]
            for place in play_more(workers, [each.results for each in field], games, stop):
                advance(f"round {number}: {field[place].name}")
        self.is_pointless = not stop() and self._all_agree()
        if stop() or self.is_pointless:
            return
        self.pick = min(field, key=self._miss)
        self.confirmation = Results(fresh_batch(self.pick.results.batch))
        for _ in play_more(workers, [self.confirmation], self._confirming, stop):
            advance(f"confirming {self.pick.name}")

    def _miss(self, candidate: Candidate) -> float:
        """One that has finished no game is worse than any."""
        return abs(self.rate(candidate).value - self.target) if candidate.results.count() else 2


def play_more(workers: Workers, field: Sequence[Results], games: int, stop: Stop) -> Iterator[int]:
    """Adds that many games to each of the results. After each game, yields the place of its own."""
    orders = [(r.batch, range(len(r.rows) + 1, len(r.rows) + 1 + games)) for r in field]
    for place, played in workers.play_all(orders, stop):
        field[place].add(played)
        yield place


def fresh_batch(batch: Batch) -> Batch:
    """On other seeds, to confirm what was chosen on its own."""
    return replace(batch, seed=derive_seed(batch.seed, "confirmation") % _SEEDS)


def _rounds(candidates: int, budget: int) -> list[tuple[int, int]]:
    """How many play in each round, and how many games each. Every round costs about the same."""
    fields = []
    while candidates > 1:
        fields.append(candidates)
        candidates = (candidates + 1) // 2
    return [(field, max(FEWEST_GAMES, budget // len(fields) // field)) for field in fields]
