"""Bots take the wins that are there, across all their models, and stop the other side's."""

import pytest

import game
from game.ai.wins import sure_win, threatened_win
from tests.ai.playing import play_turn

ESCAPE = {"victory": {"heroes": {"fled": "yogah"}, "out-of-time": "overlord"}, "turns": 3}


@pytest.fixture
def hemmed_in(table):
    """Yogah can pay for the way out only if both friends step in, and each cancels a hinderer."""
    t = table(ESCAPE, yogah="square", conan="market", belit="market", guards=["square"] * 3)
    for hero, gems in (("yogah", 1), ("conan", 0), ("belit", 0)):
        t.edit(f"set {hero} fatigue 8", f"set {hero} reserve {gems}")
    return t


@pytest.fixture
def about_to_leave(table):
    """It is the Overlord's turn. Yogah has just enough to leave, unless he is hindered."""
    more = ESCAPE | {"overlord": {"reserve": 3, "fatigue": 0}}
    t = table(more, yogah="field", captain="slide", guards=["alley", "alley"])
    return t.edit("set yogah fatigue 8", "set yogah reserve 0").do("end")


@pytest.mark.parametrize("bot", ["veteran", "master"])
def test_friends_step_in_so_that_a_hero_can_run(hemmed_in, bot):
    chosen = play_turn(hemmed_in, bot)
    assert hemmed_in.game.outcome.winner == "heroes"
    assert {"move conan square", "move belit square"} <= set(chosen)


def test_a_novice_misses_that(hemmed_in):
    play_turn(hemmed_in, "novice")
    assert hemmed_in.game.outcome is None


def test_a_hint_tells_the_whole_plan(hemmed_in):
    reason = game.bot("master").advise(hemmed_in.game).reason
    assert reason.endswith("then Yogah of Yag: go to Porch and flee. That wins.")
    assert "Conan: go to Square" in reason


def test_a_sure_win_can_be_played_as_it_is_given(hemmed_in):
    match = hemmed_in.game
    for command in sure_win(match.rules, match.state):
        match.play(command)
    assert match.outcome.winner == "heroes"


@pytest.mark.parametrize(("faces", "is_sure"), [([9] * 6, True), ([0, 9, 9, 9, 9, 9], False)])
def test_a_roll_is_part_of_a_sure_win_only_if_it_cannot_fail(table, faces, is_sure):
    more = {
        "dice": {"r": {"faces": faces}},
        "overlord": {"reserve": 0},
        "victory": {"heroes": {"dead": "captain"}},
    }
    match = table(more, conan="market", captain="square").game
    assert bool(sure_win(match.rules, match.state)) == is_sure


@pytest.mark.parametrize("bot", ["veteran", "master"])
def test_the_overlord_bars_the_way_out(about_to_leave, bot):
    match = about_to_leave.game
    assert threatened_win(match.rules, match.state, "heroes")[-1] == "flee yogah"
    play_turn(about_to_leave, bot)
    assert match.outcome or not sure_win(match.rules, match.state)


def test_master_spares_a_hero_whose_death_would_lose_the_game(table):
    haste = {"affect": {"who": "yogah", "modify": {"move": 2}}}
    more = {
        "rules": [{"when": {"dies": "belit"}, "do": haste}],
        "units": {"afari": {"move": 0}},
        "overlord": {"reserve": 2, "fatigue": 0},
    }
    t = table(ESCAPE | more, yogah="field", belit="nook", afari="nook")
    t.edit("set yogah life 1", "set belit life 1").do("end")
    assert not any(each.startswith("melee") for each in play_turn(t, "master"))


def test_master_hands_the_loot_on_to_a_friend_who_can_get_away(table):
    more = {
        "victory": {"heroes": {"carried-off": "kris"}},
        "objects": [{"item": "kris", "at": "7"}],
    }
    more |= {"map": "village", "exits": ["19"]}
    t = table(
        more, conan={"at": "5", "fatigue": 10}, shevatas={"at": "16", "fatigue": 9}, captain="3"
    )
    play_turn(t, "master")
    assert t.game.outcome.winner == "heroes"


def test_master_takes_away_what_fair_dice_would_break(table):
    more = {
        "map": "village",
        "exits": [],
        "items": {"idol": {"load": 2, "life": 1}},
        "objects": [{"item": "idol", "at": "13"}],
        "victory": {"overlord": {"dead": "idol"}, "heroes": {"dead": "thak"}},
    }
    t = table(more, conan={"at": "16", "carries": "sword"}, thak={"at": "9", "life": 30})
    play_turn(t, "master")
    play_turn(t)
    assert t.game.outcome is None


def test_a_spell_walks_an_enemy_into_a_trap(table):
    more = {
        "rules": [{"when": {"enters": "market", "who": "heroes"}, "do": {"kill": "them"}}],
        "victory": {"overlord": {"dead": "conan"}, "out-of-time": "heroes"},
    }
    t = table(more, conan="square", shubba={"at": "pond", "spells": "mind-control"}).do("end")
    play_turn(t)
    assert t["conan"]["absence"] == "dead"


def test_master_brings_up_a_model_whose_rule_makes_the_blows_enough(table):
    more = {
        "dice": {"s": {"faces": [2] * 6}},
        "units": {"hyenas": {"melee": "s", "move": 0}, "captain": {"melee": ""}},
        "rules": [
            {"modify": {"power": 3}, "who": {"among": "hyenas", "within": 0, "of": "captain"}}
        ],
        "overlord": {"reserve": 0, "fatigue": 8, "recovery": 3},
        "victory": {"overlord": {"dead": "conan"}, "out-of-time": "heroes"},
    }
    conan = {"at": "square", "wounds": 2, "fatigue": 9}
    t = table(more, conan=conan, hyenas=["square", "square"], captain="market")
    t.edit("set conan fatigue 9", "set conan reserve 0").do("end")
    chosen = play_turn(t, "master")
    assert t["conan"]["absence"] == "dead", "; ".join(chosen)
