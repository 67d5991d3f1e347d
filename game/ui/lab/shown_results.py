"""Everything that the lab's panels show, worked out between frames."""

from collections.abc import Callable
from typing import Protocol

from game.lab import NOBODY, Results, chart_data
from game.lab.chart_data import Bar, Chart
from game.lab.comparison import changes, compare
from game.lab.event_counts import Key
from game.lab.explanation import Explanation
from game.lab.findings import no_findings
from game.lab.progress import clauses
from game.ui.kit import Colour, Theme

_NOBODY: Colour = (185, 178, 166)


class Watcher(Protocol):
    def __call__(self, games: tuple[int, ...], why: str, key: Key = ()) -> Callable[[], object]:
        """What a click does: shows those games, from the moment that the key is about."""


class ShownResults:
    """Results at one moment, while their games go on arriving."""

    def __init__(self, results: Results, previous: Results | None = None) -> None:
        self.results = results
        self.played = len(results.rows)
        self.finished = results.count()
        self.failed = self.played - self.finished
        self.wins = chart_data.wins(results, previous)
        self.sections = chart_data.sections(results, previous)
        self.explanation = Explanation(results)
        self.no_findings = no_findings(results)
        self.changes = changes(previous.batch, results.batch) if previous else []
        self.comparison = compare(previous, results) if previous else None


class Baseline:
    """The bars of the previous result, to show beside their namesakes."""

    def __init__(self, results: Results | None) -> None:
        self.results = results
        self._games = results and results.count()
        sections: list[list[Chart]] = (
            [[chart_data.wins(results)], *chart_data.sections(results).values()] if results else []
        )
        drawn = [chart for section in sections for chart in section]
        self._bars = {(c.title, b.label, b.side): b for c in drawn for b in chart_data.bars_of(c)}
        self.steps = {s.id: s for c in (clauses(results) if results else ()) for s in c.steps}

    def is_of(self, results: Results | None) -> bool:
        """As they now are: the previous run may still be catching up."""
        return results is self.results and self._games == (results and results.count())

    def before(self, chart: Chart, bar: Bar) -> Bar | None:
        return self._bars.get((chart.title, bar.label, bar.side))


def side_colour(theme: Theme, side: str) -> Colour:
    return _NOBODY if side == NOBODY else theme.side(side)
