"""``yogah play``"""

import argparse

from game import library, ui
from game.ai import BOTS
from game.cli.support import UsageError
from game.core.saves import read_header

_PLAYERS = ["human", *BOTS]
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
            choices=_PLAYERS,
            help=f"who plays {side}: %(choices)s",
        )
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same dice")


def run(args: argparse.Namespace) -> int:
    players = {seat: player for seat in _SEATS if (player := getattr(args, seat))}
    if not library.is_save(args.scenario):
        game, earlier = library.new(args.scenario, args.seed), {}
    elif args.seed is None:
        game, earlier = library.load(args.scenario), _saved_players(args.scenario)
    else:
        raise UsageError("a saved game has its own dice, so leave out --seed")
    for seat in players:
        if seat not in game.rules.about.seats:
            raise UsageError(f"the rules play that side of this game, so leave out --{seat}")
    ui.launch(game, players=earlier | players)
    return 0


def _saved_players(path: str) -> dict[str, str]:
    noted = read_header(path).notes.get("players")
    if not isinstance(noted, dict):
        return {}
    return {seat: noted[seat] for seat in _SEATS if noted.get(seat) in _PLAYERS}
