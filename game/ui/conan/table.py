"""The Conan table: puts the panels together, and answers the scene's hooks."""

from collections import ChainMap
from collections.abc import Callable, Iterable
from functools import partial

from game import library
from game.conan import constants as w
from game.conan.commands import ACCEPT
from game.conan.queries import decision as d
from game.conan.state import State
from game.conan.text import labels, objectives
from game.content.locator import shipped
from game.core import events
from game.core.names import counted, titled
from game.core.source import Source
from game.ui import routes
from game.ui.app import App
from game.ui.board import Token
from game.ui.bot_worker import Advice
from game.ui.conan import auto_answer, hint_marks
from game.ui.conan.animation import Animation
from game.ui.conan.board_input import BoardInput
from game.ui.conan.context import Context
from game.ui.conan.hud import Hud
from game.ui.conan.lessons import LESSONS, Lesson
from game.ui.conan.loadout import LoadoutDialog
from game.ui.conan.overlord_panel import OverlordPanel
from game.ui.conan.pieces import tokens_of
from game.ui.conan.prompts import PANEL_WIDTH, Prompts
from game.ui.conan.sheets import Sheets
from game.ui.conan.tutorial import Tutor
from game.ui.dialogs import Option
from game.ui.kit import Box, Ui
from game.ui.play import HUMAN, BarButton, Layout, Script, Table, Tutorial, tray
from game.ui.play.scene import TableScene
from game.ui.play.session import DEPUTY

_LONE_SHEET = 510
_ON_THE_BOARD = ("area:", "token:", "door:", "shortcut:")


class ConanTable(Table[State]):
    side_height = 564
    bottom_height = 132
    switches = auto_answer.SWITCHES
    keys = (
        ("0 to 9", "Pick a hero, tile, die or guard"),
        ("N", "Next model"),
        ("A, C", "Aggressive or cautious stance"),
        ("E", "End the activation or turn"),
        ("Enter", "Aggressive stance, or keep a roll"),
        ("G", "No guard for this activation"),
        ("T", "Threats"),
    )

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.board.margin = PANEL_WIDTH + 20
        self.context = context = Context(self)
        self.board_input, self.hud, self.prompts = (
            BoardInput(context),
            Hud(context),
            Prompts(context),
        )
        self.sheets, self.overlord_panel = Sheets(context), OverlordPanel(context)
        self.animation = Animation(
            context, ChainMap(self.sheets.anchors, self.overlord_panel.anchors)
        )

    @classmethod
    def tutorials(cls) -> list[Tutorial]:
        return [
            Tutorial(each.id, each.title, each.blurb, partial(_start, each)) for each in LESSONS
        ]

    @classmethod
    def set_up(cls, app: App, source: Source, done: Callable[[Source], object]) -> Option:
        return Option(
            "outfit", "Heroes and equipment", lambda: app.push(LoadoutDialog(app, source, done))
        )

    def refresh(self) -> None:
        self.context.refresh()
        self.prompts.reset()
        self.hud.reset()
        asked = d.decision(self.state)
        if isinstance(asked, d.RerollChoice) and not self.tray.rolls:
            # A save whose history no longer replays still has its dice on the table.
            rolled = events.Rolled(asked.model, asked.purpose, asked.dice, asked.faces)
            self.tray.rolls.append(tray.Roll(rolled, list(asked.faces)))

    def automatic(self) -> str | None:
        context, previews = self.context, self.context.previews
        if self.state.seat not in self.scene.session.humans:
            return None
        if self.switch(auto_answer.SKIP_POINTLESS) and (answer := auto_answer.obvious(previews)):
            return answer
        if context.guards_waived and auto_answer.waivable(previews):
            return ACCEPT
        if (kind := context.delegation()) and self.switch(kind[0]):
            context.delegate()
        return None

    def hinted(self, hint: Advice) -> None:
        for each in hint_marks.plan(self.context.previews, hint.commands):
            self.prompts.reveal(each)

    def secret(self) -> bool:
        return isinstance(d.decision(self.game.state), d.HiddenChoice)

    def cancel(self) -> bool:
        aiming = self.context.aim is not None
        self.context.take_aim(None)
        return aiming

    def objective(self) -> str:
        goal, (held, wanted) = super().objective(), objectives.progress(self.state)
        progress = f"{held} of {wanted} in hand"
        if self.scene.session.viewer == w.OVERLORD:
            goal = objectives.overlords_goal(self.state.defs)
            progress = f"the heroes hold {held} of {counted(wanted, 'prize')}"
        return f"{goal.removesuffix('.')}  ·  {progress}" if wanted else goal

    def prompt(self) -> str:
        return self.prompts.line()

    def sight(self, area: str) -> Iterable[str]:
        return self.state.terrain.sight(area)

    @staticmethod
    def border_caption(kind: str) -> str:
        return labels.border_caption(kind)

    def roll_caption(self, roll: events.Rolled) -> str:
        who = self.state.name(roll.model or w.OVERLORD)
        return f"{who[0].upper()}{who[1:]} · {titled(roll.purpose)}"

    def layout(self, box: Box) -> Layout:
        """A lone hero needs no tabs, which leaves more room for the Chronicle."""
        layout = super().layout(box)
        spare = max(0, layout.side.h - _LONE_SHEET) if len(self.state.defs.heroes) == 1 else 0
        _, chronicle = layout.chronicle.cut_top(-spare)
        return layout._replace(side=layout.side.cut_bottom(spare)[1], chronicle=chronicle)

    def tokens(self, state: State) -> list[Token]:
        return tokens_of(state, self.context.looks)

    def bar_buttons(self) -> list[BarButton]:
        tip = "Who can reach and hit this hero in the Overlord's next turn (T)"
        return [
            BarButton(
                "threats",
                "Threats",
                self.context.toggle_threats,
                "t",
                tip,
                self.context.showing_threats,
            )
        ]

    def draw_under(self, ui: Ui) -> None:
        self.board_input.draw_ground(ui)
        self.hud.draw_lines(ui)
        self.board_input.draw_offers(ui)

    def draw_over(self, ui: Ui) -> None:
        self.board_input.draw_tokens(ui)

    def draw_hint(self, ui: Ui, hint: Advice) -> None:
        hint_marks.draw_walk(
            ui, self.board, self.state, hint_marks.plan(self.context.previews, hint.commands)
        )

    def draw_top(self, ui: Ui) -> None:
        if self.live and (hint := self.scene.session.hint):
            for name in hint_marks.spots_for(
                self.context.previews, hint_marks.plan(self.context.previews, hint.commands)
            ):
                hint_marks.point_at(ui, self.board, name)

    def offer_die(self, ui: Ui, box: Box, index: int) -> None:
        self.prompts.offer_die(ui, box, index)

    def draw_panels(self, ui: Ui, layout: Layout) -> None:
        hot = ui.hot
        offer = self.context.offers.current(hot)
        pointed = offer.preview if offer else None
        if hot and hot.startswith(_ON_THE_BOARD):
            ui.hot = None  # Or the panels would be drawn again for every area that is crossed.
        for panel, box in ((self.sheets, layout.side), (self.overlord_panel, layout.bottom)):
            draw = partial(panel.draw, box=box, pointed=pointed)
            offered = self.context.revision if self.live else None
            ui.still(type(panel).__name__, box, draw, self, offered, panel.cache_key(pointed))
        ui.hot = hot
        self.hud.draw(ui, layout.board)
        self.prompts.draw(ui, layout)
        if len(d.active_models(self.state)) > 1 and self.live:
            ui.shortcut("next-model", "n", self.context.select_next)

    def animate(self, event: events.Event) -> Script:
        return self.animation.script(event, super().animate(event))


class LessonTable(ConanTable):
    is_lesson = True

    def __init__(self, scene: TableScene, lesson: Lesson) -> None:
        super().__init__(scene)
        self.tutor = Tutor(scene.session, lesson)

    def refresh(self) -> None:
        super().refresh()
        self.tutor.refresh()
        self.context.scripted = bool(self.tutor.owed)

    def paused(self) -> bool:
        return self.tutor.waiting

    def automatic(self) -> str | None:
        return self.tutor.automatic() if self.tutor.leading else super().automatic()

    def veto(self, command: str) -> str | None:
        return self.tutor.refusal((command,))

    def play(self, *commands: str) -> None:
        if reason := self.tutor.refusal(commands):
            self.app.refuse(reason)
        else:
            self.tutor.rig(commands)
            super().play(*commands)

    def draw_top(self, ui: Ui) -> None:
        if not self.stage.playing:
            self.tutor.draw(ui, self.board, self._next)

    def _next(self) -> None:
        self.tutor.mark_read()
        self.refresh()


def _start(lesson: Lesson, app: App) -> None:
    game = library.new(shipped("scenarios") / "tutorials" / f"{lesson.id}.yaml", seed=1)
    players = {lesson.seat: HUMAN, w.OPPONENT[lesson.seat]: DEPUTY}
    routes.play(app, game, players, partial(LessonTable, lesson=lesson), autosave=False)
