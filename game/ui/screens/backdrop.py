"""Pictures behind the menus."""

import pygame

from game.content.pictures import shipped_sprite
from game.ui.kit import Ui, shapes, sprites
from game.ui.kit.cache import kept


@kept
def _backdrop(w: int, h: int, dimmed: bool) -> pygame.Surface:
    surface = pygame.Surface((w, h))
    surface.fill((8, 10, 24))
    if dimmed:
        small = sprites.sized(
            shipped_sprite("title"), w // 16 + 1, h // 16 + 1, True, (110, 105, 105), 0
        )
        picture = pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 3), (w, h))
        surface.blit(picture)
    else:
        surface.blit(sprites.sized(shipped_sprite("title"), w, h, True, None, 0))
        surface.blit(shapes.gradient(w // 2, h, (4, 5, 14, 190), (4, 5, 14, 0), True))
    return surface


def draw_backdrop(ui: Ui, dimmed: bool = False) -> None:
    ui.surface.blit(_backdrop(*ui.surface.size, dimmed))


def cropped(picture: pygame.Surface, w: int, h: int) -> pygame.Surface:
    """As much of a picture's middle as fills this size."""
    part = pygame.Rect(0, 0, w, h).fit(picture.get_rect()).clip(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(part), (w, h))
