"""Drives the client as a player does, through SDL's event queue, on a clock of its own."""

import pygame

from game.ui import navigation
from game.ui.app import App
from game.ui.bot_worker import BotWorker
from game.ui.kit.tooltips import tip_of

MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}


class _App(App):
    def _tidy(self):
        """A full collection would walk all that earlier tests have left in caches, for seconds."""


class Driver:
    """``with Driver() as d``. Each action settles afterwards, unless given ``settle=False``."""

    def __init__(self, size=(1280, 720), bot_worker=None):
        self.app = _App(size, bot_worker or BotWorker())
        self.ui = self.app.ui
        pygame.event.clear()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()

    @property
    def scene(self):
        return self.app.scene

    @property
    def toasts(self):
        return [toast.text for toast in self.app.toasts]

    def open(self, scene):
        self.app.push(scene)
        self.settle()
        return scene

    def menu(self):
        from game.ui.screens.title import TitleScene

        return self.open(TitleScene(self.app))

    def play(self, game, table=None, **players):
        """Sit down at a game. Seats not named are human."""
        seats = dict.fromkeys(game.rules.about.seats, "human") | players
        scene = navigation.play(self.app, game, seats, table)
        self.settle()
        return scene

    def step(self, seconds=1 / 60):
        """One turn of the real loop."""
        return self.app.step(pygame.event.get(), seconds)

    def settle(self, limit=20_000):
        """Run until the scene waits for input. Only the last frame is drawn."""
        self.app.handle(pygame.event.get())
        for _ in range(limit):
            if not self.app.scenes:
                return
            self.ui.now += 1
            self.scene.update(1)
            if not self.scene.busy:
                self.app.draw()
                return
        raise AssertionError(f"{self.scene} never came to rest")

    def names(self, prefix="", usable=False):
        spots = self.ui.spots.values()
        return [
            spot.name
            for spot in spots
            if spot.name.startswith(prefix) and (not usable or (spot.click and not spot.refusal))
        ]

    def spot(self, name):
        assert name in self.ui.spots, f"no spot {name!r} among {list(self.ui.spots)}"
        return self.ui.spots[name]

    def tip(self, name):
        return tip_of(self.spot(name))

    def position(self, name):
        """A position in the window at which the spot is on top, after scrolling it into view."""
        spot = self.spot(name)
        if spot.reveal and not spot.clip.holds(spot.point):
            spot.reveal(spot.box)
            self.app.draw()
            spot = self.spot(name)
        ratio = self.app.window.size[0] / self.ui.box.w
        grid = (cell.centre for row in spot.box.rows(15) for cell in row.columns(15))
        for x, y in (spot.point, *grid):
            position = (round(x * ratio), round(y * ratio))
            if next(self.ui.under(self.app.to_logical(position)), None) is spot:
                return position
        raise AssertionError(f"{name!r} is covered or off the screen")

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def click_at(self, position, button=1, settle=True):
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=button)
        self._finish(settle)

    def click(self, name, button=1, settle=True):
        self.click_at(self.position(name), button, settle)

    def hover(self, name):
        self.post(pygame.MOUSEMOTION, pos=self.position(name))
        self.settle()

    def wheel(self, name, steps):
        self.post(pygame.MOUSEMOTION, pos=self.position(name))
        for _ in range(abs(steps)):
            self.post(pygame.MOUSEWHEEL, x=0, y=1 if steps > 0 else -1)
        self.settle()

    def drag(self, start, end):
        """Between two spots, or positions in the window."""
        start, end = (self.position(p) if isinstance(p, str) else p for p in (start, end))
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.post(pygame.MOUSEMOTION, pos=end)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
        self.settle()

    def key(self, chord, settle=True):
        """Such as ``"return"``, ``"ctrl+z"`` or ``"page up"``."""
        *held, name = ["+"] if chord == "+" else chord.split("+")
        self.post(
            pygame.KEYDOWN, key=pygame.key.key_code(name), mod=sum(MODIFIERS[m] for m in held)
        )
        self._finish(settle)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.settle()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.settle()

    def resize(self, width, height):
        self.app.window.size = (width, height)
        self.settle()

    def screenshot(self, path, frames=12):
        """Lets gliding values arrive first; ``frames=1`` catches an animation as it is."""
        for _ in range(frames):
            self.ui.now += 0.05
            self.app.draw()
        pygame.image.save(self.ui.surface, str(path))

    def _finish(self, settle):
        if settle:
            self.settle()
        else:
            self.step()
