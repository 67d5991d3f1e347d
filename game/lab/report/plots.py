"""The charts, as HTML and SVG."""

from collections.abc import Collection, Iterator, Mapping
from xml.etree.ElementTree import Element

from game.core.names import percent
from game.lab.chart_data import Bar, Bars, Chart, Columns, Line, labelled
from game.lab.explanation import Explanation
from game.lab.progress import NOTE, TITLE
from game.lab.report.markup import points, tag

_WIDTH, _HEIGHT = 520, 190
_TOP, _FLOOR = 22, 166
_WIDEST_COLUMN = 70


def card(chart: Chart, names: Mapping[str, str]) -> Element:
    if isinstance(chart, Bars):
        body = [_bar(bar, chart.most) for bar in chart.bars]
    elif isinstance(chart, Columns):
        sides = {bar.side for stack in chart.stacks.values() for bar in stack}
        marks = (tag(f"span.mark.{side}", name) for side, name in names.items() if side in sides)
        body = [_plot(chart.stacks, _columns(chart)), tag("p.key", *marks)]
    else:
        body = [_plot(chart.points, _line(chart))]
    return tag("div.card", tag("h3", chart.title), tag("p.note", chart.note), *body)


def progress(why: Explanation) -> Element:
    """A column for each turn, as high as the share of games that had got so far by its end."""
    turns = range(1, why.turns + 1)
    axis = (tag("span", str(turn) if turn in labelled(turns) else "") for turn in turns)
    rows = [tag("div.step.axis", tag("span", "Turn"), tag("div", *axis))]
    for clause in why.clauses:
        for step in clause.outline:
            label = step.label + (" (no plan)" if step.is_final and not clause.planned else "")
            columns = (tag("i", style=f"height:{step.share_by(turn):.1%}") for turn in turns)
            cells = (
                tag(f"span.mark.{clause.side}" if step.is_final else "span.milestone", label),
                tag("div.strip", *columns),
                tag("b", percent(step.reached.value)),
            )
            stuck = "stuck" if step == why.sticking_point else ""
            rows.append(tag(f"div.step.{clause.side}.{stuck}", *cells, title=step.detail))
    return tag("div.card.progress", tag("h3", TITLE), tag("p.note", NOTE), *rows)


def track(bar: Bar, most: float) -> Element:
    """The bar itself, with a whisker for its interval."""
    value, low, high = (min(1, max(0, part / most)) for part in bar.estimate)
    whisker = [tag("u", style=f"left:{low:.1%};width:{high - low:.1%}")] if high > low else []
    return tag("div.track", tag("i", style=f"width:{value:.1%}"), *whisker)


def _bar(bar: Bar, most: float) -> Element:
    label = tag(f"span.mark.{bar.side}" if bar.side else "span", bar.label)
    return tag(f"div.bar.{bar.side}", label, track(bar, most), tag("b", bar.text), title=bar.detail)


def _middles(turns: Collection[int]) -> dict[int, float]:
    return {turn: (place + 0.5) * _WIDTH / len(turns) for place, turn in enumerate(turns)}


def _plot(turns: Collection[int], marks: Iterator[Element]) -> Element:
    middles = _middles(turns)
    axis = [tag("text", str(turn), x=middles[turn], y=_HEIGHT - 6) for turn in labelled(turns)]
    floor = tag("line", x1=0, x2=_WIDTH, y1=_FLOOR, y2=_FLOOR)
    return tag("svg.plot", floor, *axis, *marks, viewBox=f"0 0 {_WIDTH} {_HEIGHT}")


def _columns(chart: Columns) -> Iterator[Element]:
    width = min(_WIDEST_COLUMN, 0.7 * _WIDTH / len(chart.stacks))
    for turn, x in _middles(chart.stacks).items():
        top, stack = float(_FLOOR), chart.stacks[turn]
        for bar in stack:
            height = (_FLOOR - _TOP) * bar.estimate.value / chart.most
            top -= height
            tip = tag("title", f"{bar.label}: {bar.detail}")
            yield tag(f"rect.{bar.side}", tip, x=x - width / 2, y=top, width=width, height=height)
        if stack and turn in labelled(chart.stacks):
            total = percent(sum(bar.estimate.value for bar in stack))
            yield tag("text.value", total, x=x, y=top - 6)


def _line(chart: Line) -> Iterator[Element]:
    (least, most), middles = chart.bounds(), _middles(chart.points)

    def trace(part: int) -> list[tuple[float, float]]:
        shares = ((bar.estimate[part] - least) / (most - least) for bar in chart.points.values())
        heights = (_FLOOR - (_FLOOR - 4) * min(1, max(0, share)) for share in shares)
        return list(zip(middles.values(), heights, strict=True))

    yield tag("polygon", points=points([*trace(1), *reversed(trace(2))]))
    yield tag("polyline", points=points(trace(0)))
    for (turn, bar), (x, y) in zip(chart.points.items(), trace(0), strict=True):
        yield tag("circle", tag("title", f"{bar.label}: {bar.detail}"), cx=x, cy=y, r=4.5)
        if turn in labelled(chart.points):
            yield tag("text.value", bar.text, x=x, y=y - 11)
