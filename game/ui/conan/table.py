"""The Conan table: puts the panels together, and answers the scene's hooks."""

from collections import ChainMap
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from game.conan import constants as w
from game.conan.queries import decision as d
from game.conan.queries.objectives import checklist
from game.conan.state import State
from game.conan.text import labels
from game.conan.text.objectives import goal_of
from game.core import events
from game.core.names import titled
from game.core.ruleset import Objective
from game.core.source import Source
from game.ui.app import App
from game.ui.board import Token
from game.ui.bot_worker import Advice
from game.ui.conan import hint_marks
from game.ui.conan.animation import EventAnimations
from game.ui.conan.auto_answer import AUTO_ANSWERS, SWITCHES
from game.ui.conan.board_input import BoardInput
from game.ui.conan.context import ConanContext
from game.ui.conan.counters import counter_rows
from game.ui.conan.overlord_panel import OverlordPanel
from game.ui.conan.pieces import tokens_of
from game.ui.conan.prompt_panel import PromptPanel
from game.ui.conan.setup_dialog import LoadoutDialog
from game.ui.conan.sheet_panel import SheetPanel
from game.ui.conan.threat_panel import ThreatPanel
from game.ui.conan.tutorials import TUTORIALS
from game.ui.dialogs import Option
from game.ui.kit import Box, Ui
from game.ui.play import Animation, BarButton, Host, Layout, Page, Table, dice_tray
from game.ui.play.layout import GAP
from game.ui.play.rows import Row

_SHEET = 456
_LEAST_CHECKLIST = 0.3


class ConanTable(Table[State]):
    context: ConanContext
    context_class = ConanContext
    auto_answers = AUTO_ANSWERS
    tutorials = TUTORIALS
    side_height = _SHEET
    has_sums = True
    switches = SWITCHES
    keys = (
        ("0 to 9", "Pick a hero, tile, die or guard"),
        ("N", "Next model"),
        ("A, C", "Aggressive or cautious stance"),
        ("E", "End the activation or turn"),
        ("Enter", "Aggressive stance, or keep a roll"),
        ("G", "No guard for this activation"),
        ("T", "Threats"),
    )

    def __init__(self, scene: Host) -> None:
        super().__init__(scene)
        context = self.context
        self.board_input, self.prompts = BoardInput(context), PromptPanel(context)
        self.threats = ThreatPanel(context)
        self.sheets, self.overlord_panel = SheetPanel(context), OverlordPanel(context)
        self.animations = EventAnimations(
            context, ChainMap(self.sheets.anchors, self.overlord_panel.anchors)
        )

    @classmethod
    def set_up(cls, app: App, source: Source, done: Callable[[Source], object]) -> Option:
        return Option(
            "outfit", "Heroes and equipment", lambda: app.push(LoadoutDialog(app, source, done))
        )

    def refresh(self) -> None:
        super().refresh()
        self.prompts.reset()
        self.threats.reset()
        asked = d.decision(self.state)
        if isinstance(asked, d.RerollChoice) and not self.context.tray.rolls:
            # A save whose history no longer replays still has its dice on the table.
            rolled = events.Rolled(asked.model, asked.purpose, asked.dice, asked.faces)
            self.context.tray.rolls.append(dice_tray.Roll(rolled, list(asked.faces)))
        self.animations.sums.refresh()

    def hinted(self, hint: Advice) -> None:
        steps = hint_marks.plan(self.context.previews, hint.commands)
        for each in steps:
            self.prompts.reveal(each)
        # Else a click where the hint points would send another model there.
        if steps and any(model.id == steps[0].model for model in d.active_models(self.state)):
            self.context.select(steps[0].model)

    def secret(self) -> bool:
        return isinstance(d.decision(self.context.game.state), d.HiddenChoice)

    def objective(self) -> str:
        """A scenario's own is written for the heroes."""
        if self.context.session.viewer != w.OVERLORD:
            return super().objective()
        return goal_of([each for each in self.objectives if each.side == w.OVERLORD])

    def clauses(self) -> list[Objective]:
        return checklist(self.state)

    def objective_rows(self) -> list[Row]:
        return [*super().objective_rows(), *counter_rows(self.state)]

    def side_to_play(self) -> str:
        return self.state.side

    def prompt(self) -> str:
        return self.prompts.line()

    def sight(self, area: str) -> Iterable[str]:
        return self.state.terrain.sight(area)

    @staticmethod
    def border_caption(rules: Any, kind: str) -> str:
        return labels.border_caption(rules.defs, kind)

    def roll_caption(self, roll: events.Rolled) -> str:
        who = self.state.name(roll.model or w.OVERLORD)
        return f"{who[0].upper()}{who[1:]} · {titled(roll.purpose)}"

    def tokens(self, state: State) -> list[Token]:
        return tokens_of(state, self.context.looks)

    def bar_buttons(self) -> list[BarButton]:
        tip = "What the other side could reach and hit in its next turn (T)"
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
        self.threats.update(ui)
        self.threats.draw_marks(ui)
        self.board_input.draw_offers(ui)

    def draw_over(self, ui: Ui) -> None:
        self.board_input.draw_tokens(ui)

    def draw_hint(self, ui: Ui, hint: Advice) -> None:
        hint_marks.draw_walk(
            ui,
            self.context.board,
            self.state,
            hint_marks.plan(self.context.previews, hint.commands),
        )

    def draw_top(self, ui: Ui) -> None:
        if self.context.live and (hint := self.context.session.hint):
            for name in hint_marks.spots_for(
                self.context.previews, hint_marks.plan(self.context.previews, hint.commands)
            ):
                hint_marks.point_at(ui, self.context.board, name)

    def offer_die(self, ui: Ui, box: Box, index: int) -> None:
        self.prompts.offer_die(ui, box, index)

    def draw_panels(self, ui: Ui, layout: Layout) -> None:
        offer = self.context.offers.current(ui.hot)
        pointed = offer.preview if offer else None
        offered = self.context.revision if self.context.live else None
        most = layout.left.h * (1 - _LEAST_CHECKLIST)
        book, top = layout.left.cut_bottom(min(most, self.overlord_panel.height()), GAP)
        for name, panel, box in (
            ("sheet", self.sheets, layout.side),
            ("book", self.overlord_panel, book),
        ):
            draw, key = partial(panel.draw, pointed=pointed), panel.cache_key(pointed)
            self.draw_panel(
                ui, f"{name}-panel", box, draw, offered, key, least=panel.least_height()
            )
        top = self.draw_notices(ui, top)
        if self.threats.is_wanted:
            self.draw_list(ui, "threat-rows", top, self.threats.rows, self.threats.shown)
        else:
            shown = self.objectives, dict(self.state.counters)
            self.draw_list(ui, "objectives", top, self.objective_rows, shown)
        if len(d.active_models(self.state)) > 1 and self.context.live:
            ui.shortcut("next-model", "n", self.context.select_next)

    def page(self) -> Page | None:
        return self.prompts.page()

    def draw_button(self, ui: Ui, box: Box) -> None:
        self.prompts.draw_button(ui, box)

    def animate(self, event: events.Event) -> Animation:
        return self.animations.of(event, super().animate(event))
