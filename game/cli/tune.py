"""``yogah tune``"""

import argparse
import math
import re
import sys

from game.cli import batches
from game.cli.support import INTERRUPTED, UsageError, add_json, print_json, print_table
from game.core.names import percent
from game.core.source import Json
from game.lab import Results, WorkersLost
from game.lab.batch import SIDES
from game.lab.statistics import Estimate, percent_range
from game.lab.tuning import Tuning

_MOST_CANDIDATES = 256
_WIDE = 0.25
"""An interval wider than this holds most targets, and so confirms little."""
_RANGE = re.compile(r"(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})")
_DASHED_RANGE = re.compile(r"\d+\s*[-–]\s*\d+")
_OUTER_COMMA = re.compile(r",(?![^\[{]*[\]}])")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batches.add_batch(parser, games=1200, meaning="about how many games to spend in all")
    parser.add_argument(
        "--vary",
        metavar="PATH=VALUES",
        type=_variation,
        action="append",
        required=True,
        help="a range such as overlord.recovery=2..6, or a list such as turns=6,8; may be repeated",
    )
    parser.add_argument(
        "--target", metavar="SHARE", type=_share, default=0.5, help="the win rate to aim for (0.5)"
    )
    parser.add_argument(
        "--side", type=str.lower, choices=SIDES, default=SIDES[0], help="whose win rate (heroes)"
    )
    batches.add_changes_and_scheduler(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    choices = dict(args.vary)
    if len(choices) < len(args.vary):
        raise UsageError("give each path to --vary only once, with all of its values")
    if (number := math.prod(map(len, choices.values()))) > _MOST_CANDIDATES:
        raise UsageError(f"that makes {number} combinations; try {_MOST_CANDIDATES} at most")
    tuning, status = Tuning(batches.batch_of(args), choices, args.side, args.target), 0
    with batches.hire(args) as workers, batches.interruption() as stop:
        try:
            with batches.progress_bar(tuning.games) as advance:
                tuning.run(workers, stop, advance)
        except WorkersLost as error:
            print(f"yogah: {error}", file=sys.stderr)
            status = batches.FAILED
        status = INTERRUPTED if stop() else status
    if args.json:
        print_json(_summary(tuning) | {"changes": dict(args.changes)})
    else:
        _print(tuning, batches.changes_of(args))
    tried = [each.results for each in tuning.candidates]
    batches.keep_failures(filter(None, [*tried, tuning.confirmation]))
    return status


def _variation(text: str) -> tuple[str, list[str]]:
    path, listing = batches.assignment(text)
    values: list[str] = []
    for part in (part.strip() for part in _OUTER_COMMA.split(listing)):
        if ends := _RANGE.fullmatch(part):
            low, high = sorted(map(int, ends.groups()))
            if high - low >= _MOST_CANDIDATES:
                raise argparse.ArgumentTypeError(f"a range has {_MOST_CANDIDATES} values at most")
            values += map(str, range(low, high + 1))
        elif not part or ".." in part or _DASHED_RANGE.fullmatch(part):
            raise argparse.ArgumentTypeError(f'write values as 2..6 or 2,4,6, not "{listing}"')
        else:
            values.append(part)
    return path, list(dict.fromkeys(values))


def _share(text: str) -> float:
    try:
        if 0 <= (share := float(text.removesuffix("%")) / (100 if "%" in text else 1)) <= 1:
            return share
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f'give a share such as 0.45 or 45%, not "{text}"')


def _score(results: Results, side: str) -> Json:
    return {
        "games": results.count(),
        "wins": results.count(side),
        "failed": len(results.failures),
        "rate": results.rate(side)._asdict(),
    }


def _summary(tuning: Tuning) -> Json:
    fresh, side = tuning.confirmation, tuning.side
    return {
        "title": tuning.batch.rules.about.title,
        "bots": tuning.batch.players,
        "seed": tuning.batch.seed,
        "side": side,
        "target": tuning.target,
        "candidates": [{"values": c.values, **_score(c.results, side)} for c in tuning.candidates],
        "pick": tuning.pick and tuning.pick.values,
        "confirmation": fresh and {"seed": fresh.batch.seed, **_score(fresh, side)},
        "on_target": tuning.on_target,
    }


def _print(tuning: Tuning, changes: str) -> None:
    batch, fresh = tuning.batch, tuning.confirmation
    side, target = batch.rules.about.sides[tuning.side], percent(tuning.target)
    print(f"{batch.rules.about.title}: {batch.credit}, aiming at {target} for the {side}")
    print(f"Played with {changes}\n" if changes else "")
    print_table(
        [*tuning.candidates[0].values, "Games", side, "95% interval", ""],
        [
            (
                *each.values.values(),
                each.results.count(),
                percent(tuning.rate(each).value),
                percent_range(tuning.rate(each)),
                "picked" if each is tuning.pick else "",
            )
            for each in tuning.candidates
            if each.results.count()
        ],
    )
    if not (tuning.pick and fresh and fresh.count()):
        print("\nNo pick was confirmed.")
        return
    rate = fresh.rate(tuning.side)
    print(f"\nPick: {tuning.pick.name}")
    print(f"On {fresh.count()} fresh seeds: {percent(rate.value)} ({percent_range(rate)}).")
    print(_verdict(tuning, rate))


def _verdict(tuning: Tuning, rate: Estimate) -> str:
    if not tuning.on_target:
        return "That misses the target: try other values, or more games."
    if rate.high - rate.low > _WIDE:
        return "The interval holds the target, but is too wide to say much: give -n more games."
    return "The interval holds the target."
