"""``yogah list``"""

import argparse
import sys

from game import library
from game.cli.support import add_json, print_json, print_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    listings = library.catalogue()
    sound = [listing for listing in listings if not listing.problem]
    if args.json:
        print_json(
            [
                {"name": s.name, "game": s.game, "title": s.title, "layouts": _layouts(s)}
                for s in sound
            ]
        )
    else:
        print_table(
            ["Name", "Game", "Title", "Layouts"],
            [
                (s.name, s.game, s.title, ", ".join(_layouts(s)) if s.layouts[1:] else "")
                for s in sound
            ],
        )
    for listing in listings:
        if listing.problem:
            print(listing.problem, file=sys.stderr)
    return 0


def _layouts(listing: library.Listing) -> list[str]:
    return [layout.name for layout in listing.layouts]
