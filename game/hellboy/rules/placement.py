"""Putting figures and tokens on the board, and shifting them."""

from dataclasses import dataclass

from game.core.events import Appeared, Moved
from game.engine.proposals import Proposal
from game.engine.records import without
from game.hellboy.events import Awoke, TokenPlaced, TokenRemoved
from game.hellboy.rules import decks
from game.hellboy.state import Enemy, Model, State
from game.script.scope import Happening, Scope


def room_for(state: State, area: str, size: int = 1) -> str | None:
    """That area or, if it is full, the nearest with room. Nothing spills into the unexplored."""
    room_of = state.defs.layout.room_of
    ways = state.ways if room_of[area] in state.explored else state.all_ways
    for near in (area, *state.defs.layout.rooms[room_of[area]], *ways.distances(area)):
        open_to_it = room_of[near] == room_of[area] or room_of[near] in state.explored
        if open_to_it and state.space(near) >= size:
            return near
    return None


def set_up_minion(state: State, slot: str, area: str, bonus: int = 0) -> bool:
    """False if there is no figure left, or nowhere to stand it."""
    kind = state.defs.slots[slot]
    spare = next((name for name in state.defs.figures[kind] if name not in state.enemies), None)
    place = room_for(state, area)
    if spare is None or place is None:
        return False
    enter(state, Enemy(spare, kind, place, bonus=bonus))
    return True


def set_up_boss(state: State, boss: str, area: str) -> None:
    """Its own Behaviour cards are shuffled with the generic ones."""
    state.boss = boss
    decks.shuffle(state, "behaviour", state.defs.behaviour_deck(boss))
    enter(
        state, Enemy(boss, boss, room_for(state, area, state.defs.parts.bosses[boss].size) or area)
    )


def enter(state: State, enemy: Enemy) -> None:
    state.enemies[enemy.id] = enemy
    if enemy.id not in state.fielded:
        state.fielded += (enemy.id,)
    state.emit(Appeared(enemy.id, enemy.area))


@dataclass(slots=True)
class Movement(Proposal[State]):
    word = "enters"
    model: Model
    area: str
    via: str

    def happening(self, state: State) -> Happening:
        return Happening(self.word, self.area, Scope(self.model.id, self.area))

    def apply(self, state: State) -> None:
        if self.area != self.model.area:
            state.emit(Moved(self.model.id, self.model.area, self.area, self.via))
            self.model.area = self.area
            wake_boss(state)


def shift(state: State, model: Model, area: str, via: str = "open") -> bool:
    """Returns whether it moved."""
    return area != model.area and Movement(model, area, via).propose(state)


def wake_boss(state: State) -> None:
    """The trigger marker comes off when an agent is in the dormant boss's room."""
    if state.dormant and state.boss:
        room = state.room_of(state.enemies[state.boss])
        if any(state.room_of(agent) == room for agent in state.standing()):
            state.dormant = False
            state.emit(Awoke(state.boss))


def place_token(state: State, token: str, area: str) -> None:
    """An area is either on fire or not; other tokens pile up."""
    if token != "inferno" or area not in state.tokens[token]:
        state.tokens[token] += (area,)
        state.emit(TokenPlaced(token, area))


def remove_token(state: State, token: str, area: str, by: str | None = None) -> None:
    state.tokens[token] = without(state.tokens[token], area)
    state.emit(TokenRemoved(token, area, by))
