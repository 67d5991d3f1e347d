"""Random clicks, drags and keys. YOGAH_MONKEY=20000 gives the long run, in both games."""

import os
import random

import pytest

from game.ui.editor import EditorScene
from tests.ui.test_monkey import act, keep_the_browser_in

ACTIONS = int(os.environ.get("YOGAH_MONKEY", "240")) // 10
SCENARIOS = ("beacons-of-the-march", "drowned-manor")
FORMS = ("page:", "set:", "verb:", "key:", "add:", "more:", "choice:", "piece:", "layout", "ok")


def any_of(d, chance, *kinds):
    """Where such a spot is, of those that are in view."""
    spots = [d.spot(name) for name in d.names(kinds) if d.spot(name).holds(d.spot(name).point)]
    ratio = d.app.window.size[0] / d.ui.box.w
    return spots and tuple(round(axis * ratio) for axis in chance.choice(spots).point)


@pytest.mark.parametrize("scenario", SCENARIOS if ACTIONS > 100 else SCENARIOS[:1])
def test_a_monkey_causes_no_error_and_all_it_does_can_be_undone(d, scenario, monkeypatch, home):
    # The table and the lab have monkeys of their own.
    monkeypatch.setattr(EditorScene, "_if_sound", lambda *_: None)
    monkeypatch.setattr(EditorScene, "_leave", lambda _: None)
    keep_the_browser_in(home, monkeypatch)
    chance = random.Random(int(os.environ.get("YOGAH_MONKEY_SEED", "1")))
    draft = d.edit(scenario)
    original = draft.text
    for _ in range(ACTIONS):
        roll, (width, height) = chance.random(), d.app.window.size
        if roll < 0.2 and (start := any_of(d, chance, "supply:", "token:", "card:")):
            d.drag(start, (chance.randrange(width), chance.randrange(height)))
        elif roll < 0.65 and (position := any_of(d, chance, *FORMS)):
            d.click_at(position)
        else:
            act(d, chance)
    assert draft.can_undo or draft.can_redo
    while draft.can_undo:
        draft.undo()
    assert draft.text == original
