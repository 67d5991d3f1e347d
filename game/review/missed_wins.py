"""Wins that needed no luck, and were passed over."""

from collections.abc import Iterator

from game.ai.wins import sure_win
from game.core.timeline import Timeline
from game.review import wording
from game.review.findings import Cause, Moment, Tally
from game.review.playouts import guessed

_QUICK, _THOROUGH = 100, 500
"""Positions in a search: after each roll of a turn, and at its start."""


def missed_wins(timeline: Timeline) -> Iterator[Moment]:
    """One a turn at most, each at the step that let it go. Its swing is left to the graph."""
    searched = 0
    for stretch in timeline.stretches():
        start, seat = stretch.start, timeline.steps[stretch.start].seat
        if start < searched or seat not in timeline.rules.about.seats:
            continue
        if timeline.won_in_turn(start, seat):
            continue
        wins = dict(_while_it_lasts(timeline, start, seat))
        if not wins and stretch.stop == timeline.turn_end(start):
            # A search may overlook a long win, and see it once it is shorter.
            wins = dict(_while_it_lasts(timeline, stretch[-1], seat))
        if wins and timeline.last not in wins:
            searched = timeline.turn_end(start)
            yield _moment(timeline, wins)


def _while_it_lasts(
    timeline: Timeline, first: int, seat: str
) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Each position of the turn in which the seat still had a win, with its commands."""
    line: tuple[str, ...] = ()
    for position in range(first, timeline.turn_end(first) + 1):
        game = timeline.at(position)
        if game.seat != seat or (position > first and position in timeline.turns):
            continue
        if line[1:] and timeline.steps[position - 1].command == line[0]:
            line = line[1:]
        else:
            effort = _THOROUGH if line or position in timeline.turns else _QUICK
            found = sure_win(game.rules, guessed(game, seat, 0).state, effort)
            if not (line := tuple(map(str, found or ()))):
                return
        yield position, line


def _moment(timeline: Timeline, wins: dict[int, tuple[str, ...]]) -> Moment:
    step = max(wins)
    game = timeline.at(step)
    played = timeline.steps[step].command
    instead = "the turn was ended" if step + 1 in timeline.turns else wording.line(game, [played])
    return Moment(
        Cause.MISSED_WIN,
        step,
        step + 1,
        game.state.turn,
        str(game.seat),
        0,
        f"{wording.line(game, wins[step])}.",
        wins[step],
        evidence=f"It needed no luck. Instead, {instead}.",
        tallies=dict.fromkeys((min(wins), step), Tally.certain(game.seat)),
    )
