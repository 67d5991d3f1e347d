"""The settings dialog."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.app import App
from game.ui.dialogs import Dialog, Option
from game.ui.kit import Box, Scroll, Ui, widgets

_SCALES = {0.8: "80%", 0.9: "90%", 1.0: "100%", 1.1: "110%", 1.25: "125%"}
_SPEEDS = {0.5: "Slow", 1.0: "Normal", 2.0: "Fast", 4.0: "Very fast"}
_ROW = 46


class SettingsDialog(Dialog):
    def __init__(self, app: App, switches: Sequence[tuple[str, str, bool]] = ()) -> None:
        super().__init__(app)
        self.switches = switches
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        app, settings = self.app, self.app.settings
        height = _ROW * 4 + 36 * (2 + len(self.switches)) + 12 + 34 * bool(self.switches)
        foot, body = self.frame(ui, "Settings", 680, height + 174).cut_bottom(48, 18)
        with ui.scrolling("settings", body, self._scroll, height) as page:
            top, rest = page.cut_top(_ROW * 4 - 8, 16)
            size, speed, sounds, music = map(
                partial(self._labelled, ui),
                top.rows(4, 8),
                ("Interface size", "Animation", "Sounds", "Music"),
            )
            widgets.choice(
                ui, "scale", size, _SCALES, settings.ui_scale, partial(self._set, "ui_scale")
            )
            widgets.choice(ui, "speed", speed, _SPEEDS, settings.speed, partial(self._set, "speed"))
            self._draw_volume(ui, "volume", sounds, settings.volume, self._set_volume)
            self._draw_volume(ui, "music", music, settings.music_volume, self._set_music)
            for name, label in (
                ("full_screen", "Full screen (F11)"),
                ("reduced_motion", "Reduced motion: nothing slides, shakes or flashes"),
            ):
                row, rest = rest.cut_top(36)
                widgets.checkbox(
                    ui, name, row, label, getattr(settings, name), partial(self._set, name)
                )
            if self.switches:
                row, rest = rest.cut_top(34)
                ui.heading("In this game", row.moved(0, 3), 18)
            for name, label, default in self.switches:
                row, rest = rest.cut_top(36)
                value = settings.switches.get(name, default)
                widgets.checkbox(ui, f"switch:{name}", row, label, value, partial(app.flip, name))
        self.buttons(ui, foot, [Option("done", "Done")])

    def _labelled(self, ui: Ui, row: Box, label: str) -> Box:
        head, rest = row.cut_left(150)
        ui.text(label, head)
        return rest

    def _draw_volume(
        self, ui: Ui, name: str, box: Box, volume: float, change: Callable[[float], object]
    ) -> None:
        figure, track = box.cut_right(52, 6)
        widgets.slider(ui, name, track, volume, change, step=0.1)
        ui.text(f"{volume:.0%}" if volume else "Off", figure, align="right")

    def _set(self, name: str, value: object) -> None:
        self.app.configure(**{name: value})

    def _set_volume(self, volume: float) -> None:
        if volume != self.app.settings.volume:
            self.app.configure(volume=volume)
            self.app.sound("gem")

    def _set_music(self, volume: float) -> None:
        if volume != self.app.settings.music:
            self.app.configure(music=volume)
