"""The menu during a game."""

from functools import partial

from game.record import Aid
from game.ui import navigation
from game.ui.app import App
from game.ui.dialogs import Dialog, Option
from game.ui.kit import Ui, widgets
from game.ui.play.play_scene import PlayScene
from game.ui.screens.briefing import Briefing
from game.ui.screens.key_list import KeyList
from game.ui.screens.players import draw_players
from game.ui.screens.saves import SaveList
from game.ui.screens.settings_dialog import SettingsDialog


class PauseMenu(Dialog):
    def __init__(self, app: App, scene: PlayScene) -> None:
        super().__init__(app)
        self.scene = scene

    def draw(self, ui: Ui) -> None:
        app, scene = self.app, self.scene
        session = scene.session
        kept = "The game is saved first" if scene.autosave else None
        options = [
            Option("save", "Save as…", scene.save_as, tip="Ctrl+S"),
            Option("load", "Load…", lambda: app.push(SaveList(app))),
            Option("briefing", "Briefing", lambda: app.push(Briefing(app, scene))),
            Option("replay", "Replay so far", partial(navigation.watch, app, session.game)),
            Option(
                "settings", "Settings", lambda: app.push(SettingsDialog(app, scene.table.switches))
            ),
            Option("keys", "Keys", lambda: app.push(KeyList(app, scene.table.keys))),
            Option("leave", "Leave the table", partial(app.leave, scene.close), tip=kept),
            Option("quit", "Quit Yogah", partial(app.leave, app.quit), tip=kept),
        ]
        if not scene.special:
            what_ifs = "Try what-ifs on a copy of this game, which then counts apart in your record"
            options[4:4] = [
                Option("sandbox", "Sandbox", self._open_sandbox, tip=what_ifs),
                Option("rules", "Rules", scene.show_rules, tip="F1"),
            ]
        lines = len(options) // 2
        seats = 0 if scene.special else 46 * len(session.players) + 8
        row, body = self.frame(ui, "Paused", 680, 168 + 56 * lines + seats).cut_bottom(50, 18)
        if seats:
            rows, body = body.cut_top(seats - 16, 16)
            draw_players(ui, rows, scene.about, session.players, scene.reseat)
        cells = [cell for line in body.rows(lines, 8) for cell in line.columns(2, 8)]
        for cell, option in zip(cells, options, strict=True):
            widgets.button(
                ui, option.name, cell, option.label, partial(self.choose, option), tip=option.tip
            )
        self.buttons(ui, row, [Option("resume", "Resume")])

    def _open_sandbox(self) -> None:
        session = self.scene.session
        session.aids.add(Aid.SANDBOX)  # Its copy has the same dice and secrets.
        navigation.open_sandbox(self.app, session.game, session.players)
