"""``yogah sheet``"""

import argparse
import sys
from pathlib import Path

from game import library, ui
from game.cli.support import add_layout, add_scenario, ending_in
from game.core.storage import write_atomically


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scenario(parser)
    add_layout(parser)
    page, meaning = ending_in(".html", ".htm"), "the file to write (NAME.html)"
    parser.add_argument("-o", "--output", metavar="FILE", type=page, help=meaning)


def run(args: argparse.Namespace) -> int:
    source = library.open_source(args.scenario, layout=args.layout)
    ui.require_pygame_ce()
    from game.ui.sharing import illustrated_sheet  # pygame is slow to import

    path = args.output or Path(f"{source.name}.html")
    write_atomically(path, illustrated_sheet(source))
    print(f"Wrote {path}", file=sys.stderr)
    return 0
