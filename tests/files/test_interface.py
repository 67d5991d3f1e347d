"""``import game``, and the manual's example of it."""

import doctest
import subprocess
import sys

import game
from tests.files.conftest import ROOT

MANUAL = ROOT / "docs" / "command-line.md"


def test_importing_and_listing_print_nothing_and_load_nothing_heavy():
    script = (
        "import sys, game.library\n"
        "game.library.catalogue()\n"
        "heavy = {'pygame', 'shapely', 'numpy', 'pydantic', 'game.conan', 'game.hellboy'}\n"
        "assert not heavy & sys.modules.keys(), heavy & sys.modules.keys()\n"
        "game.new('yaras-trap')\n"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_the_manuals_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = MANUAL.read_text(encoding="utf-8").replace("```", "")
    example = doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, str(MANUAL), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example)
    assert (failed, attempted > 0) == (0, True)


def test_the_manual_covers_every_public_name():
    text = MANUAL.read_text(encoding="utf-8")
    assert [name for name in game.__all__ if f"`{name}" not in text] == []


def test_games_without_a_seed_differ():
    assert len({game.new("yaras-trap").seed for _ in range(5)}) > 1
