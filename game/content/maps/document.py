"""Tiled's files as element trees that remember where each element came from."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn
from xml.etree.ElementTree import Element

from game.content.maps import limits
from game.core.errors import ContentError, Problem

Colour = tuple[int, int, int, int]


def element(tag: str, *children: Element, **attributes: object) -> Element:
    made = Element(tag, {key: str(value) for key, value in attributes.items()})
    made.extend(children)
    return made


class Node(Element):
    def __init__(self, tag: str, attributes: dict[str, str], file: Path, line: int | None) -> None:
        super().__init__(tag, attributes)
        self.file, self.line = file, line

    def children(self, *tags: str) -> list["Node"]:
        return [child for child in self if isinstance(child, Node) and child.tag in tags]

    def child(self, tag: str) -> "Node | None":
        return next(iter(self.children(tag)), None)

    @property
    def role(self) -> str:
        """An object's class. Tiled 1.9 alone saves it under that name."""
        return self.get("type") or self.get("class") or ""

    @property
    def opacity(self) -> float:
        return min(1, self.number("opacity", 1, low=0))

    def number(
        self, key: str, default: float = 0, low: float = -limits.REACH, high: float = limits.REACH
    ) -> float:
        text = self.get(key)
        return default if text is None else self.parsed(key, text, low, high)

    def whole(self, key: str, default: int = 0, low: int = 0, high: int = limits.REACH) -> int:
        return round(self.number(key, default, low, high))

    def parsed(self, what: str, text: str, low: float, high: float) -> float:
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if not low <= value <= high:
            raise self.error(f'{what} must be a number from {low:,} to {high:,}, not "{text[:40]}"')
        return value

    def flag(self, key: str, default: bool = False) -> bool:
        return self.get(key, str(default)).lower() not in ("0", "false")

    def colour(self, key: str) -> Colour | None:
        """Red, green, blue and alpha, from Tiled's ``#AARRGGBB`` or a shorter form."""
        if not (text := self.get(key)):
            return None
        digits = text.removeprefix("#")
        if len(digits) == 3:
            digits = "".join(digit * 2 for digit in digits)
        try:
            alpha, red, green, blue = bytes.fromhex("ff" + digits if len(digits) == 6 else digits)
        except ValueError:
            raise self.error(f'{key} must be a colour such as #80ff00, not "{text[:40]}"') from None
        return red, green, blue, alpha

    def problem(self, message: str) -> Problem:
        return Problem(str(self.file), self.line, f"{self._title()}: {message}")

    def error(self, message: str) -> ContentError:
        return ContentError(self.problem(message))

    def _title(self) -> str:
        """Enough to find the thing in Tiled, which shows names, ids and positions."""
        words = [self.role[:40] if self.tag == "object" and self.role else self.tag]
        if name := self.get("name"):
            words.append(f'"{name[:60]}"')
        elif self.tag == "tile":
            words.append(self.get("id", "")[:12])
        if self.tag == "object":
            x, y = (self.get(axis, "0").partition(".")[0][:12] for axis in "xy")
            number = f"id {self.attrib['id'][:12]}, " if "id" in self.attrib else ""
            words.append(f"({number}at {x}, {y})")
        return " ".join(words)


class Reading:
    """One map being read: the files it needed, the bytes it has left, and what is wrong."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.files = {path: None}
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.allowance = limits.BYTES

    def spend(self, size: int, file: Path, line: int | None = None) -> None:
        self.allowance -= size
        if self.allowance < 0:
            message = f"the map is too large; the limit is {limits.BYTES // 10**6} MB, unpacked"
            self.stop(Problem(str(file), line, message))

    def report(self, problem: Problem) -> None:
        if problem not in self.problems:
            self.problems.append(problem)
        if len(self.problems) >= limits.PROBLEMS:
            self.stop(Problem(str(self.path), None, "there may be more; fix these first"))

    def warn(self, problem: Problem) -> None:
        if len(self.warnings) < limits.PROBLEMS and problem not in self.warnings:
            self.warnings.append(problem)

    def stop(self, problem: Problem) -> NoReturn:
        raise _Abandoned(*self.problems, problem)

    @contextmanager
    def carrying_on(self, note: Callable[[Problem], None] | None = None) -> Iterator[None]:
        """Reports an error in one part of the map, so that the rest is checked too."""
        try:
            yield
        except _Abandoned:
            raise
        except ContentError as error:
            for problem in error.problems:
                (note or self.report)(problem)

    def finish(self) -> None:
        if self.problems:
            raise ContentError(*sorted(self.problems, key=lambda it: (it.file, it.line or 0)))


class _Abandoned(ContentError):
    """There is no point in reading on."""
