"""``yogah simulate``"""

import argparse
import os
import sys
from pathlib import Path

from game import ui
from game.cli import batches
from game.cli.support import UsageError, add_json, print_json, print_table
from game.core.names import listed, percent
from game.core.storage import write_atomically
from game.lab import WINNERS, Results, WorkersLost
from game.lab.failures import save_failures
from game.lab.findings import findings
from game.lab.spreadsheet import spreadsheet
from game.lab.statistics import figure, percent_range
from game.lab.summary import summary

_INPUTS = (".yaml", ".yml", ".tmx", ".tmj")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batches.add_batch(parser, games=1000)
    batches.add_changes_and_scheduler(parser)
    parser.add_argument(
        "--report", metavar="FILE.html", type=Path, help="write charts and heat maps as one page"
    )
    parser.add_argument("--csv", metavar="FILE.csv", type=Path, help="write a row for each game")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    results = Results(batches.batch_of(args))
    _check_outputs([path for path in (args.report, args.csv) if path])
    status = _play(results, args)
    if args.json:
        print_json(summary(results) | {"changes": dict(args.changes)})
    else:
        _print(results)
    if args.csv and results.rows:
        write_atomically(args.csv, spreadsheet(results))
    if args.report and results.rows:
        write_atomically(args.report, _report(results, dict(args.changes)))
    for number, path in save_failures(results).items():
        print(f"Game {number} failed ({results.row(number).reason}): {path}", file=sys.stderr)
    return status


def _check_outputs(paths: list[Path]) -> None:
    """Before the games, which may take an hour, and not after them."""
    if len({path.resolve() for path in paths}) < len(paths):
        raise UsageError("give --report and --csv a file each")
    for path in paths:
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if path.is_dir() or path.suffix.lower() in _INPUTS:
            raise UsageError(f'"{path}" is a folder, a scenario or a map; name a file to write')
        if (path.exists() and not path.is_file()) or not (
            folder.is_dir() and os.access(folder, os.W_OK)
        ):
            raise UsageError(f'"{path}" cannot be written; choose another place')


def _play(results: Results, args: argparse.Namespace) -> int:
    batch = results.batch
    with batches.hire(args) as workers, batches.interruption() as stop:
        try:
            with batches.progress_bar(batch.games) as advance:
                for played in workers.play(batch, results.missing(), stop):
                    results.add(played)
                    advance(f"{results.names['heroes']} {percent(results.rate('heroes').value)}")
        except WorkersLost as error:
            print(f"yogah: {error}", file=sys.stderr)
            return batches.FAILED
        return batches.INTERRUPTED if stop() else 0


def _print(results: Results) -> None:
    data = summary(results)
    print(f"{data['title']}: {results.caption}, seed {results.batch.seed}\n")
    if results.count():
        rates = {winner: results.rate(winner) for winner in WINNERS}
        print_table(
            ["Winner", "Games", "Share", "95% interval"],
            [
                (results.names[w], results.count(w), percent(rate.value), percent_range(rate))
                for w, rate in rates.items()
            ],
        )
        print(f"\nA game lasts {figure(data['turns']['value'])} turns on average.\n")
        print_table(
            ["Games", "Winner", "Ending"],
            [(e["games"], results.names[e["winner"]], e["reason"]) for e in data["endings"]],
        )
    if found := findings(results):
        print()
        print_table(["Findings", ""], [(finding.weight, finding.text) for finding in found])


def _report(results: Results, changes: dict[str, str]) -> bytes:
    ui.require_pygame_ce()

    from game.ui.lab.exports import illustrated_report  # pygame is slow to import

    return illustrated_report(results, listed([f"{path} = {new}" for path, new in changes.items()]))
