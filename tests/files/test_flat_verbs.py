"""In Hellboy's language, a verb's further keys stand beside it."""

import pytest

import game


def begun_with(step):
    return game.new("drowned-manor", 1, {"rules": [{"when": "round-starts", "do": step}]}).state


def test_steps_can_be_repeated():
    assert begun_with({"repeat": 2, "do": {"information": 1}}).information == 2


def test_a_missing_key_is_told():
    with pytest.raises(game.ContentError, match='"repeat" needs "do" beside it'):
        begun_with({"repeat": 2})
