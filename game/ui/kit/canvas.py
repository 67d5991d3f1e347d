"""Drawing in logical units onto a surface of any size."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import pygame
from pygame import Surface
from pygame.typing import RectLike

from game.content.pictures import Gallery
from game.ui.kit import fonts, shapes, sprites
from game.ui.kit.box import Box, Point
from game.ui.kit.cache import kept_as
from game.ui.kit.theme import EMBER, Colour, Face

Align = Literal["left", "centre", "right"]

LEADING = 1.32
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Canvas:
    def __init__(self, surface: Surface, scale: float) -> None:
        self.theme = EMBER
        self.gallery = Gallery()
        self.touched: list[pygame.Rect] = []
        """The pixels that have been drawn on."""
        self.aim(surface, scale)

    def aim(self, surface: Surface, scale: float) -> None:
        self.surface = surface
        self.scale = scale
        """Pixels in a logical unit."""
        self.box = self.clip = Box(0, 0, surface.width / scale, surface.height / scale)

    def px(self, length: float) -> int:
        pixels = round(length * self.scale)
        return pixels if pixels > 0 else 1

    def rect(self, box: Box) -> pygame.Rect:
        """The pixels of a box. Its size does not depend on where it is, so caches hold."""
        scale = self.scale
        return pygame.Rect(
            round(box.x * scale), round(box.y * scale), self.px(box.w), self.px(box.h)
        )

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Confine drawing, and hot spots, to a box."""
        outer, pixels = self.clip, self.surface.get_clip()
        self.clip = outer.overlap(box)
        self.surface.set_clip(pixels.clip(self.rect(box)))
        try:
            yield
        finally:
            self.clip = outer
            self.surface.set_clip(pixels)

    def stamp(self, picture: Surface, centre: Point, opacity: float = 1) -> None:
        """Blit a surface that is already in pixels."""
        x = round(centre[0] * self.scale - picture.width / 2)
        y = round(centre[1] * self.scale - picture.height / 2)
        if opacity >= 1:
            self._blit(picture, (x, y))
        elif opacity > 0:
            picture.set_alpha(round(255 * opacity))
            self._blit(picture, (x, y))
            picture.set_alpha(255)

    def piece(self, box: Box, draw: Callable[["Canvas", Box], object], *key: Hashable) -> None:
        """Draw something once, and move it about in one piece for as long as its key holds."""

        def paint() -> Surface:
            canvas = Canvas(shapes.clear(rect.size), self.scale)
            canvas.theme, canvas.gallery = self.theme, self.gallery
            draw(canvas, box._replace(x=0, y=0))
            return canvas.surface

        rect = self.rect(box)
        self._blit(kept_as((rect.size, self.theme, *key), paint), rect)

    def fill(self, box: Box, colour: Colour) -> None:
        """A square-cornered rectangle, which may be translucent."""
        rect = self.rect(box).clip(self.surface.get_clip())
        if len(colour) == 3:
            self.touched.append(self.surface.fill(colour, rect))
            return
        strip = shapes.gradient(rect.w or 1, 32, colour, colour, False)
        for y in range(rect.top, rect.bottom, 32):
            self._blit(strip, (rect.x, y), (0, 0, rect.w, rect.bottom - y))

    def gradient(self, box: Box, start: Colour, end: Colour, across: bool = False) -> None:
        rect = self.rect(box)
        self._blit(shapes.gradient(rect.w, rect.h, start, end, across), rect)

    def rounded(
        self,
        box: Box,
        fill: Colour | None,
        edge: Colour | None = None,
        radius: float | None = None,
        thickness: float = 1.2,
    ) -> None:
        rect = self.rect(box)
        curve = round((self.theme.radius if radius is None else radius) * self.scale)
        rim = max(1, round(thickness * self.scale, 1))
        self._blit(shapes.rounded(rect.w, rect.h, curve, fill, edge, rim), rect)

    def panel(
        self,
        box: Box,
        fill: Colour | None = None,
        edge: Colour | None = None,
        thickness: float = 1.2,
        shadow: bool = False,
    ) -> None:
        """A textured plate in the theme's colours."""
        theme, rect = self.theme, self.rect(box)
        if shadow:
            self.shadow(box.moved(0, 5), 18)
        curve, rim = round(theme.radius * self.scale), max(1, round(thickness * self.scale, 1))
        plate = shapes.plate(rect.w, rect.h, curve, fill or theme.panel, edge or theme.edge, rim)
        self._blit(plate, rect)

    def shadow(
        self, box: Box, spread: float, colour: Colour = (0, 0, 0, 170), opacity: float = 1
    ) -> None:
        soft = shapes.shadow(self.px(box.w), self.px(box.h), self.px(spread), colour)
        self.stamp(soft, box.centre, opacity)

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        edge: Colour | None = None,
        thickness: float = 1.5,
        opacity: float = 1,
    ) -> None:
        rim = round(thickness * self.scale, 1)
        self.stamp(shapes.disc(self.px(2 * radius), fill, edge, rim), centre, opacity)

    def glow(self, centre: Point, radius: float, colour: Colour, opacity: float = 1) -> None:
        self.stamp(shapes.glow(self.px(2 * radius), colour), centre, opacity)

    def polygon(
        self,
        points: Sequence[Point],
        fill: Colour | None,
        edge: Colour | None = None,
        thickness: float = 1.5,
    ) -> None:
        """Kept by its shape, wherever it is drawn. With no fill it is left open."""
        scale = self.scale
        rim = round(thickness * scale, 1)
        left = min(x for x, _ in points) * scale - rim
        top = min(y for _, y in points) * scale - rim
        shape = tuple((round(x * scale - left, 1), round(y * scale - top, 1)) for x, y in points)
        self._blit(shapes.figure(shape, fill, edge, rim), (round(left), round(top)))

    def line(self, points: Sequence[Point], colour: Colour, thickness: float = 2) -> None:
        self.polygon(points, None, colour, thickness)

    def hairline(self, start: Point, end: Point, colour: Colour) -> None:
        """A thin opaque line that is not kept, for when there are many or they move."""
        scale = self.scale
        ends = [(x * scale, y * scale) for x, y in (start, end)]
        steep = abs(end[1] - start[1]) > abs(end[0] - start[0])
        for shift in range(self.px(1.2)):
            a, b = [(x + shift, y) if steep else (x, y + shift) for x, y in ends]
            self.touched.append(pygame.draw.aaline(self.surface, colour, a, b))

    def picture(
        self,
        name: str,
        box: Box,
        cover: bool = False,
        tint: Colour | None = None,
        turn: float = 0,
        opacity: float = 1,
    ) -> bool:
        """Draw the gallery's picture, such as ``pieces/chest``. Returns whether there is one."""
        sprite = self.gallery.find(name)
        if sprite is None:
            return False
        sized = sprites.sized(
            sprite, self.px(box.w), self.px(box.h), cover, tint, round(turn) % 360
        )
        self.stamp(sized, box.centre, opacity)
        return True

    def text(
        self,
        text: str,
        box: Box,
        size: float = 17,
        colour: Colour | None = None,
        face: Face = "bold",
        align: Align = "left",
        outline: bool = False,
        opacity: float = 1,
    ) -> float:
        """One line, centred from top to bottom and fitted to the box. Returns its width."""
        text, height = fonts.fitted(text, face, self.px(size), math.ceil(box.w * self.scale))
        paint = fonts.outlined if outline else fonts.line
        picture = paint(text, face, height, colour or self.theme.text)
        width = picture.width / self.scale
        x = box.x + (box.w - width) * _SHIFT[align] + width / 2
        self.stamp(picture, (x, box.y + box.h / 2), opacity)
        return width

    def heading(
        self,
        text: str,
        box: Box,
        size: float = 22,
        colour: Colour | None = None,
        align: Align = "left",
    ) -> float:
        return self.text(text, box, size, colour or self.theme.accent, self.theme.heading, align)

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float = 17,
        colour: Colour | None = None,
        face: Face = "body",
        align: Align = "left",
    ) -> float:
        """Wrapped text from the top of the box down, as far as it takes. Returns its height."""
        lines = fonts.wrapped(text, face, self.px(size), int(box.w * self.scale))
        step = size * LEADING
        for number, line in enumerate(lines):
            y = box.y + number * step
            if line and self.clip.y - step < y < self.clip.bottom:
                self.text(line, Box(box.x, y, box.w, step), size, colour, face, align)
        return len(lines) * step

    def width_of(self, text: str, size: float = 17, face: Face = "bold") -> float:
        return fonts.width(text, face, self.px(size)) / self.scale

    def shortened(self, text: str, width: float, size: float = 17, face: Face = "body") -> str:
        """Cut short to fit, for a list whose lines must all keep one size."""
        return fonts.shortened(text, face, self.px(size), int(width * self.scale))

    def height_of(self, text: str, width: float, size: float = 17, face: Face = "body") -> float:
        lines = fonts.wrapped(text, face, self.px(size), int(width * self.scale))
        return len(lines) * size * LEADING

    def _blit(self, picture: Surface, at: RectLike | Point, part: RectLike | None = None) -> None:
        self.touched.append(self.surface.blit(picture, at, part))
