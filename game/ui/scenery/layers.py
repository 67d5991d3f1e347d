"""Draws a map's own art as Tiled does."""

import math
from dataclasses import replace
from pathlib import Path
from typing import Literal

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.images import converted, open_image
from game.content.maps import Art, ArtLayer, Picture, Stamp

BACKDROP = (14, 13, 12)
"""Shows wherever the art is transparent and the map sets no background colour."""

_BAND = 200_000
"""Pixels or tiles handled at a time, which bounds the memory used."""
_MOST_BANDS = 32


def draw_art(art: Art) -> pygame.Surface:
    canvas = pygame.Surface(art.size, depth=32)
    canvas.fill(
        pygame.Color(BACKDROP).lerp(art.background[:3], art.background[3] / 255)
        if art.background
        else BACKDROP
    )
    easel = _Easel(canvas)
    for layer in art.layers:
        easel.apply(replace(layer, places=layer.places - art.origin))
    return canvas


class _Easel:
    def __init__(self, canvas: pygame.Surface) -> None:
        self._canvas = canvas
        self._images: dict[Path, pygame.Surface] = {}
        self._cutouts: dict[tuple[Picture, tuple[float, ...]], pygame.Surface] = {}

    def apply(self, layer: ArtLayer) -> None:
        cutouts = [self._cutout(stamp) for stamp in layer.stamps]
        upright = list(map(_squared_up, cutouts, layer.stamps))
        corners = np.array([stamp.bounds()[0] for stamp in layer.stamps])
        for start in range(0, len(layer.choices), _BAND):
            batch = slice(start, start + _BAND)
            choices, places = layer.choices[batch], layer.places[batch]
            spots = np.floor(corners[choices] + places + 0.5).astype(int).tolist()
            for index, (choice, spot) in enumerate(zip(choices.tolist(), spots, strict=True)):
                if (image := upright[choice]) is None:
                    _warp(self._canvas, cutouts[choice], layer.stamps[choice], places[index])
                elif any(layer.repeats):
                    self._repeat(image, spot, layer.repeats)
                else:
                    self._canvas.blit(image, spot)

    def _repeat(self, image: pygame.Surface, spot: list[int], repeats: tuple[bool, bool]) -> None:
        columns, rows = (
            range(start % step - step, end, step) if repeat else [start]
            for start, step, end, repeat in zip(
                spot, image.size, self._canvas.size, repeats, strict=True
            )
        )
        strip = pygame.Surface((self._canvas.width, image.height), pygame.SRCALPHA)
        strip.fblits([(image, (x, 0)) for x in columns])
        self._canvas.fblits([(strip, (0, y)) for y in rows])

    def _cutout(self, stamp: Stamp) -> pygame.Surface:
        """The stamp's part of its image, keyed and tinted."""
        picture = stamp.picture
        if (picture, stamp.tint) not in self._cutouts:
            if picture.file not in self._images:
                self._images[picture.file] = _loaded(picture.file)
            area = picture.left, picture.top, picture.width, picture.height
            image = self._images[picture.file]
            opaque = image.get_bitsize() == 24
            untouched = not picture.transparent and min(stamp.tint) == 1
            if opaque and untouched and area == (0, 0, *image.size):
                return image  # A painting of the whole board is too large to copy lightly.
            cutout = _with_alpha(image, area)
            if picture.transparent:
                keyed = (pygame.surfarray.array3d(cutout) == picture.transparent[:3]).all(axis=2)
                pygame.surfarray.pixels_alpha(cutout)[keyed] = 0
            if min(stamp.tint[:3]) < 1:
                # Tiled's tint itself shows through whatever is half transparent.
                backed = pygame.Surface(cutout.size, pygame.SRCALPHA)
                backed.fill("white")
                backed.blit(cutout)
                pygame.surfarray.pixels3d(cutout)[:] = pygame.surfarray.pixels3d(backed)
            if min(stamp.tint) < 1:
                tint = [round(255 * part) for part in stamp.tint]
                cutout.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
            self._cutouts[picture, stamp.tint] = cutout
        return self._cutouts[picture, stamp.tint]


def _loaded(file: Path) -> pygame.Surface:
    """pygame's loader gets some colour modes wrong. Working in bands saves memory."""
    with open_image(file) as image:
        if (image.format, image.mode) == ("JPEG", "RGB"):  # It needs no second copy of this.
            return pygame.image.load(file)
        opaque = image.format == "JPEG" or (image.mode == "RGB" and not image.has_transparency_data)
        mode: Literal["RGB", "RGBA"] = "RGB" if opaque else "RGBA"
        pixels = np.empty((image.height, image.width, len(mode)), dtype=np.uint8)
        rows = max(1, _BAND // image.width)
        for top in range(0, image.height, rows):
            band = image.crop((0, top, image.width, min(image.height, top + rows)))
            pixels[top : top + rows] = np.asarray(converted(band, mode))
        return pygame.image.frombuffer(pixels.data, image.size, mode)


def _with_alpha(image: pygame.Surface, area: tuple[int, int, int, int]) -> pygame.Surface:
    copy = pygame.Surface(area[2:], pygame.SRCALPHA)
    copy.blit(image, (0, 0), area)
    return copy


def _squared_up(image: pygame.Surface, stamp: Stamp) -> pygame.Surface | None:
    """The image flipped, turned or shrunk as the stamp says, if that needs no warping."""
    (across_x, across_y), (down_x, down_y) = stamp.across, stamp.down
    if (abs(across_x), abs(down_y), across_y, down_x) == (*image.size, 0, 0):
        flips = across_x < 0, down_y < 0
        return pygame.transform.flip(image, *flips) if any(flips) else image
    if (abs(across_y), abs(down_x), across_x, down_y) == (*image.size, 0, 0):
        return pygame.transform.flip(pygame.transform.rotate(image, 90), down_x < 0, across_y > 0)
    smaller = 1 <= across_x <= image.width and 1 <= down_y <= image.height
    square = not (across_y or down_x or across_x % 1 or down_y % 1)
    if smaller and square and image.get_bitsize() == 24:
        return _shrunk(image, int(across_x), int(down_y))
    return None


def _shrunk(image: pygame.Surface, width: int, height: int) -> pygame.Surface:
    """In bands that part between whole rows of both pictures, so that no seam shows."""
    shared = math.gcd(image.height, height)
    bands = max(n for n in range(1, _MOST_BANDS + 1) if shared % n == 0)
    tall, short = image.height // bands, height // bands
    small = pygame.Surface((width, height), 0, image)
    for band in range(bands):
        rows = image.subsurface(0, band * tall, image.width, tall)
        small.blit(pygame.transform.smoothscale(rows, (width, short)), (0, band * short))
    return small


def _warp(
    canvas: pygame.Surface, image: pygame.Surface, stamp: Stamp, place: NDArray[np.float64]
) -> None:
    """Lays the image on any parallelogram, sampling it only for pixels that are on the canvas."""
    sides = np.array([stamp.across, stamp.down])
    low, high = np.clip(stamp.bounds() + place, 0, canvas.size)
    (left, top), (right, bottom) = np.floor(low).astype(int), np.ceil(high).astype(int)
    if right <= left or abs(np.linalg.det(sides)) < 0.01:
        return
    to_image = (np.linalg.inv(sides) * image.size).astype(np.float32)
    corner = place + stamp.corner
    if image.get_bitsize() == 24:
        image = _with_alpha(image, (0, 0, *image.size))
    texels = np.frombuffer(pygame.image.tobytes(image.premul_alpha(), "RGBA"), dtype=np.uint32)
    xs = (np.arange(left, right) + 0.5 - corner[0]).astype(np.float32)
    rows = max(1, _BAND // len(xs))
    for start in range(top, bottom, rows):
        ys = (np.arange(start, min(bottom, start + rows)) + 0.5 - corner[1]).astype(np.float32)
        u, v = (xs * to_image[0, axis] + ys[:, None] * to_image[1, axis] for axis in (0, 1))
        pixels = _sampled(texels, image.size, u, v)
        band = pygame.image.frombuffer(pixels.tobytes(), (len(xs), len(ys)), "RGBA")
        canvas.blit(band, (int(left), start), special_flags=pygame.BLEND_PREMULTIPLIED)


def _sampled(
    texels: NDArray[np.uint32],
    size: tuple[int, int],
    u: NDArray[np.float32],
    v: NDArray[np.float32],
) -> NDArray[np.uint32]:
    """Bilinear samples of packed pixels, and nothing outside the image."""
    width, height = size
    x, y = (
        (np.clip(place - 0.5, 0, side - 1) * 256).astype(np.uint32)
        for place, side in ((u, width), (v, height))
    )
    left, top = x >> 8, y >> 8
    right = np.minimum(left + 1, width - 1)
    upper, lower = (
        _mixed(texels[row * width + left], texels[row * width + right], x & 255)
        for row in (top, np.minimum(top + 1, height - 1))
    )
    inside = (u >= 0) & (u < width) & (v >= 0) & (v < height)
    return np.where(inside, _mixed(upper, lower, y & 255), 0)


def _mixed(
    one: NDArray[np.uint32], other: NDArray[np.uint32], share: NDArray[np.uint32]
) -> NDArray[np.uint32]:
    """Blends packed pixels by 256ths, two channels to each multiplication."""
    pairs = np.uint32(0x00FF00FF)
    even = (one & pairs) * (256 - share) + (other & pairs) * share
    odd = (one >> 8 & pairs) * (256 - share) + (other >> 8 & pairs) * share
    mixed: NDArray[np.uint32] = (even >> 8 & pairs | odd & ~pairs).astype(np.uint32, copy=False)
    return mixed
