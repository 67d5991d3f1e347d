"""Bars, columns and lines. Each bar and point leads to the games behind it."""

from collections.abc import Collection
from dataclasses import replace

from game.core.names import percent
from game.lab import NOBODY
from game.lab.chart_data import Bar, Bars, Chart, Columns, Line, bars_of, labelled
from game.lab.statistics import Estimate
from game.ui.kit import Box, Colour, Point, Tip, Ui, clamp, faded, game_pieces, mix
from game.ui.lab.shown_results import Baseline, Watcher, side_colour

_HEAD = 50
_LABEL = 190
_PLOT = 150
_SHAPES: dict[str, game_pieces.Shape] = {
    "heroes": "circle",
    "overlord": "triangle",
    NOBODY: "square",
}


def height_of(ui: Ui, chart: Chart) -> float:
    return _HEAD + (sum(_row_heights(ui, chart)) if isinstance(chart, Bars) else _PLOT)


def _row_heights(ui: Ui, chart: Bars) -> list[float]:
    return [ui.height_of(bar.label, _LABEL, 15) + 7 for bar in chart.bars]


def draw_mark(ui: Ui, centre: Point, side: str, radius: float = 6.5) -> None:
    game_pieces.mark(ui, centre, radius, _SHAPES[side], side_colour(ui.theme, side))


def draw_track(ui: Ui, box: Box, estimate: Estimate, colour: Colour) -> None:
    """A bar from 0 to 1, with a whisker for its interval."""
    value, low, high = (box.x + box.w * clamp(part, 0, 1) for part in estimate)
    ui.rounded(box, ui.theme.sunken, radius=4)
    if value > box.x:
        with ui.clipped(box._replace(w=value - box.x)):
            ui.rounded(box, colour, radius=4)
    if high > low:
        y = box.centre[1]
        strokes = [Box(low, y - 0.75, high - low, 1.5)]
        strokes += [Box(x, y - 4, 1.5, 8) for x in (low, high - 1.5)]
        for rim, ink in ((-1.25, faded(ui.theme.sunken, 0.8)), (0, ui.theme.text)):
            for stroke in strokes:
                ui.fill(stroke.inset(rim), ink)


class Plotter:
    def __init__(self, baseline: Baseline, watch: Watcher) -> None:
        self._baseline = baseline
        self._watch = watch

    def draw(self, ui: Ui, box: Box, chart: Chart) -> None:
        title, rest = box.cut_top(26)
        ui.heading(chart.title, title, 18)
        note, body = rest.cut_top(20, 4)
        if self._baseline.results and not isinstance(chart, Columns):
            key, note = note.cut_right(54)
            game_pieces.mark(ui, (key.x + 6, key.centre[1]), 4.5, "wedge", ui.theme.text)
            ui.text("before", key, 14, ui.theme.dim, "body", "right")
        ui.text(chart.note, note, 14, ui.theme.dim, "body")
        if isinstance(chart, Bars):
            chart = replace(chart, most=max([chart.most, *self._earlier(chart)]))
            for height, bar in zip(_row_heights(ui, chart), chart.bars, strict=True):
                row, body = body.cut_top(height)
                self._draw_bar(ui, row, chart, bar)
        elif isinstance(chart, Columns):
            self._draw_columns(ui, body, chart)
        else:
            self._draw_line(ui, body, chart)

    def spot(self, ui: Ui, box: Box, chart: Chart, bar: Bar) -> bool:
        """The spot ``bar:TITLE:LABEL``."""
        before = self._baseline.before(chart, bar)
        text = bar.detail + (f"\nBefore the change: {before.text}" if before else "")
        note = "Click to watch such a game" if bar.games else ""
        click = (
            self._watch(bar.games, f"{chart.title}: {bar.label}", bar.key) if bar.games else None
        )
        name = f"bar:{chart.title}:{bar.label}"
        name += f":{bar.side}" * (name in ui.spots)
        return ui.spot(name, box, click, tip=Tip(bar.label, text, note))

    def _earlier(self, chart: Chart) -> list[float]:
        """The previous result's values, which the scale must have room for."""
        befores = (self._baseline.before(chart, bar) for bar in bars_of(chart))
        return [before.estimate.value for before in befores if before]

    def _draw_bar(self, ui: Ui, row: Box, chart: Bars, bar: Bar) -> None:
        theme = ui.theme
        if self.spot(ui, row, chart, bar):
            ui.rounded(row, theme.raised, radius=5)
        value, rest = row.inset(4, 0).cut_right(42, 6)
        if any(each.side for each in chart.bars):
            mark, rest = rest.cut_left(14, 6)
            if bar.side:
                draw_mark(ui, mark.centre, bar.side)
        label, track = rest.cut_left(_LABEL, 8)
        ui.paragraph(bar.label, label.inset(0, 3.5), 15)
        ui.text(bar.text, value, 15, align="right")
        track = track.centred(track.w, 13)
        draw_track(ui, track, bar.estimate.scaled(1 / chart.most), side_colour(theme, bar.side))
        if before := self._baseline.before(chart, bar):
            x = track.x + track.w * clamp(before.estimate.value / chart.most, 0, 1)
            game_pieces.mark(ui, (x, track.y - 2), 4.5, "wedge", theme.text)

    def _draw_columns(self, ui: Ui, box: Box, chart: Columns) -> None:
        for turn, cell in _draw_axis(ui, box, chart.stacks).items():
            top, stack = cell.bottom, chart.stacks[turn]
            for bar in stack:
                height = max(2, (cell.h - 20) * bar.estimate.value / chart.most)
                top -= height
                block = Box(cell.x + cell.w * 0.15, top, cell.w * 0.7, height)
                hot = self.spot(ui, block, chart, bar)
                colour = mix(side_colour(ui.theme, bar.side), ui.theme.text, 0.3 * hot)
                ui.fill(block._replace(h=height - 1), colour)
                if min(height, block.w) >= 16:
                    game_pieces.mark(ui, block.centre, 5, _SHAPES[bar.side], ui.theme.ink)
            if stack and turn in labelled(chart.stacks):
                total = percent(sum(bar.estimate.value for bar in stack))
                ui.text(total, Box.around((cell.centre[0], top - 10), 48, 18), 14, align="centre")

    def _draw_line(self, ui: Ui, box: Box, chart: Line) -> None:
        theme, (least, most) = ui.theme, chart.bounds(self._earlier(chart))
        cells = _draw_axis(ui, box, chart.points)

        def at(turn: int, value: float) -> Point:
            share = clamp((value - least) / (most - least), 0, 1)
            return (cells[turn].centre[0], cells[turn].bottom - cells[turn].h * share)

        values, lows, highs = (
            [at(turn, bar.estimate[part]) for turn, bar in chart.points.items()]
            for part in range(3)
        )
        earlier = [
            at(turn, before.estimate.value)
            for turn, bar in chart.points.items()
            if (before := self._baseline.before(chart, bar))
        ]
        if len(earlier) > 1:
            ui.line(earlier, theme.faint, 1.5)
        for point in earlier:
            game_pieces.mark(ui, point, 4, "wedge", theme.dim)
        if len(values) > 1:
            ui.polygon([*lows, *reversed(highs)], faded(theme.accent, 0.22))
            ui.line(values, theme.accent, 2.5)
        for (turn, bar), (x, y) in zip(chart.points.items(), values, strict=True):
            hot = self.spot(ui, cells[turn], chart, bar)
            ui.disc((x, y), 6.5 if hot else 4.5, theme.accent, theme.panel, 1)
            if turn in labelled(chart.points):
                ui.text(bar.text, Box.around((x, y - 14), 48, 18), 14, align="centre", outline=True)


def _draw_axis(ui: Ui, box: Box, turns: Collection[int]) -> dict[int, Box]:
    """Returns the room above each turn."""
    axis, plot = box.cut_bottom(22)
    ui.fill(axis._replace(h=1.2), ui.theme.edge)
    cells = dict(zip(turns, plot.columns(len(turns)), strict=True))
    for turn in labelled(turns):
        label = Box.around((cells[turn].centre[0], axis.centre[1] + 1), 40, 18)
        ui.text(str(turn), label, 14, ui.theme.dim, "body", "centre")
    return cells
