"""Plans for the Agent phase: act here, move and act, or head for work that is further off."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.names import counted
from game.core.plans import Plan
from game.hellboy.orders import END, ROLL, Order, order
from game.hellboy.previews import forecast
from game.hellboy.rules import actions, movement
from game.hellboy.state import Agent, State
from game.hellboy.tactics import benefits
from game.hellboy.tactics.errands import Errands
from game.hellboy.tactics.reasons import prospects
from game.hellboy.tactics.worth import CUBE, Worth
from game.hellboy.telling.prompts import label, lowered

_KEPT = 3
"""Plans offered for each agent."""
_SLIGHT = 0.05
_LEFT_ALIVE = 1.0
"""An enemy that is walked away from will catch up."""


class Idea(NamedTuple):
    area: str
    """Where the agent goes first, or stays."""
    action: Order | None
    cubes: int
    benefit: float
    walk: float
    """The part of the benefit that comes of moving."""
    entangled: bool = False
    """Whether enemies left behind will raise questions before the action."""

    @property
    def gain(self) -> float:
        return self.benefit - CUBE * self.cubes


def plans(state: State, worth: Worth) -> list[Plan]:
    left = sum(agent.cubes for agent in state.agents.values())
    reason = "Nothing more is worth a cube: end the phase." if left else "End the phase."
    found = [Plan((END,), reason, -CUBE * left)]
    if not left:
        return found
    state = state.copy()
    errands = Errands(state, worth)
    ideas = {
        agent.id: sorted(_ideas(state, worth, errands, agent), key=lambda idea: -idea.gain)
        for agent in state.agents.values()
    }
    prices = {name: cube_price(own) for name, own in ideas.items()}
    for name, own in ideas.items():
        found += [_plan(state, worth, errands, name, idea, prices) for idea in own[:_KEPT]]
    return found


def cube_price(ideas: list[Idea]) -> float:
    """What an agent's cube would earn if it were not spent on an upgrade."""
    return max((idea.benefit / idea.cubes for idea in ideas), default=0.0) * 0.7


def cube_prices(state: State, worth: Worth, agents: list[Agent]) -> dict[str, float]:
    """The state must be a copy."""
    errands = Errands(state, worth)
    return {a.id: cube_price(list(_ideas(state, worth, errands, a))) for a in agents}


def _ideas(state: State, worth: Worth, errands: Errands, agent: Agent) -> Iterator[Idea]:
    """Walks the agent about, and puts it back."""
    if not agent.cubes:
        return
    home, cubes = agent.area, agent.cubes
    routes = movement.destinations(state, agent)
    yield from _actions(state, worth, errands, agent, 0, 0.0)
    for area, path in routes.items():
        agent.area, agent.cubes = area, cubes - 1
        left = sum(len(movement.clingers(state, passed)) for passed in (home, *path[:-1]))
        toll = worth.hurt(agent, left * state.book.numbers.leaving_damage) if left else 0.0
        toll += _LEFT_ALIVE * left
        closer = errands.appeal(area) - errands.appeal(home)
        walk = closer - toll - _exposure(state, worth, agent)
        if walk > _SLIGHT:
            yield Idea(area, None, 1, walk, walk)
        if agent.cubes and errands.busy(area):
            # A detour is soon made good, except while the Confrontation's rounds run out.
            detour = min(closer, 0) * (1 if state.confrontation else 0.5)
            ideas = _actions(state, worth, errands, agent, 1, detour - toll)
            if best := max(ideas, key=lambda idea: idea.gain, default=None):
                yield best._replace(entangled=bool(left))
    agent.area, agent.cubes = home, cubes


def _exposure(state: State, worth: Worth, agent: Agent) -> float:
    """The cost of walking in among enemies with no cube left to strike them."""
    if agent.cubes:
        return 0.0
    bites = sum(worth.bite[enemy.kind] for enemy in state.enemies_in(agent.area))
    return worth.hurt(agent, round(bites)) / 2 if bites else 0.0


def _actions(
    state: State, worth: Worth, errands: Errands, agent: Agent, moves: int, walk: float
) -> Iterator[Idea]:
    for command in actions.on_the_spot(state, agent):
        if moves and command.verb in ("reload", "trade"):
            continue
        benefit = benefits.of_action(state, worth, errands, command) + walk
        if benefit > _SLIGHT:
            yield Idea(agent.area, command, moves + actions.price(state, command), benefit, walk)


def _plan(
    state: State, worth: Worth, errands: Errands, name: str, idea: Idea, prices: dict[str, float]
) -> Plan:
    agent, book = state.agents[name], state.book
    home, cubes = agent.area, agent.cubes
    walk = [order("move", name, idea.area)] * (idea.area != home)
    steps = [lowered(label(state, command)) for command in walk]
    if idea.action is None:
        errand = errands.best(idea.area)
        why = f"toward {errand.purpose}" if errand else "out of the fire"
        return Plan(tuple(walk), f"{book.name(name)}: {steps[0]}, {why}.", idea.gain, CUBE)
    text = " and ".join([*steps, lowered(label(state, idea.action))])
    boosts: list[Order] = []
    gain, stake = idea.gain, idea.benefit - idea.walk
    agent.area, agent.cubes = idea.area, cubes - idea.cubes
    if trial := actions.trial_for(state, idea.action):
        boosts, trial, extra = benefits.best_boosts(state, worth, trial, prices)
        gain += max(0.0, extra - CUBE * trial.boosts)
        stake += extra
        text += f", with {counted(trial.boosts, 'more cube')}" * bool(trial.boosts)
        text += f" ({prospects(state, forecast(state, trial))})"
    elif idea.action.verb == "explore":
        purpose = errands.doors[idea.area, idea.action.target].purpose
        text += f", toward {purpose}" * (not text.endswith(purpose))
    agent.area, agent.cubes = home, cubes
    reason, cost = f"{book.name(name)}: {text}.", CUBE * idea.cubes - min(idea.walk, 0)
    if idea.entangled:
        return Plan(tuple(walk), reason, gain, cost)
    paid_last = int(boosts[-1] != ROLL) if boosts else actions.price(state, idea.action)
    return Plan((*walk, idea.action, *boosts), reason, gain, cost, stake - CUBE * paid_last)
