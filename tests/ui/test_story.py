"""Beats, the ending, and the record as a player meets them."""

import pygame
import pytest

from game import library
from game.content.scenarios import find_scenario
from game.record import Medal, read_record
from game.ui import navigation, saving
from game.ui.play import keeping
from game.ui.play.story.turning_points import TurningPoints
from game.ui.portraits import cast_of
from game.ui.screens.game_over import GameOverDialog
from game.ui.screens.game_statistics import Summary
from game.ui.screens.prologue import Prologue
from game.ui.settings import Settings
from game.ui.sound import Speaker, music_of

ALONE = {"heroes": "human", "overlord": "novice"}
CROWNED = {"heroes.yogah.carries": ["xuthals-crown"] * 2}


def cards(game, points, *commands):
    """Those of each command, or of each edit that starts with "set" or "place"."""
    shown = []
    for command in commands:
        events = (game.edit if command.startswith(("set", "place")) else game.play)(command)
        shown += [*map(points.of, events), points.after_command()]
    return [card for card in shown if card]


def test_a_find_has_one_card_which_tells_what_it_does_for_the_objective():
    game = library.new("conan-heroes", 1, {"heroes.yogah.at": 21})
    points = TurningPoints(game)
    game.rig([1, 1])
    [card] = cards(game, points, "stance yogah aggressive", "unlock yogah gems=2", "accept")
    assert (card.heading, card.item) == ("A find", "stygian-artifact")
    assert "Find" in card.progress
    fumbling = [f"{verb} yogah stygian-artifact" for verb in ("take", "drop", "take")]
    assert cards(game, points, *fumbling) == []


def test_leaders_and_heroes_fall_with_a_card_and_minions_without():
    game = library.new("yogahs-rebirth", 1)
    deaths = [f"set {model} life 0" for model in ("hyenas-1", "afari", "shubba", "conan")]
    afari, shubba, conan = cards(game, TurningPoints(game), *deaths)
    assert (afari.heading, afari.progress) == ("A leader falls", "")
    assert (shubba.progress, conan.heading) == ("Kill Shubba", "A friend falls")


def test_the_last_turn_is_marked_once_and_so_is_an_escape():
    game = library.new("yaras-trap", 1, {"turns": 2})
    turn = ["stance yogah aggressive", "end", "end"]
    shown = cards(game, TurningPoints(game), *turn, "stance yogah aggressive", "flee yogah")
    assert [card.heading for card in shown] == ["The last turn", "An escape"]


@pytest.fixture
def duel(driver):
    """Yogah is about to strike the Captain."""
    game = library.new("conan-heroes", 1, {"heroes.yogah.at": 13})
    game.play("stance yogah aggressive")
    game.rig([0, 2, 1])
    return driver.play(game)


@pytest.mark.parametrize("calm", [False, True])
def test_the_camera_stays_close_for_a_fight_unless_motion_is_reduced(driver, duel, calm):
    driver.app.configure(reduced_motion=calm)
    duel.play("melee yogah captain gems=2 with=halberd")
    driver.step(0.2)
    driver.settle()
    assert "accept" in duel.session.game.legal()
    assert duel.board.zoom == (0 if calm else 1)
    for model in ("yogah", "captain"):
        driver.position(f"token:{model}")
    while "accept" in duel.session.game.legal():
        duel.play("accept")
        driver.settle()
    assert duel.board.zoom == 0


def test_a_key_skips_a_card_and_answers_nothing(driver, duel, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        "game.ui.play.story.beats.draw_card", lambda _, card, *__: drawn.append(card)
    )
    duel.edit("set captain life 0")
    while not drawn:
        assert duel.animator.playing
        driver.step(0.3)
    steps = len(duel.session.game.history)
    for _ in range(2):
        driver.key("e", settle=False)
    assert not duel.animator.playing
    driver.settle()
    assert (driver.scene, len(duel.session.game.history)) == (duel, steps)


def begin(driver):
    """Yara's Trap, one step from the win."""
    driver.menu()
    navigation.begin(driver.app, "yaras-trap", library.new("yaras-trap", 1, CROWNED), ALONE)
    driver.settle()
    while "begin" in driver.names():
        driver.click("begin")


def win(driver):
    driver.scene.play("flee yogah")
    driver.settle()
    assert isinstance(driver.scene, GameOverDialog)
    return driver.scene


def test_a_win_is_told_earns_a_medal_and_leads_on(driver):
    begin(driver)
    ending = win(driver)
    assert "Heart of the Elephant" in ending.epilogue[0]
    assert ending.fresh == {Medal.WIN}
    driver.click("next")
    assert isinstance(driver.scene, Prologue)
    assert driver.scene.about.title == "Yogah's Rebirth"
    driver.app.home()
    navigation.open_save(driver.app, saving.newest_first(saving.autosaves_folder())[0][1])
    driver.settle()
    assert driver.scene.earned == {Medal.WIN}
    assert len(read_record().results) == 1
    navigation.choose_scenario(driver.app)
    driver.settle()
    for name in ("scenario:yaras-trap", "record"):
        driver.click(name)
    assert [row[1:] for row in driver.scene.rows] == [("Heroes", "Novice", "1 of 1", "—")]


def test_a_hint_counts_apart_even_after_saving_and_loading(driver):
    begin(driver)
    driver.scene.session.aids.add("hint")
    driver.app.home()
    driver.settle()
    driver.click("continue")
    ending = win(driver)
    assert (ending.result.aids, ending.earned) == (("hint",), set())


def test_a_hint_counts_even_in_a_save_from_before_it(driver, tmp_path):
    begin(driver)
    keeping.save(driver.scene.session, earlier := tmp_path / "earlier.json")
    driver.scene.session.aids.add("hint")
    navigation.open_save(driver.app, earlier)
    driver.settle()
    assert win(driver).result.aids == ("hint",)


def test_the_review_is_offered_by_the_ending_and_by_a_save(driver, monkeypatch):
    opened = []
    monkeypatch.setattr(navigation, "review", lambda _, game, players: opened.append(players))
    begin(driver)
    win(driver)
    for name in ("review", "leave", "load"):
        driver.click(name)
    driver.click(*driver.names("review:"))
    assert opened == [ALONE, ALONE]


def test_playing_on_from_a_position_is_a_retry(driver):
    game = library.new("yaras-trap", 1, CROWNED)
    game.play("stance yogah aggressive")
    driver.play(game, overlord="novice")
    assert win(driver).result.aids == ("retry",)


def test_a_copy_of_a_shipped_scenario_counts_apart(tmp_path):
    copy = tmp_path / "yaras-trap.yaml"
    copy.write_bytes(find_scenario("yaras-trap").read_bytes())
    source = library.open_source("yaras-trap")
    assert saving.first_aids(str(copy), source) == {"edited"}
    assert saving.first_aids("yaras-trap", source) == set()


def test_a_heros_own_fall_is_not_the_overlords_doing_and_the_dead_are_no_victors():
    game = library.new(
        "conan-party", 1, {"heroes.shevatas.wounds": 8, "heroes.shevatas.fatigue": 0}
    )
    game.rig([3])
    commands = [
        "stance shevatas aggressive",
        "stance conan aggressive",
        "move shevatas 16",
        "accept",
    ]
    turn = Summary(game, [*map(game.play, commands)], lambda _: True).turns[1]
    assert str(turn["heroes"]) == "Took 2 damage by mishap, lost Shevatas"
    assert str(turn["overlord"]) == "—"
    assert [piece.id for piece in cast_of(game, "heroes", living=True)] == ["conan"]


def test_the_menu_deals_a_layout_and_the_briefing_changes_it(driver, monkeypatch):
    first, *_, last = library.layouts("yaras-trap")
    monkeypatch.setattr(library, "dealt", lambda layouts: layouts[-1])
    driver.menu()
    for name in ("new", "begin", "begin"):
        driver.click(name)
    assert driver.scene.scene.session.game.source.layout == last.name
    driver.click(f"layout:{first.name}")
    driver.click("begin")
    assert driver.scene.session.game.source.layout == first.name


def test_only_a_first_visit_points_to_the_tutorial(driver):
    assert driver.menu().is_first_visit
    driver.app.configure(scenario="yaras-trap")
    assert not driver.menu().is_first_visit


def test_music_goes_by_the_map_unless_the_scenario_chooses():
    assert music_of(library.new("yogahs-rebirth")) == "fort"
    assert music_of(library.new("yaras-trap", changes={"music": "title"})) == "title"


def test_one_piece_fades_into_the_next_and_silence_stops_it():
    speaker, heard = Speaker(), []
    for piece, volume in (("title", 0.5), ("fort", 0.5), ("none", 0.5), ("fort", 1), ("fort", 0)):
        for _ in range(4):
            speaker.keep_playing(piece, volume, 0.5)
        heard.append(pygame.mixer.music.get_busy() and pygame.mixer.music.get_volume())
    assert heard == [0.5, 0.5, False, 1, False]


def test_whoever_had_turned_the_sound_off_gets_no_music_unasked():
    assert Settings(volume=0).music_volume == 0 < Settings().music_volume
    assert Settings(volume=0, music=0.3).music_volume == 0.3
