"""A row for each game, and running sums of everything else.

Nothing here depends on the order in which games arrive.
"""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from game.core.balance import Needs
from game.core.ruleset import Objective, State
from game.lab import statistics
from game.lab.batch import NOBODY, WINNERS, Batch, Row
from game.lab.event_counts import Key, Measure
from game.lab.runner import Played
from game.lab.statistics import Estimate

EXAMPLES = 8


@dataclass(slots=True)
class Tally:
    """One count, summed over the games that had it."""

    games: int = 0
    total: int = 0
    squares: int = 0
    leaders: list[tuple[int, int]] = field(default_factory=list)
    """Minus the count and the number of the game, for those with the most."""

    def add(self, amount: int, number: int) -> None:
        self.games += 1
        self.total += amount
        self.squares += amount * amount
        insort(self.leaders, (-amount, number))
        del self.leaders[EXAMPLES:]

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            self.total + other.total,
            self.squares + other.squares,
            sorted(self.leaders + other.leaders)[:EXAMPLES],
        )

    @property
    def examples(self) -> tuple[int, ...]:
        """The numbers of the games that show it best."""
        return tuple(number for _, number in self.leaders)

    def mean(self, games: int) -> Estimate:
        return statistics.mean(self.total, self.squares, games)


class Results:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.rules = batch.rules
        self.names = {**self.rules.about.sides, NOBODY: "Nobody"}
        """What to call each of ``WINNERS``."""
        self.rows: list[Row] = []
        """In the order of their numbers, failed games too."""
        self._results: Counter[str] = Counter()
        self._tallies: defaultdict[Key, dict[Key, Tally]] = defaultdict(dict)
        """By winner and measure, and then by the rest of the key."""

    def add(self, played: Played) -> None:
        row = played.row
        insort(self.rows, row)
        self._results[row.result] += 1
        for key, amount in played.counts.items():
            tallies, rest = self._tallies[row.result, key[0]], key[1:]
            if rest not in tallies:
                tallies[rest] = Tally()
            tallies[rest].add(amount, row.number)

    def opening(self) -> State:
        """How a game began. At least one must have been finished."""
        state: State = self.rules.start(self.finished[0].seed)[0]
        return state

    @cached_property
    def objectives(self) -> list[tuple[Objective, bool]]:
        """As they stand in the ``opening``, each with whether the bots see a way to meet it."""
        state = self.opening()
        return list(
            zip(self.rules.objectives(state), self.rules.tactics.planned(state), strict=True)
        )

    @cached_property
    def needs(self) -> Mapping[int, Needs]:
        """What those take."""
        return self.rules.balance.needs(self.opening())

    @property
    def is_blind(self) -> bool:
        """Whether the bots have no plan for some clause, so that who wins proves nothing."""
        return bool(self.count()) and not all(planned for _, planned in self.objectives)

    @property
    def caption(self) -> str:
        """How many games there are, and who played them."""
        games, played = self.batch.games, len(self.rows)
        some = f"{played:,} of " if played < games else ""
        return f"{some}{games:,} {'games' if games > 1 else 'game'}, {self.batch.credit}"

    def called(self, winner: str) -> str:
        """Its name within a sentence."""
        return winner if winner == NOBODY else f"the {self.names[winner]}"

    @property
    def finished(self) -> list[Row]:
        return [row for row in self.rows if not row.failed]

    @property
    def failures(self) -> list[Row]:
        return [row for row in self.rows if row.failed]

    def count(self, result: str | None = None) -> int:
        """The games with that result, or else all that were played to an end."""
        return sum(self._results[each] for each in ([result] if result else WINNERS))

    def rate(self, winner: str) -> Estimate:
        return statistics.share(self._results[winner], self.count())

    def percent(self, winner: str) -> str:
        """Its rate in words, which add up with those of the others."""
        return statistics.percents([self._results[each] for each in WINNERS])[WINNERS.index(winner)]

    def missing(self, games: int | None = None) -> list[int]:
        """The numbers still to be played, of the whole batch or of that many games."""
        played, last = {row.number for row in self.rows}, games or self.batch.games
        return [number for number in range(1, last + 1) if number not in played]

    def row(self, number: int) -> Row:
        return next(row for row in self.rows if row.number == number)

    def tallies(self, measure: Measure, winner: str | None = None) -> dict[Key, Tally]:
        """By the rest of their keys, in order: over the games that one side won, or over all."""
        found: dict[Key, Tally] = {}
        for each in [winner] if winner else WINNERS:
            for key, tally in self._tallies.get((each, measure), {}).items():
                found[key] = found.get(key, Tally()) + tally
        return dict(sorted(found.items()))


def examples(rows: Iterable[Row]) -> tuple[int, ...]:
    return tuple(row.number for row in islice(rows, EXAMPLES))
