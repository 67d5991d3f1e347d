"""What a game in play and a replay share: the board, the game's panels and the Chronicle."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from game.content.pictures import Gallery
from game.core.events import Attacked, Event, Moved, Rerolled, Rolled, TurnBegan
from game.ui import navigation
from game.ui.app import App
from game.ui.board import BoardView
from game.ui.kit import Box, Theme, Ui, widgets
from game.ui.kit.tooltips import sentence
from game.ui.play.animator import Animation, Animator
from game.ui.play.game_log import GameLog
from game.ui.play.overlay_menu import OverlayMenu
from game.ui.play.session import Session
from game.ui.play.table import BarButton, Layout, Table, table_for
from game.ui.play.top_bar import BAR_HEIGHT, draw_bar
from game.ui.scene import Scene

TableMaker = type[Table[Any]]


class TableScene(Scene):
    keeps_focus = False  # Enter must go on answering the prompt.

    def __init__(self, app: App, session: Session, table: TableMaker | None = None) -> None:
        super().__init__(app)
        game = session.game
        self.session = session
        self.about = game.rules.about
        self.gallery = Gallery(game.source)
        self.board = BoardView(game.rules.board, game.source.art)
        self.animator = Animator(app, self.board)
        self.log = GameLog(game.rules, session.viewer)
        self.overlays = OverlayMenu(app)
        self.table = (table or table_for(self.about.game))(self)
        self.context = self.table.context

    @property
    def theme(self) -> Theme:
        return self.table.theme

    @property
    def live(self) -> bool:
        return False

    @property
    def attended(self) -> bool:
        """Whether a person is playing, and not just watching."""
        return False

    @property
    def in_front(self) -> bool:
        return self.app.scene is self

    def play(self, *commands: str) -> None:
        """Only a game in play takes commands."""

    def undo(self) -> None:
        """Nor does a replay take any back."""

    def delegate(self) -> None:
        """Nor does it have anything to decide."""

    def side_name(self, seat: str | None) -> str:
        return sentence(self.about.sides.get(seat or "", "nobody"))

    def animation(self, events: Iterable[Event]) -> Animation:
        """Show what the game has just done, then let what is shown catch up with it."""
        for event in events:
            if event.visible_to(self.session.viewer):
                self.log.add(event)
                yield from self.table.animate(event)
        self.catch_up()

    def catch_up(self) -> None:
        table = self.table
        self.context.state = self.session.game.state.copy()
        self.board.set_tokens(table.tokens(table.state))
        table.refresh()
        self.app.redraw()

    def jump(self, past: Iterable[list[Event]]) -> None:
        """Show the game as it stands after these events, with no animation."""
        self.animator.skip()
        self.log = GameLog(self.session.game.rules, self.session.viewer)
        tray = self.context.tray
        tray.rolls.clear()
        for event in (event for step in past for event in step):
            self.log.add(event)
            if isinstance(event, TurnBegan | Moved | Attacked):
                tray.rolls.clear()
            elif isinstance(event, Rolled) and event.visible_to(self.session.viewer):
                self.animator.skip(tray.roll(event))
            elif isinstance(event, Rerolled):
                self.animator.skip(tray.reroll(event))
        self.catch_up()

    def draw(self, ui: Ui) -> None:
        table = self.table
        bar, rest = ui.box.cut_top(BAR_HEIGHT)
        layout = self.layout(rest)
        ui.lay_ground(rest, layout.board)
        self.board.draw(ui, layout.board)
        with ui.clipped(layout.board):
            self._draw_board(ui)
        self.context.tray.draw(ui, layout.board, table, self.live)
        story = partial(self._draw_log, box=layout.log)
        ui.still("log", layout.log, story, self.log, self.log.changes)
        table.draw_panels(ui, layout)
        self.draw_controls(ui, layout)
        buttons = self.bar_buttons()
        looks = [(button.label, button.selected, button.refusal) for button in buttons]
        top = partial(draw_bar, box=bar, table=table, buttons=buttons)
        ui.still("bar", bar, top, looks, table.objective(), table.state.turn)
        self.animator.draw(ui)
        ui.hushed = self.busy
        table.draw_top(ui)

    def layout(self, box: Box) -> Layout:
        return self.table.layout(box)

    def draw_controls(self, ui: Ui, layout: Layout) -> None:
        """The banner, and whatever else steers the game."""

    def draw_marks(self, ui: Ui) -> None:
        """On the board, over all that the table draws there."""

    def bar_buttons(self) -> list[BarButton]:
        view = BarButton(
            "view",
            "View",
            self.overlays.offer,
            tip="Overlays of sight, areas and borders",
            selected=bool(self.overlays.shown),
        )
        rules = BarButton("rules", "Rules", self.show_rules, "f1", "The rules reference (F1)")
        return [*self.table.bar_buttons(), view, rules]

    def show_rules(self) -> None:
        navigation.show_rules(self.app, self.session.game.rules)

    def _draw_board(self, ui: Ui) -> None:
        board, table = self.board, self.table
        table.draw_under(ui)
        board.draw_tokens(ui)
        table.draw_over(ui)
        caption = partial(table.border_caption, self.session.game.rules)
        self.overlays.draw(ui, board, caption, table.sight)
        self.draw_marks(ui)

    def _draw_log(self, ui: Ui, box: Box) -> None:
        ui.panel(box)
        head, body = box.inset(14, 8).cut_top(28, 2)
        ui.heading("Chronicle", head, 18)
        if self.log.last_turn():
            button, _ = head.cut_right(64)
            widgets.button(
                ui, "recap", button, "Recap", self.show_recap, "flat", size=14,
                key="l", tip="A recap of the last turn (L)",
            )  # fmt: skip
        self.log.draw(ui, body._replace(w=body.w + 8))

    def show_recap(self) -> None:
        self.app.tell("Recap", "\n".join(line.text for line in self.log.last_turn()))
