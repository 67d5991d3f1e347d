"""Target priority, and the groups of agents and places that cards speak of."""

from collections.abc import Sequence

from game.hellboy.events import PriorityChanged
from game.hellboy.rooms import FAR
from game.hellboy.state import Agent, State


def by_priority(state: State, qualified: Sequence[Agent]) -> Agent:
    """Of several who qualify, the foremost is the target, and goes to the back of the queue."""
    if len(qualified) == 1:
        return qualified[0]
    target = min(qualified, key=lambda agent: state.priority.index(agent.id))
    state.priority = (*(name for name in state.priority if name != target.id), target.id)
    state.emit(PriorityChanged(state.priority))
    return target


def nearest_agents(state: State, area: str) -> list[Agent]:
    distances = state.ways.distances(area)
    near = [agent for agent in state.standing() if agent.area in distances]
    least = min((distances[agent.area] for agent in near), default=FAR)
    return [agent for agent in near if distances[agent.area] == least]


def distance_to_agents(state: State, area: str) -> int:
    """In areas, to the nearest of them, through explored rooms."""
    ways = state.ways
    return min((ways.between(agent.area, area) for agent in state.standing()), default=FAR)


def group(state: State, who: str, subject: str = "") -> list[Agent]:
    """The standing agents that a card means. With no subject, ``self`` is the foremost."""
    standing = state.standing()
    match who:
        case "everyone":
            return standing
        case "self" if subject:
            return [agent for agent in standing if agent.id == subject]
        case "self" | "foremost":
            return standing[:1]
        case "company":
            areas = [agent.area for agent in group(state, "self", subject)]
            return [agent for agent in standing if agent.area in areas]
        case "most-hurt":
            least = min(map(state.endurance, standing), default=0)
            return [agent for agent in standing if state.endurance(agent) == least]
        case "alone":
            return [agent for agent in standing if len(state.agents_in(agent.area)) == 1]
    if state.boss is None:
        return []
    boss = state.enemies[state.boss]
    if who == "nearest":
        return nearest_agents(state, boss.area)
    reach = state.defs.enemies[boss.kind].range if who == "in-range" else 0
    return [agent for agent in standing if state.ways.between(boss.area, agent.area) <= reach]
