"""Where tags go on the screen: near what they are about, and never over a model."""

import math
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from game.ui.kit import Box

_STEP = 9
_POLITE_RINGS = 5
"""How far a tag strays to spare a marker or another tag. For a model it goes any distance."""
_MOST_RINGS = 40


class Seat(NamedTuple):
    box: Box
    model: bool


class TagLayout:
    def __init__(self) -> None:
        self.placed: list[Box] = []
        """The tags of this frame."""
        self._room = Box(0, 0, 0, 0)
        self._seats: list[Seat] = []
        self._now: tuple[Box, Callable[[], list[Seat]]] = (self._room, list)
        self._known: dict[tuple[Box, int], Box] = {}

    def begin(self, room: Box, seats: Callable[[], list[Seat]]) -> None:
        """Most frames of an animation have no tag, and are spared finding the seats."""
        self._now, self.placed = (room, cache(seats)), []

    def place(self, wanted: Box) -> Box:
        if (now := (self._now[0], self._now[1]())) != (self._room, self._seats):
            (self._room, self._seats), self._known = now, {}
        key = (wanted, len(self.placed))
        if key not in self._known:
            self._known[key] = self._find(wanted)
        self.placed.append(self._known[key])
        return self._known[key]

    def _find(self, wanted: Box) -> Box:
        if not self._room.touches(wanted):
            return wanted
        near = wanted.inset(-_STEP * _POLITE_RINGS)
        models = [seat.box.inset(-2) for seat in self._seats if seat.model]
        others = [*(seat.box for seat in self._seats if not seat.model), *self.placed]
        crowd = [box for box in (*models, *others) if near.touches(box)]
        for obstacles, rings in ((crowd, _POLITE_RINGS), (models, _MOST_RINGS)):
            for box in _around(wanted, rings):
                box = box.kept_in(self._room)
                if not any(map(box.touches, obstacles)):
                    return box
        return wanted


def _around(box: Box, rings: int) -> Iterator[Box]:
    """The box moved a little further each time, upwards first."""
    yield box
    for ring in range(1, rings + 1):
        for turn in (0, 6, 1, 11, 5, 7, 2, 10, 4, 8, 3, 9):
            angle = turn * math.tau / 12
            yield box.moved(math.sin(angle) * ring * _STEP, -math.cos(angle) * ring * _STEP)
