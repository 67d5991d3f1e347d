"""A scenario's own pictures, in the window."""

from itertools import combinations

import numpy as np
import pygame
import pytest
from PIL import Image

from game.content.pictures import Sprite
from game.ui.kit import sprites

MAGENTA = (255, 0, 255)


def seen(driver, spot):
    driver.ui.now += 9
    driver.app.draw()
    part = driver.ui.surface.subsurface(driver.ui.rect(driver.spot(spot).box))
    return pygame.surfarray.array3d(part).astype(int)


def magenta_share(driver, spot):
    return (np.abs(seen(driver, spot) - MAGENTA).sum(axis=2) < 40).mean()


@pytest.mark.parametrize(
    ("thing", "spot"),
    [
        ("sheets.conan", "token:conan"),
        ("units.spider", "token:spider"),
        ("items.shield", "card:shield"),
        ("items.javelin", "token:item/15/javelin"),
        ("skills.climb", "skill:climb"),
        ("tokens.gong", "token:fixture/gong"),
    ],
)
def test_a_picture_shows_for_its_thing_alone(driver, arena, tmp_path, thing, spot):
    Image.new("RGB", (90, 60), MAGENTA).save(tmp_path / "own.png")
    arena(changes={f"{thing}.art": str(tmp_path / "own.png")})
    assert magenta_share(driver, spot) > 0.15
    assert magenta_share(driver, "token:belit") == 0
    arena()
    assert magenta_share(driver, spot) == 0


def test_items_with_no_picture_differ_even_if_their_initials_do_not(driver):
    keys = ["red-key", "rusty-key", "royal-key", "idol"]
    faces = [sprites.sized(Sprite(f"cards/{k}", None, "R K"), 36, 36, True, None, 0) for k in keys]
    for one, other in combinations(map(pygame.surfarray.array3d, faces), 2):
        assert np.abs(one.astype(int) - other).mean() > 6


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "L", "1", "I;16"])
@pytest.mark.parametrize("size", [(1, 1), (700, 1), (30, 600)])
def test_any_picture_takes_the_shape_of_its_use(driver, tmp_path, mode, size):
    Image.new(mode, size).save(tmp_path / "own.png")
    card, emblem = (
        pygame.surfarray.array_alpha(
            sprites.sized(Sprite(name, tmp_path / "own.png"), 40, 40, True, None, 0)
        )
        for name in ("cards/own", "emblems/own")
    )
    assert card.min() > 250
    assert emblem[0, 0] == 0
