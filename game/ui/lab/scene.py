"""The lab's screen. It joins the designer's files, the running batch and the panels."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from game import library
from game.content.pictures import Gallery
from game.core.errors import ContentError
from game.core.names import counted
from game.core.source import Source
from game.core.storage import PathLike
from game.editor import ScenarioDraft
from game.lab.balancing import Suggestion
from game.lab.batch import LAB_GAMES, SIDES, USUAL_BOT
from game.lab.event_counts import Key
from game.lab.playtest import Playtest
from game.lab.problems import described
from game.lab.workers import LocalCores, Workers, cores
from game.record import HUMAN
from game.ui import navigation
from game.ui.board import BoardView
from game.ui.dialogs import Option
from game.ui.editor import saving
from game.ui.kit import Action, Box, Scroll, Theme, Ui, widgets
from game.ui.lab import balance_dialog, exports, problems_panel, win_rate_panel
from game.ui.lab.balance_dialog import BalanceDialog
from game.ui.lab.example_replay import ExampleReplay
from game.ui.lab.heat_layer import HeatLayer
from game.ui.lab.results_tabs import ResultsTabs
from game.ui.lab.run_bar import RunBar
from game.ui.lab.sandbox import open_sandbox
from game.ui.lab.shown_results import Baseline, ShownResults
from game.ui.play.layout import GAP
from game.ui.play.overlay_menu import OverlayMenu
from game.ui.play.table import Table, table_for
from game.ui.play.top_bar import BAR_HEIGHT
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

_KEYS = {"save": "ctrl+s", "undo": "ctrl+z"}
_READ_EVERY = 0.3
_COLUMN = 460
_FOOT = 92


class LabScene(Scene):
    def __init__(
        self,
        app: "App",
        scenario: PathLike | ScenarioDraft,
        bots: Mapping[str, str] | None = None,
        games: int = LAB_GAMES,
        seed: int = 0,
        jobs: int | None = None,
        layout: str | None = None,
        workers: Workers | None = None,
    ) -> None:
        """A draft is the editor's, which then answers for what is unsaved."""
        super().__init__(app)
        self.draft = (
            scenario if isinstance(scenario, ScenarioDraft) else ScenarioDraft(scenario, layout)
        )
        self._owns_draft = self.draft is not scenario
        self._balance: BalanceDialog | None = None
        self._is_paused = False
        self._has_applied = False
        self.playtest = Playtest(workers or LocalCores(jobs or cores(), background=True))
        self.view: BoardView | None = None
        self.shown: ShownResults | None = None
        self.baseline = Baseline(None)
        bots = bots or dict.fromkeys(SIDES, USUAL_BOT)
        self.run_bar = RunBar(app, self.playtest, bots, games, seed)
        self.heat = HeatLayer(self._watcher, self._read)
        self.tabs = ResultsTabs(self._watcher)
        self.overlays = OverlayMenu(app)
        self._table: type[Table[Any]] = Table
        self._problems = Scroll()
        self._read_at = 0.0
        self._read_games = 0
        self._was_running = False
        self._adopt(repaint=True)

    @property
    def theme(self) -> Theme:
        return self._table.theme

    def update(self, seconds: float) -> None:
        playtest, shown = self.playtest, self.shown
        if self.draft.poll():
            self._adopt(repaint=True)
            self._announce_reload()
        running, results = playtest.running, playtest.results
        if shown and results:
            due = not shown.played or self.app.ui.now >= self._read_at + _READ_EVERY
            fresh = results is not shown.results or running != self._was_running
            if fresh or (due and playtest.played != self._read_games):
                self._read()
        if self._was_running and not running and (trouble := playtest.trouble):
            self.app.tell("The games have stopped", str(trouble))
        self._was_running = running

    def back(self) -> None:
        if self._owns_draft:
            saving.leave(self.app, self.draft, self.close)
        else:
            self.close()

    def unsaved(self) -> str | None:
        return saving.unsaved_words(self.draft) if self._owns_draft else None

    def closed(self) -> None:
        self.playtest.close()

    def resumed(self) -> None:
        if self._is_paused and self.draft.source:
            self.run_bar.run(self.draft.source)
        self._is_paused = False
        self._adopt()

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.box, ui.theme.ground)
        bar, room = ui.box.cut_top(BAR_HEIGHT)
        self._draw_bar(ui, bar)
        if self.view and self.shown:
            run_bar, room = room.cut_top(46)
            self.run_bar.draw(ui, run_bar, self.shown)
            room = self._draw_panels(ui, room, self.shown)
            self._draw_board(ui, room, self.view, self.shown)
        if self.draft.problems:
            problems_panel.draw_problems(
                ui, room, self.draft.problems, self._problems, bool(self.view)
            )

    def _adopt(self, repaint: bool = False) -> None:
        """Show and play the scenario as it now is."""
        self.app.redraw()
        if not (source := self.draft.source):
            return
        if not (self.shown and self.shown.results.batch.source.digest == source.digest):
            self.run_bar.run(source)
        rules = library.compile_rules(source)
        if repaint or not self.view or self.view.board is not rules.board:
            self.view = BoardView(rules.board, source.art)
        self.gallery = Gallery(source)
        self._table = table_for(rules.about.game)
        self._border_caption = partial(self._table.border_caption, rules)
        self._read()

    def _read(self) -> None:
        results, previous = self.playtest.results, self.playtest.previous
        assert results is not None
        with self.playtest.lock:
            self.shown = ShownResults(results, previous)
            self.heat.read(results, previous)
            if not self.baseline.is_of(previous):
                self.baseline = Baseline(previous)
            self._read_games = self.playtest.played
        self._read_at = self.app.ui.now
        self.app.redraw()

    def _show_layout(self, name: str) -> None:
        self.draft.show_layout(name)
        self._adopt()

    def _offer_balance(self, shown: ShownResults) -> None:
        self._balance = self._balance or BalanceDialog(self.app, self.playtest, self._apply)
        self._is_paused = self.playtest.running
        self._balance.open(shown.results.batch)

    def _apply(self, suggestion: Suggestion) -> None:
        was_saved = not (self.draft.edited or self.draft.is_new)
        try:
            with self.draft.step():
                for path, value in suggestion.changes.items():
                    self.draft.edit(path, value)
        except ContentError as error:
            self.app.tell("Nothing was changed", described(error.problems))
            return
        self._has_applied = True
        self._adopt()
        if was_saved:  # Other edits are for their maker to save.
            saving.save(self.app, self.draft)

    def _undo(self) -> None:
        self.draft.undo()
        self._has_applied = False
        self._adopt()

    def _save(self) -> None:
        saving.save(self.app, self.draft)
        self._adopt()

    def _announce_reload(self) -> None:
        saving.tell_of_clash(self.app, self.draft)
        if not (self.draft.dropped_edits or self.draft.problems):
            self.app.toast(f"Reloaded {self.draft.path.name}")

    def _watcher(self, games: tuple[int, ...], why: str, key: Key = ()) -> Action:
        def watch() -> None:
            assert self.shown is not None
            results = self.shown.results
            with self.playtest.lock:
                rows = [row for row in map(results.row, games) if row.began]
            if rows:
                self.app.push(ExampleReplay(self.app, results.batch, rows, why, key))
            else:
                self.app.refuse("those games failed as they were set up")

        return watch

    def _draw_bar(self, ui: Ui, box: Box) -> None:
        theme, draft, source = ui.theme, self.draft, self.draft.source
        ui.fill(box.inset(-1, 0), theme.panel)
        ui.fill(box.cut_bottom(1.5)[0], theme.edge)
        rest = box.inset(12, 6)
        options = [*self._edit_options(), *(self._options(source) if source else ())]
        for option in reversed([*options, Option("leave", "Close", self.back)]):
            cell, rest = rest.cut_right(ui.width_of(option.label, 16) + 20)
            widgets.button(
                ui, option.name, cell, option.label, option.action, "flat", size=16,
                tip=option.tip, key=_KEYS.get(option.name, ""),
            )  # fmt: skip
        if source and len(draft.layouts) > 1:
            cell, rest = rest.cut_right(12)[1].cut_right(250, 16)
            self.run_bar.draw_layouts(ui, cell, draft.layouts, draft.layout, self._show_layout)
        title = self.shown.results.rules.about.title if self.shown else "Playtest lab"
        used = ui.heading(title, rest.moved(6, 0)._replace(w=rest.w * 0.55), 22)
        note = rest.cut_left(used + 24)[1]
        state = f"Watching {draft.path.name}" + (" · changes not saved" if draft.edited else "")
        state = "Not saved yet" if draft.is_new else state
        ui.text(state, note, 15, theme.accent if draft.edited else theme.dim, "body")
        tip = f"Save {draft.path} or its map, and the same seeds are played again."
        ui.spot("file", note, tip=tip)

    def _edit_options(self) -> list[Option]:
        draft = self.draft
        edit = partial(navigation.edit, self.app, draft) if self._owns_draft else self.close
        options = [Option("edit", "Edit", edit, tip="Change the scenario on its board")]
        if draft.edited:
            options.insert(0, Option("save", "Save", self._save, tip="Ctrl+S"))
        if draft.can_undo and (draft.edited or self._has_applied):
            options.insert(0, Option("undo", "Undo", self._undo, tip="Ctrl+Z"))
        return options

    def _options(self, source: Source) -> list[Option]:
        export = partial(exports.offer, self.app, self.playtest, self.draft)
        share = partial(saving.share, self.app, self.draft)
        options = [
            Option("view", "View", self.overlays.offer, tip="Area ids, borders and sight lines"),
            Option("sandbox", "Sandbox", partial(self._try, source), tip="Play it, and bend it"),
            Option("export", "Export", export, tip="A report to share, or a spreadsheet"),
            Option("share", "Share", share, tip="A sheet for the real table, or one file to send"),
        ]
        if warnings := self.draft.warnings:
            show = partial(self.app.tell, "Probably not meant", described(warnings))
            options.insert(0, Option("warnings", counted(len(warnings), "warning"), show))
        return options

    def _try(self, source: Source) -> None:
        open_sandbox(self.app, library.start(source), dict.fromkeys(SIDES, HUMAN))

    def _draw_panels(self, ui: Ui, box: Box, shown: ShownResults) -> Box:
        """Returns the room that is left for the board."""
        column, room = box.cut_right(_COLUMN + 2 * GAP)
        top, column = column.inset(GAP).cut_top(win_rate_panel.win_rates_height(shown), GAP)
        win_rate_panel.draw_win_rates(ui, top, shown, self.baseline, self._watcher)
        button, column = column.cut_bottom(42, GAP)
        self.tabs.draw(ui, column, shown, self.baseline)
        widgets.button(
            ui, "balance", button, balance_dialog.TITLE, partial(self._offer_balance, shown),
            "primary", size=15, tip="Try single small changes, and list the best",
            refusal="mend the scenario first" if self.draft.problems else None,
        )  # fmt: skip
        foot, room = room.cut_bottom(_FOOT + 2 * GAP)
        self.heat.draw_panel(ui, Box(foot.x + GAP, foot.y + GAP, foot.w - GAP, _FOOT))
        return room

    def _draw_board(self, ui: Ui, box: Box, view: BoardView, shown: ShownResults) -> None:
        view.draw(ui, box)
        with ui.clipped(box):
            self.heat.draw(ui, view, numbers="ids" not in self.overlays.shown)
            for area in self.tabs.pointed_areas(ui, shown):
                view.highlight(ui, area, ui.theme.text, 0.3, 3)
            self.overlays.draw(ui, view, self._border_caption)
