"""The player knows the consequences before committing."""

from game import library
from game.conan.commands import make_command
from game.conan.queries.odds import attack_of, defence_odds, power_odds
from game.core.odds import at_least, surplus
from game.ui.conan.forecast import forecast
from game.ui.dialogs import Message
from game.ui.kit.bands import band_looks
from tests.ui_conan.hands import RIGHT

CLEARED = ("place blue-guards-1 9", "place blue-guards-2 9")


def commands(table, last=1):
    return [step.command for step in table.context.game.history[-last:]]


def test_a_walk_shows_its_sum_takes_one_click_and_is_one_undo(driver, arena):
    table = arena("place hadrathus 7", "place blue-guards-2 9")
    assert "2 + 2 flap + 1 hindering = 5 points" in driver.tip("area:10").text
    driver.click("area:8")
    assert table.state.models["conan"].area == "8"
    assert table.state.purses["conan"].spent == {"move": 1}
    driver.click("undo")
    assert table.state.models["conan"].area == "15"


def test_the_usual_route_is_harmless_and_a_wrecked_wall_is_a_shortcut(driver, arena):
    table = arena(*CLEARED)
    driver.click("area:10")
    assert commands(table, 2) == ["move conan 14", "move conan 10"]
    assert not table.state.gaps
    driver.click("undo")
    assert "Wrecks the wall" in driver.tip("shortcut:10").text
    shortcuts = map(table.context.offers.current, driver.names("shortcut:"))
    assert all(offer.route.ways[-1].effect for offer in shortcuts)
    driver.click("shortcut:10")
    assert table.state.gaps == (("10", "15"),)
    assert driver.tip("gap:10:15").title == "Gap"


def test_the_wheel_changes_the_gems_and_the_odds_are_the_engines(driver, arena):
    table, spot = arena(), "token:blue-guards-1"
    driver.wheel(spot, 2)
    driver.key("-")
    blow = make_command("melee", "conan", "blue-guards-1", gems=2, item="battle-axe")
    attack = attack_of(table.state, blow)
    defences = [defence_odds(table.state, attack.blow, attack.target, gems) for gems in (0, 7)]
    unguarded, guarded = (
        at_least(surplus(power_odds(table.state, attack), d), 1) for d in defences
    )
    assert forecast(table.context.offers.current(spot)).headline == f"{unguarded:.0%} to kill"
    assert f"{guarded:.0%} against 7" in driver.tip(spot).text
    assert "leaving 7 in Reserve" in driver.tip(spot).text
    driver.click(spot)
    assert blow in commands(table, 4)


def test_a_distant_enemy_is_walked_up_to_rather_than_thrown_at(driver, arena):
    table = arena(*CLEARED)
    played = len(table.context.game.history)
    driver.click("token:spider")
    assert [step.command.split()[0] for step in table.context.game.history[played:]][:2] == [
        "move",
        "melee",
    ]
    assert "battle-axe" in table.state.models["conan"].carries


def test_an_enemy_in_a_full_area_is_walked_up_to_and_struck_from_beside_it(driver):
    game = library.new("yogahs-rebirth", 1)
    named = {game.state.defs.label(area): area for area in game.state.defs.board.areas}
    slide, wall = named["East rock slide"], named["East wall, south"]
    for model, area in (("shubba", slide), ("conan", slide), ("yogah", named["East wall, north"])):
        game.edit(f"place {model} {area}")
    for hero in game.state.defs.heroes:
        game.play(f"stance {hero} aggressive")
    played, table = len(game.history), driver.play(game).table
    driver.click("hero:yogah")
    driver.click("token:shubba")
    walk, blow = (step.command for step in table.context.game.history[played : played + 2])
    assert walk == f"move yogah {wall}"
    assert blow.startswith("melee yogah shubba")


def test_what_is_not_allowed_says_why(driver, arena):
    table = arena("place shubba 6")
    played = len(table.context.game.history)
    driver.click("hero:belit")
    for spot, reason in {
        "area:6": "movement points, and Belit has 6",
        "token:shubba": "out of sight",
    }.items():
        driver.click(spot)
        assert reason in driver.toasts[-1]
    assert len(table.context.game.history) == played


def test_a_step_that_forfeits_the_game_asks_first(driver, arena):
    table = arena(*CLEARED)
    driver.click("token:exit/25")
    assert isinstance(driver.scene, Message)
    assert "you lose: Conan fled empty-handed" in driver.scene.text
    driver.click("cancel")
    assert table.state.models["conan"].area == "15"


def test_a_leap_that_could_kill_asks_first(driver):
    game = library.new("yogahs-rebirth", 1, {"party": 1})
    for edit in ("place conan 20", "set conan life 3"):
        game.edit(edit)
    game.play("stance conan aggressive")
    driver.play(game)
    driver.click("area:21", RIGHT)
    driver.click("do:move conan 21")
    assert "The fall kills Conan 17% of the time" in driver.scene.text


def test_a_blast_that_could_kill_a_friend_asks_first(driver, arena):
    # Conan defends first, and his death (36%) ends the game before the guards are hit.
    for life, death in ((9, 64), (4, 64 - 36)):
        arena(f"set conan life {life}")
        driver.click("hero:hadrathus")
        driver.click("spell:hadrathus:lightning-storm")
        assert f"Guard 1: {death}% to die" in driver.tip("area:15").text
    driver.click("area:15")
    assert "could kill Conan" in driver.scene.text


def test_ending_a_turn_with_an_activation_unused_asks_first(driver, arena):
    arena(then=["end"])
    driver.key("e")
    assert "2 activations left" in driver.scene.text


def test_clicking_a_tile_ends_the_activation_before_it(driver, arena):
    table = arena(*CLEARED, then=["end", "activate 1"])
    driver.click("tile:spider")
    assert commands(table, 2) == ["end", "activate 1"]
    assert table.context.actor == "spider"


def test_clicking_a_model_plays_its_tile_with_that_model_in_hand(driver, arena):
    table = arena(*CLEARED, then=["end"])
    driver.click("token:blue-guards-2")
    assert commands(table) == ["activate 1"]
    assert table.context.actor == "blue-guards-2"


def test_clicks_on_a_hero_bring_the_whole_tile_up_before_any_blow(driver, arena):
    table = arena("place blue-guards-1 16", "place blue-guards-2 16", then=["end", "activate 1"])
    driver.click("token:conan")
    assert commands(table, 2) == ["move blue-guards-1 15", "accept"]  # no halo yet
    driver.click("token:conan")
    played = [step.command for step in table.context.game.history]
    assert played[played.index("activate 1") + 3 :][:3] == [
        "move blue-guards-2 15",
        "accept",
        "melee blue-guards-2 conan",
    ]


def test_a_target_out_of_reach_is_left_to_a_comrade(driver, arena):
    table = arena("place blue-guards-2 3", "set overlord reserve 0", "set overlord recovery 1",
                  then=["end", "activate 1"])  # fmt: skip
    assert table.context.actor == "blue-guards-2"
    driver.click("token:conan")
    assert "melee blue-guards-1 conan" in commands(table, 3)


def test_undo_hands_back_the_model_that_moved(driver, arena):
    table = arena("place blue-guards-1 16", "place blue-guards-2 16", then=["end", "activate 1"])
    driver.click("area:8")
    assert table.context.actor == "blue-guards-2"
    driver.click("undo")
    assert table.context.actor == "blue-guards-1"


def test_picking_a_hero_ends_the_activation_of_an_ally_that_has_moved(driver, arena):
    table = arena("place hyenas 9", then=["lead belit corsair"])
    driver.click("hero:hadrathus")
    assert table.context.actor == "corsair"
    driver.click("area:27")
    driver.click("hero:hadrathus")
    assert (commands(table), table.context.actor) == (["end"], "hadrathus")


def test_each_tile_has_a_shape_of_its_own_and_the_colour_in_its_id(arena):
    table = arena()
    tokens = [
        table.context.board.tokens[key] for key in ("blue-guards-1", "spider", "shubba", "hyenas")
    ]
    assert tokens[0].colour == band_looks(["blue"])["blue"][0]
    assert len({token.shape for token in tokens}) == len({token.colour for token in tokens}) == 4


def test_everything_on_the_table_explains_itself(driver, arena):
    arena()
    kinds = ("area:", "token:", "door:", "tile:", "card:", "skill:", "space:", "book-spell:")
    for kind in kinds:
        tips = [driver.tip(name) for name in driver.names(kind)]
        assert tips
        assert all(tip.title and (tip.text or tip.draw) for tip in tips), kind
    assert driver.tip("book-spell:shubba:sets-possession").house
