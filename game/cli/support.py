"""What the commands share."""

import argparse
import json
import sys
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.core.errors import Problem
from game.core.names import listed, unknown
from game.core.storage import expanded

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
SEATS = {"heroes": "the heroes, or Hellboy's agents", "overlord": "the Overlord"}


class UsageError(Exception):
    """Something that the user can put right. It is shown without a traceback."""


def add_scenario(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SCENARIO", help='a name from "yogah list", or a path')


def add_layout(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--layout", metavar="NAME", help="one of its set-ups (the first)")


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON and nothing else")


def add_players(
    parser: argparse.ArgumentParser, names: Sequence[str], metavar: str, note: str = ""
) -> None:
    """``--heroes`` and ``--overlord``."""

    def player(text: str) -> str:
        if text.lower() not in names:
            raise argparse.ArgumentTypeError(unknown(metavar.lower(), text, names))
        return text.lower()

    for seat, side in SEATS.items():
        meaning = f"who plays {side}: {listed(names, 'or')} {note}"
        parser.add_argument(f"--{seat}", metavar=metavar, type=player, help=meaning)


def chosen_players(args: argparse.Namespace, seats: Collection[str]) -> dict[str, str]:
    """The players that were named, for a game in which these seats make decisions."""
    players = {seat: player for seat in SEATS if (player := getattr(args, seat))}
    for seat in players:
        if seat not in seats:
            raise UsageError(f"the rules play that side of this game, so leave out --{seat}")
    return players


def ending_in(*suffixes: str) -> Callable[[str], Path]:
    """An argparse type for a file to write, so that a slip never replaces a map or a save."""

    def convert(text: str) -> Path:
        if not text.lower().endswith(suffixes):
            raise argparse.ArgumentTypeError(
                f'give a name that ends in {suffixes[0]}, not "{text}"'
            )
        return expanded(text)

    return convert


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


def as_warning(problem: Problem) -> Problem:
    return replace(problem, message=f"warning: {problem.message}")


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
