"""The cause in words, and a picture of how far each side gets and when."""

from game.core.names import percent
from game.lab.chart_data import labelled
from game.lab.event_counts import Measure
from game.lab.explanation import Explanation
from game.lab.findings import Finding
from game.lab.progress import NOTE, TITLE, Clause, Step
from game.ui.kit import Box, Scroll, Tip, Ui, mix
from game.ui.lab import plots
from game.ui.lab.shown_results import Baseline, ShownResults, Watcher, side_colour

_GAP = 14
_HEAD = 64
_LABEL = 186
_VALUE = 42
_INDENT = 20
_SIZE = 15


class WhyTab:
    def __init__(self, watch: Watcher) -> None:
        self._watch = watch
        self._scroll = Scroll()

    def draw(self, ui: Ui, box: Box, shown: ShownResults, baseline: Baseline) -> None:
        why, width = shown.explanation, box.w - 24
        words = [*why.causes, *why.influences]
        rows = sum(_row_height(ui, step) for clause in why.clauses for step in clause.steps)
        height = sum(_height(ui, finding, width) + _GAP for finding in words) + _HEAD + rows + _GAP
        height += plots.height_of(ui, why.deals) if why.deals else 0
        with ui.scrolling("why", box, self._scroll, height) as page:
            for finding in why.causes:
                page = self._draw_finding(ui, page, finding, words.index(finding), width)
            picture, page = page.cut_top(_HEAD + rows, _GAP)
            self._draw_progress(ui, picture, why, baseline)
            for finding in why.influences:
                page = self._draw_finding(ui, page, finding, words.index(finding), width)
            if why.deals:
                plots.Plotter(baseline, self._watch).draw(ui, page, why.deals)

    def _draw_finding(self, ui: Ui, page: Box, finding: Finding, number: int, width: float) -> Box:
        """Returns the room below it."""
        theme, (box, rest) = ui.theme, page.cut_top(_height(ui, finding, width), _GAP)
        click = self._watch(finding.games, finding.headline) if finding.games else None
        if ui.spot(f"finding:{number}", box, click) and click:
            ui.rounded(box, theme.raised, radius=6)
        colour = {"flaw": theme.bad, "doubt": theme.accent, "note": theme.edge}[finding.weight]
        ui.rounded(box._replace(w=3), colour, radius=1.5)
        text = Box(box.x + 12, box.y + 1, width, box.h)
        used = ui.paragraph(finding.headline, text, 17, face="bold")
        ui.paragraph(finding.text, text.moved(0, used + 2), _SIZE, theme.dim)
        return rest

    def _draw_progress(self, ui: Ui, box: Box, why: Explanation, baseline: Baseline) -> None:
        head, body = box.cut_top(_HEAD)
        title, rest = head.cut_top(26)
        ui.heading(TITLE, title, 18)
        note, axis = rest.cut_top(20)
        ui.text(NOTE, note, 14, ui.theme.dim, "body")
        turns = range(1, why.turns + 1)
        cells = _strip(axis).columns(why.turns)
        ui.text("Turn", axis._replace(w=_LABEL), 13, ui.theme.faint, "body", "right")
        for turn in labelled(turns):
            label = Box.around(cells[turn - 1].centre, 30, 16)
            ui.text(str(turn), label, 13, ui.theme.dim, "body", "centre")
        for clause in why.clauses:
            for step in clause.outline:
                row, body = body.cut_top(_row_height(ui, step))
                self._spot(ui, row, clause, step, baseline.steps.get(step.id))
                if step == why.sticking_point:
                    ui.rounded(row.inset(0, 1), None, ui.theme.accent, 5)
                _draw_step(ui, row, clause, step, why.turns)

    def _spot(self, ui: Ui, row: Box, clause: Clause, step: Step, before: Step | None) -> None:
        lines = [step.detail]
        lines += [f"Before the change: {percent(before.reached.value)}"] if before else []
        lines += [] if clause.planned else ["The bots have no plan for this."]
        key = (Measure.STEP, *step.id, str(step.usual_turn))
        click = self._watch(step.examples, step.label, key) if step.examples else None
        tip = Tip(step.label, "\n".join(lines), "Click to watch such a game" if click else "")
        if ui.spot(f"step:{step.id[0]}:{step.label}", row, click, tip=tip):
            ui.rounded(row.inset(0, 1), ui.theme.raised, radius=5)


def _height(ui: Ui, finding: Finding, width: float) -> float:
    headline = ui.height_of(finding.headline, width, 17, "bold")
    return headline + ui.height_of(finding.text, width, _SIZE) + 5


def _row_height(ui: Ui, step: Step) -> float:
    return (
        ui.height_of(step.label, _LABEL - _INDENT, _SIZE, "bold" if step.is_final else "body") + 10
    )


def _strip(row: Box) -> Box:
    return row.cut_left(_LABEL, 8)[1].cut_right(_VALUE, 8)[1]


def _draw_step(ui: Ui, row: Box, clause: Clause, step: Step, turns: int) -> None:
    """A column for each turn, as high as the share of games that had got so far by its end."""
    theme, colour = ui.theme, side_colour(ui.theme, clause.side)
    label = Box(row.x + _INDENT + 2, row.y + 5, _LABEL - _INDENT, row.h)
    if step.is_final:
        plots.draw_mark(ui, (row.x + 11, row.y + 15), clause.side, 6)
        ui.paragraph(step.label, label, _SIZE, face="bold")
    else:
        ui.paragraph(step.label, label, _SIZE, theme.dim)
        colour = mix(colour, theme.panel, 0.35)
    strip = _strip(row).centred(_strip(row).w, 21)
    ui.rounded(strip, theme.sunken, radius=3)
    for turn, cell in enumerate(strip.columns(turns, 1 if turns < 40 else 0), 1):
        if share := step.share_by(turn):
            ui.fill(cell.cut_bottom(max(1, cell.h * share))[0], colour)
    value = row.inset(4, 0).cut_right(_VALUE)[0]
    ui.text(percent(step.reached.value), value, _SIZE, align="right")
