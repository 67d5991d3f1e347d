"""Target priority, and the groups of agents that cards speak of."""

from collections.abc import Callable, Sequence

from game.hellboy.events import PriorityChanged
from game.hellboy.rooms import FAR
from game.hellboy.state import Agent, Enemy, State
from game.script.scope import Scope
from game.script.selectors import Role, Selector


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


def picked_agents(state: State, who: Selector, scope: Scope) -> list[Agent]:
    """Cards ignore the knocked-out."""
    return [agent for agent in state.standing() if who.includes(state, scope, agent.id)]


def picked_enemies(state: State, who: Selector, scope: Scope) -> list[Enemy]:
    return [enemy for enemy in state.enemies.values() if who.includes(state, scope, enemy.id)]


def subject(state: State, scope: Scope) -> str:
    """Who ``self`` is: the rule's owner, or else whoever set it off, or else the foremost agent."""
    return scope.owner or scope.them or next((agent.id for agent in state.standing()), "")


def own_area(state: State, scope: Scope) -> str:
    """That of ``self``. An enemy that has just fallen still has one."""
    model = subject(state, scope)
    return state.area_of(model) or ("" if model in state.defs.parts.agents else scope.here)


def _from_boss(state: State, agent: Agent) -> int:
    return state.ways.between(state.enemies[state.boss].area, agent.area) if state.boss else FAR


def _in_range(state: State, scope: Scope, agent: Agent) -> bool:
    boss = state.enemies.get(state.boss or "")
    return boss is not None and _from_boss(state, agent) <= state.value(boss, "range")


def _nearest(state: State, scope: Scope, agent: Agent) -> bool:
    return state.boss is not None and agent in nearest_agents(state, state.area_of(state.boss))


def _agents(phrase: str, test: Callable[[State, Scope, Agent], bool]) -> Role:
    def includes(state: State, scope: Scope, model: str) -> bool:
        agent = state.agents.get(model)
        return agent is not None and not agent.out and test(state, scope, agent)

    return Role(phrase, includes, lambda defs, owner, model: model in defs.parts.agents)


def _is_enemy_here(state: State, scope: Scope, model: str) -> bool:
    """One that has just fallen still counts, for the rules that its fall sets off."""
    if model in state.defs.parts.agents or model == subject(state, scope):
        return False
    area = state.area_of(model) or (scope.here if model == scope.them else "")
    return bool(area) and area == own_area(state, scope)


ROLES = {
    "self": Role(
        "the agent",
        lambda state, scope, model: model == subject(state, scope),
        lambda defs, owner, model: owner in ("", model),
    ),
    "company": _agents(
        "each agent in the agent's area", lambda state, scope, a: a.area == own_area(state, scope)
    ),
    "friends": _agents(
        "each other agent in the agent's area",
        lambda state, scope, a: a.id != subject(state, scope) and a.area == own_area(state, scope),
    ),
    "everyone": _agents("each agent", lambda state, _, a: True),
    "foremost": _agents(
        "the first agent in target priority", lambda state, _, a: a is state.standing()[0]
    ),
    "most-hurt": _agents(
        "each agent nearest to being knocked out",
        lambda state, _, a: state.endurance(a) == min(map(state.endurance, state.standing())),
    ),
    "alone": _agents(
        "each agent who is alone", lambda state, _, a: len(state.agents_in(a.area)) == 1
    ),
    "with-boss": _agents(
        "each agent in the boss's area", lambda state, _, a: _from_boss(state, a) == 0
    ),
    "in-range": _agents("each agent in range", _in_range),
    "nearest": _agents("each agent nearest to the boss", _nearest),
}
GROUPS = {word: Selector((word,), roles=((word, role),)) for word, role in ROLES.items()}
"""The roles that pick agents, and so may stand for their areas."""
ROLES["enemies-here"] = Role(
    "each enemy beside the agent", _is_enemy_here, lambda defs, _, m: m not in defs.parts.agents
)
SELF = GROUPS["self"]
