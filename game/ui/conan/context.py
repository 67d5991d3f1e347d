"""What the panels read, and the actions that they hand to hot spots."""

from collections.abc import Sequence
from functools import partial

from game.conan import constants as w
from game.conan.commands import END, Command
from game.conan.queries import decision as d
from game.conan.queries.objectives import prizes
from game.conan.queries.previews import Previews
from game.conan.state import Model, State
from game.core.events import Rolled
from game.ui.conan.aim import Aim
from game.ui.conan.confirmations import warnings
from game.ui.conan.forecast import forecast_tip, menu_line
from game.ui.conan.offers import Offer, Offers, can_attack, has_to_walk, spot_of
from game.ui.conan.pieces import Look, changed_look, looks_of
from game.ui.conan.tooltips import Tooltips
from game.ui.dialogs import Option
from game.ui.play import Confirmation, Context, Host, Switch

TOPICS: dict[d.Topic, str] = {
    "stances": "stances",
    "rerolls": "rerolls",
    "guards": "guards",
    "blows": "reactions and extra blows",
    "finds": "finds and catches",
    "events": "events and reinforcements",
}
"""The kinds of prompt that can be left to the veteran."""


def veteran_switch(topic: d.Topic) -> str:
    return f"conan-veteran-{topic}"


class ConanContext(Context[State]):
    def __init__(self, scene: Host, switches: Sequence[Switch]) -> None:
        super().__init__(scene, switches)
        self.looks = looks_of(self.state.defs)
        self.prizes = prizes(self.state.defs)
        self.tooltips = Tooltips(self.rules.reference())
        self.previews = Previews(self.rules, self.state)
        self.hero = self.actor = self.viewed = self.state.defs.heroes[0]
        """The hero last looked at, the model in hand, and the model whose sheet is shown."""
        self.aim: Aim | None = None
        self.showing_threats = False
        self.lifted_tile = ""
        """The tile that an animation holds up."""
        self.revision = 0
        """Rises with each new position or selection, so that panels know when to draw again."""
        self._offers: Offers | None = None
        self._no_offers = Offers(self.previews, ())
        self._last_given = ""
        self._held: dict[int, str] = {}
        """The model in hand at each step that the player took, so that undo can hand it back."""

    @property
    def offers(self) -> Offers:
        """Empty unless a person is to decide."""
        if not self.live:
            return self._no_offers
        if self._offers is None:
            self._offers = Offers(self.previews, self.previews.legal, self.actor, self.aim)
        return self._offers

    def look(self, model: str) -> Look:
        return changed_look(self.state, self.state.models[model], self.looks[model])

    def answers_a_roll(self, roll: Rolled) -> bool:
        return roll.purpose == w.GUARD

    def waiver_span(self) -> object:
        """One of the Overlord's activations, or one turn of the heroes."""
        state = self.state
        return state.turn, state.side, state.seat, d.activations_left(state)

    def delegation(self) -> tuple[str, str] | None:
        """The switch that leaves prompts like this one to a bot, and what it calls them."""
        topic = None if self.scripted else d.decision(self.state).topic
        return (veteran_switch(topic), TOPICS[topic]) if topic else None

    def offer(self, *commands: Command) -> Offer:
        return Offer(commands, self.previews)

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
        if state.side != w.OVERLORD:
            self._last_given = ""
        if not state.models[self.hero].area:
            self.hero = next((hero.id for hero in state.heroes()), self.hero)
        deciding = state.seat in self.session.humans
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

    def cancel(self) -> bool:
        aiming = self.aim is not None
        self.take_aim(None)
        return aiming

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
        step = len(self.game.history)
        self._held = {n: key for n, key in self._held.items() if n < step} | {step: self.actor}
        self._last_given = commands[-1]
        super().play(*commands)

    def take(self, offer: Offer) -> None:
        """Carry it out, after asking again if there is reason to."""
        reasons = warnings(offer)
        if offer.command.verb == "activate" and offer.command == self._last_given:
            tile = self.state.name(self.state.river[offer.command.number - 1])
            reasons = [f"The River has moved on: that place now holds {tile}.", *reasons]
        self.confirm_and_play(offer.commands, Confirmation("Are you sure?", reasons))

    def give(self, *commands: Command) -> None:
        self.take(self.offer(*commands))

    def aim_with(self, model: str, aim: Aim) -> None:
        if self.actor != model:
            self.select(model)
        self.take_aim(aim)

    def pick_among(self, commands: Sequence[Command], title: str) -> None:
        """Ways to cast one spell or take one action: by a click on the board, or from a menu."""
        first = commands[0]
        if spot_of(self.state, first):
            self.aim_with(first.model, Aim((first.verb,), first.spell or first.action))
        elif commands[1:] or first.target:
            self.choose_among([self.option(self.offer(each)) for each in commands], title)
        else:
            self.give(first)

    def activate(self, model: str, activation: Command) -> None:
        """Play a model's tile, with that model in hand."""
        self.actor = model
        self.give(activation)

    def _take_in_hand(self, ready: list[Model]) -> None:
        """Keep the model in hand while it has anything better to do than the others."""
        keys, held = [model.id for model in ready], self._held.get(len(self.game.history))
        if held in keys:
            self.actor = held
        elif not (self.session.queued and self.actor in keys):
            urgent = _most_urgent(self.previews, ready)
            self.actor = min(urgent, key=lambda key: (key != self.actor, key != self.hero))


def _most_urgent(previews: Previews, ready: list[Model]) -> list[str]:
    """Who is best taken in hand. A tile's first attack halts it, so its models walk first."""
    state, legal = previews.state, previews.legal
    busy = {each.model for each in legal}

    def rank(model: Model) -> tuple[bool, ...]:
        idle = model.id not in busy, model.attacked or model.stance == w.CAUTIOUS
        if model.sheet.hero:
            return idle
        return *idle, not has_to_walk(state, model, legal), not can_attack(model, legal)

    best = min(map(rank, ready))
    return [model.id for model in ready if rank(model) == best]


def _is_used_ally(model: Model) -> bool:
    return model.side == w.HEROES and not model.sheet.hero and bool(model.walked or model.attacked)
