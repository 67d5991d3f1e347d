"""Builds the page as a tree, so that a designer's text can only ever be text."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from game.core.board import Point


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


def _short(number: float) -> str:
    return f"{number:.1f}".removesuffix(".0")
