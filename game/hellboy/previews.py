"""Knowing before acting: what a command costs, and the exact odds of what it leads to."""

from dataclasses import dataclass, replace

from game.core.dice import Pool
from game.core.odds import Odds, at_least, certain, mean, shifted, surplus
from game.hellboy.dice import reroll_odds
from game.hellboy.frames import Trial
from game.hellboy.orders import Order
from game.hellboy.rules import actions, investigation, movement, pools, trials
from game.hellboy.state import State


@dataclass(frozen=True, slots=True)
class Stake:
    """One thing that hangs on a test."""

    subject: str
    """The enemy or agent who may be damaged, the point of interest, or ``clue``."""
    unit: str
    """``damage``, ``information`` or ``success``."""
    odds: Odds
    """The chance of each amount, from 0 up."""
    decisive: float
    """The chance of a kill, a knock-out, or any success."""

    @property
    def expected(self) -> float:
        return mean(self.odds)


@dataclass(frozen=True, slots=True)
class Forecast:
    trial: Trial
    pool: Pool
    modifiers: dict[str, int]
    """Upgrades, and downgrades as negative numbers, by their cause."""
    scores: Odds
    against: int
    bonus: int
    """Damage added to the score."""
    stakes: tuple[Stake, ...]


@dataclass(frozen=True, slots=True)
class Preview:
    cubes: int = 0
    forecast: Forecast | None = None
    path: tuple[str, ...] = ()
    """Of a move, without the area where it starts."""
    clingers: tuple[str, ...] = ()
    """The enemies that a move leaves behind, each to be suffered, lured or distracted."""


def preview(state: State, command: Order, boosts: int = 0) -> Preview:
    """For a legal command. ``boosts`` imagines so many more cubes spent on its test."""
    frame = state.stack[-1]
    if isinstance(frame, Trial):
        paid = command.verb == "boost"
        after = replace(frame, boosts=frame.boosts + paid + boosts * (frame.faces is None))
        return Preview(int(paid), forecast(state, after, command.dice))
    if command.verb == "move":
        agent = state.agents[command.agent]
        path = movement.destinations(state, agent)[command.area]
        left = (enemy.id for a in (agent.area, *path[:-1]) for enemy in movement.clingers(state, a))
        return Preview(1, None, path, tuple(left))
    if command.verb in actions.VERBS:
        trial = actions.trial_for(state, command)
        ahead = forecast(state, replace(trial, boosts=boosts)) if trial else None
        return Preview(actions.price(state, command), ahead)
    if command.verb == "search":
        there = state.copy()
        there.agents[command.agent].area = command.area
        return Preview(
            0, forecast(there, Trial(command.agent, "examine", "examine", boosts=boosts))
        )
    return Preview(int(command.verb == "distract"))


def forecast(state: State, trial: Trial, again: tuple[int, ...] = ()) -> Forecast:
    """Before the roll or, once dice lie on the table, if those numbered ``again`` are rerolled."""
    pool = pools.pool(state, trial)
    scores = (
        pools.odds(state, trial) if trial.faces is None else reroll_odds(pool, trial.faces, again)
    )
    causes = {cause: shift for cause, shift in pools.modifiers(state, trial).items() if shift}
    against, bonus = trials.against(state, trial), pools.bonus(state, trial)
    return Forecast(trial, pool, causes, scores, against, bonus, stakes(state, trial, scores))


def stakes(state: State, trial: Trial, scores: Odds) -> tuple[Stake, ...]:
    match trial.purpose:
        case "defend":
            taken = surplus(certain(trial.strength), scores)
            out = at_least(taken, state.endurance(state.agents[trial.agent]))
            return (Stake(trial.agent, "damage", taken, out),)
        case "examine":
            gained = [0.0] * (len(state.book.numbers.clue_scores) + 1)
            for score, chance in enumerate(scores):
                gained[investigation.information_for(state, score)] += chance
            return (Stake("clue", "information", tuple(gained), 1 - gained[0]),)
        case "interact":
            passed = at_least(scores, trials.against(state, trial))
            return (Stake(trial.target, "success", (1 - passed, passed), passed),)
    found = []
    for enemy in pools.victims(state, trial.action, trial.target):
        dealt = shifted(scores, pools.margin(state, trial, enemy))
        kill = at_least(dealt, state.health(enemy) - enemy.damage)
        found.append(Stake(enemy.id, "damage", dealt, kill))
    return tuple(found)
