import random
import shutil
from pathlib import Path

import pytest

import game
from game import library
from game.cli import main

ROOT = Path(__file__).resolve().parents[2]


class Design:
    """A designer's folder, fresh from ``yogah new``."""

    def __init__(self, folder):
        self.folder = folder
        self.path = folder / "scenario.yaml"
        self.map = folder / "map.tmx"

    @property
    def text(self):
        return self.path.read_text(encoding="utf-8")

    def edit(self, old, new):
        """Returns the line on which the new text starts."""
        text = self.text
        assert text.count(old) == 1, old
        self.path.write_text(text.replace(old, new), encoding="utf-8")
        return text[: text.index(old)].count("\n") + 1

    def add(self, lines):
        text = self.text
        self.path.write_text(f"{text}{lines}\n", encoding="utf-8")
        return text.count("\n") + 1

    def problems(self):
        with pytest.raises(game.ContentError) as caught:
            game.new(self.path)
        return list(caught.value.problems)


def play_randomly(g, commands, seed=0):
    chooser = random.Random(seed)
    for _ in range(commands):
        if g.seat:
            g.play(chooser.choice(g.legal()))
    return g


@pytest.fixture(scope="session")
def starter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starter")
    library.write_starter(folder)
    return folder


@pytest.fixture
def design(starter, tmp_path):
    return Design(shutil.copytree(starter, tmp_path / "mon scénario"))


@pytest.fixture
def house(home):
    """The path of the user's own Conan figures."""
    (home / "house").mkdir()
    return home / "house" / "conan.yaml"


@pytest.fixture
def yogah(capsys):
    """Runs the command, and returns its exit status, output and errors."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
