"""``yogah check``"""

import argparse
import glob
import sys
from dataclasses import asdict, replace

from game import library
from game.cli.font_warnings import font_warnings
from game.cli.support import BAD_INPUT, add_json, as_warning, print_json
from game.content.file_kinds import Kind, is_unrelated, kind_of
from game.core.errors import Problem
from game.core.names import counted
from game.core.storage import expanded


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="FILE", nargs="+", help="a scenario, a map, components or a save"
    )
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    files = [file for typed in args.files for file in _matches(typed)]
    reports = {file: _report(file, among_others=len(files) > 1) for file in files}
    if args.json:
        plain = {file: asdict(report, dict_factory=_public) for file, report in reports.items()}
        print_json([{"file": file, **report} for file, report in plain.items()])
    else:
        for file, report in reports.items():
            _show(file, report)
    return BAD_INPUT if any(report.problems for report in reports.values()) else 0


def _matches(typed: str) -> list[str]:
    """Expand ``*``, which Windows' shells do not."""
    pattern = "*".join(map(glob.escape, str(expanded(typed)).split("*")))
    found = sorted(glob.glob(pattern)) if "*" in typed else []  # noqa: PTH207 (Path's needs a root)
    return found or [typed]


def _report(file: str, among_others: bool) -> library.Report:
    """Among other files an unrelated one is passed over, since a wildcard matches notes too."""
    report = library.check(file)
    if report.problems and among_others and is_unrelated(file):
        note = Problem(file, None, "passed over, as it is no scenario, map or save")
        return library.Report(warnings=(note,))
    if report.problems or kind_of(file) not in (Kind.SCENARIO, Kind.PACK, None):
        return report
    return replace(report, warnings=(*report.warnings, *font_warnings(file)))


def _show(file: str, report: library.Report) -> None:
    for problem in report.problems:
        print(problem, file=sys.stderr)
    for warning in report.warnings:
        print(as_warning(warning))
    verdict = counted(len(report.problems), "problem") if report.problems else "ok"
    if report.warnings:
        verdict += f", {counted(len(report.warnings), 'warning')}"
    print(f"{file}: {verdict}", flush=True)


def _public(fields: list[tuple[str, object]]) -> dict[str, object]:
    return {name: value for name, value in fields if name != "trail"}
