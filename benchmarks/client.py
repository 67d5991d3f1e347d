"""The client's frame time at 1080p, stalls, idle CPU, time to the menu and peak memory.

The baseline is bare pygame: the same window, one full-size picture and 40 sprites a frame. Each
runs in a new process. With no display, SDL's dummy driver stands in and presenting costs nothing.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.app import App

SIZE = (1920, 1080)
SCENARIOS = ["yaras-trap", "yogahs-rebirth", "drowned-manor"]
BUSIEST = "yogahs-rebirth"
IDLE_SECONDS = 3
MASTER_SECONDS = 5
REVIEW_FRAMES = 600

Figures = dict[str, float]


def _start_figures(started: float) -> Figures:
    return {"to the menu, s": time.time() - started, "of which CPU, s": time.process_time()}


def _share_in_time(frames: list[float]) -> float:
    return 100 * sum(frame < 0.008 for frame in frames) / len(frames)


def _frame_figures(frames: list[float]) -> Figures:
    return {
        "frames timed": len(frames),
        "median frame, ms": median(frames) * 1000,
        "99th percentile frame, ms": quantiles(frames, n=100)[98] * 1000,
        "frames under 8 ms, %": _share_in_time(frames),
    }


def _idle_share(idle: Callable[[], object]) -> Figures:
    import pygame

    pygame.time.set_timer(pygame.QUIT, IDLE_SECONDS * 1000, loops=1)
    cpu, wall = time.process_time(), time.perf_counter()
    idle()
    return {
        "idle CPU, % of a core": 100 * (time.process_time() - cpu) / (time.perf_counter() - wall)
    }


def _peak_megabytes(pid: int) -> float:
    import psutil

    if sys.platform == "linux":
        status = Path(f"/proc/{pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024
    memory = psutil.Process(pid).memory_info()
    return float(getattr(memory, "peak_wset", memory.rss) / 2**20)


def _leave(app: "App") -> None:
    app.home()
    app.step([], 0)


def _while_master_thinks(app: "App", scenario: str) -> Figures:
    """By the wall clock, so that waiting for the bot would show."""
    from game import library
    from game.ui import navigation

    masters = {"heroes": "master", "overlord": "master"}
    scene = navigation.play(app, library.new(scenario, 1), masters)
    app.step([], 0)
    turns, deadline = [], time.perf_counter() + MASTER_SECONDS
    while (start := time.perf_counter()) < deadline:
        thinking = scene.session.thinking
        app.step([], 1 / 60)
        if thinking:
            turns.append(time.perf_counter() - start)
        time.sleep(0.005)
    _leave(app)
    return {"longest stall for master, ms": max(turns) * 1000}


def _while_opening(app: "App") -> Figures:
    """From the title to a table, as a new player goes: the longest turn of the window's loop."""
    from game.ui import navigation

    turns = []

    def timed(work: Callable[[], object]) -> None:
        start = time.thread_time()
        work()
        turns.append(time.thread_time() - start)

    def settle() -> None:
        timed(lambda: app.step([], 1 / 60))
        while app.scene.busy:
            timed(lambda: app.step([], 1 / 60))
        timed(app.draw)

    timed(lambda: navigation.learn(app))
    settle()
    timed(lambda: navigation.choose_scenario(app))
    settle()
    timed(app.ui.spots["begin"].click or app.draw)
    settle()
    _leave(app)
    return {"longest stall in opening, ms": max(turns) * 1000}


def _frames_until(app: "App", is_done: Callable[[list[float]], object]) -> list[float]:
    import pygame

    frames: list[float] = []
    app.step([], 0)
    while not is_done(frames):
        start = time.thread_time()
        if app.step(pygame.event.get(), 1 / 60):
            frames.append(time.thread_time() - start)
        else:
            time.sleep(0.005)
    return frames


def _while_playing(app: "App", scenario: str, number: int) -> list[float]:
    from game import library
    from game.ui import navigation

    game = library.new(scenario, 1)
    navigation.play(app, game, {"heroes": "veteran", "overlord": "veteran"})
    frames = _frames_until(app, lambda frames: len(frames) >= number or game.outcome)
    _leave(app)
    return frames


def _while_pointing(app: "App", scenario: str) -> Figures:
    """At each area and token in turn. Such a frame first works out the preview that it shows."""
    import pygame

    from game import library
    from game.ui import navigation

    game = library.new(scenario, 1)
    while game.state.turn < 2 or "end" not in game.legal():
        game.play(app.bot_worker.ask(game, "veteran").result().commands[0])
    scene = navigation.play(app, game, {})
    _frames_until(app, lambda _: not scene.busy)
    app.draw()
    frames, scale = [], app.ui.scale
    for name, spot in app.ui.spots.copy().items():
        if name.startswith(("area:", "token:")):
            motion = pygame.Event(pygame.MOUSEMOTION, pos=[axis * scale for axis in spot.point])
            start = time.thread_time()
            app.step([motion], 1 / 60)
            frames.append((time.thread_time() - start) * 1000)
    _leave(app)
    return {"median new preview, ms": median(frames), "longest new preview, ms": max(frames)}


def _while_reviewing(app: "App", scenario: str) -> Figures:
    """A whole game is replayed under its graph, while that sharpens."""
    from game import library
    from game.ui import navigation
    from game.ui.review import ReviewScene

    game = library.new(scenario, 1)
    while game.seat:
        game.play(app.bot_worker.ask(game, "veteran").result().commands[0])
    navigation.play(app, game, {})
    app.step([], 0)
    start = time.perf_counter()
    app.push(scene := ReviewScene(app, game, {}))
    _frames_until(app, lambda _: scene.review)
    waited = time.perf_counter() - start
    scene.go_to(0)
    scene.run_to(scene.last)
    frames = _frames_until(app, lambda frames: len(frames) >= REVIEW_FRAMES or not scene.running)
    _leave(app)
    return {"review's first picture, s": waited, "its frames under 8 ms, %": _share_in_time(frames)}


def yogah(args: argparse.Namespace) -> Figures:
    import psutil

    from game import library
    from game.ui import navigation
    from game.ui.app import App
    from game.ui.screens.title import TitleScene

    app = App(args.size)
    app.push(TitleScene(app))
    app.step([], 0)
    figures = _start_figures(args.started) | _while_opening(app)
    each = args.frames // len(args.scenarios)
    frames = [frame for name in args.scenarios for frame in _while_playing(app, name, each)]
    figures |= _frame_figures(frames) | _while_master_thinks(app, args.scenarios[0])
    figures |= _while_pointing(app, BUSIEST) | _while_reviewing(app, BUSIEST)
    navigation.play(
        app, library.new(args.scenarios[0], 1), {"heroes": "human", "overlord": "human"}
    )
    app.step([], 0)
    figures |= _idle_share(lambda: app.run(lambda _, error: sys.exit(repr(error))))
    figures["peak memory, MB"] = _peak_megabytes(os.getpid())
    helpers = psutil.Process().children()
    figures["and its other processes, MB"] = sum(_peak_megabytes(each.pid) for each in helpers)
    app.close()
    return figures


def baseline(args: argparse.Namespace) -> Figures:
    import pygame

    pygame.display.init()
    window = pygame.Window("Baseline", args.size)
    screen = window.get_surface()
    window.flip()
    figures = _start_figures(args.started)
    board, sprite = pygame.Surface(args.size), pygame.Surface((96, 96), pygame.SRCALPHA)
    board.fill("darkgreen")
    pygame.draw.circle(sprite, "red", (48, 48), 44)
    frames = []
    for frame in range(args.frames):
        start = time.thread_time()
        pygame.event.get()
        screen.blit(board)
        screen.fblits([(sprite, (n * 44, (frame + n * 90) % 980)) for n in range(40)])
        window.flip()
        frames.append(time.thread_time() - start)

    def idle() -> None:
        while pygame.event.wait().type != pygame.QUIT:
            pass

    figures |= _frame_figures(frames) | _idle_share(idle)
    return figures | {"peak memory, MB": _peak_megabytes(os.getpid())}


def main() -> None:
    subjects = {"yogah": yogah, "baseline": baseline}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=SCENARIOS)
    parser.add_argument("--size", type=int, nargs=2, default=SIZE, metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--frames", type=int, default=6000)
    parser.add_argument("--subject", choices=subjects, help=argparse.SUPPRESS)
    parser.add_argument("--started", type=float, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.subject:
        print(json.dumps(subjects[args.subject](args)))
        return
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    results = {}
    with tempfile.TemporaryDirectory() as home:
        for subject in subjects:
            command = [sys.executable, "-m", "benchmarks.client", *sys.argv[1:]]
            command += ["--subject", subject, "--started", str(time.time())]
            output = subprocess.check_output(command, env=os.environ | {"YOGAH_HOME": home})
            results[subject] = json.loads(output.splitlines()[-1])
    print(f"Video driver: {os.environ.get('SDL_VIDEODRIVER', 'native')}. Frames are in CPU time.")
    print(f"{'':30}{'Yogah':>10}{'bare pygame':>14}")
    for name, figure in results["yogah"].items():
        bare = results["baseline"].get(name)
        print(f"{name:30}{figure:10.2f}{'' if bare is None else f'{bare:.2f}':>14}")


if __name__ == "__main__":
    main()
