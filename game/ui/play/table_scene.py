"""What a game in play and a replay share: the board, the game's panels and the dock."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from game.content.pictures import Gallery
from game.core.events import Attacked, Event, Moved, Rerolled, Rolled, TurnBegan
from game.core.names import sentence
from game.ui import navigation
from game.ui.app import App
from game.ui.board import BoardView
from game.ui.kit import Box, Theme, Tip, Ui, widgets
from game.ui.kit.hot_spots import Spot
from game.ui.play import dice_tray
from game.ui.play.animator import Animation, Animator
from game.ui.play.dock import Dock
from game.ui.play.game_log import GameLog
from game.ui.play.layout import Layout
from game.ui.play.overlay_menu import OverlayMenu
from game.ui.play.rows import Row
from game.ui.play.session import Session
from game.ui.play.story import Beats
from game.ui.play.table import BarButton, Table, table_for
from game.ui.play.top_bar import BAR_HEIGHT, draw_bar, lay_out_bar
from game.ui.scene import Scene
from game.ui.sound import music_of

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
        self.beats = Beats(session, self.board, self.animator)
        self.music = music_of(game)
        self.log = GameLog(game.rules, session.viewer)
        self.recapping = False
        """Whether the dock tells the turn before, in place of the Chronicle."""
        self.overlays = OverlayMenu(app)
        self.dock = Dock()
        self._side = self.dock.box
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
                yield from self.beats.around(event, self.table.animate(event))
        yield from self.beats.after_command()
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
        self.beats.reset()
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
        top = lay_out_bar(ui, bar, table, self.bar_buttons())
        layout = self.layout(rest)._replace(banner=top.banner)
        self._side = layout.side
        self.dock.turn_to(layout.dock, table.page() if self.live else None)
        ui.lay_ground(rest, layout.board)
        self.board.draw(ui, layout.board)
        with ui.clipped(layout.board):
            self._draw_board(ui)
        self.draw_columns(ui, layout)
        looks = [(button.label, button.selected, button.refusal) for _, button in top.buttons]
        paint = partial(draw_bar, bar=top, table=table)
        table.draw_panel(ui, "bar", bar, lambda ui, _: paint(ui), looks, table.state.turn)
        self.draw_controls(ui, layout)
        if self.log.last_turn():
            ui.shortcut("last-turn", "l", self.show_recap)
        self.animator.draw(ui)
        ui.hushed = self.busy
        table.draw_top(ui)

    def layout(self, box: Box) -> Layout:
        return self.table.layout(box)

    def tip_room(self, spot: Spot, tip: Tip) -> Box | None:
        return None if spot.point[1] < BAR_HEIGHT else self.dock.tip_room(spot, tip)

    def toast_room(self) -> Box:
        return self._side

    def draw_columns(self, ui: Ui, layout: Layout) -> None:
        self.table.draw_panels(ui, layout)
        self.draw_dock(ui, layout.dock)

    def draw_dock(self, ui: Ui, box: Box) -> None:
        dock, table, tray = self.dock, self.table, self.context.tray
        summed = table.has_sums and (dock.asking or any(roll.sum for roll in tray.rolls))
        dice = Row(
            dice_tray.HEIGHT + (dice_tray.SUM_HEIGHT if summed else 0),
            partial(tray.draw, style=table, live=self.live),
        )
        colour = self.theme.side(table.state.seat)
        shown = dice if tray.rolls or dock.asking else None
        facts = repr(tray.rolls), dock.page, self.live, self.log, self.log.changes, self.recapping
        table.draw_panel(
            ui,
            "dock",
            box,
            lambda ui, _: dock.draw(ui, colour, shown, self._draw_log),
            facts,
            dock.scroll.offset,
        )

    def draw_controls(self, ui: Ui, layout: Layout) -> None:
        """The banner, the buttons under the dock, and whatever else steers the game."""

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
        head, body = box.cut_top(26, 2)
        turn = self.log.last_turn()
        title = "The turn before" if self.recapping and turn else "Chronicle"
        ui.heading(title, head.inset(2, 0), 18)
        if turn:
            widgets.button(
                ui, "recap", head.cut_right(64)[0], "Recap", self.toggle_recap, "flat",
                self.recapping, 14, tip="What happened in the turn before (L)",
            )  # fmt: skip
        body = body.inset(2, 0)._replace(w=body.w + 4)
        if self.recapping and turn:
            self.log.draw_last_turn(ui, body)
        else:
            self.log.draw(ui, body, ui.theme.sunken if self.dock.asking else ui.theme.panel)

    def toggle_recap(self) -> None:
        self.recapping = not self.recapping

    def show_recap(self) -> None:
        self.app.tell("Recap", "\n".join(line.text for line in self.log.last_turn()))
