"""Colours and lettering. Each game's table may bring a theme of its own."""

from dataclasses import dataclass
from typing import Literal

Colour = tuple[int, ...]
"""Red, green, blue and perhaps alpha."""

Face = Literal["body", "bold", "italic", "heavy", "carved"]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)


def mix(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(one[:3], other[:3], strict=True))


def faded(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], round(255 * opacity))


@dataclass(frozen=True, slots=True)
class Theme:
    ground: Colour = (15, 12, 10)
    panel: Colour = (35, 28, 23)
    raised: Colour = (52, 41, 32)
    sunken: Colour = (21, 17, 14)
    edge: Colour = (90, 70, 48)
    text: Colour = (240, 229, 205)
    dim: Colour = (172, 158, 136)
    faint: Colour = (122, 110, 94)
    accent: Colour = (222, 172, 72)
    primary: Colour = (146, 44, 33)
    good: Colour = (126, 204, 138)
    bad: Colour = (240, 112, 92)
    heroes: Colour = (84, 182, 236)
    overlord: Colour = (226, 74, 56)
    paper: Colour = (222, 201, 158)
    ink: Colour = (40, 28, 18)
    heading: Face = "carved"
    radius: float = 9

    def side(self, seat: str | None) -> Colour:
        return {"heroes": self.heroes, "overlord": self.overlord}.get(seat or "", self.accent)


EMBER = Theme()
