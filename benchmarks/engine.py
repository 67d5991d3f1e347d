"""Random play and copying through the public interface, beside catanatron.

Needs the ``benchmark`` extra. Rounds alternate between the programs, so that a busy machine slows
both alike; each figure is the median round, in CPU time. ``--long`` instead times a game that goes
on and on.
"""

import argparse
import random
import time
import tracemalloc
from collections.abc import Callable
from statistics import median
from typing import Any

from catanatron import Color, Game, RandomPlayer

import game
from game.core.game import CHECKPOINT_STEPS

SCENARIOS = ("yaras-trap", "yogahs-rebirth")
PEER = "catanatron"
PEER_TURNS = 1000
LONG_GAME = (600, 6_000, 60_000)

Play = Callable[[int, int], tuple[int, Any]]
"""Plays one seeded game for at most so many commands; returns their number, and the game."""


def play_ours(scenario: str) -> Play:
    def play(seed: int, most: int) -> tuple[int, Any]:
        match, pick, played = game.new(scenario, seed=seed), random.Random(seed).choice, 0
        while match.seat and played < most:
            match.play(pick(match.legal()))
            played += 1
        return played, match

    return play


def play_peer(seed: int, most: int) -> tuple[int, Any]:
    match = Game([RandomPlayer(colour) for colour in Color], seed=seed + 1)
    pick, played = random.Random(seed).choice, 0
    while match.winning_color() is None and match.state.num_turns < PEER_TURNS and played < most:
        match.execute(pick(match.state.playable_actions))
        played += 1
    return played, match


def commands_a_second(play: Play, first_seed: int, seconds: float) -> float:
    """Setting each game up is part of the time."""
    start, commands, seed = time.process_time(), 0, first_seed
    while (elapsed := time.process_time() - start) < seconds:
        commands += play(seed, 10**6)[0]
        seed += 1
    return commands / elapsed


def copy_microseconds(play: Play, seed: int, copies: int = 2000) -> float:
    """Of a game that is half over."""
    _, match = play(seed, play(seed, 10**6)[0] // 2)
    return seconds_each(match.copy, copies) * 1e6


def seconds_each(action: Callable[[], object], times: int) -> float:
    start = time.process_time()
    for _ in range(times):
        action()
    return (time.process_time() - start) / times


def long_game(steps: int) -> str:
    """Made of sandbox edits, since any number of those can be played and undone."""
    match = game.new(SCENARIOS[0], seed=1)
    match.play("stance yogah aggressive")
    tracemalloc.start()
    for step in range(steps):
        match.edit(f"set overlord reserve {step % 5}")
    megabytes = tracemalloc.get_traced_memory()[0] / 1e6
    tracemalloc.stop()
    copy, undo = seconds_each(match.copy, 2000), seconds_each(match.undo, 2 * CHECKPOINT_STEPS)
    return f"{steps:8,}{undo * 1e3:10.2f}{copy * 1e6:10.1f}{megabytes:12.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1.5, help="for each program in a round")
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--long", action="store_true")
    args = parser.parse_args()
    if args.long:
        print(f"{'steps':>8}{'undo, ms':>10}{'copy, µs':>10}{'memory, MB':>12}")
        print(*map(long_game, LONG_GAME), sep="\n")
        return

    programs: dict[str, Play] = {PEER: play_peer} | {name: play_ours(name) for name in SCENARIOS}
    speeds: dict[str, list[float]] = {name: [] for name in programs}
    copies: dict[str, list[float]] = {name: [] for name in programs}
    for number in range(args.rounds):
        for name, play in programs.items():
            seed = args.seed + number * 10_000
            speeds[name].append(commands_a_second(play, seed, args.seconds))
            copies[name].append(copy_microseconds(play, seed))

    print(f"{'':16}{'commands/s':>12}{'ratio':>8}{'copy, µs':>10}")
    for name in programs:
        speed = median(speeds[name])
        ratio = speed / median(speeds[PEER])
        print(f"{name:16}{speed:12,.0f}{ratio:8.2f}{median(copies[name]):10.1f}")


if __name__ == "__main__":
    main()
