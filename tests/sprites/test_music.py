"""The committed loops, measured as the game's own decoder plays them."""

from typing import get_args

import numpy as np
import pygame
import pytest

from game.content.data_folders import shipped
from game.core.schema import Music
from sprites.painter.music import SCORES
from sprites.painter.music.rendering import LOUDNESS, RATE
from sprites.painter.music.score import Instrument, Score


def decibels(samples):
    return 10 * np.log10(np.mean(samples**2, axis=-1))


@pytest.mark.parametrize("name", SCORES)
def test_a_loop_is_quiet_and_even_and_has_no_seam(name):
    pygame.mixer.init(RATE)
    sound = pygame.Sound(shipped("sprites") / "music" / f"{name}.ogg")
    stereo, score = pygame.sndarray.array(sound).astype(np.float32) / 2**15, SCORES[name]()
    assert len(stereo) / RATE == pytest.approx(score.length * 60 / score.tempo, abs=0.001)
    assert decibels(stereo.ravel()) == pytest.approx(LOUDNESS, abs=0.5)
    assert np.abs(stereo).max() < 0.6
    for channel in stereo.T:
        spells = decibels(channel[: len(channel) // (4 * RATE) * 4 * RATE].reshape(-1, 4 * RATE))
        assert LOUDNESS - 12 < spells.min() < spells.max() < LOUDNESS + 7
        # A click would be a step between the last sample and the first, larger than its neighbours.
        steps = np.abs(np.diff(np.concatenate([channel[-100:], channel[:100]])))
        assert steps[99] < 2 * np.delete(steps, 99).max()
        # Nor is there a gap: the end still sounds, and rings on into the first downbeat.
        assert -50 < decibels(channel[-500:]) < decibels(channel[:500]) + 6


def test_a_scenario_may_choose_any_of_them():
    assert set(get_args(get_args(Music)[0])) == {*SCORES, "none"}


def test_a_bar_of_the_wrong_length_is_refused():
    section = Score(60, 3, {"C": "C3"}).section("C C")
    with pytest.raises(ValueError, match="3 beats:  G4:2"):
        section.sing(Instrument(1, 100), "C4:1 D4 E4 | G4:2")
