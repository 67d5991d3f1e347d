"""How well a review's chances foretell the winner of fresh veteran games, by Brier score.

python -m benchmarks.review [-n 100] [--jobs 2] [SCENARIO...]

A game is scored at the start of each side's turn; its end, which is certain, is left out. The
baseline always forecasts the share of these games that the heroes won.
"""

import argparse
import math
import sys
import time
from statistics import fmean, stdev
from typing import NamedTuple

from joblib import Parallel, delayed

import game
from game.core.timeline import Timeline
from game.review import Effort
from game.review.chances import Chances

SCENARIOS = ("yaras-trap", "yogahs-rebirth")
FIRST_SEED = 700_000
"""The model's constants were chosen on seeds below this."""


class Scored(NamedTuple):
    forecasts: list[float]
    won: bool
    seconds: float

    def errors(self, always: float | None = None) -> list[float]:
        return [((each if always is None else always) - self.won) ** 2 for each in self.forecasts]


def scored(scenario: str, seed: int, commands: int) -> Scored:
    g, player = game.new(scenario, seed), game.bot("veteran", seed)
    while g.outcome is None:
        g.play(player.choose(g))
    began = time.process_time()
    chances = Chances(Timeline(g))
    chances.play_out(commands)
    forecasts = [each.heroes for each in chances.estimates()[:-1]]
    return Scored(forecasts, g.outcome.winner == "heroes", time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenarios", nargs="*", default=SCENARIOS)
    parser.add_argument("-n", type=int, default=100, help="games of each scenario")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, default=-1, help="processes; by default one a core")
    parser.add_argument("--commands", type=int, default=Effort().chances, help="in a review")
    args = parser.parse_args()
    print(f"{args.n} games a row, from seed {args.seed}; ± is a 95% interval")
    print(f"{'scenario':22} heroes won  Brier          base rate  CPU s/game")
    for scenario in args.scenarios:
        seeds = range(args.seed, args.seed + args.n)
        tasks = (delayed(scored)(scenario, seed, args.commands) for seed in seeds)
        games: list[Scored] = []
        for each in Parallel(args.jobs, return_as="generator")(tasks):
            games.append(each)
            so_far = fmean(error for done in games for error in done.errors())
            print(f"{scenario}: {so_far:.3f} after {len(games)}", file=sys.stderr, flush=True)
        rate = fmean(each.won for each in games)
        brier = fmean(error for each in games for error in each.errors())
        base = fmean(error for each in games for error in each.errors(rate))
        margin = 1.96 * stdev(fmean(each.errors()) for each in games) / math.sqrt(args.n)
        seconds = fmean(each.seconds for each in games)
        print(
            f"{scenario:22} {rate:10.0%}  {brier:.3f} ±{margin:.3f}  {base:9.3f}  {seconds:10.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
