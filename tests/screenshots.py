"""Remakes the manual's pictures: ``python -m tests.screenshots``."""

import os
import tempfile
import time
from pathlib import Path

import game
from game.ui import navigation
from game.ui.lab import LabScene
from tests.ui.driver import Driver

FOLDER = Path(__file__).parent.parent / "docs" / "images"
SIZE = (1600, 900)


def played_until(name, seed, ready):
    """The first position of a veterans' game in which the heroes must decide, and that suits."""
    match, bot = game.new(name, seed=seed), game.bot("veteran", seed=seed)
    while not (match.seat == "heroes" and ready(match)):
        match.play(bot.choose(match))
    return match


def target(match, verb):
    """Whom the first such command is aimed at, if there is one."""
    return next((c.split()[2] for c in match.legal() if c.split()[0] == verb), None)


def village(driver):
    match = played_until("yaras-trap", 2, lambda m: m.state.turn > 1 and target(m, "melee"))
    driver.play(match, overlord="veteran")
    driver.hover(f"token:{target(match, 'melee')}")


def fort(driver):
    match = played_until("yogahs-rebirth", 3, lambda m: m.state.turn > 1 and target(m, "move"))
    driver.play(match, overlord="veteran")
    driver.key("t")


def hellboy(driver):
    def at_her_throat(match):
        return (
            match.state.enemies.keys() > {"baba-yaga"}
            and "fight hellboy baba-yaga" in match.legal()
        )

    driver.play(played_until("hut-on-hens-legs", 2, at_her_throat))
    driver.click("agent:hellboy")
    driver.wheel("token:baba-yaga", 2)


def lab(driver):
    scene = driver.open(LabScene(driver.app, "yaras-trap"))
    while not scene.shown or scene.shown.played < scene.run_bar.games:
        time.sleep(0.1)
        driver.step(0.1)


def editor(driver):
    navigation.edit(driver.app, "beacons-of-the-march")
    driver.settle()
    driver.click("page:Rules")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(YOGAH_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        for stage in (village, fort, hellboy, lab, editor):
            with Driver(SIZE) as driver:
                stage(driver)
                driver.screenshot(FOLDER / f"{stage.__name__}.jpg", frames=30)
            print(FOLDER / f"{stage.__name__}.jpg")
