"""How much more often each bot wins than the one below it, always against a veteran.

python -m benchmarks.ladder [-n 200] [--seed N] [--jobs N] [--scenario NAME]...
"""

import argparse
import time
from itertools import pairwise, product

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


def winners(batch: Batch, jobs: int) -> tuple[list[str], float]:
    """In the order of their seeds, and the seconds of one core that a game took."""
    began = time.perf_counter()
    rows = sorted(simulate(batch, jobs).finished)
    assert len(rows) == batch.games, "a game raised or stalled"
    return [row.result for row in rows], (time.perf_counter() - began) * jobs / batch.games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("-n", type=int, default=200, help="games for each pairing")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--scenario", action="append", help="may be repeated")
    args = parser.parse_args()
    scenarios = args.scenario or SCENARIOS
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
        lead = mean_of(gains).scaled(100 / (len(scenarios) * len(SIDES)))
        print(
            f"{upper} over {lower}: {lead.value:+.1f} points ({lead.low:+.1f} to {lead.high:+.1f})"
        )


if __name__ == "__main__":
    main()
