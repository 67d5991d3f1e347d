"""What the players are told before a scenario: its story, its objective and what is house."""

from contextlib import suppress

from game import library
from game.core.errors import ContentError
from game.core.names import counted
from game.core.source import Source
from game.record import HUMAN
from game.ui import navigation
from game.ui.app import App
from game.ui.dialogs import Dialog, Option
from game.ui.kit import Box, Scroll, Ui, widgets
from game.ui.play.play_scene import PlayScene
from game.ui.screens.prologue import Prologue

_WIDTH = 860
_PAGE = _WIDTH - 70
_LAYOUTS_ACROSS = 4
_LAYOUT_ROW = 42


class Briefing(Dialog):
    def __init__(self, app: App, scene: PlayScene, origin: str = "") -> None:
        """With the scenario's name or path as ``origin``, it offers the other layouts."""
        super().__init__(app)
        self.scene, self._origin = scene, origin
        game = scene.session.game
        self._fresh = not game.history
        self._set_up = scene.table.set_up(app, game.source, self._restart) if self._fresh else None
        self._layouts: tuple[library.Layout, ...] = ()
        with suppress(ContentError):
            self._layouts = library.layouts(origin) if origin else ()
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        about = self.scene.about
        # A scenario states the heroes' objective. The table knows the Overlord's.
        opposed = self.scene.session.viewer == "overlord"
        objective = self.scene.table.objective() if opposed else about.objective
        story = ui.height_of(about.briefing, _PAGE, 19) + 18
        feat = ui.height_of(self._feat(), _PAGE - 32, 16) + 4 if self._feat() else 0
        goal = ui.height_of(objective, _PAGE - 32, 19, "bold") + feat + 52
        rows = -(-len(self._layouts) // _LAYOUTS_ACROSS)
        layouts = _LAYOUT_ROW * rows + 72 if len(self._layouts) > 1 else 0
        notes = [ui.height_of(note, _PAGE - 18, 15.5) + 3 for note in about.house]
        height = story + goal + layouts + (sum(notes) + 48 if notes else 0)
        row, body = self.frame(ui, about.title, _WIDTH, height + 176).cut_bottom(50, 18)
        with ui.scrolling("briefing", body, self._scroll, height) as page:
            ui.paragraph(about.briefing, page, 19)
            box, rest = page.cut_top(story)[1].cut_top(goal, 16)
            self._draw_objective(ui, box, objective)
            if layouts:
                box, rest = rest.cut_top(layouts)
                self._draw_layouts(ui, box)
            if notes:
                self._draw_notes(ui, rest, notes)
        self.buttons(ui, row, self._options())

    def choose(self, option: Option) -> None:
        """The briefing stays open under the prologue, and under the game's own set-up."""
        (option.action or self.close)()

    def _feat(self) -> str:
        feat = self.scene.about.story.feat
        is_theirs = feat and self.scene.session.viewer == feat.side
        return f"For a medal, {feat.name}: {feat.text}" if feat and is_theirs else ""

    def _options(self) -> list[Option]:
        app, game = self.app, self.scene.session.game
        prologue = Option("prologue", "Prologue", lambda: app.push(Prologue(app, game)))
        return [
            *([prologue] if self.scene.about.story.prologue else []),
            *([self._set_up] if self._set_up else []),
            Option("begin", "Begin" if self._fresh else "Back to the game"),
        ]

    def _draw_objective(self, ui: Ui, box: Box, objective: str) -> None:
        theme, turns = ui.theme, self.scene.about.turns
        ui.rounded(box, theme.sunken, theme.accent)
        head, words = box.inset(16, 10).cut_top(28)
        ui.heading("Objective", head, 18)
        session = self.scene.session
        bots = [player for player in session.players.values() if player != HUMAN]
        terms = [counted(turns, "turn")] if turns else []
        terms += [f"against the {bot}" for bot in bots if session.viewer]
        ui.text(" ".join(terms), head, 16, theme.dim, align="right")
        told = ui.paragraph(objective, words, 19, face="bold")
        ui.paragraph(self._feat(), words.moved(0, told + 4), 16, theme.dim)

    def _draw_layouts(self, ui: Ui, box: Box) -> None:
        chosen = self.scene.session.game.source.layout
        head, rest = box.cut_top(28, 4)
        ui.heading("Layout", head, 18)
        for first in range(0, len(self._layouts), _LAYOUTS_ACROSS):
            row, rest = rest.cut_top(_LAYOUT_ROW - 4, 4)
            shown = self._layouts[first : first + _LAYOUTS_ACROSS]
            titles = {layout.name: layout.title for layout in shown}
            tips = {layout.name: layout.text or None for layout in shown}
            widgets.choice(ui, "layout", row, titles, chosen, self._lay_out, tips)
        text = next((layout.text for layout in self._layouts if layout.name == chosen), "")
        ui.text(text, rest.cut_top(24)[0], 16, face="italic", align="centre")

    def _draw_notes(self, ui: Ui, box: Box, heights: list[float]) -> None:
        theme = ui.theme
        head, rest = box.cut_top(28, 4)
        widgets.house_mark(ui, head)
        ui.text("Our own, not printed in the game", head.moved(68, 0), 16, theme.dim)
        for note, tall in zip(self.scene.about.house, heights, strict=True):
            line, rest = rest.cut_top(tall)
            ui.disc((line.x + 5, line.y + 11), 2.5, theme.accent)
            ui.paragraph(note, Box(line.x + 18, line.y, _PAGE - 18, tall), 15.5, theme.dim)

    def _lay_out(self, layout: str) -> None:
        source = self.scene.session.game.source
        if layout == source.layout:
            return
        try:
            changed = source != library.open_source(self._origin, layout=source.layout)
            self._restart(library.open_source(self._origin, layout=layout))
        except ContentError as error:
            self.app.tell("This layout cannot be opened", str(error))
            return
        if changed:
            self.app.toast("A new layout starts with the scenario's own heroes and equipment")

    def _restart(self, source: Source) -> None:
        app, session, autosave = self.app, self.scene.session, bool(self.scene.autosave)
        game = library.start(source, session.game.seed)
        self.close()
        self.scene.close()
        scene = navigation.play(app, game, session.players, None, autosave, aids=session.aids)
        app.push(Briefing(app, scene, self._origin))
