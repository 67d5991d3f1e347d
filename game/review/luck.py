"""What the dice and cards did: each roll as it fell, against the same roll made again."""

from collections.abc import Callable, Iterator
from heapq import nlargest
from statistics import fmean
from typing import NamedTuple

from game.ai import bot
from game.core.chance import derive_seed
from game.core.timeline import Timeline
from game.review import wording
from game.review.findings import Cause, Moment
from game.review.model import Model
from game.review.playouts import BOT, HEROES, OVERLORD, Playout

_FIRST_TRIALS = 3
_SUSPECTS = 7
_WORTH_TELLING = 0.08
_DECISIVE = 1e6


class _Gamble(NamedTuple):
    """A deed, such as an attack, from its command to its last answer."""

    start: int
    end: int
    rolls: tuple[int, ...]
    """The steps in it that turned something up."""


def strokes_of_luck(timeline: Timeline, model: Model, trials: int) -> Iterator[Moment | None]:
    """A quick look at each gamble's own result picks those to follow to the end of the turn.

    The model can mistake what goes with winning for what causes it, so the bots' own evaluation
    must agree on whom the luck favoured. None is a pause.
    """

    def at_once(playout: Playout) -> float:
        return model.chance(playout.settle().game)

    def after_the_turn(playout: Playout) -> float:
        return model.chance(playout.until_turn(1).settle().game)

    looks = {}
    for gamble in _gambles(timeline):
        luck = sum(_luck(timeline, step, _FIRST_TRIALS, at_once) for step in gamble.rolls)
        looks[gamble] = abs(luck)
        yield None
    for gamble in nlargest(_SUSPECTS, looks, key=looks.__getitem__):
        parts = {}
        for step in gamble.rolls:
            parts[step] = _luck(timeline, step, trials, after_the_turn)
            yield None
        swing = sum(parts.values())
        if abs(swing) < _WORTH_TELLING:
            continue
        if swing * sum(_luck(timeline, step, trials, _evaluation) for step in gamble.rolls) > 0:
            key = max(parts, key=lambda step: parts[step] * swing)
            lucky = HEROES if swing > 0 else OVERLORD
            yield Moment(
                Cause.DICE if timeline.steps[key].rolled else Cause.DRAW,
                gamble.start,
                gamble.end,
                timeline.at(gamble.start).state.turn,
                timeline.steps[gamble.start].seat,
                max(-0.99, min(0.99, swing)),
                f"{wording.gamble(timeline, gamble.start, key, gamble.end, lucky)}.",
            )


def _luck(timeline: Timeline, step: int, trials: int, worth: Callable[[Playout], float]) -> float:
    """What a step's result was worth to the heroes, beyond what its command could expect."""
    before, after = timeline.at(step), timeline.at(step + 1)
    differences = []
    for trial in range(trials):
        seed = derive_seed("luck", step, trials, trial)
        as_it_fell = Playout(after, HEROES, seed)
        as_it_fell.turns_begun += step + 1 in timeline.turns
        again = Playout(before, HEROES, seed, [timeline.steps[step].command])
        differences.append(worth(as_it_fell) - worth(again))
    return fmean(differences)


def _evaluation(playout: Playout) -> float:
    game = playout.settle().game
    if game.outcome:
        return _DECISIVE if playout.winner == HEROES else -_DECISIVE
    return game.rules.tactics.evaluate(game.state, HEROES)


def _gambles(timeline: Timeline) -> Iterator[_Gamble]:
    steps, adviser = timeline.steps, bot(BOT)

    def is_answer(step: int) -> bool:
        return step < timeline.last and adviser.advise(timeline.at(step)).answer

    end = 0
    for number, step in enumerate(steps):
        if step.revealed and number >= end:
            start, floor, end = number, end, number + 1
            while start > floor and is_answer(start):
                start -= 1
            while is_answer(end):
                end += 1
            if all(each.seat in timeline.rules.about.seats for each in steps[start:end]):
                yield _Gamble(start, end, tuple(n for n in range(start, end) if steps[n].revealed))
