"""The Move action, and getting away from enemies."""

from game.hellboy.commands import LURE, SUFFER, Command, make_command
from game.hellboy.events import Distracted
from game.hellboy.frames import Disengage, MoveStep
from game.hellboy.rules.damage import hurt_agent
from game.hellboy.rules.placement import shift
from game.hellboy.rules.tracks import change_cubes
from game.hellboy.state import Agent, Enemy, State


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
    return routes(state, agent.area, state.defs.numbers.move)


def refusal(state: State, agent: Agent, area: str) -> str:
    """Why an area is not among the agent's destinations."""
    defs = state.defs
    name = defs.area_name(area)
    if area == agent.area:
        return f"{defs.name(agent.id)} is already in {name}"
    if defs.layout.room_of[area] not in state.explored:
        return f"{name} is unexplored: open it from one of its doors first"
    if (distance := state.ways.between(agent.area, area)) > defs.numbers.move:
        return f"{name} is {distance} areas away, and a move is {defs.numbers.move}"
    return f"{name} is full" if state.space(area) <= 0 else f"the way to {name} is full"


def move(state: State, agent: Agent, command: Command) -> None:
    state.push(*(MoveStep(agent.id, area) for area in destinations(state, agent)[command.area]))


def stride(state: State, frame: MoveStep) -> None:
    agent = state.agents[frame.agent]
    if not agent.out:
        left = clingers(state, agent.area)
        shift(state, agent, frame.area)
        state.push(*(Disengage(agent.id, enemy.id) for enemy in left))


def parting_options(state: State, frame: Disengage) -> list[Command]:
    """It can follow only where there is room. A friend who stays behind can distract it."""
    agent, enemy = state.agents[frame.agent], state.enemies[frame.enemy]
    if agent.out:
        return [SUFFER]
    follow = [LURE] if state.space(agent.area) > 0 else []
    friends = [friend for friend in state.agents_in(enemy.area) if friend.cubes]
    return [SUFFER, *follow, *(make_command("distract", friend.id) for friend in friends)]


def part(state: State, frame: Disengage, command: Command) -> None:
    agent, enemy = state.agents[frame.agent], state.enemies[frame.enemy]
    match command.verb:
        case "suffer":
            hurt_agent(state, agent, state.defs.numbers.leaving_damage, enemy.id)
        case "lure":
            shift(state, enemy, agent.area)
        case "distract":
            change_cubes(state, state.agents[command.agent], -1)
            state.emit(Distracted(enemy.id, command.agent))
