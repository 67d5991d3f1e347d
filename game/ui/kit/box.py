"""Rectangles in logical units, and ways to cut them up."""

from typing import NamedTuple

Point = tuple[float, float]


def between(start: Point, end: Point, share: float) -> Point:
    return (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return (self.x + self.w / 2, self.y + self.h / 2)

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.w and 0 <= point[1] - self.y < self.h

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def centred(self, w: float, h: float | None = None) -> "Box":
        return Box.around(self.centre, w, h)

    def kept_in(self, outer: "Box") -> "Box":
        """Moved as little as it takes to lie inside another box."""
        x = clamp(self.x, outer.x, outer.right - self.w)
        return Box(x, clamp(self.y, outer.y, outer.bottom - self.h), self.w, self.h)

    def overlap(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    def touches(self, other: "Box") -> bool:
        (x, y, w, h), (left, top, width, height) = self, other
        return max(x, left) < min(x + w, left + width) and max(y, top) < min(y + h, top + height)

    def without(self, hole: "Box") -> "list[Box]":
        """The pieces that are left round a hole."""
        if not self.touches(hole):
            return [self]
        hole = self.overlap(hole)
        pieces = (
            self._replace(h=hole.y - self.y),
            Box(self.x, hole.y, hole.x - self.x, hole.h),
            Box(hole.right, hole.y, self.right - hole.right, hole.h),
            Box(self.x, hole.bottom, self.w, self.bottom - hole.bottom),
        )
        return [piece for piece in pieces if min(piece.w, piece.h) > 0.01]

    def cut_top(self, h: float, gap: float = 0) -> "tuple[Box, Box]":
        """A strip and the rest, as every cut returns."""
        return self._replace(h=h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> "tuple[Box, Box]":
        return Box(self.x, self.bottom - h, self.w, h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> "tuple[Box, Box]":
        return self._replace(w=w), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> "tuple[Box, Box]":
        return Box(self.right - w, self.y, w, self.h), self._replace(w=self.w - w - gap)

    def rows(self, number: int, gap: float = 0) -> "list[Box]":
        h = (self.h + gap) / max(1, number) - gap
        return [Box(self.x, self.y + i * (h + gap), self.w, h) for i in range(number)]

    def columns(self, number: int, gap: float = 0) -> "list[Box]":
        w = (self.w + gap) / max(1, number) - gap
        return [Box(self.x + i * (w + gap), self.y, w, self.h) for i in range(number)]
