"""``yogah replay``"""

import argparse
import sys

from game import library, ui
from game.cli.support import FAILED
from game.core.game import ReplayMismatch
from game.core.names import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", help="a saved game")
    parser.add_argument(
        "--verify",
        action="store_true",
        help="play its history again with no window, and compare the result with the save",
    )


def run(args: argparse.Namespace) -> int:
    game = library.load(args.save)
    if not args.verify:
        ui.launch(game, replay=True)
        return 0
    try:
        game.verify()
    except ReplayMismatch as mismatch:
        print(f"{args.save}: {mismatch}", file=sys.stderr)
        return FAILED
    print(f"{args.save}: ok, the saved position follows from {counted(len(game.history), 'step')}")
    return 0
