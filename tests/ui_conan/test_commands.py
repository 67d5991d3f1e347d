"""Whatever the rules allow can be done at the table."""

import random
from functools import cache

import pytest

from game import library
from game.ai import bot
from game.conan.commands import GRAMMAR
from game.ui.conan.auto_answer import SKIP_POINTLESS
from game.ui.screens.game_over import GameOverDialog
from tests.ui_conan.conftest import ARENA
from tests.ui_conan.hands import Keyboard, give


def kind_of(command):
    """Commands of one kind are given in the same way."""
    variant = {"move": command.via, "take": command.target, "guard": command.item}.get(command.verb)
    return command.verb, command.spell, bool(variant)


@cache
def occasions():
    """A position and a command of each kind, met in random games."""
    found, chance = {}, random.Random(0)
    orders = {"command": {"who": "corsair", "by": "overlord", "most": 1}}
    curse = {"name": "Curse", "do": [{"choose": {"model": "heroes"}}, {"tire": 1}]}
    bargain = {"choose": {"options": [curse, {"name": "Wait", "do": {"recover": 1}}]}}
    events = [{"reinforce": 2}, {"march": "brood"}, orders, bargain]
    changes = {"secrets": {"lair": [6, 10]}, "overlord.events": events}
    for seed in range(400):
        game = library.new(ARENA, seed, changes)
        while not game.outcome and len(game.history) < 150:
            kinds = {}
            for command in game.legal():
                kinds.setdefault(kind_of(command), []).append(command)
            for kind in kinds.keys() - found.keys():
                found[kind] = game.copy(), kinds[kind][-1]
            game.play(chance.choice(chance.choice(list(kinds.values()))))
        if {verb for verb, *_ in found} == set(GRAMMAR.verbs):
            break
    return [found[kind] for kind in sorted(found)]


@pytest.mark.parametrize("hands", [lambda driver: driver, Keyboard], ids=["mouse", "keyboard"])
def test_every_verb_can_be_given(driver, hands):
    assert {command.verb for _, command in occasions()} == set(GRAMMAR.verbs)
    driver.app.flip(SKIP_POINTLESS, False)
    player, scene = hands(driver), driver.play(occasions()[0][0].copy())
    for position, command in occasions():
        driver.app.scenes[1:] = []
        scene.session.game = position.copy()
        scene.jump([])  # With no past to show, as for a save that no longer replays.
        driver.settle()
        if "uncover" in driver.names():
            player.click("uncover")
        give(player, command)


@pytest.mark.parametrize("scenario", ["yaras-trap", "yogahs-rebirth"])
def test_a_whole_game_is_played_by_mouse_for_both_sides(driver, scenario):
    game, adviser = library.new(scenario, seed=2), bot("veteran", 2)
    driver.play(game)
    while not game.outcome:
        if "note:close" in driver.names():
            driver.click("note:close")
        give(driver, adviser.choose(game))
    assert isinstance(driver.scene, GameOverDialog)
    assert {step.seat for step in game.history} == {"heroes", "overlord"}
    game.verify()
