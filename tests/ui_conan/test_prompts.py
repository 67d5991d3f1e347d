"""Only real choices are asked about."""

from concurrent.futures import Future

import pytest

from game import library
from game.conan.definitions import Status
from game.conan.queries.decision import (
    DropChoice,
    GuardChoice,
    HeroActions,
    LootChoice,
    ReactionChoice,
    RerollChoice,
    TargetChoice,
    decision,
)
from game.conan.rules.statuses import give_status
from game.ui.bot_worker import Advice
from tests.ui_conan.conftest import ARENA

BLOW = "melee conan blue-guards-1 gems=1 with=battle-axe"
GUARDS_STRIKE = ["end", "activate 1", "melee blue-guards-1 conan", "accept", "accept"]
"""Hadrathus casts no halo, and the roll is kept."""


def asking(table):
    return type(decision(table.context.game.state))


def tire(game, hero, gems):
    purse = game.state.purses[hero]
    purse.reserve, purse.fatigue = purse.life - gems, gems


def test_sacrifice_is_asked_only_between_models_that_differ(arena):
    assert asking(arena(then=[BLOW], dice=[1, 1])) is RerollChoice
    assert asking(arena("place spider 15", then=["melee conan spider gems=1"])) is TargetChoice


def test_a_sacrifice_is_not_questioned(driver, arena):
    table = arena("place spider 15", then=["melee conan spider gems=3"])
    driver.click("do:sacrifice blue-guards-1")
    assert "sacrifice blue-guards-1" in [step.command for step in table.context.game.history]


def test_a_blank_with_a_star_rerolls_itself(driver, arena):
    table = arena("place blue-guards-2 9", then=[BLOW], dice=[1, 0, 1])
    assert table.context.game.history[-1].command == "reroll 2"
    assert table.state.purses["conan"].spent == {"melee": 1}
    driver.click("die:1")
    assert table.state.purses["conan"].spent == {"melee": 1, "reroll": 1}


def test_a_roll_that_has_succeeded_is_kept(arena):
    table = arena(then=["unlock conan gems=3"], dice=[2, 1, 0])
    assert table.state.chests == ("25",)


def test_a_blow_that_cannot_get_through_is_not_guarded(arena):
    table = arena("place blue-guards-2 9", "set conan reserve 1", then=[BLOW], dice=[1, 1, 1])
    assert asking(table) is RerollChoice
    table = arena("place blue-guards-2 9", then=[BLOW, "accept"], dice=[1, 1])
    assert asking(table) is HeroActions


def test_a_digit_answers_a_guard_with_the_best_parry(driver, arena):
    table = arena(then=GUARDS_STRIKE, dice=[2, 2, 0, 0, 0])
    driver.key("2")
    assert table.context.game.history[-1].command == "guard gems=2 with=shield"


def test_the_answers_to_a_blow_stay_put_whatever_the_blow(driver, arena):
    def places(*edits, dice):
        arena(*edits, then=GUARDS_STRIKE, dice=dice)
        names = ("do:accept", "do:guard gems=2 with=shield", "no-guard")
        return [driver.spot(name).box for name in names]

    assert places(dice=[1, 0]) == places(dice=[2, 2]) == places("set conan reserve 2", dice=[2, 1])


def test_enter_keeps_a_roll_but_never_takes_a_blow_unguarded(driver, arena):
    table = arena(then=GUARDS_STRIKE[:-1], dice=[2, 0])
    assert asking(table) is RerollChoice
    driver.key("return")
    driver.key("return")
    assert issubclass(asking(table), GuardChoice)


def test_clicking_the_target_again_keeps_the_roll(driver, arena):
    table = arena(then=GUARDS_STRIKE[:-1], dice=[2, 0])
    assert table.page().title == "2 wounds, unless blocked" and not driver.tip("token:conan")
    driver.click("token:conan")
    assert decision(table.context.game.state).title == "An attack of 2"


@pytest.mark.parametrize(
    ("find", "taken"), [("throwing-knives", True), ("xuthals-crown", False), ("chain-mail", False)]
)
def test_a_find_is_taken_unasked_only_if_it_costs_nothing(arena, find, taken):
    deck = {"chests.deck": [find, find]}
    table = arena(then=["unlock conan gems=3"], dice=[2, 2, 2], changes=deck)
    assert (find in table.state.models["conan"].carries) == taken
    assert (asking(table) is LootChoice) != taken


def test_no_guard_lasts_for_the_activation_but_never_lets_a_hero_die_unasked(driver, arena):
    for life, asked in ((9, False), (6, True)):
        table = arena(f"set conan life {life}", then=GUARDS_STRIKE, dice=[2, 2, 2, 2])
        driver.click("no-guard")
        driver.click("token:conan")
        assert issubclass(asking(table), GuardChoice) == asked
        assert table.context.game.state.life(table.context.game.state.models["conan"]) == (
            2 if asked else 1
        )


def test_always_letting_the_computer_guard_lasts_into_the_next_game(driver, arena):
    table = arena(then=GUARDS_STRIKE, dice=[2, 2])
    driver.click("always-delegate")
    assert not issubclass(asking(table), GuardChoice)
    assert not issubclass(asking(arena(then=GUARDS_STRIKE, dice=[2, 2])), GuardChoice)


@pytest.mark.parametrize(("spare", "asked"), [(0, False), (1, True)])
def test_a_stance_is_asked_only_if_resting_brings_back_more(driver, spare, asked):
    game = library.new(ARENA, 1)
    tire(game, "conan", 2 + spare)
    driver.play(game)
    assert ("do:stance conan cautious" in driver.names()) == asked
    assert asked or game.state.models["conan"].stance == "aggressive"


def test_a_rested_hero_with_a_halo_at_stake_is_still_asked_for_a_stance(driver):
    game = library.new(ARENA, 1)
    tire(game, "conan", 0)
    give_status(game.state, game.state.models["conan"], Status("halo", amount=1))
    game.state.models["conan"].stance = "cautious"  # Rising from which ends a halo.
    driver.play(game)
    assert "do:stance conan cautious" in driver.names()


def test_a_hinted_guard_is_brought_into_view(driver, arena, monkeypatch):
    table, advice = arena(then=GUARDS_STRIKE, dice=[1, 0]), "guard gems=1"
    assert f"do:{advice}" not in driver.names()
    answer = Future()
    answer.set_result(Advice((advice,), "to be safe"))
    monkeypatch.setattr(driver.app.bot_worker, "ask", lambda *_, **__: answer)
    driver.key("h")
    assert f"do:{advice}" in driver.names()
    driver.key("shift+h")
    assert advice in [step.command for step in table.context.game.history]


def test_a_hint_takes_its_model_in_hand(driver, arena, monkeypatch):
    table, answer = arena(), Future()
    answer.set_result(Advice(("move belit 27",), "to get away"))
    monkeypatch.setattr(driver.app.bot_worker, "ask", lambda *_, **__: answer)
    driver.key("h")
    driver.click("area:27")
    assert table.state.models["belit"].area == "27"


def test_a_refusal_goes_once_the_player_has_acted(driver, arena):
    arena(then=GUARDS_STRIKE, dice=[2, 2])
    driver.app.toast("The disk is full", bad=True)
    driver.click("end", settle=False)
    assert len(driver.toasts) == 2
    driver.key("1", settle=False)
    assert driver.toasts == ["The disk is full"]


def test_neither_a_prompt_nor_a_hint_hides_a_model(driver):
    game = library.new("yaras-trap", 1)
    tire(game, "yogah", 8)
    board = driver.play(game).board
    driver.key("h")
    for name in ("prompt", "note"):
        assert not any(driver.spot(name).box.touches(board.token_box(t)) for t in board.tokens)


def shubba_knows(spell):
    return {"overlord.river.3.spells": [spell]}


def walk_past_shubba(driver, arena, spell):
    table = arena("place conan 8", "place shubba 7", changes=shubba_knows(spell))
    driver.click("area:5")
    return table


def test_a_halo_that_can_wait_does_not_interrupt_a_walk(driver, arena):
    table = walk_past_shubba(driver, arena, "sets-halo")
    assert [step.command for step in table.context.game.history[-3:]] == [
        "move conan 7",
        "accept",
        "move conan 5",
    ]


@pytest.mark.parametrize(
    ("answer", "area"), [("accept", "5"), ("cast shubba pestilential-swarm", "7")]
)
def test_a_walk_goes_on_only_if_a_reaction_is_declined(driver, arena, answer, area):
    table = walk_past_shubba(driver, arena, "pestilential-swarm")
    assert asking(table) is ReactionChoice
    driver.click(f"do:{answer}")
    assert table.state.models["conan"].area == area


def test_a_finder_who_is_overloaded_picks_what_to_drop(driver, arena):
    heavy = {"chests.deck": ["kris", "kris"], "items.kris.load": 8}
    table = arena(then=["unlock conan gems=3", "accept"], dice=[2, 2, 2], changes=heavy)
    driver.click("do:take conan kris")
    assert asking(table) is DropChoice
    driver.click("do:drop conan shield")
    assert (asking(table), table.state.models["conan"].kit.load) == (HeroActions, 11)


def test_precision_strike_is_in_the_targets_menu(driver, arena):
    table = arena(changes={"sheets.conan.skills.precision-strike": 12})
    driver.click("token:blue-guards-1", 3)
    driver.click(f"do:{BLOW} skill=precision-strike")
    assert f"{BLOW} skill=precision-strike" in [step.command for step in table.context.game.history]
