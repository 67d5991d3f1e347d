"""Changing doors and borders."""

from game.conan.events import BorderChanged, DoorClosed, DoorLocked, DoorRemoved, DoorUnlocked
from game.conan.state import BorderKind, State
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
    closed_a_flap = not removed.barricade and state.terrain.opening(removed.areas)
    if not (closed_a_flap or state.terrain.is_open(*removed.areas)):
        open_gap(state, removed.areas)
    state.events.append(DoorRemoved(door, by))


def unlock_door(state: State, door: str, by: str | None) -> None:
    if door in state.doors and door not in state.unlocked:
        state.unlocked = tuple(sorted((*state.unlocked, door)))
        state.update_terrain()
        state.events.append(DoorUnlocked(door, by))


def close_door(state: State, door: str) -> None:
    """It comes back whole, even if it was broken."""
    if door in state.doors:
        return
    closed = state.defs.doors[door]
    state.doors = tuple(key for key in state.defs.doors if key == door or key in state.doors)
    state.battered = {key: harm for key, harm in state.battered.items() if key != door}
    state.slain = {key: side for key, side in state.slain.items() if key != door}
    if closed.barricade or not state.terrain.opening(closed.areas):
        _fill_gap(state, closed.areas)
    state.update_terrain()
    state.events.append(DoorClosed(door))


def lock_door(state: State, door: str) -> None:
    if not state.terrain.is_locked(state.defs.doors[door]):
        state.unlocked = tuple(key for key in state.unlocked if key != door)
        state.locked = tuple(sorted({*state.locked, door}))
        state.update_terrain()
        state.events.append(DoorLocked(door))


def rebuild(state: State, between: Pair, kind: BorderKind) -> None:
    """The whole border becomes of that kind. Any door on it stays."""
    others = [border for border in state.rebuilt if border[:2] != between]
    state.rebuilt = tuple(sorted([*others, (*between, kind)]))
    _fill_gap(state, between)
    state.update_terrain()
    state.events.append(BorderChanged(*between, kind))


def _fill_gap(state: State, between: Pair) -> None:
    state.gaps = tuple(gap for gap in state.gaps if gap != between)
