"""``yogah simulate``"""

import argparse
import os
import sys
from pathlib import Path

from game import ui
from game.cli import batches
from game.cli.support import INTERRUPTED, UsageError, add_json, ending_in, print_json, print_table
from game.core.names import percent
from game.core.storage import write_atomically
from game.lab import Results, WorkersLost
from game.lab.chart_data import wins
from game.lab.csv_export import spreadsheet
from game.lab.findings import findings, no_findings
from game.lab.json_export import summary
from game.lab.statistics import figure, percent_range


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batches.add_batch(parser, games=1000)
    batches.add_changes_and_scheduler(parser)
    parser.add_argument(
        "--report",
        metavar="FILE.html",
        type=ending_in(".html", ".htm"),
        help="write charts and heat maps as one page",
    )
    parser.add_argument(
        "--csv", metavar="FILE.csv", type=ending_in(".csv"), help="write a row for each game"
    )
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    results = Results(batches.batch_of(args))
    _check_outputs([path for path in (args.report, args.csv) if path])
    status = _play(results, args)
    if args.json:
        print_json(summary(results) | {"changes": dict(args.changes)})
    else:
        _print(results, batches.changes_of(args))
    if args.csv and results.rows:
        _write(args.csv, spreadsheet(results))
    if args.report and results.rows:
        _write(args.report, _report(results, batches.changes_of(args)))
    batches.keep_failures([results])
    return status


def _check_outputs(paths: list[Path]) -> None:
    """Before the games, which may take an hour, and not after them."""
    for path in paths:
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if (path.exists() and not path.is_file()) or not (
            folder.is_dir() and os.access(folder, os.W_OK)
        ):
            raise UsageError(f'"{path}" cannot be written; choose another place')


def _write(path: Path, content: bytes) -> None:
    write_atomically(path, content)
    print(f"Wrote {path}", file=sys.stderr)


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
        return INTERRUPTED if stop() else 0


def _print(results: Results, changes: str) -> None:
    data = summary(results)
    print(f"{data['title']}: {results.caption}, seed {results.batch.seed}")
    print(f"Played with {changes}\n" if changes else "")
    if results.count():
        print_table(
            ["Winner", "Games", "Share", "95% interval"],
            [
                (bar.label, results.count(bar.side), bar.text, percent_range(bar.estimate))
                for bar in wins(results).bars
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
    else:
        print(f"\n{no_findings(results)}")


def _report(results: Results, changes: str) -> bytes:
    ui.require_pygame_ce()

    from game.ui.lab.exports import illustrated_report  # pygame is slow to import

    return illustrated_report(results, changes)
