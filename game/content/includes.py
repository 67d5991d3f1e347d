"""The files of components that a scenario, or another such file, names under ``include``."""

import os
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from game.content.documents import Document
from game.content.yaml_reader import read_versioned
from game.core.errors import ContentError, Problem, Trail
from game.core.names import slug
from game.core.storage import expanded, is_file

INCLUDE = "include"
MOST_INCLUDES = 50


def is_scenario(document: Document) -> bool:
    return "map" in document.data or "title" in document.data


def included_path(name: str, including: Path) -> Path:
    return including.parent / expanded(name.replace("\\", "/"))


def included_names(document: Document) -> list[str]:
    written = document.data.get(INCLUDE)
    entries = written if isinstance(written, list) else [written]
    return [name for name in entries if isinstance(name, str)]


class Includes:
    """Reads each file once, where it is first named, so that two may build on a third."""

    def __init__(self, game: str = "") -> None:
        """With no game given, files of any game are accepted."""
        self.game = game
        self.files: list[Path] = []
        """Every file that was named, even if it is missing."""
        self.problems: list[Problem] = []
        self._read: set[str] = set()

    def under(self, document: Document, *chain: Path) -> Iterator[Document]:
        """What a document includes, lowest layer first. ``chain`` ends with its own file."""
        written = document.data.get(INCLUDE)
        entries = written if isinstance(written, list) else [written] if written else []
        for number, name in enumerate(entries):
            trail: Trail = (INCLUDE, number)
            if not (isinstance(name, str) and name.strip()):
                message = f'"{INCLUDE}" takes the paths of files, such as [my-components.yaml]'
                self.problems.append(document.problem(trail, message))
            elif refusal := self._refusal(name, chain):
                self.problems.append(document.problem(trail, refusal))
            else:
                yield from self._file(document, trail, (*chain, included_path(name, chain[-1])))

    def _refusal(self, name: str, chain: tuple[Path, ...]) -> str | None:
        path = included_path(name, chain[-1])
        self.files.append(path)
        if not is_file(path):
            return _missing(name, path)
        real = [os.path.realpath(each) for each in (*chain, path)]
        if real[-1] in real[:-1]:
            circle = [each.name for each in (*chain[real.index(real[-1]) :], path)]
            return f"a file cannot include itself: {' includes '.join(circle)}"
        if len(self._read) >= MOST_INCLUDES and real[-1] not in self._read:
            return f"a scenario includes {MOST_INCLUDES} files at most"
        return None

    def _file(self, parent: Document, trail: Trail, chain: tuple[Path, ...]) -> Iterator[Document]:
        path = chain[-1]
        if (real := os.path.realpath(path)) in self._read:
            return
        self._read.add(real)
        try:
            included = read_versioned(path)
        except ContentError as error:
            self.problems += error.problems
            return
        game = slug(str(included.data.get("game") or self.game))
        if is_scenario(included):
            message = f'"{path.name}" is a scenario; include only components, such as "items"'
            self.problems.append(parent.problem(trail, message))
        elif self.game not in ("", game):
            message = f'this file is for "{game}", and what includes it is for "{self.game}"'
            self.problems.append(included.problem(("game",), message))
        else:
            yield from self.under(included, *chain)
            yield included


def _missing(name: str, path: Path) -> str:
    beside: list[str] = []
    with suppress(OSError, ValueError):
        beside = sorted(each.name for each in path.parent.iterdir() if is_file(each))
    hints = [f'; did you mean "{each}"?' for each in get_close_matches(path.name[:100], beside, 1)]
    return f'there is no file "{name}"' + ("".join(hints) or "; give its path from this file")
