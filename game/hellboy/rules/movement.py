"""The Move action, and getting away from enemies."""

from dataclasses import dataclass

from game.engine.records import AreaId
from game.hellboy.commands import LURE, SUFFER, Command, make_command
from game.hellboy.events import Distracted
from game.hellboy.rules.damage import hurt
from game.hellboy.rules.placement import shift
from game.hellboy.rules.tracks import Payment
from game.hellboy.state import Agent, AgentId, Enemy, EnemyId, Frame, Question, State


def clingers(state: State, area: str) -> list[Enemy]:
    """Those who make it hard to leave: not a boss, and not the stunned."""
    return [e for e in state.enemies_in(area) if e.id != state.boss and not e.stunned]


def routes(state: State, origin: str, steps: int) -> dict[str, tuple[str, ...]]:
    """The way to each area within so many steps: the shortest, then that past fewest enemies.

    An agent can neither stop in a full area nor pass through one.
    """
    adjacent = state.ways.adjacent
    found: dict[str, tuple[str, ...]] = {origin: ()}
    edge = {origin: 0}
    for _ in range(steps):
        beyond: dict[str, int] = {}
        for here in sorted(edge, key=edge.__getitem__):
            for there in adjacent[here]:
                if there not in found and state.space(there) > 0:
                    found[there] = (*found[here], there)
                    beyond[there] = edge[here] + len(clingers(state, there))
        if not (edge := beyond):
            break
    del found[origin]
    return found


def destinations(state: State, agent: Agent) -> dict[str, tuple[str, ...]]:
    return routes(state, agent.area, state.value(agent, "move"))


def refusal(state: State, agent: Agent, area: str) -> str:
    """Why an area is not among the agent's destinations."""
    defs = state.defs
    name = defs.area_name(area)
    if area == agent.area:
        return f"{defs.name(agent.id)} is already in {name}"
    if defs.layout.room_of[area] not in state.explored:
        return f"{name} is unexplored: open it from one of its doors first"
    if (distance := state.ways.between(agent.area, area)) > (most := state.value(agent, "move")):
        return f"{name} is {distance} areas away, and a move is {most}"
    return f"{name} is full" if state.space(area) <= 0 else f"the way to {name} is full"


def move(state: State, agent: Agent, area: str) -> None:
    state.push(*(MoveStep(agent.id, step) for step in destinations(state, agent)[area]))


@dataclass(slots=True)
class MoveStep(Frame):
    """An agent is about to cross into the next area of a move, unless a rule has cut it short."""

    tag = "stride"

    agent: AgentId
    area: AreaId

    def advance(self, state: State) -> None:
        state.stack.pop()
        agent = state.agents[self.agent]
        if agent.out or self.area not in state.ways.adjacent[agent.area]:
            return
        left = clingers(state, agent.area)
        if state.space(self.area) > 0 and shift(state, agent, self.area):
            state.push(*(Disengage(agent.id, enemy.id) for enemy in left))

    def fits(self, state: State) -> bool:
        return self.area in state.ways.areas


@dataclass(slots=True)
class Disengage(Question):
    """An agent has left an enemy behind."""

    tag = "parting"
    answers = ("suffer", "lure", "distract")

    agent: AgentId
    enemy: EnemyId

    def options(self, state: State) -> list[Command]:
        """It can follow only where there is room. A friend who stays behind can distract it."""
        here, behind = state.area_of(self.agent), state.area_of(self.enemy)
        if not (here and behind):
            return []
        follow = [LURE] if state.space(here) > 0 else []
        friends = [friend for friend in state.agents_in(behind) if friend.cubes]
        return [SUFFER, *follow, *(make_command("distract", friend.id) for friend in friends)]

    def prompt(self, state: State) -> str:
        name = state.defs.mention
        return f"{name(self.agent)} is leaving {name(self.enemy)}: take damage, or let it follow."

    def choose(self, state: State, command: Command) -> None:
        state.stack.pop()
        agent = state.agents[self.agent]
        match command.verb:
            case "suffer":
                hurt(state, agent, state.defs.numbers.leaving_damage, self.enemy)
            case "lure":
                shift(state, state.enemies[self.enemy], agent.area)
            case "distract":
                Payment(state.agents[command.model]).propose(state)
                state.emit(Distracted(self.enemy, command.model))
