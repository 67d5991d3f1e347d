"""The real window, on a virtual screen, clicked by another program."""

import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from game import library
from game.ui import navigation, saving
from game.ui.desktop import window_size
from tests.ui.driver import Driver
from tests.ui.plain import first

SIZE = (1280, 720)
PROGRAMS = ("Xvfb", "xdotool", "setxkbmap")


def python(program, *arguments, **environment):
    unset = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    inherited = {name: value for name, value in os.environ.items() if name not in unset}
    return subprocess.Popen(
        [sys.executable, "-c", program, *arguments],
        env=inherited | {"SDL_FRAMEBUFFER_ACCELERATION": "0"} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def yogah(*arguments, **environment):
    return python("import sys, game.cli; sys.exit(game.cli.main())", *arguments, **environment)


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
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        pytest.skip(f"needs {' and '.join(missing)}")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-noreset"]
    command += ["-fbdir", tmp_path, "-screen", "0", f"{SIZE[0]}x{SIZE[1]}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield Screen(f":{int(server.stdout.readline())}", tmp_path / "Xvfb_screen0")
        finally:
            server.terminate()


def rehearse():
    """Where to click to begin and to move, and the history that makes."""
    clicks = []
    with Driver(window_size(SIZE)) as driver:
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
    with yogah("play", "yaras-trap", "--seed", "1", DISPLAY=screen.display) as client:
        try:
            window = int(screen.xdotool("search", "--sync", "--onlyvisible", "--pid", client.pid))
            for x, y in clicks:
                screen.wait_for_rest(unlike=before)
                before = screen.picture()
                screen.xdotool("mousemove", "--window", window, x, y, "click", 1)
            screen.wait_for_rest(unlike=before)
            client.send_signal(signal.SIGHUP)  # As closing the terminal does; the game is saved.
            assert client.wait(30) == 0, client.stderr.read()
        finally:
            client.kill()
    ((_, path),) = saving.newest_first(saving.autosaves_folder())
    assert library.load(path).history == history


KEY_NAMER = """
import game.ui, pygame
from game.ui.kit.keyboard import chord, is_modifier
pygame.display.init()
window = pygame.Window(size=(1280, 720))
window.get_surface(), window.flip(), window.focus()
while (event := pygame.event.wait(20_000)).type != pygame.NOEVENT:
    if event.type == pygame.WINDOWFOCUSGAINED:
        print("ready", flush=True)
    elif event.type == pygame.KEYDOWN and not is_modifier(event):
        print(chord(event), flush=True)
"""
# X's key codes, which name places: 37 is Ctrl, 50 Shift and 108 AltGr.
PAD = {"87": "1", "81": "9", "86": "+", "82": "-", "104": "return"}
NOT_LATIN = {"26": "e", "24": "q", "37+39": "ctrl+s", "37+52": "ctrl+z", "50+43": "shift+h"}
LAYOUTS = {
    "us": {"50+21": "+", "20": "-", "60": ".", "34": "[", "50+23": "shift+tab", **PAD},
    "ru": {**NOT_LATIN, "34": "[", "35": "]", "61": ".", "50+61": ",", "60": "."},
    "gr": {**NOT_LATIN, "25": "w", "34": "["},
    "fr": {"15": "-", "50+15": "6", "11": "2", "50+21": "+", "50+59": ".", "58": ","}
    | {"108+14": "[", "108+20": "]", "37+25": "ctrl+z", "47": "m"},
    "de": {"61": "-", "35": "+", "108+17": "[", "108+18": "]", "37+29": "ctrl+z", **PAD},
    "ch": {"61": "-", "50+10": "+", "10": "1", "60": ".", "108+34": "[", "108+35": "]"},
}


def test_shortcuts_work_on_real_layouts(screen):
    screen.xdotool("key", "50")  # The first press brings in xdotool's own keyboard.
    with python(KEY_NAMER, DISPLAY=screen.display) as namer:
        try:
            assert namer.stdout.readline() == "ready\n"
            for layout, keys in LAYOUTS.items():
                subprocess.run(["setxkbmap", "-display", screen.display, layout], check=True)
                screen.xdotool("key", *keys)
                assert {key: namer.stdout.readline().strip() for key in keys} == keys, layout
        finally:
            namer.kill()
