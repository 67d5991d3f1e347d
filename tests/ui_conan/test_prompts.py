"""Only real choices are asked about."""

from game.conan.rules.defence import Defence
from game.conan.rules.rolls import Roll
from game.conan.rules.strikes import Attack
from game.conan.rules.turns import HeroesTurn

BLOW = "melee conan blue-guards-1 gems=1 with=battle-axe"
GUARDS_STRIKE = ["end", "activate 1", "melee blue-guards-1 conan", "accept"]


def asking(table):
    return type(table.game.state.stack[-1])


def test_sacrifice_is_asked_only_between_models_that_differ(arena):
    assert asking(arena(then=[BLOW], dice=[1, 1])) is Roll
    assert asking(arena("place spider 15", then=["melee conan spider gems=1"])) is Attack


def test_a_free_reroll_of_a_blank_is_automatic(driver, arena):
    table = arena("place blue-guards-2 9", then=[BLOW], dice=[1, 0, 1])
    assert table.game.history[-1].command == "reroll 2"
    assert table.state.purses["conan"].spent == {"melee": 1}
    driver.click("die:1")
    assert table.state.purses["conan"].spent == {"melee": 1, "reroll": 1}


def test_a_roll_that_has_succeeded_is_kept(arena):
    table = arena(then=["unlock conan gems=3"], dice=[2, 1, 0])
    assert table.state.chests == ("25",)


def test_a_blow_that_cannot_get_through_is_not_guarded(arena):
    table = arena("place blue-guards-2 9", "set conan reserve 1", then=[BLOW], dice=[1, 1, 1])
    assert asking(table) is Roll
    table = arena("place blue-guards-2 9", then=[BLOW, "accept"], dice=[1, 1])
    assert asking(table) is HeroesTurn


def test_a_digit_answers_a_guard_with_the_best_parry(driver, arena):
    table = arena(then=GUARDS_STRIKE, dice=[2, 2, 0, 0, 0])
    driver.key("2")
    assert table.game.history[-1].command == "guard gems=2 with=shield"


def test_no_guard_lasts_for_the_activation_but_never_lets_a_hero_die_unasked(driver, arena):
    for life, asked in ((9, False), (6, True)):
        table = arena(f"set conan life {life}", then=GUARDS_STRIKE, dice=[2, 2, 2, 2])
        driver.click("no-guard")
        driver.click("token:conan")
        assert issubclass(asking(table), Defence) == asked
        assert table.game.state.life(table.game.state.models["conan"]) == (2 if asked else 1)


def test_a_kind_of_prompt_can_be_left_to_the_veteran(driver, arena):
    table = arena(then=GUARDS_STRIKE, dice=[2, 2])
    driver.click("always-delegate")
    assert not issubclass(asking(table), Defence)
    assert not issubclass(asking(arena(then=GUARDS_STRIKE, dice=[2, 2])), Defence)
