"""The Conan table: which model is in hand, and how a click becomes a command."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from game.conan import constants as w
from game.conan.commands import ACCEPT, END, Command
from game.conan.queries import decision as d
from game.conan.queries.action_preview import Previews
from game.conan.state import Model, State
from game.conan.text import labels, objectives
from game.core import events
from game.core.names import counted, titled
from game.core.source import Source
from game.ui.board import Token
from game.ui.bot_worker import Advice
from game.ui.conan import auto_answer, pointing
from game.ui.conan.animation import Animation
from game.ui.conan.board_input import BoardInput
from game.ui.conan.book import Book
from game.ui.conan.confirmations import warnings
from game.ui.conan.forecast import forecast_tip, menu_line
from game.ui.conan.glossary import Glossary
from game.ui.conan.hud import Hud
from game.ui.conan.offers import Aim, Offer, Offers
from game.ui.conan.pieces import looks_of, tokens_of
from game.ui.conan.prompts import PANEL_WIDTH, Prompts
from game.ui.conan.sheets import Sheets
from game.ui.dialogs import Option
from game.ui.kit import Box, Point, Ui
from game.ui.play import BarButton, Layout, Script, Table, Tutorial, tray

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.play.scene import TableScene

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

    def __init__(self, scene: "TableScene") -> None:
        super().__init__(scene)
        self.board.margin = PANEL_WIDTH + 20
        defs = self.state.defs
        self.looks = looks_of(defs)
        self.glossary = Glossary(self.rules.reference())
        self.hero = self.actor = self.viewed = defs.heroes[0]
        """The hero last looked at, the model in hand, and the model whose sheet is shown."""
        self.aim: Aim | None = None
        self.showing_threats = False
        self.revision = 0
        """Rises with each new position or selection, so that panels know when to draw again."""
        self.pointed: Offer | None = None
        """What a click would do now."""
        self.anchors: dict[tuple[str, str], Point] = {}
        """Where each purse's zones are on the screen, for gems to fly between."""
        self.previews = Previews(self.rules, self.state)
        self.field, self.sheets, self.book = BoardInput(self), Sheets(self), Book(self)
        self.margin, self.prompts, self.show = Hud(self), Prompts(self), Animation(self)
        self._offers: Offers | None = None
        self._idle = Offers(self.previews, ())
        self._unguarded: tuple[object, ...] = ()
        self._held: dict[int, str] = {}
        """The model in hand at each step that the player took, so that undo can hand it back."""

    @classmethod
    def tutorials(cls) -> list[Tutorial]:
        from game.ui.conan.tutorials import TUTORIALS  # which subclasses this table

        return TUTORIALS

    @classmethod
    def set_up(cls, app: "App", source: Source, done: Callable[[Source], object]) -> Option:
        from game.ui.conan.loadout import LoadoutDialog

        return Option(
            "outfit", "Heroes and equipment", lambda: app.push(LoadoutDialog(app, source, done))
        )

    @property
    def offers(self) -> Offers:
        """Empty unless a person is to decide."""
        if not self.live:
            return self._idle
        if self._offers is None:
            self._offers = Offers(self.previews, self.previews.legal, self.actor, self.aim)
        return self._offers

    def price(self, payer: str) -> int:
        """The gems that would leave a Reserve for what is pointed at."""
        return self.pointed.preview.price(payer) if self.pointed else 0

    def placed(self, payer: str, space: str) -> int:
        """Those of them that would go on an action space."""
        return self.pointed.preview.placed(payer, space) if self.pointed else 0

    # What the player does.

    def select(self, model: str) -> None:
        """Show a model's sheet, and take it in hand if it may act. That ends an ally's errand."""
        ally = self.offers.actor
        dismissed = model in self.state.defs.heroes and ally and _has_served(ally)
        if any(each.id == model for each in d.active_models(self.state)) or self.offers.of(
            "reinforce"
        ):
            self.actor = model
        self.view(model)
        self.take_aim(None)
        if dismissed:
            self.give(END)

    def view(self, model: str) -> None:
        self.viewed = model
        if model in self.state.defs.heroes:
            self.hero = model

    def take_aim(self, aim: Aim | None) -> None:
        """The same aim again drops it."""
        self.aim = None if aim == self.aim else aim
        self._offers = None
        self.revision += 1

    def offer(self, *commands: Command) -> Offer:
        return Offer(self.previews, commands)

    def give(self, *commands: Command) -> None:
        self.do(self.offer(*commands))

    def do(self, offer: Offer) -> None:
        """Carry it out, after asking again if there is reason to."""
        if reasons := warnings(offer):
            go_on = partial(self.play, *offer.commands)
            self.app.confirm("Are you sure?", "\n".join(reasons), "Go ahead", go_on)
        else:
            self.play(*offer.commands)

    def option(self, offer: Offer) -> Option:
        """An offer as a line of a menu."""
        label, detail = menu_line(offer)
        name = "do:" + "; ".join(offer.commands)
        return Option(
            name, label, partial(self.do, offer), detail, forecast_tip(offer, instant=False)
        )

    def activate(self, model: str, activation: Command) -> None:
        """Play a model's tile, with that model in hand."""
        self.actor = model
        self.give(activation)

    def play(self, *commands: str) -> None:
        step = len(self.game.history)
        self._held = {n: key for n, key in self._held.items() if n < step} | {step: self.actor}
        super().play(*commands)

    def waive_guards(self) -> None:
        self._unguarded = auto_answer.activation_key(self.state)
        self.play(ACCEPT)

    # The scene's hooks.

    def refresh(self) -> None:
        state, asked = self.state, d.decision(self.state)
        self.previews = Previews(self.rules, state)
        self._offers = self.aim = None
        self.revision += 1
        self.prompts.reset()
        self.margin.reset()
        if isinstance(asked, d.RerollChoice) and not self.tray.rolls:
            # A save whose history no longer replays still has its dice on the table.
            rolled = events.Rolled(asked.model, asked.purpose, asked.dice, asked.faces)
            self.tray.rolls.append(tray.Roll(rolled, list(asked.faces)))
        deciding = state.seat in self.scene.session.humans
        if ready := d.active_models(state):
            self._take_in_hand(ready)
            self.view(self.actor if deciding else self.hero)
        elif isinstance(asked, d.GuardChoice) and deciding:
            self.view(asked.target)
        elif isinstance(asked, d.ReinforceChoice):
            fallen = [command.model for command in self.previews.legal if command.model]
            self.actor = self.actor if self.actor in fallen else next(iter(fallen), self.actor)
        elif not isinstance(asked, d.RerollChoice):
            self.view(self.hero)

    def automatic(self) -> str | None:
        state = self.state
        if state.seat not in self.scene.session.humans:
            return None
        if self.switch(auto_answer.SKIP_POINTLESS) and (
            answer := auto_answer.obvious(self.previews)
        ):
            return answer
        if self._unguarded == auto_answer.activation_key(state) and auto_answer.waivable(
            self.previews
        ):
            return "accept"
        if (kind := self.delegation()) and self.switch(kind[0]):
            self.delegate()
        return None

    def delegation(self) -> tuple[str, str] | None:
        """The switch that leaves prompts like this one to a bot, and what it calls them."""
        return auto_answer.delegation(self.state)

    def delegate(self) -> None:
        getattr(self.scene, "delegate")()  # noqa: B009 (only a game in play asks)

    def hinted(self, hint: Advice) -> None:
        for each in pointing.plan(self.previews, hint.commands):
            self.prompts.reveal(each)

    def secret(self) -> bool:
        return isinstance(d.decision(self.game.state), d.HiddenChoice)

    def cancel(self) -> bool:
        aiming = self.aim is not None
        self.take_aim(None)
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
        spare = max(0, layout.side.h - _LONE_SHEET) * (len(self.state.defs.heroes) == 1)
        _, chronicle = layout.chronicle.cut_top(-spare)
        return layout._replace(side=layout.side.cut_bottom(spare)[1], chronicle=chronicle)

    def tokens(self, state: State) -> list[Token]:
        return tokens_of(state, self.looks)

    def bar_buttons(self) -> list[BarButton]:
        tip = "Who can reach and hit this hero in the Overlord's next turn (T)"
        return [BarButton("threats", "Threats", self._flip_threats, "t", tip, self.showing_threats)]

    def draw_under(self, ui: Ui) -> None:
        self.field.draw_under(ui)

    def draw_over(self, ui: Ui) -> None:
        self.field.draw_over(ui)

    def draw_hint(self, ui: Ui, hint: Advice) -> None:
        pointing.draw_walk(ui, self.board, self.state, pointing.plan(self.previews, hint.commands))

    def draw_top(self, ui: Ui) -> None:
        if self.live and (hint := self.scene.session.hint):
            for name in pointing.spots_for(
                self.previews, pointing.plan(self.previews, hint.commands)
            ):
                pointing.point_at(ui, self.board, name)

    def offer_die(self, ui: Ui, box: Box, index: int) -> None:
        self.prompts.offer_die(ui, box, index)

    def draw_panels(self, ui: Ui, layout: Layout) -> None:
        hot = ui.hot
        self.pointed = self.offers.current(hot)
        if hot and hot.startswith(_ON_THE_BOARD):
            ui.hot = None  # Or the panels would be drawn again for every area that is crossed.
        for panel, box in ((self.sheets, layout.side), (self.book, layout.bottom)):
            draw = partial(panel.draw, box=box)
            offered = self.revision if self.live else None
            ui.still(type(panel).__name__, box, draw, self, offered, panel.face())
        ui.hot = hot
        self.margin.draw(ui, layout.board)
        self.prompts.draw(ui, layout)
        if len(d.active_models(self.state)) > 1 and self.live:
            ui.shortcut("next-model", "n", self._select_next)

    def animate(self, event: events.Event) -> Script:
        return self.show.script(event, super().animate(event))

    def _take_in_hand(self, ready: list[Model]) -> None:
        """Keep the model in hand while it has anything better to do than the others."""
        keys, held = [model.id for model in ready], self._held.get(len(self.game.history))
        if held in keys:
            self.actor = held
        elif not (self.scene.session.orders and self.actor in keys):
            urgent = auto_answer.most_urgent(self.previews, ready)
            self.actor = min(urgent, key=lambda key: (key != self.actor, key != self.hero))

    def _select_next(self) -> None:
        ready = [model.id for model in d.active_models(self.state)]
        self.select(ready[(ready.index(self.actor) + 1) % len(ready)])

    def _flip_threats(self) -> None:
        self.showing_threats = not self.showing_threats
        self.revision += 1


def _has_served(model: Model) -> bool:
    """Whether it is a led ally that has done something."""
    return model.side == w.HEROES and not model.sheet.hero and bool(model.walked or model.attacked)
