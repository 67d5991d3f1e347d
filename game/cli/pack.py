"""``yogah pack``"""

import argparse
import sys
from pathlib import Path

from game import library
from game.cli.support import add_scenario, as_warning, ending_in
from game.content.packs import SUFFIX
from game.content.scenarios import find_scenario, name_of
from game.core.storage import write_atomically
from game.sharing.packing import packed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scenario(parser)
    meaning = f"the file to write (NAME{SUFFIX})"
    parser.add_argument("-o", "--output", metavar="FILE", type=ending_in(SUFFIX), help=meaning)


def run(args: argparse.Namespace) -> int:
    path = args.output or Path(name_of(find_scenario(args.scenario)) + SUFFIX)
    data = packed(args.scenario)
    for warning in library.check(args.scenario).warnings:
        print(as_warning(warning), file=sys.stderr)
    write_atomically(path, data)
    print(f"Wrote {path}", file=sys.stderr)
    return 0
