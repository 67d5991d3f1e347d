"""``yogah simulate``"""

import argparse
import sys

from game.cli import batches
from game.cli.support import add_json, print_json, print_table
from game.core.names import counted
from game.lab import WINNERS, Results, WorkersLost
from game.lab.failures import save_failures
from game.lab.statistics import percent, percent_range
from game.lab.summary import summary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    batches.add_batch(parser, games=1000)
    batches.add_scheduler(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    results = Results(batches.batch_of(args))
    status = _play(results, args)
    saved = save_failures(results)
    for row in results.failures[: len(saved)]:
        print(f"Game {row.number}: {row.reason}\n  {saved[row.number]}", file=sys.stderr)
    data = summary(results)
    if args.json:
        print_json(data)
        return status
    print(f"{data['title']}: {counted(len(results.rows), 'game')}, {results.batch.credit}\n")
    rates = {winner: results.rate(winner) for winner in WINNERS}
    print_table(
        ["Winner", "Games", "Share", "95% interval"],
        [
            (results.names[w], results.count(w), percent(rate.value), percent_range(rate))
            for w, rate in rates.items()
        ],
    )
    print()
    print_table(["Games", "Ending"], [(e["games"], e["reason"]) for e in data["endings"]])
    return status


def _play(results: Results, args: argparse.Namespace) -> int:
    batch = results.batch
    with batches.hire(args) as workers, batches.interruption() as stop:
        try:
            with batches.progress_bar(batch.games) as advance:
                for played in workers.play(batch, results.missing(), stop):
                    results.add(played)
                    advance(f"{results.names['heroes']} {percent(results.rate('heroes').value)}")
        except WorkersLost as error:
            print(f"yogah: {error}", file=sys.stderr)
            return 1
        return batches.INTERRUPTED if stop() else 0
