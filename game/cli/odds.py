"""``yogah odds``"""

import argparse
import re
from collections.abc import Mapping

from game import library
from game.cli.support import UsageError, add_json, print_json, print_table
from game.core import odds
from game.core.dice import Die, parse_pool

_MOST_DICE = 30
_MOST_FIXED = 999


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "dice",
        metavar="DICE",
        nargs="+",
        help='such as "y o r"; "o*" rerolls the lowest orange die if it is under its mean',
    )
    parser.add_argument(
        "--against", metavar="DEFENCE", default="0", help='a number, dice, or both: "o o 2"'
    )
    parser.add_argument("--scenario", help="use this scenario's dice rather than Conan's")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    if not " ".join(args.dice).strip():
        raise UsageError('name the dice to roll, such as "y y o"')
    scenario = args.scenario or library.first_shipped("conan").path
    dice = library.compile_rules(library.open_source(scenario)).dice
    damage = odds.surplus(_total(" ".join(args.dice), dice), _total(args.against, dice))
    chances = {amount: chance for amount, chance in enumerate(damage) if chance}
    if args.json:
        print_json({"damage": chances, "mean": odds.mean(damage)})
        return 0
    rows = [
        (amount, _percent(chance), _percent(odds.at_least(damage, amount)))
        for amount, chance in chances.items()
    ]
    print_table(["Damage", "Exactly", "At least"], rows)
    print(f"Mean damage: {odds.mean(damage):.2f}")
    return 0


def _total(text: str, dice: Mapping[str, Die]) -> odds.Odds:
    words = text.replace("+", " ").replace(",", " ").split()
    numbers = [word for word in words if re.fullmatch(r"[-.\d]+", word)]
    if not all(word.isdecimal() for word in numbers) or sum(map(float, numbers)) > _MOST_FIXED:
        typed = " ".join(numbers)
        raise UsageError(f'a fixed amount is a whole number from 0 to {_MOST_FIXED}, not "{typed}"')
    try:
        pool = parse_pool(" ".join(word for word in words if word not in numbers), dice)
    except ValueError as error:
        raise UsageError(error) from None
    if len(pool) > _MOST_DICE:
        raise UsageError(f"roll at most {_MOST_DICE} dice, not {len(pool)}")
    return odds.shifted(odds.totals(pool), int(sum(map(float, numbers))))


def _percent(chance: float) -> str:
    return f"{'<0.01%' if chance < 0.00005 else format(chance, '.2%'):>7}"
