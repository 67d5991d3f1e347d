"""Why a scenario plays as it does: the step at which a side most often sticks, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.names import full_sentence, listed, percent, sentence
from game.lab.batch import SIDES
from game.lab.findings import Finding, weight_of_losing
from game.lab.obstacles import obstacles, usual_ending
from game.lab.progress import Clause, Step, quote
from game.lab.results import Results, examples

_LOSING = 1 / 3
"""A side that wins less is given a verdict, and not only the figures."""
_CONTRAST = 0.1


class Cause(NamedTuple):
    finding: Finding
    step: Step | None
    """The one that it is about."""


def blind_spots(results: Results, clauses: Sequence[Clause]) -> list[Finding]:
    found = []
    for side in SIDES:
        if missed := [quote(c.goal.label) for c in clauses if c.side == side and not c.planned]:
            headline = f"The bots have no plan for {listed(missed, 'or')}."
            text = (
                f"They play {results.called(side)} without aiming at that, so these games cannot "
                "tell how fair the scenario is. Judge it by playing that side yourself."
            )
            found.append(Finding("doubt", text, headline=headline))
    return found


def cause(results: Results, clauses: Sequence[Clause]) -> Cause:
    """Of the heroes, unless they win so often that the question is what fails to stop them."""
    side = SIDES[results.rate(SIDES[0]).value > 1 - _LOSING]
    weight = weight_of_losing(results, side)
    lost = [row for row in results.finished if row.result != side]
    if not (way := _likeliest_way([clause for clause in clauses if clause.side == side])):
        # It can win only by holding out.
        ending, rows = usual_ending(results, lost)
        headline = f"Little stops {results.called(rows[0].result)}."
        return Cause(Finding(weight, ending, examples(rows), headline=headline), None)
    clause, step = _sticking_point(way)
    found = obstacles(results, clause, step, lost)
    headline, *text = [_how_far(results, way, clause, step), *(each.evidence for each in found)]
    if results.rate(side).value < _LOSING:
        headline, text = full_sentence(found[0].verdict), [headline, *text]
    areas = tuple(area for each in found for area in each.areas)
    return Cause(Finding(weight, " ".join(text), examples(lost), areas, headline), step)


def _likeliest_way(clauses: Sequence[Clause]) -> list[Clause]:
    ways = [[c for c in clauses if c.way == way] for way in sorted({c.way for c in clauses})]
    return max(ways, key=lambda way: min(clause.goal.games for clause in way), default=[])


def _needed(clause: Clause) -> list[Step]:
    """One that is rarer than the clause itself is only one means among several."""
    return [step for step in clause.steps if step.games >= clause.goal.games]


def _sticking_point(way: Sequence[Clause]) -> tuple[Clause, Step]:
    """The step that loses the most of the games that come to it."""
    losses = []
    for clause in way:
        arrived = clause.goal.out_of
        for step in (step for step in _needed(clause) if not step.is_bare):
            losses.append((arrived - step.games, clause, step))
            arrived = min(arrived, step.games)
    return max(losses, key=lambda loss: loss[0])[1:]


def _how_far(results: Results, way: Sequence[Clause], clause: Clause, step: Step) -> str:
    """As in "The Heroes achieve A in 96% of games, but B in only 41%."."""
    side, rate, needed = results.called(clause.side), step.reached.value, _needed(clause)
    achieve, finish = ("achieve", "finish") if side.endswith("s") else ("achieves", "finishes")
    before = [(clause, each) for each in needed[: needed.index(step)]][-1:]
    others = [(c, each) for c in way if c is not clause for each in (c.goal, *_needed(c))]
    easier = [pair for pair in (*before, *others) if pair[1].reached.value >= rate + _CONTRAST]
    easier.sort(key=lambda pair: pair[1].is_bare)
    if not easier:
        often = f"{percent(rate)} of games, typically on turn {step.usual_turn}"
        return sentence(
            f"{side} {achieve} {clause.quoted(step)} in {often if rate else 'no game'}."
        )
    other, done = easier[0]
    missed = finish if other is clause and done.is_bare else clause.quoted(step)
    return sentence(
        f"{side} {achieve} {other.quoted(done)} in {percent(done.reached.value)} of games, "
        f"but {missed} in {f'only {percent(rate)}' if rate else 'none'}."
    )
