"""Items and guns."""

from game.engine.records import without
from game.hellboy.events import GunEmptied, ItemGained, Reloaded
from game.hellboy.state import Agent, State


def guns(state: State, agent: Agent) -> list[str]:
    return [item for item in agent.carries if state.defs.parts.items[item].gun]


def empty(state: State, agent: Agent, gun: str) -> None:
    if gun not in state.unloaded:
        state.unloaded += (gun,)
        state.emit(GunEmptied(agent.id, gun))


def reload(state: State, agent: Agent, gun: str) -> None:
    if gun in state.unloaded:
        state.unloaded = without(state.unloaded, gun)
        state.emit(Reloaded(agent.id, gun))


def find(state: State, agent: Agent, item: str) -> None:
    """There is one of each item, so one that is being carried cannot be found again."""
    if not any(item in other.carries for other in state.agents.values()):
        agent.carries += (item,)
        state.emit(ItemGained(agent.id, item))


def hand_over(state: State, giver: Agent, friend: Agent, item: str) -> None:
    giver.carries = without(giver.carries, item)
    friend.carries += (item,)
    state.emit(ItemGained(friend.id, item, giver.id))
