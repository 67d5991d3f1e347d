import pytest

from game.conan.ai import agenda


@pytest.fixture(autouse=True)
def hasty_bots(monkeypatch):
    """A drawn goal can seldom be met, and the bots would look for a way at length."""
    monkeypatch.setattr(agenda, "POSITIONS", 250)
