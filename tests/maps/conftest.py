import numpy as np
import pygame
import pytest

from tests.maps.drawing import board_of, layer, tmx


@pytest.fixture
def save(tmp_path):
    def write(content, name="map.tmx"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def draw(save):
    """Compiles a map of the given objects."""
    return lambda *objects: board_of(save(tmx(layer(*objects))))


@pytest.fixture
def pictures(tmp_path):
    """Images in which every corner differs, so that any wrong flip or slice shows."""
    for name, size in {"sheet": (60, 40), "tree": (36, 52), "floor": (150, 110)}.items():
        x, y = np.indices(size) / np.reshape(size, (2, 1, 1))
        image = pygame.Surface(size, pygame.SRCALPHA)
        waves = 127 + 120 * np.sin(x * 19) * np.cos(y * 13)
        pygame.surfarray.pixels3d(image)[:] = np.dstack([x * 255, y * 255, waves])
        pygame.surfarray.pixels_alpha(image)[:] = 255 - 170 * x * y * (name == "tree")
        if name == "floor":
            image.fill("magenta", (20, 20, 40, 30))
        pygame.image.save(image, tmp_path / f"{name}.png")
    return tmp_path
