"""Saves open anywhere, and nothing that goes wrong costs the last good one."""

import errno
import json
import lzma
import os
import random
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import game
from game import library
from game.core.saves import Header, read_header, write_save
from game.core.storage import write_atomically
from tests.conan.table import scenario, write
from tests.files.conftest import ROOT, play_randomly
from tests.playthroughs.transcript import SAVES

KILLS = int(os.environ.get("YOGAH_KILLS", 3))


@pytest.fixture
def saved(design, tmp_path):
    path = tmp_path / "saves" / "partie d'été.json"
    play_randomly(game.new(design.path, seed=3), 25).save(path)
    return path


def rewrite(path, change):
    document = json.loads(path.read_text())
    change(document)
    path.write_text(json.dumps(document))


def position(g):
    return g.rules.snapshot(g.state), g.history, g.legal(), g.can_undo


@pytest.mark.parametrize(
    "name", [listing.name for listing in library.catalogue() if listing.shipped]
)
def test_a_loaded_game_goes_on_as_the_saved_one_does(name, tmp_path):
    g = game.new(name, seed=5)
    for stretch in range(4):
        g.save(tmp_path / "save.json")
        loaded = game.load(tmp_path / "save.json")
        loaded.verify()
        assert position(loaded) == position(g)
        for each in (g, loaded):
            play_randomly(each, 17, stretch)
        assert position(loaded) == position(g)


def reordered(text, reverse):
    return json.dumps(
        json.loads(text, object_pairs_hook=lambda p: dict(sorted(p, reverse=reverse)))
    )


def assert_goes_on_the_same(text, folder):
    """Rewrites a save with its keys sorted, each way, and plays on from it."""

    def sequel(save):
        (folder / "again.json").write_text(save)
        g = game.load(folder / "again.json")
        try:
            verdict = g.verify()
        except game.ReplayMismatch as mismatch:
            verdict = str(mismatch)
        opened = json.dumps([g.view("heroes"), g.legal()])
        return verdict, opened, json.dumps(position(play_randomly(g, 60)))

    expected = sequel(text)
    assert sequel(reordered(text, reverse=False)) == expected
    assert sequel(reordered(text, reverse=True)) == expected


@pytest.mark.parametrize("name", ["clutches-of-the-picts", "drowned-manor"])
def test_a_saves_keys_may_be_put_in_any_order(name, tmp_path):
    play_randomly(game.new(name, seed=2), 70).save(tmp_path / "save.json")
    assert_goes_on_the_same((tmp_path / "save.json").read_text(), tmp_path)


@pytest.mark.parametrize("first", ["heroes", "overlord"])
def test_sorting_a_save_does_not_change_whose_victory_comes_first(first, tmp_path):
    victory = {side: {"dead": "thak"} for side in (first, "heroes", "overlord")}
    path = tmp_path / "save.json"
    data = scenario({"victory": victory | {"out-of-time": "nobody"}}, conan="porch", thak="porch")
    game.new(write(tmp_path, data), seed=1).save(path)
    path.write_text(reordered(path.read_text(), reverse=first == "heroes"))
    g = game.load(path)
    for command in ("stance conan aggressive", "melee conan thak gems=5"):
        g.rig([3] * 5)
        g.play(command)
    while not g.outcome:
        g.play("accept")
    assert g.outcome.winner == first


@pytest.mark.parametrize(
    "name",
    [
        "beacons-of-the-march-event-choice",
        "clutches-of-the-picts-melee-defence",
        "drowned-manor-hurling",
        "hut-on-hens-legs-test",
        "yaras-trap-loot",
        "yogahs-rebirth-marching",
    ],
)
def test_a_shipped_scenarios_format_1_save_regains_its_order(name, tmp_path):
    text = lzma.decompress((SAVES / f"{name}.json.xz").read_bytes()).decode()
    assert_goes_on_the_same(text, tmp_path)


@pytest.mark.parametrize("order", [None, 7, [["source", "x"], [], 3, ["snapshot", [["gone", []]]]]])
def test_a_spoilt_record_of_the_order_leaves_the_keys_as_they_stand(saved, order):
    expected = position(game.load(saved))
    rewrite(saved, lambda save: save.update(order=order))
    assert position(game.load(saved)) == expected


def test_a_save_outlives_its_scenario_and_ignores_later_house_values(design, saved, house):
    expected = position(play_randomly(game.load(saved), 30))
    shutil.rmtree(design.folder)
    house.write_text("sheets: {conan: {gems: 1}}")
    assert position(play_randomly(game.load(saved), 30)) == expected


def test_the_header_tells_what_a_list_shows(design, tmp_path):
    g = game.new(design.path, seed=1)
    write_save(g, tmp_path / "a.json", notes={"players": {"overlord": "master"}})
    assert read_header(tmp_path / "a.json") == Header(
        "The Wayside Shrine", "conan", 1, "heroes", None, {"players": {"overlord": "master"}}
    )
    play_randomly(g, 5000).save(tmp_path / "a.json")
    header = read_header(tmp_path / "a.json")
    assert (header.seat, header.outcome.reason) == (None, g.outcome.reason)


def test_the_snapshot_rules_when_the_history_no_longer_replays(saved):
    expected = game.load(saved).view("heroes")
    rewrite(saved, lambda save: save["history"][4].update(command="move conan moon"))
    g = game.load(saved)
    assert g.view("heroes") == expected
    with pytest.raises(game.ReplayMismatch, match="step 5"):
        g.verify()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:999]), "cut short"),
        (lambda path: path.write_bytes(b""), "cut short"),
        (lambda path: path.write_bytes(bytes(4096)), "cut short"),
        (lambda path: path.write_text('{"a":' * 100_000), "garbled"),
        (lambda path: path.write_text("title: A scenario"), "not a saved game"),
        (lambda path: path.write_text("[1]"), "not a saved game"),
        (lambda path: rewrite(path, lambda save: save.update(format=99)), "newer Yogah"),
        (lambda path: rewrite(path, lambda save: save.pop("seed")), "seed is missing"),
        (lambda path: rewrite(path, lambda save: save["history"].append(3)), "history.25"),
        (lambda path: rewrite(path, lambda save: save.update(seed="3")), 'seed cannot be "3"'),
        (lambda path: rewrite(path, lambda save: save["snapshot"].clear()), "damaged: snapshot"),
        (lambda path: rewrite(path, lambda save: save["source"]["map"].clear()), "damaged: map"),
    ],
)
def test_a_bad_save_is_explained_and_left_alone(saved, spoil, words):
    spoil(saved)
    before = saved.read_bytes()
    with pytest.raises(game.ContentError, match=words) as caught:
        game.load(saved)
    assert {problem.file for problem in caught.value.problems} == {str(saved)}
    assert saved.read_bytes() == before


@pytest.mark.parametrize(
    ("call", "code"), [("os.fsync", errno.ENOSPC), ("pathlib.Path.replace", errno.EROFS)]
)
def test_a_failed_write_leaves_the_earlier_save_and_no_litter(saved, monkeypatch, call, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    before, g = saved.read_bytes(), play_randomly(game.load(saved), 3)
    monkeypatch.setattr(call, fail)
    with pytest.raises(OSError, match=os.strerror(code)) as caught:
        g.save(saved)
    assert caught.value.filename == str(saved)
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]


def test_a_file_that_windows_holds_for_a_moment_is_still_replaced(saved, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(errno.EACCES, "in use")] * 2

    def held(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    write_atomically(saved, b"new")
    assert saved.read_bytes() == b"new"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_neither_read_nor_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(game.ContentError, match="not a file"):
        game.load(pipe)
    with pytest.raises(OSError, match="not a file"):
        write_atomically(pipe, b"")
    assert pipe.is_fifo()


def test_writers_at_once_never_mix_their_data(tmp_path):
    path = tmp_path / "shared"
    versions = [bytes([n]) * 100_000 for n in range(4)]

    def write_and_read(data):
        write_atomically(path, data)
        return path.read_bytes()

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(write_and_read, versions * 5)) <= set(versions)
    assert list(tmp_path.iterdir()) == [path]


def test_a_writer_killed_at_any_moment_leaves_a_whole_file(tmp_path):
    path = tmp_path / "file"
    script = (
        "import itertools, sys\n"
        "from game.core.storage import write_atomically\n"
        "for n in itertools.count():\n"
        "    write_atomically(sys.argv[1], bytes([n % 2]) * 500_000)\n"
        "    print(flush=True)\n"
    )
    moments = random.Random(1)
    for _ in range(KILLS):
        command = [sys.executable, "-c", script, path]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as writer:
            writer.stdout.readline()
            time.sleep(moments.uniform(0, 0.02))
            writer.kill()
        assert path.read_bytes() in (b"\0" * 500_000, b"\1" * 500_000)


def test_the_same_seed_and_commands_give_the_same_save_in_another_process(tmp_path):
    names = [listing.name for listing in library.catalogue()]
    script = (
        "import random, sys, game\n"
        "for name in sys.argv[2:]:\n"
        "    g, chooser = game.new(name, seed=9), random.Random(0)\n"
        "    while g.seat and len(g.history) < 150:\n"
        "        g.play(chooser.choice(g.legal()))\n"
        "    g.save(f'{sys.argv[1]}/{name}.json')\n"
    )
    environment = os.environ | {"PYTHONHASHSEED": "4242"}
    command = [sys.executable, "-c", script, tmp_path, *names]
    subprocess.run(command, cwd=ROOT, env=environment, check=True)
    for name in names:
        play_randomly(game.new(name, seed=9), 150).save(tmp_path / "here.json")
        assert (tmp_path / "here.json").read_bytes() == (tmp_path / f"{name}.json").read_bytes()
