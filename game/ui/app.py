"""The window, its stack of scenes, and a loop that draws only when something has changed."""

import gc
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import pygame

from game.content.pictures import shipped_sprite
from game.core.names import sentence
from game.ui.bot_worker import BackgroundBotWorker, BotWorker
from game.ui.desktop import DESIGN, SMALLEST, prefer_plain_blits, return_free_memory, window_size
from game.ui.dialogs import Dialog, Message, Option, Popup
from game.ui.kit import Action, Box, Point, Ui, cache, sprites
from game.ui.kit.controls import Controls, Focus
from game.ui.kit.keyboard import chord, is_modifier
from game.ui.kit.tooltips import draw_tooltip
from game.ui.scene import Scene
from game.ui.settings import Settings, save_settings
from game.ui.sound import Speaker
from game.ui.toasts import Toasts

_FRAME = 1 / 60
_IDLE_MS = 33
_SAME_REQUEST = 0.3
_REPEATING = {"left", "right", "up", "down", "backspace", "tab", ",", ".", "page up", "page down"}
"""No key that answers a prompt is among them."""
_REPEAT_AFTER = 0.4
_REPEAT_EVERY = 0.06
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
_INPUT = (
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
)
_REDRAW = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


class App:
    def __init__(
        self, size: tuple[int, int] | None = None, bot_worker: BotWorker | None = None
    ) -> None:
        pygame.display.init()
        prefer_plain_blits()
        pygame.display.set_allow_screensaver(True)
        pygame.font.init()
        self.settings, notice = Settings.load()
        self.bot_worker = bot_worker or BackgroundBotWorker()
        self.scenes: list[Scene] = []
        self.window = pygame.Window(
            "Yogah",
            size or window_size(pygame.display.get_desktop_sizes()[0]),
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=self.settings.full_screen and size is None,
        )
        self.window.minimum_size = SMALLEST
        self.ui = Ui(self.window.get_surface(), 1)
        self.controls = Controls(self.ui, self.refuse, lambda: self.sound("click"))
        self.toasts = Toasts(self.ui)
        self._speaker = Speaker()
        self._stale = True
        """Whether the hot spots may be those of a position that has passed."""
        self._held_key: tuple[int, str, float] | None = None
        self._spent_text = ""
        self._focuses: dict[Scene, Focus] = {}
        self._untidy = False
        self._asked_to_quit: tuple[Scene, float] | None = None
        self.window.set_icon(sprites.original(shipped_sprite("icon")))
        if notice:
            self.toast(notice, bad=True)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            focus = self.controls.focus
            self._focuses[self.scene] = (
                focus if self.scene.keeps_focus else Focus(None, focus.point)
            )
        self.scenes.append(scene)
        self._changed(scene)

    def remove(self, scene: Scene) -> None:
        if scene in self.scenes:
            on_top = scene is self.scene
            self.scenes.remove(scene)
            self._focuses.pop(scene, None)
            self._changed(scene)
            scene.closed()
            if on_top and self.scenes:
                self.scene.resumed()

    def home(self) -> None:
        """Close everything above the first scene."""
        for scene in reversed(self.scenes[1:]):
            self.remove(scene)

    def quit(self) -> None:
        for scene in self.scenes[::-1]:
            self.remove(scene)

    def leave(self, action: Action) -> bool:
        """Do something that closes scenes, asking first if work would be lost. Was it done?"""
        if trouble := [words for scene in self.scenes if (words := scene.unsaved())]:
            options = [Option("confirm", "Leave anyway", action), Option("cancel", "Stay")]
            self.push(Message(self, "Not saved", "\n\n".join(trouble), options))
        else:
            action()
        return not trouble

    def redraw(self) -> None:
        self._stale = True

    def sound(self, name: str) -> None:
        self._speaker.play(name, self.settings.volume)

    def toast(self, text: str, bad: bool = False) -> None:
        self.toasts.add(text, "trouble" if bad else "news")
        self.redraw()

    def refuse(self, reason: str) -> None:
        self.sound("refuse")
        self.toasts.add(sentence(reason), "refusal")
        self.redraw()

    def tell(self, title: str, text: str) -> None:
        self.push(Message(self, title, text))

    def confirm(self, title: str, text: str, verb: str, action: Action) -> None:
        options = [Option("cancel", "Cancel"), Option("confirm", verb, action)]
        self.push(Message(self, title, text, options))

    def popup(self, options: Sequence[Option], title: str = "", at: Point | None = None) -> None:
        self.push(Popup(self, at or self.controls.menu_point, options, title))

    def configure(self, **changes: object) -> None:
        """Change settings, act on them and keep them."""
        before, self.settings = self.settings, self.settings.changed(changes)
        if self.settings.full_screen and not before.full_screen:
            self.window.set_fullscreen(desktop=True)
        elif before.full_screen and not self.settings.full_screen:
            self.window.set_windowed()
        try:
            save_settings(changes)
        except OSError as error:
            self.toast(f"The settings cannot be kept: {error.strerror}", bad=True)
        self.redraw()

    def flip(self, switch: str, on: bool) -> None:
        """Set one of a table's own settings."""
        self.configure(switches={switch: on})

    def run(self, on_error: Callable[["App", Exception], object]) -> None:
        then = time.perf_counter()
        while self.scenes:
            if self._stale or self.ui.due <= self.ui.now + _FRAME:
                time.sleep(max(0, then + _FRAME - time.perf_counter()))
                events = pygame.event.get()
            else:
                events = [pygame.event.wait(_IDLE_MS), *pygame.event.get()]
            now = time.perf_counter()
            try:
                self.step(events, min(now - then, 0.1))
                if self.scenes:
                    volume = self.settings.music_volume
                    self._speaker.keep_playing(self.scene.music, volume, min(now - then, 0.1))
            except Exception as error:
                on_error(self, error)
            then = now

    def close(self) -> None:
        try:
            self.quit()
        finally:
            gc.unfreeze()
            self._speaker.close()
            self.bot_worker.close()
            self.window.destroy()

    def step(self, events: Sequence[pygame.Event], seconds: float) -> bool:
        """One turn of the loop. Returns whether it drew a frame."""
        self.ui.now += seconds
        self.handle(events)
        self._repeat_key()
        if self.scenes:
            self.scene.update(seconds)
        if not (self.scenes and (self._stale or self.ui.due <= self.ui.now)):
            return False
        self.draw(hurried=self.scene.busy)
        self.window.flip()
        if self._untidy:
            self._tidy()
        return True

    def handle(self, events: Sequence[pygame.Event]) -> None:
        for event in events:
            if self.scenes and self._stale and event.type in _INPUT:
                self.draw()
            if self.scenes:
                self._handle(event)

    def draw(self, hurried: bool = False) -> None:
        ui, surface = self.ui, self.window.get_surface()
        scale = min(surface.width / DESIGN[0], surface.height / DESIGN[1]) * self.settings.ui_scale
        cache.fit(surface, scale)
        surface.set_clip(None)
        ui.aim(surface, scale)
        ui.calm = self.settings.reduced_motion
        self._stale = False
        ui.begin(hurried)
        bottom = max((i for i, scene in enumerate(self.scenes) if scene.hides_all(ui)), default=0)
        hot = ui.hot
        for scene in self.scenes[bottom:]:
            ui.cover()
            ui.theme, ui.gallery = scene.theme, scene.gallery
            ui.hot = hot if scene is self.scene else None
            scene.draw(ui)
        self._stale |= ui.behind
        self.toasts.draw(
            self.scene.panel if isinstance(self.scene, Dialog) else None, self.scene.toast_room()
        )
        if self.controls.refresh():
            ui.again()
        elif spot := ui.spots.get(ui.hot or ""):
            if ui.by_keyboard:
                ring = Box.around(spot.anchor, 72, 40) if spot.anchor else spot.box.inset(-3)
                ui.rounded(ring, None, ui.theme.text, thickness=2.5)
            if not ui.held:
                rested = ui.now - self.controls.hot_since
                draw_tooltip(ui, spot, rested, self.toasts.box, self.scene.tip_room)

    def to_logical(self, position: Point) -> Point:
        """From a mouse event's coordinates, which on HiDPI screens are coarser than pixels."""
        ratio = self.ui.box.w / self.window.size[0]
        return (position[0] * ratio, position[1] * ratio)

    def _changed(self, scene: Scene) -> None:
        """That scene has come or gone."""
        if not scene.overlay:
            self._untidy = True
            self.ui.drop_stills()
        focus = self._focuses.pop(self.scene, None) if self.scenes else None
        self.controls.start_from(focus or Focus())
        self.ui.inputs += 1
        self.redraw()

    def _tidy(self) -> None:
        """Free the screens that have closed, and spare later frames a walk through the rest."""
        self._untidy = False
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        return_free_memory()

    def _close_window(self) -> None:
        """A second request quits, saved or not. One click on the window's cross sends two."""
        question, when = self._asked_to_quit or (None, 0)
        if question not in self.scenes:
            if not self.leave(self.quit):
                self._asked_to_quit = (self.scene, self.ui.now)
        elif self.ui.now > when + _SAME_REQUEST:
            self.quit()

    def _handle(self, event: pygame.Event) -> None:
        controls = self.controls
        self.ui.inputs += event.type in _INPUT or bool(self.ui.held)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.ui.again()
        elif event.type in (*_INPUT, *_REDRAW):
            self.redraw()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._close_window()
        elif event.type == pygame.MOUSEMOTION:
            controls.move(self.to_logical(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in _BUTTONS:
            controls.press(self.to_logical(event.pos))
            if event.button == pygame.BUTTON_LEFT and self.scene.intercept(None):
                controls.let_go()
        elif event.type == pygame.MOUSEBUTTONUP and event.button in _BUTTONS:
            controls.release(self.to_logical(event.pos), event.button)
        elif event.type == pygame.MOUSEWHEEL:
            controls.scroll(
                getattr(event, "precise_x", event.x), getattr(event, "precise_y", event.y)
            )
        elif event.type == pygame.KEYDOWN and not is_modifier(event):
            name = chord(event)
            repeats = name.removeprefix("shift+") in _REPEATING
            self._held_key = (event.key, name, self.ui.now + _REPEAT_AFTER) if repeats else None
            scene = self.scene
            self._key(name)
            # A key that opens a dialog must not also be typed into its field.
            self._spent_text = "" if scene in self.scenes[-1:] else getattr(event, "unicode", "")
        elif event.type == pygame.TEXTINPUT:
            spent, self._spent_text = self._spent_text, ""
            if self.ui.typing and event.text != spent:
                self.ui.typing(event.text)
        elif event.type == pygame.WINDOWFOCUSLOST:
            controls.let_go()  # The button will come up in another window.
            self.redraw()
        elif event.type == pygame.DROPFILE:
            path = Path(event.file)
            any(scene.dropped(path) for scene in self.scenes[::-1])

    def _key(self, name: str) -> None:
        if name in ("f11", "alt+return"):
            self.configure(full_screen=not self.settings.full_screen)
        elif not self.scene.intercept(name) and not self.controls.key(name) and name == "escape":
            self.scene.back()

    def _repeat_key(self) -> None:
        if self.scenes and self._held_key and self._held_key[2] <= self.ui.now:
            key, name, _ = self._held_key
            self._held_key = None
            if pygame.key.get_pressed()[key]:
                self._held_key = (key, name, self.ui.now + _REPEAT_EVERY)
                self._key(name)
                self.ui.inputs += 1
                self.redraw()
