"""Recorded games still go the same way, event for event.

If a rule has changed on purpose, run ``python -m tests.playthroughs.record`` and read the diff.
"""

import pytest

from tests.playthroughs.record import record, refresh
from tests.playthroughs.transcript import RECORDINGS, Header, Step, first_difference, read, write

SAMPLE = Header("tests/playthroughs/scenarios/melee.yaml", seed=1, player="eager", limit=40)


@pytest.mark.parametrize("path", sorted(RECORDINGS.glob("*.txt")), ids=lambda path: path.stem)
def test_a_playthrough_replays(path):
    assert len(read(path)[1]) > 1, "it has not been recorded"
    if difference := first_difference(path):
        pytest.fail(difference, pytrace=False)


def test_a_difference_is_told_by_step_and_event(tmp_path):
    path, steps = tmp_path / "sample.txt", record(SAMPLE)
    actual = steps[7].lines[1]
    steps[7].lines[1] = "Sneezed"
    write(path, SAMPLE, steps)
    report = first_difference(path).splitlines()
    line = int(report[0].split(":")[1])
    assert path.read_text().splitlines()[line - 1] == f"> {steps[7].command}"
    assert "step 7" in report[0]
    assert {"- Sneezed", f"+ {actual}"} <= set(report)


def test_recording_again_keeps_the_commands_across_offers_that_come_and_go(tmp_path):
    path, steps = tmp_path / "sample.txt", record(SAMPLE)
    declined = next(step for step in steps if step.command == "accept")
    older = [step for step in steps if step is not declined]
    older.insert(1, Step("accept", ["legal 2 00000000"]))
    write(path, Header(SAMPLE.start, SAMPLE.seed, "random", SAMPLE.limit), older)
    assert refresh(path)
    assert read(path)[1] == steps
    assert not refresh(path)


def test_recording_again_hands_over_to_the_player_at_an_illegal_command():
    steps = record(SAMPLE)
    again = record(SAMPLE, [*steps[:10], Step("flee nobody", ["legal 1 00000000"])])
    assert again[:10] == steps[:10]
    assert len(again) == len(steps)
