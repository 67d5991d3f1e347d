"""What a designer is told to try does work."""

import re
from pathlib import Path

from game import library

LAB_PAGE = Path(__file__).resolve().parents[2] / "docs" / "lab.md"


def test_the_starters_commented_examples_work_once_their_signs_are_removed(tmp_path):
    path = library.write_starter(tmp_path)[0]
    text = path.read_text(encoding="utf-8")
    path.write_text(re.sub(r"(?m)^# (?=  |\w+:$)", "", text), encoding="utf-8")
    report = library.check(path)
    assert (report.problems, report.warnings) == ((), ())
    source = library.open_source(path)
    assert source.scenario["rules"][0]["name"] == "The curse"
    assert source.components["items"]["xuthals-crown"]["load"] == "3"


def test_the_labs_python_example_runs():
    (code,) = re.findall(r"```python\n(.*?)```", LAB_PAGE.read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec(code.replace("games=20", "games=1").replace("jobs=2", "jobs=1"), names)
    assert names["game"].outcome.reason == names["results"].rows[0].reason
