"""Orders, leaders, the River's own rules and arrivals can all be played with the mouse."""

import pytest

from game.conan.commands import make_command
from tests.conan.language.staging import stage
from tests.conan.language.test_command import CROWD_CONTROL, PET, on_entering
from tests.ui_conan.hands import give


@pytest.fixture
def sit(driver, tmp_path):
    def sit(more, **cast):
        game = stage(tmp_path, more, **cast).game
        driver.play(game)
        return game

    return sit


def test_the_overlord_picks_allies_on_the_board_and_plays_them(driver, sit):
    game = sit(CROWD_CONTROL, belit="market", captain="crag")
    give(driver, make_command("end"))
    for spot in ("tile:event", "token:band-1", "do:accept"):
        driver.click(spot)
    assert "On the Overlord's side" in driver.tip("token:band-1").text
    give(driver, make_command("move", "band-1", "market"))
    driver.click("token:belit")
    assert "melee band-1 belit" in [step.command for step in game.history]


def test_a_preview_tells_of_a_traitor_who_is_then_led(driver, sit):
    steps = [
        {"change-side": {"who": "captain", "to": "heroes", "leader": "them"}},
        {"become": {"who": "captain", "as": "giant-snake"}},
        {"move-tile": "captain"},
    ]
    game = sit(on_entering(*steps), conan="market", captain="crag", hyenas=["tower"])
    text = driver.tip("area:alley").text
    for news in ("with the heroes, led by Conan", "becomes Giant Snake", "place 2 of the River"):
        assert news in text
    driver.click("area:alley")
    give(driver, make_command("lead", "conan", "captain"))
    give(driver, make_command("move", "captain", "slide"))
    assert game.state.models["captain"].area == "slide"


def test_a_hero_takes_a_free_move(driver, sit):
    game = sit(on_entering({"command": {"may": "move", "points": 1}}), conan="market")
    driver.click("area:alley")
    assert driver.names("area:", usable=True) == ["area:porch", "area:market", "area:pond"]
    driver.click("area:porch")
    assert (game.state.models["conan"].area, game.state.models["conan"].walked) == ("porch", 1)


def test_an_ally_is_placed_from_its_pool(driver, sit):
    more = on_entering({"spawn": {"who": "pet", "at": ["porch", "square"]}})
    game = sit(more | {"allies": [PET | {"at": [], "pool": 1}]}, belit="market")
    driver.click("area:alley")
    assert driver.spot("end").refusal
    driver.click("area:square")
    assert game.state.models["pet"].area == "square"


def test_each_event_tile_tells_of_its_own_events(driver, sit):
    events = [{"name": "Rest", "recover": 1}, {"name": "Storm", "tile": "omen", "recover": 2}]
    river = ["event", {"unit": "event", "id": "omen"}]
    sit({"overlord": {"river": river, "events": events}}, conan="market")
    text = driver.tip("tile:omen").text
    assert ("Storm" in text, "Rest" in text) == (True, False)


def test_tips_tell_of_sleep_leaders_and_a_tiles_true_price(driver, sit):
    rules = [
        {"name": "Lotus", "modify": {"asleep": True}, "who": "pet"},
        {"modify": {"price": 2}, "who": "captain"},
    ]
    sit({"allies": [PET | {"leader": "conan"}], "rules": rules}, conan="market", captain="crag")
    assert "Lotus: it cannot act.\nOnly Conan leads it." in driver.tip("token:pet").text
    assert "Costs 3 gems" in driver.tip("tile:captain").note
