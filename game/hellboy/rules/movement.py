"""The Move action, and getting away from enemies."""

from game.hellboy.events import Distracted
from game.hellboy.frames import Parting, Stride
from game.hellboy.orders import LURE, SUFFER, Order, order
from game.hellboy.rules.figures import shift
from game.hellboy.rules.harm import hurt_agent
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
    return routes(state, agent.area, state.book.numbers.move)


def why_not(state: State, agent: Agent, area: str) -> str:
    """Why an area is not among the agent's destinations."""
    book = state.book
    name = book.area_name(area)
    if area == agent.area:
        return f"{book.name(agent.id)} is already in {name}"
    if book.layout.room_of[area] not in state.explored:
        return f"{name} is unexplored: open it from one of its doors first"
    if (distance := state.ways.between(agent.area, area)) > book.numbers.move:
        return f"{name} is {distance} areas away, and a move is {book.numbers.move}"
    return f"{name} is full" if state.space(area) <= 0 else f"the way to {name} is full"


def move(state: State, agent: Agent, command: Order) -> None:
    state.push(*(Stride(agent.id, area) for area in destinations(state, agent)[command.area]))


def stride(state: State, frame: Stride) -> None:
    agent = state.agents[frame.agent]
    if not agent.out:
        left = clingers(state, agent.area)
        shift(state, agent, frame.area)
        state.push(*(Parting(agent.id, enemy.id) for enemy in left))


def parting_options(state: State, frame: Parting) -> list[Order]:
    """It can follow only where there is room. A friend who stays behind can distract it."""
    agent, enemy = state.agents[frame.agent], state.enemies[frame.enemy]
    if agent.out:
        return [SUFFER]
    follow = [LURE] if state.space(agent.area) > 0 else []
    friends = [friend for friend in state.agents_in(enemy.area) if friend.cubes]
    return [SUFFER, *follow, *(order("distract", friend.id) for friend in friends)]


def part(state: State, frame: Parting, command: Order) -> None:
    agent, enemy = state.agents[frame.agent], state.enemies[frame.enemy]
    match command.verb:
        case "suffer":
            hurt_agent(state, agent, state.book.numbers.leaving_damage, enemy.id)
        case "lure":
            shift(state, enemy, agent.area)
        case "distract":
            change_cubes(state, state.agents[command.agent], -1)
            state.emit(Distracted(enemy.id, command.agent))
