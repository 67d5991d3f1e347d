"""How often bots win each Hellboy case, and how often Counting Fingers turns up.

python -m benchmarks.hellboy_balance [-n 200] [--bot veteran] [--team abe,liz]
"""

import argparse
import math
import time
from collections import Counter

import game
from game import library
from game.core.source import Source

CASES = ("drowned-manor", "hut-on-hens-legs")
TEAMS = ("hellboy,abe", "hellboy,abe,liz,johann")
FIRST_SEED = 300_000
"""The house values were tuned on seeds below this."""


def tally(source: Source, bot: str, seeds: range) -> Counter[str]:
    counts: Counter[str] = Counter()
    for seed in seeds:
        g, player = library.start(source, seed), game.bot(bot, seed=seed)
        while g.outcome is None:
            g.play(player.choose(g))
        view = g.view("heroes")
        counts["won"] += g.outcome.winner == "heroes"
        counts["found"] += view["confrontation"] == source.scenario["confrontation"]["found"]
        counts["fingers"] += "counting-fingers" in view["decks"]["doom"]["drawn"]
        counts["rounds"] += view["turn"]
    return counts


def share(count: int, games: int) -> str:
    """With the half-width of its 95% interval."""
    rate = count / games
    return f"{rate:4.0%} ±{196 * math.sqrt(rate * (1 - rate) / games):2.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("-n", type=int, default=200, help="games for each row")
    parser.add_argument("--bot", default="veteran")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--case", action="append", help="may be repeated")
    parser.add_argument("--team", action="append", help="agents, with commas; may be repeated")
    args = parser.parse_args()
    print(f"{args.n} games a row, by {args.bot}, from seed {args.seed}")
    print(f"{'case':17} {'team':23} {'won':>8}  found boss  Counting Fingers  rounds  CPU s/game")
    for case in args.case or CASES:
        for team in args.team or TEAMS:
            source = library.open_source(case, {"team": team.split(",")})
            began = time.process_time()
            counts = tally(source, args.bot, range(args.seed, args.seed + args.n))
            seconds = (time.process_time() - began) / args.n
            won, found, fingers = (
                share(counts[key], args.n) for key in ("won", "found", "fingers")
            )
            print(
                f"{case:17} {team:23} {won}  {found:>10}  {fingers:>16}"
                f"  {counts['rounds'] / args.n:6.1f}  {seconds:10.2f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
