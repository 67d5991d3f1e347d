"""The real window, on a virtual screen, clicked by another program."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from game import library
from game.ui import navigation, saving
from tests.ui.driver import Driver
from tests.ui.plain import first

SIZE = (1280, 720)


def yogah(*arguments, **environment):
    unset = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    inherited = {name: value for name, value in os.environ.items() if name not in unset}
    program = "import sys, game.cli; sys.exit(game.cli.main())"
    return subprocess.Popen(
        [sys.executable, "-c", program, *arguments],
        env=inherited | environment,
        stderr=subprocess.PIPE,
        text=True,
    )


class Screen:
    def __init__(self, display, memory):
        self.display = display
        self.memory = memory

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(
            command, env=os.environ | {"DISPLAY": self.display}, timeout=60
        )

    def wait_for_rest(self, unlike):
        """Until the picture has changed from this one, and then stays the same."""
        deadline, seen = time.monotonic() + 60, [unlike] * 4
        while seen[-1] == unlike or len(set(seen[-4:])) > 1:
            assert time.monotonic() < deadline, "the window does not answer"
            time.sleep(0.12)
            seen.append(self.picture())

    def picture(self):
        return hash(self.memory.read_bytes())


@pytest.fixture
def screen(tmp_path):
    if missing := [program for program in ("Xvfb", "xdotool") if not shutil.which(program)]:
        pytest.skip(f"needs {' and '.join(missing)}")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-fbdir", tmp_path]
    command += ["-screen", "0", f"{SIZE[0]}x{SIZE[1]}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield Screen(f":{int(server.stdout.readline())}", tmp_path / "Xvfb_screen0")
        finally:
            server.terminate()


def rehearse():
    """Where to click to begin and to move, and the history that makes."""
    clicks = []
    with Driver(SIZE) as driver:
        driver.app.configure(reduced_motion=True, speed=8)
        game = library.new("yaras-trap", 1)
        navigation.begin(driver.app, "yaras-trap", game, {})
        driver.app.scenes[0].autosave = None
        driver.settle()

        def click(name):
            clicks.append(driver.position(name))
            driver.click(name)

        while "begin" in driver.names():
            click("begin")
        click(f"area:{first(game, 'move').split()[2]}")
    return clicks, game.history


def test_a_move_is_clicked_in_the_real_window(screen):
    clicks, history = rehearse()
    assert history[-1].command.startswith("move")
    before = screen.picture()
    environment = {"DISPLAY": screen.display, "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    with yogah("play", "yaras-trap", "--seed", "1", **environment) as client:
        try:
            window = int(screen.xdotool("search", "--sync", "--onlyvisible", "--pid", client.pid))
            for x, y in clicks:
                screen.wait_for_rest(unlike=before)
                before = screen.picture()
                screen.xdotool("mousemove", "--window", window, x, y, "click", 1)
            screen.wait_for_rest(unlike=before)
            client.terminate()  # As logging out does; the game is saved.
            assert client.wait(30) == 0, client.stderr.read()
        finally:
            client.kill()
    ((_, path),) = saving.newest_first(saving.autosaves_folder())
    assert library.load(path).history == history
