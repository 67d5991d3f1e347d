"""Finds single small changes that bring a win rate to a target.

The rule set's levers race, by successive halving. Each round, every lever that is left plays at
the setting that its games so far point to, so one that overshoots is eased back by bisection.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from game import library
from game.core.balance import Lever, Setting
from game.core.errors import ContentError
from game.core.names import counted
from game.core.source import Changes
from game.lab.batch import Batch
from game.lab.results import Results
from game.lab.runner import Stop
from game.lab.statistics import Estimate
from game.lab.tuning import FEWEST_GAMES, NO_PLAN, fresh_batch, play_more
from game.lab.workers import Workers

USUAL_BUDGET = 1_000
MOST_SUGGESTIONS = 3

_BASELINE_SHARE = 0.08
_CONFIRMING_SHARE = 0.37
_ROUNDS = 5
_MOST_LEVERS = 20
"""For the usual budget. Past that, a lever's first games would be too few to tell anything."""
_NEAR = 0.05
_FULL_REACH = 0.4
"""How far from the target a scenario must be for a lever to start at its strongest setting."""
_LITTLE = 0.3
"""Of the way to the target."""
_MILDNESS = 0.005
"""What each step of a lever costs, so that the smaller of two changes that do as well wins."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    setting: Setting
    lever: Lever
    results: Results
    """Once it is a finalist, on fresh seeds: the games that chose it flatter it."""

    @property
    def is_printed(self) -> bool:
        return self.lever.house_mark is not None

    @property
    def changes(self) -> Changes:
        """For the file, where a printed value that is changed must be marked as house."""
        return {**self.setting.changes, **(self.lever.house_mark or {})}


class _Racer:
    """A lever, and the games that it has played at some of its settings."""

    def __init__(self, lever: Lever, search: "Balancing") -> None:
        self.lever, self._search = lever, search
        self.settings = list(lever.settings)
        self.tried: dict[str, Results] = {}
        """By the setting's text."""

    def next_results(self) -> Results | None:
        """Those to add games to. None if the scenario allows no setting of it."""
        while self.settings:
            setting = self.settings[self._next_step() - 1]
            if setting.text not in self.tried:
                batch = self._search.batch
                try:
                    source = library.changed(batch.source, setting.changes)
                except ContentError:  # An area may be full, for one.
                    self.settings.remove(setting)
                    continue
                self.tried[setting.text] = Results(replace(batch, source=source))
            return self.tried[setting.text]
        return None

    @property
    def record(self) -> list[tuple[Setting, Results]]:
        return [(each, self.tried[each.text]) for each in self.settings if each.text in self.tried]

    @property
    def best(self) -> Setting:
        return self.settings[self._best_step() - 1]

    @property
    def miss(self) -> float:
        """How far from the target it seems to get, allowing for luck."""
        return self._miss(self._best_step()) if self._steps else math.inf

    @property
    def promise(self) -> float:
        """As ``miss``, but less if a setting that is yet to be tried should do better."""
        short, over = self._bracket()
        return self.miss / 2 if over and over - short > 1 else self.miss

    @property
    def is_spent(self) -> bool:
        """Whether even its strongest setting surely goes only a little of the way."""
        search, results = self._search, self._steps.get(len(self.settings))
        if not results or self._bracket()[1] or self._best_step() < len(self.settings):
            return not self.settings
        rate, whole_way = search.rate(results), search.shortfall(search.baseline)
        at_best = min(abs(search.target - end) for end in (rate.low, rate.high))
        return not rate.holds(search.target) and at_best > (1 - _LITTLE) * whole_way

    @property
    def _steps(self) -> dict[int, Results]:
        """The settings that have finished a game, counted from 1."""
        numbered = enumerate((self.tried.get(each.text) for each in self.settings), 1)
        return {step: results for step, results in numbered if results and results.count()}

    def _miss(self, step: int) -> float:
        results = self._steps[step]
        luck = 0.25 / math.sqrt(results.count())
        return abs(self._search.shortfall(results)) + luck + _MILDNESS * step

    def _best_step(self) -> int:
        return min(self._steps, key=self._miss)

    def _bracket(self) -> tuple[int, int | None]:
        """The mildest step that reaches the target, after the one before it, which falls short."""
        short = 0
        for step, results in self._steps.items():
            if self._search.shortfall(results) <= 0:
                return short, step
            short = step
        return short, None

    def _next_step(self) -> int:
        last, search = len(self.settings), self._search
        if not self._steps:
            reach = abs(search.shortfall(search.baseline)) / _FULL_REACH
            return max(1, min(last, round(last * reach)))
        best, (short, over) = self._best_step(), self._bracket()
        if abs(search.shortfall(self._steps[best])) <= _NEAR:
            return best
        if over is None:
            return min(last, 2 * short) if short < last else best
        return (short + over) // 2 if over - short > 1 else best


class Balancing:
    def __init__(self, batch: Batch, side: str, target: float, keep_printed: bool = False) -> None:
        """The batch's games are the budget."""
        self.batch, self.side, self.target, self.keep_printed = batch, side, target, keep_printed
        self.baseline = Results(batch)
        """Of the scenario as it is."""
        self.tried: list[tuple[Setting, Results]] = []
        self.leaders: list[Suggestion] = []
        """The best so far: in the race, and then as finalists."""
        self._finalists: list[Suggestion] = []
        self.is_done = False
        self._is_racing = False
        self.played = 0
        self.stage = "Playing it as it is"

    @property
    def suggestions(self) -> list[Suggestion]:
        """The finalists that fresh games bear out, the nearest to the target first."""
        kept = [each for each in self._finalists if self._helps(each.results)]
        return sorted(kept, key=lambda each: abs(self.shortfall(each.results)))

    def rate(self, results: Results) -> Estimate:
        return results.rate(self.side)

    def holds_target(self, results: Results) -> bool:
        return bool(results.count()) and self.rate(results).holds(self.target)

    def shortfall(self, results: Results) -> float:
        """What is left of the way from the baseline to the target. Past it, less than 0."""
        return (self.target - self.rate(results).value) * (1 if self._needs_help else -1)

    @property
    def caveat(self) -> str:
        """What to know before heeding any suggestion."""
        if not self._is_racing:
            return ""
        if self.baseline.is_blind:
            return NO_PLAN
        return "It may need no change." if self.holds_target(self.baseline) else ""

    @property
    def excuse(self) -> str:
        """What to say when there is no suggestion."""
        if not self.is_done:
            return "It was stopped before any change was confirmed."
        if not self.baseline.count():
            return "No game of it can be finished."
        if self.holds_target(self.baseline):
            return "No single small change does better."
        others = ", or let it change printed values" if self.keep_printed else ""
        return f"No single small change brings it nearer the target. Try a larger one{others}."

    def verdict(self, suggestion: Suggestion) -> str:
        if self.holds_target(suggestion.results):
            return "on target"
        if abs(self.shortfall(suggestion.results)) <= 2 * _NEAR:
            return "near the target"
        return "not enough alone" if self.shortfall(suggestion.results) > 0 else "too much"

    def run(self, workers: Workers, stop: Stop, advance: Callable[[str], object]) -> None:
        """Calls ``advance`` with a caption after each game. Raises WorkersLost."""

        def play(field: Sequence[Results], share: float, stage: str) -> None:
            self.stage, games = stage, int(self.batch.games * share) // (len(field) or 1)
            for _ in play_more(workers, field, max(FEWEST_GAMES, games), stop):
                self.played += 1
                advance(stage)

        play([self.baseline], _BASELINE_SHARE, self.stage)
        self._is_racing = True
        racers = field = self._racers() if self.baseline.count() else []
        for number, size in enumerate(_field_sizes(len(racers)), 1):
            if stop():
                return
            field = sorted((r for r in field if not r.is_spent), key=lambda r: r.promise)[:size]
            playing = [results for racer in field if (results := racer.next_results())]
            share = (1 - _BASELINE_SHARE - _CONFIRMING_SHARE) / _ROUNDS
            play(playing, share, f"Round {number} of {_ROUNDS}: {counted(len(playing), 'change')}")
            self.tried = [pair for racer in racers for pair in racer.record]
            self.leaders = self._best_of(racers)
        if stop():
            return
        self.leaders = self._finalists = [
            replace(each, results=Results(fresh_batch(each.results.batch))) for each in self.leaders
        ]
        fresh = [each.results for each in self._finalists]
        share = _CONFIRMING_SHARE * len(fresh) / MOST_SUGGESTIONS
        play(fresh, share, "Confirming the best on fresh seeds")
        self.is_done = not stop()

    @property
    def _needs_help(self) -> bool:
        return self.rate(self.baseline).value <= self.target

    def _racers(self) -> list[_Racer]:
        rules, scenario = self.baseline.rules, self.batch.source.scenario
        levers = [
            lever
            for lever in rules.balance.levers(self.baseline.opening(), scenario)
            if lever.settings and (lever.favours == self.side) == self._needs_help
            if not (lever.house_mark and self.keep_printed)
        ]
        most = max(_MOST_LEVERS, _MOST_LEVERS * self.batch.games // USUAL_BUDGET)
        # Spread over the list, so that every kind of lever is among them.
        spacing = max(1.0, len(levers) / most)
        return [_Racer(levers[int(n * spacing)], self) for n in range(min(most, len(levers)))]

    def _helps(self, results: Results) -> bool:
        is_nearer = abs(self.shortfall(results)) < abs(self.shortfall(self.baseline)) - _NEAR
        return self.holds_target(results) or (is_nearer and results.count() > 0)

    def _best_of(self, racers: Sequence[_Racer]) -> list[Suggestion]:
        hopeful = (racer for racer in racers if racer.miss < math.inf and not racer.is_spent)
        ranked = sorted(hopeful, key=lambda racer: racer.miss)
        best = (Suggestion(each.best, each.lever, each.tried[each.best.text]) for each in ranked)
        return [each for each in best if self._helps(each.results)][:MOST_SUGGESTIONS]


def _field_sizes(levers: int) -> list[int]:
    """They shrink by one ratio, to one more than will be suggested."""
    last = min(levers, MOST_SUGGESTIONS + 1)
    ratio = (last / levers) ** (1 / (_ROUNDS - 1)) if levers else 0
    return [round(levers * ratio**number) for number in range(_ROUNDS)] if levers else []
