"""Random clicks, keys, drags and saves in the lab and the sandbox. YOGAH_MONKEY=5000 is long."""

import os
import random
from collections import Counter

import pytest

import game
from game.lab import Workers
from game.ui.lab import LabScene, balance_dialog, open_sandbox
from game.ui.lab.sandbox import Sandbox
from tests.lab.conftest import RANDOM, SCENARIO, until
from tests.ui.driver import Driver
from tests.ui.test_monkey import SIZES, Hasty, act

ACTIONS = int(os.environ.get("YOGAH_MONKEY", "40"))
SEED = int(os.environ.get("YOGAH_MONKEY_SEED", "1"))
VERSIONS = [
    SCENARIO,
    SCENARIO.replace("turns: 4", "turns: 1"),
    SCENARIO.replace("at: gate", "at: gaet"),
    SCENARIO.replace("victory:", "victory: ["),
    SCENARIO.partition("victory:")[0] + "victory: {out-of-time: heroes}",
    SCENARIO + "layouts:\n  far: {changes: {chests.at: [cell]}}\n  odd: {changes: {turns: x}}",
]


def drag_a_token(driver, chance):
    tokens, areas = driver.names("token:"), driver.names("area:")
    if tokens and areas:
        ratio = driver.app.window.size[0] / driver.ui.box.w
        ends = (driver.spot(chance.choice(names)).point for names in (tokens, areas))
        driver.drag(*((round(x * ratio), round(y * ratio)) for x, y in ends))


def open_lab(driver, path):
    lab = driver.open(LabScene(driver.app, path, RANDOM, 10, workers=Workers()))
    until(lambda: not lab.playtest.running)
    driver.settle()
    return lab


def test_a_monkey_in_the_lab_causes_no_error(design, monkeypatch):
    monkeypatch.setattr(balance_dialog, "USUAL_BUDGET", 20)
    monkeypatch.setattr("game.lab.balancing.FEWEST_GAMES", 2)
    monkeypatch.setattr("game.ui.lab.run_bar.BOTS", ["random", "novice"])
    monkeypatch.chdir(design.path.parent)
    chance, visited, lab = random.Random(SEED), Counter(), None
    with Driver(SIZES[0], Hasty()) as driver:
        for _ in range(ACTIONS):
            if lab not in driver.app.scenes:
                lab = open_lab(driver, design.path)
            visited[type(driver.scene).__name__] += 1
            roll = chance.random()
            if roll < 0.03:
                design.path.write_text(chance.choice(VERSIONS), encoding="utf-8")
            elif roll < 0.08:
                drag_a_token(driver, chance)
            elif roll < 0.16 and driver.scene is not lab:
                driver.scene.close()  # Or it would spend its life in the first game that it opens.
                driver.settle()
            else:
                act(driver, chance)
            assert lab.playtest.trouble is None
    print(visited)
    assert visited["LabScene"] > ACTIONS / 10
    assert ACTIONS < 5_000 or {"BalanceDialog", "ExampleReplay", "FileDialog"} <= set(visited)


@pytest.mark.parametrize("scenario", ["ford", "drowned-manor"])
def test_a_monkey_in_the_sandbox_leaves_games_that_replay(design, scenario):
    chance, games, sandbox = random.Random(SEED), [], None
    with Driver(SIZES[0], Hasty()) as driver:
        for _ in range(ACTIONS // 2):
            if sandbox not in driver.app.scenes or games[-1].outcome:
                for scene in reversed(driver.app.scenes[:]):
                    scene.close()
                games.append(game.new(design.path if scenario == "ford" else scenario, len(games)))
                open_sandbox(driver.app, games[-1], dict.fromkeys(RANDOM, "human"))
                sandbox = driver.scene
                driver.settle()
                for _ in range(8):  # Most areas refuse a token, so one try proves nothing.
                    drag_a_token(driver, chance)
            roll = chance.random()
            if roll < 0.15 and isinstance(driver.scene, Sandbox):
                driver.key("b")
            elif roll < 0.35:
                drag_a_token(driver, chance)
            else:
                act(driver, chance)
    for each in games:
        each.verify()
    assert any(step.seat not in RANDOM for each in games for step in each.history)
