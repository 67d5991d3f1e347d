"""How often scripted heroes beat an Overlord."""

import argparse
import hashlib
from collections import Counter
from itertools import chain, product
from pathlib import Path
from typing import Any

import game
from benchmarks import duels
from benchmarks.duels import DIVERGED, Duel, Ending
from benchmarks.earlier import short_hash
from benchmarks.rivals.rival import Rival
from benchmarks.rivals.styles import RIVALS
from game import library
from game.conan.constants import HEROES
from game.core.names import unknown
from game.lab.statistics import percent_range, share
from game.lab.workers import cores

SEED = 7000
"""No rival was tuned on this batch."""


def rival_or_bot(name: str, match: game.Game[Any], seat: str) -> Any:
    if seat == HEROES:
        return Rival(RIVALS[match.source.name][name.partition("+")[0]], match)
    return duels.player_for(name, match, seat)


def scripts_digest() -> str:
    """Joins a rival's name in the results, so that those of changed scripts are not reused."""
    text = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return hashlib.sha256(text).hexdigest()[:7]


def summary(endings: list[Ending]) -> str:
    played = [each for each in endings if each.winner != DIVERGED]
    others = Counter(each.reason for each in endings if each.winner != HEROES)
    wins = len(endings) - others.total()
    rate, told = share(wins, len(played)), [f"{why}: {n}" for why, n in others.most_common()]
    return f"{wins:4} of {len(played):<4} {percent_range(rate):13} {'; '.join(told)}"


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
    duels.add_options(parser, "rivals.jsonl")
    args = parser.parse_args()
    layouts = [layout.name for layout in library.layouts(args.scenario)]
    rivals = list(RIVALS[args.scenario])
    for kind, asked, known in (("layout", args.layout, layouts), ("rival", args.rival, rivals)):
        if strange := set(asked or ()) - set(known):
            parser.error(unknown(kind, min(strange), known))
    overlord = f"{args.overlord}@{short_hash(args.commit) if args.commit else duels.this_version()}"
    seeds, digest = [duels.seed_of(args.seed, n) for n in range(args.n)], scripts_digest()
    rows = {
        (layout, rival): [
            Duel(args.scenario, seed, f"{rival}+{digest}", overlord, layout) for seed in seeds
        ]
        for layout, rival in product(args.layout or layouts, args.rival or rivals)
    }
    ended = duels.endings(chain(*zip(*rows.values(), strict=True)), args, rival_or_bot)
    print(f"Against {overlord}, seed {args.seed}")
    print(f"{'layout':20} {'rival':7} {'wins':12} {'95% interval':13} other endings")
    for (layout, rival), row in rows.items():
        print(f"{layout:20} {rival:7} {summary([ended[duel] for duel in row if duel in ended])}")


if __name__ == "__main__":
    main()
