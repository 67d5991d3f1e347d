"""Kill a running game at random moments, and check that Continue opens what it last saved.

Each victim starts from the title screen with Continue, and lets two bots play on with no
animation, so that a large share of its time goes on saving. It reports each autosave before and
after writing it. What the next one opens must be the last finished, or the one being written.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from collections import Counter
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import Any

Position = tuple[int, int]
"""A game's seed and the length of its history."""


def victim(line: Connection, seed: int) -> None:
    import pygame

    from game import library
    from game.ui import navigation
    from game.ui.app import App
    from game.ui.bot_worker import BotWorker
    from game.ui.opening import Opening
    from game.ui.play import Session, keeping
    from game.ui.play.play_scene import PlayScene
    from game.ui.screens.title import TitleScene

    def position(session: Session) -> Position:
        return (session.game.seed, len(session.game.history))

    def reported(session: Session, *args: Any, save: Any = keeping.save) -> None:
        line.send(("writing", position(session), session.game.outcome is not None))
        save(session, *args)
        line.send(("written", position(session), session.game.outcome is not None))

    keeping.save = reported  # type: ignore[assignment]
    app = App((960, 540), BotWorker())
    app.push(TitleScene(app))
    app.draw()
    if "continue" in app.ui.spots:
        app.handle([pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)])
        while isinstance(app.scene, Opening):
            app.scene.update(0)
    opened = position(app.scene.session) if isinstance(app.scene, PlayScene) else None
    line.send((opened, [text for text, *_ in app.toasts]))
    while True:
        if not isinstance(app.scene, PlayScene):
            app.home()
            seed += 1
            navigation.play(
                app, library.new("yaras-trap", seed), {"heroes": "random", "overlord": "random"}
            )
        app.scene.update(1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", "--kills", type=int, default=100)
    kills = parser.parse_args().kills
    context, chance = get_context("spawn"), random.Random(1)
    tally: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(YOGAH_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        latest: Position | None = None
        unfinished: list[Position | None] = []
        for number in range(kills + 1):
            ours, theirs = context.Pipe(duplex=False)
            process = context.Process(target=victim, args=(theirs, number * 1000))
            process.start()
            theirs.close()
            opened, complaints = ours.recv()
            if complaints or opened not in (latest, *unfinished):
                tally["LOST"] += 1
                print(f"Kill {number}: opened {opened}, not {latest}. {complaints}")
            elif number:
                tally["continued" if opened else "the game had ended"] += 1
            latest, unfinished = opened, []
            if number < kills:
                ours.poll(60)
                time.sleep(chance.uniform(0, 0.15))
            process.kill()
            process.join()
            try:
                while True:
                    stage, position, over = ours.recv()
                    unfinished = [None if over else position]
                    if stage == "written":
                        latest = unfinished.pop()
            except (EOFError, OSError):
                tally["killed in the middle of a save"] += bool(unfinished) and number < kills
    print(f"{kills} kills: " + ", ".join(f"{what}: {count}" for what, count in tally.items()))
    print(f"Saves lost or damaged: {tally['LOST']}")
    sys.exit(bool(tally["LOST"]))


if __name__ == "__main__":
    main()
