"""``yogah play``"""

import argparse

from game import library, ui
from game.ai import BOTS
from game.cli.support import SEATS, UsageError, add_layout, add_players, chosen_players
from game.core.saves import read_header
from game.record import HUMAN

_PLAYERS = [HUMAN, *BOTS]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "scenario", metavar="SCENARIO|SAVE", help='a name from "yogah list", or a path'
    )
    add_layout(parser)
    add_players(parser, _PLAYERS, "PLAYER")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same dice")


def run(args: argparse.Namespace) -> int:
    if not library.is_save(args.scenario):
        game, earlier = library.new(args.scenario, args.seed, layout=args.layout), {}
    elif args.seed is not None:
        raise UsageError("a saved game has its own dice, so leave out --seed")
    elif args.layout is not None:
        raise UsageError("a saved game is already set up, so leave out --layout")
    else:
        game, earlier = library.load(args.scenario), _saved_players(args.scenario)
    players = earlier | chosen_players(args, game.rules.about.seats)
    ui.launch(game, players=players, origin=args.scenario)
    return 0


def _saved_players(path: str) -> dict[str, str]:
    noted = read_header(path).players
    return {seat: noted[seat] for seat in SEATS if noted.get(seat) in _PLAYERS}
