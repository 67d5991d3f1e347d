"""The immediate-mode interface: each frame draws itself and names its hot spots."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Unpack

from pygame import Rect, Surface

from game.ui.kit.box import Box, Point, clamp
from game.ui.kit.canvas import Canvas
from game.ui.kit.hot_spots import Action, Behaviour, Spot

BACKSPACE = "\b"
CLEAR = "\x15"

_WHEEL_STEP = 64


@dataclass(slots=True)
class Scroll:
    """A scrolling list's position. Its owner keeps it from frame to frame."""

    offset: float = 0
    follow: bool = False
    """Whether it stays at the end as the list grows."""
    limit: float = 0

    def move(self, by: float) -> None:
        self.offset = clamp(self.offset + by, 0, self.limit)


class _Still(NamedTuple):
    key: object
    setting: object
    pixels: Surface
    spots: dict[str, Spot]
    eased: dict[Hashable, tuple[float, float]]


@lru_cache(maxsize=8)
def _uncovered(box: Box, *covers: Box) -> list[Box]:
    parts = [box]
    for cover in covers:
        parts = [rest for part in parts for rest in part.without(cover)]
    return parts


class Ui(Canvas):
    def __init__(self, surface: Surface, scale: float) -> None:
        super().__init__(surface, scale)
        self.now = 0.0
        self.calm = False
        """The player has asked for reduced motion."""
        self.pointer: Point = (-1, -1)
        self.hot: str | None = None
        """The spot under the pointer, or with keyboard focus."""
        self.by_keyboard = False
        self.held: str | None = None
        self.spots: dict[str, Spot] = {}
        self.due = 0.0
        """When the next frame is wanted."""
        self.typing: Callable[[str], object] | None = None
        """Takes typed text, or ``BACKSPACE`` or ``CLEAR``, while a text field is shown."""
        self.paging: Callable[[int], object] | None = None
        """Turns the pages of the list that PgUp and PgDn would scroll."""
        self.hushed = False
        """Set during a frame to hold explanations back, as when there is something to watch."""
        self.inputs = 0
        """Counts clicks, keys, drags and changes of scene."""
        self._late = False
        self._repaints = math.inf
        self._stills_shown: list[Box] = []
        self._opaque: list[Box] = []
        """Where stills are expected in this frame, and so no ground is laid."""
        self._setting: tuple[object, ...] = ()
        self._on_ground = False
        self._restored: Surface | None = None
        self._last_restored: Surface | None = None
        self._overdrawn: list[Rect] = []
        """What the last frame drew outside its stills."""
        self._renewed: list[Rect] = []
        """The stills that this frame has put on the screen."""
        self._stills: dict[str, _Still] = {}
        self._reveal: Callable[[Box], object] | None = None
        self._eased: dict[Hashable, tuple[float, float]] = {}
        self._easing: dict[Hashable, tuple[float, float]] = {}

    def begin(self, hurried: bool = False) -> None:
        """In a hurry, one frame finds stills out of date, and those after repaint one each."""
        self.due = math.inf
        self._repaints, self._late = int(self._late) if hurried else math.inf, False
        setting, self._setting = self._setting, (self.surface.size, self.scale, self.inputs)
        alike = setting == self._setting or (hurried and setting[:2] == self._setting[:2])
        self._opaque = self._stills_shown if alike else []
        self._last_restored, self._restored = self._restored if alike else None, None
        self._stills_shown, self._on_ground = [], False
        self._overdrawn, self.touched, self._renewed = self.touched, [], []
        self._eased, self._easing = self._easing, {}
        self.cover()

    @property
    def behind(self) -> bool:
        """Whether this frame showed a still that is out of date, or lacked one that it expected."""
        return self._late or not set(self._opaque) <= set(self._stills_shown)

    def lay_ground(self, box: Box, *covered: Box) -> None:
        """Fill a box with the theme's ground, sparing what is about to be painted over."""
        whole, *covers = (Box(*self.rect(each)) for each in (box, *covered, *self._opaque))
        # A box's rounded pixels may stop one short of the window's edge.
        for part in _uncovered(whole._replace(w=whole.w + 1, h=whole.h + 1), *covers):
            self.touched.append(self.surface.fill(self.theme.ground, part))
        self._on_ground = True

    def restore(self, picture: Surface, rect: Rect) -> None:
        """Show an opaque picture. If the last frame did, only what that drew over it is redone."""
        parts = [rect.clip(each) for each in (*self._overdrawn, *self.touched)]
        is_cheaper = sum(part.w * part.h for part in parts) < rect.w * rect.h
        if not (self._on_ground and picture is self._last_restored and is_cheaper):
            parts = [rect]
        self.surface.blits([(picture, p, p.move(-rect.x, -rect.y)) for p in parts if p], False)
        self._restored = picture

    def drop_stills(self) -> None:
        """Their keys would keep a screen alive after it has closed."""
        self._stills.clear()

    def cover(self) -> None:
        """Nothing drawn so far in this frame answers any more, as under a dialog."""
        self.spots = {}
        self.typing = self.paging = None
        self.hushed = False

    def again(self, after: float = 0) -> None:
        """Ask for another frame. Input always brings one; anything else that changes must ask."""
        self.due = min(self.due, self.now + after)

    def spot(
        self,
        name: str,
        box: Box,
        click: Action | None = None,
        shape: Callable[[Point], bool] | None = None,
        anchor: Point | None = None,
        **behaviour: Unpack[Behaviour],
    ) -> bool:
        """Register a hot spot above the earlier ones, replacing any namesake. Is it hot?"""
        return self.add(Spot(name, box, self.clip, click, shape, anchor, self._reveal, **behaviour))

    def add(self, spot: Spot) -> bool:
        self.spots.pop(spot.name, None)
        self.spots[spot.name] = spot
        return spot.name == self.hot

    def shortcut(self, name: str, key: str, action: Action) -> None:
        """A key with nothing to click."""
        self.spot(name, Box(0, 0, 0, 0), action, key=key, focusable=False)

    def record(self, register: "Callable[[Ui], object]") -> dict[str, Spot]:
        """The spots that a function registers, to be added to this frame and later ones."""
        outer, self.spots = self.spots, {}
        try:
            register(self)
            return self.spots
        finally:
            self.spots = outer

    def still(self, name: str, box: Box, draw: "Callable[[Ui], object]", *key: object) -> None:
        """Draw a part that stays within a box and hides what is under it, or show it as it was.

        It is drawn again after input, while it glides, and when its key is no longer equal.
        """
        setting = (box, self.scale, self.hot, self.held, self.inputs)
        rect = self.rect(box).clip(self.surface.get_rect())
        known = self._stills.get(name)
        self._stills_shown.append(box)
        if known and known.setting == setting and (known.key == key or self._repaints < 1):
            self._late |= known.key != key
            if not self._is_intact(box, rect):
                self.surface.blit(known.pixels, rect)
                self._renewed.append(rect)
            self._easing.update(known.eased)
            self.spots.update(known.spots)
            return
        self._repaints -= 1
        touched = len(self.touched)
        if box in self._opaque:
            self.fill(box, self.theme.ground)
        due, self.due, easing, self._easing = self.due, math.inf, self._easing, {}
        spots = self.record(draw)
        self._renewed.append(rect)
        self.touched[touched:] = [
            each for each in self.touched[touched:] if not rect.contains(each)
        ]
        self._stills.pop(name, None)
        if self.due == math.inf:
            if known and known.pixels.size == rect.size:
                pixels = known.pixels
                pixels.blit(self.surface, area=rect)
            else:
                pixels = self.surface.subsurface(rect).copy()
            self._stills[name] = _Still(key, setting, pixels, spots, self._easing)
        self.due, self._easing = min(due, self.due), easing | self._easing
        self.spots.update(spots)

    def _is_intact(self, box: Box, rect: Rect) -> bool:
        """Whether a still is on the screen as the last frame left it, so that it can be let be."""
        others = (self._overdrawn, self.touched, self._renewed)
        expected = self._on_ground and box in self._opaque
        return expected and all(rect.collidelist(each) < 0 for each in others)

    def under(self, point: Point) -> Iterator[Spot]:
        """The spots at a point, topmost first."""
        return (spot for spot in reversed(self.spots.values()) if spot.holds(point))

    def ease(self, key: Hashable, target: float, seconds: float = 0.2) -> float:
        """A value that glides to its target over the next frames. It starts there."""
        value, then = self._eased.get(key, (target, self.now))
        if self.calm or abs(target - value) < 0.004:
            value = target
        else:
            value += (target - value) * (1 - math.exp(-5 * min(self.now - then, 0.03) / seconds))
            self.again()
        self._easing[key] = (value, self.now)
        return value

    @contextmanager
    def scrolling(self, name: str, box: Box, scroll: Scroll, height: float) -> Iterator[Box]:
        """Show content of a given height through a box. Yields the content's box."""
        at_end = scroll.follow and scroll.offset >= scroll.limit - 1
        scroll.limit = max(0, height - box.h)
        scroll.move(scroll.limit if at_end else 0)

        def turn(steps: float) -> None:
            scroll.move(-steps * _WHEEL_STEP)

        def reveal(inner: Box) -> None:
            scroll.move(min(0, inner.y - box.y) or max(0, inner.bottom - box.bottom))

        self.spot(name, box, wheel=turn, glide=turn, drag=lambda _, by: scroll.move(-by[1]))
        outer, self._reveal = self._reveal, reveal
        try:
            with self.clipped(box):
                yield Box(box.x, box.y - scroll.offset, box.w - 14, height)
        finally:
            self._reveal = outer
        if scroll.limit:
            self.paging = lambda pages: scroll.move(pages * box.h * 0.85)
            track, _ = box.cut_right(12)
            length = max(24, box.h * box.h / height)
            travel = max(1, box.h - length)
            hot = self.spot(
                f"{name}:bar",
                track,
                tip="Scroll with the wheel, or PgUp and PgDn",
                wheel=turn,
                glide=turn,
                drag=lambda _, by: scroll.move(by[1] * scroll.limit / travel),
            )
            thumb = Box(track.x + 5, box.y + travel * scroll.offset / scroll.limit, 6, length)
            self.rounded(thumb, self.theme.accent if hot else self.theme.edge, radius=3)
