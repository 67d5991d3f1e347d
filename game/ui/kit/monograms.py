"""A seal for whatever has no picture. Its name picks the colours and the outline."""

import random

import pygame
from pygame import Surface

from game.ui.kit import fonts, shapes
from game.ui.kit.theme import BLACK, Colour, mix

_INK = (21, 14, 12)
_METALS = ((226, 178, 78), (200, 208, 216), (206, 136, 84))
_FINE = 2


def ground(name: str, size: tuple[int, int]) -> Surface:
    """Smoke of one colour, lit from behind."""
    rng = random.Random(name)
    hue = rng.uniform(0, 360)
    smoke = Surface((11, 13), pygame.SRCALPHA)
    for x in range(smoke.width):
        for y in range(smoke.height):
            light = 36 - 22 * ((x / 5 - 1) ** 2 + (y / 6 - 1) ** 2) ** 0.5 + rng.uniform(-3, 3)
            smoke.set_at((x, y), _hsl(hue, 38, light))
    return pygame.transform.gaussian_blur(pygame.transform.smoothscale(smoke, size), 8)


def monogram(name: str, title: str, size: tuple[int, int]) -> Surface:
    rng = random.Random(f"{name} seal")
    metal, hue = rng.choice(_METALS), rng.uniform(0, 360)
    points, dip, turn = rng.choice((4, 5, 6, 8, 12)), rng.choice((0.72, 0.86)), rng.choice((0, 1))
    picture = pygame.transform.scale_by(ground(name, size), _FINE)
    x, y = picture.get_rect().center
    radius = min(picture.size) * 0.46

    def seal(colour: Colour, share: float, shift: float = 0) -> None:
        centre, start = (x + shift * radius, y + shift * radius), 180 * turn / points - 90
        reach = radius * share
        pygame.draw.polygon(picture, colour, shapes.star(centre, reach, reach * dip, points, start))

    seal(_INK, 1, 0.025)
    seal(_INK, 1)
    seal(mix(BLACK, metal, 0.6), 0.97)
    seal(metal, 0.945, -0.016)
    seal(_INK, 0.86)
    seal(_hsl(hue, 55, 17), 0.835)
    seal(_hsl(hue, 55, 29), 0.79, 0.02)

    letters = _initials(title)
    height = round(radius * (0.9 if len(letters) == 1 else 0.64))
    for colour, shift in ((_INK, radius * 0.025), ((246, 234, 204), 0)):
        line = fonts.line(letters, "carved", height, colour)
        inked = line.subsurface(line.get_bounding_rect())
        picture.blit(inked, inked.get_rect(center=(x + shift, y + shift)))
    return pygame.transform.smoothscale(picture, size)


def _initials(title: str) -> str:
    """Of the first word and the last."""
    words = [word for word in title.split() if word[0].isalnum()]
    return "".join(word[0] for word in [*words[:1], *words[1:][-1:]]).upper()


def _hsl(hue: float, saturation: float, light: float) -> Colour:
    return tuple(pygame.Color.from_hsla(hue, saturation, max(0, light), 100))[:3]
