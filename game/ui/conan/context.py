"""What the panels read, and the actions that they hand to hot spots."""

from functools import partial

from game.conan import constants as w
from game.conan.commands import ACCEPT, END, Command
from game.conan.queries import decision as d
from game.conan.queries.action_preview import Previews
from game.conan.state import Model, State
from game.ui.conan import auto_answer
from game.ui.conan.confirmations import warnings
from game.ui.conan.forecast import forecast_tip, menu_line
from game.ui.conan.offers import Aim, Offer, Offers
from game.ui.conan.pieces import looks_of
from game.ui.conan.tooltips import Tooltips
from game.ui.dialogs import Option
from game.ui.play import Table


class Context:
    def __init__(self, table: Table[State]) -> None:
        self._table = table
        self.app, self.rules, self.scene = table.app, table.rules, table.scene
        self.board, self.stage, self.tray = table.board, table.stage, table.tray
        self.looks = looks_of(self.state.defs)
        self.tooltips = Tooltips(self.rules.reference())
        self.previews = Previews(self.rules, self.state)
        self.hero = self.actor = self.viewed = self.state.defs.heroes[0]
        """The hero last looked at, the model in hand, and the model whose sheet is shown."""
        self.aim: Aim | None = None
        self.showing_threats = False
        self.lifted_tile = ""
        """The tile that an animation holds up."""
        self.scripted = False
        """Whether a lesson says what to do, so that nothing is confirmed or left to a bot."""
        self.revision = 0
        """Rises with each new position or selection, so that panels know when to draw again."""
        self._offers: Offers | None = None
        self._no_offers = Offers(self.previews, ())
        self._unguarded: tuple[object, ...] = ()
        self._held: dict[int, str] = {}
        """The model in hand at each step that the player took, so that undo can hand it back."""

    @property
    def state(self) -> State:
        """The position that is shown."""
        return self._table.state

    @property
    def live(self) -> bool:
        return self._table.live

    @property
    def offers(self) -> Offers:
        """Empty unless a person is to decide."""
        if not self.live:
            return self._no_offers
        if self._offers is None:
            self._offers = Offers(self.previews, self.previews.legal, self.actor, self.aim)
        return self._offers

    @property
    def guards_waived(self) -> bool:
        return self._unguarded == auto_answer.activation_key(self.state)

    def delegation(self) -> tuple[str, str] | None:
        """The switch that leaves prompts like this one to a bot, and what it calls them."""
        return None if self.scripted else auto_answer.delegation(self.state)

    def offer(self, *commands: Command) -> Offer:
        return Offer(self.previews, commands)

    def option(self, offer: Offer) -> Option:
        """An offer as a line of a menu."""
        label, detail = menu_line(offer)
        name, tip = "do:" + "; ".join(offer.commands), forecast_tip(offer, instant=False)
        return Option(name, label, partial(self.take, offer), detail, tip)

    def refresh(self) -> None:
        """A new position is shown: drop the old previews, and pick whom to hold and show."""
        state, asked = self.state, d.decision(self.state)
        self.previews = Previews(self.rules, state)
        self.take_aim(None)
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

    # Actions that change only what is shown.

    def redraw(self) -> None:
        self.revision += 1

    def view(self, model: str) -> None:
        self.viewed = model
        if model in self.state.defs.heroes:
            self.hero = model

    def take_aim(self, aim: Aim | None) -> None:
        """The same aim again drops it."""
        self.aim = None if aim == self.aim else aim
        self._offers = None
        self.redraw()

    def toggle_threats(self) -> None:
        self.showing_threats = not self.showing_threats
        self.redraw()

    # Actions that may give commands.

    def select(self, model: str) -> None:
        """Show a model's sheet, and take it in hand if it may act.

        Picking a hero ends the activation of an ally that has done something.
        """
        ally = self.offers.actor
        dismissed = model in self.state.defs.heroes and ally and _is_used_ally(ally)
        active = any(each.id == model for each in d.active_models(self.state))
        if active or self.offers.of("reinforce"):
            self.actor = model
        self.view(model)
        self.take_aim(None)
        if dismissed:
            self.give(END)

    def select_next(self) -> None:
        ready = [model.id for model in d.active_models(self.state)]
        self.select(ready[(ready.index(self.actor) + 1) % len(ready)])

    def play(self, *commands: str) -> None:
        """Without asking again."""
        step = len(self._table.game.history)
        self._held = {n: key for n, key in self._held.items() if n < step} | {step: self.actor}
        self._table.play(*commands)

    def take(self, offer: Offer) -> None:
        """Carry it out, after asking again if there is reason to."""
        go_on = partial(self.play, *offer.commands)
        if not self.scripted and (reasons := warnings(offer)):
            self.app.confirm("Are you sure?", "\n".join(reasons), "Go ahead", go_on)
        else:
            go_on()

    def give(self, *commands: Command) -> None:
        self.take(self.offer(*commands))

    def activate(self, model: str, activation: Command) -> None:
        """Play a model's tile, with that model in hand."""
        self.actor = model
        self.give(activation)

    def waive_guards(self) -> None:
        self._unguarded = auto_answer.activation_key(self.state)
        self.play(ACCEPT)

    def delegate(self) -> None:
        getattr(self.scene, "delegate")()  # noqa: B009 (only a game in play asks)

    def _take_in_hand(self, ready: list[Model]) -> None:
        """Keep the model in hand while it has anything better to do than the others."""
        keys, held = [model.id for model in ready], self._held.get(len(self._table.game.history))
        if held in keys:
            self.actor = held
        elif not (self.scene.session.orders and self.actor in keys):
            urgent = auto_answer.most_urgent(self.previews, ready)
            self.actor = min(urgent, key=lambda key: (key != self.actor, key != self.hero))


def _is_used_ally(model: Model) -> bool:
    return model.side == w.HEROES and not model.sheet.hero and bool(model.walked or model.attacked)
