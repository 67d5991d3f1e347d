"""A heat map over the board, with its legend and the switches that choose it."""

from collections.abc import Callable, Mapping
from functools import partial

from game.lab import heat_maps
from game.lab.event_counts import BOTH, Key, Measure
from game.lab.heat_maps import SHADES, Cell, HeatMap
from game.lab.results import Results
from game.lab.statistics import figure
from game.ui.board import BoardView
from game.ui.kit import BLACK, WHITE, Action, Box, Tip, Ui, faded, widgets
from game.ui.lab.shown_results import Watcher

_NAME = 14


class HeatLayer:
    def __init__(self, watch: Watcher, changed: Action) -> None:
        self.measure = Measure.PRESENCE
        self.side = BOTH
        self.winner = ""
        self.map = HeatMap(self.measure, 0, {}, 0)
        self._before: HeatMap | None = None
        self._choices: list[tuple[str, str, Mapping[str, str]]] = []
        self._watch = watch
        self._changed = changed

    def read(self, results: Results, previous: Results | None) -> None:
        outcomes = heat_maps.outcome_choices(results)
        self.winner = self.winner if self.winner in outcomes else ""
        chosen = (self.measure, self.side, self.winner or None)
        self.map = heat_maps.heat_map(results, *chosen)
        self._before = heat_maps.heat_map(previous, *chosen) if previous else None
        self._choices = [
            ("measure", "Show", {measure: measure.capitalize() for measure in heat_maps.UNITS}),
            ("side", "Whose", heat_maps.side_choices(results)),
            ("winner", "Winner", outcomes),
        ]

    def draw(self, ui: Ui, view: BoardView, numbers: bool) -> None:
        ui.fill(view.box, faded(BLACK, 0.2))
        for area in view.board.areas:
            cell = self.map.cells.get((area,))
            if cell:
                view.highlight(ui, area, heat_maps.shade(cell.heat), cell.opacity, 1)
            else:
                view.highlight(ui, area, BLACK, 0.35, 1)
            if self.measure is not Measure.ROUTES:
                click, tip = self._behind(view, (area,), cell)
                if view.area_spot(ui, area, click, tip=tip):
                    view.highlight(ui, area, WHITE, 0, 3)
        for place, cell in self.map.cells.items():
            if len(place) == 2:
                self._draw_route(ui, view, place, cell)
        if numbers:
            self._draw_numbers(ui, view)

    def _draw_numbers(self, ui: Ui, view: BoardView) -> None:
        for area in view.board.areas if self.measure is not Measure.ROUTES else ():
            x, y = view.to_screen(heat_maps.course(view.board, (area,))[0])
            lines = heat_maps.name_lines(
                view.board, area, lambda s: ui.width_of(s, _NAME) / view.scale
            )
            top = y + 23 * ((area,) in self.map.cells)
            for number, line in enumerate(lines):
                box = Box.around((x, top + 15 * number), view.box.w, 18)
                ui.text(line, box, _NAME, align="centre", outline=True)
        for place, cell in self.map.numbered.items():
            middle = view.to_screen(heat_maps.course(view.board, place)[len(place) - 1])
            size = 17 if len(place) == 1 else 14
            widgets.pill(ui, middle, figure(cell.value), heat_maps.shade(cell.heat), size)

    def draw_panel(self, ui: Ui, box: Box) -> None:
        gap = 12
        ui.panel(box)
        legend, row = box.inset(12, 6).cut_top(24)
        self._draw_legend(ui, legend.inset(4, 0))
        unit = (row.w - gap * 2) / sum(len(options) for *_, options in self._choices)
        for name, caption, options in self._choices:
            cell, row = row.cut_left(unit * len(options), gap)
            label, cell = cell.cut_top(20)
            ui.text(caption, label.moved(4, 0), 14, ui.theme.dim, "body")
            pick = partial(self._choose, name)
            widgets.choice(ui, name, cell.inset(0, 1), options, getattr(self, name), pick, size=15)

    def _draw_legend(self, ui: Ui, box: Box) -> None:
        ui.spot("legend", box, tip=heat_maps.MEANINGS[self.measure])
        used = ui.text(self.map.legend, box, 15)
        if self.map.cells:
            least, scale = box.cut_left(used, 18)[1].cut_left(10, 5)
            ramp, most = scale.cut_left(min(220, scale.w - 50), 8)
            ui.text("0", least, 15)
            ui.text(figure(self.map.most), most, 15)
            for step, cell in enumerate(ramp.inset(0, 6).columns(SHADES + 1)):
                ui.fill(cell.inset(-0.5, 0), heat_maps.shade(step / SHADES))

    def _choose(self, name: str, option: str) -> None:
        setattr(self, name, option)
        self._changed()

    def _draw_route(self, ui: Ui, view: BoardView, place: Key, cell: Cell) -> None:
        start, border, end = map(view.to_screen, heat_maps.course(view.board, place))
        click, tip = self._behind(view, place, cell)
        hot = ui.spot(f"route:{':'.join(place)}", Box.around(border, 34), click, tip=tip)
        colour, thickness = WHITE if hot else heat_maps.shade(cell.heat), 3 + round(10 * cell.heat)
        ui.line([start, border, end], colour, thickness)
        for hub in (start, end):
            ui.disc(hub, thickness / 2 + 2, colour, BLACK, 1)

    def _behind(
        self, view: BoardView, place: Key, cell: Cell | None
    ) -> tuple[Action | None, Callable[[], Tip]]:
        name = heat_maps.place_name(view.board, place)

        def tip() -> Tip:
            text = cell.detail if cell else f"0 {heat_maps.UNITS[self.measure]}."
            if self._before:
                before = self._before.cells.get(place)
                text += f"\nBefore the change: {figure(before.value if before else 0)}"
            return Tip(name, text, "Click to watch such a game" if cell else "")

        why, key = f"{self.measure.capitalize()}: {name}", (self.measure, self.side, *place)
        return (self._watch(cell.games, why, key) if cell else None), tip
