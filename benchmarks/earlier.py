"""Random and veteran play in this checkout, beside an earlier commit.

Both play the same seeds, taking turns in short slices, so that a busy machine slows them alike.
"""

import argparse
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import platformdirs

ROOT = Path(__file__).resolve().parent.parent
CACHE = platformdirs.user_cache_path("yogah", False) / "benchmarks"
SCENARIOS = ("yaras-trap", "yogahs-rebirth")
SLICES = {"random": 10, "veteran": 1}
"""The games in one slice."""
PLAYER = """
import random, sys, time
import game
for line in sys.stdin:
    scenario, player, first, games = line.split()
    start, commands = time.process_time(), 0
    for seed in range(int(first), int(first) + int(games)):
        match, pick = game.new(scenario, seed=seed), random.Random(seed).choice
        bot = game.bot(player, seed)
        while match.seat:
            match.play(pick(match.legal()) if player == "random" else bot.choose(match))
            commands += 1
    print(time.process_time() - start, commands, flush=True)
"""


def git(*arguments: str | Path) -> str:
    return subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8").strip()


def short_hash(commit: str) -> str:
    return git("rev-parse", "--verify", "--short=7", f"{commit}^{{commit}}")


def check_out(commit: str) -> Path:
    """The folder with that commit's files, which is kept for the next run."""
    tree = CACHE / short_hash(commit)
    if not tree.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            archive, unpacked = Path(folder, "commit.tar"), Path(folder, "commit")
            git("archive", "-o", archive, commit)
            with tarfile.open(archive) as files:
                files.extractall(unpacked, filter="data")
            unpacked.rename(tree)
    return tree


def start(tree: Path, program: str) -> "subprocess.Popen[str]":
    """Run a program, which reads lines and answers them, on the ``game`` of that tree."""
    pipe, environment = subprocess.PIPE, os.environ | {"PYTHONPATH": str(tree)}
    command = [sys.executable, "-c", program]
    return subprocess.Popen(command, cwd=tree, env=environment, stdin=pipe, stdout=pipe, text=True)


def play(process: "subprocess.Popen[str]", *job: object) -> tuple[float, int]:
    """The CPU seconds and the commands of one slice."""
    assert process.stdin and process.stdout
    print(*job, file=process.stdin, flush=True)
    seconds, commands = process.stdout.readline().split()
    return float(seconds), int(commands)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--slices", type=int, default=60)
    args = parser.parse_args()
    with start(check_out(args.commit), PLAYER) as old, start(ROOT, PLAYER) as new:
        print(f"{'':26}{'ms a game':>22}{'µs a command':>22}")
        print(" " * 26 + "    then     now ratio" * 2)
        for scenario in SCENARIOS:
            for player, games in SLICES.items():
                jobs = [(scenario, player, n * games, games) for n in range(args.slices + 1)]
                _, *slices = [(play(old, *job), play(new, *job)) for job in jobs]
                totals = [
                    [sum(figure) for figure in zip(*tree, strict=True)]
                    for tree in zip(*slices, strict=True)
                ]
                a_game = [1e3 * seconds / (args.slices * games) for seconds, _ in totals]
                a_command = [1e6 * seconds / commands for seconds, commands in totals]
                figures = [f"{a:8.1f}{b:8.1f}{b / a:6.2f}" for a, b in (a_game, a_command)]
                print(f"{scenario + ', ' + player:26}{''.join(figures)}")


if __name__ == "__main__":
    main()
