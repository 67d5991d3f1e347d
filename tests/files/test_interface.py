"""The public interface. What is pinned here was released: add to it, but never take away."""

import doctest
import inspect
import json
import re
import subprocess
import sys
from dataclasses import fields

import pytest

import game
from game.core import events
from tests.files.conftest import ROOT

MANUAL = ROOT / "docs" / "python.md"

NAMES = "Command ContentError Event Game IllegalCommand Outcome Problem ReplayMismatch bot load new"
CALLS = {
    game.new: "name_or_path seed=None changes=None layout=None",
    game.load: "path",
    game.bot: "name seed=0",
    game.Game.play: "self command",
    game.Game.view: "self seat",
    game.Game.rig: "self faces",
    game.Game.save: "self path",
    game.Event.visible_to: "self seat",
    game.Outcome: "winner reason",
    game.Problem: "file line message trail=()",
}
GAME = "can_redo can_undo copy history legal outcome play redo rig save seat seed undo verify view"
GAME_INTERNALS = (
    "edit opening replay resumed rules source state at repeat step_count last_steps reshuffle"
)
EVENTS = {
    "TurnBegan": "turn seat",
    "Moved": "model origin area via",
    "Appeared": "model area",
    "Attacked": "model target kind means",
    "Rolled": "model purpose dice faces",
    "Rerolled": "model index die before face free",
    "Damaged": "model area amount by",
    "Died": "model area by",
    "Ended": "winner reason",
}
VIEWS = {
    "yaras-trap": {
        "": "turn turns seat outcome river overlord models chests counters",
        "overlord": "reserve fatigue",
        "models.thak": "area life",
        "models.yogah": "area life reserve fatigue wound carries",
    },
    "drowned-manor": {"": "turn seat outcome phase doom insight agents enemies"},
}
BATCH = "-n --games --heroes --overlord --seed --jobs"
OPTIONS = {
    "play": "--heroes --overlord --seed",
    "list": "--json",
    "new": "",
    "check": "--json",
    "board": "--json --png",
    "odds": "--against --scenario --json",
    "replay": "--verify",
    "simulate": f"{BATCH} --set --scheduler --report --csv --json",
    "tune": f"{BATCH} --set --scheduler --vary --target --side --json",
    "lab": BATCH,
}


def lacking(names, present):
    return set(names.split()) - set(present)


def test_importing_and_listing_print_nothing_and_load_nothing_heavy():
    script = (
        "import sys, game.library\n"
        "game.library.catalogue()\n"
        "heavy = {'pygame', 'shapely', 'numpy', 'pydantic', 'game.conan', 'game.hellboy'}\n"
        "assert not heavy & sys.modules.keys(), heavy & sys.modules.keys()\n"
        "game.new('yaras-trap')\n"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_the_manuals_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = MANUAL.read_text(encoding="utf-8").replace("```", "")
    example = doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, str(MANUAL), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example)
    assert (failed, attempted > 0) == (0, True)


def test_the_public_names_are_exactly_these():
    assert game.__all__ == NAMES.split()
    members = {name for name in dir(game.Game) if not name.startswith("_")}
    assert members == {*GAME.split(), *GAME_INTERNALS.split()}


@pytest.mark.parametrize("call", CALLS)
def test_arguments_keep_their_names_order_and_defaults(call):
    parameters = inspect.signature(call).parameters.values()
    assert " ".join(str(p.replace(annotation=p.empty)) for p in parameters) == CALLS[call]


def test_events_keep_their_fields():
    for name, expected in EVENTS.items():
        assert not lacking(expected, [field.name for field in fields(getattr(events, name))])


@pytest.mark.parametrize("scenario", VIEWS)
def test_views_keep_their_keys(scenario):
    view = json.loads(json.dumps(game.new(scenario, seed=1).view("heroes")))
    for path, keys in VIEWS[scenario].items():
        part = view
        for step in filter(None, path.split(".")):
            part = part[step]
        assert not lacking(keys, part)


@pytest.mark.parametrize("command", OPTIONS)
def test_commands_keep_their_options(yogah, command):
    assert not lacking(OPTIONS[command], re.findall(r"-[\w-]+", yogah(command, "--help")[1]))


def test_json_output_keeps_its_keys(yogah):
    def printed(*arguments):
        return json.loads(yogah(*arguments, "--json")[1])

    (report,) = printed("check", "lost.yaml")
    area = printed("board", "village")["areas"]["1"]
    batch = printed("simulate", "yaras-trap", "-n", 1, "--jobs", 1, "--heroes", "random")
    assert not lacking("name game title", printed("list")[0])
    assert not lacking("file problems warnings", report)
    assert not lacking("file line message", report["problems"][0])
    assert not lacking("kind level capacity centre sees borders", area)
    assert not lacking("damage mean", printed("odds", "y"))
    assert not lacking("heroes overlord nobody", batch["wins"])
    assert batch["games"] == 1


def test_the_manual_covers_every_public_name():
    text = MANUAL.read_text(encoding="utf-8")
    assert [
        name for name in [*game.__all__, *GAME.split(), *EVENTS] if f"`{name}" not in text
    ] == []


def test_games_without_a_seed_differ():
    assert len({game.new("yaras-trap").seed for _ in range(5)}) > 1
