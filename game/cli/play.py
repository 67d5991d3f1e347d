"""``yogah play``"""

import argparse

from game import library
from game.ai import BOTS
from game.cli.support import UsageError, window

_SEATS = {"heroes": "the heroes, or Hellboy's agents", "overlord": "the Overlord"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "scenario", metavar="SCENARIO|SAVE", help='a name from "yogah list", or a path'
    )
    for seat, side in _SEATS.items():
        parser.add_argument(
            f"--{seat}",
            metavar="PLAYER",
            type=str.lower,
            choices=["human", *BOTS],
            help=f"who plays {side}: %(choices)s",
        )
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same dice")


def run(args: argparse.Namespace) -> int:
    if not library.is_save(args.scenario):
        game = library.new(args.scenario, args.seed)
    elif args.seed is None:
        game = library.load(args.scenario)
    else:
        raise UsageError("a saved game has its own dice, so leave out --seed")
    players = {seat: player for seat in _SEATS if (player := getattr(args, seat))}
    for seat in players.keys() - set(game.rules.about.seats):
        raise UsageError(f"the rules play that side of this game, so leave out --{seat}")
    with window() as ui:
        ui.launch(game=game, players=players)
    return 0
