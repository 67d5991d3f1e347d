"""Choices that clearly cost their player, judged only by what that player could know.

What was played and what a veteran would have played are each played out on the same seeds. The
model only says where to look: it takes what goes with winning for what causes it, so blame rests on
whole games alone.
"""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean
from typing import Any

from game.ai import bot
from game.core.chance import derive_seed
from game.core.events import TurnBegan
from game.core.game import Game
from game.core.tactics import Plan
from game.core.timeline import Timeline
from game.review import wording
from game.review.findings import Cause, Moment, Tally
from game.review.model import Model
from game.review.playouts import BOT, HEROES, Playout, guessed

_SECOND_LOOKS = 10
_SUSPECTS = 5
_SUSPICIOUS = 0.04
_MOST_PLANS = 3
_FEWEST_PAIRS, _MOST_PAIRS = 12, 64
_COSTLY = 0.15
_CLEAR = 3.0
"""Standard errors of a sign test. It is high because the test is made after every pair."""


@dataclass
class _Suspect:
    """What a seat did until it next learnt anything, beside what it might have done."""

    game: Game[Any]
    played: tuple[str, ...]
    plans: list[Plan]
    """A veteran's, in its place."""
    forfeits: bool
    """Whether it ended the game with no luck involved, so that only the other line is in doubt."""
    guess: float = 0
    """Its cost, by the model."""
    pairs: int = 0
    better_won: int = 0
    played_won: int = 0
    split: int = 0
    """The pairs that ended differently."""
    outright: int = 0
    """How many more the seat itself won, for a game that both sides can lose."""

    @property
    def seat(self) -> str:
        return str(self.game.seat)

    @property
    def better(self) -> tuple[str, ...]:
        return tuple(str(command) for plan in self.plans for command in plan.commands)

    @property
    def lead(self) -> int:
        return self.better_won - self.played_won

    @property
    def promise(self) -> float:
        return (self.lead + 4 * self.guess) / (self.pairs + 4)

    @property
    def is_blamed(self) -> bool:
        is_sure = self.forfeits and self.pairs >= _FEWEST_PAIRS
        doubt = 0 if is_sure else _CLEAR * math.sqrt(self.split)
        return self.lead >= max(1, doubt, _COSTLY * self.pairs) and self.outright >= 0

    @property
    def is_cleared(self) -> bool:
        harmless = self.pairs >= _FEWEST_PAIRS and self.lead < _COSTLY * self.pairs
        return harmless or self.pairs >= _MOST_PAIRS

    def look(self, model: Model, trials: int) -> "_Suspect":
        """Guess at its cost from where both lines stand after the reply."""
        costs = []
        for trial in range(trials):
            better, played = (
                model.chance(each.until_turn(2).game) for each in self._pair("look", trials, trial)
            )
            costs.append(better - played if self.seat == HEROES else played - better)
        self.guess = max(fmean(costs), _COSTLY) if self.forfeits else fmean(costs)
        return self

    def play_out(self) -> int:
        """One more pair of whole games. Returns how many commands they took."""
        better, played = (each.finish() for each in self._pair("verdict", self.pairs))
        one, other = ((each.winner == HEROES) == (self.seat == HEROES) for each in (better, played))
        self.pairs += 1
        self.better_won += one
        self.played_won += other
        self.split += one != other
        self.outright += (better.winner == self.seat) - (played.winner == self.seat)
        return better.length + played.length

    def _pair(self, *purpose: int | str) -> Iterator[Playout]:
        seed = derive_seed(*purpose)
        return (Playout(self.game, self.seat, seed, line) for line in (self.better, self.played))


def blunders(
    timeline: Timeline, model: Model, seats: Collection[str], told: Collection[int], commands: int
) -> Iterator[tuple[float, Moment | None]]:
    """Yields the share of the commands that is spent, with each as it is proven.

    ``told`` are the steps whose mistakes are known already.
    """
    stretches = [
        stretch
        for stretch in timeline.stretches()
        if (seat := timeline.steps[stretch.start].seat) in seats
        and not timeline.won_in_turn(stretch.start, seat)
        and not any(step in stretch for step in told)
    ]
    suspects: list[_Suspect] = []
    for stretch in stretches:
        suspects += islice(_departures(timeline, stretch), 1)
        yield 0, None
    for trials, most in ((2, _SECOND_LOOKS), (4, _SUSPECTS)):
        for suspect in suspects:
            suspect.look(model, trials)
            yield 0, None
        suspects = _worst(suspects, most)
    for number, suspect in enumerate(suspects):
        suspects[number] = _narrowed(timeline, model, suspect)
        yield 0, None
    spent = 0
    while suspects and spent < commands:
        suspect = max(suspects, key=lambda each: each.promise)
        spent += suspect.play_out()
        if suspect.is_blamed or suspect.is_cleared:
            suspects.remove(suspect)
        yield min(1, spent / commands), _moment(timeline, suspect) if suspect.is_blamed else None


def _worst(suspects: list[_Suspect], most: int) -> list[_Suspect]:
    likely = (each for each in suspects if each.guess >= _SUSPICIOUS)
    return sorted(likely, key=lambda each: -each.guess)[:most]


def _departures(timeline: Timeline, stretch: range) -> Iterator[_Suspect]:
    """From each step of it that a veteran would not have played."""
    veteran = bot(BOT)
    is_last = bool(timeline.outcome) and stretch.stop == timeline.last
    forfeits = is_last and not timeline.steps[-1].revealed
    for step in stretch:
        game = timeline.at(step)
        played = tuple(each.command for each in timeline.steps[step : stretch.stop])
        if len(game.legal()) > 1 and veteran.choose(game) != played[0]:
            suspect = _Suspect(game, played, _advised(game), forfeits)
            if suspect.better[0] != played[0]:
                yield suspect


def _advised(game: Game[Any]) -> list[Plan]:
    """A veteran's next few plans, up to whatever it would learn."""
    trial, veteran = guessed(game, str(game.seat), 0), bot(BOT)
    plans: list[Plan] = []
    while len(plans) < _MOST_PLANS:
        plan = veteran.advise(trial)
        for number, command in enumerate(plan.commands, 1):
            turns = [each for each in trial.play(command) if isinstance(each, TurnBegan)]
            goes_on = all(each in trial.legal() for each in plan.commands[number : number + 1])
            if trial.last_steps(1)[0].revealed or trial.seat != game.seat or turns or not goes_on:
                return [*plans, replace(plan, commands=plan.commands[:number])]
        plans.append(plan)
    return plans


def _narrowed(timeline: Timeline, model: Model, suspect: _Suspect) -> _Suspect:
    """From the last step at which most of the harm could still have been avoided."""
    start = suspect.game.step_count
    later = list(_departures(timeline, range(start + 1, start + len(suspect.played))))
    close = (
        each for each in later[::-1][:_SUSPECTS] if each.look(model, 4).guess >= 0.8 * suspect.guess
    )
    return next(close, suspect)


def _moment(timeline: Timeline, suspect: _Suspect) -> Moment:
    """It tells only where the two lines differ."""
    game, pairs, ours = suspect.game, suspect.pairs, suspect.seat == HEROES
    start, end = game.step_count, game.step_count + len(suspect.played)
    plans = [each for each in suspect.plans if not set(each.commands) <= set(suspect.played)]
    wins = {start: suspect.better_won}
    wins |= {} if timeline.steps[end - 1].revealed else {end: suspect.played_won}
    return Moment(
        Cause.CHOICE,
        start,
        end,
        game.state.turn,
        suspect.seat,
        (-suspect.lead if ours else suspect.lead) / pairs,
        f"{wording.line(game, suspect.played, unlike=suspect.better)}.",
        suspect.better,
        " ".join(dict.fromkeys(each.reason for each in plans or suspect.plans)),
        f"Playing on, veterans {'won' if ours else 'stopped the heroes in'} "
        f"{suspect.better_won} of {pairs} games that way, and {suspect.played_won} as played.",
        {n: Tally(won if ours else pairs - won, pairs) for n, won in wins.items()},
    )
