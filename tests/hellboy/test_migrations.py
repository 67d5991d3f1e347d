"""A save of format 1 opens in just the position that its history leads to."""

import json
import lzma

import pytest

import game
from tests.playthroughs.transcript import ROOT, SAVES, open_save

CASES = ("drowned-manor", "hut-on-hens-legs", "every-effect")
PATHS = sorted(path for case in CASES for path in SAVES.glob(f"{case}-*.xz"))


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.name.split(".")[0])
def test_an_old_save_verifies(path):
    open_save(path).verify()


def test_a_finished_case_verifies():
    g = game.load(ROOT / "tests" / "files" / "format_1" / "hellboy-over.json")
    g.verify()
    assert (g.state.stack, g.seat) == ([], None)


@pytest.mark.parametrize(
    ("frame", "reason"),
    [
        ({"frame": "script", "script": "case/search/do", "step": 0}, "not as format 1 was written"),
        (
            {"frame": "script", "script": "case/x/do", "step": 0, "agent": "", "area": ""},
            "no script",
        ),
        ({"frame": "muster", "slot": "e"}, "does not fit"),
    ],
)
def test_a_damaged_old_save_is_refused(frame, reason, tmp_path):
    save = json.loads(lzma.decompress((SAVES / "every-effect-test.json.xz").read_bytes()))
    save["snapshot"]["stack"].insert(1, frame)
    (tmp_path / "save.json").write_text(json.dumps(save))
    with pytest.raises(game.ContentError, match=reason):
        game.load(tmp_path / "save.json")
