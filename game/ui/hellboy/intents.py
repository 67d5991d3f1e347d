"""What the minions would do if the Enemy phase began now. They follow rules, so it is no guess."""

from functools import reduce
from typing import NamedTuple

from game.core.odds import Odds, at_least, certain, mean
from game.hellboy.frames import Activation, Blow, Muster, Trial
from game.hellboy.previews import forecast
from game.hellboy.rules import enemies
from game.hellboy.state import State


class Intent(NamedTuple):
    enemy: str
    area: str
    """Where it ends."""
    blow: Blow | None


class Danger(NamedTuple):
    """To one agent, who spends no cube on Defence and is not injured on the way."""

    blows: int
    expected: float
    knock_out: float


def intents(state: State) -> list[Intent]:
    """The boss is left out, since its next card is face down."""
    there = state.copy()
    there.stack, there.dormant = [], True
    enemies.begin_phase(there)
    found: list[Intent] = []
    while there.stack:
        match frame := there.stack.pop():
            case Muster():
                enemies.muster(there, frame)
            case Activation(name):
                enemies.activate(there, frame)
                found.append(Intent(name, there.enemies[name].area, None))
            case Blow():
                found[-1] = found[-1]._replace(blow=frame)
    return found


def danger(state: State, coming: list[Intent], agent: str) -> Danger:
    blows = [blow for _, _, blow in coming if blow and blow.agent == agent]
    trials = (Trial(agent, "defence", "defend", b.enemy, strength=b.strength) for b in blows)
    taken = reduce(_sum, (forecast(state, t).stakes[0].odds for t in trials), certain(0))
    out = at_least(taken, state.endurance(state.agents[agent])) if blows else 0
    return Danger(len(blows), mean(taken), out)


def _sum(one: Odds, other: Odds) -> Odds:
    total = [0.0] * (len(one) + len(other) - 1)
    for a, p in enumerate(one):
        for b, q in enumerate(other):
            total[a + b] += p * q
    return tuple(total)
