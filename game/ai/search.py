"""Looking ahead: try each promising plan, play on through the reply, and keep the best.

A few trials must tell the plans apart, so luck is kept out of them. Every plan meets the same
guesses at the secrets, a gamble that comes up after several plans rolls the same dice in each, and
it counts for what it is worth by exact odds, not for how it fell.
"""

from statistics import median
from typing import Generic

from game.core.chance import Chance, derive_seed
from game.core.events import TurnBegan
from game.core.ruleset import Ruleset, S
from game.core.tactics import Foresight, Plan, Tactics, greediest, rivals

WIDTH = 4
"""Plans in the beam at first. The worst is dropped after each trial."""
MARGIN = 4.0
"""A plan that looks this much worse than the best is not tried."""
FEWEST_TRIALS = 2
MOST_TRIALS = 12
POSITIONS = 80
"""No further trial starts after so many. One that is two turns deep may have four times as many."""
MOST_POSITIONS = 900
"""Not even a trial that has begun goes on past so many."""
FEWEST_POSITIONS = 60
"""If it cannot afford so many, it makes no trials."""
USUAL_MODELS = 22
"""With more on the board, a position counts for more, since it takes longer."""
QUICK = 26
"""A search goes two turns deep if a trial of that depth takes no more positions than this."""
LONGEST = 120
"""Plans in one trial."""
TRUST = 1.0
"""The weight of a plan's own gain, counted in trials."""
DOUBT = 0.7
"""By how much a plan must beat the greedy one: an evaluation's errors do not average out."""
FLUKE = 6.0
"""The most that one trial can say for or against a plan."""
SETTLED = 30.0
"""What a sure win adds to the worth of the position that the search began from."""
SUDDEN = 12.0
"""What a win adds to the gamble that brought it, whose stake counts the rest."""


def beam(plans: list[Plan]) -> list[Plan]:
    """The plans worth trying, best first."""
    ranked = rivals(plans)
    return [plan for plan in ranked if plan.gain >= ranked[0].gain - MARGIN][:WIDTH]


class Search(Generic[S]):
    def __init__(self, rules: Ruleset[S], tactics: Tactics[S], state: S, seed: int) -> None:
        assert state.seat is not None
        self._rules, self._tactics = rules, tactics
        self._state, self._seat, self._seed = state, state.seat, seed
        self._positions = 0.0
        models = sum(bool(piece.area) for piece in rules.pieces(state))
        self._weight = max(1.0, models / USUAL_MODELS) ** 3

    def best(self) -> Plan:
        tactics = self._tactics
        think = tactics.deliberate if isinstance(tactics, Foresight) else tactics.plans
        greedy, *others = plans = beam(think(self._state))
        if not others or self._weight * FEWEST_POSITIONS > MOST_POSITIONS:
            return greedy
        self._trial(greedy, 0, depth=2)
        depth = 2 if self._positions <= QUICK else 1
        field = [(TRUST * plan.gain, plan) for plan in plans]
        for trial in range(MOST_TRIALS):
            spent = trial >= FEWEST_TRIALS and self._positions >= POSITIONS * depth**2
            if spent or len(field) == 1:
                break
            results = [
                self._trial(plan, trial, depth) - DOUBT * (plan is not greedy) for _, plan in field
            ]
            if self._positions > MOST_POSITIONS:  # Some were cut short, so they do not compare.
                break
            usual = median(results)
            field = [
                (score + max(-FLUKE, min(FLUKE, result - usual)), plan)
                for (score, plan), result in zip(field, results, strict=True)
            ]
            field.sort(key=lambda each: -each[0])
            hopeful = [each for each in field if each[0] >= field[0][0] - 3 * FLUKE]
            field = hopeful[: max(2, len(field) - 1)]
        return field[0][1]

    def _trial(self, plan: Plan, trial: int, depth: int) -> float:
        """The position's worth so many of this seat's turns on, less the luck on the way."""
        seed = derive_seed(self._seed, trial)
        state = self._rules.resample(self._state, self._seat, seed)
        luck, expected = 0.0, None
        gambles: list[str] = []
        for _ in range(LONGEST):
            if expected is not None and not plan.answer:
                luck, expected = luck + self._worth(state) - expected, None
            for number, command in enumerate(plan.commands, 1):
                if number > 1 and command not in self._rules.legal(state):
                    break
                if number == len(plan.commands) and plan.stake is not None:
                    sign = 1 if state.seat == self._seat else -1
                    expected = self._worth(state) + sign * plan.stake
                    gambles.append(gamble := " ".join(command.split()[:2]))
                    state.chance = Chance(derive_seed(seed, gamble, gambles.count(gamble)))
                for event in self._rules.apply(state, command):
                    depth -= isinstance(event, TurnBegan) and event.seat == self._seat
            if depth <= 0 or state.outcome or self._positions > MOST_POSITIONS:
                break
            plan = greediest(self._tactics.plans(state))
            self._positions += 0.0 if plan.answer else self._weight
        return self._verdict(state, expected, luck)

    def _verdict(self, state: S, expected: float | None, luck: float) -> float:
        """``expected`` is given if the trial stopped at a gamble."""
        if state.outcome is None:
            worth = self._worth(state) if expected is None else expected
            return worth - luck + self._tactics.prospects(state, self._seat)
        result = {self._seat: 1.0, None: -0.5}.get(state.outcome.winner, -1.0)
        prospects = self._tactics.prospects(self._state, self._seat)
        if expected is None:
            return self._worth(self._state) + prospects + result * SETTLED
        return expected - luck + prospects + result * SUDDEN

    def _worth(self, state: S) -> float:
        return self._tactics.evaluate(state, self._seat)
