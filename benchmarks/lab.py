"""How soon the lab answers a save and suggests changes, and what a second core gains a batch."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.content.scenarios import find_scenario


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    """Of all its processes, which other work on the machine hardly changes. 0 on Windows."""

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s ({self.cpu_seconds:.1f} s of CPU)"


def childrens_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


def timed(*arguments: str) -> tuple[Any, Cost]:
    """A command's JSON and its cost, from starting Python to its last line."""
    command = [sys.executable, "-m", "game.cli", *arguments, "--json"]
    began, spent = time.perf_counter(), childrens_cpu()
    done = subprocess.run(command, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout), Cost(time.perf_counter() - began, childrens_cpu() - spent)


def batch_cost(scenario: str, games: int, jobs: int) -> Cost:
    summary, cost = timed("simulate", scenario, f"-n{games}", f"--jobs={jobs}")
    assert sum(summary["wins"].values()) == games
    return cost


def answer_seconds(scenario: str, folder: Path, saves: int) -> dict[str, list[float]]:
    """From a save until the window has drawn a result of the new version."""
    import pygame

    from game.lab.batch import LAB_GAMES
    from game.ui.app import App
    from game.ui.lab import LabScene

    file = Path(shutil.copy(find_scenario(scenario), folder))
    text, app = file.read_text(encoding="utf-8"), App((1920, 1080))
    lab = LabScene(app, file, games=LAB_GAMES, jobs=2)
    app.push(lab)

    def run_until(done: Callable[[], Any]) -> None:
        while not done():
            app.step([pygame.event.wait(33)], 0.033)

    def save(number: int) -> float:
        title, began = f"Version {number}", time.perf_counter()
        file.write_text(text.replace("title: ", f"title: {title} of ", 1), encoding="utf-8")
        run_until(
            lambda: (
                lab.shown
                and lab.shown.results.rules.about.title.startswith(title)
                and lab.shown.finished
            )
        )
        return time.perf_counter() - began

    try:
        run_until(lambda: lab.shown and lab.shown.finished)
        busy, idle = [save(number) for number in range(saves)], []
        for number in range(saves, 2 * saves):
            lab.playtest.cancel()
            time.sleep(1.5)
            idle.append(save(number))
    finally:
        app.close()
    return {"while games are running": busy, "while idle": idle}


def measure(scenario: str, folder: Path, games: int, saves: int) -> None:
    say = partial(print, flush=True)
    say(f"{scenario}, veteran against veteran")
    for when, times in answer_seconds(scenario, folder, saves).items():
        spread = f"median {statistics.median(times):.2f} s, worst {max(times):.2f} s"
        say(f"  first result after a save, {when}: {spread} (aim: 2 s)")
    found, cost = timed("tune", scenario, "--jobs=2")
    tried = f"{len(found['suggestions'])} of {len(found['candidates'])} changes tried"
    say(f"  suggestions on two jobs: {cost} for {tried} (aim: 120 s for Yara's Trap)")
    if not games:
        return
    two = batch_cost(scenario, games, 2)
    say(f"  {games} games on two jobs: {two} (aim: 1000 in 600 s)")
    one = batch_cost(scenario, games, 1)
    gain = one.seconds / two.seconds
    say(f"  the same on one job: {one}, so two are {gain:.2f} times as fast (aim: 1.7)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=["yaras-trap", "yogahs-rebirth"])
    parser.add_argument("--games", type=int, default=1000, help="for two jobs, then one; or 0")
    parser.add_argument("--saves", type=int, default=5, help="how many are timed in each state")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(YOGAH_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        for scenario in args.scenarios:
            measure(scenario, Path(folder), args.games, args.saves)


if __name__ == "__main__":
    main()
