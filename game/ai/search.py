"""Looking ahead: try each promising plan, play on through the reply, and keep the best.

Every plan is tried against the same dice and the same guesses at the secrets. A gamble counts for
what it is worth by exact odds, not for how it fell, so a few trials are enough to tell plans apart.
"""

from typing import Generic

from game.core.chance import derive_seed
from game.core.events import TurnBegan
from game.core.plans import Plan
from game.core.ruleset import Ruleset, S

WIDTH = 4
"""Plans in the beam at first. The worst is dropped after each trial."""
MARGIN = 4.0
"""A plan that looks this much worse than the best is not tried."""
TRIALS = 6
POSITIONS = 150
"""No new trial starts once so many positions have been planned for."""
LONGEST = 120
TRUST = 0.8
"""The weight of a plan's own gain, counted in trials."""


def greediest(plans: list[Plan]) -> Plan:
    return max(plans, key=lambda plan: plan.gain)


def beam(plans: list[Plan]) -> list[Plan]:
    """The plans worth trying, best first. Only the first command is played, so those differ."""
    ranked = sorted(plans, key=lambda plan: -plan.gain)
    distinct: dict[str, Plan] = {}
    for plan in ranked:
        rival = "" in (plan.actor, ranked[0].actor) or plan.actor == ranked[0].actor
        if rival and plan.gain >= ranked[0].gain - MARGIN:
            distinct.setdefault(plan.commands[0], plan)
    return ranked[:1] if ranked[0].answer else list(distinct.values())[:WIDTH]


class Search(Generic[S]):
    def __init__(self, rules: Ruleset[S], state: S, seed: int) -> None:
        assert state.seat is not None
        self._rules, self._tactics = rules, rules.tactics
        self._state, self._seat, self._seed = state, state.seat, seed
        self.positions = 0

    def best(self) -> Plan:
        plans = beam(self._tactics.plans(self._state))
        scores = [TRUST * plan.gain for plan in plans]
        alive = list(range(len(plans)))
        for trial in range(TRIALS):
            if len(alive) == 1 or self.positions >= POSITIONS:
                break
            seed = derive_seed(self._seed, trial)
            for index in alive:
                state = self._rules.resample(self._state, self._seat, seed)
                scores[index] += self._play_on(state, plans[index])
            alive.sort(key=lambda index: -scores[index])
            hopeful = [index for index in alive if scores[index] >= scores[alive[0]] - 1.5 * MARGIN]
            alive = hopeful[: max(2, len(alive) - 1)]
        return plans[alive[0]]

    def _play_on(self, state: S, plan: Plan) -> float:
        """The position's worth when this seat's next turn begins, less the luck on the way."""
        luck, expected, over = 0.0, None, False
        for _ in range(LONGEST):
            if expected is not None and not plan.answer:
                luck, expected = luck + self._worth(state) - expected, None
            for number, command in enumerate(plan.commands, 1):
                if number > 1 and command not in self._rules.legal(state):
                    break
                if number == len(plan.commands) and plan.stake is not None:
                    sign = 1 if state.seat == self._seat else -1
                    expected = self._worth(state) + sign * plan.stake
                for event in self._rules.apply(state, command):
                    over = over or (isinstance(event, TurnBegan) and event.seat == self._seat)
            if over or state.outcome:
                break
            plan = greediest(self._tactics.plans(state))
            self.positions += not plan.answer
        return (self._worth(state) if expected is None else expected) - luck

    def _worth(self, state: S) -> float:
        return self._tactics.evaluate(state, self._seat)
