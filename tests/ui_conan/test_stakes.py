"""The table says what is at stake before each click, and guards against slips."""

import pygame
import pytest

from game import library
from game.conan.queries.decision import TileChoice, UnitActions, decision
from game.conan.queries.hero_threats import hero_threats
from game.ui.kit import Box, game_pieces
from game.ui.kit.canvas import Canvas

CROWN = "xuthals-crown"
OVERLORD = ["end"]


def tired(hero):
    return f"set {hero} fatigue 5", f"set {hero} reserve 0"


@pytest.fixture
def words(driver, monkeypatch):
    """Call it for all the text of a fresh frame."""
    seen, text = [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda ui, said, *a, **k: seen.append(said) or text(ui, said, *a, **k)
    )

    def words():
        seen.clear()
        driver.ui.inputs += 1
        driver.app.draw()
        return " ".join(seen)

    return words


def test_the_checklist_and_a_badge_follow_a_prize(driver, arena, words, monkeypatch):
    goal = {"all": [{"dead": "spider"}, {"fled": {"hero": "conan", "with": ["javelin"]}}]}
    table = arena("set spider life 0", changes={"victory.heroes": goal})
    assert "Kill Spider" in words() and "Pick up Javelin" in words()
    driver.click("token:item/15/javelin")
    assert table.objectives[0].met
    assert [done for _, done in table.objectives[1].milestones] == [True, True]
    pictures, picture = [], Canvas.picture

    def spy(ui, name, box, *args, **kwargs):
        pictures.append((name, box))
        return picture(ui, name, box, *args, **kwargs)

    monkeypatch.setattr(Canvas, "picture", spy)
    driver.app.draw()
    conan = table.context.board.token_box("conan")
    assert any(name == "cards/javelin" and box.touches(conan) for name, box in pictures)


def test_the_odds_on_the_board_say_when_a_guard_could_lower_them(driver, arena, words):
    for reserve, is_said in ((7, True), (0, False)):
        arena(changes={"overlord.reserve": reserve})
        driver.hover("token:blue-guards-1")
        assert "to kill with" in words()
        assert (", if unguarded" in words()) == is_said


def test_a_die_that_rerolls_for_free_is_explained(driver, arena, words):
    blow = "melee conan blue-guards-1 gems=1 with=sword"
    arena(then=[blow], dice=[0, 2], changes={"heroes.0.carries": ["sword"]})
    assert "for free if it has a star" in words()


def test_a_winning_flight_says_so_and_is_not_questioned(driver, arena, words):
    table = arena("place conan 25", "place hyenas 3", changes={"heroes.0.carries": [CROWN]})
    driver.hover("token:exit/25")
    assert "This wins" in words()
    driver.click("token:exit/25")
    assert table.context.game.outcome.winner == "heroes"


def test_a_side_that_is_about_to_win_is_announced(driver, arena, words, monkeypatch):
    def warnings(*edits, **setting):
        scene = arena(*edits, **setting).context.scene
        for _ in range(4):
            scene.update(0)
        return words()

    monkeypatch.setattr("game.review.outlook.TRIALS", 0)  # Luck has a test of its own.
    driver.app.bot_worker.searches_unasked = True
    near, crowned = ("place conan 25", "place hyenas 3"), {"heroes.0.carries": [CROWN]}
    assert "Heroes can win in this turn" in warnings(*near, changes=crowned)
    assert "Heroes could win next turn" in warnings(*near, changes=crowned, then=OVERLORD)
    assert driver.names("warning:") == ["warning:heroes"]


def test_a_hint_takes_room_from_the_objectives_and_covers_nothing(driver, arena):
    arena()
    driver.key("h")
    hint = driver.spot("note").box
    assert not any(hint.touches(driver.spot(name).box) for name in ("objectives", "book"))


def test_a_roll_that_answers_nothing_has_the_tray_to_itself(driver, arena):
    blow = ["melee conan blue-guards-1 gems=1", *["accept"] * 3, "unlock conan gems=1"]
    table = arena(then=blow, dice=[3, 0])
    assert [roll.event.purpose for roll in table.context.tray.rolls] == ["chest"]


def test_the_banner_follows_the_turn_that_is_shown(driver, arena, words):
    scene = arena().context.scene
    scene.reseat("overlord", "novice")
    driver.settle()
    scene.play("end")
    while scene.log.side != "overlord":
        scene.update(0.05)
    assert scene.animator.playing and "Overlord The novice bot is playing" in words()


def test_a_gift_that_cannot_be_made_is_greyed_with_the_reason(driver, arena):
    arena(changes={"items.battle-axe.load": 9, "heroes.0.carries": ["battle-axe"]})
    driver.click("card:battle-axe")
    assert "Hadrathus" in driver.spot("do:give conan hadrathus battle-axe").refusal
    assert driver.spot("do:give conan belit battle-axe").refusal


def test_an_exit_that_can_be_reached_but_not_afforded_says_so(driver, arena, words):
    arena(*tired("conan"), "place conan 27", "place hyenas 3", changes={"exits": [25, 15]})
    assert driver.tip("token:exit/25").title.startswith("Flee")
    assert "This only walks there" in driver.tip("token:exit/15").text
    driver.hover("token:exit/15")
    assert "Only walks there" in words()


def test_a_second_click_on_a_place_in_the_river_plays_no_second_tile(driver, arena):
    table = arena(then=OVERLORD)
    place = driver.position("tile:blue-guards")
    driver.click_at(place)
    for _ in range(40):
        driver.step(0.05)
    steps = len(table.context.game.history)
    driver.click_at(place)
    assert "River has moved" in driver.scene.text
    driver.click_at(place)
    assert driver.scene is table.context.scene and len(table.context.game.history) == steps


def test_a_reroll_gives_the_total_needed_and_its_chance(driver, arena, words):
    blow = "melee belit blue-guards-1 gems=1 with=sword"
    table = arena("place belit 15", "set overlord reserve 0", then=[blow], dice=[1, 0])
    assert "Needs 3 to kill" in words()
    faces = table.state.defs.dice[decision(table.state).dice[0]].faces
    driver.hover("die:1")
    assert f"{sum(face >= 3 for face in faces) / 6:.0%} with this die" in words()


def test_the_tray_shows_the_whole_sum(driver, arena):
    rule = {"rules": [{"name": "Keen eye", "modify": {"pierce": 1}, "who": "conan"}]}
    table = arena(then=["melee conan blue-guards-1 gems=2"], dice=[3, 0], changes=rule)
    lines = ("Attack 1 = 3 rolled − 2 unarmed", "Defence 1 = 2 armor − 1 Keen eye")
    attack, defence = table.context.tray.rolls[-1].sum
    assert attack == lines[0] and defence.startswith(lines[1])
    driver.key("return")
    assert table.context.tray.rolls[-1].sum == lines


def test_an_enemy_beyond_a_door_has_a_route_and_odds(driver, arena, words):
    game = library.new("yogahs-rebirth", 1)
    for hero in game.state.defs.heroes:
        game.play(f"stance {hero} aggressive")
    game.edit("place conan 21")
    game.edit("place shubba 27")
    driver.play(game)
    driver.hover("token:shubba")
    assert "Walks first" in words() and "% to" in words()
    driver.click("token:shubba")
    assert game.state.models["conan"].area == "27"
    assert any(step.command.startswith("melee conan shubba") for step in game.history)


def test_an_activation_ends_once_its_models_have_attacked(driver, arena):
    blow = ["end", "activate 1", "melee blue-guards-1 conan", "accept", "accept"]
    table = arena("set blue-guards-2 life 0", "place hadrathus 3", then=blow, dice=[2, 0])
    assert isinstance(decision(table.state), TileChoice)
    driver.app.flip("conan-end-spent", False)
    table = arena("set blue-guards-2 life 0", "place hadrathus 3", then=blow, dice=[2, 0])
    assert isinstance(decision(table.state), UnitActions)


def test_a_gift_is_logged_as_one(arena):
    table = arena(then=["give conan hadrathus life-potion"])
    assert table.context.scene.log.lines[-1].text == "Conan gives Life Potion to Hadrathus."


def test_the_stance_prompt_shows_a_living_hero_and_keeps_its_rows(driver, arena):
    changes = {"victory.overlord": {"heroes-left": 0}}
    table = arena("set conan life 0", *tired("hadrathus"), *tired("belit"),
                  then=["end", "end"], changes=changes)  # fmt: skip
    assert table.context.viewed == "hadrathus" and "face:conan" not in driver.names()
    place = driver.spot("do:stance belit cautious").box
    driver.click("do:stance hadrathus cautious")
    assert driver.spot("do:stance belit cautious").box == place


def test_the_dice_differ_without_their_colours(driver):
    def outline(die):
        canvas = Canvas(pygame.Surface((100, 100)), 1)
        game_pieces.die(canvas, Box(0, 0, 100, 100), die)
        grey = pygame.transform.grayscale(canvas.surface)
        row = [grey.get_at((x, 50)).r for x in range(14, 86, 3)]
        ground = grey.get_at((50, 20)).r
        marks = "".join("#" if abs(shade - ground) > 70 else " " for shade in row)
        return len(marks.split())

    assert [outline(die) for die in "yor"] == [1, 2, 3]


def test_a_spell_shows_what_rules_make_of_its_cost_and_its_victims(driver, arena, words):
    rules = [
        {"name": "Ley line", "modify": {"spell-cost": -1}, "who": "hadrathus"},
        {"name": "Cover", "modify": {"armor": 1}, "who": "spider"},
    ]
    table = arena(changes={"rules": rules})
    driver.click("hero:hadrathus")
    cost = table.state.defs.spells["lightning-storm"].cost - 1
    assert f"Lightning Storm {cost}" in words()
    assert "Ley line" in driver.tip("spell:hadrathus:lightning-storm").note
    driver.click("spell:hadrathus:lightning-storm")
    assert "Spider, Cover" in driver.tip("area:16").text


def test_a_door_is_broken_and_not_killed(driver, arena, words):
    arena("place conan 25", changes={"doors.gate.life": 1, "doors.gate.difficulty": 0})
    driver.click("door:gate", button=3)
    assert "to break" in words() and "to kill" not in words()


def test_the_overlord_sees_what_the_heroes_could_do(driver, arena, words):
    table = arena("place shubba 3", "place spider 16", then=OVERLORD)
    found = {each.target: each for each in hero_threats(table.context.rules, table.state).found}
    assert found["blue-guards-1"].death > 0.9 and found["spider"].wounds > 1
    driver.key("t")
    assert "Threats to your models" in words()
    assert set(driver.names("threat:")) == {f"threat:{key}" for key in found}
    spent = [edit for hero in table.state.defs.heroes for edit in tired(hero)]
    table = arena("place shubba 3", *spent, then=OVERLORD)
    assert "shubba" not in [e.target for e in hero_threats(table.context.rules, table.state).found]
