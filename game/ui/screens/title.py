"""The title screen."""

from functools import partial
from pathlib import Path
from typing import Any

from game import library
from game.core.errors import ContentError, Problem
from game.core.game import Game
from game.core.saves import Header
from game.ui import navigation, saving
from game.ui.app import App
from game.ui.dialogs import Option
from game.ui.kit import Box, Ui, faded, widgets
from game.ui.scene import Scene
from game.ui.screens.backdrop import draw_backdrop
from game.ui.screens.key_list import KeyList
from game.ui.screens.saves import SaveList
from game.ui.screens.settings_dialog import SettingsDialog

_CREDIT = "An unofficial fan work, with no publisher's art or text."
_WELCOME = "New here? Start with a short lesson."


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.resumed()

    def resumed(self) -> None:
        autosaves = saving.newest_first(saving.autosaves_folder())
        headers = (saving.described(*found).header for found in autosaves)
        self._latest = next((header for header in headers if isinstance(header, Header)), None)
        settings = self.app.settings
        self.is_first_visit = not (autosaves or settings.scenario or settings.switches)

    def back(self) -> None:
        """Escape does not quit."""

    def dropped(self, path: Path) -> bool:
        navigation.open_file(self.app, path)
        return True

    def draw(self, ui: Ui) -> None:
        theme = ui.theme
        draw_backdrop(ui)
        options = self._options()
        height = 218 + 48 * len(options)
        column = Box(ui.box.w * 0.19 - 200, (ui.box.h - height) * 0.42, 400, height)
        name, rest = column.cut_top(116)
        ui.glow(name.centre, 200, faded(theme.primary, 0.22))
        ui.text("Yogah", name.moved(0, 4), 104, (0, 0, 0), theme.heading, "centre")
        ui.heading("Yogah", name, 104, align="centre")
        line, rest = rest.cut_top(28)
        ui.text("Two tales of sorcery, and a playtest lab", line, 19, theme.dim, "italic", "centre")
        rule, rest = rest.cut_top(40, 6)
        widgets.divider(ui, rule)
        first, rest = rest.inset(36, 0).cut_top(66, 10)
        main, *others = options
        widgets.button(ui, main.name, first, "", main.action, "primary", key="return")
        label, detail = first.inset(10, 7).cut_top(32) if main.detail else (first, first)
        ui.heading(main.label, label, 25, theme.text, "centre")
        ui.text(main.detail, detail, 15, theme.text, "italic", "centre")
        for row, option in zip(rest.rows(len(others), 4), others, strict=True):
            hot = widgets.button(
                ui, option.name, row, "", option.action, "flat", tip=option.tip, tip_aside=True
            )
            ui.heading(option.label, row, 21, theme.accent if hot else theme.text, "centre")
            if option.name == "tutorial" and self.is_first_visit:
                self._point_to(ui, row)
        ui.text(
            _CREDIT, Box(column.x, ui.box.bottom - 40, 400, 24), 14, theme.dim, "body", "centre"
        )

    def _point_to(self, ui: Ui, row: Box) -> None:
        theme, (x, y) = ui.theme, (row.right + 10, row.centre[1])
        ui.rounded(row, None, theme.accent, thickness=2)
        note = Box(x + 12, y - 22, ui.width_of(_WELCOME, 18) + 32, 44)
        ui.panel(note, theme.paper, theme.paper, shadow=True)
        ui.polygon([(x, y), (x + 14, y - 10), (x + 14, y + 10)], theme.paper)
        ui.text(_WELCOME, note, 18, theme.ink, align="centre")

    def _options(self) -> list[Option]:
        app, latest = self.app, self._latest
        options = [
            Option("new", "New game", partial(navigation.choose_scenario, app)),
            Option("tutorial", "Tutorial", partial(navigation.learn, app), tip="Learn by playing"),
            Option("load", "Load", lambda: app.push(SaveList(app)), tip="Saved games and replays"),
            Option(
                "open", "Open a scenario", partial(navigation.browse, app), tip="Or drop one here"
            ),
            Option(
                "create", "New scenario", partial(navigation.new_scenario, app), tip="Design one"
            ),
            Option(
                "lab",
                "Lab",
                partial(navigation.choose_scenario, app, lab=True),
                tip="Playtest with bots",
            ),
            Option("settings", "Settings", lambda: app.push(SettingsDialog(app))),
            Option("keys", "Keys", lambda: app.push(KeyList(app))),
            Option("quit", "Quit", app.quit),
        ]
        if latest and not latest.outcome:
            where = f"{latest.title}, {saving.when_in(latest.game, latest.turn)}"
            options.insert(0, Option("continue", "Continue", self._continue, where))
        return options

    def _continue(self) -> None:
        """Open the newest autosave that is whole."""
        tried: list[Path] = []
        trouble: list[Problem] = []

        def read() -> Game[Any]:
            for _, path in saving.newest_first(saving.autosaves_folder()):
                tried.append(path)
                try:
                    return library.load(path)
                except ContentError as error:
                    trouble.extend(error.problems)
            gone = Problem(str(saving.autosaves_folder()), None, "there is no game to continue")
            raise ContentError(*trouble or [gone])

        def carry_on(game: Game[Any]) -> None:
            navigation.resume(self.app, tried[-1], game=game)
            if trouble:
                self.app.toast(f"This is an earlier autosave. {trouble[0]}", bad=True)

        navigation.open_game(self.app, read, carry_on, "save")
