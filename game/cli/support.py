"""What the commands share."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Any

BAD_INPUT = 2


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
