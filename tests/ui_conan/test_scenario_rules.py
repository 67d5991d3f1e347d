"""A scenario's own rules show at the table, which knows none of them."""

import pytest

from game import library
from game.conan.commands import ACCEPT, make_command
from game.conan.queries.threats import threats
from game.conan.text import labels
from game.ui.conan.auto_answer import waivable
from game.ui.conan.forecast import menu_line
from game.ui.dialogs import Message
from tests.conan.test_previews import TRAPS


def start(*edits, snare="13", changes=None):
    game = library.new(TRAPS, 1, changes)
    for command in (f"choose {snare}", "stance conan aggressive", "stance hadrathus aggressive"):
        game.play(command)
    for edit in edits:
        game.edit(edit)
    return game


def threat(game, model):
    found = threats(game.rules, game.state, "conan").found
    return next((each for each in found if each.model == model), None)


def test_a_step_into_a_trap_shows_its_wounds_and_asks_first(driver):
    game = start()
    driver.play(game)
    tip = driver.tip("area:16")
    assert tip.title.endswith(": 3 wounds")
    assert "Conan suffers 3 wounds.\nAlarm is now 1." in tip.text
    driver.click("area:16")
    assert driver.scene.text == "This costs Conan 3 wounds."
    driver.click("confirm")
    assert (game.state.purses["conan"].wound, game.state.counters["alarm"]) == (3, 1)


def test_a_walk_goes_round_a_trap_and_the_way_through_is_in_the_menu(driver):
    rules = [{"when": {"enters": 16}, "do": [{"damage": {"amount": 3, "defended": False}}]}]
    game = start("place guards-1 3", "place guards-2 3", changes={"rules": rules})
    offers = driver.play(game).table.context.offers
    ways = offers.ranked("area:17")
    assert [menu_line(way)[1].endswith("3 wounds") for way in ways] == [False, True]
    driver.click("area:17")
    assert (game.state.models["conan"].area, game.state.purses["conan"].wound) == ("17", 0)


def test_a_trap_that_would_lose_the_game_says_so(driver):
    driver.play(start("set conan life 3"))
    assert driver.tip("area:16").title.endswith(": death")
    driver.click("area:16")
    assert "This ends the game, and you lose" in driver.scene.text


def test_a_winning_move_is_announced_and_not_questioned(driver):
    game = start("place conan 27")
    driver.play(game)
    assert "This wins the game" in driver.tip("token:exit/27").text
    driver.click("token:exit/27")
    assert not isinstance(driver.scene, Message)
    assert game.outcome.winner == "heroes"


def test_a_preview_gives_the_chance_of_a_secret_and_never_the_secret(driver):
    texts = set()
    for snare in ("13", "14"):
        driver.play(start(snare=snare))
        texts.add(driver.tip("area:14").text)
    assert len(texts) == 1
    assert "33%: Alarm is now 1." in texts.pop()


def test_an_attack_shows_its_free_reroll_and_what_a_kill_sets_off(driver):
    table = driver.play(start()).table
    assert "Hadrathus: about" in driver.tip("token:guards-1").text
    assert table.context.offers.current("token:guards-1").preview.strike.dice[-1].endswith("*")


def test_a_guard_counts_the_rules_on_wounds(driver):
    spite = {"when": {"wounded": "conan"}, "once": True, "do": [{"kill": "them"}]}
    game = start(changes={"rules": [spite]})
    game.rig([2, 2])
    for command in ("end", "activate 1", "melee guards-1 conan", "accept"):
        game.play(command)
    previews = driver.play(game).table.context.previews
    assert previews.of(ACCEPT).harm("conan").death == 1
    assert not waivable(previews)


def test_threats_count_the_gems_that_a_rule_brings():
    assert threats((game := start()).rules, game.state, "conan").reserve == 10
    game = start("set overlord reserve 0", "set overlord fatigue 10", "set counter alarm 2")
    assert threats(game.rules, game.state, "conan").reserve == 4 + 3


@pytest.mark.parametrize(("traps", "reached"), [([], True), ([8], True), ([15], False)])
def test_threats_go_round_a_trap_but_not_through_one(traps, reached):
    rules = [{"when": {"enters": area}, "do": [{"kill": "them"}]} for area in traps]
    game = start("place hyenas-1 9", changes={"rules": rules})
    assert (threat(game, "hyenas-1") is not None) == reached


def test_a_command_with_no_words_of_its_own_is_named_from_its_notation():
    command = make_command("stance", "conan", "cautious")
    assert labels.title(start().state, command) == "Stance: Conan, Cautious"
