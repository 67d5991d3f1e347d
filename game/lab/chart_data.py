"""What the charts show. The window and the report each draw these in their own way."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.names import counted, percent
from game.lab.batch import NOBODY, WINNERS, Row
from game.lab.event_counts import GAUGE_SCALE, Key, Measure
from game.lab.results import Results, Tally, examples
from game.lab.statistics import Estimate, figure, percent_range, percents, share

SECTIONS = ("Endings", "Turns", "Damage", "Use")

_MOST_ENDINGS = 10
_MOST_LABELS = 12
_FEWEST_FOR_A_POINT = 5
_PLURALS = {"point of interest": "points of interest"}


class Bar(NamedTuple):
    label: str
    estimate: Estimate
    text: str
    """The value, in words."""
    detail: str
    games: tuple[int, ...]
    """The numbers of some games behind it."""
    side: str = ""
    """One of ``WINNERS``, if it belongs to one."""
    key: Key = ()
    """The count that it shows, if it shows one."""


@dataclass(frozen=True, slots=True)
class Bars:
    title: str
    note: str
    bars: list[Bar]
    most: float = 1


@dataclass(frozen=True, slots=True)
class Columns:
    """A stack of bars for each turn."""

    title: str
    note: str
    stacks: dict[int, list[Bar]]

    @property
    def most(self) -> float:
        return max(sum(bar.estimate.value for bar in stack) for stack in self.stacks.values())


@dataclass(frozen=True, slots=True)
class Line:
    """A mean for each turn."""

    title: str
    note: str
    points: dict[int, Bar]

    def bounds(self, others: Iterable[float] = ()) -> tuple[float, float]:
        """Wide enough for its own means and those others."""
        values = [*(point.estimate.value for point in self.points.values()), *others]
        return min(0, *values) * 1.25, max(1, *values) * 1.25


Chart = Bars | Columns | Line


def plural(kind: str) -> str:
    return _PLURALS.get(kind, f"{kind}s")


def bars_of(chart: Chart) -> list[Bar]:
    if isinstance(chart, Bars):
        return chart.bars
    if isinstance(chart, Line):
        return list(chart.points.values())
    return [bar for stack in chart.stacks.values() for bar in stack]


def labelled(turns: Collection[int]) -> list[int]:
    """The turns whose figures there is room to write."""
    return list(turns)[:: math.ceil(len(turns) / _MOST_LABELS)]


def sections(results: Results, previous: Results | None = None) -> dict[str, list[Chart]]:
    """Empty until a game has been played to its end."""
    if not results.count():
        return {}
    endings: list[Chart] = [_endings(results, previous), _lengths(results)]
    damage: list[Chart] = [_damage(results, Measure.DEALT), _damage(results, Measure.TAKEN)]
    return dict(zip(SECTIONS, (endings, _gauges(results), damage, _uses(results)), strict=True))


def wins(results: Results, previous: Results | None = None) -> Bars:
    """Nobody has a bar only if it has a game, or had one before."""
    drawn = results.count(NOBODY) or (previous and previous.count(NOBODY))
    bars = [
        _share_of(results.names[winner], [r for r in results.rows if r.result == winner], results)
        ._replace(side=winner, text=results.percent(winner))
        for winner in WINNERS
        if drawn or winner != NOBODY
    ]  # fmt: skip
    return Bars("Who wins", "Share of games, with its 95% interval", bars)


def _share_of(label: str, rows: list[Row], results: Results) -> Bar:
    side = rows[0].result if rows else ""
    return _share_bar(label, len(rows), results.count(), examples(rows))._replace(side=side)


def _share_bar(label: str, hits: int, total: int, games: tuple[int, ...]) -> Bar:
    estimate = share(hits, total)
    detail = f"{hits:,} of {counted(total, 'game')} (95% interval: {percent_range(estimate)})"
    return Bar(label, estimate, percent(estimate.value), detail, games)


def _mean_bar(label: str, estimate: Estimate, tally: Tally, over: str) -> Bar:
    interval = f"{figure(estimate.low)} to {figure(estimate.high)}"
    detail = f"{figure(estimate.value)} on average over {over} (95% interval: {interval})"
    return Bar(label, estimate, figure(estimate.value), detail, tally.examples)


def _endings(results: Results, previous: Results | None = None) -> Bars:
    """One that the previous result had is shown even if it has died out."""
    endings: defaultdict[Key, list[Row]] = defaultdict(list)
    for row in results.finished:
        endings[row.result, row.reason].append(row)
    commonest = sorted(endings.values(), key=len, reverse=True)
    bars = [_share_of(rows[0].reason, rows, results) for rows in commonest[:_MOST_ENDINGS]]
    if rare := [row for rows in commonest[_MOST_ENDINGS:] for row in rows]:
        bars.append(_share_of("Other endings", rare, results)._replace(side=""))
    elif previous:
        gone = (b for b in _endings(previous).bars if b.side and (b.side, b.label) not in endings)
        bars += [_share_of(bar.label, [], results)._replace(side=bar.side) for bar in gone]
    texts = percents([round(bar.estimate.value * results.count()) for bar in bars])
    bars = [bar._replace(text=text) for bar, text in zip(bars, texts, strict=True)]
    return Bars("How games end", "Share of games, marked by the winner", bars)


def _lengths(results: Results) -> Columns:
    ended: defaultdict[tuple[int, str], list[Row]] = defaultdict(list)
    for row in results.finished:
        ended[row.turns, row.result].append(row)
    limit, turns = results.rules.about.turns, [turn for turn, _ in ended]
    first, last = (1, max(limit, *turns)) if limit else (min(turns), max(turns))
    stacks = {
        turn: [
            _share_of(f"Won by {results.called(winner)} on turn {turn}", rows, results)
            for winner in WINNERS
            if (rows := ended.get((turn, winner)))
        ]
        for turn in range(first, last + 1)
    }
    return Columns("When games end", "Share of games, by last turn and winner", stacks)


def _gauges(results: Results) -> list[Chart]:
    lines: defaultdict[str, dict[int, Bar]] = defaultdict(dict)
    for (name, turn), tally in results.tallies(Measure.GAUGE).items():
        if tally.games < min(_FEWEST_FOR_A_POINT, results.count()):
            continue
        estimate = tally.mean(tally.games).scaled(1 / GAUGE_SCALE)
        over = f"the {counted(tally.games, 'game')} that got so far"
        bar = _mean_bar(f"{name}, turn {turn}", estimate, tally, over)
        lines[name][int(turn)] = bar._replace(key=(Measure.GAUGE, name, turn))
    note = "Mean at the end of each turn, with its 95% interval"
    order = list(results.rules.gauges(results.opening()))
    names = sorted(lines, key=lambda name: order.index(name) if name in order else len(order))
    return [Line(name, note, dict(sorted(lines[name].items()))) for name in names]


def _damage(results: Results, measure: Measure) -> Bars:
    tallies, games, bars = results.tallies(measure), results.count(), []
    for side, group in results.tallies(Measure.FIELDED):
        tally = tallies.get((side, group), Tally())
        bar = _mean_bar(group, tally.mean(games), tally, counted(games, "game"))
        bars.append(bar._replace(side=side, key=(measure, side, group)))
    bars.sort(key=lambda bar: (bar.side, -bar.estimate.value))
    most = max((bar.estimate.value for bar in bars), default=0) * 1.2 or 1
    return Bars(f"Damage {measure}", "Mean wounds per game, by unit", bars, most)


def _uses(results: Results) -> list[Chart]:
    tallies = results.tallies(Measure.USES)
    charts: list[Chart] = []
    for kind, names in results.rules.features().items():
        bars = []
        for key, name in names.items():
            tally = tallies.get((kind, key), Tally())
            bar = _share_bar(name, tally.games, results.count(), tally.examples)
            if tally.total > tally.games:
                often = f"{figure(tally.total / tally.games)} times in each, on average"
                bar = bar._replace(detail=f"{bar.detail}, and {often}")
            bars.append(bar._replace(key=(Measure.USES, kind, key)))
        bars.sort(key=lambda bar: -bar.estimate.value)
        charts.append(Bars(plural(kind).capitalize(), "Share of games that use each", bars))
    return charts
