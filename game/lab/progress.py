"""How far each side gets with each clause of its victory, and when."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate

from game.core.balance import Needs
from game.core.names import counted
from game.lab.event_counts import Key, Measure
from game.lab.progress_counts import COUNTED, FINAL, NEVER
from game.lab.results import Results, Tally
from game.lab.statistics import Estimate, percent_range, share

TITLE = "How far each side gets"
NOTE = "Share of games that have reached each step, turn by turn"


@dataclass(frozen=True, slots=True)
class Step:
    """A milestone of a clause, a part of its count, or the clause itself."""

    id: Key
    label: str
    by_turn: dict[int, Tally]
    """The games in which it was reached on each turn, in order."""
    out_of: int
    is_bare: bool = False
    """Whether its label, such as "1 of 2", means nothing away from its clause."""

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.by_turn.values())

    @property
    def reached(self) -> Estimate:
        return share(self.games, self.out_of)

    @property
    def is_final(self) -> bool:
        return int(self.id[1]) == FINAL

    @property
    def usual_turn(self) -> int | None:
        """The median, over the games that reached it."""
        totals = accumulate(tally.games for tally in self.by_turn.values())
        pairs = zip(self.by_turn, totals, strict=True)
        return next((turn for turn, total in pairs if 2 * total >= self.games), None)

    @property
    def examples(self) -> tuple[int, ...]:
        return () if (turn := self.usual_turn) is None else self.by_turn[turn].examples

    @property
    def detail(self) -> str:
        games = f"{self.games:,} of {counted(self.out_of, 'game')}"
        when = f", typically on turn {self.usual_turn}" if self.games else ""
        return f"Reached in {games} (95% interval: {percent_range(self.reached)}){when}"

    def share_by(self, turn: int) -> float:
        return sum(t.games for when, t in self.by_turn.items() if when <= turn) / self.out_of


@dataclass(frozen=True, slots=True)
class Clause:
    place: int
    """Among the rule set's ``objectives``."""
    side: str
    way: int
    planned: bool
    steps: list[Step]
    """The last is the clause itself."""

    @property
    def goal(self) -> Step:
        return self.steps[-1]

    @property
    def outline(self) -> list[Step]:
        """As they are shown: the clause, with what comes first beneath it."""
        return [self.goal, *self.steps[:-1]]

    def quoted(self, step: Step) -> str:
        """So that it makes sense in a sentence, away from its clause."""
        return quote(step.label) + (f" towards {quote(self.goal.label)}" if step.is_bare else "")


def clauses(results: Results) -> list[Clause]:
    """Empty until a game has been played to its end."""
    if not results.count():
        return []
    turns: defaultdict[Key, dict[int, Tally]] = defaultdict(dict)
    for (*step, turn), tally in results.tallies(Measure.STEP).items():
        turns[tuple(step)] |= {} if turn == NEVER else {int(turn): tally}
    found = []
    for place, (objective, planned) in enumerate(results.objectives):
        final: Key = (str(place), str(FINAL), "")
        counting, steps = results.needs.get(place, Needs()).counting, []
        for key in sorted({final, *(key for key in turns if key[0] == final[0])}, key=_rank):
            label, by_turn = key[2] or objective.text, dict(sorted(turns[key].items()))
            is_count = COUNTED <= _rank(key)[0] < FINAL
            repeats_the_clause = by_turn and by_turn == turns[final]
            if is_count and (counting is None or repeats_the_clause):
                continue
            is_worded = bool(is_count and counting and label[0].isdigit())
            label = counting.replace("{}", label, 1) if counting and is_worded else label
            steps.append(Step(key, label, by_turn, results.count(), is_count and not is_worded))
        found.append(Clause(place, objective.side, objective.way, planned, steps))
    return found


def _rank(step: Key) -> tuple[int, str]:
    return int(step[1]), step[2]


def quote(text: str) -> str:
    return f"“{text.rstrip('.')}”"


def last_turn(results: Results) -> int:
    """Of the scenario or, if it has no limit, of the longest game."""
    return max(results.rules.about.turns or 1, *(row.turns for row in results.finished))
