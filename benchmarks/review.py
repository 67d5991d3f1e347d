"""How well a review's chances foretell the winner of fresh veteran games, by Brier score.

python -m benchmarks.review [-n 100] [--every 8] [--jobs 2] [SCENARIO...]

A review gives a chance as each side's turn begins. Every eighth of those is scored, from a random
start, and each is worked out exactly as a full review does it. The end of a game, which is certain,
is left out. The baseline always forecasts the share of these games that the heroes won.
"""

import argparse
import json
import math
import random
import sys
from statistics import fmean
from typing import NamedTuple

from joblib import Parallel, delayed

import game
from game.core.timeline import Timeline
from game.review import Effort
from game.review.chances import Chances, Playouts
from game.review.playouts import HEROES, guessed

SCENARIOS = ("yaras-trap", "yogahs-rebirth")
FIRST_SEED = 800_000
"""The model's constants were chosen on seeds below this."""

_openings: dict[str, Playouts] = {}
"""Games whose openings look alike to the heroes have the same playouts from there."""


class Scored(NamedTuple):
    forecasts: list[float]
    won: bool

    def error(self, always: float | None = None) -> float:
        return sum(
            ((each if always is None else always) - self.won) ** 2 for each in self.forecasts
        )


def scored(scenario: str, seed: int, every: int) -> Scored:
    g, player = game.new(scenario, seed), game.bot("veteran", seed)
    opening = json.dumps([scenario, g.rules.snapshot(guessed(g, HEROES, 0).state)])
    while g.outcome is None:
        g.play(player.choose(g))
    chances = Chances(Timeline(g), Effort().chances)
    chances.playouts[0] = _openings.setdefault(opening, chances.playouts[0])
    forecasts = []
    for position in list(chances.playouts)[random.Random(seed).randrange(every) :: every]:
        list(chances.play_out(only=position))
        won, games = chances.forecast(position)
        forecasts.append(won / games)
    return Scored(forecasts, g.outcome.winner == HEROES)


def brier(games: list[Scored], always: float | None = None) -> tuple[float, float]:
    """With the half width of its 95% interval, in which a game is one sample."""
    count = max(1, sum(len(each.forecasts) for each in games))
    score = sum(each.error(always) for each in games) / count
    spread = sum((each.error(always) - score * len(each.forecasts)) ** 2 for each in games)
    return score, 1.96 * math.sqrt(spread) / count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenarios", nargs="*", default=SCENARIOS)
    parser.add_argument("-n", type=int, default=100, help="games of each scenario")
    parser.add_argument("--every", type=int, default=8, help="1 scores every chance")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, default=-1, help="processes; by default one a core")
    args = parser.parse_args()
    print(f"{args.n} games a row, from seed {args.seed}; ± is a 95% interval")
    print(f"{'scenario':22} heroes won  chances  Brier         base rate")
    for scenario in args.scenarios:
        seeds = range(args.seed, args.seed + args.n)
        tasks = (delayed(scored)(scenario, seed, args.every) for seed in seeds)
        games: list[Scored] = []
        for each in Parallel(args.jobs, return_as="generator")(tasks):
            games.append(each)
            print(f"{scenario}: {brier(games)[0]:.3f} after {len(games)}", file=sys.stderr)
        rate, count = fmean(each.won for each in games), sum(len(each.forecasts) for each in games)
        (score, margin), (base, _) = brier(games), brier(games, rate)
        print(
            f"{scenario:22} {rate:10.0%}  {count:7}  {score:.3f} ±{margin:.3f}  {base:9.3f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
