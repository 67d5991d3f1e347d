"""Turns mouse and keyboard events into the actions of hot spots."""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import pygame

from game.ui.kit.box import Point
from game.ui.kit.hot_spots import Action, Spot
from game.ui.kit.ui import BACKSPACE, CLEAR, Ui

_DRAG_AFTER = 6
_SIDEWAYS_STEP = 48
_NOTCH_EVERY = 0.3
"""Seconds between the notches that a touchpad turns, or one flick would turn dozens."""
_TALLEST_BUTTON = 48
_ERASERS = {"backspace": BACKSPACE, "ctrl+backspace": CLEAR}
_PAGES = {"page up": -1, "page down": 1}
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_STEPS = {"+": 1, "=": 1, "-": -1}


def _clipboard() -> str:
    """Its first line."""
    with suppress(pygame.error):
        return pygame.scrap.get_text().strip().partition("\n")[0].strip()
    return ""


def _effort(start: Spot, end: Spot, across: int, down: int) -> float:
    """How far an arrow key must reach. Buttons count from their edges, so that a row is a row."""
    dx, dy = end.point[0] - start.point[0], end.point[1] - start.point[1]
    ahead, aside = dx * across + dy * down, abs(dx * down + dy * across)
    if start.shape or end.shape:
        return ahead + 2.5 * aside if ahead > 1 else math.inf
    wide, high = (start.box.w + end.box.w) / 2, (start.box.h + end.box.h) / 2
    gap, astray = ahead - (wide if across else high), max(0, aside - (high if across else wide))
    if ahead <= 1 or (gap < -1 and not start.box.touches(end.box)):
        return math.inf
    return max(0, gap) + 2.5 * astray + 0.1 * (ahead + aside)


class Focus(NamedTuple):
    """Where the keyboard's focus was: the spot, if it is to be resumed, and the place."""

    name: str | None = None
    point: Point | None = None


class Controls:
    def __init__(self, ui: Ui, refuse: Callable[[str], object], clicked: Action) -> None:
        self.ui = ui
        self.hot_since = 0.0
        self._refuse = refuse
        self._clicked = clicked
        self._pressed_at: Point | None = None
        self._dragged: Spot | None = None
        self._focus_point: Point | None = None
        self._acting: Spot | None = None
        self._part_notch = 0.0
        self._notched_at = -math.inf
        self._left_lying = False
        """The pointer has not moved since a click, so it asks about nothing that comes under it."""

    @property
    def focused(self) -> Spot | None:
        return self.ui.spots.get(self.ui.hot or "") if self.ui.by_keyboard else None

    @property
    def focus(self) -> Focus:
        return Focus(self.ui.hot if self.ui.by_keyboard else None, self._focus_point)

    @property
    def menu_point(self) -> Point:
        """Where a menu should open: under the button that asks, or at the focus or pointer."""
        asking, focused = self._acting, self.focused
        if asking and not asking.shape and 0 < asking.box.h <= _TALLEST_BUTTON:
            return (asking.box.x, asking.box.bottom + 6)
        return focused.point if focused else self.ui.pointer

    def start_from(self, focus: Focus) -> None:
        """The scene has changed."""
        self.let_go()
        self.ui.hot = focus.name if self.ui.by_keyboard else None
        self._focus_point, self.hot_since, self._left_lying = focus.point, math.inf, True

    def refresh(self) -> bool:
        """Find what is hot among the latest spots. Returns whether that changed."""
        ui = self.ui
        if self._dragged:
            return False
        spot = self.focused if self.ui.by_keyboard else next(ui.under(ui.pointer), None)
        return self._heat(spot.name if spot else None)

    def let_go(self) -> None:
        self.ui.held = self._pressed_at = self._dragged = None

    def move(self, point: Point) -> None:
        ui = self.ui
        before, ui.pointer = ui.pointer, point
        ui.by_keyboard = False
        self._left_lying &= point == before
        start = self._pressed_at
        if start and not self._dragged and math.dist(start, point) > _DRAG_AFTER:
            self._dragged = next((spot for spot in ui.under(start) if spot.drag), None)
            before = start
        if self._dragged and self._dragged.drag:
            self._dragged.drag(point, (point[0] - before[0], point[1] - before[1]))
            ui.again()
        elif self.refresh():
            ui.again()

    def press(self, point: Point) -> None:
        self.let_go()
        self.move(point)
        self._pressed_at = point
        self.ui.held = self.ui.hot

    def release(self, point: Point, button: int) -> None:
        self.move(point)
        dragged, held = self._dragged, self.ui.held
        self.let_go()
        spot = next(self.ui.under(point), None)
        if dragged:
            if dragged.drop:
                dragged.drop(point)
        elif spot and spot.name == held:
            if button == pygame.BUTTON_LEFT:
                self._activate(spot)
            elif button == pygame.BUTTON_RIGHT and spot.context:
                spot.context()

    def scroll(self, right: float, up: float) -> None:
        """In notches: whole ones from a wheel, and parts from a touchpad."""
        if abs(right) > abs(up):
            if slide := next((spot.sideways for spot in self._pointed() if spot.sideways), None):
                slide(-right * _SIDEWAYS_STEP)
        elif up == int(up):
            self.wheel(int(up))
        elif glide := next((spot.glide for spot in self._pointed() if spot.wheel), None):
            glide(up)
        else:
            self._add_up(up)

    def wheel(self, steps: int) -> None:
        if steps and (turn := next((spot.wheel for spot in self._pointed() if spot.wheel), None)):
            turn(steps)

    def key(self, name: str) -> bool:
        """Returns whether the key meant anything."""
        ui = self.ui
        focused = self.focused
        if ui.typing and name in _ERASERS:
            ui.typing(_ERASERS[name])
        elif ui.typing and name == "ctrl+v":
            ui.typing(_clipboard())
        elif ui.typing and (len(name.removeprefix("shift+")) == 1 or name == "space"):
            pass  # It arrives again as text.
        elif focused and name in ("return", "space") and (focused.click or focused.refusal):
            self._activate(focused)
        elif focused and name == "shift+return" and focused.context:
            focused.context()
        elif focused and focused.slides and name in ("left", "right"):
            self.wheel(_ARROWS[name][0])
        elif owner := self._owner(name):
            self._activate(owner)
        elif ui.paging and name in _PAGES:
            ui.paging(_PAGES[name])
        elif name in _STEPS:
            self.wheel(_STEPS[name])
        elif name in ("tab", "shift+tab"):
            self._tab(1 if name == "tab" else -1)
        elif name in _ARROWS:
            self._steer(*_ARROWS[name])
        else:
            return False
        return True

    def _pointed(self) -> list[Spot]:
        ui, focused = self.ui, self.focused
        spots = (ui.spots.get(ui.hot or ""), *ui.under(focused.point if focused else ui.pointer))
        return [spot for spot in spots if spot]

    def _add_up(self, part: float) -> None:
        same_way = self._part_notch * part > 0
        self._part_notch = part + (self._part_notch if same_way else 0)
        if abs(self._part_notch) >= 1:
            self._part_notch = 0
            if self.ui.now >= self._notched_at + _NOTCH_EVERY:
                self._notched_at = self.ui.now
                self.wheel(1 if part > 0 else -1)

    def _owner(self, key: str) -> Spot | None:
        key = key.replace(" ", "")
        return next((s for s in reversed(self.ui.spots.values()) if key in s.key.split()), None)

    def _activate(self, spot: Spot) -> None:
        if spot.refusal or spot.click:
            # A tip would hide, or repeat, what the click brings.
            self.hot_since, self._left_lying = math.inf, True
        if spot.refusal:
            self._refuse(spot.refusal)
        elif spot.click:
            self._clicked()
            self._acting = spot
            try:
                spot.click()
            finally:
                self._acting = None

    def _heat(self, name: str | None) -> bool:
        if name == self.ui.hot:
            return False
        self.ui.hot, self.hot_since = name, math.inf if self._left_lying else self.ui.now
        return True

    def _focus(self, spot: Spot) -> None:
        self.ui.by_keyboard, self._left_lying = True, False
        self._focus_point = spot.point
        self._heat(spot.name)
        if spot.reveal:
            spot.reveal(spot.box)

    def _tab(self, step: int) -> None:
        """Tab visits what can be used; the arrows also reach what can only be read."""
        usable = [s for s in self.ui.spots.values() if s.takes_focus and s.click and not s.refusal]
        names = [spot.name for spot in usable]
        if self.ui.hot in names:
            self._focus(usable[(names.index(self.ui.hot) + step) % len(usable)])
        elif usable:
            self._focus(usable[0 if step > 0 else -1])

    def _steer(self, across: int, down: int) -> None:
        ui = self.ui
        current = ui.spots.get(ui.hot or "")
        if not (current and current.takes_focus):
            usable = [spot for spot in ui.spots.values() if spot.takes_focus and spot.click]
            if last := self._focus_point:
                usable.sort(key=lambda spot: math.dist(spot.point, last))
            if usable:
                self._focus(usable[0])
            return
        others = (spot for spot in ui.spots.values() if spot.takes_focus)
        effort, name = min((_effort(current, spot, across, down), spot.name) for spot in others)
        if effort < math.inf:
            self._focus(ui.spots[name])
