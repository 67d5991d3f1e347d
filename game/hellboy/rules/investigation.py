"""Exploring rooms, examining clues and using points of interest."""

from game.engine.records import without
from game.hellboy.events import CardDrawn, PointUsed, RoomExplored
from game.hellboy.rules import decks
from game.hellboy.rules.placement import remove_token
from game.hellboy.rules.tracks import gather_information
from game.hellboy.state import Agent, State


def closed_rooms(state: State, area: str) -> list[str]:
    """The unexplored rooms that have a door in that area."""
    layout = state.defs.layout
    rooms = dict.fromkeys(layout.room_of[other] for other in layout.beyond[area])
    return [room for room in rooms if room not in state.explored and room not in state.hidden]


def holds_encounter(state: State, room: str) -> bool:
    """The boss's lair holds the boss instead."""
    return state.defs.rooms[room].encounter and room != state.defs.lair_room


def explore(state: State, agent: Agent, room: str) -> None:
    """Open the room, and resolve its Encounter card and then whatever the case adds."""
    state.explored |= {room}
    state.chance.reveal()
    state.emit(RoomExplored(room, agent.id))
    inside = state.defs.layout.rooms[room][0]
    state.resolve(state.defs.rooms[room].do, agent.id, inside)
    if holds_encounter(state, room) and (card := decks.draw_or_reshuffle(state, "encounter")):
        state.emit(CardDrawn("encounters", card))
        state.resolve(state.defs.parts.encounters[card].do, agent.id, inside)


def information_for(state: State, score: int) -> int:
    return sum(score >= needed for needed in state.defs.numbers.clue_scores)


def read_clue(state: State, agent: Agent, score: int) -> None:
    """A clue that yields nothing stays, and may be examined again."""
    if amount := information_for(state, score):
        remove_token(state, "clue", agent.area, agent.id)
        gather_information(state, amount)


def use_point(state: State, agent: Agent, point: str) -> None:
    state.points = without(state.points, point)
    state.used += (point,)
    state.emit(PointUsed(point, agent.area, agent.id))
    state.resolve(state.defs.case.points[point].do, agent.id, agent.area)
