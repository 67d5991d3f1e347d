"""What the commands share."""

import argparse
import importlib.util
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

BAD_INPUT = 2

_NO_DISPLAY = (
    "there is no display to open a window on. These commands need none: "
    "list, new, check, board, odds, simulate, tune and replay --verify."
)


class UsageError(Exception):
    """Something that the user can put right. It is shown without a traceback."""


def add_scenario(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SCENARIO", help='a name from "yogah list", or a path')


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON and nothing else")


def whole(minimum: int, maximum: int | None = None) -> Callable[[str], int]:
    """An argparse type for a whole number within bounds."""
    bounds = f"of {minimum} or more" if maximum is None else f"from {minimum} to {maximum}"

    def convert(text: str) -> int:
        try:
            if minimum <= (number := int(text)) and (maximum is None or number <= maximum):
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f'give a whole number {bounds}, not "{text}"')

    return convert


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    columns = (Column(heading, overflow="fold") for heading in headings)
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(str, row))
    # In a pipe, a row stays on one line.
    width = None if sys.stdout.isatty() else 10_000
    console = Console(width=width, markup=False, emoji=False, highlight=False)
    with console.capture() as capture:
        console.print(table)
    print(*(line.rstrip() for line in capture.get().splitlines()), sep="\n")


def require_pygame_ce() -> None:
    """Both install as ``pygame``, so whichever came last has overwritten the other."""
    spec = importlib.util.find_spec("pygame")
    origin = Path(spec.origin) if spec and spec.origin else None
    if origin and (origin.suffix != ".py" or b"pygame-ce" in origin.read_bytes()):
        return
    cause = "plain pygame is installed in its place" if origin else "it is not installed"
    pip = f'"{sys.executable}" -m pip'
    raise UsageError(
        f"the game needs pygame-ce, and {cause}. To put that right, run:\n"
        f"  {pip} uninstall -y pygame pygame-ce\n  {pip} install pygame-ce"
    )


def require_display() -> None:
    """Call this before importing the client."""
    settings = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, settings)):
        raise UsageError(_NO_DISPLAY)
    require_pygame_ce()


@contextmanager
def window() -> Iterator[ModuleType]:
    require_display()
    yield importlib.import_module("game.ui")
