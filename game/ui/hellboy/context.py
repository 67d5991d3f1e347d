"""What the panels read and may do: an agent in hand, an action to aim, cubes for upgrades."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.hellboy.commands import Command
from game.hellboy.dice import worth_rerolling
from game.hellboy.queries import actions
from game.hellboy.queries.decision import ChooseAction, decision
from game.hellboy.queries.skill_tests import PendingTest
from game.hellboy.queries.threats import Threats, threats
from game.hellboy.state import State
from game.ui.dialogs import Option
from game.ui.hellboy import forecast
from game.ui.hellboy.confirmations import confirmation
from game.ui.hellboy.offers import Offer, Offers
from game.ui.hellboy.prompts import prompt_for
from game.ui.kit import Tip, clamp
from game.ui.play import Context, Host, Prompt, Switch
from game.ui.play.dice_tray import Roll

_EXPLAINED = ("The round", "Rules", "Actions", "Tokens")


class HellboyContext(Context[State]):
    """Offers, threats and the prompt ask the engine, so each waits until it is first wanted."""

    def __init__(self, scene: Host, switches: Sequence[Switch]) -> None:
        super().__init__(scene, switches)
        self.defs = self.state.defs
        self.articles = {e.id: e for e in self.rules.reference() if e.section in _EXPLAINED}
        self.decision = decision(self.state)
        self.agent = next(iter(self.state.agents))
        self.aim = ""
        """The attack that waits for its target."""
        self.boosts = 0
        self.scored: tuple[Roll | None, int] = (None, 0)
        """The roll in the tray, once it has a score, and that score."""
        self.marked: set[int] = set()
        """The dice picked for a reroll, counted from 1."""
        self._cubes_before: tuple[int, dict[str, int]] = (0, {})
        self._offers: dict[tuple[str, str], Offers] = {}
        self._tips: dict[tuple[Offer, int, int], Tip] = {}
        self._threats: Threats | None = None
        self._prompt: Prompt[Command] | None = None

    @property
    def acting(self) -> bool:
        """Whether the player is to choose an action."""
        return self.live and self.decision == ChooseAction()

    @property
    def test(self) -> PendingTest | None:
        return self.decision if isinstance(self.decision, PendingTest) else None

    @property
    def shown_agent(self) -> str:
        """Whom the pending question concerns, or else the one in hand."""
        return getattr(self.decision, "agent", self.agent)

    @property
    def offers(self) -> Offers:
        """Only while what is shown is the game's position."""
        key = (self.agent, self.aim)
        if key not in self._offers:
            self._offers[key] = Offers(self.rules, self.state, *key)
        return self._offers[key]

    @property
    def threats(self) -> Threats:
        """Only while the player is to choose an action."""
        self._threats = self._threats or threats(self.rules, self.state)
        return self._threats

    @property
    def prompt(self) -> Prompt[Command] | None:
        if self.acting or not self.live:
            return None
        self._prompt = self._prompt or prompt_for(self.offers, self.marked)
        return self._prompt

    def refresh(self) -> None:
        self.decision = decision(self.state)
        self._offers, self._tips, self._threats = {}, {}, None
        test = self.test
        self.mark(set(worth_rerolling(test.pool, test.faces) if test and test.faces else ()))
        self.select(self._next_in_hand())

    def cancel(self) -> bool:
        test = self.test
        if test and test.faces is None and test.purpose != "defend" and self.game.can_undo:
            self.scene.undo()
            return True
        holding = bool(self.aim or self.boosts)
        self.select(self.agent)
        return holding

    def waiver_span(self) -> object:
        return self.state.turn, self.state.phase

    def tip(self, offer: Offer, others: int = 0) -> Tip:
        key = (offer, self.boosts, others)
        if key not in self._tips:
            self._tips[key] = forecast.offer_tip(*key)
        return self._tips[key]

    def options(self, found: Sequence[Offer]) -> list[Option]:
        """Offers as the lines of a menu."""
        return [
            Option(
                f"offer:{offer.command}{f' in {offer.trail[-1]}' if offer.walk else ''}",
                forecast.wording(offer),
                partial(self.take, offer),
                forecast.summary(offer, self.boosts),
                partial(self._menu_tip, offer),
            )
            for offer in found
        ]

    # What the player does.

    def select(self, agent: str) -> None:
        self.agent, self.aim, self.boosts = agent, "", 0

    def mark(self, dice: set[int]) -> None:
        self.marked, self._prompt = dice, None

    def turn_wheel(self, offer: Offer, steps: int) -> None:
        most = len(offer.payers)
        self.boosts = int(clamp(min(self.boosts, most) + steps, 0, most))

    def use(self, action: str) -> None:
        """Do it if there is just one way. Otherwise an attack is aimed, and the rest are listed."""
        found = self.offers.of(action)
        if offer := self.offers.only(action):
            self.take(offer)
        elif actions.is_aimed(found[0].command):
            self.aim = "" if self.aim == action else action
        else:
            self.menu(found)

    def menu(self, found: Sequence[Offer], *more: Option) -> None:
        self.choose_among([*self.options(found), *more], self.defs.name(self.shown_agent))

    def take(self, offer: Offer) -> None:
        asked = self.switch("ask-upgrades") and not self.boosts
        self._give(offer, offer.commands(None if asked else self.boosts))

    def give(self, *commands: Command) -> None:
        self._give(Offer(commands[:1], self.rules, self.state), commands)

    def _give(self, offer: Offer, commands: Sequence[Command]) -> None:
        self.confirm_and_play(commands, confirmation(offer, self.switch("warn-cubes")))

    def _menu_tip(self, offer: Offer) -> Tip:
        return replace(self.tip(offer), note="")

    def _next_in_hand(self) -> str:
        """Whoever has just acted, or been undone, until there is nothing left to spend."""
        cubes = {name: agent.cubes for name, agent in self.state.agents.items()}
        (turn, before), self._cubes_before = self._cubes_before, (self.state.turn, cubes)
        changed = [name for name in before if before[name] != cubes[name]]
        acted = len(changed) == 1 and self.decision == ChooseAction() and turn == self.state.turn
        names, first = list(cubes), changed[0] if acted else self.agent
        at = names.index(first)
        return next((name for name in names[at:] + names[:at] if cubes[name]), first)
