"""Cases that designers write: from the starter, without a boss, and from the first release."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from PIL import Image

import game
from docs import write_hellboy_keys
from game import library
from game.content.pictures import Gallery
from tests.hellboy.support import random_steps

ROOT = Path(__file__).parents[2]
VIGIL = """
game: hellboy
title: Vigil
map: drowned-manor
team: [hellboy, abe]
start: porch
slots: {a: bog-whelp, b: marsh-wisp, c: fen-hound, d: drowned-butler}
doom: 12
counters: {deeds: 0}
"""
CANDLES = """
case: [{id: vigil, name: Vigil, goal: Light them., until: {counter: {deeds: 3}}}]
rules:
  - {action: light, who: agents, at: vestibule, skill: examine, difficulty: 4,
     do: {add: {deeds: 1}}}
"""
CULL = """
case: [{id: vigil, name: Vigil, goal: Cull them., do: {set-up: a, count: 2, at: jetty}}]
rules:
  - when: {dies: a, by: agents}
    do: [{add: {deeds: 1}}, {win: They are gone., if: {counter: {deeds: 2}}}]
"""


def written(tmp_path, text):
    path = tmp_path / "case.yaml"
    path.write_text(VIGIL + text)
    return path


def played_out(path):
    g, bot = game.new(path, seed=1), game.bot("veteran", seed=1)
    while not g.outcome:
        g.play(bot.choose(g))
    return g


def test_the_starter_checks_clean_fits_its_schema_and_can_be_won(tmp_path):
    case, *_, schema = library.write_starter(tmp_path, "hellboy")
    assert library.check(case) == library.Report()
    jsonschema.Draft7Validator(json.loads(schema.read_text())).validate(
        yaml.safe_load(case.read_text())
    )
    assert played_out(case).outcome.winner == "heroes"


@pytest.mark.parametrize("text", [CANDLES, CULL], ids=["an action", "kills"])
def test_the_bots_win_a_case_that_has_no_boss(tmp_path, text):
    assert library.check(written(tmp_path, text)) == library.Report()
    g = played_out(written(tmp_path, text))
    assert g.outcome.winner == "heroes"
    assert [objective.met for objective in g.rules.objectives(g.state)] == [True]


def test_with_no_boss_doom_loses_the_case(tmp_path):
    g = game.new(written(tmp_path, CANDLES), seed=1)
    g.edit("set case doom 12")
    assert g.outcome.winner == "overlord"


def test_a_case_that_nothing_wins_is_warned_of(tmp_path):
    report = library.check(written(tmp_path, "case: [{id: a, name: A, goal: Wait.}]"))
    assert "nothing wins this case" in report.warnings[0].message


def test_a_save_in_the_middle_of_an_actions_test_goes_on(tmp_path):
    g = game.new(written(tmp_path, CANDLES.replace("vestibule", "porch")), seed=1)
    g.play("act abe light")
    g.save(tmp_path / "save.json")
    again = game.load(tmp_path / "save.json")
    assert again.play("roll") == g.play("roll")


def test_a_case_has_pictures_of_its_own(tmp_path):
    Image.new("RGB", (8, 8)).save(tmp_path / "mine.png")
    text = CANDLES.replace("id: vigil,", "id: vigil, art: mine.png,")
    text += "minions: {fen-hound: {art: mine.png}}\npoints: {p: {name: P, at: nave, art: croaking}}"
    gallery = Gallery(library.open_source(written(tmp_path, text)))
    found = [
        gallery.find(name).file.name for name in ("cards/vigil", "emblems/fen-hound", "cards/p")
    ]
    assert found == ["mine.png", "mine.png", "croaking.jpg"]


def test_an_item_of_ones_own_is_not_mixed_with_one_that_was_shipped_later(tmp_path):
    own = "items: {sledgehammer: {name: Maul, upgrades: {fight: 1}}}"
    item = game.new(written(tmp_path, CANDLES + own)).state.defs.parts.items["sledgehammer"]
    assert (item.name, item.rules, item.cost) == ("Maul", (), None)


@pytest.mark.parametrize("name", ["every-effect", "long-night"])
def test_a_case_from_the_first_release_plays_with_todays_components(name):
    g = game.new(ROOT / "tests" / "playthroughs" / "scenarios" / f"{name}.yaml", seed=1)
    assert list(random_steps(g, 1))
    assert g.outcome


def test_the_page_of_keys_is_up_to_date():
    assert write_hellboy_keys.PAGE.read_text(encoding="utf-8") == write_hellboy_keys.page()
