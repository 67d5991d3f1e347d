"""The report, from top to bottom."""

from collections.abc import Iterator
from importlib.resources import files
from xml.etree.ElementTree import Element

from game.content.layouts import UNNAMED
from game.core.names import counted
from game.lab import chart_data
from game.lab.explanation import Explanation
from game.lab.findings import WEIGHTS, Finding, no_findings
from game.lab.report import plots
from game.lab.report.maps import atlas
from game.lab.report.markup import document, tag
from game.lab.results import Results

_HEADINGS = {"Turns": "Turn by turn", "Use": "What gets used"}


def report(results: Results, picture: bytes | None = None, changes: str = "") -> bytes:
    """The picture is the board's, as a JPEG. The changes say how the file was departed from."""
    about = results.rules.about
    maps, rules = atlas(results, picture)
    why = Explanation(results)
    body = tag("body", _header(results, changes), *map(_lead, why.causes), _wins(results))
    body.extend(_why(results, why))
    body.extend([tag("h2", "Findings"), *_findings(results, why), tag("h2", "On the board"), maps])
    for name, section in chart_data.sections(results).items():
        cards = (plots.card(chart, results.names) for chart in section)
        body.extend(
            [
                tag("h2", _HEADINGS.get(name, name)),
                tag("div.columns" if name == "Use" else "div.grid", *cards),
            ]
        )
    body.append(tag("footer", *_small_print(results)))
    style = (files("game.lab.report") / "style.css").read_text("utf-8")
    return document(f"{about.title}: playtest report", style + rules, body)


def _header(results: Results, changes: str) -> Element:
    about = results.rules.about
    header = tag(
        "header",
        tag("p.kicker", "Playtest report"),
        tag("h1", about.title),
        tag("p", about.objective),
        tag("p.note", f"{results.caption} · seed {results.batch.seed}"),
    )
    if results.batch.source.layout not in ("", UNNAMED):
        header.append(tag("p.note", f"Layout: {results.batch.source.layout}"))
    if changes:
        header.append(tag("p.note", f"Played with {changes}"))
    return header


def _wins(results: Results) -> Element:
    cards = (
        tag(
            f"div.card.{bar.side}",
            tag(f"h3.mark.{bar.side}", bar.label),
            tag("strong", bar.text),
            plots.track(bar, 1),
            tag("p.note", f"Won {bar.detail}"),
        )
        for bar in chart_data.wins(results).bars
    )
    return tag("div.wins", *cards)


def _lead(finding: Finding) -> Element:
    return tag(f"div.lead.{finding.weight}", tag("b", finding.headline), tag("p", finding.text))


def _why(results: Results, why: Explanation) -> Iterator[Element]:
    if why.clauses:
        yield plots.progress(why)
    if why.influences:
        cards = [tag("div.card", *map(_lead, why.influences))]
        cards += [plots.card(why.deals, results.names)] if why.deals else []
        yield tag("h2", "What turns a game")
        yield tag("div.grid" if why.deals else "div", *cards)


def _findings(results: Results, why: Explanation) -> list[Element]:
    items = [tag(f"li.{f.weight}", tag("b", f.weight), tag("span", f.text)) for f in why.others]
    if not items:
        return [tag("p.card", no_findings(results))]
    key = "; ".join(f"a {weight} {meaning}" for weight, meaning in WEIGHTS.items())
    return [tag("ul.card.findings", *items), tag("p.note", f"{key.capitalize()}.")]


def _small_print(results: Results) -> Iterator[Element]:
    batch = results.batch
    yield tag("p", f"These figures are of {batch.credit}. People will play differently.")
    if failed := len(results.failures):
        yield tag("p", f"They leave out {counted(failed, 'game')} that raised an error or stalled.")
    yield tag(
        "p", f"Made by Yogah's playtest lab from {batch.source.name} ({batch.source.digest[:8]})."
    )
