"""``yogah board``"""

import argparse
import sys

from game import ui
from game.cli.support import add_json, ending_in, print_json, print_table
from game.content.maps import board_json, compile_board, find_map, read_map
from game.core.board import Area
from game.core.storage import write_atomically


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help="a shipped map's name, or a path")
    add_json(parser)
    parser.add_argument(
        "--png", metavar="FILE", type=ending_in(".png"), help="write the board's picture"
    )


def run(args: argparse.Namespace) -> int:
    path = find_map(args.map)
    board = compile_board(read_map(path).shapes, str(path))
    if args.png:
        ui.require_pygame_ce()
        from game.ui.scenery import board_png

        write_atomically(args.png, board_png(board, str(path.absolute())))
        print(f"Wrote {args.png}", file=sys.stderr)
    if args.json:
        print_json(board_json(board))
    elif not args.png:
        headings = ["Area", "Label", "Kind", "Level", "Holds", "Borders", "Sees"]
        print_table(headings, map(_row, board.areas.values()))
    return 0


def _row(area: Area) -> list[object]:
    borders = [
        other if kinds == ("open",) else f"{other} ({', '.join(kinds)})"
        for other, kinds in area.borders.items()
    ]
    facts = area.id, area.label, area.kind, area.level, area.capacity
    return [*facts, ", ".join(borders), ", ".join(area.sees)]
