"""``yogah check``"""

import argparse
import glob
import sys
from dataclasses import asdict, replace

from game import library
from game.cli.support import BAD_INPUT, add_json, print_json
from game.core.names import counted
from game.core.storage import expanded


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="FILE", nargs="+", help="a scenario, a map, components or a save"
    )
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    reports = {file: library.check(file) for typed in args.files for file in _matches(typed)}
    if args.json:
        print_json([{"file": file, **asdict(report)} for file, report in reports.items()])
    else:
        for file, report in reports.items():
            _show(file, report)
    return BAD_INPUT if any(report.problems for report in reports.values()) else 0


def _matches(typed: str) -> list[str]:
    """Windows' shells leave a wildcard to the program."""
    pattern = "*".join(map(glob.escape, str(expanded(typed)).split("*")))
    found = sorted(glob.glob(pattern)) if "*" in typed else []  # noqa: PTH207 (Path's needs a root)
    return found or [typed]


def _show(file: str, report: library.Report) -> None:
    for problem in report.problems:
        print(problem, file=sys.stderr)
    for warning in report.warnings:
        print(replace(warning, message=f"warning: {warning.message}"))
    verdict = counted(len(report.problems), "problem") if report.problems else "ok"
    if report.warnings:
        verdict += f", {counted(len(report.warnings), 'warning')}"
    print(f"{file}: {verdict}", flush=True)
