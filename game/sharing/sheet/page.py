"""The sheet, from top to bottom: the set-up on one page, and the rules on the next."""

from collections.abc import Iterable, Iterator
from importlib.resources import files
from typing import Any
from xml.etree.ElementTree import Element

from game.content.layouts import UNNAMED
from game.content.pictures import Gallery
from game.core.board import Board
from game.core.names import titled
from game.core.ruleset import About, Ruleset
from game.core.source import Source
from game.lab.report.markup import document, tag
from game.sharing.sheet.contents import Card, Contents, Note, Row, Section
from game.sharing.sheet.diagram import Drawing, Icons, diagram, is_numbered

_ROOMY = 6_000
"""The most letters that fit on the back in its usual type."""


def page(rules: Ruleset[Any], source: Source, contents: Contents, drawing: Drawing) -> bytes:
    about, icons = rules.about, Icons(Gallery(source))
    front = tag(
        "section.front",
        _header(about, source, contents),
        tag("div.briefing", *(tag("p", each) for each in about.briefing.split("\n") if each)),
        diagram(rules.board, contents, drawing, icons),
        _legend(about, contents, icons),
        *(_row(row, icons) for row in contents.rows),
    )
    sections = [*contents.sections, _areas(rules.board, contents), _house(about)]
    back = tag(
        "section.back.dense" if _letters([*sections, contents.sealed]) > _ROOMY else "section.back",
        tag("h2.running", about.title),
        tag("div.rules", *(part for section in sections for part in _section(section))),
    )
    if contents.sealed.notes:
        back.append(_sealed(contents.sealed))
    style = (files("game.sharing.sheet") / "style.css").read_text("utf-8")
    body = tag("body", tag("svg.shapes", icons.definitions), front, back)
    return document(about.title, style, body)


def _letters(sections: Iterable[Section]) -> int:
    notes = (note for section in sections for note in section.notes)
    return sum(len(note.name + note.text + note.ruling + note.story) for note in notes)


def _header(about: About, source: Source, contents: Contents) -> Element:
    facts = [titled(about.game), *contents.facts]
    if source.layout not in ("", UNNAMED):
        facts.append(f"layout: {titled(source.layout)}")
    kicker = tag("p.kicker", " · ".join(facts))
    return tag("header", kicker, tag("h1", about.title), tag("p.objective", about.objective))


def _house_mark(house: bool) -> list[Element]:
    return [tag("span.house", "house")] if house else []


def _legend(about: About, contents: Contents, icons: Icons) -> Element:
    markers = [*(marker for _, marker in contents.markers), *contents.doors.values()]
    things = (marker for marker in dict.fromkeys(markers) if not marker.side)
    keys = [tag("li", icons.inline(thing), tag("span", thing.name)) for thing in things]
    keys += [tag("li", *_house_mark(True), tag("i", note)) for note in about.house[:1]]
    return tag("ul.legend", *keys)


def _row(row: Row, icons: Icons) -> Element:
    heading = tag("h2", row.title, tag("small", row.caption))
    return tag("div.row", heading, tag("ol.cards", *(_card(card, icons) for card in row.cards)))


def _card(card: Card, icons: Icons) -> Element:
    name = tag("h3", f"{card.marker.name} ", *_house_mark(card.house))
    words = tag("div", name, *(tag("p", s) for s in card.lines if s))
    return tag(f"li.{card.marker.side}", icons.inline(card.marker), words)


def _section(section: Section) -> Iterator[Element]:
    if section.notes:
        yield tag("h2", section.title)
        yield from map(_note, section.notes)


def _note(note: Note) -> Element:
    parts = [tag("b", note.name), *_house_mark(note.house)] if note.name else []
    parts += [tag("i", note.story)] if note.story else []
    parts += [tag("span", note.text)]
    parts += [*_house_mark(not note.house), tag("i", note.ruling)] if note.ruling else []
    for part in parts:
        part.tail = " "
    return tag("p.note", *parts)


def _sealed(section: Section) -> Element:
    heading = tag("h2", section.title, tag("small", section.caption))
    return tag("div.sealed", heading, tag("div.slips", *map(_note, section.notes)))


def _areas(board: Board, contents: Contents) -> Section:
    named = [
        f"{area.id}\N{NO-BREAK SPACE}{area.label}"
        for area in board.areas.values()
        if is_numbered(area) and area.label not in ("", area.id) and area.id not in contents.veiled
    ]
    return Section("Areas", [Note("", " · ".join(named))] if named else [])


def _house(about: About) -> Section:
    meaning = "What is marked house was invented for this game, and is not printed in the box."
    return Section("House values", [Note("", " ".join([meaning, *about.house]))])
