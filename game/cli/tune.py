"""``yogah tune``"""

import argparse
import math
import re

from game.cli import batches
from game.cli.support import UsageError, add_json, print_json, print_table
from game.core.names import listed, percent
from game.core.source import Json
from game.lab import Results
from game.lab.balancing import USUAL_BUDGET, Balancing
from game.lab.batch import SIDES
from game.lab.statistics import Estimate, percent_range
from game.lab.tuning import NO_PLAN, USUAL_GAMES, Tuning

_MOST_CANDIDATES = 256
_WIDE = 0.25
"""An interval wider than this holds most targets, and so confirms little."""
_RANGE = re.compile(r"(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})")
_DASHED_RANGE = re.compile(r"\d+\s*[-–]\s*\d+")
_OUTER_COMMA = re.compile(r",(?![^\[{]*[\]}])")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batches.add_batch(
        parser, None, f"about how many games to spend ({USUAL_BUDGET}; {USUAL_GAMES} with --vary)"
    )
    parser.add_argument(
        "--vary",
        metavar="PATH=VALUES",
        type=_variation,
        action="append",
        default=[],
        help="a range such as overlord.recovery=2..6, or a list such as turns=6,8; may be "
        "repeated. Without it, single small changes are tried",
    )
    parser.add_argument(
        "--keep-printed", action="store_true", help="without --vary: try only house values"
    )
    parser.add_argument(
        "--target", metavar="SHARE", type=_share, default=0.5, help="the win rate to aim for (0.5)"
    )
    parser.add_argument(
        "--side", type=str.lower, choices=SIDES, default=SIDES[0], help="whose win rate (heroes)"
    )
    batches.add_changes(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    args.games = args.games or (USUAL_GAMES if args.vary else USUAL_BUDGET)
    return _compare(args) if args.vary else _suggest(args)


def _suggest(args: argparse.Namespace) -> int:
    search = Balancing(batches.batch_of(args), args.side, args.target, args.keep_printed)
    status = batches.play(args, args.games, search.run)
    tried = [results for _, results in search.tried]
    batches.keep_failures([search.baseline, *tried, *(each.results for each in search.leaders)])
    if args.json:
        print_json(_suggestions_json(search) | batches.variant_json(search.batch, args))
    else:
        _print_heading(search, args)
        _print_suggestions(search)
    return status


def _compare(args: argparse.Namespace) -> int:
    if args.keep_printed:
        raise UsageError("--vary says what to change, so leave out --keep-printed")
    choices = dict(args.vary)
    if len(choices) < len(args.vary):
        raise UsageError("give each path to --vary only once, with all of its values")
    if (number := math.prod(map(len, choices.values()))) > _MOST_CANDIDATES:
        raise UsageError(f"that makes {number} combinations; try {_MOST_CANDIDATES} at most")
    tuning = Tuning(batches.batch_of(args), choices, args.side, args.target)
    status = batches.play(args, tuning.games, tuning.run)
    tried = [each.results for each in tuning.candidates]
    batches.keep_failures(filter(None, [*tried, tuning.confirmation]))
    if args.json:
        print_json(_comparison_json(tuning) | batches.variant_json(tuning.batch, args))
    else:
        _print_heading(tuning, args)
        _print_comparison(tuning)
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


def _request(search: Tuning | Balancing) -> Json:
    return {
        "title": search.batch.rules.about.title,
        "bots": search.batch.players,
        "seed": search.batch.seed,
        "side": search.side,
        "target": search.target,
    }


def _suggestions_json(search: Balancing) -> Json:
    """It has all the keys of ``_comparison_json``, with the best suggestion as the pick."""
    side = search.side
    suggestions = [
        {
            "text": each.setting.text,
            "values": each.setting.changes,
            "printed": each.is_printed,
            "seed": each.results.batch.seed,
            **_score(each.results, side),
            "on_target": search.holds_target(each.results),
        }
        for each in search.suggestions
    ]
    best = next(iter(suggestions), None)
    return _request(search) | {
        "candidates": [{"values": s.changes, **_score(r, side)} for s, r in search.tried],
        "pick": best and best["values"],
        "confirmation": best and {k: best[k] for k in ("seed", "games", "wins", "failed", "rate")},
        "on_target": bool(best and best["on_target"]),
        "baseline": _score(search.baseline, side),
        "suggestions": suggestions,
    }


def _comparison_json(tuning: Tuning) -> Json:
    fresh, side = tuning.confirmation, tuning.side
    return _request(tuning) | {
        "candidates": [{"values": c.values, **_score(c.results, side)} for c in tuning.candidates],
        "pick": tuning.pick and tuning.pick.values,
        "confirmation": fresh and {"seed": fresh.batch.seed, **_score(fresh, side)},
        "on_target": tuning.on_target,
    }


def _print_heading(search: Tuning | Balancing, args: argparse.Namespace) -> None:
    batch, changes = search.batch, batches.changes_of(args)
    side, target = batch.rules.about.sides[search.side], percent(search.target)
    print(f"{batches.heading(batch, args)}: {batch.credit}, aiming at {target} for the {side}")
    print(f"Played with {changes}\n" if changes else "")


def _print_suggestions(search: Balancing) -> None:
    if (results := search.baseline).count():
        rate = search.rate(results)
        share = f"{percent(rate.value)} of games ({percent_range(rate)})"
        now = f"As it is, {share} go to {results.called(search.side)}."
        print(f"{search.caveat} {now}".strip(), end="\n\n")
    if not (suggestions := search.suggestions):
        print(search.excuse)
        return
    print_table(
        ["Change", "Fresh games", search.baseline.names[search.side], "95% interval", ""],
        [
            (
                each.setting.text + (" (printed)" if each.is_printed else ""),
                each.results.count(),
                percent(search.rate(each.results).value),
                percent_range(search.rate(each.results)),
                search.verdict(each),
            )
            for each in suggestions
        ],
    )
    print(f"\nOf {len(search.tried)} changes tried, in {search.played:,} games. To play with one:")
    for each in suggestions:
        print("", *(_as_option(*change) for change in each.setting.changes.items()), sep="  ")


def _as_option(path: str, value: object) -> str:
    if isinstance(value, list):
        return f'--set "{path}=[{", ".join(value)}]"'
    return f"--set {path}={value}"


def _print_comparison(tuning: Tuning) -> None:
    fresh, side = tuning.confirmation, tuning.batch.rules.about.sides[tuning.side]
    if tuning.candidates[0].results.is_blind:
        print(NO_PLAN, end="\n\n")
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
    if tuning.is_pointless:
        paths = listed(list(tuning.candidates[0].values))
        print(f"\nChanging {paths} does not matter here: the same games are won with every value.")
        return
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
