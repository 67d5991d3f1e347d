"""Plans for the Agent phase: act here, move and act, or head for work that is further off."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.names import counted
from game.core.tactics import Plan
from game.hellboy.ai import action_value
from game.hellboy.ai.forecast import forecast
from game.hellboy.ai.objectives import Objectives
from game.hellboy.ai.reasons import prospects
from game.hellboy.ai.values import CUBE, Values
from game.hellboy.commands import END, ROLL, Command, make_command
from game.hellboy.rules import actions, movement
from game.hellboy.state import Agent, State
from game.hellboy.text.prompts import label, lowered

_KEPT = 3
"""Plans offered for each agent."""
_SLIGHT = 0.05
_LEFT_ALIVE = 1.0
"""An enemy that is walked away from will catch up."""


class Candidate(NamedTuple):
    area: str
    """Where the agent goes first, or stays."""
    action: Command | None
    cubes: int
    benefit: float
    walk: float
    """The part of the benefit that comes of moving."""
    entangled: bool = False
    """Whether enemies left behind will raise questions before the action."""

    @property
    def gain(self) -> float:
        return self.benefit - CUBE * self.cubes


def plans(state: State, worth: Values) -> list[Plan]:
    left = sum(agent.cubes for agent in state.agents.values())
    reason = "Nothing more is worth a cube: end the phase." if left else "End the phase."
    found = [Plan((END,), reason, -CUBE * left)]
    if not left:
        return found
    state = state.copy()
    objectives = Objectives(state, worth)
    ideas = {
        agent.id: sorted(_ideas(state, worth, objectives, agent), key=lambda idea: -idea.gain)
        for agent in state.agents.values()
    }
    prices = {name: cube_price(own) for name, own in ideas.items()}
    for name, own in ideas.items():
        found += [_plan(state, worth, objectives, name, idea, prices) for idea in own[:_KEPT]]
    return found


def cube_price(ideas: list[Candidate]) -> float:
    """What an agent's cube would earn if it were not spent on an upgrade."""
    return max((idea.benefit / idea.cubes for idea in ideas), default=0.0) * 0.7


def cube_prices(state: State, worth: Values, agents: list[Agent]) -> dict[str, float]:
    """The state must be a copy."""
    objectives = Objectives(state, worth)
    return {a.id: cube_price(list(_ideas(state, worth, objectives, a))) for a in agents}


def _ideas(
    state: State, worth: Values, objectives: Objectives, agent: Agent
) -> Iterator[Candidate]:
    """Walks the agent about, and puts it back."""
    if not agent.cubes:
        return
    home, cubes = agent.area, agent.cubes
    routes = movement.destinations(state, agent)
    yield from _actions(state, worth, objectives, agent, 0, 0.0)
    for area, path in routes.items():
        agent.area, agent.cubes = area, cubes - 1
        left = sum(len(movement.clingers(state, passed)) for passed in (home, *path[:-1]))
        toll = worth.hurt(agent, left * state.defs.numbers.leaving_damage) if left else 0.0
        toll += _LEFT_ALIVE * left
        closer = objectives.appeal(area) - objectives.appeal(home)
        walk = closer - toll - _exposure(state, worth, agent)
        if walk > _SLIGHT:
            yield Candidate(area, None, 1, walk, walk)
        if agent.cubes and objectives.busy(area):
            # A detour is soon made good, except while the Confrontation's rounds run out.
            detour = min(closer, 0) * (1 if state.confrontation else 0.5)
            ideas = _actions(state, worth, objectives, agent, 1, detour - toll)
            if best := max(ideas, key=lambda idea: idea.gain, default=None):
                yield best._replace(entangled=bool(left))
    agent.area, agent.cubes = home, cubes


def _exposure(state: State, worth: Values, agent: Agent) -> float:
    """The cost of walking in among enemies with no cube left to strike them."""
    if agent.cubes:
        return 0.0
    bites = sum(worth.bite[enemy.kind] for enemy in state.enemies_in(agent.area))
    return worth.hurt(agent, round(bites)) / 2 if bites else 0.0


def _actions(
    state: State, worth: Values, objectives: Objectives, agent: Agent, moves: int, walk: float
) -> Iterator[Candidate]:
    for command in actions.on_the_spot(state, agent):
        if moves and command.verb in ("reload", "trade"):
            continue
        benefit = action_value.of_action(state, worth, objectives, command) + walk
        if benefit > _SLIGHT:
            yield Candidate(
                agent.area, command, moves + actions.price(state, command), benefit, walk
            )


def _plan(
    state: State,
    worth: Values,
    objectives: Objectives,
    name: str,
    idea: Candidate,
    prices: dict[str, float],
) -> Plan:
    agent, defs = state.agents[name], state.defs
    home, cubes = agent.area, agent.cubes
    walk = [make_command("move", name, idea.area)] * (idea.area != home)
    steps = [lowered(label(state, command)) for command in walk]
    if idea.action is None:
        objective = objectives.best(idea.area)
        why = f"toward {objective.purpose}" if objective else "out of the fire"
        return Plan(tuple(walk), f"{defs.name(name)}: {steps[0]}, {why}.", idea.gain, CUBE)
    text = " and ".join([*steps, lowered(label(state, idea.action))])
    boosts: list[Command] = []
    gain, estimate = idea.gain, idea.benefit - idea.walk
    agent.area, agent.cubes = idea.area, cubes - idea.cubes
    if test := actions.test_for(state, idea.action):
        boosts, test, extra = action_value.best_boosts(state, worth, test, prices)
        gain += max(0.0, extra - CUBE * test.boosts)
        estimate += extra
        text += f", with {counted(test.boosts, 'more cube')}" * bool(test.boosts)
        text += f" ({prospects(state, forecast(state, test))})"
    elif idea.action.verb == "explore":
        purpose = objectives.doors[idea.area, idea.action.target].purpose
        text += f", toward {purpose}" * (not text.endswith(purpose))
    agent.area, agent.cubes = home, cubes
    reason, cost = f"{defs.name(name)}: {text}.", CUBE * idea.cubes - min(idea.walk, 0)
    if idea.entangled:
        return Plan(tuple(walk), reason, gain, cost)
    paid_last = int(boosts[-1] != ROLL) if boosts else actions.price(state, idea.action)
    return Plan((*walk, idea.action, *boosts), reason, gain, cost, estimate - CUBE * paid_last)
