"""What the players are told before a scenario: its story, its objective and what is house."""

from typing import TYPE_CHECKING

from game import library
from game.core.source import Source
from game.ui import navigation
from game.ui.dialogs import Dialog, Option
from game.ui.kit import Box, Scroll, Ui, widgets

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.play.play_scene import PlayScene

_WIDTH = 860
_PAGE = _WIDTH - 70


class Briefing(Dialog):
    def __init__(self, app: "App", scene: "PlayScene", origin: str = "") -> None:
        super().__init__(app)
        self.scene = scene
        game = scene.session.game
        self._fresh = not game.history
        self._set_up = scene.table.set_up(app, game.source, self._restart) if self._fresh else None
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        theme, about = ui.theme, self.scene.about
        # A scenario states the heroes' objective. The table knows the Overlord's.
        opposed = self.scene.session.viewer == "overlord"
        objective = self.scene.table.objective() if opposed else about.objective
        story = ui.height_of(about.briefing, _PAGE, 19) + 18
        goal = ui.height_of(objective, _PAGE - 32, 19, "bold") + 52
        notes = [ui.height_of(note, _PAGE - 18, 15.5) + 3 for note in about.house]
        height = story + goal + (sum(notes) + 48 if notes else 0)
        row, body = self.frame(ui, about.title, _WIDTH, height + 176).cut_bottom(50, 18)
        with ui.scrolling("briefing", body, self._scroll, height) as page:
            ui.paragraph(about.briefing, page, 19)
            box, rest = page.cut_top(story)[1].cut_top(goal, 16)
            ui.rounded(box, theme.sunken, theme.accent)
            head, words = box.inset(16, 10).cut_top(28)
            ui.heading("Objective", head, 18)
            if about.turns:
                ui.text(f"{about.turns} turns", head, 16, theme.dim, align="right")
            ui.paragraph(objective, words, 19, face="bold")
            if notes:
                head, rest = rest.cut_top(28, 4)
                widgets.house_mark(ui, head)
                ui.text("Our own, not printed in the game", head.moved(68, 0), 16, theme.dim)
            for note, tall in zip(about.house, notes, strict=True):
                line, rest = rest.cut_top(tall)
                ui.disc((line.x + 5, line.y + 11), 2.5, theme.accent)
                ui.paragraph(note, Box(line.x + 18, line.y, _PAGE - 18, tall), 15.5, theme.dim)
        begin = Option("begin", "Begin" if self._fresh else "Back to the game")
        self.buttons(ui, row, [self._set_up, begin] if self._set_up else [begin])

    def choose(self, option: Option) -> None:
        """The briefing stays open under the game's own set-up."""
        if option.action:
            option.action()
        else:
            self.close()

    def _restart(self, source: Source) -> None:
        session = self.scene.session
        game = library.start(source, session.game.seed)
        self.close()
        self.scene.close()
        navigation.play(self.app, game, session.players, briefing=True)
