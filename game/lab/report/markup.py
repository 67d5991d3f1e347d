"""Builds the page as a tree, so that a designer's text can only ever be text."""

import base64
from collections.abc import Iterable, Iterator
from importlib.resources import files
from xml.etree.ElementTree import Element, tostring

from game.core.board import Point

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
_FONTS = (
    ("Cinzel", "400 900", "fontpkg_cinzel", "Cinzel[wght].ttf"),
    ("Source Sans Pro", "400", "font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    ("Source Sans Pro", "600 700", "font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
)


def document(title: str, style: str, body: Element) -> bytes:
    """A page that needs no other file, and can neither fetch nor run anything."""
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", *_font_faces(), style),
    )
    page = tostring(tag("html", head, body, lang="en"), "unicode", method="html")
    return f"<!doctype html>\n{page}\n".encode(errors="replace")


def tag(name: str, /, *content: Element | str, **attributes: str | float) -> Element:
    """``tag("p.note", "Hello")`` has the class ``note``. Text comes before any children."""
    name, *classes = name.split(".")
    element = Element(name)
    if any(classes):
        element.set("class", " ".join(filter(None, classes)))
    for key, value in attributes.items():
        element.set(key.replace("_", "-"), value if isinstance(value, str) else _short(value))
    element.text = "".join(part for part in content if isinstance(part, str))
    element.extend([part for part in content if not isinstance(part, str)])
    return element


def points(corners: Iterable[Point]) -> str:
    return " ".join(f"{_short(x)},{_short(y)}" for x, y in corners)


def _font_faces() -> Iterator[str]:
    for family, weights, package, name in _FONTS:
        font = base64.b64encode((files(package) / "files" / name).read_bytes()).decode()
        source = f"url(data:font/ttf;base64,{font})"
        yield f'@font-face{{font-family:"{family}";font-weight:{weights};src:{source}}}\n'


def _short(number: float) -> str:
    return f"{number:.1f}".removesuffix(".0")
