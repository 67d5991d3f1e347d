"""Rooms and doors. Areas of one room all adjoin; across a door, only the two that it joins."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from game.core.board import Board, Pair

FAR = 10_000
"""The distance to what cannot be reached."""


def spread(origin: str, neighbours: Callable[[str], Iterable[str]]) -> dict[str, int]:
    """How many steps away everything is, nearest first."""
    found = {origin: 0}
    queue = [origin]
    for here in queue:
        fresh = [there for there in neighbours(here) if there not in found]
        found |= dict.fromkeys(fresh, found[here] + 1)
        queue += fresh
    return found


class Layout:
    def __init__(self, board: Board) -> None:
        self.room_of = {name: area.room or name for name, area in board.areas.items()}
        self.rooms: dict[str, tuple[str, ...]] = {}
        for name, room in self.room_of.items():
            self.rooms[room] = (*self.rooms.get(room, ()), name)
        self.beyond = {
            name: tuple(
                other
                for other, kinds in area.borders.items()
                if "open" in kinds and self.room_of[other] != self.room_of[name]
            )
            for name, area in board.areas.items()
        }
        """For each area, those on the other side of its doors."""
        self.doors: tuple[Pair, ...] = tuple(
            (one, other) for one, others in self.beyond.items() for other in others if one < other
        )

    def rooms_beside(self, room: str) -> list[str]:
        beyond = (self.room_of[other] for area in self.rooms[room] for other in self.beyond[area])
        return list(dict.fromkeys(beyond))


class Ways:
    """The board with only some of its rooms. Every door between two of those stands open."""

    def __init__(self, layout: Layout, rooms: frozenset[str]) -> None:
        self.adjacent = {
            area: (
                *(other for other in layout.rooms[room] if other != area),
                *(other for other in layout.beyond[area] if layout.room_of[other] in rooms),
            )
            if room in rooms
            else ()
            for area, room in layout.room_of.items()
        }
        """Which is also what each area sees."""
        self.areas = tuple(area for area, room in layout.room_of.items() if room in rooms)
        self._distances: dict[str, dict[str, int]] = {}

    def distances(self, origin: str) -> Mapping[str, int]:
        if origin not in self._distances:
            self._distances[origin] = spread(origin, self.adjacent.__getitem__)
        return self._distances[origin]

    def between(self, one: str, other: str) -> int:
        return self.distances(one).get(other, FAR)


@lru_cache(maxsize=1024)
def ways_through(layout: Layout, rooms: frozenset[str]) -> Ways:
    return Ways(layout, rooms)
