"""Removing doors and opening gaps."""

from game.conan.events import DoorRemoved, DoorUnlocked
from game.conan.state import State
from game.core.board import Pair
from game.engine.records import without


def open_gap(state: State, between: Pair) -> None:
    state.gaps = tuple(sorted({*state.gaps, between}))
    state.update_terrain()


def remove_door(state: State, door: str, by: str | None) -> None:
    if door not in state.doors:
        return
    state.doors = without(state.doors, door)
    state.update_terrain()
    removed = state.defs.doors[door]
    if not state.terrain.is_open(*removed.areas):
        open_gap(state, removed.areas)
    state.events.append(DoorRemoved(door, by))


def unlock_door(state: State, door: str, by: str | None) -> None:
    if door in state.doors and door not in state.unlocked:
        state.unlocked = tuple(sorted((*state.unlocked, door)))
        state.update_terrain()
        state.events.append(DoorUnlocked(door, by))
