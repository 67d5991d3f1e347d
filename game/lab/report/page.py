"""The report, from top to bottom."""

import base64
from collections.abc import Iterator
from importlib.resources import files
from xml.etree.ElementTree import Element, tostring

from game.core.names import counted
from game.lab import chart_data
from game.lab.findings import WEIGHTS, findings, no_findings
from game.lab.report import plots
from game.lab.report.maps import atlas
from game.lab.report.markup import tag
from game.lab.results import Results

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
_FONTS = (
    ("Cinzel", "400 900", "fontpkg_cinzel", "Cinzel[wght].ttf"),
    ("Source Sans Pro", "400", "font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    ("Source Sans Pro", "600 700", "font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
)
_HEADINGS = {"Turns": "Turn by turn", "Use": "What gets used"}


def report(results: Results, picture: bytes | None = None, changes: str = "") -> bytes:
    """The picture is the board's, as a JPEG. The changes say how the file was departed from."""
    about = results.rules.about
    maps, rules = atlas(results, picture)
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"{about.title}: playtest report"),
        tag("style", _style(), rules),
    )
    body = tag("body", _header(results, changes), _wins(results))
    body.extend([tag("h2", "Findings"), *_findings(results), tag("h2", "On the board"), maps])
    for name, section in chart_data.sections(results).items():
        cards = (plots.card(chart, results.names) for chart in section)
        body.extend(
            [
                tag("h2", _HEADINGS.get(name, name)),
                tag("div.columns" if name == "Use" else "div.grid", *cards),
            ]
        )
    body.append(tag("footer", *_small_print(results)))
    page = tostring(tag("html", head, body, lang="en"), "unicode", method="html")
    return f"<!doctype html>\n{page}\n".encode(errors="replace")


def _style() -> str:
    rules = [(files("game.lab.report") / "style.css").read_text("utf-8")]
    for family, weights, package, name in _FONTS:
        font = base64.b64encode((files(package) / "files" / name).read_bytes()).decode()
        source = f"url(data:font/ttf;base64,{font})"
        rules.append(f'@font-face{{font-family:"{family}";font-weight:{weights};src:{source}}}\n')
    return "".join(rules)


def _header(results: Results, changes: str) -> Element:
    about = results.rules.about
    header = tag(
        "header",
        tag("p.kicker", "Playtest report"),
        tag("h1", about.title),
        tag("p", about.objective),
        tag("p.note", f"{results.caption} · seed {results.batch.seed}"),
    )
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


def _findings(results: Results) -> list[Element]:
    items = [
        tag(f"li.{f.weight}", tag("b", f.weight), tag("span", f.text)) for f in findings(results)
    ]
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
