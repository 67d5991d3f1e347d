"""Plans for the Agent phase: act here, move and act, or head for work that is further off."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.core.names import counted
from game.core.tactics import Plan
from game.hellboy.ai import action_value
from game.hellboy.ai.action_value import Payoffs
from game.hellboy.ai.forecast import forecast
from game.hellboy.ai.objectives import Objectives
from game.hellboy.ai.reasons import prospects
from game.hellboy.ai.values import CUBE, VICTORY, Values
from game.hellboy.commands import END, ROLL, Command, make_command
from game.hellboy.rules import actions, movement
from game.hellboy.state import Agent, State
from game.hellboy.text.prompts import label, lowered

_KEPT = 3
"""Plans offered for each agent."""
_SLIGHT = 0.05
_LEFT_ALIVE = 1.0
"""An enemy that is walked away from will catch up."""
_DEAREST = 6.5
"""A prize that is worth more than this a cube is seldom there for a second cube."""
_COHESION = 0.4
"""For each area between an agent and the leader."""
_CAUTION = 0.15
"""The share that counts, of what the enemies in an area could do."""
_CHEAPEST = 2.0
"""Any step that is worth taking also saves time, which its own gain leaves out."""


class Candidate(NamedTuple):
    agent: str
    area: str
    """Where the agent goes first, or stays."""
    action: Command | None
    cubes: int
    """Without any upgrades."""
    walk: float
    """What comes of moving."""
    besides: float = 0.0
    """What comes of the action, apart from its test."""
    worths: Sequence[float] = (0.0,)
    """What comes of the test, by the cubes that are spent on it."""
    table: Payoffs = ()
    entangled: bool = False
    """Whether enemies left behind will raise questions before the action."""

    @property
    def gain(self) -> float:
        """Roughly: other uses of a cube are not yet known."""
        tested = max(worth - 2 * CUBE * n for n, worth in enumerate(self.worths))
        return self.walk + self.besides + tested - CUBE * self.cubes

    def rate(self, cubes: int) -> float:
        """The most that it earns for each cube, out of so many."""
        worths = enumerate(self.worths[: cubes - self.cubes + 1])
        return max((self.walk + self.besides + worth) / (self.cubes + n) for n, worth in worths)


def plans(state: State, worth: Values) -> list[Plan]:
    left = sum(agent.cubes for agent in state.agents.values())
    reason = "Nothing more is worth a cube: end the phase." if left else "End the phase."
    end = Plan((END,), reason, -CUBE * left)
    if not left:
        return [end]
    state = state.copy()
    objectives = Objectives(state, worth)
    ideas = {
        agent.id: sorted(_ideas(state, worth, objectives, agent), key=lambda idea: -idea.gain)
        for agent in state.agents.values()
    }
    prices = {name: _cube_price(state.agents[name], own) for name, own in ideas.items()}
    make = partial(_plan, state, worth, objectives, prices)
    kept = [idea for own in ideas.values() for idea in own[:_KEPT]]
    found = [make(idea, False) for idea in kept]
    # Rehearsing an attack is slow, so it is done only until the best plan has been rehearsed.
    rough = {n for n, idea in enumerate(kept) if idea.action and idea.action.verb in actions.DEEDS}
    while (best := max(range(len(found)), key=lambda n: found[n].gain, default=None)) in rough:
        found[best] = make(kept[best], True)
        rough.remove(best)
    return [end, *found]


def _cube_price(agent: Agent, ideas: Iterable[Candidate]) -> float:
    """What an agent's cube would earn if it were not spent on an upgrade."""
    rates = (min(idea.rate(agent.cubes), _DEAREST) for idea in ideas)
    return max((max(rate, _CHEAPEST) for rate in rates), default=0.0)


def cube_prices(state: State, worth: Values, agents: list[Agent]) -> dict[str, float]:
    """The state must be a copy."""
    objectives = Objectives(state, worth)
    return {a.id: _cube_price(a, list(_ideas(state, worth, objectives, a))) for a in agents}


def _ideas(
    state: State, worth: Values, objectives: Objectives, agent: Agent
) -> Iterator[Candidate]:
    """Walks the agent about, and puts it back."""
    if not agent.cubes:
        return
    home, cubes = agent.area, agent.cubes
    risk_at_home = _risk(state, worth, agent)
    routes = movement.destinations(state, agent)
    yield from _actions(state, worth, objectives, agent, 0, 0.0)
    for area, path in routes.items():
        agent.area, agent.cubes = area, cubes - 1
        left = sum(len(movement.clingers(state, passed)) for passed in (home, *path[:-1]))
        toll = worth.hurt(agent, left * state.defs.numbers.leaving_damage) if left else 0.0
        toll += _LEFT_ALIVE * left
        closer = objectives.appeal(area) - objectives.appeal(home)
        closer += _company(state, agent, area) - _company(state, agent, home)
        risk = _risk(state, worth, agent) - risk_at_home
        walk = closer - toll - (risk if agent.cubes else 2 * risk)
        if walk > _SLIGHT:
            yield Candidate(agent.id, area, None, 1, walk)
        if agent.cubes and objectives.busy(area):
            # A detour is soon made good, except while the Confrontation's rounds run out.
            detour = min(closer, 0) * (1 if state.confrontation else 0.5)
            ideas = _actions(state, worth, objectives, agent, 1, detour - toll - max(risk, 0))
            if best := max(ideas, key=lambda idea: idea.gain, default=None):
                yield best._replace(entangled=bool(left))
    agent.area, agent.cubes = home, cubes


def _company(state: State, agent: Agent, area: str) -> float:
    """Friends assist only within an area, so the others keep near the first who is standing."""
    leader = next(each for each in state.agents.values() if not each.out)
    return 0.0 if agent is leader else -_COHESION * min(state.ways.between(leader.area, area), 6)


def _risk(state: State, worth: Values, agent: Agent) -> float:
    """Of standing among these enemies. It is slight unless one of them could fell the agent."""
    enemies = state.enemies_in(agent.area)
    bites = sum(worth.bite[enemy.kind] for enemy in enemies) / len(state.agents_in(agent.area))
    return _CAUTION * worth.hurt(agent, math.ceil(2 * bites))


def _actions(
    state: State, worth: Values, objectives: Objectives, agent: Agent, moves: int, walk: float
) -> Iterator[Candidate]:
    for command in actions.on_the_spot(state, agent):
        if moves and command.verb in ("reload", "trade"):
            continue
        price = actions.price(state, command)
        besides = action_value.of_action(state, worth, objectives, command)
        idea = Candidate(agent.id, agent.area, command, moves + price, walk, besides)
        if test := actions.test_for(state, command):
            table = action_value.payoffs(state, worth, test)
            payers = worth.payers(state, test)
            spare = sum(payer.cubes - price * (payer is agent) for payer in payers)
            idea = idea._replace(worths=action_value.curve(state, test, table, spare), table=table)
        if walk + besides + max(idea.worths) > _SLIGHT:
            yield idea


def _plan(
    state: State,
    worth: Values,
    objectives: Objectives,
    prices: dict[str, float],
    idea: Candidate,
    rehearse: bool,
) -> Plan:
    name = idea.agent
    agent, defs = state.agents[name], state.defs
    home, cubes = agent.area, agent.cubes
    walk = [make_command("move", name, idea.area)] if idea.area != home else []
    steps = [lowered(label(state, command)) for command in walk]
    if idea.action is None:
        objective = objectives.best(idea.area)
        why = f"toward {objective.purpose}" if objective else "out of the fire"
        return Plan(tuple(walk), f"{defs.name(name)}: {steps[0]}, {why}.", idea.gain, CUBE)
    agent.area, agent.cubes = idea.area, cubes - idea.cubes
    text = " and ".join([*steps, lowered(label(state, idea.action))])
    boosts: list[Command] = []
    estimate, price, paid_last = idea.besides, 0.0, actions.price(state, idea.action)
    if test := actions.test_for(state, idea.action):
        table = action_value.rehearsed(state, worth, test) if rehearse else idea.table
        boosts, test, tested, price = action_value.best_boosts(state, worth, test, table, prices)
        estimate += tested
        text += f", with {counted(test.boosts, 'more cube')}" if test.boosts else ""
        text += f" ({prospects(state, forecast(state, test))})"
        paid_last = int(boosts[-1] != ROLL) if boosts else paid_last
    elif idea.action.verb == "explore":
        purpose = objectives.doors[idea.area, idea.action.target].purpose
        text += "" if text.endswith(purpose) else f", toward {purpose}"
    agent.area, agent.cubes = home, cubes
    price += max(0.0, prices[name] - CUBE) * (actions.price(state, idea.action) - 1)
    gain = idea.walk + estimate - CUBE * idea.cubes - price
    if idea.walk + estimate <= _SLIGHT:
        gain = -VICTORY  # worse than leaving the cubes unspent
    reason, cost = f"{defs.name(name)}: {text}.", CUBE * idea.cubes - min(idea.walk, 0)
    if idea.entangled:
        return Plan(tuple(walk), reason, gain, cost)
    return Plan((*walk, idea.action, *boosts), reason, gain, cost, estimate - CUBE * paid_last)
