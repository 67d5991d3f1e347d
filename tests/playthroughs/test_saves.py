"""Saves written by the first release, in every kind of frame. The files never change.

What each shows when opened, and how it goes on from there, is a playthrough in ``recordings/``.
"""

import json
import lzma

import pytest

from tests.playthroughs.players import Eager
from tests.playthroughs.transcript import RECORDINGS, ROOT, SAVES, open_save, read

PATHS = sorted(SAVES.glob("*.xz"))
MOST_STEPS = 3000
FORMAT_1_FRAMES = {
    "conan": """
        clock opening stances heroes-turn overlords-turn activation event-choice reinforcing
        marching roll fall attack blast defence melee-defence cleave last-blow attempt loot catch
        healing forced-walk swarm script area-choice secret-choice
    """,
    "hellboy": """
        phase script doom-draw muster activation blow stride acting test parting hurling arrival
        lull respite
    """,
}


@pytest.fixture(scope="module")
def snapshots():
    by_game = {name: [] for name in FORMAT_1_FRAMES}
    for path in PATHS:
        save = json.loads(lzma.decompress(path.read_bytes()))
        assert save["format"] == 1
        by_game[save["header"]["game"]].append(save["snapshot"])
    return by_game


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.name.split(".")[0])
def test_a_save_opens_and_plays_to_its_end(path):
    match, player = open_save(path), Eager(seed=1)
    for _ in range(MOST_STEPS):
        if match.outcome:
            break
        match.play(player.choose(match))
    assert match.outcome


@pytest.mark.parametrize("name", ["allies-activation", "allies-activation-3"])
def test_a_save_in_which_an_ally_was_led_can_still_be_undone(name):
    match = open_save(SAVES / f"{name}.json.xz")
    match.verify()
    steps = match.step_count
    match.undo()
    assert match.step_count < steps


def test_every_save_has_a_playthrough():
    headers = [read(path)[0] for path in RECORDINGS.glob("*.txt")]
    assert {ROOT / header.start for header in headers if header.is_save} == set(PATHS)


@pytest.mark.parametrize("name", FORMAT_1_FRAMES)
def test_the_saves_hold_every_frame(snapshots, name):
    frames = {frame["frame"] for snapshot in snapshots[name] for frame in snapshot["stack"]}
    assert frames == set(FORMAT_1_FRAMES[name].split())


def test_the_saves_hold_every_lasting_effect(snapshots):
    models = [model for snapshot in snapshots["conan"] for model in snapshot["models"].values()]
    effects = {effect for model in models for effect in model["effects"]}
    assert effects == {"possessed", "rooted", "yielding", "webbed", "airborne", "dizzy"}
    assert all(any(model[key] for model in models) for key in ("halo", "held_by", "provoked"))


def test_the_saves_stop_in_the_middle_of_scripts_and_coils(snapshots):
    conan, hellboy = (
        [frame for snapshot in snapshots[name] for frame in snapshot["stack"]]
        for name in ("conan", "hellboy")
    )
    assert {frame["kind"] for frame in conan if frame.get("action")} == {"rule", "event"}
    assert {frame["frame"] for frame in conan if frame.get("constricts")} == {
        "defence",
        "melee-defence",
    }
    assert {"do", "else"} <= {frame.get("script", "").rpartition("/")[2] for frame in hellboy}
