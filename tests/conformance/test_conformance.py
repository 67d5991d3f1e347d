"""Every game passes every check. A game joins with one line in ``GAMES``."""

from functools import cache

import pytest

import game
from tests.conan.table import short_searches
from tests.conformance import diggers
from tests.conformance.checks import CHECKS, walk
from tests.playthroughs.transcript import FOLDER

SCENARIOS = FOLDER / "scenarios"

GAMES = {
    "yogahs-rebirth": lambda: game.new("yogahs-rebirth", seed=1),
    "melee": lambda: game.new(SCENARIOS / "melee.yaml", seed=1),
    "sorcerers": lambda: game.new(SCENARIOS / "sorcerers.yaml", seed=1),
    "allies": lambda: game.new(SCENARIOS / "allies.yaml", seed=1),
    "doors": lambda: game.new(SCENARIOS / "doors.yaml", seed=1),
    "special-rules": lambda: game.new(SCENARIOS / "special-rules.yaml", seed=1),
    "at-a-chest": lambda: at_a_chest(),
    "constricted": lambda: constricted(),
    "hut-on-hens-legs": lambda: game.new("hut-on-hens-legs", seed=1),
    "every-effect": lambda: game.new(SCENARIOS / "every-effect.yaml", seed=1),
    "diggers": lambda: diggers.new(seed=1),
}


def at_a_chest():
    """The lock has given way, and the card is drawn once the roll is accepted."""
    match = game.new(SCENARIOS / "missiles.yaml", seed=1)
    for hero in ("conan", "shevatas", "hadrathus"):
        match.play(f"stance {hero} aggressive")
    match.rig([3, 3])
    match.play("unlock shevatas gems=1")
    return match


def constricted():
    """The Overlord's second turn begins with Conan in the python's coils."""
    match = game.new(SCENARIOS / "monsters.yaml", seed=1)
    match.rig([2, 0])
    for command in ("activate 1", "melee python conan", "end", "end"):
        match.play(command)
        while "accept" in match.legal():
            match.play("accept")
    for hero in ("conan", "belit", "shevatas"):
        match.play(f"stance {hero} aggressive")
    match.play("end")
    return match


@cache
def positions(name):
    return walk(GAMES[name]())


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("name", GAMES)
def test_conformance(name, check):
    with short_searches():
        check(positions(name))
