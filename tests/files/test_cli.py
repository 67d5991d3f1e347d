"""The ``yogah`` command."""

import json
import os
import subprocess
import sys

import pytest

import game
from game.cli.dispatch import COMMANDS, main
from game.content.yaml_reader import read_yaml
from game.core.saves import write_save
from tests.files.conftest import ROOT, play_randomly


@pytest.fixture
def save(design):
    path = design.folder / "save.json"
    play_randomly(game.new(design.path, seed=2), 20).save(path)
    return path


@pytest.fixture
def launches(monkeypatch):
    """The arguments with which the window would have opened."""
    calls = []
    monkeypatch.setattr("game.ui.launch", lambda game=None, **more: calls.append((game, more)))
    return calls


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_listed_and_has_help(yogah, command):
    assert f"\n  {command} " in yogah("--help")[1]
    status, out, _ = yogah(command, "--help")
    assert status == 0
    assert out.startswith(f"usage: yogah {command}")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["lsit"], 'did you mean "list"?'),
        (["LIST"], 'did you mean "list"?'),
        (["yaras-trap"], 'did you mean "yogah play yaras-trap"?'),
        (["--json", "list"], '"yogah list --json"'),
        (["version"], 'did you mean "--version"?'),
        (["help", "lsit"], 'did you mean "list"?'),
        (["list", "--jsno"], 'did you mean "--json"?'),
        (["list", "--js"], 'there is no option "--js"'),
        (["play"], "SCENARIO"),
        (["play", "yaras", "trap"], "in quotes"),
        (["play", "yaras-trap.yaml"], 'did you mean "yaras-trap"?'),
        (["play", "yaras-trap", "--heroes", "vetran"], 'did you mean "veteran"?'),
        (["play", "drowned-manor", "--overlord", "human"], "leave out --overlord"),
        (["play", "yaras-trop"], 'did you mean "yaras-trap"?'),
        (["play", "lost.json"], "lost.json: there is no such file"),
        (["play", "yaras-trap", "--heroes", "wizard"], "veteran"),
        (["play", "yaras-trap", "--seed", "x"], "--seed"),
        (["board", "vilage"], 'did you mean "village"?'),
        (["board", "village", "--png", "village.tmx"], "ends in .png"),
        (["check", "lost.yaml"], "lost.yaml: there is no such file"),
        (["check", "lost.tmx"], "lost.tmx"),
        (["odds", "y q"], 'there is no die "q"'),
        (["odds", ""], "name the dice"),
        (["odds", "y", "--against", "-1"], "from 0 to 999"),
        (["odds", "y", "--against", "2.5"], "from 0 to 999"),
        (["odds", "y", "--against", "9" * 5000], "from 0 to 999"),
        (["odds", "y " * 500], "at most 30 dice"),
        (["odds", "99r"], "at most 30 dice, not 99"),
        (["replay", ".", "--verify"], "a folder"),
    ],
)
def test_bad_input_exits_2_and_says_why(yogah, arguments, words):
    status, _, errors = yogah(*arguments)
    assert status == 2
    assert words in errors


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["play", "map.tmx"], "map.tmx: this is a map, not a scenario; "),
        (["simulate", "save.json"], "save.json: this is a saved game, not a scenario; "),
        (["board", "scenario.yaml"], "scenario.yaml: this is a scenario, not a map; "),
        (["board", "save.json"], "save.json: this is a saved game, not a map; "),
        (["replay", "scenario.yaml"], "scenario.yaml: this is a scenario, not a saved game; "),
        (["check", ROOT / "sprites" / "icon.png"], "this is a picture, not a scenario; "),
        (["replay", "save"], 'save: there is no such file; did you mean "save.json"?'),
        (["check", "senario.yaml"], 'did you mean "scenario.yaml"?'),
        (["play", ".."], "a folder with no scenario.yaml"),
        (["new", "map.tmx/mine"], '"map.tmx" is a file, not a folder'),
        (["board", "map", "--png", "map.tmx/a.png"], '"map.tmx" is a file, not a folder'),
    ],
)
def test_a_mix_up_of_files_is_named(yogah, save, monkeypatch, arguments, words):
    monkeypatch.chdir(save.parent)
    status, _, errors = yogah(*arguments)
    assert status == 2
    assert words in errors


def test_a_save_opens_under_any_name(yogah, launches, save):
    assert yogah("play", save.rename(save.with_name("save.yaml")))[0] == 0
    assert len(launches[0][0].history) == 20


def test_a_scenario_may_be_written_as_json(yogah, design):
    path = design.folder / "generated.json"
    path.write_text(json.dumps(read_yaml(design.path).data), encoding="utf-8")
    assert yogah("check", path)[0] == 0


def test_check_takes_a_wildcard_for_all_of_a_designers_files(yogah, design):
    folder = design.folder.rename(design.folder.with_name("draft [2]"))
    status, out, _ = yogah("check", folder / "*", "--json")
    assert (status, len(json.loads(out))) == (0, 4)


def test_check_passes_over_whatever_else_lies_in_the_folder(yogah, design):
    others = {
        "README.md": b"# Mine\n\nNotes: to do: more\n",
        "desktop.ini": "[.ShellClassInfo]\r\nIconIndex=4\r\n".encode("utf-16"),
        "Thumbs.db": bytes(range(255)),
        "LICENSE": b"MIT",
        "floor.png": b"\x89PNG",
        "logo.svg": b'<?xml version="1.0"?><svg/>',
    }
    for name, content in others.items():
        (design.folder / name).write_bytes(content)
    (design.folder / "art").mkdir()
    for arguments in ([design.folder / "*"], design.folder.iterdir()):
        status, out, errors = yogah("check", *arguments)
        assert (status, errors, out.count("passed over")) == (0, "", len(others) + 1)

    assert yogah("check", design.folder / "README.md")[0] == 2
    assert yogah("check", design.path, design.folder / "gone.md")[0] == 2
    design.edit("title:", "titel:")
    assert yogah("check", design.folder / "*")[0] == 2
    assert yogah("check", design.folder, design.map)[0] == 2


def test_board_lists_labels_beside_ids(yogah, design):
    design.map.write_text(design.map.read_text().replace('name="road"', 'name="King\'s Road"', 1))
    rows = [row.split()[:3] for row in yogah("board", design.map)[1].splitlines()]
    assert ["kings-road", "King's", "Road"] in rows


def test_a_tilde_is_the_home_folder(yogah, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "me"))
    monkeypatch.setenv("YOGAH_HOME", "~/yogah")
    yogah("new", "~/yogah/scenarios/mine")
    game.new("mine").save("~/a.json")
    assert yogah("check", "~/a.json", "~/yogah/scenarios/mine/map.tmx")[0] == 0
    assert [path.name for path in tmp_path.iterdir()] == ["me"]


def test_new_suggests_commands_that_a_checkout_has(yogah, tmp_path, monkeypatch):
    assert "  yogah play " in yogah("new", tmp_path / "installed")[1]
    monkeypatch.setattr("sys.argv", ["main.py"])
    assert " main.py play " in yogah("new", tmp_path / "cloned")[1]
    monkeypatch.setattr("sys.argv", ["Yogah/yogah"])
    monkeypatch.setattr("sys.frozen", True, raising=False)
    assert "  Yogah/yogah play " in yogah("new", tmp_path / "bundled")[1]


def test_help_on_help_is_the_help(yogah):
    assert yogah("help", "help") == yogah("-h", "--help") == yogah("--help")


def test_list_keeps_a_broken_file_out_of_its_json(yogah, home):
    (home / "scenarios").mkdir()
    (home / "scenarios" / "broken.yaml").write_text("[")
    (home / "scenarios" / "odd.yaml").write_text("game: conan\ntitle: '[bold]Odd[/x] :fire:'")
    status, out, errors = yogah("list", "--json")
    assert status == 0
    listed = [(each["name"], each["game"], each["title"]) for each in json.loads(out)]
    assert ("yaras-trap", "conan", "Yara's Trap") in listed
    assert "broken.yaml:1: " in errors
    assert "[bold]Odd[/x] :fire:" in yogah("list")[1]


def test_check_goes_through_every_file(yogah, design, save):
    assert yogah("check", design.path, design.map, save, "village", "yaras-trap")[0] == 0
    line = design.edit("at: road", "at: moon")
    status, out, errors = yogah("check", design.path, design.map)
    assert status == 2
    assert errors.startswith(f'{design.path}:{line}: there is no area "moon"')
    assert out.splitlines() == [f"{design.path}: 1 problem", f"{design.map}: ok"]
    (report,) = json.loads(yogah("check", design.path, "--json")[1])
    assert [problem["line"] for problem in report["problems"]] == [line]


def test_a_warning_does_not_fail_the_check(yogah, design):
    design.map.write_text(
        design.map.read_text().replace("wooden-wall", "wall").replace("flap", "wall")
    )
    status, out, _ = yogah("check", design.path)
    assert status == 0
    assert f"{design.path}:" in out
    assert ": warning: " in out


def test_board_as_json_as_a_table_and_as_a_picture(yogah, design):
    picture = design.folder / "board.png"
    status, out, _ = yogah("board", design.map, "--json", "--png", picture)
    shrine = json.loads(out)["areas"]["shrine"]
    assert (status, shrine["kind"], shrine["capacity"], shrine["sees"]) == (0, "hut", 5, [])
    assert shrine["borders"] == {"green": ["flap", "wooden-wall"], "ford": ["wooden-wall"]}
    assert picture.read_bytes()[16:24] == (1200).to_bytes(4) + (800).to_bytes(4)
    assert "green (flap, wooden-wall)" in yogah("board", design.map)[1]


def test_odds_are_exact(yogah):
    damage = json.loads(yogah("odds", "y y y", "--against", 3, "--json")[1])["damage"]
    assert damage == pytest.approx({"0": 188 / 216, "1": 21 / 216, "2": 6 / 216, "3": 1 / 216})
    assert "87.04%" in yogah("odds", "y", "y", "y", "--against", 3)[1]


def test_odds_take_rerolls_bonuses_and_a_defence_roll(yogah):
    def mean(*arguments):
        return json.loads(yogah("odds", *arguments, "--json")[1])["mean"]

    assert mean("o + 2") == pytest.approx(mean("o") + 2)
    assert mean("r* r*") == pytest.approx(23 / 6)
    assert mean("30effect*", "--scenario", "drowned-manor") == pytest.approx(30 * 3.25)
    assert mean("o*") > mean("o") > mean("o", "--against", "y") > mean("o", "--against", "y 1")


def test_replay_verifies_or_names_the_step_that_differs(yogah, save):
    assert yogah("replay", save, "--verify")[0] == 0
    document = json.loads(save.read_text())
    document["history"][2]["command"] = "move conan moon"
    save.write_text(json.dumps(document))
    status, _, errors = yogah("replay", save, "--verify")
    assert status == 1
    assert 'step 3 ("move conan moon")' in errors


def test_the_window_opens_on_the_menu_a_scenario_or_a_replay(yogah, launches, save):
    yogah()
    yogah("play", "yaras-trap", "--heroes", "Master", "--overlord", "human", "--seed", 7)
    yogah("replay", save)
    menu, (fresh, chosen), (watched, mode) = launches
    assert menu == (None, {})
    assert (fresh.seed, chosen["players"]) == (7, {"heroes": "master", "overlord": "human"})
    assert (len(watched.history), mode) == (20, {"replay": True})


def test_a_file_alone_is_played_as_a_desktop_would_open_it(yogah, launches, design, save):
    assert yogah(design.path)[0] == yogah(save)[0] == 0
    assert [len(opened.history) for opened, _ in launches] == [0, 20]
    assert "this is a map, not a scenario" in yogah(design.map)[2]


def test_the_lab_takes_a_pack(yogah, launches, design, tmp_path):
    yogah("pack", design.path, "-o", tmp_path / "shrine.yogah")
    assert yogah("lab", tmp_path / "shrine.yogah") == (0, "", "")
    assert len(launches) == 1


def test_a_save_keeps_its_players_unless_told_otherwise(yogah, launches, save):
    write_save(game.load(save), save, {"players": {"heroes": "novice", "overlord": "human"}})
    yogah("play", save, "--heroes", "human")
    ((resumed, chosen),) = launches
    assert len(resumed.history) == 20
    assert chosen == {"players": {"heroes": "human", "overlord": "human"}, "origin": str(save)}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_names_the_commands_that_need_none():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "game.cli"]
    done = subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "These commands need no display: list" in done.stderr


def test_plain_pygame_is_recognised(tmp_path):
    (tmp_path / "pygame").mkdir()
    (tmp_path / "pygame" / "__init__.py").write_text("# pygame - Python Game Library\n")
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    command = [sys.executable, "-m", "game.cli"]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 2
    assert "uninstall -y pygame" in done.stderr


def test_ctrl_c_is_quiet(yogah, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr("game.library.catalogue", interrupt)
    assert yogah("list") == (130, "", "")


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as another error")
@pytest.mark.parametrize(("stream", "name"), [("stdout", "list"), ("stderr", "lsit")])
def test_a_closed_pipe_is_quiet(stream, name):
    reader, writer = os.pipe()
    os.close(reader)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, stream: writer}
    done = subprocess.run([sys.executable, "-m", "game.cli", name], cwd=ROOT, **streams)
    os.close(writer)
    assert done.returncode == 141
    assert not done.stdout
    assert not done.stderr


def test_it_runs_with_no_streams_at_all(monkeypatch):
    monkeypatch.setattr("sys.stdout", None)
    monkeypatch.setattr("sys.stderr", None)
    assert (main(["list"]), main(["lsit"])) == (0, 2)
