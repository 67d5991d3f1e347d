"""Prologues, epilogues and feats."""

import pytest
import yaml

import game
from game import library
from game.content.data_folders import shipped

LESSON = yaml.safe_load((shipped("scenarios") / "tutorials" / "conan-heroes.yaml").read_text())
FEAT = {"name": "Regicide", "text": "Kill the Captain.", "if": {"killed": "captain"}}
EPILOGUES = {
    "heroes": "Away.",
    "overlord": [{"if": {"dead": "yogah"}, "text": "Slain."}, "Foiled."],
    "out-of-time": "Dawn.",
}


@pytest.fixture
def written(tmp_path):
    def write(**keys):
        path = tmp_path / "tale.yaml"
        path.write_text(yaml.safe_dump(LESSON | keys, sort_keys=False))
        return path

    return write


def ending(played):
    return played.rules.ending(played.state)


def flee(played):
    played.play("stance yogah aggressive")
    played.play("flee yogah")


def die(played):
    played.edit("set yogah life 0")


def dawdle(played):
    while not played.outcome:
        played.play("end" if "end" in played.legal() else played.legal()[0])


@pytest.mark.parametrize(("end", "told"), [(flee, "Foiled."), (die, "Slain."), (dawdle, "Dawn.")])
def test_each_ending_has_its_epilogue(written, end, told):
    played = game.new(written(epilogues=EPILOGUES), seed=0)
    assert ending(played).epilogue == ""
    end(played)
    assert ending(played).epilogue == told


def test_running_out_of_time_falls_back_on_the_winners_epilogue(written):
    played = game.new(written(epilogues={"overlord": "Foiled."}), seed=0)
    dawdle(played)
    assert ending(played).epilogue == "Foiled."


@pytest.mark.parametrize(
    ("winner", "kills", "done"),
    [("heroes", True, True), ("heroes", False, False), ("overlord", True, False)],
)
def test_a_feat_takes_both_the_win_and_its_condition(written, winner, kills, done):
    played = game.new(written(feat=FEAT, victory={winner: {"fled": "yogah"}}), seed=0)
    if kills:
        played.edit("set captain life 0")
    flee(played)
    assert ending(played).feat_done is done


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"feat": FEAT | {"if": {"kiled": "captain"}}}, 'did you mean "killed"'),
        ({"feat": {"name": "Regicide", "text": "Kill him."}}, '"if" is missing'),
        ({"epilogues": {"heros": "Away."}}, 'did you mean "heroes"'),
        ({"epilogues": {"heroes": ["Away.", "Gone."]}}, "never told"),
        ({"music": "jazz"}, '"village"'),
    ],
)
def test_a_slip_in_the_story_is_named_with_its_line(written, keys, words):
    [problem] = library.check(written(**keys)).problems
    assert words in problem.message
    assert problem.line


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"feat": FEAT | {"if": {"turn": 9}}}, "can never hold"),
        ({"leads-to": "yaras-trip"}, 'did you mean "yaras-trap"'),
        ({"feat": FEAT | {"if": {"killed": "captin"}}}, 'did you mean "captain"'),
        ({"epilogues": {"heroes": {"if": {"stands": 99}, "text": "Away."}}}, 'no area "99"'),
    ],
)
def test_a_part_that_can_never_be_told_is_warned_of(written, keys, words):
    [warning] = library.check(written(**keys)).warnings
    assert words in warning.message
    assert warning.line


def test_a_change_that_takes_away_what_a_feat_names_takes_the_feat_too(written):
    river = [{"unit": "thak", "at": [13]}]
    played = game.new(written(feat=FEAT), changes={"overlord.river": river})
    assert played.rules.about.story.feat is None


@pytest.mark.parametrize(
    "name", [each.name for each in library.catalogue() if each.game == "conan" and each.shipped]
)
def test_every_shipped_scenario_has_its_story(name):
    scenario = library.open_source(name).scenario
    is_lesson = name.startswith("conan-")
    assert {"heroes", "overlord"} <= set(scenario["epilogues"])
    assert is_lesson or {"prologue", "feat"} <= set(scenario)


@pytest.mark.parametrize("has_heart", [True, False])
def test_the_demons_heart_can_be_carried_off(has_heart):
    loot = ["sacred-treasure"] * (2 if has_heart else 3)
    played = game.new("lion-among-panthers", 0, {"heroes.0.carries": loot, "exits": [9]})
    for edit in ("place amra 9", "set demon life 0"):
        played.edit(edit)
    take = ["take amra heart-of-ahriman"] * has_heart
    for command in ("stance amra aggressive", "stance balthus cautious", *take, "flee amra"):
        played.play(command)
    assert played.outcome.winner == "heroes" and ending(played).feat_done is has_heart
