"""Puts a review together, cheapest parts first."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from heapq import nlargest
from itertools import pairwise
from typing import Any, NamedTuple

from game.core.game import Game
from game.core.timeline import Timeline
from game.review import wording
from game.review.chances import Chances
from game.review.choices import blunders
from game.review.findings import Cause, Estimate, Moment, Review
from game.review.luck import strokes_of_luck
from game.review.missed_wins import missed_wins
from game.review.playouts import HEROES, OVERLORD

MOST_MOMENTS = 5

_PASSES = (0.02, 0.05, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8, 1)
_PLAYING, _ROLLING, _CHOOSING = "Playing it out", "Rolling the dice again", "Trying other choices"
_BIG_TURN, _NOTABLE_TURN = 0.2, 0.1
_MOST_TURNS = 3
_TURNS_A_MOMENT = 6
"""Until a game has a moment for every so many turns, its notable turns are told too."""
_WEIGHTS = {Cause.MISSED_WIN: 4.0, Cause.CHOICE: 3.0, Cause.TURN: 0.5}
"""A player learns most from a mistake, and least from a whole turn."""


class Effort(NamedTuple):
    """In commands played and not in seconds, so that a review is the same every time."""

    chances: int = 15_000
    choices: int = 15_000
    rerolls: int = 24
    """How often each of the likeliest rolls is made again."""


USUAL_EFFORT = Effort()


def review(game: Game[Any], seats: Collection[str] = (), effort: Effort = USUAL_EFFORT) -> Review:
    return deque(reviews(game, seats, effort), maxlen=1)[0]


def reviews(
    game: Game[Any], seats: Collection[str] = (), effort: Effort = USUAL_EFFORT
) -> Iterator[Review]:
    """Ever sharper ones. Only the choices of these seats are judged or, with none, everybody's.

    It yields often, even with nothing new, so that its process can do other work in between.
    """
    timeline = Timeline(game)
    chances = Chances(timeline, effort.chances)
    found: list[Moment] = []

    def with_news(progress: float, stage: str, *news: Moment) -> Review:
        for moment in news:
            found.append(moment)
            chances.add_tallies(moment.tallies)
        estimates = chances.estimates()
        moments = [_with_its_swing(each, estimates) for each in found]
        return Review(estimates, _chosen(timeline, estimates, moments), progress, stage)

    yield (latest := with_news(0, _PLAYING))
    for share in _PASSES:
        for _ in chances.play_out(share):
            yield latest
        missed = missed_wins(timeline) if share == _PASSES[1] else ()
        yield (latest := with_news(0.45 * share, _PLAYING if share < 1 else _ROLLING, *missed))
    model, told = chances.model(), [each.step for each in found]
    for stroke in strokes_of_luck(timeline, model, effort.rerolls):
        yield (latest := with_news(0.5, _ROLLING, stroke) if stroke else latest)
    judged = seats or game.rules.about.seats
    for share, blunder in blunders(timeline, model, judged, told, effort.choices):
        latest = with_news(0, "", blunder) if blunder else latest
        yield replace(latest, progress=0.6 + 0.39 * share, stage=_CHOOSING)
    yield replace(latest, progress=1, stage="")


def _with_its_swing(moment: Moment, estimates: Sequence[Estimate]) -> Moment:
    if moment.cause is not Cause.MISSED_WIN:
        return moment
    after = next(each.heroes for each in estimates if each.step > moment.step)
    return replace(moment, swing=after - (moment.seat == HEROES))


def _chosen(
    timeline: Timeline, estimates: Sequence[Estimate], moments: list[Moment]
) -> tuple[Moment, ...]:
    """The few that mattered most, with the turns that swung the game for no one reason."""
    bounds = {0, *timeline.turns, timeline.last}
    turns = list(pairwise(each for each in estimates if each.step in bounds))
    wanted = min(_MOST_TURNS, len(bounds) // _TURNS_A_MOMENT)

    def unexplained(turn: tuple[Estimate, Estimate]) -> float:
        """A mistake accounts for its whole turn. Luck accounts only for its own share."""
        before, after = turn
        inside = [each for each in moments if before.step <= each.step < after.step]
        if any(each.cause.is_choice or not wanted for each in inside):
            return 0
        swing = after.heroes - before.heroes
        return min(abs(swing), abs(swing - sum(each.swing for each in inside)))

    for turn in nlargest(_MOST_TURNS, turns, unexplained) or [(estimates[0], estimates[0])]:
        least = _NOTABLE_TURN if len(moments) < wanted else _BIG_TURN
        if unexplained(turn) >= least or not moments:
            moments = [*moments, _turning_point(timeline, *turn)]
    ranked = sorted(moments, key=lambda each: -abs(each.swing) * _WEIGHTS.get(each.cause, 1))
    return tuple(sorted(ranked[:MOST_MOMENTS], key=lambda each: each.step))


def _turning_point(timeline: Timeline, before: Estimate, after: Estimate) -> Moment:
    swing, span = after.heroes - before.heroes, (timeline, before.step, after.step)
    seat = timeline.at(before.step).seat or HEROES
    gainer, loser = (HEROES, OVERLORD) if swing > 0 else (OVERLORD, HEROES)
    news = wording.turn(*span, gainer)
    # A side that lost ground in its own turn is told what it did.
    deeds = wording.deeds(*span, loser) if seat != gainer or not news else ""
    detail = "; ".join(filter(None, (deeds, news))) or "nobody moves or attacks"
    return Moment(Cause.TURN, before.step, after.step, before.turn, seat, swing, f"{detail}.")
