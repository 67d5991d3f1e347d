"""Pictures from sprites/, by names such as ``emblems/conan``. A missing one is no error."""

from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from game.content.locator import shipped
from game.ui.kit.cache import kept
from game.ui.kit.theme import Colour


@cache
def _files() -> dict[str, Path]:
    root = shipped("sprites")
    pictures = [*root.rglob("*.png"), *root.rglob("*.jpg")]
    return {path.relative_to(root).with_suffix("").as_posix(): path for path in pictures}


def exists(name: str) -> bool:
    return name in _files()


@kept
def original(name: str) -> Surface:
    try:
        return pygame.image.load(_files()[name]).convert_alpha()
    except (KeyError, OSError, pygame.error):
        return Surface((1, 1), pygame.SRCALPHA)


@kept
def sized(name: str, w: int, h: int, cover: bool, tint: Colour | None, turn: int) -> Surface:
    """Scaled to fit inside the size, or cropped to cover it; then tinted and turned clockwise."""
    picture = original(name)
    if cover:
        shown = pygame.Rect(0, 0, w, h).fit(picture.get_rect()).clip(picture.get_rect())
        picture = picture.subsurface(shown) if shown.w and shown.h else picture
    else:
        w, h = picture.get_rect().fit((0, 0, w, h)).size
    picture = pygame.transform.smoothscale(picture, (max(1, w), max(1, h)))
    if tint:
        picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.rotozoom(picture, -turn, 1) if turn else picture
