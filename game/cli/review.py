"""``yogah review``"""

import argparse
import sys
from functools import partial

from rich.console import Console

from game import library, ui
from game.cli.support import UsageError, add_json, print_json, print_table
from game.core.game import ReplayMismatch
from game.core.names import percent
from game.core.ruleset import About
from game.core.saves import read_header
from game.record import HUMAN
from game.review import Review, reviews
from game.review.playouts import HEROES

_BAR = 25


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", help="a saved game, over or not")
    add_json(parser)
    parser.add_argument("--window", action="store_true", help="show it on the board")


def run(args: argparse.Namespace) -> int:
    if args.window and args.json:
        raise UsageError("give --json or --window, but not both")
    game, players = library.load(args.save), read_header(args.save).players
    if args.window:
        ui.require_pygame_ce()
        from game.ui.review import ReviewScene  # pygame is slow to import

        ui.launch(first=partial(ReviewScene, game=game, players=players))
        return 0
    try:
        game.verify()
    except ReplayMismatch as mismatch:
        print(f"{args.save}: warning: {mismatch}", file=sys.stderr)
    humans = [seat for seat, player in players.items() if player == HUMAN]
    with Console(stderr=True).status("") as status:
        for review in reviews(game, humans):
            status.update(f"{review.stage}… {review.progress:.0%}")
    if args.json:
        print_json(review.as_json(game.rules.about.sides))
    else:
        _show(review, game.rules.about)
    return 0


def _show(review: Review, about: About) -> None:
    rows = (
        (each.turn, each.step, percent(each.heroes), "#" * round(_BAR * each.heroes))
        for each in review.chances
    )
    print_table(["Turn", "Step", about.sides[HEROES], "Their chance to win"], rows)
    for moment in review.moments:
        words = f"{moment.text(about.sides)} {moment.evidence}".rstrip()
        print(f"\nTurn {moment.turn}, step {moment.step}. {words}")
