"""``yogah simulate``"""

import argparse
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path

from game import ui
from game.cli import batches
from game.cli.support import BAD_INPUT, UsageError, add_json, ending_in, print_json, print_table
from game.core.names import percent
from game.core.storage import check_writable, write_atomically
from game.lab import Results, Workers
from game.lab.chart_data import wins
from game.lab.csv_export import spreadsheet
from game.lab.explanation import Explanation
from game.lab.findings import Finding, no_findings
from game.lab.json_export import summary
from game.lab.progress import Clause
from game.lab.runner import Stop
from game.lab.statistics import figure, percent_range

Render = Callable[[Results], bytes]

_BAR = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batches.add_batch(parser, games=1000)
    batches.add_changes(parser)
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
    outputs = _outputs(args)
    status = batches.play(args, results.batch.games, partial(_play, results))
    # Files come first, since whatever reads the output may stop reading.
    unwritten = _write(results, outputs) if results.rows else {}
    batches.keep_failures([results])
    for path in outputs if results.rows else ():
        print(unwritten.get(path, f"Wrote {path}"), file=sys.stderr)
    if args.json:
        print_json(summary(results) | batches.variant_json(results.batch, args))
    else:
        _print(results, args)
    return BAD_INPUT if unwritten else status


def _outputs(args: argparse.Namespace) -> dict[Path, Render]:
    """The files to write. Each is tested now, before games that may take an hour."""
    outputs: dict[Path, Render] = {args.csv: spreadsheet} if args.csv else {}
    if args.report:
        ui.require_pygame_ce()
        outputs[args.report] = partial(_report, changes=batches.changes_of(args))
    for path in outputs:
        try:
            check_writable(path)
        except OSError as error:
            raise UsageError(f"{_refusal(error)}; choose another place") from None
    return outputs


def _write(results: Results, outputs: Mapping[Path, Render]) -> dict[Path, str]:
    """Write all that can be written, and return why the rest could not."""
    unwritten = {}
    for path, render in outputs.items():
        try:
            write_atomically(path, render(results))
        except OSError as error:
            unwritten[path] = f"yogah: {_refusal(error)}"
    return unwritten


def _refusal(error: OSError) -> str:
    return f'"{error.filename}" cannot be written: {error.strerror}'


def _play(results: Results, workers: Workers, stop: Stop, advance: batches.Advance) -> None:
    for played in workers.play(results.batch, results.missing(), stop):
        results.add(played)
        advance(f"{results.names['heroes']} {results.percent('heroes')}")


def _print(results: Results, args: argparse.Namespace) -> None:
    data, explanation, changes = summary(results), Explanation(results), batches.changes_of(args)
    print(f"{batches.heading(results.batch, args)}: {results.caption}, seed {results.batch.seed}")
    print(f"Played with {changes}\n" if changes else "")
    _print_paragraphs(explanation.causes)
    if results.count():
        print_table(
            ["Side", "How far it gets", "Games", "", "95% interval", "Usual turn"],
            [row for clause in explanation.clauses for row in _progress(results, clause)],
        )
        print()
        _print_paragraphs(explanation.influences)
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
    if found := explanation.others:
        print()
        print_table(["Findings", ""], [(finding.weight, finding.text) for finding in found])
    elif not explanation.causes:
        print(f"\n{no_findings(results)}")


def _print_paragraphs(findings: Iterable[Finding]) -> None:
    """In a pipe, each stays on one line."""
    width = min(100, shutil.get_terminal_size().columns) if sys.stdout.isatty() else sys.maxsize
    for finding in findings:
        print(textwrap.fill(str(finding), width), end="\n\n")


def _progress(results: Results, clause: Clause) -> list[tuple[object, ...]]:
    name = clause.goal.label + ("" if clause.planned else " (no plan)")
    labelled = [(results.names[clause.side], name, clause.goal)]
    labelled += [("", f"  {step.label}", step) for step in clause.steps[:-1]]
    return [
        (
            side,
            label,
            percent(rate.value),
            _bar(rate.value),
            percent_range(rate),
            step.usual_turn or "",
        )
        for side, label, step in labelled
        for rate in [step.reached]
    ]


def _bar(share: float) -> str:
    return ("#" * round(share * _BAR)).ljust(_BAR, ".")


def _report(results: Results, changes: str) -> bytes:
    from game.ui.lab.exports import illustrated_report  # pygame is slow to import

    return illustrated_report(results, changes)
