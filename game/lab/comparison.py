"""What a change did: two batches compared game by game, on the seeds that both have played."""

from dataclasses import dataclass

from game.lab.batch import WINNERS
from game.lab.results import Results, examples
from game.lab.statistics import Estimate, mean_of, paired_shift


@dataclass(frozen=True, slots=True)
class Comparison:
    pairs: int
    wins: dict[str, Estimate]
    """By how much each winner's share rose."""
    turns: Estimate
    swung: dict[str, tuple[int, ...]]
    """For each winner, some games that are newly theirs."""


def compare(before: Results, after: Results) -> Comparison:
    earlier = {row.seed: row for row in before.finished}
    pairs = [(earlier[row.seed], row) for row in after.finished if row.seed in earlier]
    changed = [(old, new) for old, new in pairs if old.result != new.result]
    gained = {winner: [new for _, new in changed if new.result == winner] for winner in WINNERS}
    lost = {winner: sum(old.result == winner for old, _ in changed) for winner in WINNERS}
    return Comparison(
        len(pairs),
        {winner: paired_shift(len(gained[winner]), lost[winner], len(pairs)) for winner in WINNERS},
        mean_of([new.turns - old.turns for old, new in pairs]),
        {winner: examples(rows) for winner, rows in gained.items()},
    )
