"""Hellboy's table: its panels put together. It holds no rule."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import partial
from typing import cast

from pygame import Surface

from game.core.events import Event, Rolled
from game.core.game import Game
from game.core.source import Source
from game.hellboy.commands import Command
from game.hellboy.dice import EFFECTS
from game.hellboy.queries.actions import special
from game.hellboy.state import State
from game.hellboy.text.cards import EFFECT_FACES
from game.hellboy.text.prompts import goal
from game.ui.app import App
from game.ui.board import Token
from game.ui.bot_worker import Advice
from game.ui.dialogs import Option
from game.ui.hellboy import animation, board_input, fog, pieces, prompt_panel, style
from game.ui.hellboy.auto_answer import AUTO_ANSWERS, SWITCHES
from game.ui.hellboy.case_panel import case_panel_facts, draw_case_panel, least_height
from game.ui.hellboy.context import HellboyContext
from game.ui.hellboy.setup_dialog import SetupDialog
from game.ui.hellboy.sheet_panel import draw_cubes, draw_sheet
from game.ui.hellboy.team_panel import draw_team
from game.ui.hellboy.tutorials import TUTORIALS
from game.ui.kit import Box, Ui
from game.ui.play import Animation, BarButton, Layout, Page, Table
from game.ui.play.dice_tray import Roll

_LEAST_SHEET = 450


class HellboyTable(Table[State]):
    context: HellboyContext
    context_class = HellboyContext
    switches = SWITCHES
    auto_answers = AUTO_ANSWERS
    tutorials = TUTORIALS
    theme = style.THEME
    turn_word = "Round"
    side_height = 470
    foot_height = 100
    has_sums = True
    keys = (
        ("1 to 4", "Choose an agent, or answer a question"),
        ("F, S, W", "Fight, shoot, throw furniture"),
        ("A, D, Q", "The agent's own actions"),
        ("X, O, I", "Examine, explore, interact"),
        ("R, C, G", "Reload, clear, give an item"),
        ("E", "End the Agent phase"),
        ("N", "No cubes for Defence this phase"),
        ("T", "Show whom the minions will attack"),
    )

    _page: tuple[object, Page | None] = (None, None)

    @classmethod
    def poster(cls, game: Game[State], picture: Surface) -> Surface:
        return fog.poster_of(picture, game.rules.board, game.state)

    @classmethod
    def set_up(cls, app: App, source: Source, done: Callable[[Source], object]) -> Option:
        return Option(
            "team", "Team, gear, difficulty", lambda: app.push(SetupDialog(app, source, done))
        )

    def refresh(self) -> None:
        """After a load or an undo, the tray keeps only dice that may yet be rerolled."""
        super().refresh()
        tray, test = self.context.tray, self.context.test
        rerolling = test is not None and test.faces is not None
        tray.rolls = [roll for roll in tray.rolls[-1:] if roll.sum or rerolling]

    def animate(self, event: Event) -> Animation:
        return animation.animate(self.context, event, super().animate(event))

    # Words.

    def objective(self) -> str:
        return goal(self.state)

    def prompt(self) -> str:
        if aim := self.context.aim:
            return f"{self.state.defs.gear_name(aim)}: click a target. Esc puts it away."
        return super().prompt()

    def roll_caption(self, roll: Rolled) -> str:
        return f"{self.state.defs.name(roll.model)} · {roll.purpose.title()}" if roll.model else ""

    def roll_total(self, roll: Roll) -> str:
        scored, total = self.context.scored
        return str(total) if scored is roll else ""

    def scores(self, die: str) -> bool:
        return die != self.state.defs.effect_die.id

    def sight(self, area: str) -> Iterable[str]:
        return self.state.ways.adjacent[area]

    # Drawing.

    def tokens(self, state: State) -> list[Token]:
        return pieces.tokens(state, self.context.articles)

    def draw_under(self, ui: Ui) -> None:
        fog.Fog(self.context.board).draw(ui, self.state)
        board_input.draw_under(self.context, ui)

    def draw_over(self, ui: Ui) -> None:
        board_input.draw_over(self.context, ui)

    def hinted(self, hint: Advice) -> None:
        """Else a click where the hint points would act for another agent."""
        advised = cast(Command, self.context.rules.parse(self.state, hint.commands[0]))
        if advised.model in self.state.agents:
            self.context.select(advised.model)

    def draw_hint(self, ui: Ui, hint: Advice) -> None:
        board_input.draw_hint(self.context, ui, hint.commands[0])

    def draw_die(self, ui: Ui, box: Box, die: str, face: int | None, turn: float) -> None:
        if self.scores(die):
            super().draw_die(ui, box, die, face, turn)
            return
        style.effect_die(ui, box, face, turn)
        if face is not None:
            ui.spot("effect-die", box, tip=": ".join(EFFECT_FACES[EFFECTS[face]]))

    def offer_die(self, ui: Ui, box: Box, index: int) -> None:
        prompt_panel.offer_die(self.context, ui, box, index)

    def draw_panels(self, ui: Ui, layout: Layout) -> None:
        context, state = self.context, self.state
        shown, deciding = context.shown_agent, context.live and state
        agents = {name: copy(agent) for name, agent in state.agents.items()}
        team, sheet = (agents, shown), (agents[shown], [*special(state, shown)])
        left = self.draw_notices(ui, layout.left)
        for name, box, draw, facts, least in (
            ("case", left, draw_case_panel, case_panel_facts(state), least_height(state)),
            ("team", layout.foot, draw_team, (team, state.unloaded, deciding), 0),
            ("sheet", layout.side, draw_sheet, (sheet, state.unloaded, deciding), _LEAST_SHEET),
        ):
            self.draw_panel(ui, f"{name}-panel", box, partial(draw, context), facts, least=least)
        draw_cubes(context, ui, board_input.hot_offer(context, ui))

    def page(self) -> Page | None:
        prompt = self.context.prompt
        if prompt is not self._page[0]:
            self._page = prompt, prompt_panel.page_of(self.context, prompt) if prompt else None
        return self._page[1]

    def draw_button(self, ui: Ui, box: Box) -> None:
        prompt_panel.draw_big_button(self.context, ui, box)

    def bar_buttons(self) -> list[BarButton]:
        context, shown = self.context, self.context.switch("intents")
        flip = partial(context.app.flip, "intents", not shown)
        tip = "Arrows show whom each minion would attack if the phase ended now (T)"
        buttons = [BarButton("threats", "Threats", flip, "t", tip, shown)]
        if context.acting and (others := context.offers.unplaced):
            buttons.insert(0, BarButton("others", "Other actions", partial(context.menu, others)))
        return buttons
