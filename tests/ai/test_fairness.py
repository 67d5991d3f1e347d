"""Bots know only what their seat knows, and do the same thing every time."""

import pytest

import game
from game.core.chance import Chance
from tests.ai.playing import play_out, play_unopposed

BOTS = ("random", "novice", "veteran", "master")


def positions(name, every, count):
    """From a veterans' game."""
    match, player = game.new(name, seed=3), game.bot("veteran", seed=3)
    while match.seat and len(match.history) < every * count:
        if len(match.history) % every == 1:
            yield match.copy()
        match.play(player.choose(match))


def advice(bot, match):
    return game.bot(bot, seed=5).advise(match)


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("name", ["yaras-trap", "yogahs-rebirth"])
def test_a_choice_depends_on_neither_the_deck_nor_the_dice_to_come(name, bot):
    seats = set()
    for match in positions(name, *((27, 2) if bot == "master" else (9, 6))):
        other = match.copy()
        other.state.deck = match.state.deck[1:] + match.state.deck[:1]
        other.state.chance = Chance.seeded(99)
        other.rig([0, 0, 0])
        assert advice(bot, other) == advice(bot, match)
        seats.add(match.seat)
    assert seats == {"heroes", "overlord"} or bot == "master"


@pytest.mark.parametrize("bot", BOTS)
def test_the_heroes_choice_does_not_depend_on_the_overlords_secret(bot):
    plans = []
    for hut in game.new("clutches-of-the-picts", seed=1).legal()[::4]:
        match = game.new("clutches-of-the-picts", seed=1)
        match.play(hut)
        for hero in ("conan", "shevatas", "hadrathus"):
            match.play(f"stance {hero} aggressive")
        plans.append(advice(bot, match))
    assert len(plans) == 2
    assert plans[0] == plans[1]


@pytest.mark.parametrize("bot", BOTS)
def test_thinking_changes_nothing(bot):
    for match in positions("yaras-trap", every=11, count=2):
        before = match.rules.snapshot(match.state)
        assert game.bot(bot, seed=1).choose(match) in match.legal()
        assert match.rules.snapshot(match.state) == before


def test_the_same_seeds_give_the_same_game():
    first, second = (
        play_out(game.new("yaras-trap", seed=4), heroes="novice", overlord="veteran")
        for _ in range(2)
    )
    assert first.history == second.history


def test_a_bot_drops_its_plan_when_the_game_is_not_as_it_left_it(table):
    victory = {"heroes": {"fled": "conan"}, "out-of-time": "overlord"}
    t = table({"victory": victory}, conan="market", guards=["slide"])
    bot = game.bot("veteran", seed=1)
    t.play(bot.choose(t.game)).edit("place conan porch")
    assert bot.choose(t.game) == "flee conan"


def test_a_finished_game_has_no_choice():
    match = play_out(game.new("yaras-trap", seed=1), heroes="random", overlord="random")
    with pytest.raises(game.IllegalCommand, match="over"):
        game.bot("veteran").choose(match)


def test_a_bot_gives_no_command_that_a_rule_forbids(table):
    more = {
        "items": {"relic": {"load": 1, "forbids": "give"}},
        "victory": {"heroes": {"fled": {"hero": "belit", "with": "relic"}}},
    }
    t = table(more, conan={"at": "square", "carries": "relic"}, belit="square", guards=["slide"])
    assert play_out(t.game, heroes="veteran", overlord="novice").outcome.winner == "heroes"


def test_a_bot_plays_when_victory_names_a_hero_who_is_not_in_the_party(table):
    more = {"party": 1, "victory": {"heroes": {"any": [{"fled": "belit"}, {"fled": "conan"}]}}}
    t = table(more, conan="square", belit="square", guards=["slide"])
    assert play_out(t.game, heroes="veteran", overlord="veteran").outcome.winner == "heroes"


def test_a_bot_gives_up_a_blow_that_always_earns_another(table):
    again = {"when": {"defends": "captain", "by": "self"}, "do": {"last-blow": "y"}}
    mending = {"instead-of": {"wounded": "captain"}, "do": {"say": "It heals."}}
    more = {"turns": 1, "sheets": {"conan": {"rules": [again]}}, "rules": [mending]}
    t = table(more, conan="square", captain="square").stances().play("melee conan captain gems=1")
    assert len(play_unopposed(t.game, "heroes")) < 200


def test_master_plays_few_positions_on_a_crowded_board(table, monkeypatch):
    areas = [str(area) for area in range(1, 26)]
    packs = {f"pack{n}": {"unit": "hyenas", "at": areas[n::5] * 4} for n in range(5)}
    more = {"map": "village", "exits": ["1"], "victory": {"heroes": {"fled": "conan"}}}
    t = table(more | {"first": "overlord"}, conan={"at": "16", "carries": "sword"}, **packs)
    played, apply = [], t.game.rules.apply
    monkeypatch.setattr(t.game.rules, "apply", lambda *args: played.append(1) or apply(*args))
    assert game.bot("master").choose(t.game) in t.game.legal()
    assert 0 < len(played) < 300
