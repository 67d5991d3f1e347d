"""Plays animations. Each is a generator: it changes what is shown, and yields to let time pass."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from game.ui.app import App
from game.ui.board import BoardView, Pose, Token
from game.ui.kit import Box, Colour, Point, Ui, between

_TRAIL = 12
"""Glows behind a missile, without which an arrow is lost against the board."""


@dataclass(slots=True)
class Clip:
    """Something that lasts. Its callbacks take how far along it is, from 0 to 1."""

    seconds: float
    tick: Callable[[float], object] | None = None
    draw: Callable[[Ui, float], object] | None = None
    age: float = 0

    @property
    def progress(self) -> float:
        return min(1, self.age / self.seconds) if self.seconds else 1


Animation = Iterator[Clip | float]
"""A number is a pause in seconds. A skipped animation still runs to its end, in silence."""


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def along(points: Sequence[Point], share: float) -> Point:
    marks = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(points))]
    goal = marks[-1] * share
    for (start, end), (near, far) in zip(pairwise(points), pairwise(marks), strict=True):
        if near <= goal <= far > near:
            return between(start, end, (goal - near) / (far - near))
    return points[-1]


class Animator:
    """Places are in board pixels, as ``BoardView.place`` gives them, unless said otherwise."""

    def __init__(self, app: App, board: BoardView) -> None:
        self.app = app
        self.board = board
        self.skipping = False
        self._animation: Animation | None = None
        self._clip: Clip | None = None
        self._effects: list[Clip] = []
        self._chance = random.Random(0)

    @property
    def playing(self) -> bool:
        return self._animation is not None

    @property
    def calm(self) -> bool:
        return self.app.settings.reduced_motion

    def run(self, animation: Animation) -> None:
        self._animation = animation
        self.advance(0)

    def advance(self, seconds: float) -> None:
        seconds *= self.app.settings.speed
        if self._effects or self._animation:
            self.app.ui.again()
        for effect in self._effects:
            effect.age += seconds
        self._effects = [effect for effect in self._effects if effect.progress < 1]
        while self._animation:
            if clip := self._clip:
                clip.age += math.inf if self.skipping else seconds
                if clip.tick:
                    clip.tick(clip.progress)
                if clip.progress < 1:
                    return
                seconds = 0 if self.skipping else clip.age - clip.seconds
            step = next(self._animation, None)
            self._clip = Clip(step) if isinstance(step, int | float) else step
            if step is None:
                self._animation = None
                self.board.poses.clear()
                self.app.redraw()

    def skip(self, animation: Animation | None = None) -> None:
        """Finish at once: the animation that is playing, or else the one given."""
        self._animation = self._animation or animation
        self._effects.clear()
        self.skipping = True
        try:
            self.advance(0)
        finally:
            self.skipping = False

    def draw(self, ui: Ui) -> None:
        for clip in (self._clip, *self._effects):
            if clip and clip.draw:
                before = len(ui.touched)
                clip.draw(ui, clip.progress)
                if clip is self._clip and len(ui.touched) == before:
                    # It worked on the pixels themselves, as the camera does.
                    ui.touched.append(ui.rect(self.board.box))

    # What follows goes on by itself, while the animation moves on.

    def sound(self, name: str) -> None:
        if not self.skipping:
            self.app.sound(name)

    def effect(self, seconds: float, draw: Callable[[Ui, float], object]) -> None:
        if not self.skipping:
            self._effects.append(Clip(seconds, draw=draw))

    def float_text(self, place: Point, text: str, colour: Colour, size: float = 30) -> None:
        def draw(ui: Ui, t: float) -> None:
            x, y = self.board.to_screen(place)
            box = Box.around((x, y - 10 - (0 if self.calm else 20 * math.sqrt(t))), 400, 40)
            ui.text(text, box, size, colour, "heavy", "centre", True, min(1, 3.5 * (1 - t)))

        self.effect(1.2, draw)

    def burst(
        self, place: Point, colour: Colour | None, sprite: str = "spark", number: int = 14
    ) -> None:
        """Particles of ``pieces/SPRITE``, tinted unless the colour is None."""
        chance = self._chance
        motes = [
            (chance.uniform(0, math.tau), chance.uniform(26, 78), chance.choice((14, 20, 28)))
            for _ in range(number)
        ]
        grow = 2.2 if sprite in ("smoke", "glow") else 1

        def draw(ui: Ui, t: float) -> None:
            x, y = self.board.to_screen(place)
            for angle, reach, size in motes:
                gone = reach * (1 - (1 - t) ** 3)
                at = (x + math.cos(angle) * gone, y + math.sin(angle) * gone + 14 * t * t)
                box, turn = Box.around(at, size * grow), int(math.degrees(angle)) // 45 * 45
                if not ui.picture(f"pieces/{sprite}", box, tint=colour, turn=turn, opacity=1 - t):
                    ui.glow(at, size / 3, colour or ui.theme.text, 1 - t)

        if not self.calm:
            self.effect(0.7, draw)

    def fly(self, picture: str, start: Point, end: Point, size: float = 26) -> None:
        """Toss a sprite, such as a gem, between two points of the screen."""

        def draw(ui: Ui, t: float) -> None:
            x, y = between(start, end, smooth(t))
            ui.picture(picture, Box.around((x, y - 36 * math.sin(math.pi * t)), size))

        if not self.calm:
            self.effect(0.45, draw)

    def announce(self, text: str, colour: Colour) -> None:
        """Large words across the board, where no model stands."""
        height = self.board.box.h
        middle = self.board.box.centred(620, 70)
        bands = [middle.moved(0, height * share) for share in (-0.3, -0.2, -0.4, 0.3, 0.2, 0.4, 0)]
        band = self.board.clearest(bands)

        def draw(ui: Ui, t: float) -> None:
            opacity = min(1, 6 * t, 4 * (1 - t))
            ui.shadow(band, 26, (0, 0, 0, 210), opacity)
            ui.text(text, band, 38, colour, ui.theme.heading, "centre", True, opacity)

        self.effect(1.3, draw)

    def change(self, token: Token) -> None:
        """Show a token anew, or for the first time, before the position catches up."""
        self.board.set_tokens((self.board.tokens | {token.id: token}).values())

    # What follows are scripts, to ``yield from``. Each does nothing for an unknown token.

    def walk(self, name: str, area: str, via: str = "open", leap: bool = False) -> Animation:
        """Into the next area through the passage; or, if they do not touch, fading across."""
        board = self.board
        token = board.tokens.get(name)
        if token is None or area not in board.board.areas:
            return
        crossing, start = board.crossing(token.area, area, via), board.place(name)
        if crossing is None and not leap:
            yield from self.vanish(name)
            yield from self.appear(replace(token, area=area))
            return
        self.change(replace(token, area=area))
        path = [start, *([crossing] if crossing else []), board.place(name)]
        pose = board.poses[name] = Pose(start)

        def tick(t: float) -> None:
            pose.point = along(path, 1 if self.calm else (t + smooth(t)) / 2)
            pose.lift = 0 if self.calm else math.sin(math.pi * t) * (1.3 if leap else 0.14)

        self.watch(path[-1])
        yield Clip(0.55 if leap else 0.36, tick)
        del board.poses[name]

    def appear(self, token: Token) -> Animation:
        self.change(token)
        yield from self._posed(token.id, 0.35, lambda pose, t: setattr(pose, "opacity", t))

    def vanish(self, name: str) -> Animation:
        yield from self._posed(name, 0.35, lambda pose, t: setattr(pose, "opacity", 1 - t))
        self.board.set_tokens(token for token in self.board.tokens.values() if token.id != name)

    def lunge(self, name: str, target: Point) -> Animation:
        start = self.board.place(name)
        reach = min(0.55, self.board.token_layout.radius * 1.4 / max(1, math.dist(start, target)))

        def strike(pose: Pose, t: float) -> None:
            pose.point = between(
                start, target, 0 if self.calm else reach * math.sin(math.pi * t**2)
            )

        yield from self._posed(name, 0.32, strike)

    def missile(
        self, start: Point, end: Point, picture: str = "pieces/arrow", tint: Colour | None = None
    ) -> Animation:
        """The sprite points east."""
        turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))

        def draw(ui: Ui, t: float) -> None:
            if self.calm:
                ui.hairline(self.board.to_screen(start), self.board.to_screen(end), ui.theme.text)
            else:
                at = self.board.to_screen(between(start, end, t))
                for step in range(1, _TRAIL):
                    behind = self.board.to_screen(between(start, end, max(0, t - step / 40)))
                    ui.glow(behind, 14, tint or ui.theme.text, 1 - step / _TRAIL)
                ui.picture(picture, Box.around(at, 88), tint=tint, turn=turn)

        yield Clip(0.2 + math.dist(start, end) / self.board.token_layout.radius / 80, draw=draw)

    def hit(self, name: str, amount: int) -> Animation:
        """A blow lands: the token shakes and its badge drops."""
        token = self.board.tokens.get(name)
        if token is None:
            return
        x, y = place = self.board.place(name)
        if token.life is not None:
            self.change(replace(token, life=max(0, token.life - amount)))
        self.sound("hit")
        self.float_text(place, f"−{amount}", (255, 110, 90))
        self.burst(place, (255, 120, 70))

        def shake(pose: Pose, t: float) -> None:
            if not self.calm:
                pose.flash = 0.8 * (1 - t)
                pose.point = (
                    x + math.sin(t * 22) * (1 - t) * self.board.token_layout.radius / 5,
                    y,
                )

        yield from self._posed(name, 0.45, shake)

    def watch(self, place: Point) -> None:
        """Keep a place in view when the board is zoomed in."""
        self.board.reveal(Box.around(self.board.to_screen(place), 1))

    def _posed(self, name: str, seconds: float, move: Callable[[Pose, float], object]) -> Animation:
        if name in self.board.tokens:
            pose = self.board.poses[name] = Pose(self.board.place(name))
            self.watch(pose.point)
            yield Clip(seconds, lambda t: move(pose, t))
            del self.board.poses[name]
