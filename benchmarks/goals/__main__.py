"""How many easy goals, or one-turn puzzles, a bot solves.

python -m benchmarks.goals [FOLDER] [--bot veteran] [--seeds N]

probes.py gives the form of a file.
"""

import argparse
import time
from pathlib import Path

import game
from benchmarks.goals.probes import probes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent)
    parser.add_argument("--bot", default="veteran")
    parser.add_argument("--seeds", type=int, default=1, help="games of each, all to be won")
    args = parser.parse_args()
    try:
        found = probes(args.folder)
    except ValueError as error:
        parser.error(str(error))
    if not found or args.seeds < 1:
        parser.error(f"there is nothing to play in {args.folder}")
    solved = 0
    for probe in found:
        began = time.process_time()
        wins = sum(
            probe.solved_by(game.bot(args.bot, seed).choose, seed) for seed in range(args.seeds)
        )
        seconds = (time.process_time() - began) / args.seeds
        solved += wins == args.seeds
        print(
            f"{probe.path.stem:32} {probe.side:9} {'ok' if wins == args.seeds else 'FAILED':7}"
            f"{wins}/{args.seeds} {seconds:6.2f} s a game",
            flush=True,
        )
    print(f"{args.bot} solves {solved} of {len(found)}")


if __name__ == "__main__":
    main()
