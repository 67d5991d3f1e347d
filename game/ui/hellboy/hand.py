"""What the player has in hand: an agent, perhaps an action to aim, and cubes for upgrades."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.core.names import counted, listed
from game.hellboy.commands import END
from game.hellboy.queries import actions
from game.hellboy.queries.case import rounds_left
from game.hellboy.queries.decision import ChooseAction, decision
from game.hellboy.queries.threats import round_end
from game.hellboy.text.prompts import lowered
from game.ui.dialogs import Option
from game.ui.hellboy import forecast
from game.ui.hellboy.offers import Offer
from game.ui.kit import Tip, clamp

if TYPE_CHECKING:
    from game.ui.hellboy.table import HellboyTable


class Hand:
    def __init__(self, table: "HellboyTable") -> None:
        self.table = table
        self.agent = next(iter(table.state.agents))
        self.armed = ""
        """The attack that waits for its target."""
        self.boosts = 0
        self._turn = 0
        self._cubes: dict[str, int] = {}
        self._tips: dict[object, Tip] = {}
        self._refusals: dict[tuple[str, str], str | None] = {}

    def refresh(self) -> None:
        """Whoever has just acted, or been undone, is in hand until there is nothing to spend."""
        state = self.table.state
        agents, before = state.agents, self._cubes
        self._cubes = {name: agent.cubes for name, agent in agents.items()}
        changed = [name for name in before if before[name] != self._cubes[name]]
        between_actions = isinstance(decision(state), ChooseAction)
        if len(changed) == 1 and between_actions and self._turn == state.turn:
            self.agent = changed[0]
        self._turn = state.turn
        names = list(agents)
        at = names.index(self.agent)
        ready = (name for name in names[at:] + names[:at] if agents[name].cubes)
        self.select(next(ready, self.agent))

    def select(self, agent: str) -> None:
        self.agent, self.armed, self.boosts = agent, "", 0
        self._tips, self._refusals = {}, {}

    def choices(self, subject: str) -> list[Offer]:
        return self.table.offers.about(subject, self.armed)

    def refusal(self, subject: str) -> str | None:
        """Why a click on something of the board does nothing."""
        key = (subject, self.armed)
        if key not in self._refusals:
            self._refusals[key] = self._why_not(subject)
        return self._refusals[key]

    def tip(self, offer: Offer, others: Sequence[Offer] = ()) -> Tip:
        key = (offer, self.boosts, len(others))
        if key not in self._tips:
            self._tips[key] = forecast.offer_tip(offer, self.boosts, others)
        board = self.table.board
        return replace(self._tips[key], shun=board.to_screen(board.place(self.table.shown_agent)))

    def owed(self, offer: Offer | None) -> int:
        """The agent's own cubes that it would take."""
        return offer.cubes + offer.payers[: self.boosts].count(self.agent) if offer else 0

    def turn_wheel(self, offer: Offer, steps: int) -> None:
        most = len(offer.payers)
        self.boosts = int(clamp(min(self.boosts, most) + steps, 0, most))

    def use(self, action: str) -> None:
        """Do it if there is just one way. Otherwise an attack is aimed, and the rest are listed."""
        found = self.table.offers.of(action)
        if offer := self.only(found):
            self.take(offer)
        elif actions.is_aimed(found[0].command):
            self.armed = "" if self.armed == action else action
        else:
            self.menu(found)

    def only(self, found: Sequence[Offer]) -> Offer | None:
        return found[0] if len(found) == 1 and not found[0].walk else None

    def options(self, found: Sequence[Offer]) -> list[Option]:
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

    def menu(self, found: Sequence[Offer], subject: str = "") -> None:
        """Every way, and then what there is to know about the token that they concern."""
        options = self.options(found)
        if token := self.table.board.tokens.get(subject):
            options.append(Option("about", "About it", tip=token.tip))
        self.table.app.popup(options, self.table.defs.name(self.table.shown_agent))

    def take(self, offer: Offer) -> None:
        table = self.table
        asked = table.switch("ask-upgrades") and not self.boosts
        play = partial(table.play, *offer.commands(None if asked else self.boosts))
        if why := forecast.caution(offer):
            table.app.confirm(f"{forecast.wording(offer)}?", why, "Go ahead", play)
        else:
            play()

    def end_phase(self) -> None:
        table, state = self.table, self.table.state
        idle = [
            f"{table.defs.name(agent.id)} has {counted(agent.cubes, 'cube')}"
            for agent in state.agents.values()
            if agent.cubes
        ]
        fallen, defeat = round_end(table.rules, state)
        reasons = [f"The End phase will knock {table.defs.name(name)} out." for name in fallen]
        if rounds_left(state) == 0:
            reasons.append("This is the last round: if the boss still stands, the case is lost.")
        elif defeat:
            reasons.append(f"The case will be lost: {lowered(defeat)}")
        if idle and table.switch("warn-cubes"):
            reasons.append(f"{listed(idle)} left. Cubes do not carry over to the next round.")
        if reasons:
            end = partial(table.play, END)
            table.app.confirm("End the Agent phase?", " ".join(reasons), "End phase", end)
        else:
            table.play(END)

    def _menu_tip(self, offer: Offer) -> Tip:
        return replace(self.tip(offer), note="")

    def _why_not(self, subject: str) -> str | None:
        offers, state = self.table.offers, self.table.state
        kind, _, name = subject.partition(":")
        if not offers.acting:
            return None
        here = state.agents[self.agent].area
        if enemy := state.enemies.get(subject):
            basic = "fight" if enemy.area == here else "shoot"
            return offers.refusal(self.armed or basic, subject)
        if self.armed:
            return f"{state.defs.gear_name(self.armed)} needs a target. Esc puts it away"
        match kind:
            case "area" if name != here:
                return offers.refusal("move", name)
            case "room":
                return offers.refusal("explore", name)
            case "point":
                return offers.refusal("interact", name)
            case "clue" | "swarm" | "inferno" if name != here:
                return f"{state.defs.name(self.agent)} cannot get there with a cube to spare"
            case "clue":
                return offers.refusal("examine")
            case "swarm" | "inferno":
                return offers.refusal("clear", kind)
        return None
