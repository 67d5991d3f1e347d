"""What one click can do: the engine's legal commands, each with any walk that must come first."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.hellboy.commands import ROLL, Command, make_command
from game.hellboy.queries import actions
from game.hellboy.queries.decision import ChooseAction, decision
from game.hellboy.queries.previews import Forecast, Stake, preview
from game.hellboy.queries.skill_tests import PendingTest, called_for
from game.hellboy.state import State


@dataclass(frozen=True)
class Offer:
    command: Command
    there: State = field(compare=False)
    """The position in which the command is given, after the walk."""
    walk: tuple[Command, ...] = ()
    trail: tuple[str, ...] = ()
    """The areas entered on the way, by the command too if it is a move."""

    @cached_property
    def cubes(self) -> int:
        return len(self.walk) + actions.price(self.there, self.command)

    @cached_property
    def clingers(self) -> tuple[str, ...]:
        return actions.left_behind(self.there, self.command) if self.command.verb == "move" else ()

    @cached_property
    def test(self) -> PendingTest | None:
        return called_for(self.there, self.command) if self.command.verb != "search" else None

    @property
    def payers(self) -> tuple[str, ...]:
        return self.test.payers if self.test else ()

    @cached_property
    def subjects(self) -> tuple[str, ...]:
        """What is clicked for it: ``area:ID``, ``room:ID`` or the id of a token."""
        command = self.command
        match command.verb:
            case "move" | "choose" | "rest":
                return (f"area:{command.area}",)
            case "search":
                return (f"clue:{command.area}",)
            case "examine" | "clear":
                return (f"{command.target or 'clue'}:{self.there.agents[command.agent].area}",)
            case "explore":
                return (f"room:{command.target}",)
            case "interact":
                return (f"point:{command.target}",)
        return actions.targets(self.there, command)

    def forecast(self, boosts: int = 0) -> Forecast | None:
        return preview(self.there, self.command, min(boosts, len(self.payers))).forecast

    def commands(self, boosts: int | None) -> tuple[Command, ...]:
        """With no number of upgrades, its test is left to be asked about."""
        rolling = roll_with(self.payers[:boosts]) if self.test and boosts is not None else ()
        return (*self.walk, self.command, *rolling)

    def rank(self) -> tuple[bool, bool, float]:
        """The best comes first: it uses nothing up, needs no walk, and does most for a cube."""
        command, forecast = self.command, self.forecast()
        spends = command.verb == "throw" or (
            command.verb == "use" and command.means in self.there.defs.parts.items
        )
        worth = sum(useful(self.there, stake) for stake in forecast.stakes) if forecast else 0
        return spends, bool(self.walk), -worth / max(1, self.cubes)


def useful(state: State, stake: Stake) -> float:
    """What is expected, without damage beyond a kill."""
    enemy = state.enemies.get(stake.subject)
    most = state.health(enemy) - enemy.damage if enemy else len(stake.odds)
    return sum(min(amount, most) * chance for amount, chance in enumerate(stake.odds))


def roll_with(payers: tuple[str, ...]) -> tuple[Command, ...]:
    return (*(make_command("boost", name) for name in payers), ROLL)


class Offers:
    """Those of one position: for one agent in the Agent phase, or else for the pending question."""

    def __init__(self, state: State, legal: Sequence[Command], agent: str) -> None:
        self.state = state
        self.agent = agent
        self.acting = isinstance(decision(state), ChooseAction)
        if self.acting:
            self.all = _within_reach(state, agent)
        else:
            self.all = [Offer(command, state) for command in legal]
        self._about: dict[str, list[Offer]] = {}

    def about(self, subject: str, action: str = "") -> list[Offer]:
        """Best first. An action narrows them."""
        if subject not in self._about:
            found = [offer for offer in self.all if subject in offer.subjects]
            self._about[subject] = sorted(found, key=Offer.rank) if found[1:] else found
        return [o for o in self._about[subject] if action in ("", o.command.action)]

    def of(self, action: str) -> list[Offer]:
        return [offer for offer in self.all if offer.command.action == action]

    def refusal(self, action: str, target: str = "") -> str | None:
        """Why the agent cannot do this, at a target or at all, in the engine's words."""
        return actions.refusal(self.state, self.agent, action, target) if self.acting else None


def _within_reach(state: State, name: str) -> list[Offer]:
    """Each command once, by the fewest moves. A walk never leaves an enemy behind."""
    found: dict[tuple[str, tuple[str, ...]], Offer] = {}
    edge: list[tuple[State, tuple[Command, ...], tuple[str, ...]]] = [(state, (), ())]
    home = make_command("move", name, state.agents[name].area)
    while edge:
        beyond = []
        for there, walk, trail in edge:
            for command, path in actions.available(there, name).items():
                offer = Offer(command, there, walk, trail + path)
                key = (offer.command, offer.subjects)
                if key in found or offer.command == home:
                    continue
                found[key] = offer
                if offer.command.verb == "move" and not offer.clingers:
                    beyond.append((after(offer), (*walk, offer.command), offer.trail))
        edge = sorted(beyond, key=lambda stop: len(state.enemies_in(stop[2][-1])))
    return list(found.values())


def after(move: Offer) -> State:
    """The position once a move is made, if nobody follows."""
    state = move.there.copy()
    agent = state.agents[move.command.agent]
    cubes = agent.cubes - actions.price(state, move.command)
    state.agents[agent.id] = replace(agent, area=move.command.area, cubes=cubes)
    return state
