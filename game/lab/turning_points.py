"""What goes most with winning: among what happens in a game, and among the deals that begin it."""

from collections.abc import Sequence
from statistics import median_low

from game.core.names import counted, percent, sentence
from game.lab.batch import SIDES
from game.lab.chart_data import Bar, Bars
from game.lab.event_counts import Key, Measure
from game.lab.findings import Finding
from game.lab.progress import Clause
from game.lab.progress_counts import DEAD, HURT, STEP
from game.lab.results import Results, Tally
from game.lab.statistics import contrast, percent_range, share

_SIDE = SIDES[0]
_FEWEST = 8
_STARK = 3.2
"""In standard errors. A hundred pairs of happening and turn may be looked at, so it is high."""
_CLEAR = 2.7
"""The same for the best and worst of a handful of deals."""
_MUCH = 0.35


def turning_point(results: Results, clauses: Sequence[Clause]) -> Finding | None:
    """Only games that went on past a turn are compared, so no ending explains itself."""
    rows, in_wins = results.finished, results.tallies(Measure.SO_FAR, _SIDE)
    turns = range(1, median_low(row.turns for row in rows))
    going = {str(turn): [row.result == _SIDE for row in rows if row.turns > turn] for turn in turns}
    happenings, splits = _happenings(results, clauses), []
    for key, tally in results.tallies(Measure.SO_FAR).items():
        if key[1:] not in happenings:
            continue
        wins, won = going.get(key[0], []), in_wins.get(key, Tally()).games
        split = won, tally.games, sum(wins) - won, len(wins) - tally.games
        if min(split[1::2]) >= _FEWEST and (evidence := abs(contrast(*split))) >= _STARK:
            splits.append((evidence, key, split, tally))
    if not splits:
        return None
    _, key, (won, games, others_won, others), tally = max(splits, key=lambda s: s[:2])
    headline = f"Games turn most on whether {happenings[key[1:]]} by turn {key[0]}."
    text = (
        f"If so, {results.called(_SIDE)} win {percent(won / games)} ({counted(games, 'game')}); "
        f"if not, {percent(others_won / others)} ({counted(others, 'game')})."
    )
    if over := len(rows) - games - others:
        text += f" That leaves out {counted(over, 'game')} that had ended by then."
    return Finding("note", text, tally.examples, headline=headline)


def _happenings(results: Results, clauses: Sequence[Clause]) -> dict[Key, str]:
    found = {(STEP, *s.id): f"{c.quoted(s)} is reached" for c in clauses for s in c.steps}
    for piece in results.rules.pieces(results.opening()):
        found[DEAD, piece.id] = f"{piece.name} is dead"
        found[HURT, piece.id] = f"{piece.name} is down to half life"
    return found


def deals(results: Results) -> tuple[Finding, Bars] | None:
    """None if the scenario deals nothing, or nothing that differs from game to game."""
    dealt, in_wins = results.tallies(Measure.DEAL), results.tallies(Measure.DEAL, _SIDE)
    keys = sorted(dealt, key=lambda key: (int(key[0]), key[1]))
    scores = {key: (in_wins.get(key, Tally()).games, dealt[key].games) for key in keys}
    common = sorted((k for k in keys if scores[k][1] >= _FEWEST), key=lambda k: share(*scores[k]))
    if len(common) < 2:
        return None
    worst, best, side = common[0], common[-1], results.called(_SIDE)
    low, high = share(*scores[worst]).value, share(*scores[best]).value
    if contrast(*scores[best], *scores[worst]) < _CLEAR:
        headline = "The deal makes no clear difference."
        span = f"from {percent(low)} to {percent(high)}, a gap that chance could explain"
        text = f"However the cards lie, {side} win {percent(low) if low == high else span}."
    else:
        how = "much" if high - low >= _MUCH else "a little"
        headline = f"The deal decides {how}: up to {round(100 * (high - low))} points."
        text = f"The {results.names[_SIDE]} win {percent(high)} when {best[1]}, "
        text += f"and {percent(low)} when {worst[1]}."
    bars = [_bar(key[1], *scores[key], dealt[key]) for key in keys]
    chart = Bars("The deal", f"Share of games that {side} win, by how the cards lie", bars)
    return Finding("note", text, dealt[worst].examples, headline=headline), chart


def _bar(deal: str, won: int, games: int, tally: Tally) -> Bar:
    rate = share(won, games)
    detail = f"{won:,} of {counted(games, 'game')} (95% interval: {percent_range(rate)})"
    return Bar(sentence(deal), rate, percent(rate.value), detail, tally.examples, _SIDE)
