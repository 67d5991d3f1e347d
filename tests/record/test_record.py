"""The record: what counts, medals, suggestions, and a file that survives."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

import game
from game import library
from game.record import Medal, Result, add_result, medals, read_record, result_of, suggest, tallies

ALONE = {"heroes": "human", "overlord": "master"}
FEAT = {"name": "Swift", "text": "Win at once.", "if": {"turn": 1}}
WIN = Result("a", "yaras-trap", "standard", 1, "heroes", "veteran", True)
LOSS = replace(WIN, won=False)


def escape(seed=1, edit=False):
    changes = {"victory": {"heroes": {"fled": "yogah"}}, "feat": FEAT}
    played = game.new("conan-heroes", seed, changes)
    if edit:
        played.edit("set captain life 1")
    played.play("stance yogah aggressive")
    played.play("flee yogah")
    return played


def numbered(count, start=0):
    return [replace(WIN, id=str(n), seed=n) for n in range(start, start + count)]


def earned(played, players=ALONE, aids=()):
    return medals([result_of(played, players, aids)], "conan-heroes")


def test_medals_are_for_a_win_the_master_and_the_feat():
    assert earned(escape()) == set(Medal)
    assert earned(escape(), ALONE | {"overlord": "veteran"}) == {Medal.WIN, Medal.FEAT}
    assert earned(escape(), {"heroes": "master", "overlord": "human"}) == set()


def test_help_and_hotseat_earn_no_medal():
    assert earned(escape(), aids={"hint"}) == set()
    assert earned(escape(edit=True)) == set()
    assert earned(escape(), ALONE | {"overlord": "human"}) == set()


def test_only_a_finished_game_with_a_person_in_it_has_a_result():
    assert result_of(game.new("conan-heroes"), ALONE, ()) is None
    assert result_of(escape(), ALONE | {"heroes": "novice"}, ()) is None


def test_a_game_counts_once_and_the_same_dice_again_are_a_retry(tmp_path):
    escape().save(tmp_path / "won.json")
    for played in (escape(), game.load(tmp_path / "won.json"), escape(edit=True), escape(2)):
        add_result(result_of(played, ALONE, ()))
    assert [each.aids for each in read_record().results] == [(), ("retry", "sandbox"), ()]


def test_the_first_formats_record_opens(home):
    shutil.copy(Path(__file__).with_name("record-1.jsonl"), home / "record.jsonl")
    results, trouble = read_record()
    assert trouble is None
    assert medals(results, "yaras-trap") == {Medal.WIN, Medal.FEAT}
    figures = {
        heading: (tally.won, tally.played, tally.aided_won, tally.aided_played)
        for heading, tally in tallies(results, "yaras-trap").items()
    }
    assert figures == {
        ("standard", "heroes", "veteran"): (1, 2, 0, 0),
        ("standard", "overlord", "master"): (0, 0, 1, 1),
    }


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:-40],
        lambda data: bytes(len(data)),
        lambda data: data.replace(b"true", b'"yes"', 1),
        lambda data: b"[" * 9999,
    ],
)
def test_a_damaged_record_is_mended_from_its_spare_and_kept(home, spoil):
    for result in numbered(3):
        add_result(result)
    path = home / "record.jsonl"
    path.write_bytes(damaged := spoil(path.read_bytes()))
    results, trouble = read_record()
    assert (list(results), "damaged" in trouble) == (numbered(3), True)
    add_result(*numbered(1, 3))
    assert read_record() == (tuple(numbered(4)), None)
    assert (home / "record.damaged-1.jsonl").read_bytes() == damaged


def test_a_record_saved_by_notepad_or_a_newer_version_loses_nothing(home):
    add_result(WIN)
    path, newer = home / "record.jsonl", json.dumps({"version": 2, "stars": 5}).encode()
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n") + newer)
    add_result(*numbered(1, 5))
    assert read_record() == ((WIN, *numbered(1, 5)), None)
    assert newer in path.read_bytes()


def test_copies_that_write_at_once_keep_each_others_games():
    with ThreadPoolExecutor(4) as copies:
        list(copies.map(add_result, numbered(8)))
    assert set(read_record().results) == set(numbered(8))


@pytest.fixture(scope="module")
def shelf():
    listings = {listing.name: listing for listing in library.catalogue()}
    first = replace(listings["yaras-trap"], leads_to="yogahs-rebirth", feat="Swift")
    return [first, listings["cursed-mirrors"], listings["yogahs-rebirth"]]


@pytest.mark.parametrize(
    ("results", "scenario", "opponent"),
    [
        ([], "yaras-trap", "novice"),
        ([WIN], "yogahs-rebirth", "veteran"),
        ([replace(WIN, side="overlord")], "cursed-mirrors", "veteran"),
        ([LOSS], "yaras-trap", "veteran"),
        ([LOSS, LOSS], "yaras-trap", "novice"),
    ],
)
def test_the_suggestion_follows_from_the_last_game(shelf, results, scenario, opponent):
    found = suggest(results, shelf)
    assert (found.scenario.name, found.opponent) == (scenario, opponent)


def test_a_new_scenario_is_suggested_from_the_game_that_was_played_last():
    hut = replace(WIN, scenario="hut-on-hens-legs", difficulty="normal")
    assert suggest([hut], library.catalogue()).scenario.name == "drowned-manor"


def test_following_the_suggestions_earns_everything(shelf):
    results = []
    while found := suggest(results, shelf):
        name, hardest = found.scenario.name, found.opponent == "master"
        feat, layout = "feat" in found.reason, found.layout or ""
        results.append(Result("", name, layout, 0, found.side, found.opponent, True, hardest, feat))
        assert len(results) < 40
    assert medals(results, "yaras-trap") == set(Medal)
    assert {each.side for each in results} == {"heroes", "overlord"}
