"""The errors that users meet."""

from collections.abc import Iterable
from dataclasses import dataclass, field

Trail = tuple[str | int, ...]
"""The way to a value in nested data, such as ``("scenario", "heroes", 0, "at")``."""


def dotted(trail: Trail) -> str:
    return ".".join(map(str, trail))


def too_new(noun: str, version: int, known: int) -> str:
    return (
        f"this {noun} is in format {version}, from a newer Yogah; this one reads up to "
        f"format {known}, so update the game to open it"
    )


class IllegalCommand(ValueError):
    """A command that the rules refuse. The game is as it was before."""


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong in a file, with the likely fix in its message."""

    file: str
    line: int | None
    message: str
    trail: Trail = field(default=(), compare=False)
    """The value that it is about, for the editor."""

    def __str__(self) -> str:
        where = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{where}: {self.message}"


class ContentError(Exception):
    """A scenario, map or save that cannot be used. Holds every problem found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


@dataclass(frozen=True, slots=True)
class Fault:
    """Something wrong in data, from code that knows no files. The loader finds its line.

    The trail starts with ``scenario``, ``components`` or ``snapshot``, and spells keys as files do.
    """

    trail: Trail
    message: str


class Circumstantial(Fault):
    """A fault that depends on the scenario. It is left out when components are checked alone."""


class Unused(Circumstantial):
    """A component that the scenario never uses. In an included file that is normal."""


def ignored(trail: Trail, why: str) -> Fault:
    """A warning that the key at the end of the trail has no effect."""
    return Fault(trail, f'"{trail[-1]}" is ignored here: {why}')


class FaultyData(Exception):
    """Raised by a rule set for data that fits its schema but makes no sense."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(f"{dotted(fault.trail)}: {fault.message}" for fault in self.faults)


class RunawayRule(FaultyData):
    """A scenario's special rule kept triggering itself."""
