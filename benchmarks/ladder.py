"""How much more often each bot wins than the one below it, always against a veteran.

With --against COMMIT: how much better this master does against that commit's than it does itself.
"""

import argparse
import time
from collections.abc import Mapping, Sequence
from itertools import pairwise, product
from statistics import mean

from benchmarks import duels
from benchmarks.duels import DIVERGED, Duel, seed_of, this_version
from benchmarks.earlier import short_hash
from game import library
from game.lab import Batch, simulate
from game.lab.batch import SIDES
from game.lab.statistics import mean_of, percent_range, share
from game.lab.workers import cores

SCENARIOS = ("yaras-trap", "yogahs-rebirth")
RUNGS = ("novice", "veteran", "master")
OPPONENT = "veteran"
SEED = 7000
"""No bot or scenario was tuned on this batch."""
BASELINE = "baseline"

Pairing = tuple[str, str]
"""A scenario, and the side that the newer bot plays or else ``BASELINE``."""


def winners(batch: Batch, jobs: int) -> tuple[list[str], float]:
    """In the order of their seeds, and the seconds of one core that a game took."""
    began = time.perf_counter()
    rows = sorted(simulate(batch, jobs).finished)
    assert len(rows) == batch.games, "a game raised or stalled"
    return [row.result for row in rows], (time.perf_counter() - began) * jobs / batch.games


def climb(scenarios: Sequence[str], args: argparse.Namespace) -> None:
    wins = {bot: [0] * args.n for bot in RUNGS}
    print(f"{args.n} games a pairing against a {OPPONENT}, seed {args.seed}")
    print(f"{'scenario':22} {'side':9} {'bot':8} {'wins':>6}  {'95% interval':12}  core s/game")
    for scenario in scenarios:
        source = library.open_source(scenario)
        played: dict[tuple[str, ...], tuple[list[str], float]] = {}
        for side, bot in product(SIDES, RUNGS):
            bots = dict.fromkeys(SIDES, OPPONENT) | {side: bot}
            if (pairing := tuple(bots.values())) not in played:
                batch = Batch(source, bots, args.n, args.seed)
                played[pairing] = winners(batch, args.jobs)
            results, seconds = played[pairing]
            wins[bot] = [n + (who == side) for n, who in zip(wins[bot], results, strict=True)]
            rate = share(results.count(side), args.n)
            print(
                f"{scenario:22} {side:9} {bot:8} {rate.value:6.1%}"
                f"  {percent_range(rate):12}  {seconds:11.2f}",
                flush=True,
            )
    for lower, upper in pairwise(RUNGS):
        # The games of one seed share a deck, so the seed is the unit that varies.
        gains = [won - lost for won, lost in zip(wins[upper], wins[lower], strict=True)]
        print(f"{upper} over {lower}: {in_points(gains, len(scenarios) * len(SIDES))}")


def challenge(scenarios: Sequence[str], args: argparse.Namespace) -> None:
    old = f"{args.bot}@{short_hash(args.against)}"
    new = f"{args.bot}@{short_hash(args.commit) if args.commit else this_version()}"
    pairings = {BASELINE: (old, old), "heroes": (new, old), "overlord": (old, new)}
    rounds = [
        {
            (scenario, name): Duel(scenario, seed_of(args.seed, number), *bots)
            for scenario, (name, bots) in product(scenarios, pairings.items())
        }
        for number in range(args.n)
    ]
    every = [duel for each in rounds for duel in each.values()]
    known = {duel: ending.winner for duel, ending in duels.endings(every, args).items()}
    results = [{key: known.get(duel) for key, duel in each.items()} for each in rounds]
    whole = [each for each in results if {None, DIVERGED}.isdisjoint(each.values())]
    print(f"{new} against {old}, seed {args.seed}: {len(whole)} of {args.n} games a pairing")
    if diverged := sum(DIVERGED in each.values() for each in results):
        print(f"{diverged} seeds are left out, as the commits' rules differ: see {args.results}")
    if whole:
        print_gains(scenarios, whole)


def print_gains(scenarios: Sequence[str], results: Sequence[Mapping[Pairing, str | None]]) -> None:
    """Each of the results has the winners of one seed."""

    def gain(*roles: Pairing) -> str:
        gains = [
            sum((won[name, side] == side) - (won[name, BASELINE] == side) for name, side in roles)
            for won in results
        ]
        return in_points(gains, len(roles))

    print(f"{'scenario':22} {'side':9} {'wins':>6} {'baseline':>9}  gain, with its 95% interval")
    for name, side in product(scenarios, SIDES):
        now, then = (mean(won[name, key] == side for won in results) for key in (side, BASELINE))
        print(f"{name:22} {side:9} {now:6.1%} {then:9.1%}  {gain((name, side))}")
    for side in SIDES:
        print(f"{'pooled':22} {side:26}  {gain(*product(scenarios, [side]))}")
    print(f"{'pooled':22} {'both':26}  {gain(*product(scenarios, SIDES))}")


def in_points(gains: Sequence[int], games: int) -> str:
    """Given the wins that were gained on each seed, in so many games."""
    lead = mean_of(gains).scaled(100 / games)
    return f"{lead.value:+.1f} points ({lead.low:+.1f} to {lead.high:+.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int, default=200, help="games for each pairing")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--scenario", action="append", help="may be repeated")
    earlier = parser.add_argument_group("against an earlier commit")
    earlier.add_argument("--against", metavar="COMMIT")
    earlier.add_argument("--commit", help="whose bot challenges it, if not this checkout's")
    earlier.add_argument("--bot", choices=RUNGS, default=RUNGS[-1], help="on both sides")
    duels.add_options(earlier, "ladder.jsonl")
    args = parser.parse_args()
    (challenge if args.against else climb)(args.scenario or SCENARIOS, args)


if __name__ == "__main__":
    main()
