"""Pictures as surfaces, each in the shape that its use wants."""

from contextlib import suppress

import pygame
from pygame import Surface

from game.content.pictures import Sprite, read_picture
from game.ui.kit import monograms, shapes
from game.ui.kit.cache import kept
from game.ui.kit.theme import WHITE, Colour

_CARD = (320, 256)
_DISC = 256


@kept
def original(sprite: Sprite) -> Surface:
    """A card's picture is an opaque rectangle. Any other is a disc, or has its own outline."""
    picture = _loaded(sprite)
    if picture and sprite.is_ready:
        return picture
    if picture is None:
        picture = monograms.monogram(sprite.name, sprite.title, _CARD)
    opaque = pygame.mask.from_surface(picture, 254).count() == picture.width * picture.height
    if sprite.folder == "cards":
        return picture if opaque else _centred(monograms.ground(sprite.name, _CARD), picture, 0.92)
    if opaque:
        return _cut_round(_covering(picture, _DISC, _DISC))
    square = _centred(shapes.clear((_DISC, _DISC)), picture, 1)
    return _cut_round(square) if sprite.folder == "emblems" else square


@kept
def sized(sprite: Sprite, w: int, h: int, cover: bool, tint: Colour | None, turn: int) -> Surface:
    """Scaled to fit inside the size, or cropped to cover it; then tinted and turned clockwise."""
    picture = (_covering if cover else _fitted)(original(sprite), w, h)
    if tint:
        picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.rotozoom(picture, -turn, 1) if turn else picture


def _loaded(sprite: Sprite) -> Surface | None:
    """A file may have gone since it was found."""
    with suppress(OSError, pygame.error):
        if sprite.file and sprite.is_ready:
            return pygame.image.load(sprite.file).convert_alpha()
        if sprite.file:
            image = read_picture(sprite.file, sprite.saved)
            return pygame.image.frombytes(image.tobytes(), image.size, "RGBA").convert_alpha()
    return None


def _covering(picture: Surface, w: int, h: int) -> Surface:
    shown = pygame.Rect(0, 0, w, h).fit(picture.get_rect()).clip(picture.get_rect())
    part = picture.subsurface(shown) if shown.w and shown.h else picture
    return pygame.transform.smoothscale(part, (max(1, w), max(1, h)))


def _fitted(picture: Surface, w: int, h: int) -> Surface:
    w, h = picture.get_rect().fit((0, 0, w, h)).size
    return pygame.transform.smoothscale(picture, (max(1, w), max(1, h)))


def _centred(ground: Surface, picture: Surface, share: float) -> Surface:
    side = round(min(ground.size) * share)
    fitted = _fitted(picture, side, side)
    ground.blit(fitted, fitted.get_rect(center=ground.get_rect().center))
    return ground


def _cut_round(square: Surface) -> Surface:
    square.blit(shapes.disc(square.width, WHITE, None, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return square
