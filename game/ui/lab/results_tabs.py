"""The cause, the findings and the charts, a tab at a time."""

from collections import defaultdict
from functools import partial

from game.lab.chart_data import SECTIONS
from game.lab.findings import Finding
from game.ui.kit import Box, Scroll, Ui, widgets
from game.ui.lab import plots
from game.ui.lab.shown_results import Baseline, ShownResults, Watcher
from game.ui.lab.why_tab import WhyTab

WHY, FINDINGS = "Why", "Findings"

_GAP = 16
_TAG = 56
_SIZE = 16


class ResultsTabs:
    def __init__(self, watch: Watcher) -> None:
        self.tab = WHY
        self._why = WhyTab(watch)
        self._watch = watch
        self._scrolls: defaultdict[str, Scroll] = defaultdict(Scroll)

    def pointed_areas(self, ui: Ui, shown: ShownResults) -> tuple[str, ...]:
        """Those of the finding under the pointer."""
        why = shown.explanation
        findings = why.findings if self.tab == WHY else why.others
        found = (f.areas for n, f in enumerate(findings) if ui.hot == f"finding:{n}")
        return next(found, ())

    def draw(self, ui: Ui, box: Box, shown: ShownResults, baseline: Baseline) -> None:
        ui.panel(box)
        tabs, body = box.inset(10).cut_top(34, 8)
        names = {name: name for name in (WHY, FINDINGS, *SECTIONS)}
        widgets.choice(ui, "tab", tabs, names, self.tab, partial(setattr, self, "tab"), size=15)
        body = Box(body.x + 4, body.y, body.w, body.h)
        if self.tab == WHY and shown.explanation.clauses:
            self._why.draw(ui, body, shown, baseline)
        elif self.tab == FINDINGS and shown.explanation.others:
            self._draw_findings(ui, body, shown.explanation.others)
        elif charts := shown.sections.get(self.tab):
            heights = [plots.height_of(ui, chart) for chart in charts]
            total = sum(heights) + _GAP * (len(charts) - 1)
            with ui.scrolling("charts", body, self._scrolls[self.tab], total) as page:
                for chart, height in zip(charts, heights, strict=True):
                    cell, page = page.cut_top(height, _GAP)
                    plots.Plotter(baseline, self._watch).draw(ui, cell, chart)
        else:
            nothing = shown.no_findings if self.tab == FINDINGS else "Nothing to chart yet."
            ui.text(nothing, body, 17, ui.theme.dim, "italic", "centre")

    def _draw_findings(self, ui: Ui, box: Box, findings: list[Finding]) -> None:
        theme, width = ui.theme, box.w - _TAG - 36
        colours = {"flaw": theme.bad, "doubt": theme.accent, "note": theme.dim}
        foot, box = box.cut_bottom(20, 4)
        hint = "Point at a finding to see where; click it to watch a game"
        ui.text(hint, foot, 14, theme.dim, "italic", "centre")
        heights = [ui.height_of(finding.text, width, _SIZE) + 12 for finding in findings]
        with ui.scrolling("findings", box, self._scrolls[FINDINGS], sum(heights)) as page:
            for number, (finding, height) in enumerate(zip(findings, heights, strict=True)):
                row, page = page.cut_top(height)
                click = self._watch(finding.games, finding.text) if finding.games else None
                if ui.spot(f"finding:{number}", row, click) and (click or finding.areas):
                    ui.rounded(row, theme.raised, radius=6)
                tag = Box(row.x + 4, row.y + 7, _TAG, 19)
                ui.rounded(tag, theme.sunken, colours[finding.weight], 4)
                ui.text(finding.weight.upper(), tag, 13, colours[finding.weight], align="centre")
                ui.paragraph(finding.text, Box(tag.right + 10, row.y + 6, width, height), _SIZE)
