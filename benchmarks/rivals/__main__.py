"""How often scripted heroes beat an Overlord."""

import argparse
from collections import Counter
from itertools import product
from pathlib import Path

from joblib import Parallel, delayed

import game
from benchmarks.earlier import check_out
from benchmarks.earlier_bot import bot_of
from benchmarks.rivals.rival import Rival
from benchmarks.rivals.styles import RIVALS
from game import library
from game.conan.constants import HEROES, OVERLORD
from game.core.chance import derive_seed
from game.core.names import unknown
from game.lab.statistics import percent_range, share
from game.lab.workers import cores

SEED = 7000
"""No rival was tuned on this batch."""


def play(args: argparse.Namespace, layout: str, rival: str, number: int) -> game.Outcome:
    seed = derive_seed(args.seed, number) % 10**9
    match = game.new(args.scenario, seed=seed, layout=layout)
    players = {
        HEROES: Rival(RIVALS[args.scenario][rival], match),
        OVERLORD: bot_of(args.commit, args.overlord, derive_seed(seed, OVERLORD)),
    }
    while match.seat:
        match.play(players[match.seat].choose(match))
    assert match.outcome
    if args.saves and match.outcome.winner == HEROES:
        match.save(args.saves / f"{args.scenario}-{layout}-{rival}-{number}.json")
    return match.outcome


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.rivals", description=__doc__)
    parser.add_argument("scenario", choices=RIVALS)
    parser.add_argument("--layout", action="append", help="may be repeated; by default, all")
    parser.add_argument("--rival", action="append", help="the same")
    parser.add_argument("--overlord", default="master", choices=("novice", "veteran", "master"))
    parser.add_argument("--commit", help="whose Overlord plays, if not this checkout's")
    parser.add_argument("-n", type=int, default=40, help="games for each rival on each layout")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--saves", type=Path, metavar="FOLDER", help="for the games that they win")
    args = parser.parse_args()
    layouts = [layout.name for layout in library.layouts(args.scenario)]
    rivals = list(RIVALS[args.scenario])
    for kind, asked, known in (("layout", args.layout, layouts), ("rival", args.rival, rivals)):
        if strange := set(asked or ()) - set(known):
            parser.error(unknown(kind, min(strange), known))
    if args.saves:
        args.saves.mkdir(parents=True, exist_ok=True)
    if args.commit:
        check_out(args.commit)
    print(f"{args.n} games against {args.commit or 'this'} {args.overlord}, seed {args.seed}")
    print(f"{'layout':20} {'rival':7} {'wins':>5}  {'95% interval':13} other endings")
    with Parallel(args.jobs) as pool:
        for layout, rival in product(args.layout or layouts, args.rival or rivals):
            outcomes = pool(delayed(play)(args, layout, rival, n) for n in range(args.n))
            lost = Counter(each.reason for each in outcomes if each.winner != HEROES)
            rate = share(args.n - lost.total(), args.n)
            endings = "; ".join(f"{reason}: {n}" for reason, n in lost.most_common())
            row = f"{layout:20} {rival:7} {rate.value:5.0%}  {percent_range(rate):13} {endings}"
            print(row, flush=True)


if __name__ == "__main__":
    main()
