"""Who wins: now, before the last change, and the difference."""

from game.core.names import counted, percent
from game.lab.chart_data import Bar
from game.lab.comparison import Comparison
from game.lab.statistics import Estimate, percent_range
from game.ui.kit import Box, Tip, Ui, mix
from game.ui.lab import plots
from game.ui.lab.shown_results import Baseline, ShownResults, Watcher, side_colour

_HEAD = 46
_FOOT = 22
_MOST_CHANGES = 12


def win_rates_height(shown: ShownResults) -> float:
    row, lines = (58, 2) if shown.comparison else (46, 1)
    return _HEAD + len(shown.wins.bars) * row + _FOOT * lines + 12


def draw_win_rates(
    ui: Ui, box: Box, shown: ShownResults, baseline: Baseline, watch: Watcher
) -> None:
    theme, chart, comparison = ui.theme, shown.wins, shown.comparison
    ui.panel(box)
    head, rest = box.inset(14, 8).cut_top(_HEAD - 14, 2)
    used = ui.heading(chart.title, head, 20)
    credit = head.cut_left(used, 12)[1]
    ui.text(shown.results.batch.credit, credit, 14, theme.dim, "body", "right")
    if comparison:
        foot, rest = rest.cut_bottom(_FOOT)
        _draw_changes(ui, foot, shown.changes)
    foot, rest = rest.cut_bottom(_FOOT, 2)
    ui.text(_footnote(shown), foot, 14, theme.bad if shown.failed else theme.dim, "body")
    for row, bar in zip(rest.rows(len(chart.bars)), chart.bars, strict=True):
        if comparison:
            shift, row = row.cut_right(104, 6)
            _draw_shift(ui, shift.inset(0, 3), comparison, bar, watch)
        if plots.Plotter(baseline, watch).spot(ui, row.inset(-4, 1), chart, bar):
            ui.rounded(row.inset(-4, 1), theme.raised, radius=6)
        _draw_row(ui, row, bar, baseline.before(chart, bar), shown.finished > 0)


def _footnote(shown: ShownResults) -> str:
    parts = [f"{shown.failed} failed"] if shown.failed else []
    if not shown.finished:
        return " · ".join([*parts, "No game has been finished yet"])
    parts.append(f"{counted(shown.finished, 'game')}, with 95% intervals")
    if shown.comparison:
        parts.append(f"change on {counted(shown.comparison.pairs, 'shared seed')}")
    return " · ".join(parts)


def _draw_changes(ui: Ui, box: Box, changes: list[str]) -> None:
    text = f"Changed: {'; '.join(changes)}" if changes else "Nothing differs from the last run"
    ui.text(text, box, 15, ui.theme.accent, "body")
    more = len(changes) - _MOST_CHANGES
    lines = [*changes[:_MOST_CHANGES], *[f"and {more} more"] * (more > 0)]
    ui.spot("changes", box, tip=Tip("Changed since the last run", "\n".join(lines)))


def _draw_row(ui: Ui, row: Box, bar: Bar, before: Bar | None, known: bool) -> None:
    theme, colour = ui.theme, side_colour(ui.theme, bar.side)
    line, rest = row.cut_top(26)
    mark, name = line.cut_left(16, 7)
    plots.draw_mark(ui, mark.centre, bar.side, 7.5)
    used = ui.text(bar.label, name, 17)
    value, track = rest.cut_top(14)[0].cut_right(62, 8)
    plots.draw_track(ui, track, bar.estimate if known else Estimate(0, 0, 0), colour)
    figure = Box(value.x, value.bottom - 32, value.w, 34)
    ui.text(bar.text if known else "…", figure, 24, colour, "heavy", "right")
    if known:
        room = Box(name.x + used, line.y, track.right - name.x - used, line.h)
        ui.text(percent_range(bar.estimate), room, 14, theme.dim, "body", "right")
    if before:
        old = Box(track.x, track.bottom + 4, track.w, 6)
        value_only = Estimate(before.estimate.value, 0, 0)
        plots.draw_track(ui, old, value_only, mix(colour, theme.panel, 0.5))
        was = Box(value.x - 4, old.y - 5, value.w + 4, 16)
        ui.text(f"was {before.text}", was, 14, theme.dim, "body", "right")


def _draw_shift(ui: Ui, box: Box, comparison: Comparison, bar: Bar, watch: Watcher) -> None:
    theme, shift, games = ui.theme, comparison.wins[bar.side], comparison.swung[bar.side]
    if not comparison.pairs:
        ui.rounded(box, theme.sunken, radius=6)
        return
    clear, interval = shift.excludes_zero, f"{_points(shift.low)} to {_points(shift.high)}"
    earlier = comparison.earlier[bar.side] / comparison.pairs
    verdict = "More than chance would explain." if clear else "Chance alone could explain it."
    tip = Tip(
        f"{bar.label}: {_points(shift.value)} points",
        f"From {percent(earlier)} to {percent(earlier + shift.value)}, on the "
        f"{counted(comparison.pairs, 'seed')} that both runs have played. "
        f"The 95% interval is {interval}. {verdict}",
        "Click to watch a game that swung this way" if games else "",
    )
    click = watch(games, f"Swung to {bar.label}") if games else None
    hot = ui.spot(f"shift:{bar.side}", box, click, tip=tip)
    ui.rounded(box, theme.raised if hot else theme.sunken, theme.accent if clear else None, 6)
    top, bottom = box.inset(4, 3).cut_top(26)
    ui.text(_points(shift.value), top, 21, theme.accent if clear else theme.dim, align="centre")
    ui.text(interval, bottom, 14, theme.dim, "body", "centre")


def _points(share: float) -> str:
    points = round(share * 100)
    return f"{points:+}".replace("-", "−") if points else "0"
