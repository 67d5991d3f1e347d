"""What ``simulate``, ``tune`` and ``lab`` share."""

import argparse
import signal
import sys
import threading
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager

from game import library
from game.ai import BOTS
from game.cli.support import (
    FAILED,
    INTERRUPTED,
    SEATS,
    UsageError,
    add_layout,
    add_players,
    add_scenario,
    chosen_players,
    whole,
)
from game.core.names import counted, listed
from game.core.source import Json
from game.lab import Batch, Results, Workers, WorkersLost
from game.lab.batch import USUAL_BOT
from game.lab.failed_games import save_failures
from game.lab.runner import Stop

Advance = Callable[[str], None]
"""Moves the progress bar on by one game, and sets its caption."""
Job = Callable[[Workers, Stop, Advance], object]

_MOST_GAMES = 10_000_000
_MOST_JOBS = 256


def add_batch(
    parser: argparse.ArgumentParser,
    games: int | None,
    meaning: str = "how many games (%(default)s)",
) -> None:
    add_scenario(parser)
    add_layout(parser)
    parser.add_argument(
        "-n",
        "--games",
        metavar="N",
        type=whole(1, _MOST_GAMES),
        default=games,
        help=meaning,
    )
    add_players(parser, list(BOTS), "BOT", f"({USUAL_BOT})")
    parser.add_argument(
        "--seed", metavar="N", type=int, default=0, help="the same seed gives the same games (0)"
    )
    parser.add_argument(
        "--jobs", metavar="N", type=whole(1, _MOST_JOBS), help="how many cores to use (all)"
    )
    parser.add_argument("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")


def add_changes(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--set",
        metavar="PATH=VALUE",
        dest="changes",
        type=assignment,
        action="append",
        default=[],
        help="change the scenario for this run, as in overlord.recovery=5; may be repeated",
    )


def assignment(text: str) -> tuple[str, str]:
    path, _, value = (part.strip() for part in text.partition("="))
    if not path or not value:
        raise argparse.ArgumentTypeError(f'write PATH=VALUE, as in turns=8, not "{text}"')
    return path, value


def bots_of(args: argparse.Namespace, seats: Collection[str] = SEATS) -> dict[str, str]:
    return dict.fromkeys(SEATS, USUAL_BOT) | chosen_players(args, seats)


def changes_of(args: argparse.Namespace) -> str:
    """What ``--set`` asked for, in words."""
    return listed([f"{path} = {value}" for path, value in dict(args.changes).items()])


def variant_json(batch: Batch, args: argparse.Namespace) -> Json:
    """The layout and the ``--set`` changes that were played."""
    return {"changes": dict(args.changes), "layout": batch.source.layout}


def heading(batch: Batch, args: argparse.Namespace) -> str:
    """The title, with any layout that was asked for."""
    title = batch.rules.about.title
    return f"{title} ({batch.source.layout})" if args.layout else title


def batch_of(args: argparse.Namespace) -> Batch:
    source = library.open_source(args.scenario, dict(args.changes), args.layout)
    bots = bots_of(args, library.compile_rules(source).about.seats)
    return Batch(source, bots, args.games, args.seed)


def keep_failures(played: Iterable[Results]) -> None:
    if saved := [path for results in played for path in save_failures(results).values()]:
        print(f"Saved {counted(len(saved), 'failed game')} in {saved[0].parent}", file=sys.stderr)
        print(f'To watch the first: yogah replay "{saved[0]}"', file=sys.stderr)


def start_workers(args: argparse.Namespace) -> Workers:
    try:
        return Workers.hire(args.jobs, args.scheduler)
    except WorkersLost as error:
        raise UsageError(error) from None


def play(args: argparse.Namespace, games: int, job: Job) -> int:
    """Run a job on the workers, with a progress bar. Returns the exit status."""
    with start_workers(args) as workers, _ctrl_c() as stop:
        try:
            with _progress_bar(games) as advance:
                job(workers, stop, advance)
        except WorkersLost as error:
            print(f"yogah: {error}", file=sys.stderr)
            return FAILED
        return INTERRUPTED if stop() else 0


@contextmanager
def _ctrl_c() -> Iterator[Stop]:
    """Yields a test of whether Ctrl-C was pressed. Only a second one raises KeyboardInterrupt."""
    pressed = False

    def note(*_: object) -> None:
        nonlocal pressed
        pressed = True
        signal.signal(signal.SIGINT, signal.default_int_handler)

    if threading.current_thread() is not threading.main_thread():
        yield lambda: False
        return
    before = signal.signal(signal.SIGINT, note)
    try:
        yield lambda: pressed
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def _progress_bar(games: int) -> Iterator[Advance]:
    """It shows only on a terminal."""
    from rich import progress
    from rich.console import Console

    columns = (
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        progress.TextColumn("{task.description}", markup=False),
    )
    console, hidden = Console(stderr=True), not sys.stderr.isatty()
    with progress.Progress(*columns, console=console, transient=True, disable=hidden) as bar:
        task = bar.add_task("waiting for the first game", total=games)
        yield lambda caption: bar.update(task, advance=1, description=caption)
