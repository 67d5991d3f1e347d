"""The Overlord looks after a model whose death would lose him the game."""

import game
from tests.ai.playing import play_turn

HUNT = {"victory": {"heroes": {"dead": "shubba"}, "out-of-time": "overlord"}}
PURSE = {"reserve": 12, "fatigue": 0, "recovery": 7}
CONAN = {"at": "square", "carries": "sword"}


def test_master_keeps_the_gems_that_a_veteran_spends(table):
    def kept(bot):
        more = HUNT | {"units": {"shubba": {"move": 0}}, "overlord": PURSE}
        shubba = {"at": "market", "life": 6}
        t = table(more, conan=CONAN, belit="pond", shubba=shubba, afari="pond").do("end")
        play_turn(t, bot)
        return t.view["overlord"]["reserve"]

    assert kept("master") > kept("veteran")


def test_the_first_of_many_blows_does_not_take_every_gem(table):
    more = HUNT | {"turns": 1, "overlord": {"reserve": 10, "fatigue": 0}}
    t = table(more, conan=CONAN, shubba={"at": "square", "life": 6})
    t.play("melee conan shubba gems=1 with=sword", dice=[2, 2])
    while t.game.seat == "heroes":
        t.play("accept")
    assert 1 <= game.bot("veteran").choose(t.game).gems <= 3


def test_master_keeps_gems_for_his_ward_when_his_prey_is_sure_to_get_away():
    changes = {
        "heroes.yogah.at": 18,
        "heroes.yogah.carries": ["stygian-artifact"],
        "heroes.conan.at": 18,
        "chests.deck": ["life-potion"] * 4,
        "overlord.river.shubba.spells": [],
        "overlord.river.hyenas.at": [26],
        "overlord.river.ghayoor.at": [26],
        "overlord.reserve": 2,
        "overlord.fatigue": 10,
    }

    def kept(name):
        match, bot = game.new("yogahs-rebirth", 1, changes), game.bot(name, 1)
        for hero in ("conan", "hadrathus", "yogah"):
            match.play(f"stance {hero} aggressive")
        match.play("end")
        while match.view("overlord")["turn"] == 1:
            match.play(bot.choose(match) if match.seat == "overlord" else "accept")
        return match.view("overlord")["overlord"]["reserve"]

    assert kept("master") >= 5 > kept("veteran")
