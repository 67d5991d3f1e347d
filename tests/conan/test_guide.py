"""The examples of the scenario guide, each put into the file that ``yogah new`` writes."""

import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import game
from docs import write_reference
from game import library
from tests.conan.test_random_games import play_out

DOCS = Path(__file__).parents[2] / "docs"
PAGES = [DOCS / "scenarios.md", *sorted(DOCS.glob("language/*.md"))]
GUIDE = "".join(page.read_text(encoding="utf-8") for page in PAGES)
EXAMPLES = re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: text.partition(":")[0])
def test_each_example_checks_clean_and_plays(tmp_path, example):
    path = library.write_starter(tmp_path)[0]
    merged = yaml.safe_load(path.read_text()) | yaml.safe_load(example)
    path.write_text(yaml.safe_dump(merged, sort_keys=False))
    assert library.check(path) == library.Report()
    play_out(game.new(path, seed=0), random.Random(0))


def test_the_reference_is_what_the_verbs_say():
    """If not, run ``python -m docs.write_reference``. Other tests add verbs of their own."""
    script = "from docs.write_reference import page; print(page(), end='')"
    written = subprocess.check_output([sys.executable, "-c", script], cwd=DOCS.parent)
    assert written.decode().splitlines() == write_reference.PAGE.read_text("utf-8").splitlines()
