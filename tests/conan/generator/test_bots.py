"""Bots choose only legal commands, and finish their games, in scenarios drawn at random.

YOGAH_DRAWN_GAMES=200 gives a longer run.
"""

import os

import pytest

import game
from game import library
from tests.conan.generator.trial import with_drawn_scenario

GAMES = int(os.environ.get("YOGAH_DRAWN_GAMES", "3"))
MOST_STEPS = 400
MASTERS_SHARE = 0.04


@pytest.mark.parametrize("seed", range(GAMES))
def test_a_novice_and_a_veteran_play_a_whole_game_with_a_little_help_from_master(tmp_path, seed):
    def play(source, _, rng):
        match, master = library.start(source, seed), game.bot("master", seed)
        names = ("novice", "veteran") if seed % 2 else ("veteran", "novice")
        bots = {"heroes": game.bot(names[0], seed), "overlord": game.bot(names[1], seed)}
        while match.seat and match.step_count < MOST_STEPS:
            bot = master if rng.random() < MASTERS_SHARE else bots[match.seat]
            command = bot.choose(match)
            assert command in match.legal(), f"{type(bot).__name__}, step {match.step_count}"
            match.play(command)
        assert match.outcome, f"it goes on with {[step.command for step in match.last_steps(8)]}"
        return match.step_count

    with_drawn_scenario(seed, tmp_path, play)
