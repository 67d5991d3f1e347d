"""Warns of text that the window can draw only with a font of the player's own."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any
from unicodedata import normalize

from game.content.documents import Document
from game.content.scenarios import find_scenario
from game.content.yaml_reader import read_yaml
from game.core.errors import ContentError, Problem, Trail
from game.library.drafts import read_draft

_EXAMPLES = 8


def font_warnings(file: str) -> list[Problem]:
    """One warning for each file, at its first text that no shipped font can draw."""
    found: dict[str, tuple[Problem, list[str]]] = {}
    for document in _documents(file):
        for trail, text in _texts(document.data, ()):
            if letters := _unshipped(text):
                at = document.problem(trail, "")
                found.setdefault(at.file, (at, []))[1].extend(letters)
    return [replace(at, message=_message(letters)) for at, letters in found.values()]


def _documents(file: str) -> list[Document]:
    """A scenario with all that it includes, or else a file of components."""
    with suppress(ContentError):
        draft = read_draft(find_scenario(file))
        return [draft.scenario, draft.components]
    with suppress(ContentError):
        return [read_yaml(file)]
    return []


def _texts(value: Any, trail: Trail) -> Iterator[tuple[Trail, str]]:
    if isinstance(value, str):
        yield trail, value
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield (*trail, key), str(key)  # An id is shown where there is no name.
            yield from _texts(inner, (*trail, key))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _texts(inner, (*trail, index))


def _unshipped(text: str) -> list[str]:
    if text.isascii():
        return []
    from game.ui.kit.typefaces import is_shipped  # pygame is slow to import

    return [each for each in normalize("NFC", text) if each.isprintable() and not is_shipped(each)]


def _message(letters: list[str]) -> str:
    distinct = list(dict.fromkeys(letters))
    more = f" and {len(distinct) - _EXAMPLES} more" if len(distinct) > _EXAMPLES else ""
    return (
        f"no font of the game's has {' '.join(distinct[:_EXAMPLES])}{more};"
        " a player whose system has none either will see boxes"
    )
