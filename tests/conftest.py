import gc
import os

import pytest
from hypothesis import settings

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

gc.set_threshold(200_000, 20, 1000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _collected_once():
    """Compiled scenarios pile up in caches, and the collector would walk them again and again."""
    yield
    gc.collect(1)
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real user folder."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("YOGAH_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def shown_outside(monkeypatch):
    """The addresses that would have gone to the desktop's browser."""
    addresses = []
    monkeypatch.setattr("webbrowser.open", lambda address: addresses.append(address) or True)
    return addresses
