"""The client's monkey, kept at Hellboy's table. YOGAH_MONKEY=20000 gives the long run."""

import os
import random

from game import library
from game.ui import navigation
from game.ui.hellboy.tutorials import TUTORIALS
from tests.ui.driver import Driver
from tests.ui.test_monkey import ACTIONS, SIZES, Hasty, act, assert_not_stuck
from tests.ui_hellboy.support import EVERYONE


def test_a_monkey_at_the_table_causes_no_error_and_never_gets_stuck(monkeypatch):
    for route in ("open_lab", "open_sandbox", "browse"):
        monkeypatch.setattr(f"game.ui.navigation.{route}", lambda *_: None)
    chance, games = random.Random(int(os.environ.get("YOGAH_MONKEY_SEED", "1"))), []
    with Driver(SIZES[0], Hasty()) as d:
        scene = None
        for number in range(ACTIONS):
            if scene not in d.app.scenes or games[-1].outcome:
                d.app.quit()
                d.menu()
                scene = _sit_down(d, chance, len(games))
                games.append(scene.session.game)
            act(d, chance)
            if number % 80 == 79 and d.app.scenes:
                assert_not_stuck(d)
    assert sum(len(game.history) for game in games) > ACTIONS / 40


def _sit_down(d, chance, number):
    if number % 4 == 3:
        navigation.start_tutorial(d.app, TUTORIALS[0])
        d.settle()
        return d.scene
    case = chance.choice(("drowned-manor", "hut-on-hens-legs"))
    return d.play(
        library.new(case, number, {"team": chance.sample(EVERYONE, chance.randint(2, 4))})
    )
