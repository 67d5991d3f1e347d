"""Hot spots: the named places of a frame that answer the mouse and the keyboard."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict

from game.ui.kit.box import Box, Point

if TYPE_CHECKING:
    from game.ui.kit.ui import Ui

Action = Callable[[], object]


@dataclass(frozen=True, slots=True)
class Tip:
    title: str = ""
    text: str = ""
    note: str = ""
    """A dim last line, such as a shortcut."""
    picture: str = ""
    house: str = ""
    """What about it is our own invention."""
    draw: "Callable[[Ui, Box], object] | None" = None
    """Fills a strip of ``height`` under the title, with dice or odds say."""
    height: float = 0
    width: float = 300
    instant: bool = False
    """A preview shows at once; an explanation waits until the pointer rests."""


TipSource = str | Tip | Callable[[], str | Tip | None] | None
"""A callable is called only when its tip is shown."""


class Behaviour(TypedDict, total=False):
    """The optional fields of a Spot, as every widget accepts them."""

    tip: TipSource
    refusal: str | None
    key: str
    wheel: Callable[[int], object] | None
    glide: Callable[[float], object] | None
    sideways: Callable[[float], object] | None
    context: Action | None
    drag: Callable[[Point, Point], object] | None
    drop: Callable[[Point], object] | None
    focusable: bool
    tip_aside: bool
    slides: bool


@dataclass(slots=True)
class Spot:
    name: str
    box: Box
    clip: Box
    click: Action | None = None
    shape: Callable[[Point], bool] | None = None
    """Narrows the box."""
    anchor: Point | None = None
    """Where keyboard focus points, if not at the middle."""
    reveal: Callable[[Box], object] | None = None
    """Scrolls it into view."""
    tip: TipSource = None
    refusal: str | None = None
    """Why it cannot be used now. A click says so instead of acting."""
    key: str = ""
    """Shortcuts, such as ``"e"`` or ``"ctrl+y ctrl+shift+z"``."""
    wheel: Callable[[int], object] | None = None
    """Takes whole notches, upwards, from the wheel or the + and - keys."""
    glide: Callable[[float], object] | None = None
    """Takes a touchpad's parts of a notch, which otherwise add up to turns of the wheel."""
    sideways: Callable[[float], object] | None = None
    """Takes how far a touchpad or a tilted wheel asks what it shows to move to the right."""
    context: Action | None = None
    """A right click, or Shift+Enter."""
    drag: Callable[[Point, Point], object] | None = None
    """Takes where the pointer is and how far it has just moved."""
    drop: Callable[[Point], object] | None = None
    focusable: bool = True
    tip_aside: bool = False
    """Whether its tip goes to one side, as suits a row of a list."""
    slides: bool = False
    """Whether Left and Right turn its wheel while it has the focus."""

    @property
    def point(self) -> Point:
        return self.anchor or self.box.centre

    @property
    def takes_focus(self) -> bool:
        return self.focusable and bool(self.click or self.tip or self.refusal)

    def holds(self, point: Point) -> bool:
        inside = self.box.holds(point) and self.clip.holds(point)
        return inside and (self.shape is None or self.shape(point))
