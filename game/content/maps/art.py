"""A map's art as a list of pictures and where they go. Nothing here draws."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.content.maps.document import Colour
from game.content.maps.geometry import Floats, Indices
from game.content.maps.images import Picture
from game.core.board import Point


@dataclass(frozen=True, slots=True)
class Stamp:
    """A picture laid on a parallelogram, which says how it is flipped, turned and scaled."""

    picture: Picture
    corner: Point
    """Where its top left corner goes."""
    across: Point
    """From there to its top right corner."""
    down: Point
    """From there to its bottom left corner."""
    tint: tuple[float, ...]
    """Multiplies red, green, blue and opacity."""

    @classmethod
    def on(cls, picture: Picture, corners: Sequence[Point], tint: tuple[float, ...]) -> "Stamp":
        """From where its top left, top right and bottom left corners go."""
        (x, y), *others = corners
        across, down = ((round(to_x - x, 4), round(to_y - y, 4)) for to_x, to_y in others)
        return cls(picture, (x, y), across, down, tint)

    def bounds(self) -> Floats:
        """The top left and bottom right of all that it covers."""
        sides = np.array([self.across, self.down], dtype=float)
        reach = np.array([sides.clip(max=0).sum(axis=0), sides.clip(min=0).sum(axis=0)])
        return np.asarray(reach + self.corner)


@dataclass(frozen=True, eq=False)
class ArtLayer:
    """One layer: ``stamps[choices[i]]`` is moved by ``places[i]``, for each i in turn."""

    stamps: Sequence[Stamp]
    choices: Indices
    places: Floats
    repeats: tuple[bool, bool] = (False, False)

    @classmethod
    def of(cls, stamps: Sequence[Stamp], repeats: tuple[bool, bool] = (False, False)) -> "ArtLayer":
        """Each stamp once, where it stands."""
        return cls(stamps, np.arange(len(stamps)), np.zeros((len(stamps), 2)), repeats)

    def bounds(self) -> Floats:
        boxes = np.array([stamp.bounds() for stamp in self.stamps])[self.choices]
        boxes += self.places[:, None]
        return np.array([boxes[:, 0].min(axis=0), boxes[:, 1].max(axis=0)])


@dataclass(frozen=True, slots=True)
class Art:
    origin: Point
    """Where the board's top left corner lies among the layers."""
    size: tuple[int, int]
    background: Colour | None
    layers: tuple[ArtLayer, ...]
    """From the bottom up. A map with no art has none."""
