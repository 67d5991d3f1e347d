"""Hellboy's table. It holds no rule: the engine says what is legal, at what price and odds."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, cast

from pygame import Surface

from game.core.events import Event, Rolled
from game.core.game import Game
from game.core.source import Source
from game.hellboy.commands import END, ROLL, Command
from game.hellboy.dice import EFFECTS, score, worth_rerolling
from game.hellboy.queries.decision import ChooseAction, decision
from game.hellboy.queries.skill_tests import PendingTest
from game.hellboy.queries.threats import Threats, threats
from game.hellboy.state import State
from game.hellboy.text.cards import EFFECT_FACES
from game.hellboy.text.prompts import goal
from game.ui.board import Token
from game.ui.bot_worker import Advice
from game.ui.dialogs import Option
from game.ui.hellboy import animation, board_input, pieces, prompt_panel, prompts, style
from game.ui.hellboy.case_panel import case_panel_facts, draw_case_panel
from game.ui.hellboy.fog import Fog, poster_of
from game.ui.hellboy.hand import Hand
from game.ui.hellboy.offers import Offers
from game.ui.hellboy.setup_dialog import TeamDialog
from game.ui.hellboy.sheet import draw_cubes, draw_sheet
from game.ui.hellboy.team_panel import draw_team
from game.ui.kit import Box, Ui
from game.ui.play import BarButton, Layout, Script, Table, Tutorial
from game.ui.play.play import PlayScene
from game.ui.play.table import GAP
from game.ui.play.tray import Roll

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.play.scene import TableScene

_CASE_PANEL = 248


class HellboyTable(Table[State]):
    theme = style.THEME
    turn_word = "Round"
    side_width = 304
    side_height = 520
    bottom_height = 100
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
    switches = (
        ("intents", "Show whom the minions will attack", True),
        ("ask-upgrades", "Ask about upgrades before each action's roll", False),
        ("ask-defence", "Ask about cubes for Defence", True),
        ("ask-obvious", "Ask about obvious rerolls and slight blows too", False),
        ("end-spent", "End the phase when the last cube is rolled", True),
        ("warn-cubes", "Warn of unspent cubes", True),
        ("hold-cards", "Keep every drawn card up until a click", False),
    )

    def __init__(self, scene: "TableScene") -> None:
        super().__init__(scene)
        self.defs = self.state.defs
        rules = ("The round", "Rules", "Actions", "Tokens")
        entries = [entry for entry in self.rules.reference() if entry.section in rules]
        self.articles = {entry.id: entry for entry in entries}
        self.fog = Fog(self.board)
        self.decision = decision(self.state)
        self.hand = Hand(self)
        self.question: prompts.Question | None = None
        self.marked: set[int] = set()
        """The dice picked for a reroll, counted from 1."""
        self.stoic = (0, "")
        """The round and phase in which no cube is to be spent on Defence."""
        self.threats = Threats([], {})
        self._offers: dict[str, Offers] = {}

    @classmethod
    def poster(cls, game: Game[State], picture: Surface) -> Surface:
        return poster_of(picture, game.rules.board, game.state)

    @classmethod
    def tutorials(cls) -> list[Tutorial]:
        from game.ui.hellboy import lesson  # Its table is built on this one.

        blurb = "Take Hellboy and Abe through two rooms: explore, fight, find a clue, beat a boss."
        return [Tutorial("first-case", "Hellboy: a first case", blurb, lesson.start)]

    @classmethod
    def set_up(cls, app: "App", source: Source, done: Callable[[Source], object]) -> Option:
        return Option("team", "Choose the team", lambda: app.push(TeamDialog(app, source, done)))

    @property
    def offers(self) -> Offers:
        """Only while the table is live."""
        agent = self.hand.agent
        if agent not in self._offers:
            self._offers[agent] = Offers(self.rules, self.state, agent)
        return self._offers[agent]

    @property
    def shown_agent(self) -> str:
        """Whom the pending question concerns, or else the one in hand."""
        return getattr(self.decision, "agent", self.hand.agent)

    @property
    def attended(self) -> bool:
        """Whether a person is playing, and not just watching."""
        return isinstance(self.scene, PlayScene) and bool(self.scene.session.humans)

    def command(self, notation: str) -> Command:
        return cast(Command, self.rules.parse(self.state, notation))

    # Flow.

    def refresh(self) -> None:
        state = self.state
        self._offers = {}
        self.decision = decision(state)
        self.hand.refresh()
        test = self._trial()
        rolled = test and test.faces and worth_rerolling(test.pool, test.faces)
        self._mark(set(rolled or ()))
        if self.decision == ChooseAction():
            self.threats = threats(self.rules, state)

    def automatic(self) -> str | None:
        state, test = self.state, self._trial()
        if not self.attended:
            return None
        if not test:
            # A last step that could still be undone waits for the player's word.
            over = [*self.game.legal()] == [END] and not self.game.can_undo
            return END if over and self.switch("end-spent") else None
        brisk = not self.switch("ask-obvious")
        if test.faces is not None:
            return prompts.obvious_reroll(self.rules, state) if brisk else None
        if test.purpose != "defend":
            return None
        firm = self.stoic == (state.turn, state.phase) or not self.switch("ask-defence")
        return ROLL if firm or (brisk and prompts.needs_no_cube(self.rules, state)) else None

    def cancel(self) -> bool:
        test = self._trial()
        unrolled = test and test.faces is None and test.purpose != "defend"
        if unrolled and self.game.can_undo and isinstance(self.scene, PlayScene):
            self.scene.undo()
            return True
        holding = bool(self.hand.armed or self.hand.boosts)
        self.hand.select(self.hand.agent)
        return holding

    def animate(self, event: Event) -> Script:
        return animation.animate(self, event)

    def _trial(self) -> PendingTest | None:
        return self.decision if isinstance(self.decision, PendingTest) else None

    def _mark(self, dice: set[int]) -> None:
        self.marked = dice
        self.question = prompts.question(self.rules, self.state, dice)

    # Words.

    def objective(self) -> str:
        return goal(self.state)

    def prompt(self) -> str:
        if self.hand.armed:
            return f"{self.defs.gear_name(self.hand.armed)}: click a target. Esc puts it away."
        return super().prompt()

    def roll_caption(self, roll: Rolled) -> str:
        return f"{self.defs.name(roll.model)} · {roll.purpose.title()}" if roll.model else ""

    def roll_total(self, roll: Roll) -> str:
        return str(score(roll.faces[:-1], roll.faces[-1]))

    def scores(self, die: str) -> bool:
        return die != self.defs.effect_die.id

    def sight(self, area: str) -> Iterable[str]:
        return self.state.ways.adjacent[area]

    # Drawing.

    def layout(self, box: Box) -> Layout:
        layout, taken = super().layout(box), _CASE_PANEL + GAP
        return layout._replace(
            board=layout.board.cut_left(taken, GAP)[1].cut_bottom(GAP)[1],
            bottom=layout.bottom.cut_left(taken)[1],
        )

    def tokens(self, state: State) -> list[Token]:
        return pieces.tokens(state, self.articles)

    def draw_under(self, ui: Ui) -> None:
        board_input.draw_under(self, ui)

    def draw_over(self, ui: Ui) -> None:
        board_input.draw_over(self, ui)

    def draw_hint(self, ui: Ui, hint: Advice) -> None:
        board_input.draw_hint(self, ui, hint.commands[0])

    def draw_die(self, ui: Ui, box: Box, die: str, face: int | None, turn: float) -> None:
        if self.scores(die):
            super().draw_die(ui, box, die, face, turn)
            return
        style.effect_die(ui, box, face, turn)
        if face is not None:
            ui.spot("effect-die", box, tip=": ".join(EFFECT_FACES[EFFECTS[face]]))

    def offer_die(self, ui: Ui, box: Box, index: int, name: str = "die") -> None:
        test, number = self._trial(), index + 1
        if test and test.faces and index < len(test.faces):
            toggle = partial(self._mark, self.marked ^ {number})
            ui.spot(f"{name}:{number}", box, toggle, tip="Pick it for the reroll, or keep it")
            if number in self.marked:
                ui.rounded(box.inset(-3), None, style.BONE, 6, 2.5)
                style.icon(ui, (box.right - 3, box.y + 3), 20, "effect-reroll")

    def draw_panels(self, ui: Ui, layout: Layout) -> None:
        top = layout.banner.bottom + GAP
        case_panel = Box(GAP, top, _CASE_PANEL, layout.bottom.bottom - top)
        state, shown, hot = self.state, self.shown_agent, ui.hot
        deciding = self.live and state
        agents = {name: agent.copy() for name, agent in state.agents.items()}
        panels: list[tuple[str, Box, Callable[..., None], object]] = [
            ("case", case_panel, draw_case_panel, case_panel_facts(state)),
            ("team", layout.bottom, draw_team, (agents, shown, state.unloaded, deciding)),
            ("sheet", layout.side, draw_sheet, (agents[shown], state.unloaded, deciding)),
        ]
        # A pointer that roams the board gives no reason to draw the panels again.
        ui.hot = None if board_input.is_on_board(hot or "") else hot
        for name, box, draw, facts in panels:
            ui.still(name, box, partial(draw, self, box=box), self, facts)
        ui.hot = hot
        draw_cubes(self, ui, self.hand.owed(board_input.hot_offer(self, ui)))
        prompt_panel.draw_big_button(self, ui, layout.actions)

    def bar_buttons(self) -> list[BarButton]:
        shown = self.switch("intents")
        flip = partial(self.app.flip, "intents", not shown)
        tip = "Arrows show whom each minion would attack if the phase ended now (T)"
        return [BarButton("threats", "Threats", flip, "t", tip, shown)]
